"""Homework on basket lists."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

import numpy as np

from mining.algorithms.eclat import Judged
from mining.datasets import Itemset
from mining.errors import InputError
from stepmine.lessons.baskets.tasks import itemsets_task
from stepmine.lessons.baskets.why import sample_itemset
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.eclat.lookup import deciding_step, item_lists
from stepmine.lessons.run import per_run
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.names import Names, names
from stepmine.practice.notation import NOTHING, read_entries, unwrapped

Lists = Entries[Itemset, tuple[int, ...]]

_NAMED_LIST = re.compile(r"(?:t(?=[({]))?(.+)(?:[:=|→\t]|->| - )(.*)")
_SPACED_LIST = re.compile(r"(.*\S) (\{[^{}]*\})")


@per_run
def _labels(run: ItemsetRun) -> Names:
    return Names([run.data.label(basket) for basket in range(len(run.data))])


def _basket(run: ItemsetRun, word: str) -> int | None:
    """A basket by its id. `3` and `T3` stand for each other."""
    found = map(_labels(run).find, (word, f"T{word}", word.lstrip("Tt")))
    return next((basket for basket in found if basket is not None), None)


def _read_baskets(run: ItemsetRun, text: str) -> tuple[int, ...]:
    """As in `T1, T3`, `{1, 3}` or, among fewer than ten baskets, Zaki's `13`."""
    baskets = set()
    for word in re.findall(r"[^,;\s]+", "" if text.strip().lower() in NOTHING else unwrapped(text)):
        digits = word.isdigit() and len(run.data) < 10 and _basket(run, word) is None
        for name in word if digits else [word]:
            if (basket := _basket(run, name)) is None:
                first = run.data.label(0)
                raise InputError(f"There is no basket called “{word[:40]}”. The first is {first}.")
            baskets.add(basket)
    return tuple(sorted(baskets))


def _problem(run: ItemsetRun, prompt: str, expected: Lists) -> Problem[Itemset, tuple[int, ...]]:
    def read_line(line: str) -> Iterator[tuple[Itemset, tuple[int, ...]]]:
        for entry in re.split(r"(?<=\})\s*[,;]\s*(?=[^:=]+[:=])", line.rstrip(",;")):
            if parts := _NAMED_LIST.fullmatch(entry) or _SPACED_LIST.fullmatch(entry):
                yield names(run).itemset(parts[1]), _read_baskets(run, parts[2])
            elif len(expected) == 1:
                yield next(iter(expected)), _read_baskets(run, entry)
            else:
                raise InputError("Put a colon between the item and its baskets.")

    def read(text: str) -> Lists:
        with suppress(InputError):
            if len(expected) == 1:  # the ids alone, perhaps in a column
                return dict.fromkeys(expected, _read_baskets(run, text))
        return read_entries(text, read_line)

    def show(itemset: Itemset, baskets: tuple[int, ...] | None) -> str:
        return (
            f"{full_name(run, itemset)}: {', '.join(map(run.data.label, baskets or ())) or 'none'}"
        )

    def united(_: Lists) -> Lists:
        lists = item_lists(run)
        return {
            itemset: tuple(reduce(np.union1d, (lists[item] for item in itemset)).tolist())
            for itemset in expected
        }

    advice = "A basket counts only if it holds every item, so keep those that are in all the lists."
    return Problem(
        prompt,
        expected,
        read,
        show,
        lambda itemset: deciding_step(run, itemset),
        [Mistake("The lists united, not intersected", advice, united)],
    )


def _item_lists(run: ItemsetRun, _: str) -> Problem[Itemset, tuple[int, ...]]:
    lists = item_lists(run)
    expected: Lists = {(item,): tuple(lists[item].tolist()) for item in range(len(run.data.items))}
    return _problem(run, "Write the basket list of every item.", expected)


def _one_list(run: ItemsetRun, typed: str) -> Problem[Itemset, tuple[int, ...]]:
    itemset, lists = names(run).itemset(typed), item_lists(run)
    baskets = reduce(np.intersect1d, (lists[item] for item in itemset))
    prompt = f"Write the basket list of {full_name(run, itemset)}."
    return _problem(run, prompt, {itemset: tuple(baskets.tolist())})


def _sample(run: ItemsetRun) -> str:
    pairs = (event.itemset for _, event in run.events(Judged) if len(event.itemset) == 2)
    pair = next(pairs, None)
    return full_name(run, pair) if pair else sample_itemset(run)


TASKS = (
    Task("lists", "The basket list of each item", "a: T1, T3\nb: T1, T2, T4", _item_lists),
    Task("list", "The basket list of an itemset", "T1, T3", _one_list, "Itemset", _sample),
    itemsets_task(deciding_step),
)

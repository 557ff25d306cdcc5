"""Homework on Apriori-T: one level's candidates, its frequent itemsets, or all of them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

import numpy as np

from mining import thresholds
from mining.datasets import Itemset
from mining.errors import LimitError, SettingError
from stepmine.lessons.apriori_t.lookup import deciding_step, levels
from stepmine.lessons.baskets.tasks import (
    Counts,
    counting_mistakes,
    itemset_problem,
    itemsets_task,
)
from stepmine.lessons.baskets.wording import ItemsetRun
from stepmine.practice.marking import Mistake, Problem, Task
from stepmine.practice.mistakes import run_with

_MOST_CANDIDATES = 200_000


def _size(run: ItemsetRun, typed: str) -> int:
    size = thresholds.whole(typed.lstrip("CLcl"), "level")
    if run.values["max_length"] and size > run.result.query.max_length:
        raise SettingError(f"There is no level {size}, because it is past the maximum length.")
    return size


def _candidates(run: ItemsetRun, size: int) -> Counts:
    """Ck: the candidates that are counted, with their counts."""
    if (level := levels(run).get(size)) is None:
        return {}
    places = np.flatnonzero(~level.refused)
    if len(places) > _MOST_CANDIDATES:
        raise LimitError(f"C{size} is too long to mark. Raise the minimum support.")
    itemsets = level.tree.itemsets(level.paths(places))
    return dict(sorted(zip(itemsets, level.counts[places].tolist(), strict=True)))


def _frequent(run: ItemsetRun, size: int) -> Counts:
    return {each: run.result.counts[each] for each in run.result.in_order if len(each) == size}


def _listing_items(problem: Problem[Itemset, int]) -> Problem[Itemset, int]:
    """At level 1, an answer of just `{a, b, c}` lists three items."""

    def read(text: str) -> Counts:
        given = problem.read(text)
        if list(given.values()) == [None]:
            return {(item,): None for itemset in given for item in itemset}
        return given

    return replace(problem, read=read)


def _pose_candidates(run: ItemsetRun, typed: str) -> Problem[Itemset, int]:
    size, minimum = _size(run, typed), run.result.query.min_count
    expected = _candidates(run, size)

    def with_settings(**changed: str | bool) -> Counts:
        return _candidates(run_with(run, **changed), size)

    def unchecked(given: Counts) -> Counts:
        doubtful = (
            itemset
            for itemset in given
            if len(itemset) == size > 1
            and not all(part in run.result.counts for part in combinations(itemset, size - 1))
        )
        return {**dict.fromkeys(doubtful), **expected}

    mistakes: list[Mistake[Itemset, int]] = [
        Mistake(
            "A candidate kept although a subset is infrequent",
            f"A candidate with a subset that is not in L{size - 1} cannot be frequent.",
            unchecked,
        ),
        Mistake(
            f"L{size} given for C{size}",
            f"C{size} is what gets counted, and that includes those that turn out too rare.",
            lambda _: _frequent(run, size),
        ),
        Mistake(
            "> used for ≥",
            f"A count of exactly {minimum:,} is frequent, so those itemsets are joined too.",
            lambda _: with_settings(min_support=str(minimum + 1)),
        ),
    ]
    if not run.values["x_check"]:
        advice = "X-checking is off, so every join of two siblings is counted."
        mistakes.append(Mistake("X-checked", advice, lambda _: with_settings(x_check=True)))
    when = "after X-checking" if run.values["x_check"] else "with X-checking off"
    problem = itemset_problem(
        run,
        f"List C{size}: the candidates that level {size} counts, {when}.",
        expected,
        lambda itemset: deciding_step(run, itemset, generated=True),
        mistakes,
        size,
        "C",
    )
    return _listing_items(problem) if size == 1 else problem


def _pose_frequent(run: ItemsetRun, typed: str) -> Problem[Itemset, int]:
    size = _size(run, typed)
    unpruned: Mistake[Itemset, int] = Mistake(
        f"C{size} given for L{size}",
        f"Prune after counting: only a count of {run.result.query.min_count:,} or more stays.",
        lambda _: _candidates(run, size),
    )
    problem = itemset_problem(
        run,
        f"List L{size}: the frequent itemsets of level {size}, with their support counts.",
        _frequent(run, size),
        lambda itemset: deciding_step(run, itemset),
        [unpruned, *counting_mistakes(run, lambda itemset: len(itemset) == size)],
        size,
        "L",
    )
    return _listing_items(problem) if size == 1 else problem


def _a_level(deepest: int) -> Callable[[ItemsetRun], str]:
    return lambda run: str(max(1, min(deepest, len(levels(run)))))


TASKS = (
    Task(
        "candidates",
        "The candidates Ck",
        "{a, b, c}\n{a, b, d}",
        _pose_candidates,
        "Level k",
        _a_level(3),
    ),
    Task(
        "frequent",
        "The frequent itemsets Lk",
        "{a, b}: 3\n{a, c}: 2",
        _pose_frequent,
        "Level k",
        _a_level(2),
    ),
    itemsets_task(deciding_step),
)

"""Homework that every itemset lesson can mark, and the mistakes that students make in it."""

from collections.abc import Callable, Sequence

from mining.datasets import Itemset
from mining.words import listed
from stepmine.lessons.baskets.wording import BasketRun, ItemsetRun, full_name, item_name
from stepmine.practice.itemset_notation import read_itemsets
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.names import names
from stepmine.practice.notation import with_count
from stepmine.practice.thresholds import threshold_mistakes

Counts = Entries[Itemset, int]


def itemset_problem(
    run: BasketRun,
    prompt: str,
    expected: Counts,
    step_of: Callable[[Itemset], int | None],
    mistakes: Sequence[Mistake[Itemset, int]] = (),
    size: int | None = None,
    letter: str = "",
) -> Problem[Itemset, int]:
    """A problem whose answer is a list of itemsets, perhaps a level such as C2 or L3."""
    return Problem(
        prompt=prompt,
        expected=expected,
        read=lambda text: read_itemsets(text, names(run), len(run.data), size, letter),
        show=lambda itemset, count: with_count(full_name(run, itemset), count),
        step_of=step_of,
        mistakes=mistakes,
        part_of=len,
    )


def itemsets_task(step_of: Callable[[ItemsetRun, Itemset], int | None]) -> Task:
    """All frequent itemsets. `step_of` finds where the lesson's algorithm settles one."""

    def pose(run: ItemsetRun, _: str) -> Problem[Itemset, int]:
        return itemset_problem(
            run,
            "List every frequent itemset with its support count.",
            {itemset: run.result.counts[itemset] for itemset in run.result.in_order},
            lambda itemset: step_of(run, itemset),
            counting_mistakes(run),
            letter="L",
        )

    return Task("itemsets", "All frequent itemsets", "{a}: 4\n{a, b}: 3", pose)


def counting_mistakes(
    run: ItemsetRun, only: Callable[[Itemset], bool] = lambda itemset: True
) -> list[Mistake[Itemset, int]]:
    """Mistakes about the threshold and the counts, for the itemsets that pass `only`."""
    minimum = run.result.query.min_count

    def with_repeats(_: Counts) -> Counts:
        counts = dict(run.result.counts)
        for item, repeats in run.data.repeats.items():
            if (count := int(run.data.supports[item]) + repeats) >= minimum:
                counts[item,] = count
        return {itemset: count for itemset, count in counts.items() if only(itemset)}

    mistakes = threshold_mistakes(run, only)
    if repeated := [item_name(run, item) for item in run.data.repeats]:
        advice = (
            f"Support counts baskets, so a repeat of {listed(repeated, last='or')} adds nothing."
        )
        mistakes.append(Mistake("A repeated item counted twice", advice, with_repeats))
    return mistakes

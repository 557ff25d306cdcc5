"""Homework that every itemset lesson can mark, and the mistakes that students make in it."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from mining.datasets import Itemset
from mining.thresholds import exact
from mining.words import counted, listed
from stepmine.lessons.baskets.wording import BasketRun, ItemsetRun, full_name, item_name
from stepmine.lessons.run import per_run
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.notation import Names, read_itemsets

Counts = Entries[Itemset, int]

_LONGEST_ANSWER = 5_000  # itemsets; nobody writes out a mistake that gives more


@per_run
def names(run: BasketRun) -> Names:
    return Names(run.data.items)


def itemset_problem(
    run: BasketRun,
    prompt: str,
    expected: Counts,
    step_of: Callable[[Itemset], int | None],
    mistakes: Sequence[Mistake[Itemset, int]] = (),
) -> Problem[Itemset, int]:
    """A problem whose answer is a list of itemsets, with or without their counts."""
    return Problem(
        prompt=prompt,
        expected=expected,
        read=lambda text: read_itemsets(text, names(run)),
        show=lambda itemset, count: full_name(run, itemset) + f": {count}" * (count is not None),
        step_of=step_of,
        mistakes=mistakes,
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
        )

    return Task("itemsets", "All frequent itemsets", "{a}: 4\n{a, b}: 3", pose)


def counting_mistakes(
    run: ItemsetRun, only: Callable[[Itemset], bool] = lambda itemset: True
) -> list[Mistake[Itemset, int]]:
    """Mistakes about the threshold and the counts, for the itemsets that pass `only`."""
    minimum = run.result.query.min_count

    def mined_at(count: int) -> Counts:
        values = {**run.values, "min_support": str(count), "max_patterns": str(_LONGEST_ANSWER)}
        counts = run.lesson.mine(run.data, values).counts
        return {itemset: count for itemset, count in counts.items() if only(itemset)}

    def with_repeats(_: Counts) -> Counts:
        counts = dict(run.result.counts)
        for item, repeats in run.data.repeats.items():
            if (count := int(run.data.supports[item]) + repeats) >= minimum:
                counts[item,] = count
        return {itemset: count for itemset, count in counts.items() if only(itemset)}

    def threshold_mistake(name: str, advice: str, count: int) -> Mistake[Itemset, int]:
        return Mistake(name, advice, lambda _: mined_at(count))

    mistakes = [threshold_mistake(*slip) for slip in threshold_slips(run)]
    if repeated := [item_name(run, item) for item in run.data.repeats]:
        advice = (
            f"Support counts baskets, so a repeat of {listed(repeated, last='or')} adds nothing."
        )
        mistakes.append(Mistake("A repeated item counted twice", advice, with_repeats))
    return mistakes


def threshold_slips(run: ItemsetRun) -> Iterator[tuple[str, str, int]]:
    """Each misreading of the threshold: its name, the advice, and the minimum count it gives."""
    minimum, total = run.result.query.min_count, len(run.data)
    exactly = f"An itemset in exactly {counted(minimum, 'basket')} is frequent"
    yield "> used for ≥", f"{exactly}: the minimum itself is enough.", minimum + 1
    typed = str(run.values["min_support"]).strip()
    share = exact(typed, "minimum support")
    if typed.endswith("%") or share < 1:
        meaning = f"{typed} of {counted(total, 'basket')} makes a minimum count of {minimum:,}."
        as_written = ceil(share * 100 if typed.endswith("%") else share)
        yield "A share taken as a count", meaning, as_written
        if 1 <= (down := floor(share * Fraction(total))) < minimum:
            advice = f"{meaning} A count of {down:,} falls short of that share, so round up."
            yield "The share rounded down", advice, down

"""Mistakes about the minimum support, in any lesson that has one."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil, floor

from mining.thresholds import exact
from mining.words import counted
from stepmine.lessons.run import AnyRun
from stepmine.practice.marking import Entries, K, Mistake
from stepmine.practice.mistakes import result_with

_NOUNS = {"baskets": ("An itemset", "basket"), "sequences": ("A pattern", "sequence")}


def threshold_mistakes(run: AnyRun, only: Callable[[K], bool]) -> list[Mistake[K, int]]:
    """What each misreading of the threshold gives, for the patterns that pass `only`."""

    def mistake(name: str, advice: str, minimum: int) -> Mistake[K, int]:
        def gives(_: Entries[K, int]) -> Entries[K, int]:
            counts = result_with(run, min_support=str(minimum)).counts
            return {pattern: count for pattern, count in counts.items() if only(pattern)}

        return Mistake(name, advice, gives)

    return [mistake(*slip) for slip in threshold_slips(run)]


def threshold_slips(run: AnyRun) -> Iterator[tuple[str, str, int]]:
    """Each misreading of the threshold: its name, the advice, and the minimum count it gives."""
    pattern, record = _NOUNS[run.lesson.kind]
    minimum, total = run.result.query.min_count, len(run.data)
    exactly = f"{pattern} in exactly {counted(minimum, record)} is frequent"
    yield "> used for ≥", f"{exactly}: the minimum itself is enough.", minimum + 1
    typed = str(run.values["min_support"]).strip()
    share = exact(typed, "minimum support")
    if typed.endswith("%") or share < 1:
        meaning = f"{typed} of {counted(total, record)} makes a minimum count of {minimum:,}."
        as_written = ceil(share * 100 if typed.endswith("%") else share)
        yield "A share taken as a count", meaning, as_written
        if 1 <= (down := floor(share * Fraction(total))) < minimum:
            advice = f"{meaning} A count of {down:,} falls short of that share, so round up."
            yield "The share rounded down", advice, down

"""The answers to "why not?" that are the same for itemsets and for sequential patterns."""

from mining.datasets import Integers
from mining.words import counted
from stepmine.lessons.run import AnyRun
from stepmine.practice.why import Reason


def commonest(supports: Integers, how_many: int) -> list[int]:
    """The items with the highest counts, which make a good first question."""
    items: list[int] = (-supports).argsort(kind="stable")[:how_many].tolist()
    return items


def counted_reason(run: AnyRun, name: str, count: int, step: int) -> Reason:
    """For a pattern that the algorithm counted."""
    minimum = run.result.query.min_count
    verdict = "is frequent" if count >= minimum else "was counted, and is too rare"
    held = f"It is in {_records(run, count)}, and the minimum count is {minimum:,}."
    return Reason(count >= minimum, f"{name} {verdict}. {held}", step)


def rare_part_reason(run: AnyRun, name: str, part: str, count: int, step: int) -> Reason:
    """For a pattern that was ruled out by the count of a part of it."""
    noun = "subset" if run.lesson.kind == "baskets" else "part"
    text = (
        f"{name} was never counted. Its {noun} {part} {below_minimum(run, count)}, "
        "and adding items cannot raise a count."
    )
    return Reason(False, text, step)


def too_long_reason(run: AnyRun, name: str, length: int) -> Reason | None:
    """For a pattern of `length` items, if that is more than the settings allow."""
    longest = run.result.query.max_length
    if length <= longest:
        return None
    text = f"{name} was never tried. It has {length} items, and the maximum length is {longest}."
    return Reason(False, text, len(run.steps) - 1)


def below_minimum(run: AnyRun, count: int) -> str:
    minimum = run.result.query.min_count
    return f"is in {_records(run, count)}, below the minimum count of {minimum:,}"


def _records(run: AnyRun, count: int) -> str:
    return counted(count, run.lesson.kind.removesuffix("s"))

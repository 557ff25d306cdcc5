"""Makes the runs of a comparison, and keeps only the little that the page shows of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, permutations
from time import thread_time
from typing import NamedTuple

from mining.datasets import Dataset
from mining.errors import LimitError
from mining.results import Result
from mining.words import agree, counted, listed
from stepmine.compare.comparisons import Comparison, Side
from stepmine.compare.findings import Findings, findings
from stepmine.lessons.settings import PATTERN_LIMIT
from stepmine.work import FEW_PATTERNS
from stepmine.worker_process import report

MOST_LISTED = 500  # patterns in one table
NOTICEABLE = 0.02  # seconds; less is mostly noise

_LONG = 1.0


@dataclass(frozen=True)
class Outcome:
    """What one run did."""

    label: str
    summary: str  # or why it was refused
    level: Fraction | None = None  # of the threshold; None if it was refused
    found: int = 0
    work: Mapping[str, int] = field(default_factory=dict)
    seconds: float = 0
    notices: Sequence[str] = ()


class Listing(NamedTuple):
    title: str
    columns: Mapping[str, Sequence[str | float]]


@dataclass(frozen=True)
class Report:
    outcomes: Sequence[Outcome]
    noun: str  # for one pattern
    verdict: str  # on how the results differ
    listings: Sequence[Listing]

    @property
    def finished(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.level is not None]


def compare(comparison: Comparison, sides: Sequence[Side], data: Dataset) -> Report:
    """Run each side. One that is past a limit is reported, unless they all are."""
    outcomes, found, refusal = [], [], None
    for side in sides:
        report(f"Running {side.label}")
        try:
            result, seconds = _timed(side, data)
        except LimitError as error:
            refusal = error
            outcomes.append(Outcome(side.label, str(error)))
            continue
        threshold = comparison.threshold
        level = threshold.level(str(side.values[threshold.setting]), len(data), result)
        found.append((side.label, patterns := findings(result, threshold)))
        notices = [*result.notices, *([] if len(result) else [result.why_empty()])]
        number = len(patterns.figures)
        outcomes.append(
            Outcome(side.label, result.summary(), level, number, result.work, seconds, notices)
        )
    if refusal and not found:
        raise refusal
    return Report(outcomes, found[0][1].noun, *_differences(found))


def _timed(side: Side, data: Dataset) -> tuple[Result, float]:
    """A short run is made twice, as its first time may be mostly that of loading a library."""
    for _ in range(2):
        start = thread_time()
        result = side.lesson.mine(data, side.values)
        if not NOTICEABLE < (seconds := thread_time() - start) < _LONG:
            break
    return result, seconds


def compare_if_small(comparison: Comparison, sides: Sequence[Side], data: Dataset) -> Report | None:
    """The report, unless a run turns out large and so belongs in a worker."""
    few = {PATTERN_LIMIT.name: str(FEW_PATTERNS)}
    try:
        made = compare(
            comparison, [side._replace(values={**side.values, **few}) for side in sides], data
        )
    except LimitError:
        return None
    return made if len(made.finished) == len(sides) else None


def _differences(found: Sequence[tuple[str, Findings]]) -> tuple[str, list[Listing]]:
    first = found[0][1]
    if len(found) == 1:
        return "Only one run finished, so there are no results to compare.", []
    if all(other.figures == first.figures for _, other in found):
        who = "Both" if len(found) == 2 else "All"
        if not first.figures:
            return f"{who} find nothing.", []
        same = f"{who} find the same {counted(len(first.figures), first.noun)}"
        if first.as_found and (orders := _orders(found)):
            return f"{same}, but in a different order.", [orders]
        return f"{same}.", []
    return _disagreement(found)


def _orders(found: Sequence[tuple[str, Findings]]) -> Listing | None:
    """The patterns as each run found them, from where the runs part. None if they never do."""
    together = enumerate(zip(*(patterns.figures for _, patterns in found), strict=True))
    parting = next((place for place, keys in together if len(set(keys)) > 1), None)
    if parting is None:
        return None
    start = max(0, parting - 1)
    end = min(start + MOST_LISTED, len(found[0][1].figures))
    columns: dict[str, Sequence[str | float]] = {"number": list(range(start + 1, end + 1))}
    for label, patterns in found:
        columns[label] = list(map(patterns.name, islice(patterns.figures, start, end)))
    return Listing(f"The order of finding, which first differs at number {parting + 1:,}", columns)


def _disagreement(found: Sequence[tuple[str, Findings]]) -> tuple[str, list[Listing]]:
    first = found[0][1]
    shared = [key for key in first.figures if all(key in other.figures for _, other in found)]
    sizes = (f"“{label}” finds {counted(len(one.figures), one.noun)}" for label, one in found)
    verdict = f"{listed(sizes)}, with {f'{len(shared):,}' if shared else 'none'} in common."
    listings = []
    for (label, mine), (other_label, theirs) in permutations(found, 2):
        if only := [key for key in mine.figures if key not in theirs.figures]:
            title = f"Only with “{label}”" + f", not with “{other_label}”" * (len(found) > 2)
            only.sort(key=mine.figures.__getitem__, reverse=True)
            listings.append(_listing(title, only, mine, {first.measure: mine}))
    if changed := [key for key in shared if len({other.figures[key] for _, other in found}) > 1]:
        differ = agree(len(changed), "differs", "differ")
        verdict += f" Of those, {len(changed):,} {differ} in {first.measure}."
        listings.append(
            _listing(f"In both, with another {first.measure}", changed, first, dict(found))
        )
    return verdict, listings


def _listing(
    title: str, keys: Sequence[object], named_by: Findings, figures: Mapping[str, Findings]
) -> Listing:
    shown = keys[:MOST_LISTED]
    columns: dict[str, Sequence[str | float]] = {named_by.noun: list(map(named_by.name, shown))}
    columns |= {
        heading: [one.shown(one.figures[key]) for key in shown] for heading, one in figures.items()
    }
    part = f" ({len(shown):,} of {len(keys):,})" * (len(shown) < len(keys))
    return Listing(title + part, columns)

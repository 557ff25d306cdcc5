"""Finds things in a run of SPADE."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mining.algorithms.spade import Extending, Joining, Judged, Searching
from mining.datasets import Integers, Sequences
from mining.results.patterns import Pattern, Patterns, extended, length
from mining.structures.id_lists import IdList, Vertical
from stepmine.lessons.run import Moment, Run, per_run
from stepmine.lessons.sequences.wording import short_name
from stepmine.lessons.wording import clipped

SpadeRun = Run[Sequences, Patterns]
SpadeMoment = Moment[Sequences, Patterns]


def name(run: SpadeRun, pattern: Pattern) -> str:
    return short_name(run.data, pattern)


def last_item(run: SpadeRun, pattern: Pattern) -> str:
    return clipped(run.data.items[pattern[-1][-1]])


def shows_every_match(run: SpadeRun) -> bool:
    """In the lecture's view a row is a whole match, so many rows may end at one event."""
    return run.values["view"] == "lecture"


@per_run
def every_item(run: SpadeRun) -> Vertical:
    """The vertical format with the rare items left in."""
    return Vertical(run.data, 1)


def item_rows(run: SpadeRun, item: int) -> Integers:
    return every_item(run).event_of[every_item(run).slots(item)]


def growth(pattern: Pattern) -> list[tuple[int, bool]]:
    """Each item in turn, with whether it is together with the one before."""
    return [(item, place > 0) for element in pattern for place, item in enumerate(element)]


def prefix(pattern: Pattern) -> Pattern:
    return (*pattern[:-1], pattern[-1][:-1]) if len(pattern[-1]) > 1 else pattern[:-1]


def id_list(run: SpadeRun, pattern: Pattern) -> IdList:
    """The id-list of any pattern, whether or not the run made it."""
    of_item, ((first, _), *rest) = every_item(run).id_list, growth(pattern)
    return reduce(lambda made, step: made.joined(of_item(step[0]), step[1]), rest, of_item(first))


def holders(run: SpadeRun, rows: IdList) -> NDArray[np.bool_]:
    """Whether each sequence has a row in this id-list."""
    return np.diff(np.searchsorted(rows.events(), run.data.starts)) > 0


def join_kind(left: Pattern, right: Pattern, together: bool) -> str:
    return "equality" if together else "self" if left == right else "temporal"


def ancestry(pattern: Pattern) -> Iterator[Pattern]:
    """The patterns that must be frequent for this one to be tried, shortest first, and itself.

    >>> list(ancestry(((1, 2), (3,))))
    [((1,),), ((2,),), ((3,),), ((1, 2),), ((1,), (3,)), ((1, 2), (3,))]
    """
    steps = growth(pattern)
    start: Pattern = ()
    for place, step in enumerate(steps):
        together = True
        for item, with_previous in steps[place:]:
            together &= with_previous
            yield extended(start, item, together)
        start = extended(start, *step)


def decider(run: SpadeRun, pattern: Pattern) -> Pattern:
    """The shortest rare pattern that rules this one out, or else the pattern itself."""
    return next((part for part in ancestry(pattern) if part not in run.result.counts), pattern)


def verdicts(run: SpadeRun) -> Mapping[Pattern, tuple[int, Judged]]:
    return run.by(Judged, "pattern")


def joins(run: SpadeRun) -> Mapping[Pattern, tuple[int, Joining]]:
    return run.by(Joining, "pattern")


def deciding_step(run: SpadeRun, pattern: Pattern) -> int | None:
    """Where the pattern or its rare part is judged, or the nearest coarser step."""
    part = decider(run, pattern)
    step = verdicts(run).get(part) or run.by(Extending, "pattern").get(prefix(part))
    return step[0] if step else None


def current_join(moment: SpadeMoment) -> Joining | None:
    """The join that this step begins, carries on or judges."""
    event = moment.event
    if isinstance(event, Judged) and length(event.pattern) > 1:
        return joins(moment.run)[event.pattern][1]
    return moment.within(Joining)


def waiting_at(run: SpadeRun, phase: Searching, most: int) -> list[Pattern]:
    """The first patterns in the frontier as a phase begins. They are the latest to be found."""
    first = phase.found - phase.waiting
    return list(islice(run.result.counts, first, min(first + most, phase.found)))


def queue_or_stack(moment: SpadeMoment) -> str:
    """Where the patterns wait at this step."""
    phase = moment.within(Searching)
    return "stack" if phase and phase.length is None else "queue"

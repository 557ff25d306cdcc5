"""Calendar schedules: for each payee, take the stretch that chance explains least, and repeat."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from mining.algorithms.candidates import Candidates
from mining.algorithms.luck import Candidate
from mining.algorithms.strays import adoptions
from mining.limits import too_many
from mining.results.recurrences import Recurrence, RecurringQuery
from mining.state import Event, Fact, Table
from mining.trace import Scope

_RIVALS_TO_TELL = 3

SCHEDULES = Table[str, Sequence[Candidate]]("schedules")  # by payee


@dataclass(frozen=True)
class Grouped(Event):
    payees: int


@dataclass(frozen=True)
class Searching(Event):
    payees: int  # those with enough payments to search


@dataclass(frozen=True)
class Payee(Event):
    name: str


@dataclass(frozen=True)
class Followed(Event):
    """A payment of the longest candidate is on its due date, or not too long after."""

    candidate: Candidate
    place: int


@dataclass(frozen=True)
class Ranking(Event):
    rivals: Sequence[Candidate]  # the longest and the best few, longest first
    candidates: int  # of which most are parts of these, or the same payments with other due dates


@dataclass(frozen=True)
class Weighed(Event):
    candidate: Candidate


@dataclass(frozen=True)
class Accepted(Event):
    payee: str
    schedules: Sequence[Candidate]  # the new one is last

    def facts(self) -> Iterable[Fact]:
        yield SCHEDULES.put(self.payee, self.schedules)


@dataclass(frozen=True)
class Stopped(Event):
    left: int
    best: Candidate | None


@dataclass(frozen=True)
class Adopted(Event):
    payee: str
    schedules: Sequence[Candidate]
    grown: Candidate
    gained: Sequence[int]  # a leftover payment, or all those of a weaker schedule

    def facts(self) -> Iterable[Fact]:
        yield SCHEDULES.put(self.payee, self.schedules)


@dataclass(frozen=True)
class PayeeDone(Event):
    name: str
    schedules: Sequence[Candidate]

    def facts(self) -> Iterable[Fact]:
        yield SCHEDULES.put(self.name, self.schedules)


def find_schedules(
    query: RecurringQuery, trace: Scope | None
) -> tuple[dict[str, Sequence[Candidate]], int]:
    """The schedules of each payee that has any, and how many candidates were weighed."""
    if trace:
        trace(Grouped(len(query.payees)))
    busy = {name: paid for name, paid in query.payees.items() if len(paid) >= query.min_length}
    phase = trace and trace(Searching(len(busy)))
    if phase:
        phase.expect_layers(2 * len(busy), 2 * len(busy))
    found: dict[str, Sequence[Candidate]] = {}
    weighed = total = 0
    for name, payments in busy.items():
        candidates = Candidates(query, name, payments, len(busy))
        if schedules := _search(query, name, payments, candidates, phase and phase(Payee(name))):
            found[name] = schedules
        if phase:
            phase(PayeeDone(name, schedules))
        weighed, total = weighed + candidates.weighed, total + len(schedules)
        if total > query.max_patterns:
            raise too_many("schedules", query.max_patterns, "Try a higher minimum length.")
    return found, weighed


def as_recurrence(query: RecurringQuery, payee: str, schedule: Candidate) -> Recurrence:
    stretch, amounts = schedule.stretch, query.events.amounts
    return Recurrence(
        values=[query.events.values[index] for index in schedule.indices],
        indices=list(schedule.indices),
        step=stretch.cycle.step,
        schedule=stretch.in_words(),
        next_due=query.as_given(stretch.next_due),
        stopped=has_stopped(query, schedule),
        days_late=list(stretch.lateness),
        luck=10**schedule.luck.log10,
        payee=payee,
        amount=amounts[schedule.indices[-1]] if amounts else None,
    )


def has_stopped(query: RecurringQuery, schedule: Candidate) -> bool:
    """Does the data go on past the last day on which the next payment could come?"""
    stretch = schedule.stretch
    return (
        stretch.next_due + max(stretch.cycle.allowed(query), *stretch.lateness) < query.values[-1]
    )


def _search(
    query: RecurringQuery,
    name: str,
    left: list[int],
    candidates: Candidates,
    scope: Scope | None,
) -> list[Candidate]:
    """Take the candidate of least luck until none is convincing, and then add the strays."""
    schedules: list[Candidate] = []
    while left:
        ranked = candidates.ranked(left)
        if scope and ranked:
            scope.each(_weighing(ranked))
        if not ranked or not ranked[0].luck.convincing:
            if scope:
                scope(Stopped(len(left), ranked[0] if ranked else None))
            break
        schedules.append(ranked[0])
        taken = set(ranked[0].indices)
        left = [index for index in left if index not in taken]
        if scope:
            scope(Accepted(name, tuple(schedules)))
    for grown, gained in adoptions(query, schedules, left):
        if scope:
            scope(Adopted(name, tuple(schedules), grown, gained))
    return sorted(schedules, key=lambda schedule: schedule.stretch.days)


def _weighing(ranked: Sequence[Candidate]) -> Iterator[Event]:
    """Follow the longest candidate, then weigh it against the best of those that differ."""
    longest = max(ranked, key=lambda candidate: len(candidate.indices))
    rivals = {longest.indices: longest}
    for candidate in ranked:
        if len(rivals) == _RIVALS_TO_TELL:
            break
        if candidate is ranked[0] or not any(set(candidate.indices) <= set(r) for r in rivals):
            rivals.setdefault(candidate.indices, candidate)
    shown = sorted(rivals.values(), key=lambda each: (-len(each.indices), each.stretch.days))
    yield from (Followed(longest, place) for place in range(len(longest.indices)))
    yield Ranking(shown, len(ranked))
    yield from map(Weighed, shown)

"""Calendar schedules: for each payee, take the stretch that chance explains least, and repeat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from mining.algorithms.cycles import stretches, timetables
from mining.algorithms.luck import Candidate, Luck, rank
from mining.algorithms.strays import adoptions
from mining.errors import LimitError
from mining.limits import too_many
from mining.payees import by_payee
from mining.results.recurrences import Recurrence, RecurringQuery
from mining.state import Event, Fact, Table
from mining.trace import Scope

_LIKE_AMOUNTS = Decimal("1.5")  # the largest of them is at most this many times the smallest
_RIVALS_TO_TELL = 3
_MOST_SLOTS = 4_000_000  # scanned for one payee


SCHEDULES = Table[str, Sequence[Candidate]]("schedules")  # by payee


@dataclass(frozen=True)
class Grouped(Event):
    payees: Mapping[str, Sequence[int]]  # the positions of each one's payments, earliest first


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
    candidates: int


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
    index: int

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
    payees = by_payee(query.events.payees) or {"": list(range(len(query.days)))}
    for payments in payees.values():
        payments.sort(key=query.days.__getitem__)
    if trace:
        trace(Grouped(payees))
    busy = {name: paid for name, paid in payees.items() if len(paid) >= query.min_length}
    phase = trace and trace(Searching(len(busy)))
    if phase:
        phase.expect_layers(2 * len(busy), 2 * len(busy))
    found: dict[str, Sequence[Candidate]] = {}
    weighed = total = 0
    for name, payments in busy.items():
        search = _PayeeSearch(query, name, payments, len(busy))
        if schedules := search.run(phase and phase(Payee(name))):
            found[name] = schedules
        if phase:
            phase(PayeeDone(name, schedules))
        weighed, total = weighed + search.weighed, total + len(schedules)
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
        stopped=stretch.next_due + stretch.cycle.allowed(query) < query.values[-1],
        days_late=list(stretch.lateness),
        luck=10**schedule.luck.log10,
        payee=payee,
        amount=amounts[schedule.indices[-1]] if amounts else None,
    )


class _PayeeSearch:
    def __init__(
        self, query: RecurringQuery, name: str, payments: Sequence[int], payees: int
    ) -> None:
        self.query = query
        self._payees = payees
        self.name = name
        self.left = list(payments)
        self.schedules: list[Candidate] = []
        self.weighed = self._scanned = 0
        self._known: dict[tuple[Decimal | None, tuple[int, ...]], list[Candidate]] = {}
        self._amounts = len(self._by_amount())

    def run(self, scope: Scope | None) -> list[Candidate]:
        """Take the candidate of least luck until none is convincing."""
        while self.left:
            ranked = self._ranked()
            if scope and ranked:
                scope.each(_weighing(ranked))
            if not ranked or not ranked[0].luck.convincing:
                if scope:
                    scope(Stopped(len(self.left), ranked[0] if ranked else None))
                break
            self.schedules.append(ranked[0])
            taken = set(ranked[0].indices)
            self.left = [index for index in self.left if index not in taken]
            if scope:
                scope(Accepted(self.name, tuple(self.schedules)))
        for grown, index in adoptions(self.query, self.schedules, self.left):
            if scope:
                scope(Adopted(self.name, tuple(self.schedules), grown, index))
        return sorted(self.schedules, key=lambda schedule: schedule.stretch.days)

    def _ranked(self) -> list[Candidate]:
        """The candidates among the payments left, and among those of each amount, best first."""
        pools = [(None, tuple(self.left)), *self._by_amount().items()]
        self._known = {
            pool: self._known[pool] if pool in self._known else self._candidates(*pool)
            for pool in pools
        }
        mixed, *apart = self._known.values()
        # Amounts tell schedules apart: a mixed one may hold all of such a schedule, as when a
        # price rises, or none of it, but it may not steal a part.
        plans = [set(pool[0].indices) for pool in apart if pool and pool[0].luck.convincing]
        plan_of = {index: plan for plan in plans for index in plan}
        if plans:
            mixed = [each for each in mixed if not _steals(each, plan_of)]
        return sorted([*mixed, *(each for pool in apart for each in pool)], key=rank)

    def _by_amount(self) -> dict[Decimal, tuple[int, ...]]:
        """The payments left of each amount that recurs, unless they all have the same."""
        groups: defaultdict[Decimal, list[int]] = defaultdict(list)
        for index in self.left if self.query.events.amounts else ():
            if (amount := self.query.events.amounts[index]) is not None:
                groups[amount].append(index)
        sizes = range(self.query.min_length, len(self.left))
        return {amount: tuple(group) for amount, group in groups.items() if len(group) in sizes}

    def _candidates(self, amount: Decimal | None, payments: Sequence[int]) -> list[Candidate]:
        query = self.query
        if len(payments) < query.min_length:
            return []
        paid_on = {query.days[index]: index for index in reversed(payments)}
        days = sorted(paid_on)
        tables = timetables(query, days)
        self._scanned += sum(len(slots) for _, slots in tables)
        if self._scanned > _MOST_SLOTS:
            raise LimitError(
                f"There are too many payments to {self.name[:40] or 'one payee'} to search for "
                "schedules. Try a shorter statement, a lower maximum step width or the mode “runs”."
            )
        candidates = []
        for stretch in stretches(tables, query.min_length):
            indices = tuple(map(paid_on.__getitem__, stretch.days))
            luck = Luck(
                payments=len(payments),
                length=len(stretch.days),
                window=max(stretch.lateness) + 1,
                span=days[-1] - days[0],
                steps=1 if stretch.cycle.usual else query.max_step,
                amounts=1 if amount is None else max(self._amounts, 1),
                payees=self._payees if self._is_like_shopping(indices) else 1,
            )
            candidates.append(Candidate(stretch, luck, indices, amount))
        self.weighed += len(candidates)
        return sorted(candidates, key=rank)

    def _is_like_shopping(self, payments: Sequence[int]) -> bool:
        """Whether the amounts are so unlike that any payee could have given such a stretch."""
        amounts = self.query.events.amounts
        sizes = [abs(size) for i in payments if amounts and (size := amounts[i]) is not None]
        return len(set(sizes)) == len(payments) and max(sizes) > _LIKE_AMOUNTS * min(sizes)


def _steals(candidate: Candidate, plan_of: Mapping[int, set[int]]) -> bool:
    mine = set(candidate.indices)
    return any(index in plan_of and not plan_of[index] <= mine for index in candidate.indices)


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

"""The candidates for a schedule among one payee's payments, ranked by their luck.

The payments are searched in *pools*: all of them together, and those of each recurring amount.
Each pool gives its unbroken stretches and, on a statement, perhaps one loose fit.
"""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from statistics import median_low

from mining.algorithms.cycles import Stretch, stretches, timetables
from mining.algorithms.fitting import centred, loose_fit
from mining.algorithms.luck import Candidate, Luck, amounts_of, are_alike, rank
from mining.errors import LimitError
from mining.results.recurrences import RecurringQuery

_MOST_SLOTS = 4_000_000  # scanned for one payee
_HABIT = 4  # payments on more than one day in this many are a habit, such as a bus fare
_ODD_AMOUNT = 3  # times the usual one, or that many times smaller

Pool = tuple[Decimal | None, tuple[int, ...]]  # payments, with the amount that picked them out


class Candidates:
    """Ranks what is left of a payee's payments, searching only the pools that have changed."""

    def __init__(
        self, query: RecurringQuery, name: str, payments: Sequence[int], payees: int
    ) -> None:
        self._query, self._name, self._payees = query, name, payees
        self._amounts = max(1, len(self._by_amount(payments)))
        self._known: dict[Pool, list[Candidate]] = {}
        self._scanned = 0
        self.weighed = 0

    def ranked(self, left: Sequence[int]) -> list[Candidate]:
        """The candidates among the payments left, and among those of each amount, best first."""
        pools = [(None, tuple(left)), *self._by_amount(left).items()]
        self._known = {
            pool: self._known[pool] if pool in self._known else self._search(*pool)
            for pool in pools
        }
        mixed, *apart = self._known.values()
        plans = [pool[0] for pool in apart if pool and pool[0].luck.convincing]
        found = [*_without_thieves(mixed, plans), *(each for pool in apart for each in pool)]
        found = sorted(_without_pieces(found), key=rank)
        if found and found[0].luck.convincing and self._query.is_statement:
            found[0] = found[0]._replace(stretch=centred(self._query, found[0].stretch))
        return found

    def _by_amount(self, left: Sequence[int]) -> dict[Decimal, tuple[int, ...]]:
        """The payments of each amount that recurs, unless they all have the same."""
        groups: defaultdict[Decimal, list[int]] = defaultdict(list)
        for index in left if self._query.events.amounts else ():
            if (amount := self._query.events.amounts[index]) is not None:
                groups[amount].append(index)
        sizes = range(self._query.min_length, len(left))
        return {amount: tuple(group) for amount, group in groups.items() if len(group) in sizes}

    def _search(self, amount: Decimal | None, payments: Sequence[int]) -> list[Candidate]:
        query = self._query
        if len(payments) < query.min_length:
            return []
        paid_on = self._paid_on(payments)
        days = sorted(paid_on)

        def weighed(stretch: Stretch, indices: tuple[int, ...], loose: bool = False) -> Candidate:
            luck = Luck(
                payments=len(payments),
                length=len(indices),
                window=max(stretch.lateness) - min(0, *stretch.lateness) + 1,
                span=days[-1] - days[0],
                steps=1 if stretch.cycle.usual and not loose else query.max_step,
                amounts=1 if amount is None else self._amounts,
                payees=self._payees if self._is_like_shopping(stretch, indices, payments) else 1,
            )
            return Candidate(stretch, luck, indices, amount, loose)

        strict = self._stretches(days)
        if query.is_statement:
            strict = [each for each in strict if not _is_part_of_a_habit(each, days)]
        found = [weighed(each, tuple(map(paid_on.__getitem__, each.days))) for each in strict]
        if query.is_statement:
            usual_on = self._paid_on(self._of_usual_size(payments))
            fit = loose_fit(query, sorted(usual_on))
            if fit and not any((s.cycle, s.days) == (fit.cycle, fit.days) for s in strict):
                found.append(weighed(fit, tuple(usual_on[day] for day in fit.days), loose=True))
        self.weighed += len(found)
        return sorted(found, key=rank)

    def _paid_on(self, payments: Sequence[int]) -> dict[int, int]:
        """The first of the payments on each day."""
        return {self._query.days[index]: index for index in reversed(payments)}

    def _stretches(self, days: Sequence[int]) -> list[Stretch]:
        tables = timetables(self._query, days)
        self._scanned += sum(len(slots) for _, slots in tables)
        if self._scanned > _MOST_SLOTS:
            raise LimitError(
                f"There are too many payments to {self._name[:40] or 'one payee'} to search for "
                "schedules. Try a shorter statement, a lower maximum step width or the mode “runs”."
            )
        return list(stretches(tables, self._query.min_length))

    def _of_usual_size(self, payments: Sequence[int]) -> Sequence[int]:
        """The payments without refunds and other odd amounts."""
        known = amounts_of(self._query, payments)
        if len(known) < len(payments):
            return payments
        usual = median_low(known)
        least, most = sorted([usual / _ODD_AMOUNT, usual * _ODD_AMOUNT])
        return [i for i, amount in zip(payments, known, strict=True) if least <= amount <= most]

    def _is_like_shopping(self, stretch: Stretch, mine: Sequence[int], pool: Sequence[int]) -> bool:
        """Could any shop have given it? Shoppers favour some weekdays, and spend unlike sums."""
        if not stretch.cycle.in_months and 2 * len(mine) < len(pool):
            return True
        amounts = amounts_of(self._query, mine)
        return len(set(amounts)) == len(mine) and not are_alike(amounts)


def _is_part_of_a_habit(stretch: Stretch, days: Sequence[int]) -> bool:
    """Whoever pays on most working days has some weeks of Mondays in a row, and then misses one."""
    span, cycle = days[-1] - days[0], stretch.cycle
    is_crowded = _HABIT * len(days) > span and len(days) > 2 * len(stretch.days)
    lasts = stretch.days[-1] - stretch.days[0] > span - 2 * cycle.days
    return is_crowded and not cycle.in_months and not lasts


def _without_thieves(mixed: list[Candidate], plans: Sequence[Candidate]) -> list[Candidate]:
    """A candidate of mixed amounts may hold all of a plan, as when a price rises, but no part."""
    wholes = [set(plan.indices) for plan in plans]
    plan_of = {index: whole for whole in wholes for index in whole}

    def steals(candidate: Candidate) -> bool:
        mine = set(candidate.indices)
        return any(index in plan_of and not plan_of[index] <= mine for index in mine)

    return [each for each in mixed if not steals(each)] if plans else mixed


def _without_pieces(found: list[Candidate]) -> list[Candidate]:
    """A convincing loose fit stands for the stretches inside it, which would each seem to stop."""
    for whole in [set(each.indices) for each in found if each.loose and each.luck.convincing]:
        found = [each for each in found if each.loose or not whole.issuperset(each.indices)]
    return found

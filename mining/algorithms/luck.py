"""How easily chance would give a stretch of payments.

Any long list of purchases holds some payments that look regular, so the longest stretch is no
evidence. A stretch is ranked by its *luck*: about how often chance alone would give one as good.
"""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from mining.algorithms.cycles import Stretch
from mining.results.recurrences import RecurringQuery

MOST_LUCK = 0.01
MOST_LUCK_IN_A_CROWD = 0.005  # with many other payments, chance gets a try at every cycle

_LIKE_AMOUNTS = Decimal("1.5")  # the largest of them is at most this many times the smallest


class Luck(NamedTuple):
    """n · min(1, w · max(1, n − length) / span)^(length − 1), times the other ways to win."""

    payments: int  # n: those left to choose from
    length: int
    window: int  # w: how many days, round its due date, each payment falls within
    span: int  # days from the first of those payments to the last
    steps: int  # the maximum step for an unusual cycle or a loose fit, and otherwise 1
    amounts: int  # how many amounts were searched apart, if this stretch is of one
    payees: int = 1  # how many were searched, if the stretch looks like shopping

    @property
    def log10(self) -> float:
        """A long schedule's luck is too small for a float. Rounding makes equal lucks tie."""
        hit = min(1, self.window * max(1, self.payments - self.length) / self.span)
        tries = self.payments * self.steps * self.amounts * self.payees
        return round(math.log10(tries) + (self.length - 1) * math.log10(hit), 9)

    @property
    def bar(self) -> float:
        """The most luck that a schedule may have."""
        return MOST_LUCK if 2 * self.length > self.payments else MOST_LUCK_IN_A_CROWD

    @property
    def convincing(self) -> bool:
        return self.log10 <= round(math.log10(self.bar), 9)


class Candidate(NamedTuple):
    stretch: Stretch
    luck: Luck
    indices: tuple[int, ...]  # the payments' positions in the input
    amount: Decimal | None  # if it was found among the payments of one amount
    loose: bool = False  # it is a loose fit, and not an unbroken stretch


def rank(candidate: Candidate) -> tuple[float, int, int, int]:
    """The least luck, then the longest, then the least late, then the earliest."""
    stretch = candidate.stretch
    return candidate.luck.log10, -len(stretch.days), sum(stretch.lateness), stretch.days[0]


def amounts_of(query: RecurringQuery, payments: Iterable[int]) -> list[Decimal]:
    """The amounts of those payments that have one."""
    amounts = query.events.amounts
    if not amounts:
        return []
    return [amount for index in payments if (amount := amounts[index]) is not None]


def are_alike(amounts: Sequence[Decimal]) -> bool:
    sizes = sorted(map(abs, amounts))
    return not sizes or sizes[-1] <= _LIKE_AMOUNTS * sizes[0]

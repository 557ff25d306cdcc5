"""Association rules and their measures."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mining.datasets import Item, Itemset
from mining.results import Cell, Result
from mining.results.itemsets import Itemsets
from mining.structures.basket_lists import BasketLists
from mining.words import braced, counted, percent
from mining.writers import spmf_name

if TYPE_CHECKING:
    import pandas as pd

Sides = tuple[Itemset, Itemset]  # a rule's antecedent and consequent

_PAGE = 10_000  # rules turned into Python objects at a time


class Measures(NamedTuple):
    """What the four counts of a rule say. They may be numbers or whole columns of numbers."""

    together: Any  # baskets with both sides
    antecedent: Any
    consequent: Any
    baskets: Any

    @property
    def support(self) -> Any:
        return self.together / self.baskets

    @property
    def confidence(self) -> Any:
        return self.together / self.antecedent

    @property
    def lift(self) -> Any:
        """How many times more often the sides meet than independent ones would."""
        return self.together * self.baskets / (self.antecedent * self.consequent)

    @property
    def leverage(self) -> Any:
        """The same comparison as a difference of shares."""
        return (self.together * self.baskets - self.antecedent * self.consequent) / self.baskets**2

    @property
    def conviction(self) -> Any:
        """How many times more often the rule would fail by chance. Infinite if it never fails."""
        by_chance = self.antecedent * (self.baskets - self.consequent)
        in_fact = self.baskets * (self.antecedent - self.together)
        return np.where(in_fact, by_chance / np.maximum(in_fact, 1), np.inf)[()]


class Rule(NamedTuple):
    antecedent: frozenset[Item]
    consequent: frozenset[Item]
    support: int  # a count
    confidence: float
    lift: float
    leverage: float
    conviction: float


class Rules(Result):
    """Confident rules, in the order of their itemsets. Iterating gives each as a `Rule`."""

    def __init__(
        self,
        itemsets: Itemsets,
        min_confidence: Fraction,
        numbered: Sequence[int],
        work: Mapping[str, int],
    ) -> None:
        """`numbered` has each rule's itemset and two sides, as places in `itemsets.in_order`."""
        self.itemsets = itemsets
        self.min_confidence = min_confidence
        self.work = work
        self._numbers = np.fromiter(numbered, np.int32, len(numbered)).reshape(-1, 3).T

    def __len__(self) -> int:
        return int(self._numbers.shape[1])

    def __iter__(self) -> Iterator[Rule]:
        return map(Rule._make, self._with_measures(list(self.itemsets)))

    def sides(self, rule: int) -> Sides:
        """One rule in item numbers."""
        _, antecedent, consequent = self._numbers[:, rule]
        return self.itemsets.in_order[antecedent], self.itemsets.in_order[consequent]

    def places_of(self, itemset: Itemset) -> list[int]:
        """Which of the rules were cut from one itemset."""
        if itemset not in self.itemsets.counts:
            return []
        return np.flatnonzero(self._numbers[0] == self.itemsets.in_order.index(itemset)).tolist()

    @cached_property
    def measures(self) -> Measures:
        """The measures of all the rules, as columns."""
        found = self.itemsets
        counts = np.fromiter(map(found.counts.__getitem__, found.in_order), np.int64, len(found))
        together, antecedent, consequent = counts[self._numbers]
        return Measures(together, antecedent, consequent, max(len(found.query.baskets), 1))

    def _with_measures(self, names: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
        """The fields of each `Rule`, with its sides as `names` has them."""
        of = self.measures
        figures = (of.together, of.confidence, of.lift, of.leverage, of.conviction)
        for start in range(0, len(self), _PAGE):
            page = slice(start, start + _PAGE)
            sides = (map(names.__getitem__, side.tolist()) for side in self._numbers[1:, page])
            yield from zip(*sides, *(column[page].tolist() for column in figures), strict=True)

    def _named(self) -> Iterator[tuple[Any, ...]]:
        named = self.itemsets.query.baskets.named
        return self._with_measures(list(map(named, self.itemsets.in_order)))

    def summary(self) -> str:
        return counted(len(self), "rule")

    def why_empty(self) -> str:
        found = self.itemsets
        if found.query.max_length == 1:
            return "A rule needs two items. Raise the maximum length to 2 or more."
        if best := self._best_confidence():
            reachable = Fraction(math.floor(best * 1000), 1000) or best
            return (
                f"No rule reaches a confidence of {percent(self.min_confidence)}. Lower the "
                f"minimum confidence to {percent(reachable)} or less."
            )
        if count := self._best_pair_count():
            return (
                "A rule needs two items that are frequent together, and no pair is in more than "
                f"{counted(count, 'basket')}. Lower the minimum support to {count} or less."
            )
        return "A rule needs two items that are together, and no basket holds two."

    def _best_confidence(self) -> Fraction:
        """The highest confidence of any rule. One with a single consequent always has it."""
        counts = self.itemsets.counts
        shares = {
            (count, counts[itemset[:place] + itemset[place + 1 :]])
            for itemset, count in counts.items()
            if len(itemset) > 1
            for place in range(len(itemset))
        }
        return max((Fraction(*share) for share in shares), default=Fraction(0))

    def _best_pair_count(self) -> int:
        """The count of the commonest pair, frequent or not."""
        baskets = self.itemsets.query.baskets
        lists, best = BasketLists(baskets), 0
        for item in np.argsort(-baskets.supports).tolist():
            if baskets.supports[item] <= best:
                break
            counts, _ = lists.intersect_with_later(item, lists[item], len(baskets) + 1)
            best = max(best, int(counts.max()))
        return best

    def columns(self) -> Sequence[str]:
        return "rule", "count", "support", "confidence", "lift", "leverage", "conviction"

    def rows(self) -> Iterator[Sequence[Cell]]:
        for left, right, count, *figures in self._named():
            yield (
                f"{braced(left)} ⇒ {braced(right)}",
                count,
                count / self.measures.baskets,
                *figures,
            )

    def _entries(self) -> Iterator[dict[str, object]]:
        """JSON has no infinity, so the conviction of a rule that never fails is null."""
        for *fields, last in self._named():
            yield dict(
                zip(Rule._fields, (*fields, None if last == math.inf else last), strict=True)
            )

    def to_json(self) -> object:
        return list(self._entries())

    def json_pieces(self) -> Iterator[str]:
        entries, separator = self._entries(), ""
        yield "["
        while page := list(islice(entries, _PAGE)):
            yield separator + json.dumps(page, ensure_ascii=False)[1:-1]
            separator = ", "
        yield "]"

    def to_pandas(self) -> pd.DataFrame:
        """The columns of mlxtend, where each support is a share, and the `count` beside them."""
        import pandas as pd

        names, of = np.fromiter(self.itemsets, dtype=object), self.measures
        return pd.DataFrame(
            {
                "antecedents": names[self._numbers[1]],
                "consequents": names[self._numbers[2]],
                "antecedent support": of.antecedent / of.baskets,
                "consequent support": of.consequent / of.baskets,
                "support": of.support,
                "confidence": of.confidence,
                "lift": of.lift,
                "leverage": of.leverage,
                "conviction": of.conviction,
                "count": of.together,
            },
            copy=False,
        )

    def spmf_lines(self) -> Iterator[str]:
        for left, right, count, confidence, lift, *_ in self._named():
            rule = " ".join([*map(spmf_name, left), "==>", *map(spmf_name, right)])
            yield f"{rule} #SUP: {count} #CONF: {confidence} #LIFT: {lift}"

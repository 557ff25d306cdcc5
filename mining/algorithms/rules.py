"""Association rules: split each frequent itemset in two, growing the consequent level by level.

R. Agrawal and R. Srikant, "Fast algorithms for mining association rules", VLDB 1994.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from mining import thresholds
from mining.algorithms.closed import Marks, complete
from mining.algorithms.fp_growth import fp_growth
from mining.datasets import Baskets, Itemset
from mining.errors import LimitError
from mining.limits import MAX_PATTERNS, too_many
from mining.results.itemsets import Itemsets, Start
from mining.results.rules import Rules
from mining.state import Event, Fact, Table
from mining.structures.cuts import Cut, Cuts
from mining.thresholds import Threshold
from mining.trace import Scope
from mining.words import listed

TESTED = Table[Itemset, bool]("tested")  # one itemset's consequents: was the rule confident?
KEPT = Table[str, Rules]("kept")  # the result, once there is one


@dataclass(frozen=True)
class Mined(Event):
    """The frequent itemsets are known, and their rules follow."""

    itemsets: int


@dataclass(frozen=True)
class Sizing(Event):
    """The itemsets of one size are about to be split."""

    size: int
    itemsets: int
    kept: int  # rules so far, here and below


@dataclass(frozen=True)
class Splitting(Event):
    itemset: Itemset
    kept: int

    def facts(self) -> Iterable[Fact]:
        yield TESTED.replace({})


@dataclass(frozen=True)
class Trying(Event):
    antecedent: Itemset
    consequent: Itemset
    kept: int


@dataclass(frozen=True)
class Judged(Event):
    antecedent: Itemset
    consequent: Itemset
    confident: bool
    kept: int

    def facts(self) -> Iterable[Fact]:
        yield TESTED.put(self.consequent, self.confident)


@dataclass(frozen=True)
class Split(Event):
    """An itemset is done with. Consequents that are not in `tested` were pruned."""

    itemset: Itemset
    tested: Mapping[Itemset, bool]
    kept: int

    def facts(self) -> Iterable[Fact]:
        yield TESTED.replace(self.tested)


@dataclass(frozen=True)
class Finish(Event):
    rules: Rules

    def facts(self) -> Iterable[Fact]:
        yield KEPT.put("rules", self.rules)


class MarkedRules(Rules):
    """Rules, with the closed and maximal marks of their itemsets unless `notices` says why not."""

    marks: Marks | None = None


def association_rules(
    found: Itemsets,
    min_confidence: Threshold = 0.6,
    *,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Rules:
    """Find the rules X ⇒ Y that hold in at least `min_confidence` of the baskets with X.

    >>> found = fp_growth([["tea", "lemon"], ["tea"], ["tea", "lemon"]], min_support=2)
    >>> [(*rule.antecedent, *rule.consequent) for rule in association_rules(found, "70%")]
    [('lemon', 'tea')]
    """
    search = _Search(complete(found), min_confidence, max_patterns)
    search.split_all(trace)
    rules = Rules(found, search.min_confidence, search.rules, search.work())
    if trace:
        trace(Finish(rules))
    return rules


def mine_rules(
    baskets: Baskets | Iterable[Any],
    min_support: Threshold,
    min_confidence: Threshold = 0.6,
    *,
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> MarkedRules:
    """The whole way from baskets: frequent itemsets, their rules, closed and maximal marks."""
    found = fp_growth(baskets, min_support, max_length=max_length, max_patterns=max_patterns)
    search = _Search(found, min_confidence, max_patterns)
    if trace:
        trace(Start(found.query.min_count))
    search.split_all(trace)
    rules = MarkedRules(found, search.min_confidence, search.rules, search.work())
    try:
        rules.marks = Marks(found, trace)
    except LimitError as refusal:  # the rules stand without the marks
        rules.notices = [str(refusal)]
    if trace:
        trace(Finish(rules))
    return rules


class _Search:
    def __init__(self, found: Itemsets, min_confidence: Threshold, max_patterns: int) -> None:
        self.found = found
        self.min_confidence = thresholds.share(min_confidence, "minimum confidence")
        self.max_patterns = thresholds.whole(max_patterns, "pattern limit")
        self.rules: list[int] = []  # three numbers each: the itemset and the two sides
        self.tested = 0
        # An itemset's number is its place in `found.in_order`.
        self._number = {itemset: number for number, itemset in enumerate(found.in_order)}
        self._counts = list(map(found.counts.__getitem__, found.in_order))

    @property
    def kept(self) -> int:
        return len(self.rules) // 3

    def work(self) -> dict[str, int]:
        possible = sum(n * (2**size - 2) for size, n in Counter(map(len, self._number)).items())
        return {"rules tested": self.tested, "rules pruned": possible - self.tested}

    def split_all(self, trace: Scope | None) -> None:
        phase = trace and trace(Mined(len(self.found)))
        for size, group in groupby(self.found.in_order, key=len):
            if size == 1:  # one item cannot be split
                continue
            itemsets = list(group)
            if stage := phase and phase(Sizing(size, len(itemsets), self.kept)):
                stage.expect(2 * len(itemsets))
            self._split(itemsets, size, stage)

    def _split(self, itemsets: Sequence[Itemset], size: int, scope: Scope | None) -> None:
        """Keep the confident rules of each itemset, trying one-item consequents first.

        Moving an item to the consequent leaves a smaller antecedent, which is in at least as
        many baskets. So confidence can only fall, and only confident rules are grown.
        """
        counts, number, rules = self._counts, self._number, self.rules
        top, bottom = self.min_confidence.as_integer_ratio()
        ways = Cuts(size)
        for whole, itemset in enumerate(itemsets, number[itemsets[0]]):
            # Confidence is count(itemset) ÷ count(antecedent), and must reach top ÷ bottom.
            # So this is the highest count that an antecedent may have, in exact whole numbers.
            most = counts[whole] * bottom // top if top else math.inf
            cuts, levels = ways.singles, []
            while cuts:
                confident = []
                for cut in cuts:
                    antecedent = number[cut.antecedent(itemset)]
                    if counts[antecedent] <= most:
                        confident.append(cut)
                        rules += whole, antecedent, number[cut.consequent(itemset)]
                self.tested += len(cuts)
                levels.append((cuts, confident))
                cuts = ways.grown(tuple(confident)) if len(confident) > 1 else []
            if len(rules) > 3 * self.max_patterns:
                raise self._refusal(size)
            if scope:
                _report(scope, itemset, levels, self.kept)

    def _refusal(self, size: int) -> LimitError:
        remedies = ["a higher minimum support"]
        remedies += ["a higher minimum confidence"] * (self.min_confidence < 1)
        remedies += [f"a maximum length of {size - 1}"] * (size > 2)
        return too_many("rules", self.max_patterns, f"Try {listed(remedies, last='or')}.")


def _report(
    scope: Scope, itemset: Itemset, levels: list[tuple[list[Cut], list[Cut]]], kept_after: int
) -> None:
    """Tell how one itemset was split, rule by rule."""
    passed = {cut for _, confident in levels for cut in confident}
    tried = [cut for cuts, _ in levels for cut in cuts]
    kept = kept_after - len(passed)
    if step := scope(Splitting(itemset, kept)):
        step.expect(2 * len(tried))
        for cut in step.follow(tried):
            sides = cut.antecedent(itemset), cut.consequent(itemset)
            step(Trying(*sides, kept))
            kept += cut in passed
            step(Judged(*sides, cut in passed, kept))
    scope(Split(itemset, {cut.consequent(itemset): cut in passed for cut in tried}, kept_after))

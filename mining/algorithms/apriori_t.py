"""Apriori-T: generate, count and prune, level by level, in a T-tree.

Level k of the tree holds the frequent itemsets of k items. To make the next level:

1. Generate: two nodes with the same parent join to give a candidate, one item longer.
2. X-check: refuse a candidate if any of its subsets is missing from the tree.
3. Count the rest in one pass over the baskets.
4. Prune those under the minimum count. The search ends when none is left.

Each stage works on a whole level at once, so a candidate is known by its *place* in the level.

F. Coenen, G. Goulbourne and P. Leng, "Tree structures for mining association rules",
Data Mining and Knowledge Discovery 8(1).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from mining.datasets import Baskets, Integers, Itemset
from mining.errors import LimitError, SettingError
from mining.limits import MAX_CANDIDATES, MAX_PATTERNS
from mining.results.itemsets import FOUND, Finish, ItemsetQuery, Itemsets, Start
from mining.state import Event, Fact
from mining.structures.t_tree import EMPTY, TTree
from mining.structures.t_tree_level import Level, Tally, batches
from mining.thresholds import Threshold
from mining.trace import Scope

_NAMED_AT_ONCE = 500  # a trace may stop listening at any event, so itemsets are spelt out lazily


@dataclass(frozen=True)
class Levelling(Event):
    """The search for the frequent itemsets of one size."""

    size: int
    level: Level


@dataclass(frozen=True)
class Generating(Event):
    """The level's candidates are about to be made."""


@dataclass(frozen=True)
class Growing(Event):
    """A node gets its array, with the candidates at `places`."""

    parent: Itemset
    places: range


@dataclass(frozen=True)
class Joined(Event):
    """A node and one of its siblings make a candidate."""

    itemset: Itemset
    place: int


@dataclass(frozen=True)
class LookedUp(Event):
    subset: Itemset
    present: bool


@dataclass(frozen=True)
class XChecked(Event):
    itemset: Itemset
    place: int
    missing: Itemset | None  # the subset that rules it out


@dataclass(frozen=True)
class Counting(Event):
    candidates: int
    refused: int


@dataclass(frozen=True)
class BasketCounted(Event):
    basket: int


@dataclass(frozen=True)
class Pruning(Event):
    """The counts are complete."""


@dataclass(frozen=True)
class Sweeping(Event):
    """The candidates at `places`, which share an array, are about to be judged."""

    parent: Itemset
    places: range


@dataclass(frozen=True)
class Judged(Event):
    itemset: Itemset
    place: int
    count: int
    frequent: bool

    def facts(self) -> Iterable[Fact]:
        if self.frequent:
            yield FOUND.put(self.itemset, self.count)


@dataclass(frozen=True)
class Pruned(Event):
    survivors: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.update(self.survivors)


def apriori_t(
    baskets: Baskets | Iterable[Any],
    min_support: Threshold,
    *,
    x_check: bool = True,
    numbering: str = "name",
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Itemsets:
    """Find the itemsets that lie in at least `min_support` baskets.

    Neither `x_check` nor `numbering` ("name" or "frequency") changes the result, only the work.

    >>> found = apriori_t([[1, 3, 4], [2, 4, 5], [2, 4, 6]], min_support=1)
    >>> len(found), found[frozenset({2, 4})], found.work["counts avoided"]
    (17, 2, 2)
    """
    query = ItemsetQuery.of(baskets, min_support, max_length, max_patterns)
    tree = TTree(_numbered(query.baskets, numbering))
    tally = Tally(query.baskets, tree)
    found: dict[Itemset, int] = {}
    work = dict.fromkeys(("candidates counted", "counts avoided", "look-ups", "joins"), 0)
    if trace:
        trace(Start(query.min_count))
    while (level := Level(tree)) and level.size <= query.max_length:
        _check_candidates(level)
        phase = trace and trace(Levelling(level.size, level))
        if x_check:
            _x_check(level)
        tally.count(level)
        frequent = np.flatnonzero(level.counts >= query.min_count)
        query.check_found(len(found) + len(frequent))
        survivors = _spelt_out(level, frequent)
        found.update(survivors)
        _add_work(work, level)
        if phase:
            _report(phase, level, query, survivors)
        if not survivors:
            break
        query.check_length(level.size)
        tree.grow(*level.slots(frequent), level.counts[frequent])
    if trace:
        trace(Finish(found))
    result = Itemsets(query, found, work)
    result.in_order = list(found)  # the levels came out sorted
    return result


def _numbered(baskets: Baskets, numbering: str) -> Integers:
    """The items in the order of their slots. Ties in frequency go by name."""
    if numbering == "name":
        return np.arange(len(baskets.items))
    if numbering == "frequency":
        return np.argsort(-baskets.supports, kind="stable")
    raise SettingError("The numbering must be name or frequency.")


def _check_candidates(level: Level) -> None:
    if len(level) > MAX_CANDIDATES:
        shorter = f", a maximum length of {level.size - 1}" * (level.size > 1)
        raise LimitError(
            f"Level {level.size} would have {len(level):,} candidates, and Apriori-T’s limit is "
            f"{MAX_CANDIDATES:,}. Try a higher minimum support{shorter}, or FP-growth, which "
            "makes no candidates."
        )


def _x_check(level: Level) -> None:
    """Refuse each candidate that has a subset missing from the tree: it cannot be frequent.

    Dropping either of the last two slots of its path gives its parent or its sibling, which
    are known to be there. The other subsets lie in other branches.
    """
    for places in batches(np.arange(len(level))) if level.size > 2 else ():
        path = list(level.tree.top_nodes(level.paths(places)))
        alive, look_ups = np.ones(len(places), dtype=bool), np.zeros(len(places), dtype=np.uint8)
        for dropped in range(level.size - 2):
            look_ups += alive  # a candidate's check stops at its first miss
            alive &= level.tree.walk(path[:dropped] + path[dropped + 1 :]) != EMPTY
        level.look_ups[places], level.refused[places] = look_ups, ~alive


def _spelt_out(level: Level, places: Integers) -> dict[Itemset, int]:
    """Some candidates with their counts, in the order in which results are listed."""
    itemsets = level.tree.spell(level.paths(places))
    order = np.lexsort(itemsets[::-1].astype(np.min_scalar_type(len(level.tree.order))))
    named = zip(*itemsets[:, order].tolist(), strict=True)
    return dict(zip(named, level.counts[places[order]].tolist(), strict=True))


def _add_work(work: dict[str, int], level: Level) -> None:
    refused = int(np.count_nonzero(level.refused))
    work["candidates counted"] += len(level) - refused
    work["counts avoided"] += refused
    work["look-ups"] += int(level.look_ups.sum())
    work["joins"] += len(level) if level.size > 1 else 0


def _report(
    phase: Scope, level: Level, query: ItemsetQuery, survivors: Mapping[Itemset, int]
) -> None:
    """Tell what the level's kernels did, one decision at a time."""
    refused = int(np.count_nonzero(level.refused))
    counted, arrays = len(level) - refused, int(np.count_nonzero(np.diff(level.firsts)))
    spell = _speller(level)
    if (stage := phase(Generating())) and level.size > 1:
        stage.expect(arrays + (level.size > 2) * (2 * len(level) + int(level.look_ups.sum())))
        for parent, places in stage.follow(_arrays(level)):
            if (array := stage(Growing(parent, places))) and level.size > 2:
                _report_joins(array, level, places, spell)
    if counted and (stage := phase(Counting(counted, refused))):
        stage.expect(len(query.baskets))
        stage.each(map(BasketCounted, range(len(query.baskets))))
    if counted and (stage := phase(Pruning())):
        stage.expect(arrays + counted)
        for parent, places in stage.follow(_arrays(level)):
            judged = [place for place in places if not level.refused[place]]
            if judged and (array := stage(Sweeping(parent, places))):
                for place in array.follow(judged):
                    count = level.counts.item(place)
                    array(Judged(spell(place), place, count, count >= query.min_count))
    phase(Pruned(survivors))


def _report_joins(
    array: Scope, level: Level, places: range, spell: Callable[[int], Itemset]
) -> None:
    for place in array.follow(places):
        itemset = spell(place)
        step = array(Joined(itemset, place))
        if look_ups := int(level.look_ups[place]):
            highest_first = sorted(itemset, key=level.tree.slot_of.item, reverse=True)
            subsets = [
                tuple(item for item in itemset if item != dropped)
                for dropped in highest_first[:look_ups]
            ]
            missing = subsets[-1] if level.refused[place] else None
            if step:
                step.each(LookedUp(subset, subset != missing) for subset in subsets)
            array(XChecked(itemset, place, missing))


def _arrays(level: Level) -> Iterator[tuple[Itemset, range]]:
    """Each parent that gets candidates, with their places."""
    if level.size == 1:
        yield (), range(len(level))
        return
    for nodes in batches(np.flatnonzero(np.diff(level.firsts)), _NAMED_AT_ONCE):
        parents = level.tree.itemsets(level.tree.paths(level.size - 1, nodes))
        places = map(range, level.firsts[nodes].tolist(), level.firsts[nodes + 1].tolist())
        yield from zip(parents, places, strict=True)


def _speller(level: Level) -> Callable[[int], Itemset]:
    """Gives the candidate at a place, working out its neighbours at the same time."""

    @lru_cache(maxsize=1)
    def page(start: int) -> list[Itemset]:
        places = np.arange(start, min(start + _NAMED_AT_ONCE, len(level)))
        return list(level.tree.itemsets(level.paths(places)))

    return lambda place: page(place - place % _NAMED_AT_ONCE)[place % _NAMED_AT_ONCE]

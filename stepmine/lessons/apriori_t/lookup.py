"""Finds things in a run of Apriori-T."""

import numpy as np

from mining.algorithms.apriori_t import Counting, Growing, Judged, Levelling, Pruning, XChecked
from mining.datasets import Integers, Itemset
from mining.state import Event
from mining.structures.t_tree import Path
from mining.structures.t_tree_level import Level
from stepmine.lessons.apriori_t import LATTICE_ITEMS
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun
from stepmine.lessons.run import per_run


@per_run
def levels(run: ItemsetRun) -> dict[int, Level]:
    return {event.size: event.level for _, event in run.events(Levelling)}


def level_of(moment: ItemsetMoment) -> Level:
    """The level that a step between the first and the last is part of."""
    phase = moment.within(Levelling)
    assert phase
    return phase.level


@per_run
def children(run: ItemsetRun, parent: Path) -> dict[int, int]:
    """The place of each candidate that is generated in one array, by slot."""
    level = levels(run).get(len(parent) + 1)
    return level.children(parent) if level else {}


def place_of(run: ItemsetRun, itemset: Itemset) -> int | None:
    """An itemset's place among the candidates of its level, if it is ever generated."""
    path = levels(run)[1].tree.path(itemset)
    return children(run, path[:-1]).get(path[-1])


def path_at(level: Level, place: int) -> Path:
    return tuple(level.paths(np.array([place]))[:, 0].tolist())


def itemset_at(level: Level, place: int) -> Itemset:
    return level.tree.itemset(path_at(level, place))


@per_run
def survivors(run: ItemsetRun, size: int) -> Integers:
    """The places of one level's frequent candidates."""
    return np.flatnonzero(levels(run)[size].counts >= run.result.query.min_count)


def subsets(level: Level, itemset: Itemset) -> list[Itemset]:
    """A candidate's parent, its sibling, and then its other subsets in the order of look-up."""
    path = level.tree.path(itemset)
    dropped = [len(path) - 1, len(path) - 2, *range(len(path) - 2)]
    return [level.tree.itemset(path[:place] + path[place + 1 :]) for place in dropped]


def stopped_at(run: ItemsetRun, itemset: Itemset) -> Itemset:
    """The itemset if it is ever generated, or else the subset whose absence prevents that."""
    while place_of(run, itemset) is None:
        needed = subsets(levels(run)[1], itemset)[:2]
        absent = [subset for subset in needed if subset not in run.result.counts]
        if not absent:  # only the maximum length stands in its way
            break
        itemset = absent[0]
    return itemset


def deciding_step(run: ItemsetRun, itemset: Itemset, generated: bool = False) -> int | None:
    """Where an itemset's fate is settled, or, with `generated`, whether it is a candidate."""
    settled = stopped_at(run, itemset)
    if (place := place_of(run, settled)) is None:
        return None
    level = levels(run)[len(settled)]
    early = bool(level.refused[place]) or (generated and settled == itemset)

    def decides(event: Event) -> bool:
        if early and isinstance(event, Growing):
            return not level.look_ups[place] and place in event.places
        if isinstance(event, XChecked if early else Judged):
            return event.itemset == settled
        return False

    start = run.find(lambda event: isinstance(event, Levelling) and event.level is level) or 0
    for index in range(start + 1, len(run.steps)):
        if run.steps[index].depth == 0:
            break
        if decides(run.steps[index].event):
            return index
        if isinstance(run.steps[index].event, Counting if early else Pruning):
            start = index  # the nearest that a coarse run comes to it
    return start


def shows_lattice(run: ItemsetRun) -> bool:
    return run.values["view"] == "lattice" and len(run.data.items) <= LATTICE_ITEMS

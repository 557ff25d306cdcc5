"""How far the search has got at one step, and so what each slot holds."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mining.algorithms.apriori_t import (
    BasketCounted,
    Counting,
    Generating,
    Growing,
    Joined,
    Judged,
    LookedUp,
    Pruned,
    Pruning,
    Sweeping,
    XChecked,
)
from mining.datasets import Itemset
from mining.results.itemsets import Finish, Start
from mining.structures.t_tree import Path
from mining.structures.t_tree_level import Level
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lookup import (
    children,
    level_of,
    levels,
    path_at,
    subsets,
)
from stepmine.lessons.baskets.counts import count_among
from stepmine.lessons.baskets.wording import ItemsetMoment


class Fate(Enum):
    UNMADE = auto()  # not generated, or not yet
    TRYING = auto()
    REFUSED = auto()
    WAITING = auto()  # in the tree, but not judged yet
    RARE = auto()
    FREQUENT = auto()


TONES = {
    Fate.UNMADE: Tone.MUTED,
    Fate.TRYING: Tone.FOCUS,
    Fate.REFUSED: Tone.BAD,
    Fate.WAITING: Tone.PLAIN,
    Fate.RARE: Tone.WARN,
    Fate.FREQUENT: Tone.GOOD,
}


class Slot(NamedTuple):
    fate: Fate
    support: int = 0  # as counted so far
    raised: bool = False  # this step's basket has just added one to it


@dataclass(frozen=True)
class Progress:
    """Candidates are made and judged in the order of their places, so a few numbers tell all."""

    moment: ItemsetMoment
    level: Level
    made: int = 0  # candidates
    read: int = 0  # baskets
    judged: int = 0  # candidates
    place: int | None = None  # of the candidate in hand

    @staticmethod
    def at(moment: ItemsetMoment) -> "Progress":
        event, every = moment.event, levels(moment.run)
        if isinstance(event, Start):
            return Progress(moment, every[1])
        deepest = len(moment.run.result.in_order[-1]) if len(moment.run.result) else 1
        level = every[deepest] if isinstance(event, Finish) else level_of(moment)
        total, baskets = len(level), len(moment.run.data)
        match event:
            case Generating():
                return Progress(moment, level, total if level.size == 1 else 0)
            case Growing(_, places):  # the pairs of an array are all made in this one step
                return Progress(moment, level, places.stop if level.size == 2 else places.start)
            case Joined() | LookedUp():
                joined = moment.within(Joined)
                assert joined
                place = joined.place  # with no X-check to wait for, the join itself makes it
                made = place if level.look_ups[place] else place + 1
                return Progress(moment, level, made, place=place)
            case XChecked(_, place):
                return Progress(moment, level, place + 1, place=place)
            case Counting():
                return Progress(moment, level, total)
            case BasketCounted(basket):
                return Progress(moment, level, total, basket + 1)
            case Pruning():
                return Progress(moment, level, total, baskets)
            case Sweeping(_, places):
                return Progress(moment, level, total, baskets, places.start)
            case Judged(_, place):
                return Progress(moment, level, total, baskets, place + 1, place)
            case Pruned() | Finish():
                return Progress(moment, level, total, baskets, total)
        return Progress(moment, level)

    def slot(self, path: Path) -> Slot:
        place = children(self.moment.run, path[:-1]).get(path[-1])
        if place is None or len(path) > self.level.size:
            return Slot(Fate.UNMADE)
        return self.candidate(len(path), place, path)

    def candidate(self, size: int, place: int, path: Path) -> Slot:
        run = self.moment.run
        level = levels(run)[size]
        now, count = level is self.level, int(level.counts[place])
        if now and place >= self.made:
            return Slot(Fate.TRYING if place == self.place else Fate.UNMADE)
        if level.refused[place]:
            return Slot(Fate.REFUSED)
        if not now or place < self.judged:
            return Slot(Fate.FREQUENT if count >= run.result.query.min_count else Fate.RARE, count)
        if self.read < len(run.data):
            count = self.read and count_among(run, level.tree.itemset(path), self.read)
        return Slot(Fate.WAITING, count, place in self.raised)

    @cached_property
    def raised(self) -> set[int]:
        event = self.moment.event
        if not isinstance(event, BasketCounted):
            return set()
        return set(self.level.held_by(self.moment.run.data.row(event.basket)).tolist())

    @cached_property
    def focus(self) -> Path:
        """The node that this step is about, if there is one."""
        event = self.moment.event
        if isinstance(event, Growing | Sweeping):
            return self.level.tree.path(event.parent)
        return () if self.place is None else path_at(self.level, self.place)

    @cached_property
    def in_view(self) -> int:
        """The candidate that a folded picture shows: the one in hand, or else the commonest."""
        event = self.moment.event
        if isinstance(event, Growing | Sweeping):
            return event.places.start
        if self.place is not None:
            return self.place
        places = np.array(sorted(self.raised)) if self.raised else np.arange(len(self.level))
        return int(places[self.level.counts[places].argmax()])

    @cached_property
    def looked_up(self) -> dict[Itemset, bool]:
        """The subsets looked up so far for the candidate in hand, and whether each was there."""
        event = self.moment.event
        if self.place is None or not isinstance(event, LookedUp | XChecked):
            return {}
        others = subsets(self.level, self.level.tree.itemset(self.focus))[2:]
        made = int(self.level.look_ups[self.place])
        so_far = others[: others.index(event.subset) + 1 if isinstance(event, LookedUp) else made]
        return {subset: subset in self.moment.run.result.counts for subset in so_far}

    def tallies(self) -> tuple[int, int]:
        """The look-ups made and the counts avoided so far."""
        earlier = [
            level for level in levels(self.moment.run).values() if level.size < self.level.size
        ]
        parts = [*((level, len(level)) for level in earlier), (self.level, self.made)]
        under_way = len(self.looked_up) if isinstance(self.moment.event, LookedUp) else 0
        return (
            sum(int(level.look_ups[:end].sum()) for level, end in parts) + under_way,
            sum(int(np.count_nonzero(level.refused[:end])) for level, end in parts),
        )

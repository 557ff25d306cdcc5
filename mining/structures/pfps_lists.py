"""PFPS-lists, and a kernel that joins many of them at a time.

An itemset's PFPS-list holds the sequences in which it or a larger itemset may be periodic, with
its positions in each. Events are numbered straight through all the sequences, so that one number
is both a sequence and a position, and joining two lists is intersecting them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mining.algorithms.periods import Measures, changes
from mining.arrays import ranges
from mining.datasets import Integers, Itemset
from mining.errors import LimitError
from mining.limits import MAX_PATTERNS, too_many
from mining.results.periodic import PeriodicQuery

_CHUNK = 50_000  # positions joined at a time: enough to pay for NumPy, few enough for the cache
_HELD_PER_PATTERN = 25  # the pattern limit also bounds the positions that are kept…
_JOINED_PER_PATTERN = 100  # …and those that are looked at


@dataclass(frozen=True, eq=False)
class _Batch:
    """Lists that were made together, end to end, with a row for each sequence of each."""

    query: PeriodicQuery
    classes: Integers  # for each list; those that differ only in their last item share a class
    first_rows: Integers  # for each list, and one more to end the last
    sequences: Integers  # for each row
    periodic: NDArray[np.bool_]  # for each row
    first_events: Integers  # for each row, and one more to end the last
    events: Integers


class PfpsList(NamedTuple):
    itemset: Itemset
    periodic: int  # the number of sequences behind RA
    bounded: int  # and behind boundRa, which are those in the list
    batch: _Batch
    place: int

    def _rows(self) -> slice:
        first = int(self.batch.first_rows[self.place])
        return slice(first, first + self.bounded)

    def sequences(self) -> Integers:
        return self.batch.sequences[self._rows()]

    def events(self) -> Integers:
        rows, starts = self._rows(), self.batch.first_events
        return self.batch.events[starts[rows.start] : starts[rows.stop]]

    def periodic_in(self) -> list[int]:
        return list(compress(self.sequences().tolist(), self.batch.periodic[self._rows()].tolist()))

    def occurrences(self) -> dict[int, list[int]]:
        """The positions in each sequence where the itemset is periodic."""
        batch, rows = self.batch, self._rows()
        starts = batch.first_events[rows.start : rows.stop + 1]
        positions = batch.query.position_of[batch.events[starts[0] : starts[-1]]].tolist()
        parts = zip(
            batch.sequences[rows].tolist(), pairwise((starts - starts[0]).tolist()), strict=True
        )
        periodic = compress(parts, batch.periodic[rows].tolist())
        return {sequence: positions[start:end] for sequence, (start, end) in periodic}


class Scores(NamedTuple):
    """What came of every candidate that occurs at all. Its key is `parent * width + other`."""

    width: int
    keys: Integers
    periodic: Integers
    bounded: Integers
    rows: int  # one for each candidate in each sequence where it occurs

    def of_parent(self, parent: int) -> dict[int, tuple[int, int]]:
        """The sequences behind RA and boundRa, for each item or list that `parent` met."""
        part = slice(*self.keys.searchsorted([parent * self.width, (parent + 1) * self.width]))
        scores = zip(self.periodic[part].tolist(), self.bounded[part].tolist(), strict=True)
        return dict(zip((self.keys[part] % self.width).tolist(), scores, strict=True))


class Joiner:
    """Makes and measures the lists, and keeps those whose boundRa reaches minRa."""

    def __init__(self, query: PeriodicQuery) -> None:
        self.query = query
        self._event_bits = len(query.sequences.events).bit_length()
        self._members: dict[_Batch, list[PfpsList]] = {}
        self._under_way: dict[_Batch, Iterator[tuple[list[PfpsList], Scores]]] = {}
        self._reported = self._kept = self._held = self._joined = 0

    def list_items(self) -> tuple[list[PfpsList], Scores, Integers]:
        """The lists of single items, their scores, and every item's events end to end."""
        data = self.query.sequences.events
        items, events = self._sorted(data.cells.astype(np.int64), data.cell_rows())
        return *self._sift(items, events, max(len(data.items), 1), lambda _, item: (item,)), events

    def join_with_later(self, mine: PfpsList) -> tuple[list[PfpsList], Scores]:
        """Join a list with those after it in its class.

        Both searches come to a batch's lists in order, so the joins of the next few are made
        along with this one's.
        """
        if mine.place == 0:
            self._under_way[mine.batch] = self._joins(mine.batch, self._members.pop(mine.batch))
        joined = next(self._under_way[mine.batch])
        if mine.place == len(mine.batch.classes) - 1:
            del self._under_way[mine.batch]
        return joined

    def _joins(
        self, batch: _Batch, members: list[PfpsList]
    ) -> Iterator[tuple[list[PfpsList], Scores]]:
        """For each list in turn, those of its joins that are kept. They are made in chunks."""

        def itemset(left: int, right: int) -> Itemset:
            return *members[left].itemset, members[right].itemset[-1]

        # Every subset of a list that was kept is kept too, so a long one tells of trouble early.
        self._check_limits(subsets=2 ** len(members[0].itemset) - 1)
        width, starts = len(members), batch.first_events[batch.first_rows]
        owners = np.repeat(np.arange(width), np.diff(starts))  # the list that each event is in
        neighbours, places, later = self._meetings(batch, owners)
        work = np.concatenate(([0], np.cumsum(later)))[starts]  # positions joined before each list
        for first, end in pairwise([*changes(work[:-1] // _CHUNK).tolist(), width]):
            self._joined += int(work[end] - work[first])
            self._check_limits()
            part = slice(starts[first], starts[end])
            counts = later[part]
            partners = ranges(places[part] + 1, counts)
            pairs = np.repeat(owners[part] * width, counts) + neighbours[partners]
            keys, events = self._sorted(pairs, np.repeat(batch.events[part], counts))
            kept, scores = self._sift(keys, events, width, itemset)
            parents = kept[0].batch.classes if kept else np.empty(0)
            for start, stop in pairwise(parents.searchsorted(np.arange(first, end + 1)).tolist()):
                yield kept[start:stop], scores

    def _meetings(self, batch: _Batch, owners: Integers) -> tuple[Integers, Integers, Integers]:
        """Line a batch's events up so that the lists of a class that share one stand side by side.

        Returns the list at each place of the line, and for each event its place and how many
        later lists share it. Those are the next so many in the line, so no join has to search.
        """
        meetings = batch.classes[owners] << self._event_bits | batch.events
        order = np.argsort(meetings, kind="stable")
        places = np.empty_like(order)
        places[order] = np.arange(len(order))
        edges = np.append(changes(meetings[order]), len(order))
        ends = np.repeat(edges[1:], np.diff(edges))  # of the meeting at each place
        return owners[order], places, ends[places] - places - 1

    def _sorted(self, keys: Integers, events: Integers) -> tuple[Integers, Integers]:
        """Both arrays by key and then by event. They sort fastest packed into one number."""
        if int(keys.max(initial=0)).bit_length() + self._event_bits > 63:
            order = np.argsort(keys, kind="stable")
            return keys[order], events[order]
        packed = keys << self._event_bits | events
        packed.sort()
        return packed >> self._event_bits, packed & (1 << self._event_bits) - 1

    def _sift(
        self, keys: Integers, events: Integers, width: int, itemset: Callable[[int, int], Itemset]
    ) -> tuple[list[PfpsList], Scores]:
        """Measure candidate `keys[i]` at `events[i]`, and keep the rows that can still matter."""
        rows = Measures(self.query, events, keys)
        firsts = changes(keys[rows.firsts])
        scores = Scores(
            width,
            keys[rows.firsts[firsts]],
            np.add.reduceat(rows.periodic, firsts, dtype=np.int32),
            np.add.reduceat(rows.bounded, firsts, dtype=np.int32),
            len(rows.counts),
        )
        kept = scores.bounded >= self.query.needed
        kept_rows = rows.bounded & np.repeat(kept, np.diff(firsts, append=len(rows.counts)))
        parents, others = np.divmod(scores.keys[kept], width)
        periodic, bounded = scores.periodic[kept], scores.bounded[kept]
        batch = _Batch(
            self.query,
            parents,
            np.concatenate(([0], np.cumsum(bounded))),
            rows.sequences[kept_rows],
            rows.periodic[kept_rows],
            np.concatenate(([0], np.cumsum(rows.counts[kept_rows]))).astype(np.int32),
            events[np.repeat(kept_rows, rows.counts)].astype(np.int32),
        )
        self._reported += int((periodic >= self.query.needed).sum())
        self._kept += len(parents)
        self._held += len(batch.events)
        self._check_limits()
        itemsets = map(itemset, parents.tolist(), others.tolist())
        facts = enumerate(zip(itemsets, periodic.tolist(), bounded.tolist(), strict=True))
        self._members[batch] = [PfpsList(*fact, batch, place) for place, fact in facts]
        return self._members[batch], scores

    def _check_limits(self, subsets: int = 0) -> None:
        query = self.query
        room = max(query.max_patterns, MAX_PATTERNS)
        if self._reported > query.max_patterns:
            raise self._refusal("periodic patterns", query.max_patterns)
        if max(self._kept, subsets) > room:
            raise self._refusal("itemsets to extend", room)
        if self._held > room * _HELD_PER_PATTERN:
            raise self._refusal("positions to keep in the lists", room * _HELD_PER_PATTERN)
        if self._joined > room * _JOINED_PER_PATTERN:
            raise self._refusal("positions to join", room * _JOINED_PER_PATTERN)

    def _refusal(self, things: str, limit: int) -> LimitError:
        query = self.query
        length = f", or a maximum length of {min(query.max_length - 1, 2)}"
        remedy = f"Try a minSup of {2 * query.min_sup}, a higher minRa or a lower maxPr"
        return too_many(things, limit, f"{remedy}{length * (query.max_length > 1)}.")

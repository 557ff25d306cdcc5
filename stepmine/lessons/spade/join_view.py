"""Lines up two id-lists and their join by sequence, and chooses the rows that are in view."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

import numpy as np

from mining.algorithms.spade import Joining, Judged, SequenceJoined
from mining.datasets import Integers
from stepmine.drawing.windows import page
from stepmine.lessons.sequences.grid import page_size
from stepmine.lessons.sequences.matches import occurrences
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun, shows_every_match

Row = tuple[int, ...]  # event ids: the last element's alone, or every element's
Line = tuple[Row | None, ...]  # a row or a blank in each column

LEFT, RIGHT, RESULT = range(3)  # the columns

_LINES = 13
_MOST_OCCURRENCES = 200  # of one pattern in one sequence, in the lecture's view


@dataclass(frozen=True)
class Band:
    """One sequence's lines of the table."""

    sequence: int
    lines: Sequence[Line]
    hidden: tuple[int, ...]  # how many rows of each column do not fit
    left: Sequence[int]
    kept: Sequence[int]

    @property
    def height(self) -> int:
        return max(len(self.lines) + any(self.hidden), 1)


@dataclass(frozen=True)
class JoinView:
    """How far a join has got, and the sequences that are in view."""

    join: Joining
    kept: Integers  # how many rows each sequence keeps
    done: int  # the sequences before this one have had their turn
    active: int | None
    bands: Sequence[Band]

    @classmethod
    def of(cls, moment: SpadeMoment, join: Joining) -> JoinView:
        run, event, data = moment.run, moment.event, moment.run.data
        columns = [one.events() for one in (join.left_list, join.right_list, join.id_list)]
        starts = [np.searchsorted(events, data.starts) for events in columns]
        kept = np.diff(starts[RESULT])
        active, done = None, len(data) if isinstance(event, Judged) else 0
        if isinstance(event, SequenceJoined):
            active, done = event.sequence, event.sequence + 1

        def rows_in(sequence: int) -> list[list[Row]]:
            if shows_every_match(run):
                return _every_match(run, join, sequence)
            return [
                [(eid,) for eid in data.event_ids[events[at[sequence] : at[sequence + 1]]].tolist()]
                for events, at in zip(columns, starts, strict=True)
            ]

        shown = _in_view(moment, np.diff(starts[LEFT] + starts[RIGHT]), kept, active)
        rows = {sequence: rows_in(sequence) for sequence in shown}
        for most in range(_LINES, 1, -1):  # the tallest bands give up lines until all fit
            bands = [_band(join, sequence, rows[sequence], most) for sequence in shown]
            if sum(band.height for band in bands) <= _LINES:
                break
        return cls(join, kept, done, active, bands)

    @property
    def sequences(self) -> list[int]:
        return [band.sequence for band in self.bands]


def _in_view(moment: SpadeMoment, given: Integers, kept: Integers, active: int | None) -> list[int]:
    """The sequences to show, from how many rows each gives to the join and how many it keeps."""
    total, size = len(moment.run.data), page_size(moment.run.data)
    if total <= size:
        return list(range(total))
    sequences = np.flatnonzero(given)
    if isinstance(moment.event, Judged) and len(sequences) > 3 * size and kept.any():
        sequences = np.flatnonzero(kept)
    place = int(np.searchsorted(sequences, active or 0))
    return [int(sequences[each]) for each in page(len(sequences), size, place)]


def _every_match(run: SpadeRun, join: Joining, sequence: int) -> list[list[Row]]:
    """The lecture's rows for each column, in the order in which they end."""
    row = run.data.row(sequence)
    return [
        sorted(islice(occurrences(row, pattern), _MOST_OCCURRENCES), key=lambda found: found[::-1])
        for pattern in (join.left, join.right, join.pattern)
    ]


def _band(join: Joining, sequence: int, rows: list[list[Row]], most: int) -> Band:
    """One sequence in at most `most` lines. If some must go, the first kept row stays in view."""
    left, right, result = rows
    lines = _lined_up([left if join.together else [], right, result])
    room = most if max(len(lines), len(left)) <= most else most - 1
    first_kept = next((place for place, line in enumerate(lines) if line[RESULT]), len(lines))
    first = max(0, min(first_kept - (room > 1), len(lines) - room))
    lines = lines[first : first + room]
    if not join.together:  # only the left list's first row matters, so it stays at the top
        beside = zip_longest(left[:room], (line[RIGHT:] for line in lines))
        lines = [(own, *(others or (None, None))) for own, others in beside]
    hidden = tuple(
        len(some) - sum(line[column] is not None for line in lines)
        for column, some in enumerate(rows)
    )
    return Band(sequence, lines, hidden, [row[-1] for row in left], [row[-1] for row in result])


def _lined_up(columns: list[list[Row]]) -> list[Line]:
    """Put rows that end at the same event on one line."""
    by_eid: dict[int, list[list[Row]]] = {}
    for column, rows in enumerate(columns):
        for row in rows:
            by_eid.setdefault(row[-1], [[], [], []])[column].append(row)
    return [line for eid in sorted(by_eid) for line in zip_longest(*by_eid[eid])]

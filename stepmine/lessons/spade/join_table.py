"""Two id-lists and their join, lined up by sequence."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

import numpy as np

from mining.algorithms.spade import Joining, Judged, SequenceJoined
from mining.datasets import Integers
from mining.results.patterns import Pattern, length
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, wrap
from stepmine.drawing.theme import Tone
from stepmine.lessons.sequences.grid import page_size
from stepmine.lessons.sequences.matches import occurrences
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun

Row = tuple[int, ...]  # event ids: the last element's alone, or every element's
Line = tuple[Row | None, ...]  # of the left list, the right list and their join

_LINES = 13
_COLUMNS = (100, 286, 530)  # their middles
_COLUMN_WIDTH = 164
_MOST_OCCURRENCES = 200  # of one pattern in one sequence, in the lecture's view


@dataclass(frozen=True)
class Band:
    """One sequence's lines of the table."""

    sequence: int
    lines: Sequence[Line]
    hidden: tuple[int, ...]  # how many rows of each list do not fit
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
        data, event, size = moment.run.data, moment.event, page_size(moment.run.data)
        lists = [one.events() for one in (join.left_list, join.right_list, join.id_list)]
        bounds = [np.searchsorted(events, data.starts) for events in lists]
        kept = np.diff(bounds[2])
        active = event.sequence if isinstance(event, SequenceJoined) else None
        done = len(data) if isinstance(event, Judged) else 0 if active is None else active + 1
        shown = np.arange(len(data))
        if len(data) > size:
            shown = np.flatnonzero(np.diff(bounds[0] + bounds[1]))
            if isinstance(event, Judged) and len(shown) > 3 * size and kept.any():
                shown = np.flatnonzero(kept)
            first = int(np.searchsorted(shown, active or 0)) // size * size
            shown = shown[first : first + size]
        eids = {
            s: [
                data.event_ids[events[bound[s] : bound[s + 1]]].tolist()
                for events, bound in zip(lists, bounds, strict=True)
            ]
            for s in shown.tolist()
        }
        rows = {s: _rows(moment.run, join, s, three) for s, three in eids.items()}
        for most in range(_LINES, 1, -1):
            bands = [_band(join, s, rows[s], most) for s in rows]
            if sum(band.height for band in bands) <= _LINES:
                break
        return cls(join, kept, done, active, bands)

    @property
    def page(self) -> list[int]:
        return [band.sequence for band in self.bands]


def _rows(run: SpadeRun, join: Joining, sequence: int, eids: list[list[int]]) -> list[list[Row]]:
    if run.values["view"] != "lecture":
        return [[(eid,) for eid in one] for one in eids]
    row = run.data.row(sequence)
    return [
        sorted(islice(occurrences(row, pattern), _MOST_OCCURRENCES), key=lambda found: found[::-1])
        for pattern in (join.left, join.right, join.pattern)
    ]


def _band(join: Joining, sequence: int, rows: list[list[Row]], most: int) -> Band:
    """Line the rows up by their last event id. If they do not fit, show where the join bites."""
    left, _, result = rows
    kept = [row[-1] for row in result]
    by_eid: dict[int, list[list[Row]]] = {}
    for column, some in enumerate(rows):
        for row in some if column or join.together else ():
            by_eid.setdefault(row[-1], [[], [], []])[column].append(row)
    lines: list[Line] = [line for eid in sorted(by_eid) for line in zip_longest(*by_eid[eid])]
    room = most if max(len(lines), len(left)) <= most else most - 1
    first_kept = next((place for place, line in enumerate(lines) if line[2]), len(lines))
    first = max(0, min(first_kept - (room > 1), len(lines) - room))
    lines = lines[first : first + room]
    if not join.together:  # only the left list's first row matters, so it stays at the top
        beside = zip_longest(left[:room], lines)
        lines = [(own, *(line or (None,) * 3)[1:]) for own, line in beside]
    hidden = tuple(len(rows[c]) - sum(line[c] is not None for line in lines) for c in range(3))
    return Band(sequence, lines, hidden, [row[-1] for row in left], kept)


def join_kind(left: Pattern, right: Pattern, together: bool) -> str:
    return "Equality join" if together else "Self join" if left == right else "Temporal join"


def _rule(join: Joining) -> str:
    """The rule of this join, where P is the prefix that the class shares."""
    y = "x" if join.left == join.right else "y"
    start = "P → " * (length(join.left) > 1)
    if len(join.left[-1]) > 1:
        return "(P x), (P y) ⇒ (P x y)" if join.together else "(P x), P → y ⇒ (P x) → y"
    return f"{start}x, {start}{y} ⇒ {start}" + ("(x y)" if join.together else f"x → {y}")


def join_panel(moment: SpadeMoment, view: JoinView, width: int) -> Panel:
    run, join = moment.run, view.join
    lecture = run.values["view"] == "lecture"
    canvas = Canvas("SID: every EID" if lecture else "Id-lists (SID, EID)", width, main=True)
    area = canvas.area
    rule = canvas.text(area.right, 25, _rule(join), Tone.MUTED, align="end")
    kind = join_kind(join.left, join.right, join.together)
    canvas.text(rule.x - 10, 25, f"{kind}:", bold=True, align="end")

    names = [full_name(run.data, pattern) for pattern in (join.left, join.right, join.pattern)]
    headings = [wrap(name, _COLUMN_WIDTH + 16, bold=True) for name in names]
    tall = any(len(lines) > 1 for lines in headings)
    tones = (Tone.FOCUS, Tone.OTHER, Tone.PLAIN)
    for x, lines, tone in zip(_COLUMNS, headings, tones, strict=True):
        if len(lines) > 2:  # a long pattern keeps its end, which is where it grows
            lines[:-1] = [" ".join(lines[:-1])]
        for place, line in enumerate(lines, 2 - len(lines) if tall else 0):
            y = area.y + 18 + 24 * place
            canvas.text(x, y, line, tone, bold=True, align="middle", width=_COLUMN_WIDTH + 16)

    _, body = area.split(62 if tall else 40)
    pitch = min(body.height / max(sum(band.height for band in view.bands), 1), 64)
    y = body.y
    for band in view.bands:
        strip = Rect(area.x, y, area.width, band.height * pitch)
        canvas.line([(area.x, y), (area.right, y)], Tone.MUTED)
        if band.sequence == view.active:
            canvas.box(strip.grown(4, -1), Tone.FOCUS, key="active")
        _draw_band(canvas, strip, run, view, band)
        y = strip.bottom
    return canvas.panel()


def _draw_band(canvas: Canvas, area: Rect, run: SpadeRun, view: JoinView, band: Band) -> None:
    now, done = band.sequence == view.active, band.sequence < view.done
    start = sid(run.data, band.sequence) + (": " if run.values["view"] == "lecture" else ", ")
    pitch, together = area.height / band.height, view.join.together
    anchor, linked = None, set()

    def write(column: int, y: float, row: Row, tone: Tone, struck: bool = False) -> Rect:
        text = start + ", ".join(map(str, row))
        room = _COLUMN_WIDTH - 40 * (column == 1)
        x = _COLUMNS[column]
        return canvas.text(x, y, text, tone, bold=now, struck=struck, align="middle", width=room)

    for place, (left, right, result) in enumerate(band.lines):
        y = area.y + pitch * (place + 0.5)
        if left:
            matters = left[-1] in band.kept if together else place == 0
            tone = (
                Tone.FOCUS
                if now and matters
                else Tone.MUTED
                if done and not matters
                else Tone.PLAIN
            )
            used = write(0, y, left, tone, struck=done and together and not matters)
            anchor = used if matters else anchor
        if done and result:
            made = write(2, y, result, Tone.GOOD)
        if not right:
            continue
        stays = right[-1] in band.kept
        tone = Tone.OTHER if now else Tone.MUTED if done and not stays else Tone.PLAIN
        used = write(1, y, right, tone, struck=done and not stays and not now)
        if not now:
            continue
        text = f"{'✓' if stays else '✗'} {_reason(band, right[-1], together)}"
        x = max(used.right + 12, _COLUMNS[1] + 40)
        room = (made.x - 4 if result else area.right) - x
        tone = Tone.GOOD if stays else Tone.BAD
        mark = canvas.text(x, y, text, tone, size=SMALL, bold=True, width=room)
        if stays and anchor and right[-1] not in linked:
            linked.add(right[-1])
            _link(canvas, (anchor.right + 8, anchor.centre[1]), (used.x - 6, y))
            if result and made.x - mark.right > 36:
                canvas.line([(mark.right + 8, y), (made.x - 6, y)], Tone.GOOD, arrow=True)
    y = area.bottom - pitch / 2
    for column, hidden in enumerate(band.hidden):
        if hidden and (done or column < 2):
            text = f"+ {hidden:,} more"
            canvas.text(_COLUMNS[column], y, text, Tone.MUTED, size=SMALL, align="middle")
    if not band.lines:
        canvas.text(_COLUMNS[0], y, f"{start}none", Tone.MUTED, align="middle", width=_COLUMN_WIDTH)


def _reason(band: Band, eid: int, together: bool) -> str:
    """Why a row of the right list stays or goes."""
    if together:
        return "in both" if eid in band.kept else "only here"
    if not band.left:
        return "none before"
    first = band.left[0]
    return f"{first} {'<' if first < eid else '=' if first == eid else '>'} {eid}"


def _link(canvas: Canvas, start: tuple[float, float], end: tuple[float, float]) -> None:
    middle = (start[0] + end[0]) / 2 - 6
    points = [start, (middle, start[1]), (middle, end[1]), end]
    canvas.line(points, Tone.FOCUS, curved=True, arrow=True)

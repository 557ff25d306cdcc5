"""A timeline for each sequence. A period is the number of events above its bracket."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mining.algorithms.mpfps import Finish
from mining.algorithms.periods import Periodicity
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width, wrap
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, Label, bracket, labels, marks
from stepmine.drawing.windows import page
from stepmine.lessons.mpfps.lookup import Subject, positions_in
from stepmine.lessons.mpfps.wording import PeriodicMoment, PeriodicRun, failed_tests, set_name

WIDTH = 624
_LEFT, _RIGHT, _TOP, _BOTTOM = 16, WIDTH - 40, 72, 516
_ROWS = 4
_LINE = 21  # of text in an event
_NARROWEST_CELL, _NARROWEST_TEXT = 14, 26
_MOST_ITEMS = 12  # of an event
_MOST_BRACKETS = 80


class _Events(NamedTuple):
    """One sequence. Only the events in view are ever named."""

    length: int
    items: Callable[[int], list[str]]  # by position


def timelines_panel(moment: PeriodicMoment, subject: Subject | None) -> Panel:
    run = moment.run
    title = f"{set_name(run, subject.itemset)} in the sequences" if subject else "Sequences"
    canvas = Canvas(title if text_width(title, bold=True) < 394 else "Sequences", WIDTH, main=True)
    shown = _page(moment, subject)
    if hidden := len(run.data) - len(shown):
        canvas.corner(f"+ {hidden:,} not shown")
    longest = max((int(run.result.query.lengths[sequence]) for sequence in shown), default=0)
    axis = Axis(_LEFT, min(_RIGHT, _LEFT + 120 * max(longest, 1)), 0, max(longest, 1))
    _draw_positions(canvas, axis, longest)
    pitch = min((_BOTTOM - _TOP) / max(len(shown), 1), 150)
    for place, sequence in enumerate(shown):
        row = Rect(_LEFT, _TOP + place * pitch, canvas.area.width, pitch)
        _draw_row(canvas, row, axis, run, subject, sequence)
    return canvas.panel()


def _draw_positions(canvas: Canvas, axis: Axis, count: int) -> None:
    round_steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    every = next(step for step in round_steps if step * axis.width / axis.high >= 44)
    numbers = (Label(_middle(axis, p), str(p)) for p in range(every, count, every))
    zero = "position 0" if axis.width / axis.high >= 70 else "0"
    labels(canvas, 56, [Label(_middle(axis, 0), zero), *numbers])


def _page(moment: PeriodicMoment, subject: Subject | None) -> Sequence[int]:
    """All the sequences if they fit, or else a page of those that matter to this step."""
    total = len(moment.run.data)
    if total <= _ROWS or not subject or not len(subject.sequences):
        return range(min(total, _ROWS))
    sequences = subject.sequences
    if isinstance(moment.event, Finish):
        sequences = subject.rows.sequences[subject.rows.periodic]
    active = int(sequences.searchsorted(subject.current or 0))
    return [int(sequences[place]) for place in page(len(sequences), _ROWS, active)]


def _middle(axis: Axis, position: int) -> float:
    return (axis.x(position) + axis.x(position + 1)) / 2


def _draw_row(
    canvas: Canvas, row: Rect, axis: Axis, run: PeriodicRun, subject: Subject | None, sequence: int
) -> None:
    current = subject is not None and subject.current == sequence
    verdict = subject.verdict(sequence) if subject else None
    found = subject.rows.of(sequence) if subject else Periodicity(sequence)
    tone = Tone.FOCUS if verdict is None else _tone_of(verdict)
    if current:
        canvas.box(row.grown(8, -1), tone, hollow=True, key="current row")
    label = run.result.query.label(sequence)
    canvas.text(row.x, row.y + 14, label, tone if current else Tone.PLAIN, bold=True, width=220)
    if subject and subject.matched:
        note, ink = _note(subject, sequence, verdict), tone if verdict else Tone.MUTED
        canvas.text(row.right, row.y + 14, note, ink, bold=bool(verdict), size=SMALL, align="end")
    cells = Rect(axis.left, row.y + 29, axis.width, min(row.height - 64, 76))
    measured = current or verdict is not None
    lit = found.positions if measured or (subject and not subject.join) else ()
    events = _events_of(run, sequence)
    if axis.width / axis.high >= _NARROWEST_CELL:
        _draw_events(canvas, cells, axis, events, lit, tone)
    else:
        strip = _draw_strip(canvas, cells, axis, events.length, lit, tone)
        if not subject:  # the items are not to scale, so no mark may seem to point at one
            _draw_first_items(canvas, strip, events)
    if subject and subject.join and (sequence in subject.sequences or not subject.matched):
        halves = ((subject.join.left, Tone.FOCUS, -1), (subject.join.right, Tone.OTHER, 1))
        for half, ink, side in halves:
            positions = positions_in(run, half, sequence)
            shift = axis.width / axis.high / 2 + side * min(8, axis.width / axis.high / 4)
            moved = axis._replace(left=axis.left + shift, right=axis.right + shift)
            marks(canvas, moved, cells.y, positions, ink, radius=5, hollow=side > 0)
    if measured and found.periods:
        _draw_periods(canvas, cells.bottom + 3, axis, run, found, tone, verdict is not None)


def _tone_of(found: Periodicity) -> Tone:
    return Tone.GOOD if found.periodic else Tone.WARN if found.bounded else Tone.BAD


def _note(subject: Subject, sequence: int, verdict: Periodicity | None) -> str:
    if verdict is None:
        absent = "not in both lists" if subject.join else "not in its list"
        return "" if sequence in subject.sequences else absent
    if verdict.periodic:
        return "✓ periodic"
    failed = f"✗ {failed_tests(verdict)[0]}"
    return f"{failed}, but counts for boundRa" if verdict.bounded else failed


def _events_of(run: PeriodicRun, sequence: int) -> _Events:
    first, events = int(run.data.starts[sequence]), run.data.events
    return _Events(
        int(run.result.query.lengths[sequence]),
        lambda position: list(map(str, events.named(events.row(first + position)[:_MOST_ITEMS]))),
    )


def _draw_strip(
    canvas: Canvas, cells: Rect, axis: Axis, length: int, lit: Sequence[int], tone: Tone
) -> Rect:
    """A sequence too long for boxes, with a tick for each occurrence."""
    strip = cells._replace(width=max(axis.x(length) - cells.x, 2))
    canvas.box(strip, radius=3)
    weight = max(axis.width / axis.high - 2, 2)
    for x in (_middle(axis, position) for position in axis.spaced(lit, 3)):
        canvas.line([(x, strip.y + 5), (x, strip.bottom - 5)], tone, weight=weight)
    return strip


def _draw_first_items(canvas: Canvas, strip: Rect, events: _Events) -> None:
    if strip.width > 56:
        first = (" ".join(events.items(position)) for position in range(min(events.length, 40)))
        canvas.note(strip.x + 8, strip.centre[1], " · ".join(first), width=strip.width - 16)


def _draw_events(
    canvas: Canvas, cells: Rect, axis: Axis, events: _Events, lit: Sequence[int], tone: Tone
) -> None:
    """A box for each event, with its items if they fit."""
    width = axis.width / axis.high
    for position in range(events.length):
        box = Rect(axis.x(position) + 2, cells.y, width - 4, cells.height)
        on, (x, y) = position in lit, box.centre
        ink = tone if on else Tone.PLAIN
        canvas.box(box, ink, radius=min(6, width / 5))
        if box.width >= _NARROWEST_TEXT:
            items = ", ".join(events.items(position))
            lines = wrap(items, box.width - 8, SMALL, bold=True, most=int(box.height // _LINE))
            top, room = y - _LINE * (len(lines) - 1) / 2, box.width - 4
            for place, line in enumerate(lines):
                y = top + _LINE * place
                canvas.text(x, y, line, ink, bold=on, size=SMALL, align="middle", width=room)
        elif on:
            canvas.dot((x, y), min(5, box.width / 3), tone)


def _draw_periods(
    canvas: Canvas,
    y: float,
    axis: Axis,
    run: PeriodicRun,
    found: Periodicity,
    tone: Tone,
    judged: bool,
) -> None:
    query = run.result.query
    edges = [position + 1 for position in found.positions]
    if query.end_periods:
        edges = [0, *edges, int(query.lengths[found.sequence])]
    spans = list(pairwise(edges))
    longest_first = sorted(range(len(spans)), key=lambda place: -found.periods[place])
    wanted = []
    for place in longest_first[:_MOST_BRACKETS]:
        left, right = map(axis.x, spans[place])
        period, at_an_end = found.periods[place], place in (0, len(spans) - 1)
        if not period:
            left, right = left + 1, right + 15
        bracket(canvas, left, right, y, tone, dashed=at_an_end and query.end_periods and period > 0)
        too_long = judged and period > query.max_pr
        text = f"{period:,} > {query.max_pr:,}" if too_long else f"{period:,}"
        wanted.append(Label((left + right) / 2, text, tone, bold=True))
    labels(canvas, y + 20, wanted)

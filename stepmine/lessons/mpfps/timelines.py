"""A timeline for each sequence. A period is the number of events above its bracket."""

from collections.abc import Sequence
from itertools import pairwise

from mining.algorithms.mpfps import Finish
from mining.algorithms.periods import Measures, Periodicity
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width, wrap
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, Label, bracket, labels, marks
from stepmine.lessons.mpfps.lookup import Subject
from stepmine.lessons.mpfps.wording import TESTS, PeriodicMoment, PeriodicRun, passes, set_name

WIDTH = 640
_LEFT, _RIGHT, _TOP, _BOTTOM = 16, WIDTH - 40, 72, 516
_ROWS = 4
_LINE = 21  # of text in an event
_NARROWEST_CELL = 14
_MOST_BRACKETS = 80


def timelines_panel(moment: PeriodicMoment, subject: Subject | None) -> Panel:
    run = moment.run
    title = f"{set_name(run, subject.itemset)} in the sequences" if subject else "Sequences"
    canvas = Canvas(title if text_width(title, bold=True) < 410 else "Sequences", WIDTH, main=True)
    shown = _page(moment, subject)
    if hidden := len(run.data) - len(shown):
        note = f"+ {hidden:,} not shown"
        canvas.text(canvas.area.right, 25, note, Tone.MUTED, size=SMALL, align="end")
    longest = max((int(run.result.query.lengths[sequence]) for sequence in shown), default=0)
    axis = Axis(_LEFT, min(_RIGHT, _LEFT + 120 * max(longest, 1)), 0, max(longest, 1))
    every = next(step for step in _round_steps() if step * axis.width / axis.high >= 44)
    labels(canvas, 56, (Label(_middle(axis, p), str(p)) for p in range(0, longest, every)))
    pitch = min((_BOTTOM - _TOP) / max(len(shown), 1), 150)
    for place, sequence in enumerate(shown):
        row = Rect(_LEFT, _TOP + place * pitch, canvas.area.width, pitch)
        _draw_row(canvas, row, axis, run, subject, sequence)
    return canvas.panel()


def _round_steps() -> list[int]:
    return [digit * 10**power for power in range(9) for digit in (1, 2, 5)]


def _page(moment: PeriodicMoment, subject: Subject | None) -> Sequence[int]:
    """All the sequences if they fit, or else a page of those that matter to this step."""
    total = len(moment.run.data)
    if total <= _ROWS or not subject or not len(subject.sequences):
        return range(min(total, _ROWS))
    sequences = subject.sequences
    if isinstance(moment.event, Finish):
        sequences = subject.rows.sequences[subject.rows.periodic]
    first = int(sequences.searchsorted(subject.current or 0)) // _ROWS * _ROWS
    shown: list[int] = sequences[first : first + _ROWS].tolist()
    return shown


def _middle(axis: Axis, position: int) -> float:
    return (axis.x(position) + axis.x(position + 1)) / 2


def _draw_row(
    canvas: Canvas, row: Rect, axis: Axis, run: PeriodicRun, subject: Subject | None, sequence: int
) -> None:
    current = subject is not None and subject.current == sequence
    verdict = subject.verdict(sequence) if subject else None
    found = subject.rows.of(sequence) if subject else Periodicity(sequence)
    tone = Tone.FOCUS if verdict is None else tone_of(verdict)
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
    _draw_events(canvas, cells, axis, run, sequence, lit, tone)
    if subject and subject.join and (sequence in subject.sequences or not subject.matched):
        halves = ((subject.join.left, Tone.FOCUS, -1), (subject.join.right, Tone.OTHER, 1))
        for half, ink, side in halves:
            positions = Measures(run.result.query, half.events()).of(sequence).positions
            shift = axis.width / axis.high / 2 + side * min(8, axis.width / axis.high / 4)
            moved = axis._replace(left=axis.left + shift, right=axis.right + shift)
            marks(canvas, moved, cells.y, positions, ink, radius=5, hollow=side > 0)
    if measured and found.periods:
        _draw_periods(canvas, cells.bottom + 3, axis, run, found, tone, verdict is not None)


def tone_of(found: Periodicity) -> Tone:
    return Tone.GOOD if found.periodic else Tone.WARN if found.bounded else Tone.BAD


def _note(subject: Subject, sequence: int, verdict: Periodicity | None) -> str:
    if verdict is None:
        absent = "not in both lists" if subject.join else "not in its list"
        return "" if sequence in subject.sequences else absent
    if verdict.periodic:
        return "✓ periodic"
    failed = f"✗ {TESTS[passes(verdict).index(False)]}"
    return f"{failed}, but counts for boundRa" if verdict.bounded else failed


def _draw_events(
    canvas: Canvas,
    cells: Rect,
    axis: Axis,
    run: PeriodicRun,
    sequence: int,
    lit: Sequence[int],
    tone: Tone,
) -> None:
    """A box for each event, with its items if they fit. A long sequence is one strip."""
    first, length = int(run.data.starts[sequence]), int(run.result.query.lengths[sequence])
    events, width = run.data.events, axis.width / axis.high
    if width < _NARROWEST_CELL:
        canvas.box(cells._replace(width=max(axis.x(length) - cells.x, 2)), radius=3)
        for x in (_middle(axis, position) for position in axis.spaced(lit, 3)):
            canvas.line([(x, cells.y + 5), (x, cells.bottom - 5)], tone, weight=max(width - 2, 2))
        if not lit:
            start = (
                " ".join(map(str, events.named(events.row(first + n))))
                for n in range(min(length, 40))
            )
            room = axis.x(length) - cells.x - 16
            canvas.text(
                cells.x + 8,
                cells.centre[1],
                " · ".join(start) * (room > 40),
                Tone.MUTED,
                size=SMALL,
                width=room,
            )
        return
    for position in range(length):
        box = Rect(axis.x(position) + 2, cells.y, width - 4, cells.height)
        on, (x, y) = position in lit, box.centre
        canvas.box(box, tone if on else Tone.PLAIN, radius=min(6, width / 5))
        items = ", ".join(map(str, events.named(events.row(first + position)[:12])))
        lines = wrap(items, box.width - 8, SMALL, bold=True)
        if box.width < 26:
            lines = []
        elif len(lines) > (most := int(box.height // _LINE)):
            lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        if on and not lines:
            canvas.dot((x, y), min(5, box.width / 3), tone)
        for place, line in enumerate(lines):
            canvas.text(
                x,
                y + _LINE * (place - (len(lines) - 1) / 2),
                line,
                tone if on else Tone.PLAIN,
                bold=on,
                size=SMALL,
                align="middle",
                width=box.width - 4,
            )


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

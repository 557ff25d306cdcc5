"""The sequence grid: a row for each sequence, and a cell for each of its events."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from mining.datasets import Sequences
from mining.words import counted
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect, widened
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.sequences.wording import full_name, sid

Row = Mapping[int, tuple[int, ...]]  # a sequence's events, by event id
Spans = dict[int, tuple[float, float]]  # the x and width of each event id

_GAP = 6
_FOLD = 22  # the room for an ellipsis
_WIDEST_CELL = 170
_MOST_COLUMNS = 10
_HEADER = 28


@dataclass(frozen=True)
class Light:
    """What to pick out in one sequence, by event id. The first cells are surest to be in view."""

    cells: Mapping[int, Tone] = field(default_factory=dict)
    path: Sequence[int] = ()  # events to link with arrows
    tone: Tone = Tone.FOCUS
    items: Collection[int] = ()  # what a lit cell must show, if it cannot show everything


def page_size(data: Sequences) -> int:
    """Four sequences at a time, but a fifth is not left for a page of its own."""
    return 5 if len(data) == 5 else 4


def draw_sequences(
    canvas: Canvas,
    area: Rect,
    data: Sequences,
    shown: Sequence[int],
    lights: Mapping[int, Light],
    active: int | None = None,
) -> None:
    """Short sequences share a column for each event id. A long one shows what is lit."""
    if hidden := len(data) - len(shown):
        canvas.corner(f"+ {counted(hidden, 'more sequence')}")
    labels = [f"SID {sid(data, sequence)}" for sequence in shown]
    indent = min(max((text_width(label, bold=True) for label in labels), default=0), 120) + 12
    strip = area._replace(x=area.x + indent, width=area.width - indent)
    rows = [data.row(sequence) for sequence in shown]
    columns = _shared_columns(data, rows, strip)
    for eid, (x, width) in (columns or {}).items():
        name = f"EID {eid}" if text_width(f"EID {eid}", SMALL) <= width else eid
        _draw_eid(canvas, x, width, area.y + 12, name)
    top = area.y + (_HEADER if columns else 0)
    pitch = (area.bottom - top) / page_size(data)
    height = min(pitch - (18 if columns else 32), 50)
    for place, (sequence, row) in enumerate(zip(shown, rows, strict=True)):
        light, y = lights.get(sequence, Light()), top + place * pitch + (0 if columns else 22)
        now = sequence == active
        tone = Tone.FOCUS if now else Tone.MUTED
        canvas.text(area.x, y + height / 2, labels[place], tone, bold=now, width=indent - 8)
        spans = columns or _own_columns(
            canvas, data, row, light, strip._replace(y=y, height=height)
        )
        cells = {e: Rect(x, y, width, height) for e, (x, width) in spans.items() if e in row}
        for eid, cell in cells.items():
            tone = light.cells.get(eid, Tone.PLAIN)
            text = _cell_text(data, row[eid], light.items if eid in light.cells else (), cell)
            canvas.chip(cell, text, tone, bold=eid in light.cells, dashed=tone is Tone.BAD)
        for before, after in pairwise(cells[eid] for eid in light.path if eid in cells):
            start, end = (before.centre[0] + 4, before.bottom), (after.centre[0] - 6, after.bottom)
            dip = ((start[0] + end[0]) / 2, before.bottom + (26 if columns else 16))
            canvas.line([start, dip, (end[0], end[1] + 3)], light.tone, curved=True, arrow=True)


def _cell_text(data: Sequences, event: tuple[int, ...], wanted: Collection[int], cell: Rect) -> str:
    text, part = full_name(data, (event,)), tuple(item for item in event if item in wanted)
    if text_width(text, bold=True) <= cell.width - 8 or not 0 < len(part) < len(event):
        return text
    return f"({full_name(data, (part,)).removeprefix('(').removesuffix(')')} …)"


def _cell_width(data: Sequences, event: tuple[int, ...], eid: int) -> float:
    text = text_width(full_name(data, (event,)), bold=True) + 12
    return min(max(text, text_width(str(eid), SMALL) + 4, 36), _WIDEST_CELL)


def _shared_columns(data: Sequences, rows: Sequence[Row], strip: Rect) -> Spans | None:
    eids = sorted(set(chain.from_iterable(rows)))
    if not 0 < len(eids) <= _MOST_COLUMNS:
        return None
    widths = [max(_cell_width(data, row[eid], eid) for row in rows if eid in row) for eid in eids]
    room = strip.width - _GAP * (len(eids) - 1)
    if sum(widths) > room:
        return None
    spans, x = {}, strip.x
    for eid, width in zip(eids, widened(widths, room), strict=True):
        spans[eid] = x, width
        x += width + _GAP
    return spans


def _own_columns(canvas: Canvas, data: Sequences, row: Row, light: Light, strip: Rect) -> Spans:
    """Place the lit events and then their neighbours, with an ellipsis for each gap."""
    eids = list(row)
    place_of = {eid: place for place, eid in enumerate(eids)}
    widths: dict[int, float] = {}

    def add(place: int) -> bool:
        """Take this event in, if the row still fits with it."""
        widths[place] = _cell_width(data, row[eids[place]], eids[place])
        gaps = sum(b - a > 1 for a, b in pairwise([-1, *sorted(widths), len(eids)]))
        if sum(widths.values()) + _GAP * (len(widths) - 1) + _FOLD * gaps > strip.width:
            del widths[place]
        return place in widths

    for eid in list(light.cells)[:_MOST_COLUMNS]:
        add(place_of[eid])
    start = min(widths, default=0)
    for places in (range(start, len(eids)), range(start - 1, -1, -1)):
        for place in places:
            if place not in widths and not add(place):
                break
    spans, x, last = {}, strip.x, -1
    for place in [*sorted(widths), len(eids)]:
        if place > last + 1:
            canvas.note(x - 2, strip.centre[1], "…")
            x += _FOLD
        if place in widths:
            spans[eids[place]] = x, widths[place]
            _draw_eid(canvas, x, widths[place], strip.y - 11, eids[place])
            x, last = x + widths[place] + _GAP, place
    return spans


def _draw_eid(canvas: Canvas, x: float, width: float, y: float, name: object) -> None:
    canvas.note(x + width / 2, y, name, "middle", width)

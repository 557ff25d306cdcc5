"""The vertical format: a column of (SID, EID) rows for each item."""

import numpy as np

from mining.algorithms.spade import EventListed, Judged, Listing, Searching, Start
from mining.datasets import Integers
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import window
from stepmine.lessons.run import per_run
from stepmine.lessons.sequences.wording import sid
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun, item_rows

_ROW_PITCH = 34


def item_lists_panel(moment: SpadeMoment, width: int) -> Panel:
    """Each item's id-list, as far as the events have been read."""
    run, event = moment.run, moment.event
    canvas = Canvas("Id-lists (SID, EID)", width, main=True)
    area, items = canvas.area, len(run.data.items)
    touched: tuple[int, ...] = ()
    if isinstance(event, EventListed):
        touched = run.data.events.row(event.event)
    elif isinstance(event, Judged):
        touched = event.pattern[0]
    room = max(3, int(area.width // _column_width(run)))
    shown = window(items, room + 1, touched[0] if touched else 0) if items > room else range(items)
    if len(shown) < items:
        canvas.corner(f"items {shown.start + 1:,} to {shown.stop:,} of {items:,}")
    pitch = min(area.width / max(len(shown) if items <= room else room, 1), 150)
    for place, item in enumerate(shown):
        column = Rect(area.x + place * pitch, area.y, pitch - 6, area.height - 4)
        _draw_column(canvas, column, moment, item, item in touched)
    return canvas.panel()


@per_run
def _column_width(run: SpadeRun) -> float:
    """Wide enough for any row, and for nine names in ten."""
    data = run.data
    row = f"{sid(data, len(data) - 1)}, {data.event_ids.max(initial=0)}"
    names = sorted(text_width(str(item), bold=True) for item in data.items[:200])
    name = names[len(names) * 9 // 10] if names else 0
    return min(max(text_width(row, bold=True), name, 44) + 22, 150)


def _draw_column(
    canvas: Canvas, column: Rect, moment: SpadeMoment, item: int, touched: bool
) -> None:
    run, event, x, width = moment.run, moment.event, column.centre[0], column.width - 8
    rows = item_rows(run, item)
    if isinstance(event, EventListed):
        rows = rows[: np.searchsorted(rows, event.event, "right")]
    elif isinstance(event, Start | Listing):
        rows = rows[:0]
    judged = isinstance(event, Searching)
    if isinstance(event, Judged):
        judged = item <= event.pattern[0][0]
    support = int(run.result.supports[item])
    frequent = support >= run.result.query.min_count
    mark, judged_tone = verdict(frequent)
    tone = (judged_tone if judged else Tone.FOCUS) if touched else Tone.PLAIN

    canvas.box(column, tone, dashed=judged and not frequent)
    name = run.data.items[item]
    canvas.text(x, column.y + 22, name, tone, bold=True, align="middle", width=width)
    canvas.line([(column.x + 8, column.y + 42), (column.right - 8, column.y + 42)], Tone.MUTED)
    _draw_rows(canvas, column.grown(-4, -48), run, rows, judged, growing=touched and not judged)
    if judged:
        text, y = f"{mark} {support:,}", column.bottom - 24
        canvas.text(x, y, text, judged_tone, bold=True, align="middle", width=width)


def _draw_rows(
    canvas: Canvas, area: Rect, run: SpadeRun, rows: Integers, judged: bool, growing: bool
) -> None:
    """An item's rows. A list that is too long shows its start, or its end while it is growing."""
    data, room = run.data, int(area.height // _ROW_PITCH)
    places: list[int | None] = list(range(min(len(rows), room)))
    if len(rows) > room:
        last = range(len(rows) - room + 1, len(rows))
        places = [None, *last] if growing else [*places[:-1], None]
    for line, place in enumerate(places):
        x, y = area.row(line, _ROW_PITCH).centre
        if place is None:
            canvas.note(x, y, f"+ {len(rows) - room + 1:,}", "middle", area.width)
            continue
        sequence = data.sequence_of(int(rows[place]))
        text = f"{sid(data, sequence)}, {data.event_ids[rows[place]]}"
        if growing and place == len(rows) - 1:
            canvas.chip(Rect.around((x, y), area.width, 30), text, Tone.CURRENT, bold=True)
        else:  # once judged, each sequence's first row stands for it
            is_first = not place or bool(rows[place - 1] < data.starts[sequence])
            tone = Tone.MUTED if judged and not is_first else Tone.PLAIN
            bold = judged and is_first
            canvas.text(x, y, text, tone, bold=bold, align="middle", width=area.width)

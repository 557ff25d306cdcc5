"""The vertical format: a column of (SID, EID) rows for each item."""

import numpy as np

from mining.algorithms.spade import EventListed, Judged, Listing, Searching, Start
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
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
        part = f"items {shown.start + 1:,} to {shown.stop:,} of {items:,}"
        canvas.text(area.right, 25, part, Tone.MUTED, size=SMALL, align="end")
    pitch = min(area.width / max(len(shown) if items <= room else room, 1), 150)
    for place, item in enumerate(shown):
        column = Rect(area.x + place * pitch, area.y, pitch - 6, area.height - 4)
        _draw_column(canvas, column, moment, item, item in touched)
    return canvas.panel()


@per_run
def _column_width(run: SpadeRun) -> float:
    data = run.data
    row = f"{sid(data, len(data) - 1)}, {data.event_ids.max(initial=0)}"
    names = sorted(text_width(str(item), bold=True) for item in data.items[:200])
    return min(max(text_width(row, bold=True), *names[len(names) * 9 // 10 :][:1], 44) + 22, 150)


def _draw_column(
    canvas: Canvas, column: Rect, moment: SpadeMoment, item: int, touched: bool
) -> None:
    run, event, x, width = moment.run, moment.event, column.centre[0], column.width - 8
    rows, searching = item_rows(run, item), isinstance(event, Searching)
    if isinstance(event, Start | Listing | EventListed):
        rows = rows[: np.searchsorted(rows, getattr(event, "event", -1), "right")]
    judged = item <= event.pattern[0][0] if isinstance(event, Judged) else searching
    support = int(run.result.supports[item])
    verdict = Tone.GOOD if support >= run.result.query.min_count else Tone.WARN
    tone = (verdict if judged else Tone.FOCUS) if touched else Tone.PLAIN
    canvas.box(column, tone, dashed=judged and verdict is Tone.WARN)
    canvas.text(
        x, column.y + 22, run.data.items[item], tone, bold=True, align="middle", width=width
    )
    canvas.line([(column.x + 8, column.y + 42), (column.right - 8, column.y + 42)], Tone.MUTED)

    room, y = int((column.height - 96) // _ROW_PITCH), column.y + 48 + _ROW_PITCH / 2
    growing = touched and not judged
    places: list[int | None] = list(range(min(len(rows), room)))
    if len(rows) > room:
        places = (
            [None, *range(len(rows) - room + 1, len(rows))] if growing else [*places[:-1], None]
        )
    for place in places:
        if place is None:
            hidden = f"+ {len(rows) - room + 1:,}"
            canvas.text(x, y, hidden, Tone.MUTED, size=SMALL, align="middle", width=width)
        else:
            sequence = run.data.sequence_of(int(rows[place]))
            text = f"{sid(run.data, sequence)}, {run.data.event_ids[rows[place]]}"
            counts = judged and (not place or rows[place - 1] < run.data.starts[sequence])
            if growing and place == len(rows) - 1:
                canvas.chip(Rect.around((x, y), width, 30), text, Tone.CURRENT, bold=True)
            else:  # once judged, each sequence's first row stands for it
                look = Tone.MUTED if judged and not counts else Tone.PLAIN
                canvas.text(x, y, text, look, bold=bool(counts), align="middle", width=width)
        y += _ROW_PITCH
    if judged:
        mark = f"{'✓' if verdict is Tone.GOOD else '✗'} {support:,}"
        canvas.text(x, column.bottom - 24, mark, verdict, bold=True, align="middle", width=width)

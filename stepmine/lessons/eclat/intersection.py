"""Two basket lists, lined up by basket, and their intersection against the threshold."""

import numpy as np

from mining.algorithms.eclat import Compared, Intersecting, Judged
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import window
from stepmine.lessons.baskets.wording import ItemsetMoment, full_name
from stepmine.lessons.eclat.lookup import current_class
from stepmine.lessons.wording import against

_ROW_PITCH = 96


def draw_class(
    canvas: Canvas, area: Rect, moment: ItemsetMoment, join: Intersecting | None
) -> None:
    """The class whose members are being joined."""
    run, extending = moment.run, current_class(moment)
    *prefix, own = extending.itemset
    partner = join.right[-1] if join else None
    title = f"The class of {full_name(run, prefix)}" if prefix else "The frequent items"
    canvas.text(area.x, area.y + 16, title, Tone.MUTED, width=area.width)

    def chip(place: int) -> Chip:
        item = extending.members[place]
        tone = {own: Tone.FOCUS, partner: Tone.OTHER}.get(item, Tone.PLAIN)
        name = full_name(run, (*prefix, item))
        return Chip(name, Tone.MUTED if item < own else tone, bold=tone is not Tone.PLAIN)

    line = Rect(area.x, area.y + 36, area.width, CHIP_HEIGHT)
    active = extending.members.index(own if partner is None else partner)
    chips(canvas, line, len(extending.members), chip, active)


def draw_intersection(
    canvas: Canvas, area: Rect, moment: ItemsetMoment, join: Intersecting
) -> None:
    run, event = moment.run, moment.event
    left, right = join.left_list.baskets(), join.right_list.baskets()
    either = np.union1d(left, right)
    in_left, in_right = np.isin(either, left), np.isin(either, right)
    current = int(np.searchsorted(either, event.basket)) if isinstance(event, Compared) else None
    compared = len(either) if isinstance(event, Judged) else 0 if current is None else current + 1
    rows = [area.y + 50 + _ROW_PITCH * row for row in range(3)]
    label = run.data.label
    widest = max(text_width(label(int(either[end])), bold=True) for end in (0, -1))
    pitch = min(max(widest + 18, 52, min(area.width // len(either), 104)), 150)
    shown = window(len(either), int(area.width // pitch), current)
    for place in shown:
        x = area.x + pitch * (place - shown.start + (shown.start > 0) + 0.5) - 4
        both, name = in_left[place] and in_right[place], label(int(either[place]))
        cells = [Rect.around((x, y), pitch - 8, 42) for y in rows]
        tones = (Tone.FOCUS, Tone.OTHER)
        for cell, held, tone in zip(cells, (in_left[place], in_right[place]), tones, strict=False):
            if held:
                now = place == current
                canvas.chip(cell, name, Tone.CURRENT if now else tone, bold=now)
            else:
                canvas.chip(cell, "–", Tone.BAD if place == current else Tone.MUTED, dashed=True)
        if place < compared and both:
            canvas.chip(cells[2], name, Tone.GOOD, bold=place == current)
        elif place < compared:
            tone = Tone.BAD if place == current else Tone.MUTED
            canvas.text(x, rows[2], "✗", tone, align="middle")
        else:
            canvas.box(cells[2], Tone.MUTED, dashed=True)
    for hidden, column in (
        (shown.start, 0),
        (len(either) - shown.stop, len(shown) + (shown.start > 0)),
    ):
        if hidden:
            x, more = area.x + pitch * column, f"+ {hidden:,}"
            canvas.text(x, rows[2], more, Tone.MUTED, size=SMALL, width=pitch - 4)
    titles = (
        (f"{full_name(run, join.left)}: {len(left):,}", Tone.FOCUS),
        (f"∩ {full_name(run, join.right)}: {len(right):,}", Tone.OTHER),
        (f"= {full_name(run, join.itemset)}", Tone.PLAIN),
    )
    for y, (title, tone) in zip(rows, titles, strict=True):
        canvas.text(area.x, y - 38, title, tone, bold=True, width=area.width)
    kept = int((in_left & in_right)[:compared].sum())
    foot = Rect(area.x, rows[2] + 44, area.width, area.bottom - rows[2] - 44)
    _draw_meter(canvas, foot, moment, kept, min(len(left), len(right)))


def _draw_meter(canvas: Canvas, area: Rect, moment: ItemsetMoment, kept: int, most: int) -> None:
    """The count so far as a bar, with the minimum marked on it."""
    minimum, event = moment.run.result.query.min_count, moment.event
    text, tone = f"{kept:,} so far", Tone.FOCUS
    if isinstance(event, Judged):
        tone = Tone.GOOD if event.frequent else Tone.WARN
        text = f"{'✓' if event.frequent else '✗'} {against(event.count, minimum)}"
    track = Rect(area.x, area.y + 12, area.width - 170, 22)
    unit = track.width / max(most, minimum + 1)
    canvas.box(track)
    if kept:
        canvas.box(track._replace(width=kept * unit), tone, key="count")
    mark = track.x + minimum * unit
    canvas.line([(mark, track.y - 8), (mark, track.bottom + 8)], Tone.WARN, weight=3)
    name = f"minimum {minimum:,}"
    canvas.text(max(mark, area.x + 70), track.bottom + 24, name, Tone.WARN, align="middle")
    canvas.text(area.right, track.centre[1], text, tone, bold=True, align="end", width=160)

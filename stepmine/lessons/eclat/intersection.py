"""Two basket lists, lined up by basket, and their intersection against the threshold."""

from itertools import count

import numpy as np

from mining.algorithms.eclat import Compared, Intersecting, Judged
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.meter import meter
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone, verdict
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
    """Three rows, for the two lists and their intersection, with a column for each basket."""
    run, event = moment.run, moment.event
    left, right = join.left_list.baskets(), join.right_list.baskets()
    either = np.union1d(left, right)
    in_left, in_right = np.isin(either, left), np.isin(either, right)
    current, compared = None, len(either) if isinstance(event, Judged) else 0
    if isinstance(event, Compared):
        current = int(np.searchsorted(either, event.basket))
        compared = current + 1

    rows = [area.y + 50 + _ROW_PITCH * row for row in range(3)]
    titles = (
        (f"list of {full_name(run, join.left)}: {len(left):,}", Tone.FOCUS),
        (f"∩ list of {full_name(run, join.right)}: {len(right):,}", Tone.OTHER),
        (f"= list of {full_name(run, join.itemset)}", Tone.PLAIN),
    )
    for y, (title, tone) in zip(rows, titles, strict=True):
        canvas.text(area.x, y - 38, title, tone, bold=True, width=area.width)

    widest = max(text_width(run.data.label(int(either[end])), bold=True) for end in (0, -1))
    pitch = min(max(widest + 18, 52, min(area.width // len(either), 104)), 150)
    shown = window(len(either), int(area.width // pitch), current)
    lefts = count(area.x, pitch)
    if shown.start:
        canvas.note(next(lefts), rows[2], f"+ {shown.start:,}", width=pitch - 4)
    for place in shown:
        x, name, now = next(lefts), run.data.label(int(either[place])), place == current
        upper, lower, result = (Rect(x, y - 21, pitch - 8, 42) for y in rows)
        _draw_entry(canvas, upper, name if in_left[place] else None, Tone.FOCUS, now)
        _draw_entry(canvas, lower, name if in_right[place] else None, Tone.OTHER, now)
        if place >= compared:
            canvas.box(result, Tone.MUTED, dashed=True)
        elif in_left[place] and in_right[place]:
            canvas.chip(result, name, Tone.GOOD, bold=now)
        else:
            canvas.text(*result.centre, "✗", Tone.BAD if now else Tone.MUTED, align="middle")
    if hidden := len(either) - shown.stop:
        canvas.note(next(lefts), rows[2], f"+ {hidden:,}", width=pitch - 4)

    kept = int((in_left & in_right)[:compared].sum())
    _draw_count(canvas, area.split(rows[2] + 56 - area.y)[1], moment, kept, len(either))


def _draw_entry(canvas: Canvas, cell: Rect, name: str | None, tone: Tone, now: bool) -> None:
    """A basket in one of the lists, or the gap where the list lacks it."""
    if name is None:
        canvas.chip(cell, "–", Tone.BAD if now else Tone.MUTED, dashed=True)
    else:
        canvas.chip(cell, name, Tone.CURRENT if now else tone, bold=now)


def _draw_count(canvas: Canvas, area: Rect, moment: ItemsetMoment, kept: int, total: int) -> None:
    """The count so far as a bar, with the minimum marked on it."""
    minimum, event = moment.run.result.query.min_count, moment.event
    text, tone = f"{kept:,} so far", Tone.FOCUS
    if isinstance(event, Judged):
        mark, tone = verdict(event.frequent)
        text = f"{mark} {against(event.count, minimum)}"
    bar = Rect(area.x, area.y, area.width - 170, 22)
    meter(canvas, bar, kept, total, minimum, tone, f"minimum {minimum:,}")
    canvas.text(area.right, bar.centre[1], text, tone, bold=True, align="end", width=160)

"""The first pass: a bar for each item, which then slide into the header table's order."""

from collections.abc import Sequence

from mining.algorithms.fp_growth import Counted, Ordered
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import window
from stepmine.lessons.baskets.panels import count_width, draw_baskets
from stepmine.lessons.baskets.wording import ItemsetMoment
from stepmine.lessons.fp_growth.header import SIDE_WIDTH, TREE_WIDTH, draw_header, header_canvas
from stepmine.lessons.fp_growth.lookup import in_tree_order

_LEAST_PITCH, _MOST_PITCH = 25, 84
_VERDICT_WIDTH = 104


def counting_panels(moment: ItemsetMoment) -> Sequence[Panel]:
    run, event = moment.run, moment.event
    header, baskets = header_canvas(), Canvas("Baskets", SIDE_WIDTH)
    if isinstance(event, Ordered):
        draw_header(header, header.area, run, event.header)
    else:
        header.paragraph(header.area, "It will list the frequent items, once they are counted.")

    def tone_of(basket: int) -> Tone:
        if not isinstance(event, Counted):
            return Tone.PLAIN
        return Tone.FOCUS if event.item in run.data.row(basket) else Tone.MUTED

    places = draw_baskets(baskets, baskets.area, run.data, tone_of=tone_of, as_given=True)
    for basket, place in places.items():
        if tone_of(basket) is Tone.FOCUS:
            baskets.box(place.grown(8, -2), Tone.FOCUS, hollow=True)
    return [header.panel(), _bars_panel(moment), baskets.panel()]


def _bars_panel(moment: ItemsetMoment) -> Panel:
    run, event = moment.run, moment.event
    canvas = Canvas("Support count of each item", TREE_WIDTH, main=True)
    items: Sequence[int] = range(len(run.data.items))
    active = event.item if isinstance(event, Counted) else None
    known = -1 if active is None else active  # the last item that has been counted
    if isinstance(event, Ordered):
        items, known = in_tree_order(run, items), len(items)
    area, foot = canvas.area.split(canvas.area.height - 28)
    shown = window(len(items), int(area.height // _LEAST_PITCH), active)
    lines = len(shown) + (shown.start > 0) + (shown.stop < len(items))
    pitch = min(_MOST_PITCH, area.height / max(lines, 1))
    names = [str(run.data.items[items[place]]) for place in shown]
    left = area.x + min(max((text_width(name, bold=True) for name in names), default=0), 170) + 14
    minimum = run.result.query.min_count
    longest = max(int(run.data.supports.max(initial=0)), minimum)
    unit = (area.right - _VERDICT_WIDTH - count_width(run.data) - left) / longest
    y, thickness = area.y + pitch / 2, min(pitch * 0.64, 44)
    if shown.start:
        canvas.text(area.x, y, f"+ {shown.start:,} above", Tone.MUTED, size=SMALL, width=left - 20)
        y += pitch
    for place, name in zip(shown, names, strict=True):
        item = items[place]
        count = int(run.data.supports[item])
        tone = Tone.GOOD if count >= minimum else Tone.WARN
        with canvas.group(f"bar {item}", (area.x, y)):
            dropped = isinstance(event, Ordered) and count < minimum
            ink = Tone.FOCUS if item == active else Tone.MUTED if dropped else Tone.PLAIN
            room = left - area.x - 14
            canvas.text(area.x, y, name, ink, bold=item == active, struck=dropped, width=room)
            if item <= known:
                bar = Rect(left, y - thickness / 2, max(count * unit, 2), thickness)
                canvas.box(bar, Tone.CURRENT if item == active else tone, radius=3)
                verdict = "✓ frequent" if count >= minimum else "✗ too rare"
                canvas.text(area.right - _VERDICT_WIDTH, y, f"{count:,}", bold=True, align="end")
                canvas.text(area.right, y, verdict, tone, align="end")
            else:
                canvas.text(area.right - _VERDICT_WIDTH, y, "?", Tone.MUTED, align="end")
        y += pitch
    if shown.stop < len(items):
        canvas.text(
            area.right,
            y,
            f"+ {len(items) - shown.stop:,} more",
            Tone.MUTED,
            size=SMALL,
            align="end",
        )
    x, bottom = left + minimum * unit, area.y + pitch * lines
    canvas.line([(x, area.y), (x, bottom)], Tone.WARN, dashed=True, key="minimum")
    canvas.text(
        x - 8, bottom + foot.height / 2, f"minimum count {minimum:,}", Tone.WARN, size=SMALL
    )
    return canvas.panel()

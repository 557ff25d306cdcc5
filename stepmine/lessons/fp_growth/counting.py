"""The first pass: a bar for each item, which then slide into the header table's order."""

from collections.abc import Sequence

from mining.algorithms.fp_growth import Counted, Ordered
from mining.results.itemsets import Start
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import rows_in_view
from stepmine.lessons.baskets.panels import count_width, draw_baskets, draw_card
from stepmine.lessons.baskets.wording import ItemsetMoment
from stepmine.lessons.fp_growth.header import SIDE_WIDTH, TREE_WIDTH, draw_header, header_canvas
from stepmine.lessons.fp_growth.lookup import in_tree_order

_LEAST_PITCH, _MOST_PITCH = 25, 84
_VERDICT_WIDTH = 104
_FOLD_WIDTH = 120  # keeps the minimum's line clear of "+ 1,234 more"
_PLAN = {
    "1. Count": "Read the baskets, and order the frequent items by count.",
    "2. Build the tree": "Read the baskets again. Each becomes a path in the FP-tree.",
    "3. Mine": "Grow the frequent itemsets from the tree alone.",
}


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

    draw_baskets(baskets, baskets.area, run.data, tone_of=tone_of, as_given=True)
    middle = _plan_panel() if isinstance(event, Start) else _bars_panel(moment)
    return [header.panel(), middle, baskets.panel()]


def _plan_panel() -> Panel:
    canvas = Canvas("The plan", TREE_WIDTH, main=True)
    for place, (name, text) in enumerate(_PLAN.items()):
        card = canvas.area.row(place, pitch=162, gap=36)
        draw_card(canvas, card, name, text)
        if place:
            x = card.centre[0]
            canvas.line([(x, card.y - 32), (x, card.y - 4)], Tone.FOCUS, arrow=True)
    return canvas.panel()


def _bars_panel(moment: ItemsetMoment) -> Panel:
    run, event = moment.run, moment.event
    canvas = Canvas("Support count of each item", TREE_WIDTH, main=True)
    items: Sequence[int] = range(len(run.data.items))
    active = event.item if isinstance(event, Counted) else None
    known = -1 if active is None else active  # the last item that has been counted
    if isinstance(event, Ordered):
        items, known = in_tree_order(run, items), len(items)
    area, foot = canvas.area.split_foot(28)
    pitch = max(_LEAST_PITCH, min(_MOST_PITCH, area.height // max(len(items), 1)))
    rows = {
        items[place]: row
        for place, row in rows_in_view(canvas, area, len(items), pitch, active).items()
    }
    names = (text_width(str(run.data.items[item]), bold=True) for item in rows)
    indent = max(min(max(names, default=0), 170) + 14, _FOLD_WIDTH * (len(rows) < len(items)))
    minimum = run.result.query.min_count
    longest = max([minimum, *(int(run.data.supports[item]) for item in rows)])
    unit = (area.width - indent - _VERDICT_WIDTH - count_width(run.data)) / longest
    for item, row in rows.items():
        with canvas.group(f"bar {item}", (row.x, row.centre[1])):
            _draw_bar(canvas, row, moment, item, indent, unit if item <= known else None)
    x = area.x + indent + minimum * unit
    bottom = min(area.y + pitch * len(items), area.bottom)
    canvas.line([(x, area.y), (x, bottom)], Tone.WARN, dashed=True, key="minimum")
    label = f"minimum count {minimum:,}"
    canvas.text(x - 8, bottom + foot.height / 2, label, Tone.WARN, size=SMALL)
    return canvas.panel()


def _draw_bar(
    canvas: Canvas, row: Rect, moment: ItemsetMoment, item: int, indent: float, unit: float | None
) -> None:
    """`unit` is the width of one basket, and None while the item is still to be counted."""
    run, event, y = moment.run, moment.event, row.centre[1]
    count, name = int(run.data.supports[item]), run.data.items[item]
    frequent = count >= run.result.query.min_count
    active = isinstance(event, Counted) and event.item == item
    dropped = isinstance(event, Ordered) and not frequent
    ink = Tone.FOCUS if active else Tone.MUTED if dropped else Tone.PLAIN
    canvas.text(row.x, y, name, ink, bold=active, struck=dropped, width=indent - 14)
    if unit is None:
        canvas.text(row.right - _VERDICT_WIDTH, y, "?", Tone.MUTED, align="end")
        return
    mark, tone = verdict(frequent)
    thickness = min(row.height * 0.64, 44)
    bar = Rect(row.x + indent, y - thickness / 2, max(count * unit, 2), thickness)
    canvas.box(bar, Tone.CURRENT if active else tone, radius=3)
    canvas.text(row.right - _VERDICT_WIDTH, y, f"{count:,}", bold=True, align="end")
    canvas.text(row.right, y, f"{mark} {'frequent' if frequent else 'too rare'}", tone, align="end")

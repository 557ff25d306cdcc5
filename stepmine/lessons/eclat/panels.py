"""Eclat's pictures: the baskets, their lists, and the search."""

from collections.abc import Sequence

import numpy as np

from mining.algorithms.eclat import (
    JUDGED,
    WORK,
    BasketListed,
    Extended,
    Extending,
    Judged,
    JudgingItems,
    Listing,
    Searching,
)
from mining.datasets import Integers, Itemset
from mining.itemsets import FOUND, Finish, Start
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies, window
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import baskets_width, count_width, draw_baskets, result_panel
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, full_name
from stepmine.lessons.eclat.intersection import draw_class, draw_intersection
from stepmine.lessons.eclat.lookup import current_join, item_lists

_TRIED_WIDTH = 310
_LIST_PITCH = 56


def panels(moment: ItemsetMoment) -> Sequence[Panel]:
    left = baskets_width(moment.run, 170, 300)
    width = STAGE_WIDTH - left - _TRIED_WIDTH - 2 * PANEL_GAP
    if isinstance(moment.event, Finish):
        middle = result_panel(moment.run, width)
    elif moment.within(Extending) or isinstance(moment.event, Extended):
        middle = _search_panel(moment, width)
    else:
        middle = _lists_panel(moment, width)
    return [_baskets_panel(moment, left), middle, _tried_panel(moment)]


def _baskets_panel(moment: ItemsetMoment, width: int) -> Panel:
    canvas = Canvas("Baskets", width)
    draw_baskets(canvas, canvas.area, moment.run.data, getattr(moment.event, "basket", None))
    return canvas.panel()


def _lists_panel(moment: ItemsetMoment, width: int) -> Panel:
    """Each item's list, as far as the baskets have been read."""
    run, event = moment.run, moment.event
    canvas = Canvas("Basket lists", width, main=True)
    items = range(len(run.data.items))
    read = len(run.data)
    touched: Sequence[int] = ()
    if isinstance(event, BasketListed):
        read, touched = event.basket + 1, run.data.row(event.basket)
    elif isinstance(event, Start | Listing):
        read = 0
    elif isinstance(event, Judged):
        touched = event.itemset
    room = int(canvas.area.height // _LIST_PITCH)
    shown = window(len(items), room, touched[0] if touched else None)
    name_width = min(max((text_width(str(i), bold=True) for i in run.data.items), default=0), 160)
    y = canvas.area.y + _LIST_PITCH / 2
    if shown.start:
        canvas.text(canvas.area.x, y, f"+ {shown.start:,} above", Tone.MUTED, size=SMALL)
        y += _LIST_PITCH
    for item in shown:
        baskets = item_lists(run)[item]
        baskets = baskets[: np.searchsorted(baskets, read)]
        line = Rect(canvas.area.x, y - CHIP_HEIGHT / 2, canvas.area.width, CHIP_HEIGHT)
        _draw_list(canvas, moment, line, name_width, item, baskets, item in touched)
        y += _LIST_PITCH
    if shown.stop < len(items):
        canvas.text(canvas.area.x, y, f"+ {len(items) - shown.stop:,} more", Tone.MUTED, size=SMALL)
    return canvas.panel()


def _draw_list(
    canvas: Canvas,
    moment: ItemsetMoment,
    line: Rect,
    name_width: float,
    item: int,
    baskets: Integers,
    touched: bool,
) -> None:
    run, y = moment.run, line.centre[1]
    judged = (item,) in moment.state[JUDGED] or isinstance(moment.event, Searching)
    frequent = (item,) in moment.state[FOUND]
    tone = Tone.GOOD if frequent else Tone.WARN
    growing = touched and not judged
    if touched and judged:
        canvas.box(line.grown(8, 8), tone)
    name_tone = Tone.FOCUS if growing else Tone.MUTED if judged and not frequent else Tone.PLAIN
    canvas.text(line.x, y, run.data.items[item], name_tone, bold=True, width=name_width)

    def chip(place: int) -> Chip:
        newest = growing and place == len(baskets) - 1
        look = Tone.CURRENT if newest else Tone.MUTED if judged and not frequent else Tone.PLAIN
        return Chip(run.data.label(int(baskets[place])), look, bold=newest)

    verdict_width = 104 + count_width(run.data)
    strip = line._replace(x=line.x + name_width + 16, width=line.width - name_width - 16)
    strip = strip._replace(width=strip.width - verdict_width)
    if len(baskets):
        chips(canvas, strip, len(baskets), chip, len(baskets) - 1 if growing else None)
    else:
        canvas.box(strip._replace(width=40), Tone.MUTED, dashed=True)
    if judged:
        verdict = f"{len(baskets):,}  " + ("✓ frequent" if frequent else "✗ too rare")
        canvas.text(line.right, y, verdict, tone, align="end")
    elif moment.within(JudgingItems):
        canvas.text(line.right, y, "?", Tone.MUTED, align="end")


def _search_panel(moment: ItemsetMoment, width: int) -> Panel:
    canvas = Canvas("Intersect the lists", width, main=True)
    top, rest = canvas.area.split(78, gap=14)
    join = current_join(moment)
    draw_class(canvas, top, moment, join)
    if join:
        draw_intersection(canvas, rest, moment, join)
    else:
        _draw_members(canvas, rest, moment)
    return canvas.panel()


def _draw_members(canvas: Canvas, area: Rect, moment: ItemsetMoment) -> None:
    """What is about to be tried, or what came of it."""
    run, event = moment.run, moment.event
    itemsets: list[Itemset]
    if isinstance(event, Extended):
        title, itemsets = "It grew into", list(event.found)
    else:
        assert isinstance(event, Extending)
        later = [item for item in event.members if item > event.itemset[-1]]
        title, itemsets = "To be tried", [(*event.itemset, item) for item in later]

    def chip(place: int) -> Chip:
        name = full_name(run, itemsets[place])
        if isinstance(event, Extended):
            return Chip(f"✓ {name} : {event.found[itemsets[place]]:,}", Tone.GOOD)
        return Chip(f"{name} : ?", Tone.FOCUS, dashed=True)

    heading, rest = area.split(44)
    canvas.text(
        area.x, heading.centre[1], title if itemsets else "It grew into nothing", Tone.MUTED
    )
    chips(canvas, rest, len(itemsets), chip)


def _tried_panel(moment: ItemsetMoment) -> Panel:
    run, found = moment.run, moment.state[FOUND]
    canvas = Canvas("Itemsets counted", _TRIED_WIDTH)
    made = moment.state[WORK].get("intersections", 0)
    area = tallies(canvas, canvas.area, [("Intersections", made), ("Frequent", len(found))])
    counts = {**moment.state[JUDGED], **found}
    tried = sorted(counts)  # puts each itemset under its prefix, as in the search tree
    event = moment.event
    focus = event.itemset if isinstance(event, Judged | Extended) else None
    if focus is None and (extending := moment.within(Extending)):
        focus = extending.itemset

    def row(place: int) -> Row:
        itemset = tried[place]
        tone = Tone.GOOD if itemset in found else Tone.WARN
        mark = Cell(f"{'✓' if itemset in found else '✗'} {counts[itemset]:,}", tone)
        boxed = itemset == focus
        look = (tone if isinstance(event, Judged) else Tone.FOCUS) if boxed else Tone.PLAIN
        return Row([_indented(run, itemset), mark], look, boxed, key=str(itemset))

    columns = [Column(), Column(count_width(run.data) + 20, "end")]
    active = tried.index(focus) if focus in counts else None
    table(canvas, area, columns, len(tried), row, active, row_height=30)
    return canvas.panel()


def _indented(run: ItemsetRun, itemset: Itemset) -> str:
    return "\N{NO-BREAK SPACE}" * 3 * min(len(itemset) - 1, 3) + full_name(run, itemset)

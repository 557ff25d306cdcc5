"""Eclat's pictures: the baskets, their lists, and the search."""

from collections.abc import Sequence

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
from mining.datasets import Itemset
from mining.results.itemsets import FOUND, Finish, Start
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.lessons.baskets.panels import (
    baskets_width,
    count_width,
    draw_baskets,
    draw_card,
    result_panel,
)
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, full_name
from stepmine.lessons.eclat.branches import draw_branches
from stepmine.lessons.eclat.intersection import draw_class, draw_intersection
from stepmine.lessons.eclat.lists import lists_panel
from stepmine.lessons.eclat.lookup import current_join

_TRIED_WIDTH = 310
_PLAN = (
    (Listing, "List", "For each item, list the baskets that hold it."),
    (JudgingItems, "Count", "Keep the items whose lists are long enough."),
    (Searching, "Intersect", "Count larger sets by the baskets that two lists share."),
)


def panels(moment: ItemsetMoment) -> Sequence[Panel]:
    left = baskets_width(moment.run, 170, 300)
    width = STAGE_WIDTH - left - _TRIED_WIDTH - 2 * PANEL_GAP
    if isinstance(moment.event, Finish):
        middle = result_panel(moment.run, width)
    elif moment.within(Extending) or isinstance(moment.event, Extended):
        middle = _search_panel(moment, width)
    else:
        middle = lists_panel(moment, width)
    planning = isinstance(moment.event, Start | Listing | BasketListed | JudgingItems)
    right = _plan_panel(moment) if planning else _tried_panel(moment)
    return [_baskets_panel(moment, left), middle, right]


def _baskets_panel(moment: ItemsetMoment, width: int) -> Panel:
    canvas = Canvas("Baskets", width)
    draw_baskets(canvas, canvas.area, moment.run.data, getattr(moment.event, "basket", None))
    return canvas.panel()


def _search_panel(moment: ItemsetMoment, width: int) -> Panel:
    canvas = Canvas("Intersect the lists", width, main=True)
    top, rest = canvas.area.split(78, gap=14)
    join = current_join(moment)
    draw_class(canvas, top, moment, join)
    if join:
        draw_intersection(canvas, rest, moment, join)
    else:
        draw_branches(canvas, rest, moment)
    return canvas.panel()


def _plan_panel(moment: ItemsetMoment) -> Panel:
    """Until an itemset has been counted: the three phases, with the one under way lit."""
    canvas = Canvas("The plan", _TRIED_WIDTH)
    for place, (phase, name, text) in enumerate(_PLAN):
        card = canvas.area.row(place, canvas.area.height / len(_PLAN), gap=12)
        tone = Tone.FOCUS if moment.within(phase) else Tone.PLAIN
        draw_card(canvas, card, f"{place + 1}. {name}", text, tone)
    return canvas.panel()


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
        mark, tone = verdict(itemset in found)
        boxed = itemset == focus
        look = (tone if isinstance(event, Judged) else Tone.FOCUS) if boxed else Tone.PLAIN
        return Row(
            [_indented(run, itemset), Cell(f"{mark} {counts[itemset]:,}", tone)],
            look,
            boxed,
            key=str(itemset),
        )

    columns = [Column(), Column(count_width(run.data) + 20, "end")]
    active = tried.index(focus) if focus in counts else None
    table(canvas, area, columns, len(tried), row, active, row_height=30)
    return canvas.panel()


def _indented(run: ItemsetRun, itemset: Itemset) -> str:
    """An itemset under its prefix. With long names, only what it adds is written."""
    indent = "\N{NO-BREAK SPACE}" * 3 * min(len(itemset) - 1, 4)
    if len(itemset) > 1 and text_width(indent + full_name(run, itemset)) > _TRIED_WIDTH - 90:
        return f"{indent}+ {run.data.items[itemset[-1]]}"
    return indent + full_name(run, itemset)

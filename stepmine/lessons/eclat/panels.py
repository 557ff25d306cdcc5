"""Eclat's pictures: the baskets, their lists, and the search."""

from collections.abc import Sequence

from mining.algorithms.eclat import (
    JUDGED,
    WORK,
    Extended,
    Extending,
    Judged,
)
from mining.datasets import Itemset
from mining.results.itemsets import FOUND, Finish
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import chip_width
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import window
from stepmine.lessons.baskets.panels import baskets_width, count_width, draw_baskets, result_panel
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, full_name, item_name
from stepmine.lessons.eclat.intersection import draw_class, draw_intersection
from stepmine.lessons.eclat.lists import lists_panel
from stepmine.lessons.eclat.lookup import current_class, current_join

_TRIED_WIDTH = 310
_BRANCH_PITCH = 46


def panels(moment: ItemsetMoment) -> Sequence[Panel]:
    left = baskets_width(moment.run, 170, 300)
    width = STAGE_WIDTH - left - _TRIED_WIDTH - 2 * PANEL_GAP
    if isinstance(moment.event, Finish):
        middle = result_panel(moment.run, width)
    elif moment.within(Extending) or isinstance(moment.event, Extended):
        middle = _search_panel(moment, width)
    else:
        middle = lists_panel(moment, width)
    return [_baskets_panel(moment, left), middle, _tried_panel(moment)]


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
        _draw_branches(canvas, rest, moment)
    return canvas.panel()


def _draw_branches(canvas: Canvas, area: Rect, moment: ItemsetMoment) -> None:
    """This itemset's part of the search tree: what is about to be tried, or what came of it."""
    run, event, found = moment.run, moment.event, moment.state[FOUND]
    assert isinstance(event, Extending | Extended)
    later = [item for item in current_class(moment).members if item > event.itemset[-1]]
    branches = [(*event.itemset, item) for item in later]
    if isinstance(event, Extended):
        branches.sort(key=lambda itemset: itemset not in found)
    shown = window(len(branches), int(area.height // _BRANCH_PITCH))
    lines = len(shown) + (shown.stop < len(branches))
    pitch = min(area.height / lines, 2 * _BRANCH_PITCH)
    name = full_name(run, event.itemset)
    root_width = min(chip_width(name, 24), 0.32 * area.width)
    root = Rect(area.x, area.y + pitch * lines / 2 - 22, root_width, 44)
    left = root.right + 60
    for place in shown:
        itemset, y = branches[place], area.y + pitch * (place + 0.5)
        whole = full_name(run, itemset)
        if text_width(whole, 22) > area.right - left - 130:
            whole = f"+ {item_name(run, itemset[-1])}"
        text, tone = f"{whole} : ?", Tone.FOCUS
        if isinstance(event, Extended):
            tone = Tone.GOOD if itemset in found else Tone.WARN
            longer = sum(other[: len(itemset)] == itemset for other in event.found) - 1
            text = f"✗ {whole} is too rare"
            if itemset in found:
                text = f"✓ {whole} : {found[itemset]:,}"
                text += f", and {longer:,} longer" * (longer > 0)
        middle = root.centre[1]
        curve = [(root.right, middle), (left - 30, middle), (left - 30, y), (left, y)]
        canvas.line(curve, curved=True)
        box = Rect(left, y - 19, min(text_width(text, 22) + 24, area.right - left), 38)
        canvas.chip(box, text, tone, size=22, dashed=isinstance(event, Extending))
    if hidden := len(branches) - shown.stop:
        canvas.text(left, area.y + pitch * (lines - 0.5), f"+ {hidden:,} more", Tone.MUTED)
    canvas.chip(root, name, Tone.CURRENT, bold=True, size=24)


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
    """An itemset under its prefix. With long names, only what it adds is written."""
    indent = "\N{NO-BREAK SPACE}" * 3 * min(len(itemset) - 1, 4)
    if len(itemset) > 1 and text_width(indent + full_name(run, itemset)) > _TRIED_WIDTH - 90:
        return f"{indent}+ {run.data.items[itemset[-1]]}"
    return indent + full_name(run, itemset)

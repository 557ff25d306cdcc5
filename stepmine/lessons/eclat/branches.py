"""One itemset's part of the search tree: what is about to be tried, or what came of it."""

from mining.algorithms.eclat import Extended, Extending
from mining.datasets import Itemset
from mining.results.itemsets import FOUND
from mining.words import counted
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import chip_width
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import rows_in_view
from stepmine.lessons.baskets.counts import baskets_holding
from stepmine.lessons.baskets.wording import ItemsetMoment, full_name, item_name
from stepmine.lessons.eclat.lookup import current_class

_LEAST_PITCH = 46
_PITCH_WITH_NOTE = 88  # leaves a line under each branch
_SIZE = 24
_LINK = 60


def draw_branches(canvas: Canvas, area: Rect, moment: ItemsetMoment) -> None:
    run, extending = moment.run, current_class(moment)
    later = [item for item in extending.members if item > extending.itemset[-1]]
    branches = [(*extending.itemset, item) for item in later]
    pitch = max(area.height // len(branches), _LEAST_PITCH)
    if isinstance(moment.event, Extended) and pitch * len(branches) > area.height:
        branches.sort(key=lambda itemset: itemset not in moment.state[FOUND])  # keep these in view

    name = full_name(run, extending.itemset)
    width = min(chip_width(name, _SIZE), 0.32 * area.width)
    root = Rect(area.x, area.centre[1] - 22, width, 44)
    beside = area._replace(x=root.right + _LINK, width=area.right - root.right - _LINK)
    for place, row in rows_in_view(canvas, beside, len(branches), pitch).items():
        y, middle, bend = row.centre[1], root.centre[1], row.x - _LINK / 2
        canvas.line([(root.right, middle), (bend, middle), (bend, y), (row.x, y)], curved=True)
        _draw_branch(canvas, row, moment, branches[place])
    canvas.chip(root, name, Tone.CURRENT, bold=True, size=_SIZE)


def _draw_branch(canvas: Canvas, row: Rect, moment: ItemsetMoment, itemset: Itemset) -> None:
    run, event = moment.run, moment.event
    name = full_name(run, itemset)
    if text_width(name, _SIZE) > row.width - 110:
        name = f"+ {item_name(run, itemset[-1])}"
    if isinstance(event, Extended):
        mark, tone = verdict(itemset in event.found)
        text = f"{mark} {name}: {len(baskets_holding(run, itemset)):,}"
        note = _fate(event, itemset)
    else:
        text, tone = f"{name}: ?", Tone.FOCUS
        note = f"intersect with the list of {full_name(run, (*itemset[:-2], itemset[-1]))}"
    box = Rect(row.x, row.centre[1] - 20, min(chip_width(text, _SIZE), row.width), 40)
    canvas.chip(box, text, tone, size=_SIZE, dashed=isinstance(event, Extending))
    if row.height >= _PITCH_WITH_NOTE:
        canvas.note(row.x + 4, box.bottom + 16, note, width=row.width - 4)


def _fate(event: Extended, itemset: Itemset) -> str:
    if itemset not in event.found:
        return "too rare"
    longer = sum(other[: len(itemset)] == itemset for other in event.found) - 1
    return f"frequent, and grew into {counted(longer, 'longer one')}" if longer else "frequent"

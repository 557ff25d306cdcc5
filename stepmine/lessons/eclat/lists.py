"""Each item's basket list, as far as the baskets have been read."""

from collections.abc import Sequence

import numpy as np

from mining.algorithms.eclat import JUDGED, BasketListed, Judged, JudgingItems, Listing, Searching
from mining.datasets import Integers
from mining.results.itemsets import FOUND, Start
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_GAP, Chip, chip_height, chip_width, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import rows_in_view
from stepmine.lessons.baskets.panels import count_width
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun
from stepmine.lessons.eclat.lookup import item_lists
from stepmine.lessons.run import per_run

_LEAST_PITCH, _MOST_PITCH = 50, 104
_NAME_WIDTH = 160  # a name is not cut shorter than this to make room for its list


def lists_panel(moment: ItemsetMoment, width: int) -> Panel:
    event, items = moment.event, len(moment.run.data.items)
    canvas = Canvas("Basket lists", width, main=True)
    area = canvas.area
    touched: Sequence[int] = ()
    if isinstance(event, BasketListed):
        touched = moment.run.data.row(event.basket)
    elif isinstance(event, Judged):
        touched = event.itemset
    pitch = min(max(area.height // max(items, 1), _LEAST_PITCH), _MOST_PITCH)
    active = touched[0] if touched else None
    for item, line in rows_in_view(canvas, area, items, pitch, active).items():
        _draw_list(canvas, moment, line, item, item in touched)
    return canvas.panel()


@per_run
def _measures(run: ItemsetRun, width: float, pitch: float) -> tuple[int, Rect]:
    """The largest text at which the names and lists fit, and the strip that the lists lie in."""
    longest = int(run.data.supports.max(initial=0))
    for size in (28, 26, 24, 22, TEXT_SIZE):
        widest = max(text_width(str(item), size, True) for item in ("", *run.data.items))
        needed = longest * (chip_width(run.data.label(len(run.data) - 1), size) + CHIP_GAP)
        room = width - 124 - count_width(run.data)
        names = min(widest, max(room - needed, _NAME_WIDTH))
        strip = Rect(names + 16, 0, room - names, chip_height(size))
        if widest + needed <= room and strip.height + 20 <= pitch:
            break
    return size, strip


def _listed_so_far(moment: ItemsetMoment, item: int) -> Integers:
    baskets = item_lists(moment.run)[item]
    match moment.event:
        case Start() | Listing():
            return baskets[:0]
        case BasketListed(latest):
            return baskets[: np.searchsorted(baskets, latest + 1)]
    return baskets


def _draw_list(canvas: Canvas, moment: ItemsetMoment, line: Rect, item: int, touched: bool) -> None:
    run, event, y = moment.run, moment.event, line.centre[1]
    size, strip = _measures(run, line.width, line.height)
    strip = strip._replace(x=line.x + strip.x, y=y - strip.height / 2)
    baskets = _listed_so_far(moment, item)
    judged = (item,) in moment.state[JUDGED] or isinstance(event, Searching)
    frequent, growing = (item,) in moment.state[FOUND], touched and not judged
    mark, verdict_tone = verdict(frequent)
    tone = Tone.MUTED if judged and not frequent else Tone.PLAIN
    if touched and judged:
        canvas.box(Rect.around(line.centre, line.width + 16, strip.height + 14), verdict_tone)
    name, room = run.data.items[item], strip.x - line.x - 16
    canvas.text(line.x, y, name, Tone.FOCUS if growing else tone, bold=True, size=size, width=room)
    newest = len(baskets) - 1 if growing else None

    def chip(place: int) -> Chip:
        label = run.data.label(int(baskets[place]))
        return Chip(label, Tone.CURRENT if place == newest else tone, bold=place == newest)

    if len(baskets):
        chips(canvas, strip, len(baskets), chip, newest, size)
    else:
        canvas.box(strip._replace(width=1.2 * strip.height), Tone.MUTED, dashed=True)
    if judged:
        words = f"{mark} {len(baskets):,}, {'frequent' if frequent else 'too rare'}"
        canvas.text(line.right, y, words, verdict_tone, align="end")
    elif moment.within(JudgingItems):
        canvas.text(line.right, y, "?", Tone.MUTED, align="end")

"""The state of the search: the itemsets that wait, and those that have been judged."""

from collections.abc import Sequence

from mining.algorithms.mpfps import (
    FRONTIER,
    REPORTED,
    Extended,
    Finish,
    Judged,
    ListingItems,
    Taken,
    Waiting,
)
from mining.datasets import Itemset
from mining.words import percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips, lines_height
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.theme import Tone
from stepmine.lessons.mpfps.lookup import verdicts
from stepmine.lessons.mpfps.wording import PeriodicMoment, PeriodicRun, full_name, is_depth_first

_ROW_HEIGHT = 29


def search_panel(moment: PeriodicMoment, width: int) -> Panel:
    if isinstance(moment.event, Finish):
        return _result_panel(moment.run, width)
    title = "Stack, top first" if is_depth_first(moment.run) else "Queue, front first"
    canvas = Canvas(title, width)
    top, rest = canvas.area.split(lines_height(3), gap=14)
    _draw_waiting(canvas, top, moment)
    canvas.rule(rest)
    _draw_judged(canvas, canvas.section(rest.split(6)[1], "Judged"), moment)
    return canvas.panel()


def _draw_waiting(canvas: Canvas, area: Rect, moment: PeriodicMoment) -> None:
    """An itemset is dashed until its class is complete, when it is really added."""
    run, event = moment.run, moment.event
    waiting, coming = moment.state[FRONTIER].get(None, Waiting()), _kept_so_far(moment)
    added = {each.itemset for each in event.kept} if isinstance(event, Extended) else set()
    if is_depth_first(run):
        known = [*coming, *waiting.first]
    elif len(waiting.first) == waiting.size:
        known = [*waiting.first, *coming]
    else:  # the back of the queue is out of sight
        known = list(waiting.first)

    def chip(place: int) -> Chip:
        if place >= len(known):
            return Chip("…")
        itemset = known[place]
        dashed = itemset in coming
        tone = Tone.FOCUS if dashed or itemset in added else Tone.PLAIN
        return Chip(full_name(run, itemset), tone, dashed=dashed, key=f"waits {itemset}")

    chips(canvas, area, waiting.size + len(coming), chip, empty="Empty")


def _kept_so_far(moment: PeriodicMoment) -> list[Itemset]:
    """The itemsets of the class being made that have passed boundRa."""
    taken = moment.within(Taken)
    if not taken and not moment.within(ListingItems):
        return []
    prefix, longest = taken.mine.itemset if taken else (), moment.run.result.query.max_length
    return [
        itemset
        for itemset, (index, verdict) in verdicts(moment.run).items()
        if verdict.extended and index <= moment.index and itemset[:-1] == prefix
        if len(itemset) < longest
    ]


def _draw_judged(canvas: Canvas, area: Rect, moment: PeriodicMoment) -> None:
    run, event, reported = moment.run, moment.event, moment.state[REPORTED]
    told = verdicts(run)
    itemsets: Sequence[Itemset] = [
        *(itemset for itemset, (index, _) in told.items() if index <= moment.index),
        *(itemset for itemset in reported if itemset not in told),  # their steps were left out
    ]
    now = event.itemset if isinstance(event, Judged) else None

    def row(place: int) -> Row:
        itemset = itemsets[place]
        if itemset in reported:
            fate, tone = "✓ reported", Tone.GOOD
        elif told[itemset][1].extended:
            fate, tone = "○ extended", Tone.WARN
        else:
            fate, tone = "✗ dropped", Tone.BAD
        cells = full_name(run, itemset), Cell(fate, tone)
        return Row(cells, tone, boxed=True) if itemset == now else Row(cells)

    active = len(itemsets) - 1 if now is None else itemsets.index(now)
    columns = [Column(), Column(110, "end")]
    table(canvas, area, columns, len(itemsets), row, active, _ROW_HEIGHT, empty="None yet")


def _result_panel(run: PeriodicRun, width: int) -> Panel:
    canvas, result = Canvas("Periodic patterns", width), run.result

    def row(place: int) -> Row:
        itemset = result.in_order[place]
        ra = percent(result.lists[itemset].periodic / len(run.data))
        return Row([full_name(run, itemset), Cell(ra, Tone.GOOD)], boxed=place == len(result) - 1)

    columns = [Column(heading="Itemset"), Column(72, "end", "RA")]
    table(canvas, canvas.area, columns, len(result), row, empty="None")
    return canvas.panel()

"""Apriori-T's pictures: the baskets, the T-tree or the lattice, and the level's tables."""

from collections.abc import Sequence

from mining.algorithms.apriori_t import BasketCounted, Judged
from mining.results.itemsets import Finish
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lattice_picture import draw_lattice
from stepmine.lessons.apriori_t.lookup import shows_lattice
from stepmine.lessons.apriori_t.progress import Progress
from stepmine.lessons.apriori_t.tables import tables_panel, tables_width
from stepmine.lessons.apriori_t.tree_picture import draw_tree
from stepmine.lessons.baskets.panels import baskets_width, draw_baskets, result_panel
from stepmine.lessons.baskets.wording import ItemsetMoment

_FEW_ITEMS = 6  # with more, the tree needs the room more than the baskets do


def panels(moment: ItemsetMoment) -> Sequence[Panel]:
    run = moment.run
    left = baskets_width(
        run, 150, 200 if len(run.data.items) > _FEW_ITEMS else 590 - tables_width(run)
    )
    width = STAGE_WIDTH - left - tables_width(run) - 2 * PANEL_GAP
    beside = STAGE_WIDTH - width - PANEL_GAP
    if not run.data.items:
        return [_baskets_panel(moment, width), result_panel(run, beside)]
    progress = Progress.at(moment)
    if isinstance(moment.event, Finish):
        return [_search_panel(progress, width, main=False), result_panel(run, beside)]
    return [_baskets_panel(moment, left), _search_panel(progress, width), tables_panel(progress)]


def _baskets_panel(moment: ItemsetMoment, width: int) -> Panel:
    canvas, event, baskets = Canvas("Baskets", width), moment.event, moment.run.data

    def tone_of(basket: int) -> Tone:
        """While a candidate is judged, only the baskets that hold it stand out."""
        if isinstance(event, Judged):
            return Tone.FOCUS if set(event.itemset) <= set(baskets.row(basket)) else Tone.MUTED
        return Tone.PLAIN

    active = event.basket if isinstance(event, BasketCounted) else None
    draw_baskets(canvas, canvas.area, baskets, active, tone_of)
    return canvas.panel()


def _search_panel(progress: Progress, width: int, main: bool = True) -> Panel:
    as_lattice = shows_lattice(progress.moment.run)
    canvas = Canvas("Lattice of itemsets" if as_lattice else "T-tree", width, main)
    (draw_lattice if as_lattice else draw_tree)(canvas, progress)
    return canvas.panel()

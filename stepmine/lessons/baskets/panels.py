"""Pieces of picture that the lessons on baskets share."""

from collections.abc import Callable, Collection, Mapping
from itertools import islice

from mining.datasets import Baskets, Itemset
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_GAP, CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import ROW_HEIGHT, Cell, Column, Row, table
from stepmine.drawing.text import shorten, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.wording import BasketRun, ItemsetRun, full_name
from stepmine.lessons.run import per_run

_FEW = 20  # itemsets of one size
_MEASURED = 30  # baskets that set the width of a column


def basket_text(baskets: Baskets, basket: int, as_given: bool = False) -> str:
    items = baskets.as_given(basket) if as_given else baskets.row(basket)
    names = [str(item) for item in baskets.named(items)]
    short = all(len(name) < 3 and " " not in name for name in names)
    return (" " if short else ", ").join(names) or "(empty)"


def label_width(baskets: Baskets) -> float:
    """Room for the baskets' ids."""
    some = [*range(min(len(baskets), _MEASURED)), len(baskets) - 1]
    return min(max(text_width(baskets.label(basket)) for basket in some) + 14, 110)


@per_run
def baskets_width(run: BasketRun, least: int, most: int) -> int:
    """A panel width that shows these baskets whole, if it can."""
    some = range(min(len(run.data), _MEASURED))
    widest = max(text_width(basket_text(run.data, basket)) for basket in some)
    return int(min(max(label_width(run.data) + widest + 42, least), most))


def draw_baskets(
    canvas: Canvas,
    area: Rect,
    baskets: Baskets,
    active: int | None = None,
    tone_of: Callable[[int], Tone] = lambda basket: Tone.PLAIN,
    as_given: bool = False,
    row_height: float = ROW_HEIGHT,
) -> dict[int, Rect]:
    def row(basket: int) -> Row:
        tone = Tone.FOCUS if basket == active else tone_of(basket)
        label = Cell(baskets.label(basket), Tone.MUTED if tone is Tone.PLAIN else tone)
        return Row([label, basket_text(baskets, basket, as_given)], tone, boxed=basket == active)

    columns = [Column(label_width(baskets)), Column()]
    return table(canvas, area, columns, len(baskets), row, active, row_height)


def draw_found(
    canvas: Canvas,
    area: Rect,
    run: BasketRun,
    found: Mapping[Itemset, int],
    new: Collection[Itemset] = (),
) -> None:
    """The frequent itemsets so far under a heading, with the newest in view."""
    heading, rest = area.split(ROW_HEIGHT)
    canvas.heading(area.x, heading.centre[1], f"Found so far: {len(found):,}")

    def row(place: int) -> Row:
        itemset = next(islice(found, place, None))
        tone = Tone.GOOD if itemset in new else Tone.PLAIN
        return Row([full_name(run, itemset), found[itemset]], tone, boxed=itemset in new)

    columns = [Column(), Column(count_width(run.data), "end")]
    table(canvas, rest, columns, len(found), row, len(found) - 1, row_height=30)


def count_width(baskets: Baskets) -> float:
    return text_width(f"{len(baskets):,}", bold=True) + 14


def result_panel(run: ItemsetRun, width: int) -> Panel:
    """The frequent itemsets with their counts, a band for each size."""
    canvas = Canvas("Frequent itemsets and their counts", width, main=True)
    by_size: dict[int, list[Itemset]] = {}
    for itemset in run.result.in_order:
        by_size.setdefault(len(itemset), []).append(itemset)
    if not by_size:
        canvas.paragraph(canvas.area, run.result.why_empty(), size=20)
    area, sizes = canvas.area, list(by_size)[:5]
    pitch = CHIP_HEIGHT + CHIP_GAP
    for done, size in enumerate(sizes):
        itemsets, crowded = by_size[size], len(by_size[size]) > _FEW
        if crowded:
            itemsets = sorted(itemsets, key=run.result.counts.__getitem__, reverse=True)
        lines = max(1, int((area.height - 26) / (len(sizes) - done) - 36) // pitch)
        title = f"{counted(len(itemsets), 'itemset')} of {counted(size, 'item')}"
        canvas.text(area.x, area.y + 14, title + ", commonest first" * crowded, Tone.MUTED)
        band = Rect(area.x, area.y + 32, area.width, lines * pitch - CHIP_GAP)
        places = chips(canvas, band, len(itemsets), _chip_maker(run, itemsets, area.width))
        _, area = area.split(max(place.bottom for place in places.values()) - area.y, gap=10)
    if longer := sum(len(by_size[size]) for size in by_size if size not in sizes):
        canvas.text(area.x, area.y + 14, f"+ {counted(longer, 'longer itemset')}", Tone.MUTED)
    return canvas.panel()


def _chip_maker(run: ItemsetRun, itemsets: list[Itemset], width: float) -> Callable[[int], Chip]:
    def chip(place: int) -> Chip:
        itemset = itemsets[place]
        name = shorten(full_name(run, itemset), width - 190, bold=True)  # the count stays whole
        return Chip(f"{name} : {run.result.counts[itemset]:,}", Tone.GOOD)

    return chip

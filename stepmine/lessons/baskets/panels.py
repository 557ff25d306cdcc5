"""Pieces of picture that the lessons on baskets share."""

import math
from collections.abc import Callable, Collection, Mapping
from itertools import islice

from mining.datasets import Baskets, Itemset
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_GAP, Chip, chip_height, chip_width, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import ROW_HEIGHT, Column, Row, table
from stepmine.drawing.text import TEXT_SIZE, shorten, text_width, wrap
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import rows_in_view
from stepmine.lessons.baskets.wording import BasketRun, ItemsetRun, full_name
from stepmine.lessons.run import per_run

_FEW = 20  # itemsets of one size
_MOST_BANDS = 5
_BAND_TITLE, _BAND_GAP, _FOOT = 32, 10, 26  # heights
_LINE, _ROW_GAP = 23, 8  # heights, in a basket of several lines
_MEASURED = 30  # baskets that set the width of a column


def basket_text(baskets: Baskets, basket: int, as_given: bool = False) -> str:
    items = baskets.as_given(basket) if as_given else baskets.row(basket)
    names = [str(item) for item in baskets.named(items)]
    short = all(len(name) < 3 and " " not in name and not name.isdecimal() for name in names)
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
    """A row for each basket. Where a few long baskets leave room, each takes several lines."""
    indent = label_width(baskets)
    room, lines = area.width - indent - 8, 1
    if (most := int(area.height / len(baskets) - _ROW_GAP) // _LINE) > 1:
        texts = (basket_text(baskets, basket, as_given) for basket in range(len(baskets)))
        lines = max(len(wrap(text, room, most=most)) for text in texts)
    pitch = row_height if lines == 1 else lines * _LINE + _ROW_GAP
    places = rows_in_view(canvas, area, len(baskets), pitch, active)
    for basket, place in places.items():
        tone = Tone.FOCUS if basket == active else tone_of(basket)
        y = place.centre[1] - (lines - 1) * _LINE / 2
        with canvas.group("", (place.x, y)):
            if tone is Tone.FOCUS:
                canvas.box(place.grown(8, -1), tone)
            ink = Tone.MUTED if tone is Tone.PLAIN else tone
            canvas.text(place.x, y, baskets.label(basket), ink, width=indent - 8)
            text = basket_text(baskets, basket, as_given)
            for number, line in enumerate(wrap(text, room, most=lines) if lines > 1 else [text]):
                canvas.text(place.x + indent, y + number * _LINE, line, tone, width=room)
    return places


def draw_found(
    canvas: Canvas,
    area: Rect,
    run: BasketRun,
    found: Mapping[Itemset, int],
    new: Collection[Itemset] = (),
) -> None:
    """The frequent itemsets so far under a heading, with the newest in view."""
    rest = canvas.section(area, f"Found so far: {len(found):,}")

    def row(place: int) -> Row:
        itemset = next(islice(found, place, None))
        tone = Tone.GOOD if itemset in new else Tone.PLAIN
        return Row([full_name(run, itemset), found[itemset]], tone, boxed=itemset in new)

    columns = [Column(), Column(count_width(run.data), "end")]
    table(canvas, rest, columns, len(found), row, len(found) - 1, row_height=30)


def draw_card(canvas: Canvas, card: Rect, name: str, text: str, tone: Tone = Tone.PLAIN) -> None:
    """One stage of an algorithm's plan, for the frames before there is anything else to show."""
    canvas.box(card, tone)
    canvas.text(card.x + 14, card.y + 28, name, Tone.FOCUS, bold=True, size=24)
    canvas.paragraph(card.split(52)[1].grown(-14), text, Tone.PLAIN, TEXT_SIZE)


def count_width(baskets: Baskets) -> float:
    return text_width(f"{len(baskets):,}", bold=True) + 14


def result_panel(run: ItemsetRun, width: int) -> Panel:
    """The frequent itemsets with their counts, a band for each size."""
    canvas = Canvas("Frequent itemsets and their counts", width, main=True)
    by_length: dict[int, list[Itemset]] = {}
    for itemset in run.result.in_order:
        by_length.setdefault(len(itemset), []).append(itemset)
    if not by_length:
        canvas.paragraph(canvas.area, run.result.why_empty(), size=TEXT_SIZE)
    every = list(by_length.values())
    area, bands = canvas.area, every[:_MOST_BANDS]
    size = next((size for size in (28, 24) if _all_fit(run, bands, area, size)), TEXT_SIZE)
    for done, itemsets in enumerate(bands):
        band = area._replace(height=_band_height(area, len(bands) - done))
        bottom = _draw_band(canvas, band, run, itemsets, size)
        _, area = area.split(bottom - area.y, gap=_BAND_GAP)
    if longer := sum(map(len, every[_MOST_BANDS:])):
        canvas.text(area.x, area.y + 14, f"+ {counted(longer, 'longer itemset')}", Tone.MUTED)
    return canvas.panel()


def _band_height(area: Rect, bands: int) -> float:
    return (area.height - _FOOT + _BAND_GAP) / bands - _BAND_GAP


def _all_fit(run: ItemsetRun, bands: list[list[Itemset]], area: Rect, size: int) -> bool:
    """Whether every itemset can be shown at this size of text, even in chips all equally wide."""
    for itemsets in bands:
        if len(itemsets) > _FEW:
            return False
        widest = max(chip_width(_counted_name(run, each), size) for each in itemsets)
        columns = (area.width + CHIP_GAP) // (widest + CHIP_GAP)
        room = _band_height(area, len(bands)) - _BAND_TITLE
        if columns * ((room + CHIP_GAP) // (chip_height(size) + CHIP_GAP)) < len(itemsets):
            return False
    return True


def _draw_band(
    canvas: Canvas, band: Rect, run: ItemsetRun, itemsets: list[Itemset], size: int
) -> float:
    """The itemsets of one length under a title. Returns the y below them."""
    title = f"{counted(len(itemsets), 'itemset')} of {counted(len(itemsets[0]), 'item')}"
    if len(itemsets) > _FEW:
        itemsets = sorted(itemsets, key=run.result.counts.__getitem__, reverse=True)
        title += ", commonest first"
    canvas.text(band.x, band.y + 14, title, Tone.MUTED)

    def chip(place: int) -> Chip:
        beside = chip_width(f": {run.result.counts[itemsets[place]]:,} + {len(itemsets):,}")
        room = band.width - beside - 3 * CHIP_GAP  # the count, and the fold after the chip
        return Chip(_counted_name(run, itemsets[place], room), Tone.GOOD)

    places = chips(canvas, band.split(_BAND_TITLE)[1], len(itemsets), chip, size=size)
    return max(place.bottom for place in places.values())


def _counted_name(run: ItemsetRun, itemset: Itemset, room: float = math.inf) -> str:
    """A name that needs more `room` is shortened, and its count stays whole."""
    return f"{shorten(full_name(run, itemset), room, bold=True)}: {run.result.counts[itemset]:,}"

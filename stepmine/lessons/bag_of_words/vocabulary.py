"""The vocabulary: growing, being thinned out, and in its final order."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from mining.algorithms.bag_of_words import DocumentCut, TermJudged, TokenSeen
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import page
from stepmine.lessons.bag_of_words.documents import draw_link, draw_tokens
from stepmine.lessons.bag_of_words.wording import (
    BagMoment,
    BagRun,
    limits_in_words,
    reason_dropped,
)

_TOKENS_HEIGHT = 130
_TABLE_ROWS = 12
_LARGE_ACROSS, _MOST_ACROSS = 4, 6  # tiles in a row
_MOST_TILES = 100  # more than a page holds
_TILE_GAP = 18
_TALLEST_ROW, _LOWEST_ROW = 130, 40


def growing_panel(moment: BagMoment, width: int) -> Panel:
    run, event, terms = moment.run, moment.event, moment.run.result.tokens.terms
    document = getattr(event, "document", None)
    title = "Tokens" if document is None else f"Tokens of {run.data.label(document)}"
    canvas = Canvas(title, width, main=True)
    top, bag = canvas.area.split(_TOKENS_HEIGHT)
    known = getattr(event, "known", 0)
    current = event.term if isinstance(event, TokenSeen) else None
    cut = moment.within(DocumentCut)
    before = cut.known if cut else known - getattr(event, "added", 0)

    canvas.box(bag.grown(6), Tone.MUTED, dashed=True)
    canvas.heading(bag.x + 8, bag.bottom - 22, f"Vocabulary so far: {counted(known, 'term')}")

    def chip(term: int) -> Chip:
        tone = Tone.GOOD if term >= before else Tone.PLAIN
        if isinstance(event, TokenSeen) and term == current and not event.new:
            tone = Tone.FOCUS
        return Chip(terms[term], tone, bold=term == current, key=f"term {term}")

    inside = Rect(bag.x + 12, bag.y + 14, bag.width - 24, bag.height - 54)
    places = _draw_tiles(canvas, inside, terms, known, chip, current)
    if hidden := known - len(places):
        canvas.note(inside.right, bag.bottom - 22, f"{hidden:,} not shown", "end")
    if document is not None:
        token = draw_tokens(canvas, top, moment, document)
        if token and current is not None:
            target = places[current]
            gutter = (target.x - _TILE_GAP / 2, inside.y) if target.y > inside.y else None
            draw_link(canvas, token, target, gutter)
    else:
        canvas.text(top.x, top.y + 17, "No document has been cut yet.", Tone.MUTED)
    return canvas.panel()


def _draw_tiles(
    canvas: Canvas,
    area: Rect,
    texts: Sequence[str],
    count: int,
    chip: Callable[[int], Chip],
    active: int | None,
) -> dict[int, Rect]:
    """Of the first `count` tiles, the page with the active one, or else the last rows.

    The grid suits all of `texts`, so it stays the same as `count` grows.
    """
    widths = sorted(text_width(text, bold=True) for text in texts[:_MOST_TILES]) or [0]
    widest = widths[-1 - len(widths) // 40]  # one web address should not widen them all
    fitting = int((area.width + _TILE_GAP) // (widest + 24 + _TILE_GAP))
    few = len(texts) <= _LARGE_ACROSS**2
    across = max(3, min(fitting, _LARGE_ACROSS if few else _MOST_ACROSS))
    down = max(1, min(ceil(len(texts) / across), int(area.height // _LOWEST_ROW)))
    width, height = (area.width + _TILE_GAP) / across, min(area.height / down, _TALLEST_ROW)
    size = 26 if few and fitting > across else TEXT_SIZE
    last_rows = range(max(0, ceil(count / across) - down) * across, count)
    shown = last_rows if active is None else page(count, across * down, active)
    places = {}
    for place, index in enumerate(shown):
        line, column = divmod(place, across)
        row = area.row(line, height, gap=min(_TILE_GAP, height / 6))
        places[index] = row._replace(x=row.x + column * width, width=width - _TILE_GAP)
        look = chip(index)
        canvas.chip(places[index], look.text, look.tone, bold=look.bold, size=size, key=look.key)
    return places


def filtering_panel(moment: BagMoment, width: int) -> Panel:
    """Each term with its frequency, and why it is dropped if it is."""
    run, bag = moment.run, moment.run.result
    title = "Terms, as first seen"
    latest = moment.event.term if isinstance(moment.event, TermJudged) else -1
    total = len(bag.tokens.terms)
    shown = page(total, 2 * _TABLE_ROWS, max(latest, 0))
    if len(shown) < total:
        title = f"Terms {shown.start + 1:,} to {shown.stop:,} of {total:,}"
    canvas = Canvas(title, width, main=True)
    canvas.corner(f"A term must {limits_in_words(run)}", Tone.FOCUS)

    def row(some: range, place: int) -> Row:
        term = some[place]
        reason, now = reason_dropped(run, term), term == latest
        mark, tone = verdict(not reason, Tone.WARN if reason == "too rare" else Tone.BAD)
        fate = Cell(f"{mark} {reason or 'kept'}", tone)
        dropped = bool(reason) and term <= latest
        name = Cell(bag.tokens.terms[term], Tone.MUTED if dropped else Tone.PLAIN, now, dropped)
        cells = [name, Cell(int(bag.frequencies[term]), Tone.PLAIN), fate]
        return Row(cells if term <= latest else [*cells[:2], Cell("?", Tone.MUTED)], tone, now)

    halves = [half for half in (shown[:_TABLE_ROWS], shown[_TABLE_ROWS:]) if half]
    for place, half in enumerate(halves):
        across = (canvas.area.width + 36) / len(halves)
        area = canvas.area._replace(x=canvas.area.x + place * across, width=across - 36)
        spread = 130 if len(halves) == 2 else 260
        figures = Column(max(spread - 30, 104), "middle", "Frequency")
        columns = [Column(heading="Term"), figures, Column(spread + 6)]
        pitch = min(area.height // (len(halves[0]) + 1), 52)
        table(canvas, area, columns, len(half), partial(row, half), None, pitch)
    return canvas.panel()


def ordered_panel(run: BagRun, width: int) -> Panel:
    bag = run.result
    canvas = Canvas("The vocabulary, with each term’s cell number", width, main=True)
    dropped = (bag.term_columns < 0).nonzero()[0]
    kept = bag.term_columns.argsort()[len(dropped) :]
    top, foot = canvas.area.split(canvas.area.height - 160 * (len(dropped) > 0), gap=10)

    # A term that is a number is quoted, to tell it from the number of its cell.
    terms = (f"“{term}”" if term[0].isdigit() else term for term in bag.vocabulary[:_MOST_TILES])
    numbered = [f"{cell:,} · {term}" for cell, term in enumerate(terms, 1)]

    def kept_chip(column: int) -> Chip:
        return Chip(numbered[column], Tone.GOOD, key=f"term {kept[column]}")

    def dropped_chip(place: int) -> Chip:
        return Chip(bag.tokens.terms[dropped[place]], Tone.MUTED, dashed=True, struck=True)

    if bag.vocabulary:
        shown = _draw_tiles(canvas, top.split(8)[1], numbered, len(numbered), kept_chip, 0)
        if hidden := len(kept) - len(shown):
            canvas.corner(f"+ {hidden:,} more")
    else:
        canvas.paragraph(top, bag.why_empty(), size=20)
    if len(dropped):
        below = canvas.section(foot, f"Dropped: {counted(len(dropped), 'term')}")
        chips(canvas, below, len(dropped), dropped_chip)
    return canvas.panel()

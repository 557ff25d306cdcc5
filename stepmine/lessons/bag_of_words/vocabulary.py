"""The vocabulary: growing, being thinned out, and in its final order."""

from collections.abc import Callable
from functools import partial
from math import ceil

from mining.algorithms.bag_of_words import DocumentCut, TermJudged, TokenSeen
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone
from stepmine.lessons.bag_of_words.captions import limits_in_words
from stepmine.lessons.bag_of_words.documents import draw_link, draw_tokens
from stepmine.lessons.bag_of_words.lookup import BagMoment, BagRun, reason_dropped

_TOKENS_HEIGHT = 130
_TABLE_ROWS = 12
_TILES_ACROSS = 4
_TILE_GAP = 18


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
    size = f"Vocabulary so far: {counted(known, 'term')}"
    canvas.text(bag.x + 8, bag.bottom - 22, size, Tone.MUTED, bold=True)

    def chip(term: int) -> Chip:
        tone = Tone.GOOD if term >= before else Tone.PLAIN
        if isinstance(event, TokenSeen) and term == current and not event.new:
            tone = Tone.FOCUS
        return Chip(terms[term], tone, bold=term == current, key=f"term {term}")

    inside = Rect(bag.x + 8, bag.y + 14, bag.width - 16, bag.height - 58)
    active = known - 1 if current is None and known else current
    places = _draw_terms(canvas, inside, run, known, chip, active)
    if document is not None:
        token = draw_tokens(canvas, top, moment, document)
        if token and current is not None:
            target = places[current]
            behind_a_tile = target.y > inside.y and target.height > CHIP_HEIGHT
            gutter = (target.x - _TILE_GAP / 2, inside.y) if behind_a_tile else None
            draw_link(canvas, token, target, gutter)
    else:
        canvas.text(top.x, top.y + 17, "No document has been cut yet.", Tone.MUTED)
    return canvas.panel()


def _draw_terms(
    canvas: Canvas,
    area: Rect,
    run: BagRun,
    count: int,
    chip: Callable[[int], Chip],
    active: int | None = None,
) -> dict[int, Rect]:
    """Large tiles for a small vocabulary, and otherwise chips."""
    terms = run.result.tokens.terms
    if len(terms) > _TILES_ACROSS**2 or max(map(len, terms), default=0) > 10:
        return chips(canvas, area, count, chip, active)
    across = (area.width + _TILE_GAP) / _TILES_ACROSS
    down = min(area.height / max(ceil(len(terms) / _TILES_ACROSS), 1), 130)
    places = {}
    for place in range(count):
        line, column = divmod(place, _TILES_ACROSS)
        tile = Rect(
            area.x + column * across, area.y + line * down, across - _TILE_GAP, down - _TILE_GAP
        )
        places[place], look = tile, chip(place)
        canvas.chip(tile, look.text, look.tone, bold=look.bold, size=26, key=look.key)
    return places


def filtering_panel(moment: BagMoment, width: int) -> Panel:
    """Each term with its frequency, and why it is dropped if it is."""
    run, bag = moment.run, moment.run.result
    title = "Terms, as first seen"
    latest = moment.event.term if isinstance(moment.event, TermJudged) else -1
    total, page = len(bag.tokens.terms), 2 * _TABLE_ROWS
    shown = range(total)[max(latest, 0) // page * page :][:page]
    if len(shown) < total:
        title = f"Terms {shown.start + 1:,} to {shown.stop:,} of {total:,}"
    canvas = Canvas(title, width, main=True)
    rule = f"A term must {limits_in_words(run)}"
    canvas.text(canvas.area.right, 25, rule, Tone.FOCUS, size=SMALL, align="end", width=500)

    def row(some: range, place: int) -> Row:
        term = some[place]
        reason, now = reason_dropped(run, term), term == latest
        tone = Tone.WARN if reason == "too rare" else Tone.BAD if reason else Tone.GOOD
        verdict = Cell(f"✗ {reason}" if reason else "✓ kept", tone)
        dropped = bool(reason) and term <= latest
        name = Cell(bag.tokens.terms[term], Tone.MUTED if dropped else Tone.PLAIN, now, dropped)
        cells = [name, Cell(int(bag.frequencies[term]), Tone.PLAIN), verdict]
        return Row(cells if term <= latest else [*cells[:2], Cell("?", Tone.MUTED)], tone, now)

    halves = [half for half in (shown[:_TABLE_ROWS], shown[_TABLE_ROWS:]) if half]
    unit = "documents" if bag.recipe.count_by == "documents" else "count"
    for place, half in enumerate(halves):
        across = (canvas.area.width + 36) / len(halves)
        area = canvas.area._replace(x=canvas.area.x + place * across, width=across - 36)
        spread = 130 if len(halves) == 2 else 260
        figures = Column(max(spread - 30, 104), "middle", unit)
        columns = [Column(heading="term"), figures, Column(spread + 6)]
        pitch = min(area.height // (len(halves[0]) + 1), 52)
        table(canvas, area, columns, len(half), partial(row, half), None, pitch)
    return canvas.panel()


def ordered_panel(run: BagRun, width: int) -> Panel:
    bag = run.result
    canvas = Canvas("The vocabulary, with each term’s cell number", width, main=True)
    dropped = (bag.term_columns < 0).nonzero()[0]
    kept = bag.term_columns.argsort()[len(dropped) :]
    top, foot = canvas.area.split(canvas.area.height - 160 * (len(dropped) > 0), gap=10)

    def kept_chip(column: int) -> Chip:
        text = f"{column + 1:,} · {bag.vocabulary[column]}"
        return Chip(text, Tone.GOOD, key=f"term {kept[column]}")

    def dropped_chip(place: int) -> Chip:
        return Chip(bag.tokens.terms[dropped[place]], Tone.MUTED, dashed=True, struck=True)

    if bag.vocabulary:
        _draw_terms(canvas, top.split(8)[1], run, len(kept), kept_chip)
    else:
        canvas.paragraph(top, bag.why_empty(), size=20)
    if len(dropped):
        canvas.heading(foot.x, foot.y + 12, f"Dropped: {counted(len(dropped), 'term')}")
        chips(canvas, foot.split(32)[1], len(dropped), dropped_chip)
    return canvas.panel()

"""The pictures of bag of words: the documents, and what the current phase makes of them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mining.algorithms.bag_of_words import (
    CellWeighed,
    Compared,
    Comparing,
    Counting,
    Filtering,
    Finish,
    Start,
    TokenCounted,
    Tokenising,
    VectorBegun,
    VectorWeighed,
    Weighing,
)
from mining.results.vectors import row_cells
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, WIDEST_PANEL, Rect
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import page
from stepmine.lessons.bag_of_words import formulas
from stepmine.lessons.bag_of_words.documents import documents_panel, draw_link, draw_tokens
from stepmine.lessons.bag_of_words.lookup import commonest_columns
from stepmine.lessons.bag_of_words.matrix import Line, draw_matrix
from stepmine.lessons.bag_of_words.vocabulary import filtering_panel, growing_panel, ordered_panel
from stepmine.lessons.bag_of_words.wording import (
    BagMoment,
    BagRun,
    document_name,
    figure,
)

_ROWS = 5
_COLUMNS = 16
_TOKENS_HEIGHT = 118


def panels(moment: BagMoment) -> Sequence[Panel]:
    match moment.path[0]:
        case Start() | Tokenising():
            main = growing_panel(moment, WIDEST_PANEL)
        case Filtering():
            main = filtering_panel(moment, WIDEST_PANEL)
        case Counting():
            main = _counting_panel(moment)
        case Weighing():
            main = _weighing_panel(moment)
        case Comparing():
            main = _comparing_panel(moment)
        case Finish() if moment.run.result.vocabulary:
            main = _result_panel(moment.run)
        case _:
            main = ordered_panel(moment.run, WIDEST_PANEL)
    return [documents_panel(moment, STAGE_WIDTH - PANEL_GAP - WIDEST_PANEL), main]


def _preferred(run: BagRun, document: int | None) -> list[int]:
    """The columns worth showing: a document's own, in the order of its tokens, then common ones."""
    own = run.result.term_columns[[] if document is None else run.result.tokens.row(document)]
    return list(
        dict.fromkeys([*(int(c) for c in own if c >= 0), *commonest_columns(run, _COLUMNS)])
    )


def _vector(
    run: BagRun,
    document: int,
    cells: Mapping[int, float] | None,
    tone: Tone = Tone.GOOD,
    current: int | None = None,
) -> Line:
    """A document's row. Without `cells`, it has not been begun."""

    def cell(column: int) -> tuple[str, Tone]:
        if cells is None:
            return "", Tone.MUTED
        value = cells.get(column, 0)
        return figure(value), Tone.CURRENT if column == current else tone if value else Tone.MUTED

    return Line(run.data.label(document), cell, active=tone is Tone.FOCUS)


def _counting_panel(moment: BagMoment) -> Panel:
    run, event, bag = moment.run, moment.event, moment.run.result
    document, column = getattr(event, "document", None), getattr(event, "column", None)
    title = "Vectors" if document is None else f"Counting {document_name(run, document)}"
    canvas = Canvas(title, WIDEST_PANEL, main=True)
    top, rest = canvas.area.split(_TOKENS_HEIGHT)

    def line(row: int) -> Line:
        if document is None or row > document:
            return _vector(run, row, None)
        if row < document:
            return _vector(run, row, row_cells(bag.counts, row))
        if not moment.within(VectorBegun):
            return _vector(run, row, row_cells(bag.counts, row), Tone.FOCUS)
        read = bag.tokens.row(row)[: event.place + 1 if isinstance(event, TokenCounted) else 0]
        return _vector(run, row, Counter(bag.term_columns[read].tolist()), Tone.FOCUS, column)

    lines = list(map(line, page(len(run.data), _ROWS, document)))
    lit = draw_matrix(canvas, rest, run, lines, _preferred(run, document), column)
    if document is None:
        canvas.text(
            top.x, top.y + 17, "A row for each document, and a column for each term.", Tone.MUTED
        )
    elif (token := draw_tokens(canvas, top, moment, document)) and lit:
        draw_link(canvas, token, lit)
    return canvas.panel()


def _draw_formula(canvas: Canvas, general: str, worked: str) -> Rect:
    """A formula over its working with this step's numbers. Returns the room below."""
    top, rest = canvas.area.split(84, gap=10)
    canvas.box(top.grown(6))
    canvas.text(top.x + 8, top.y + 24, general, size=22, width=top.width - 16)
    canvas.text(top.x + 8, top.y + 60, worked, Tone.FOCUS, bold=True, size=22, width=top.width - 16)
    return rest


def _weighing_panel(moment: BagMoment) -> Panel:
    run, event, bag = moment.run, moment.event, moment.run.result
    document, column = getattr(event, "document", None), getattr(event, "column", None)
    weighting, worked = bag.recipe.weighting, f"N = {len(run.data):,}"
    if weighting == "binary":
        worked = f"{event.count:,} → 1" if isinstance(event, CellWeighed) else ""
    elif isinstance(event, CellWeighed):
        idf, weight = formulas.idf_sum(run, event.column), formulas.weight_sum(run, event)
        worked = f"idf = {idf}, so weight = {weight}"
    elif isinstance(event, VectorWeighed) and weighting == "tfidf":
        weights = formulas.raw_weights(run, event.document).values()
        worked = f"length = {formulas.length_sum(weights)}"
    canvas = Canvas("From counts to weights", WIDEST_PANEL, main=True)
    rest = _draw_formula(canvas, formulas.WEIGHT[weighting], worked)

    def line(row: int) -> Line:
        counts = row_cells(bag.counts, row)
        if document is None or row > document:
            return _vector(run, row, counts, Tone.PLAIN)
        if row < document or isinstance(event, VectorWeighed):
            tone = Tone.GOOD if row < document else Tone.FOCUS
            return _vector(run, row, row_cells(bag.matrix, row), tone)
        weights = formulas.raw_weights(run, row)
        done = {c: weights.get(c, 0) for c in counts if column is not None and c <= column}
        return _vector(run, row, counts | done, Tone.FOCUS, column)

    figures = [
        Line("df", lambda c: (f"{bag.holders[c]:,}", Tone.OTHER), boxed=False),
        Line("idf", lambda c: (figure(bag.idf[c]), Tone.OTHER), boxed=False),
    ]
    lines = [*figures * (weighting != "binary"), *map(line, page(len(run.data), _ROWS, document))]
    own = [] if document is None else list(row_cells(bag.counts, document))
    preferred = list(dict.fromkeys([*own, *_preferred(run, None)]))
    draw_matrix(canvas, rest, run, lines, preferred, column)
    return canvas.panel()


def _comparing_panel(moment: BagMoment) -> Panel:
    run, event, matrix = moment.run, moment.event, moment.run.result.matrix
    canvas = Canvas("Cosine similarity", WIDEST_PANEL, main=True)
    pair = event if isinstance(event, Compared) else None
    worked = f"cosine = {formulas.cosine_sum(pair)}" if pair else "length = √(sum of squares)"
    rest = _draw_formula(canvas, formulas.COSINE, worked)
    if not pair:
        lines = [_vector(run, row, row_cells(matrix, row)) for row in page(len(run.data), _ROWS)]
        draw_matrix(canvas, rest, run, lines, _preferred(run, None))
        return canvas.panel()
    one, other = row_cells(matrix, pair.first), row_cells(matrix, pair.second)
    products = {column: one[column] * other[column] for column in one if column in other}

    def product(column: int) -> tuple[str, Tone]:
        return figure(products.get(column, 0)), Tone.GOOD if column in products else Tone.MUTED

    lines = [
        _vector(run, pair.first, one, Tone.FOCUS),
        _vector(run, pair.second, other, Tone.OTHER),
    ]
    preferred = list(dict.fromkeys([*products, *one, *other, *_preferred(run, None)]))
    rest, foot = rest.split_foot(70, gap=8)
    body, lengths = rest.split_foot(56)
    draw_matrix(canvas, body, run, [*lines, Line("product", product, boxed=False)], preferred)
    vectors = (pair.first, one, Tone.FOCUS), (pair.second, other, Tone.OTHER)
    for place, (document, cells, tone) in enumerate(vectors):
        text = f"length of {document_name(run, document)} = {formulas.length_sum(cells.values())}"
        canvas.text(lengths.x, lengths.row(place, 26).centre[1], text, tone, width=lengths.width)

    so_far = [earlier for index, earlier in run.events(Compared) if index <= moment.index]

    def chip(place: int) -> Chip:
        done, label = so_far[place], run.data.label
        text = f"{label(done.first)} and {label(done.second)}: {figure(done.cosine)}"
        return Chip(text, Tone.FOCUS if done is pair else Tone.PLAIN, bold=done is pair)

    chips(canvas, canvas.section(foot, "Cosines so far"), len(so_far), chip, len(so_far) - 1)
    return canvas.panel()


def _result_panel(run: BagRun) -> Panel:
    canvas = Canvas("The vectors", WIDEST_PANEL, main=True)
    lines = [
        _vector(run, row, row_cells(run.result.matrix, row))
        for row in page(len(run.data), 2 * _ROWS)
    ]
    # A few rows stay where they were counted.
    above = _TOKENS_HEIGHT if len(lines) <= 3 else 10
    draw_matrix(canvas, canvas.area.split(above)[1], run, lines, _preferred(run, None))
    return canvas.panel()

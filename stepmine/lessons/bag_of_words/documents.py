"""The documents: as they were written, and as token chips."""

from collections.abc import Callable, Collection

from mining.algorithms.bag_of_words import Compared, Filtering, Start, TermJudged, Tokenising
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_GAP, CHIP_HEIGHT, Chip, chip_width, chips, lines_height
from stepmine.drawing.geometry import Point, Rect
from stepmine.drawing.text import TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import page
from stepmine.lessons.bag_of_words.lookup import first_document
from stepmine.lessons.bag_of_words.wording import (
    BagMoment,
    BagRun,
)

_PAGE = 5
_LARGE = 26
_MOST_CHARACTERS = 600  # of one document, which is more than a panel holds


def documents_panel(moment: BagMoment, width: int) -> Panel:
    """Each text over its tokens. Where only one fits, it is the tokens while terms are dropped."""
    run, event, total = moment.run, moment.event, len(moment.run.data)
    canvas = Canvas("Documents", width)
    active: Collection[int] = [event.document] if hasattr(event, "document") else []
    if isinstance(event, Compared):
        active = [event.first, event.second]
    elif isinstance(event, TermJudged):
        active = [first_document(run, event.term)]
    shown = list(page(total, _PAGE, min(active, default=0)))
    if not set(active) <= set(shown):
        shown[-1] = max(active)
    if len(shown) < total:
        canvas.corner(f"+ {total - len(shown):,} more")
    pitch = min(canvas.area.height / min(max(total, 1), _PAGE), 230)
    indent = min(max((text_width(run.data.label(d), bold=True) for d in shown), default=0), 100)
    for place, document in enumerate(shown):
        card = canvas.area.row(place, pitch, gap=6)
        now = document in active and not isinstance(event, TermJudged)
        canvas.box(card.grown(6), Tone.FOCUS if now else Tone.PLAIN)
        label, tone = run.data.label(document), Tone.FOCUS if now else Tone.MUTED
        canvas.text(card.x + 2, card.y + 23, label, tone, bold=True, width=indent)
        body = Rect(card.x + indent + 12, card.y + 6, card.width - indent - 14, card.height - 10)
        if moment.within(Filtering) and total >= _PAGE:
            _draw_judged_tokens(canvas, body, moment, document)
        else:
            is_short = total < _PAGE and len(run.data.texts[document]) < 60
            size = 24 if is_short else TEXT_SIZE
            text = run.data.texts[document][:_MOST_CHARACTERS]
            y = canvas.paragraph(body._replace(y=body.y + 2), text, Tone.PLAIN, size)
            _, below = body.split(y - body.y, gap=14 if body.height > 150 else 6)
            if total < _PAGE and below.height >= CHIP_HEIGHT and _is_cut(moment, document):
                _draw_judged_tokens(canvas, below, moment, document)
    return canvas.panel()


def _is_cut(moment: BagMoment, document: int) -> bool:
    if moment.within(Tokenising):
        return document <= getattr(moment.event, "document", -1)
    return not isinstance(moment.event, Start)


def _judged(moment: BagMoment) -> int:
    """How many terms have been held against the limits by now."""
    if isinstance(moment.event, TermJudged):
        return moment.event.term + 1
    before = isinstance(moment.path[0], Tokenising | Filtering)
    return 0 if before else len(moment.run.result.tokens.terms)


def _draw_judged_tokens(canvas: Canvas, area: Rect, moment: BagMoment, document: int) -> None:
    latest = moment.event.term if isinstance(moment.event, TermJudged) else -1
    row = moment.run.result.tokens.row(document)
    chip = _token_chips(moment.run, row, _judged(moment), lambda place: row[place] == latest)
    chips(canvas, area, len(row), chip, row.index(latest) if latest in row else None)


def _token_chips(
    run: BagRun, row: list[int], judged: int, is_current: Callable[[int], bool]
) -> Callable[[int], Chip]:
    """Tokens as chips. Of the first `judged` terms, those that were dropped are struck out."""

    def chip(place: int) -> Chip:
        term, now = row[place], is_current(place)
        text = run.result.tokens.terms[term]
        if term < judged and run.result.term_columns[term] < 0:
            return Chip(text, Tone.BAD if now else Tone.MUTED, bold=now, dashed=True, struck=True)
        return Chip(text, Tone.CURRENT if now else Tone.PLAIN, bold=now)

    return chip


def draw_tokens(canvas: Canvas, area: Rect, moment: BagMoment, document: int) -> Rect | None:
    """One document's tokens. Returns the place of the one that this step is about."""
    run, current = moment.run, getattr(moment.event, "place", None)
    row = run.result.tokens.row(document)
    chip = _token_chips(run, row, _judged(moment), lambda place: place == current)
    widths = (chip_width(chip(place).text, _LARGE) + CHIP_GAP for place in range(len(row)))
    size = _LARGE if len(row) <= 16 and sum(widths) <= area.width else TEXT_SIZE
    strip = area._replace(height=lines_height(2))
    places = chips(canvas, strip, len(row), chip, current, size, empty="It holds no words.")
    return None if current is None else places[current]


def draw_link(canvas: Canvas, token: Rect, target: Rect, gutter: Point | None = None) -> None:
    """An arrow to the top of `target`, or else down a gutter and into its side."""
    start, end = (token.centre[0], token.bottom), gutter or (target.centre[0], target.y - 2)
    middle = (start[1] + end[1]) / 2
    points = [start, (start[0], middle + 8), (end[0], middle - 12), end]
    canvas.line(points, Tone.FOCUS, curved=True, arrow=not gutter)
    if gutter:
        y = target.centre[1]
        canvas.line([gutter, (gutter[0], y), (target.x + 14, y)], Tone.FOCUS, arrow=True)

"""The rules lesson's pictures: the counts, one itemset's lattice, and what has been kept."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import combinations

from mining.algorithms.closed import Comparing, Marked, Marking
from mining.algorithms.rules import Finish, Judged, Mined, Sizing
from mining.datasets import Itemset
from mining.itemsets import Start
from mining.words import counted, percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, WIDEST_PANEL, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import SMALL, TEXT_SIZE
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import count_width, draw_baskets, result_panel
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.lookup import (
    RulesMoment,
    RulesRun,
    bare,
    bare_rule,
    by_lift,
    confidence,
    figure,
    full_rule,
    itemset_in_hand,
    marks,
    measures,
    mined,
    rule_in_hand,
    sides_of,
)
from stepmine.lessons.rules.marks_picture import mark_of, marks_panel, tests_panel
from stepmine.lessons.rules.measures_picture import measures_panel
from stepmine.lessons.rules.rule_lattice import rules_panel
from stepmine.lessons.run import per_run

_LEFT, _RIGHT = 254, 300
_MIDDLE = STAGE_WIDTH - _LEFT - _RIGHT - 2 * PANEL_GAP
_BESIDE = STAGE_WIDTH - WIDEST_PANEL - PANEL_GAP
_ROW_HEIGHT = 30
_MOST_PREVIEWS = 6
_ROWS = 15  # that fit in a panel


def panels(moment: RulesMoment) -> Sequence[Panel]:
    run, event = moment.run, moment.event
    if isinstance(event, Start | Mined):
        baskets = Canvas("Baskets", _BESIDE)
        draw_baskets(baskets, baskets.area, run.data)
        if isinstance(event, Start):
            return [baskets.panel(), _question_panel(run)]
        return [baskets.panel(), result_panel(mined(run), WIDEST_PANEL)]
    if isinstance(event, Finish):
        return [_result_panel(run), _counts_panel(moment, _BESIDE)]
    left = _counts_panel(moment, _LEFT)
    if moment.within(Marking):
        return [left, marks_panel(moment, _MIDDLE), tests_panel(moment, _RIGHT)]
    if isinstance(event, Sizing):
        return [left, _size_panel(run, event), _kept_panel(run, event.kept)]
    middle = rules_panel(moment, itemset_in_hand(moment) or (), _MIDDLE)
    if isinstance(event, Judged) and event.confident:
        return [left, middle, measures_panel(run, (event.antecedent, event.consequent), _RIGHT)]
    return [left, middle, _kept_panel(run, getattr(event, "kept", 0))]


def _question_panel(run: RulesRun) -> Panel:
    """What a rule claims, as three nested sets of baskets."""
    canvas = Canvas("The rule X ⇒ Y", WIDEST_PANEL, main=True)
    everything = canvas.area.split(300)[0]._replace(y=60)
    with_x = Rect(everything.x + 120, everything.y + 54, everything.width - 150, 220)
    with_both = Rect(with_x.x + 150, with_x.y + 54, with_x.width - 180, 140)
    nested = (
        (everything, Tone.PLAIN, f"All {counted(len(run.data), 'basket')}"),
        (with_x, Tone.FOCUS, "Baskets with X"),
        (with_both, Tone.GOOD, "Baskets with X and Y"),
    )
    for place, tone, name in nested:
        canvas.box(place, tone, radius=18)
        canvas.text(place.x + 18, place.y + 28, name, tone, bold=True, size=22)
    minimums = f"{run.result.itemsets.query.min_count:,}", percent(run.result.min_confidence)
    canvas.text(everything.x, 410, f"Support count = baskets with X and Y ≥ {minimums[0]}", size=22)
    canvas.text(
        everything.x, 456, f"Confidence = that count ÷ baskets with X ≥ {minimums[1]}", size=22
    )
    return canvas.panel()


def _place(run: RulesRun, itemset: Itemset, size: int) -> int:
    """Where an itemset is among them all, or where those of one size begin."""
    in_order = run.result.itemsets.in_order
    return bisect_left(in_order, (size, itemset), key=lambda each: (len(each), each))


def _size_panel(run: RulesRun, event: Sizing) -> Panel:
    """The itemsets of one size, each above the rules that are tried first."""
    canvas = Canvas("Each itemset, and its rules with one item on the right", _MIDDLE, main=True)
    found, first = run.result.itemsets, _place(run, (), event.size)
    shown = min(event.itemsets, _MOST_PREVIEWS)
    area, foot = canvas.area.split(canvas.area.height - 26)
    pitch = min(area.height / shown, 130)
    for row, itemset in enumerate(found.in_order[first : first + shown]):
        heading, below = area._replace(y=area.y + row * pitch, height=pitch - 6).split(30)
        title = f"{full_name(run, itemset)} : {found.counts[itemset]:,}"
        canvas.text(area.x, heading.centre[1], title, Tone.FOCUS, bold=True, width=area.width)
        rules = [Chip(bare_rule(run, sides_of(itemset, (item,))), dashed=True) for item in itemset]
        chips(canvas, below, len(rules), rules.__getitem__)
    if more := event.itemsets - shown:
        canvas.text(foot.x, foot.centre[1], f"+ {more:,} more", Tone.MUTED, size=SMALL)
    return canvas.panel()


def _counts_panel(moment: RulesMoment, width: int) -> Panel:
    """The support counts. Where they do not all fit, those that this step divides."""
    run, event, found = moment.run, moment.event, moment.run.result.itemsets
    listed, title = found.in_order, "Frequent itemsets"
    in_hand = event.itemset if isinstance(event, Comparing | Marked) else itemset_in_hand(moment)
    rule = rule_in_hand(moment)
    active = _place(run, in_hand, len(in_hand)) if in_hand else None
    if isinstance(event, Sizing):
        active = _place(run, (), event.size)
    if in_hand and len(listed) > _ROWS and not moment.within(Marking):
        parts = (part for size in range(len(in_hand)) for part in combinations(in_hand, size + 1))
        listed = list(parts) if 2 ** len(in_hand) - 1 <= _ROWS else [*(rule or ()), in_hand]
        title, active = "The counts needed", None

    def row(place: int) -> Row:
        itemset = listed[place]
        divisor = isinstance(event, Judged) and itemset == event.antecedent
        tone = Tone.FOCUS if itemset == in_hand else Tone.OTHER if divisor else Tone.PLAIN
        cells: list[Cell | str | int] = [bare(run, itemset), found.counts[itemset]]
        return Row(
            [*cells, Cell(*mark_of(moment, itemset))][: len(columns)], tone, tone != Tone.PLAIN
        )

    canvas = Canvas(title, width)
    area, columns = canvas.area, [Column(), Column(count_width(run.data), "end")]
    if isinstance(event, Finish) and run.result.marks:
        columns.append(Column(116, "end"))
        area = tallies(canvas, area, _mark_counts(run))
    table(canvas, area, columns, len(listed), row, active, _ROW_HEIGHT)
    return canvas.panel()


@per_run
def _mark_counts(run: RulesRun) -> list[tuple[str, object]]:
    closed, maximal = len(marks(run).closed()), len(marks(run).maximal())
    return [("Closed", closed), ("Maximal as well", maximal)]


def _kept_panel(run: RulesRun, kept: int) -> Panel:
    canvas = Canvas(f"Rules kept: {kept:,}", _RIGHT)
    if not kept:
        canvas.text(canvas.area.x, canvas.area.y + _ROW_HEIGHT / 2, "None yet", Tone.MUTED)

    def row(place: int) -> Row:
        sides = run.result.sides(place)
        return Row([bare_rule(run, sides), Cell(percent(confidence(run, sides)), Tone.GOOD)])

    table(canvas, canvas.area, [Column(), Column(62, "end")], kept, row, kept - 1, _ROW_HEIGHT)
    return canvas.panel()


def _result_panel(run: RulesRun) -> Panel:
    rules = run.result
    canvas = Canvas("The rules, highest lift first", WIDEST_PANEL, main=True)
    if not len(rules):
        canvas.paragraph(canvas.area, rules.why_empty(), size=TEXT_SIZE)
        return canvas.panel()

    def row(place: int) -> Row:
        sides = rules.sides(int(by_lift(run)[place]))
        of = measures(run, sides)
        lift = Cell(figure(of.lift), Tone.GOOD if of.lift > 1 else Tone.PLAIN)
        return Row([full_rule(run, sides), of.together, percent(of.confidence), lift])

    columns = [Column(heading="Rule")]
    columns += [
        Column(w, "end", name) for w, name in ((72, "Count"), (116, "Confidence"), (72, "Lift"))
    ]
    table(canvas, canvas.area, columns, len(rules), row)
    return canvas.panel()

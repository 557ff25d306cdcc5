"""The tables of the rules lesson: support counts, the rules kept so far, and the result."""

from itertools import combinations

from mining.algorithms.rules import Finish, Judged, Sizing
from mining.datasets import Itemset
from mining.results.rules import Sides
from mining.words import percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import WIDEST_PANEL
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import count_width
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.lookup import (
    RulesMoment,
    RulesRun,
    bare,
    bare_rule,
    by_lift,
    confidence,
    figure,
    itemset_in_hand,
    marks,
    measures,
    place_of,
    rule_in_hand,
)
from stepmine.lessons.rules.marks_picture import mark_of
from stepmine.lessons.rules.rule_lattice import codes_for
from stepmine.lessons.run import per_run

_ROW_HEIGHT = 30
_ROWS = 15  # that fit in a panel


def counts_panel(moment: RulesMoment, width: int) -> Panel:
    """The support counts. Where they do not all fit, those that this step divides."""
    run, event, found = moment.run, moment.event, moment.run.result.itemsets
    listed, title = found.in_order, "Frequent itemsets"
    in_hand, rule = itemset_in_hand(moment), rule_in_hand(moment)
    active = place_of(run, in_hand, len(in_hand)) if in_hand else None
    if isinstance(event, Sizing):
        active = place_of(run, (), event.size)
    codes = codes_for(run, in_hand) if in_hand else None
    if in_hand and (codes or len(listed) > _ROWS):
        listed = _counts_needed(in_hand, rule)
        title, active = "The counts needed", len(listed) - 1

    def name(itemset: Itemset) -> str:
        """Where the lattice uses letters, the single items here are their key."""
        if not codes:
            return bare(run, itemset)
        return codes(itemset) + f" = {bare(run, itemset)}" * (len(itemset) == 1)

    def row(place: int) -> Row:
        itemset = listed[place]
        divisor = isinstance(event, Judged) and itemset == event.antecedent
        tone = Tone.FOCUS if itemset == in_hand else Tone.OTHER if divisor else Tone.PLAIN
        cells: list[Cell | str | int] = [name(itemset), found.counts[itemset]]
        if with_marks:
            cells.append(Cell(*mark_of(moment, itemset)))
        return Row(cells, tone, boxed=tone is not Tone.PLAIN)

    canvas = Canvas(title, width)
    area, columns = canvas.area, [Column(), Column(count_width(run.data), "end")]
    if with_marks := isinstance(event, Finish) and run.result.marks is not None:
        columns.append(Column(116, "end"))
        area = tallies(canvas, area, _mark_counts(run))
    table(canvas, area, columns, len(listed), row, active, _ROW_HEIGHT)
    return canvas.panel()


def _counts_needed(itemset: Itemset, rule: Sides | None) -> list[Itemset]:
    """All its subsets if they fit, or else its items and the sides of the rule in hand."""
    if 2 ** len(itemset) - 1 <= _ROWS:
        return [part for size in range(len(itemset)) for part in combinations(itemset, size + 1)]
    return list(dict.fromkeys([*combinations(itemset, 1), *(rule or ()), itemset]))


@per_run
def _mark_counts(run: RulesRun) -> list[tuple[str, object]]:
    closed, maximal = len(marks(run).closed()), len(marks(run).maximal())
    return [("Maximal", maximal), ("Closed, with the maximal", closed)]


def kept_panel(run: RulesRun, kept: int, width: int) -> Panel:
    """The latest rules, on two lines each if one would not show both sides."""
    canvas = Canvas(f"Rules kept: {kept:,}", width)
    area = canvas.area
    latest = [run.result.sides(place) for place in range(kept)[1 - _ROWS :]]
    room = area.width - 66
    lines = 1 if all(text_width(bare_rule(run, sides)) <= room for sides in latest) else 2
    latest = latest[-((_ROWS - 1) // lines) :]
    y = area.y + _ROW_HEIGHT / 2
    if kept > len(latest) or not kept:
        note = f"+ {kept - len(latest):,} above" if kept else "None yet"
        canvas.note(area.x, y, note)
        y += _ROW_HEIGHT
    for sides in latest:
        if lines == 2:
            canvas.text(area.x, y + 3, bare(run, sides[0]), width=area.width)
        middle = y + (_ROW_HEIGHT - 3) * (lines - 1)
        text = bare_rule(run, sides) if lines == 1 else f"⇒ {bare(run, sides[1])}"
        canvas.text(area.x, middle, text, width=room)
        canvas.text(area.right, middle, percent(confidence(run, sides)), Tone.GOOD, align="end")
        y += _ROW_HEIGHT * lines
    return canvas.panel()


def best_rules_panel(run: RulesRun) -> Panel:
    rules = run.result
    canvas = Canvas("The rules, highest lift first", WIDEST_PANEL, main=True)
    if not len(rules):
        canvas.paragraph(canvas.area, rules.why_empty(), size=TEXT_SIZE)
        return canvas.panel()

    def row(place: int) -> Row:
        sides = rules.sides(int(by_lift(run)[place]))
        of = measures(run, sides)
        lift = Cell(figure(of.lift), Tone.GOOD if of.lift > 1 else Tone.PLAIN)
        left, right = (full_name(run, side) for side in sides)
        return Row([left, f"⇒ {right}", of.together, percent(of.confidence), lift])

    columns = [Column(290, heading="Left side"), Column(heading="Right side")]
    columns += [
        Column(w, "end", name) for w, name in ((72, "Count"), (116, "Confidence"), (72, "Lift"))
    ]
    table(canvas, canvas.area, columns, len(rules), row)
    return canvas.panel()

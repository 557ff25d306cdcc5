"""The rules lesson's pictures: the counts, one itemset's lattice, and what has been kept."""

from collections.abc import Sequence
from itertools import chain, combinations, islice

from mining.algorithms.closed import Marking
from mining.algorithms.rules import Finish, Judged, Mined, Sizing
from mining.results.itemsets import Start
from mining.words import counted, percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, WIDEST_PANEL, Rect
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import draw_baskets, result_panel
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.lookup import (
    RulesMoment,
    RulesRun,
    bare_rule,
    itemset_in_hand,
    mined,
    place_of,
    sides_of,
)
from stepmine.lessons.rules.marks_picture import marks_panel, tests_panel
from stepmine.lessons.rules.measures_picture import measures_panel
from stepmine.lessons.rules.rule_lattice import rules_panel
from stepmine.lessons.rules.tables import best_rules_panel, counts_panel, kept_panel

_LEFT, _RIGHT = 254, 300
_MIDDLE = STAGE_WIDTH - _LEFT - _RIGHT - 2 * PANEL_GAP
_BESIDE = STAGE_WIDTH - WIDEST_PANEL - PANEL_GAP
_MOST_PREVIEWS = 6
_MOST_CHIPS = 40  # more than the room under one itemset holds


def panels(moment: RulesMoment) -> Sequence[Panel]:
    run, event = moment.run, moment.event
    if isinstance(event, Start | Mined):
        baskets = Canvas("Baskets", _BESIDE)
        draw_baskets(baskets, baskets.area, run.data)
        if isinstance(event, Start):
            return [baskets.panel(), _question_panel(run)]
        return [baskets.panel(), result_panel(mined(run), WIDEST_PANEL)]
    if isinstance(event, Finish):
        return [best_rules_panel(run), counts_panel(moment, _BESIDE)]
    if moment.within(Marking):
        return [marks_panel(moment, WIDEST_PANEL), tests_panel(moment, _BESIDE)]
    left = counts_panel(moment, _LEFT)
    if isinstance(event, Sizing):
        return [left, _size_panel(run, event), kept_panel(run, event.kept, _RIGHT)]
    middle = rules_panel(moment, itemset_in_hand(moment) or (), _MIDDLE)
    if isinstance(event, Judged) and event.confident:
        return [left, middle, measures_panel(run, (event.antecedent, event.consequent), _RIGHT)]
    return [left, middle, kept_panel(run, getattr(event, "kept", 0), _RIGHT)]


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
    meanings = (
        "Support count: the baskets with X and Y",
        "Confidence: that count ÷ the baskets with X",
    )
    for y, meaning, minimum in zip((410, 456), meanings, minimums, strict=True):
        canvas.text(everything.x, y, meaning, size=22)
        needed = f"must be at least {minimum}"
        canvas.text(everything.right, y, needed, Tone.FOCUS, bold=True, size=22, align="end")
    return canvas.panel()


def _size_panel(run: RulesRun, event: Sizing) -> Panel:
    """The itemsets of one size, each above its rules in the order of trying."""
    canvas = Canvas("Each itemset, and its rules", _MIDDLE, main=True)
    found, first = run.result.itemsets, place_of(run, (), event.size)
    shown = min(event.itemsets, _MOST_PREVIEWS if event.size == 2 else _MOST_PREVIEWS - 2)
    pitch = min(canvas.area.height / shown, 170)
    for row, itemset in enumerate(found.in_order[first : first + shown]):
        heading, below = canvas.area.row(row, pitch, gap=6).split(32)
        title = f"{full_name(run, itemset)}: {found.counts[itemset]:,}"
        canvas.text(heading.x, heading.centre[1], title, Tone.FOCUS, bold=True, width=heading.width)
        rights = chain.from_iterable(combinations(itemset, size) for size in range(1, event.size))
        names = [bare_rule(run, sides_of(itemset, right)) for right in islice(rights, _MOST_CHIPS)]
        rules = [Chip(name, dashed=True) for name in names]
        chips(canvas, below, 2**event.size - 2, rules.__getitem__)
    if more := event.itemsets - shown:
        canvas.corner(f"+ {counted(more, 'more itemset')}")
    return canvas.panel()

"""One itemset's rules as a lattice, and the fraction behind the confidence of one of them."""

from functools import partial
from itertools import combinations

from mining.algorithms.rules import TESTED, Judged
from mining.datasets import Itemset
from mining.results.rules import Sides
from mining.words import counted, percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.lattice import Node, NodeSize, lattice
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.lattice import Codes
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.lookup import (
    RulesMoment,
    RulesRun,
    bare,
    confidence,
    measures,
    rule_in_hand,
    sides_of,
)

_LEGEND = "✓ kept · ✗ tested and too weak · struck out: pruned, never tested"
_FOOT = 76
_SPELT_OUT = 170
_MOST_CELLS = 30  # baskets that the bar shows one by one


def codes_for(run: RulesRun, itemset: Itemset) -> Codes | None:
    """Letters for the items, where a row of rules could not spell them out."""
    too_long = len(itemset) > 3 and text_width(bare(run, itemset), SMALL, bold=True) > _SPELT_OUT
    return Codes(run, itemset) if too_long else None


def rules_panel(moment: RulesMoment, itemset: Itemset, width: int) -> Panel:
    run, tested, rule = moment.run, moment.state[TESTED], rule_in_hand(moment)
    canvas = Canvas(f"The rules of {full_name(run, itemset)}", width, main=True)
    failed = [set(consequent) for consequent, confident in tested.items() if not confident]
    in_hand = rule[1] if rule else None
    roomy, spell = len(itemset) < 4, codes_for(run, itemset) or partial(bare, run)

    def is_pruned(consequent: Itemset) -> bool:
        return any(weak < set(consequent) for weak in failed)

    def node(consequent: Itemset) -> Node:
        sides = sides_of(itemset, consequent)
        if not consequent:
            count = counted(run.result.itemsets.counts[itemset], "basket")
            return Node([spell(itemset), f"in {count}"])
        name = [spell(sides[0]), f"⇒ {spell(consequent)}"]
        if consequent in tested:
            of, share = measures(run, sides), percent(confidence(run, sides))
            fraction = f"{of.together:,}/{of.antecedent:,}" + f" = {share}" * roomy
            mark, tone = ("✓", Tone.GOOD) if tested[consequent] else ("✗", Tone.WARN)
            return Node([*name, f"{mark} {fraction}"], tone, ringed=consequent == in_hand)
        if is_pruned(consequent):
            return Node([*name, "pruned"], Tone.BAD, dashed=True, struck=True)
        return Node([*name, "?"], Tone.CURRENT if consequent == in_hand else Tone.MUTED)

    def link(small: Itemset, big: Itemset) -> Tone:
        if tested.get(small) is False or is_pruned(small):
            return Tone.BAD
        return Tone.FOCUS if big == in_hand else Tone.MUTED

    rows = [list(combinations(itemset, size)) for size in range(len(itemset))]
    widest = text_width(spell(itemset), bold=True) + 24
    figures = text_width(f"✓ {len(run.data):,}/{len(run.data):,}", SMALL) if len(itemset) > 4 else 0
    size = NodeSize(
        min(max(widest * 0.7, 98, figures), 190), min(max(widest, 200), 300), 84 if roomy else 73
    )
    area, foot = canvas.area.split(canvas.area.height - _FOOT - 16, gap=16)
    lattice(canvas, area, rows, size, node, link, [in_hand] if in_hand else [])
    if rule and isinstance(moment.event, Judged):
        _draw_share(canvas, foot, run, rule, Tone.GOOD if moment.event.confident else Tone.WARN)
    else:
        canvas.text(foot.x, foot.bottom - 14, _LEGEND, Tone.MUTED, size=SMALL, width=foot.width)
    return canvas.panel()


def _draw_share(canvas: Canvas, area: Rect, run: RulesRun, sides: Sides, tone: Tone) -> None:
    """The baskets with the antecedent, those that also hold the consequent, and the minimum."""
    of, minimum = measures(run, sides), run.result.min_confidence
    bar = Rect(area.x, area.y + 26, area.width, 22)
    if of.antecedent <= _MOST_CELLS:
        pitch = bar.width / of.antecedent
        for cell in range(of.antecedent):
            place = bar._replace(x=bar.x + cell * pitch, width=pitch).grown(-1)
            canvas.box(place, tone if cell < of.together else Tone.PLAIN, radius=3)
    else:
        canvas.box(bar, radius=3)
        canvas.box(bar._replace(width=bar.width * of.confidence), tone, radius=3)
    x = bar.x + bar.width * float(minimum)
    canvas.line([(x, bar.y - 20), (x, bar.bottom + 3)], Tone.FOCUS)
    label, on_left = f"minimum {percent(minimum)}", minimum > 0.5
    x += -6 if on_left else 6
    canvas.text(x, bar.y - 13, label, Tone.FOCUS, size=SMALL, align="end" if on_left else "start")
    form = f"{counted(of.antecedent, 'basket')} with {{}}, {of.together:,} of them with {{}}"
    story = form.format(bare(run, sides[0]), bare(run, sides[1]))
    if text_width(story) > area.width:
        story = form.format("the left side", "the right side")
    canvas.text(area.x, bar.bottom + 17, story, width=area.width)

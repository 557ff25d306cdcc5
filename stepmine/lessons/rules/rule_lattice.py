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
from stepmine.drawing.meter import meter
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone, verdict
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

_FOOT = 76
_SPELT_OUT = 170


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
            fraction = f"{of.together:,}/{of.antecedent:,}" + (f" = {share}" if roomy else "")
            mark, tone = verdict(tested[consequent])
            return Node([*name, f"{mark} {fraction}"], tone, ringed=consequent == in_hand)
        if is_pruned(consequent):
            return Node([*name, "pruned"], Tone.BAD, dashed=True, struck=True)
        return Node([*name, "?"], Tone.CURRENT if consequent == in_hand else Tone.MUTED)

    def link(small: Itemset, big: Itemset) -> Tone:
        if tested.get(small) is False or is_pruned(small):
            return Tone.BAD
        return Tone.FOCUS if big == in_hand else Tone.MUTED

    rows = [list(combinations(itemset, size)) for size in range(len(itemset))]
    size = _node_size(run, itemset, spell(itemset))
    area, foot = canvas.area.split_foot(_FOOT, gap=16)
    lattice(canvas, area, rows, size, node, link, [in_hand] if in_hand else [])
    if rule and isinstance(moment.event, Judged):
        _draw_share(canvas, foot, run, rule, Tone.GOOD if moment.event.confident else Tone.WARN)
    else:
        pruning = " · struck out: pruned, never tested" if len(itemset) > 2 else ""
        canvas.note(foot.x, foot.bottom - 14, f"✓ kept · ✗ tested and too weak{pruning}")
    return canvas.panel()


def _node_size(run: RulesRun, itemset: Itemset, name: str) -> NodeSize:
    """A pair's three nodes are large. With more items they shrink, as far as their text allows."""
    if len(itemset) == 2:
        return NodeSize(280, 280, 112, text=26)
    widest = text_width(name, bold=True) + 24
    figures = text_width(f"✓ {len(run.data):,}/{len(run.data):,}", SMALL) if len(itemset) > 4 else 0
    narrowest = min(max(widest * 0.7, 98, figures), 190)
    return NodeSize(narrowest, min(max(widest, 200), 300), 84 if len(itemset) == 3 else 73)


def _draw_share(canvas: Canvas, area: Rect, run: RulesRun, sides: Sides, tone: Tone) -> None:
    """The baskets with the left side, those that also hold the right, and the minimum."""
    of, minimum = measures(run, sides), run.result.min_confidence
    form = f"{counted(of.antecedent, 'basket')} with {{}}, {of.together:,} of them with {{}}"
    story = form.format(*(full_name(run, side) for side in sides))
    if text_width(story) > area.width:
        story = form.format("the left side", "the right side")
    canvas.text(area.x, area.y + 6, story, width=area.width)
    bar, needed = Rect(area.x, area.y + 26, area.width, 22), float(minimum * of.antecedent)
    meter(canvas, bar, of.together, of.antecedent, needed, tone, f"minimum {percent(minimum)}")

"""One itemset's rules as a lattice, and the fraction behind the confidence of one of them."""

from itertools import combinations

from mining.algorithms.rules import TESTED, Judged
from mining.datasets import Itemset
from mining.rules import Sides
from mining.words import counted, percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.lattice import Node, NodeSize, lattice
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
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
_MOST_CELLS = 30  # baskets that the bar shows one by one


def rules_panel(moment: RulesMoment, itemset: Itemset, width: int) -> Panel:
    run, tested, rule = moment.run, moment.state[TESTED], rule_in_hand(moment)
    canvas = Canvas(f"The rules of {full_name(run, itemset)}", width, main=True)
    failed = [set(consequent) for consequent, confident in tested.items() if not confident]
    in_hand = rule[1] if rule else None
    roomy = len(itemset) < 4

    def is_pruned(consequent: Itemset) -> bool:
        return any(weak < set(consequent) for weak in failed)

    def node(consequent: Itemset) -> Node:
        sides = sides_of(itemset, consequent)
        if not consequent:
            count = counted(run.result.itemsets.counts[itemset], "basket")
            return Node([bare(run, itemset), f"in {count}"])
        name = [bare(run, sides[0]), f"⇒ {bare(run, consequent)}"]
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
    widest = text_width(bare(run, itemset), bold=True) + 24
    size = NodeSize(
        min(max(widest * 0.7, 98), 190), min(max(widest, 200), 300), 84 if roomy else 74
    )
    area, foot = canvas.area.split(canvas.area.height - _FOOT - 8, gap=8)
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
    story = (
        f"{counted(of.antecedent, 'basket')} with {bare(run, sides[0])}, "
        f"{of.together:,} of them with {bare(run, sides[1])}"
    )
    canvas.text(area.x, bar.bottom + 17, story, width=area.width)

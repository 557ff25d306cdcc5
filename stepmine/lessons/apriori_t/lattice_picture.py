"""Every possible itemset of a few items, marked with what Apriori-T has made of it."""

from itertools import combinations

from mining.algorithms.apriori_t import Growing, Joined, Judged, LookedUp, XChecked
from mining.datasets import Itemset
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.lattice import Node, NodeSize, lattice
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lookup import subsets
from stepmine.lessons.apriori_t.progress import TONES, Fate, Progress
from stepmine.lessons.baskets.lattice import Codes

_LEGEND = "✓ frequent · ✗ too rare · struck out: X-checked out · – not generated"


def draw_lattice(canvas: Canvas, progress: Progress) -> None:
    tree, event = progress.level.tree, progress.moment.event
    items = range(len(tree.order))
    codes = Codes(progress.moment.run, tree.order.tolist())
    rows = [
        [
            tree.itemset(path)
            for path in sorted(each[::-1] for each in combinations(items, size + 1))
        ]
        for size in items
    ]
    focus = tree.itemset(progress.focus)
    feeding = dict.fromkeys(subsets(progress.level, focus)[:2] if focus[1:] else (), Tone.FOCUS)
    feeding |= {s: Tone.GOOD if there else Tone.BAD for s, there in progress.looked_up.items()}

    def node(itemset: Itemset) -> Node:
        fate, count, raised = progress.slot(tree.path(itemset))
        figure = {
            Fate.UNMADE: "–",
            Fate.TRYING: "?",
            Fate.REFUSED: "✗",
            Fate.WAITING: f"{count:,}",
            Fate.RARE: f"✗ {count:,}",
            Fate.FREQUENT: f"✓ {count:,}",
        }[fate]
        in_hand = itemset == focus and fate in (Fate.TRYING, Fate.WAITING)
        in_array = fate is Fate.WAITING and tree.path(itemset)[:-1] == progress.focus != ()
        tone = Tone.CURRENT if raised or in_hand else Tone.FOCUS if in_array else TONES[fate]
        return Node([codes(itemset), figure], tone, fate is Fate.REFUSED, fate is Fate.REFUSED)

    def link(small: Itemset, big: Itemset) -> Tone:
        if isinstance(event, Joined | LookedUp | XChecked) and big == focus:
            return feeding.get(small, Tone.MUTED)
        if isinstance(event, Growing) and small == focus:
            return Tone.FOCUS if tree.path(big)[:-1] == progress.focus else Tone.MUTED
        return Tone.FOCUS if isinstance(event, Judged) and big == focus else Tone.MUTED

    area, foot = canvas.area.split_foot(48, gap=10)
    lattice(canvas, area, rows, NodeSize(50, 104, 52), node, link)
    for y, text in ((foot.y + 12, codes.legend), (foot.y + 36, _LEGEND)):
        canvas.note(foot.x, y, text, width=foot.width)

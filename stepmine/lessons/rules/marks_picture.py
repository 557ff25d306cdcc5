"""Closed and maximal marks on the lattice of frequent itemsets."""

from itertools import groupby

from mining.algorithms.closed import Comparing, Marked
from mining.algorithms.rules import Finish
from mining.datasets import Itemset
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.lattice import Node, NodeSize, lattice
from stepmine.drawing.text import SMALL, text_width, wrap
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.lattice import Codes
from stepmine.lessons.baskets.panels import draw_card
from stepmine.lessons.baskets.wording import set_name
from stepmine.lessons.rules.lookup import RulesMoment, RulesRun, bare, marks, supersets
from stepmine.lessons.run import per_run

_NARROWEST, _WIDEST = 98, 190
_MOST_IN_A_ROW = 7
_MOST_ITEMSETS = 30


def mark_of(moment: RulesMoment, itemset: Itemset) -> tuple[str, Tone]:
    """The mark that an itemset has been given by this step."""
    event, known = moment.event, moment.run.result.marks
    if isinstance(event, Comparing | Marked):
        behind = (len(itemset), itemset) < (len(event.itemset), event.itemset)
        given = behind or (isinstance(event, Marked) and itemset == event.itemset)
    else:
        given = isinstance(event, Finish)
    if not known or not given:
        return "", Tone.PLAIN
    if known.is_maximal(itemset):
        return "◆ maximal", Tone.GOOD
    return ("● closed", Tone.OTHER) if known.is_closed(itemset) else ("○ neither", Tone.MUTED)


@per_run
def _whole_lattice(run: RulesRun) -> list[list[Itemset]]:
    """All the frequent itemsets in rows, if they fit."""
    counts = marks(run).counts
    if len(counts) > _MOST_ITEMSETS:
        return []
    rows = [list(row) for _, row in groupby(sorted(sorted(counts), key=len), key=len)]
    return rows if all(len(row) <= _MOST_IN_A_ROW for row in rows) else []


def _names(
    run: RulesRun, rows: list[list[Itemset]], width: float
) -> tuple[dict[Itemset, list[str]], str]:
    """Each node's name on a line or two. Where that is too few, letters and their legend."""
    names, fits = {}, True
    for row in rows:
        room = min(width / len(row), _WIDEST) - 14
        for itemset in row:
            names[itemset] = lines = wrap(bare(run, itemset), room, SMALL, bold=True)
            fits &= len(lines) <= 2 and all(text_width(line, SMALL, True) <= room for line in lines)
    if fits:
        return names, ""
    codes = Codes(run, [item for (item,) in rows[0]])
    return {itemset: [codes(itemset)] for itemset in names}, codes.legend


def marks_panel(moment: RulesMoment, width: int) -> Panel:
    run, event, counts = moment.run, moment.event, marks(moment.run).counts
    in_hand = event.itemset if isinstance(event, Comparing | Marked) else None
    witness = event.superset if isinstance(event, Marked) else None
    compared = supersets(run, event.itemset) if isinstance(event, Comparing) else []
    rows, title = _whole_lattice(run), "The frequent itemsets and their counts"
    names, legend = _names(run, rows, width - 32)
    size = NodeSize(_NARROWEST, _WIDEST, 100 if any(name[1:] for name in names.values()) else 84)
    if not rows:
        centre = in_hand or run.result.itemsets.in_order[0]
        above = sorted(supersets(run, centre), key=counts.__getitem__, reverse=True)
        rows = [[centre], above] if above else [[centre]]
        title = "An itemset and its frequent supersets"
        legend = "" if above else "There is none to draw: adding any item makes it too rare."
        names = {centre: [bare(run, centre)]}
        names |= {each: [f"+ {bare(run, tuple(set(each) - set(centre)))}"] for each in above}
        size = NodeSize(130, 360 if len(above) < 2 else 280, 84)

    def node(itemset: Itemset) -> Node:
        mark, tone = mark_of(moment, itemset)
        if itemset == in_hand and not mark:
            mark, tone = "?", Tone.CURRENT
        if itemset == witness or itemset in compared:
            tone = Tone.FOCUS
        lines = [*names[itemset], f"count {counts[itemset]:,}", mark]
        return Node(lines, tone, ringed=itemset == in_hand, figures=2)

    def link(small: Itemset, big: Itemset) -> Tone:
        lit = small == in_hand and (big == witness or isinstance(event, Comparing))
        return Tone.FOCUS if lit else Tone.MUTED

    canvas = Canvas(title, width, main=True)
    area, foot = canvas.area.split_foot(30 if legend else 6)
    lattice(canvas, area, rows, size, node, link, [each for each in (in_hand, witness) if each])
    canvas.note(foot.x, foot.centre[1] + 2, legend)
    return canvas.panel()


def tests_panel(moment: RulesMoment, width: int) -> Panel:
    """The two definitions, and how the itemset in hand fares under each."""
    run, event = moment.run, moment.event
    canvas = Canvas("The two tests", width)
    tests = {
        "● Closed": "Is every superset in fewer baskets?",
        "◆ Maximal": "Is every superset too rare?",
    }
    verdicts: list[tuple[bool, str]] = []
    if isinstance(event, Marked):
        superset = set_name(run, event.superset or ())
        count = marks(run).counts[event.itemset]
        verdicts = [
            (event.closed, f"{superset} also has count {count:,}."),
            (not event.superset, f"{superset} is frequent."),
        ]
    for place, (name, test) in enumerate(tests.items()):
        card = canvas.area.row(place, pitch=234, gap=14)
        draw_card(canvas, card, name, test)
        if verdicts:
            passed, reason = verdicts[place]
            text, tone = ("✓ Yes.", Tone.GOOD) if passed else (f"✗ No: {reason}", Tone.BAD)
            canvas.paragraph(card.grown(-14).split(100)[1], text, tone, size=24, bold=True)
    return canvas.panel()

"""Mining: a tree with its lit prefix paths, and beside it the base and tree that they give."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from mining.algorithms.fp_mining import (
    BUILT,
    Combined,
    Conditioned,
    Gathering,
    Growing,
    Grown,
    PathInserted,
    PathRead,
    Summed,
)
from mining.datasets import Itemset
from mining.results.itemsets import FOUND
from mining.structures.fp_tree import ROOT, FPTree
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import draw_found
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, full_name
from stepmine.lessons.fp_growth.base_table import BaseView
from stepmine.lessons.fp_growth.header import (
    HEADER_ROW,
    SIDE_WIDTH,
    TREE_WIDTH,
    draw_header,
    header_canvas,
)
from stepmine.lessons.fp_growth.lookup import base_of, current_suffix, main_tree
from stepmine.lessons.fp_growth.trees import TreeView, tree_area
from stepmine.lessons.wording import clipped

_MOST_HEADER_ROWS = 8
_BASE_ABOVE_TREE = 190  # the most that the base takes once it shares its panel


def growing_panels(moment: ItemsetMoment) -> Sequence[Panel]:
    run, event, at = moment.run, moment.event, current_suffix(moment)
    tree, suffix = (at.tree, at.suffix) if at else (main_tree(run), ())
    item, given = suffix[0] if suffix else None, suffix[1:]  # the tree is conditional on `given`
    order = list(tree.header)
    done = set() if item is None else set(order[order.index(item) + 1 :])
    title = f"Conditional tree of {full_name(run, sorted(given))}" if given else "FP-tree"
    header = header_canvas()
    rows = min(max(len(main_tree(run).header), 1), _MOST_HEADER_ROWS)
    top, bottom = header.area.split(rows * HEADER_ROW, gap=12)
    link_from = draw_header(header, top, run, tree.header, item, done)
    draw_found(header, bottom, run, moment.state[FOUND], _just_found(moment))

    view = TreeView(tree, item=item, link_from=link_from, done=done)
    if isinstance(event, PathRead) or (isinstance(event, Combined) and not at):
        view = replace(view, end=event.node, tones={event.node: Tone.CURRENT})
    elif isinstance(event, PathInserted) and item is not None:
        view = replace(view, end=base_of(run, tree, item).nodes[event.place])
    elif isinstance(event, Gathering | Summed):
        view = replace(view, all_prefixes=True)
    canvas = Canvas(title, TREE_WIDTH, main=True)
    view.draw(canvas, tree_area(canvas), run, key=str(given or ""))
    return [header.panel(), canvas.panel(), _base_panel(moment, at) if at else _plan_panel(moment)]


def _just_found(moment: ItemsetMoment) -> Collection[Itemset]:
    match moment.event:
        case Growing(suffix):
            return [tuple(sorted(suffix))]
        case Combined(found=found) | Grown(found=found):
            return found
    return ()


def _plan_panel(moment: ItemsetMoment) -> Panel:
    """Before any suffix is taken: what is to come, or what a single path has just given."""
    run, event = moment.run, moment.event
    if isinstance(event, Combined):
        canvas = Canvas("Itemsets that end at this node", SIDE_WIDTH)
        found = list(event.found.items())

        def chip(place: int) -> Chip:
            itemset, count = found[place]
            return Chip(f"{full_name(run, itemset)}: {count:,}", Tone.GOOD)

        chips(canvas, canvas.area, len(found), chip)
        return canvas.panel()
    canvas = Canvas("The plan", SIDE_WIDTH)
    plan = [
        "1. Take an item, the suffix, and follow its node links.",
        "2. Read the path above each node: the pattern base.",
        "3. Add up the base, and drop what is too rare.",
        "4. Build a conditional tree from the rest, and mine that.",
    ]
    if main_tree(run).is_single_path():
        plan = ["A tree with no branch needs no pattern base: its nodes are simply combined."]
    area = canvas.area
    for line in plan:
        area = area._replace(y=canvas.paragraph(area, line, Tone.PLAIN, size=20) + 16)
    return canvas.panel()


def _base_panel(moment: ItemsetMoment, at: Growing | Grown) -> Panel:
    run, event, item = moment.run, moment.event, at.suffix[0]
    name = full_name(run, sorted(at.suffix))
    canvas = Canvas(f"Pattern base of {name}", SIDE_WIDTH)
    if len(at.suffix) >= run.result.query.max_length:
        canvas.paragraph(canvas.area, "It is not read: the suffix has the maximum length.")
        return canvas.panel()
    if isinstance(event, Growing | Gathering):
        _draw_chain(canvas, run, at.tree, item)
        return canvas.panel()
    base = base_of(run, at.tree, item)
    if isinstance(event, PathRead):
        read = sum(node <= event.node for node in base.nodes)  # links run from old to new
        active = read - 1 if event.node in base.nodes else None
        BaseView(run, base, read, active).draw(canvas, canvas.area)
        return canvas.panel()
    conditional = _conditional(moment)
    active = event.place if isinstance(event, PathInserted) else None
    table = BaseView(run, base, len(base.paths), active, kept=conditional.header)
    if isinstance(event, Summed) or not conditional.header:
        table.draw(canvas, canvas.area)
        return canvas.panel()
    bottom = table.draw(canvas, canvas.area._replace(height=_BASE_ABOVE_TREE))
    _, below = canvas.area.split(bottom - canvas.area.y, gap=10)
    area = canvas.section(below, f"Conditional tree of {name}")
    view = TreeView(conditional)
    if isinstance(event, PathInserted):
        view = replace(view, built=moment.state[BUILT], end=max(event.counts, default=ROOT))
    elif isinstance(event, Conditioned):
        view = replace(view, all_lit=True)
    elif isinstance(event, Combined):
        view = replace(view, end=event.node, tones={event.node: Tone.CURRENT})
    view.draw(canvas, area, run, key=str(at.suffix))
    return canvas.panel()


def _draw_chain(canvas: Canvas, run: ItemsetRun, tree: FPTree, item: int) -> None:
    """An item's nodes in the order of their links, before any path is read."""
    name, nodes = run.data.items[item], list(tree.nodes_of(item))
    y = canvas.paragraph(canvas.area, f"It comes from the {clipped(name, 16)} nodes:")

    def chip(place: int) -> Chip:
        return Chip(f"{clipped(name, 16)} : {tree.counts[nodes[place]]:,}", Tone.OTHER)

    places = chips(canvas, canvas.area._replace(y=y + 10, height=280), len(nodes), chip)
    y = max(place.bottom for place in places.values()) + 26
    canvas.text(canvas.area.x, y, f"Their total count: {tree.header[item]:,}", bold=True)


def _conditional(moment: ItemsetMoment) -> FPTree:
    event = moment.within(Summed) or moment.event
    if isinstance(event, Combined):
        return event.tree
    assert isinstance(event, Summed | Conditioned | Grown) and event.conditional is not None
    return event.conditional

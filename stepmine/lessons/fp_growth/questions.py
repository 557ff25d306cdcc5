"""Predictions in FP-growth. Each wrong option is what a known mistake would give."""

from collections.abc import Iterable

from mining.algorithms.fp_growth import Counted, Inserting, Ordered, Placed
from mining.algorithms.fp_mining import BUILT, Conditioned, Growing, PathRead, Summed
from mining.structures.fp_tree import ROOT, FPTree
from mining.words import counted
from stepmine.drawing.geometry import STAGE_WIDTH
from stepmine.drawing.text import text_width
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, item_name
from stepmine.lessons.fp_growth.lookup import (
    base_of,
    filtered_basket,
    in_tree_order,
    main_tree,
    on_every_path,
    sorted_basket,
)
from stepmine.lessons.fp_growth.wording import path_name, placing, suffix_name
from stepmine.lessons.wording import clipped
from stepmine.practice.questions import Option, Question, coming, multiple_choice

_BUTTON = 70  # what an option's button adds to the width of its text


def question(moment: ItemsetMoment) -> Question | None:
    run, event = moment.run, moment.event
    if isinstance(event, Inserting):
        return _sorted_basket(run, event.basket)
    if isinstance(event, Conditioned):
        return _single_path(moment, event.conditional)
    growing = moment.within(Growing)
    match coming(moment):
        case Ordered(header) if (
            isinstance(event, Counted) and event.item == len(run.data.items) - 1
        ):
            return _header_order(run, list(header))
        case Placed() as placed:
            return _new_or_raised(moment, placed)
        case PathRead(node) if growing and growing.tree.parents[node] != ROOT:
            return _path_count(run, growing.tree, node)
        case Summed() as summed if growing and isinstance(event, PathRead):
            return _kept_items(run, growing, summed)
    return None


def _among_lists(
    run: ItemsetRun, prompt: str, *choices: tuple[Iterable[int], str]
) -> Question | None:
    """Options that are lists of items, the right one first: as many as fit on a line."""
    options: dict[str, Option] = {}
    room = float(STAGE_WIDTH)
    for items, reply in choices:
        text = ", ".join(map(str, run.data.named(items))) or "nothing"
        if text not in options and (room := room - text_width(text) - _BUTTON) >= 0:
            options[text] = Option(text, reply)
    return multiple_choice(prompt, *options.values()) if options else None


def _header_order(run: ItemsetRun, order: list[int]) -> Question | None:
    supports = run.data.supports
    if not order or supports[order[0]] == supports[order[-1]]:
        return None
    top = f"{item_name(run, order[0])} has the highest count, {supports[order[0]]:,}"
    by_name = sorted(order)
    if (supports[by_name] == supports[order]).all():  # that would be only another tie order
        by_name = order
    return _among_lists(
        run,
        "In which order do the items go into the header table?",
        (order, f"The commonest goes first, and {top}."),
        (order[::-1], f"That is by rising count. The commonest goes first, and {top}."),
        (by_name, f"That is by name, which can only settle a tie: {top}."),
    )


def _sorted_basket(run: ItemsetRun, basket: int) -> Question | None:
    path, label = sorted_basket(run, basket), clipped(run.data.label(basket))
    rule = f"The header table’s order gives {path_name(run, path) or 'nothing'}."
    return _among_lists(
        run,
        f"Which path does {label} follow from the root?",
        (path, "Its frequent items go in, in the order of the header table."),
        (filtered_basket(run, basket), f"That is the order in which they were typed. {rule}"),
        (in_tree_order(run, run.data.row(basket)), f"Rare items are left out. {rule}"),
        (path[::-1], f"That puts the rarest first. {rule}"),
    )


def _new_or_raised(moment: ItemsetMoment, placed: Placed) -> Question | None:
    run, tree = moment.run, main_tree(moment.run)
    item = tree.items[placed.node]
    if next(iter(tree.nodes_of(item))) not in moment.state[BUILT]:
        return None  # with no node for the item anywhere, there is nothing to decide
    options = [Option(text, placing(run, placed)) for text in ("A new node", "A higher count")]
    return multiple_choice(
        f"Next comes {item_name(run, item)}. Does it get a new node, or raise a count?",
        *(options if placed.count == 1 else options[::-1]),
    )


def _path_count(run: ItemsetRun, tree: FPTree, node: int) -> Question | None:
    item, parent = tree.items[node], tree.parents[node]
    name, count = item_name(run, item), tree.counts[node]
    fact = f"The {name} node has count {count:,}, and its path takes that."
    return multiple_choice(
        f"The next {name} node lies under {path_name(run, tree.path_to(parent))}. "
        "What does that path count?",
        Option(f"{count:,}", fact),
        Option(f"{tree.counts[parent]:,}", f"That is the count of the node above. {fact}"),
        Option(f"{tree.counts[tree.nodes_to(node)[0]]:,}", f"That is the top node’s count. {fact}"),
        Option(f"{tree.header[item]:,}", f"That is all the {name} nodes together. {fact}"),
        Option("1", f"A path can stand for several baskets. {fact}"),
    )


def _kept_items(run: ItemsetRun, growing: Growing, summed: Summed) -> Question | None:
    base, minimum = base_of(run, growing.tree, growing.suffix[0]), run.result.query.min_count
    rule = f"An item stays if its sum is at least {minimum:,}."
    return _among_lists(
        run,
        f"Which items stay in the conditional tree of {suffix_name(run, summed.suffix)}?",
        (summed.conditional.header, rule),
        (on_every_path(base), f"Being on every path is not the test. {rule}"),
        (base.sums, f"Being frequent in the whole data is not enough. {rule}"),
        (
            [item for item, total in base.sums.items() if total > minimum],
            f"A sum of exactly {minimum:,} is enough.",
        ),
    )


def _single_path(moment: ItemsetMoment, tree: FPTree) -> Question | None:
    run, growing, nodes = moment.run, moment.within(Growing), len(tree)
    assert growing
    room = run.result.query.max_length - len(growing.suffix)
    if not tree.is_single_path() or not 1 < nodes <= room:
        return None
    fact = f"there are {2**nodes - 1:,} ways to pick one or more of {counted(nodes, 'node')}."
    return multiple_choice(
        f"How many itemsets larger than {suffix_name(run, growing.suffix)} does its tree give?",
        Option(f"{2**nodes - 1:,}", f"Every choice of nodes is frequent, and {fact}"),
        Option(f"{nodes:,}", f"Nodes may also be combined or skipped: {fact}"),
        Option("1", f"Each part of the path is frequent too: {fact}"),
        Option(f"{2**nodes:,}", f"Picking no node adds nothing: {fact}"),
    )

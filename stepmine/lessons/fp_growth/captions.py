"""What each step of FP-growth says."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from mining.algorithms.fp_growth import (
    Building,
    Counted,
    Counting,
    Inserted,
    Inserting,
    Ordered,
    Placed,
    Sorted,
)
from mining.algorithms.fp_mining import (
    BUILT,
    Combined,
    Conditioned,
    Gathering,
    Growing,
    Grown,
    Mining,
    PathInserted,
    Summed,
)
from mining.results.itemsets import Finish, Start
from mining.state import Event
from mining.words import counted
from stepmine.lessons.baskets.wording import (
    ItemsetMoment,
    ItemsetRun,
    basket_status,
    item_name,
    result_caption,
    some,
    start_caption,
    verdict_caption,
)
from stepmine.lessons.fp_growth import mining_captions
from stepmine.lessons.fp_growth.lookup import current_basket, filtered_basket, main_tree
from stepmine.lessons.fp_growth.wording import path_name, placing, suffix_name, tie_rule
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.wording import clipped, short_list

PSEUDOCODE = (
    Line("fp_growth(baskets, minimum):", "start"),
    Line("  count the items, and drop the rare", "count"),
    Line("  order the rest by falling count", "order"),
    Line("  for each basket:", "basket"),
    Line("    drop its rare items, and sort it", "sort"),
    Line("    follow it down: add 1, or make a node", "place"),
    Line("  mine(tree, {})", "mine"),
    Line("  return the frequent itemsets", "finish"),
    Line(""),
    Line("mine(tree, suffix):"),
    Line("  if single path: output each choice; stop", "combine"),
    Line("  for each item, from the rarest up:", "grown"),
    Line("    output X = item + suffix", "grow"),
    Line("    base = the paths above item’s nodes", "base"),
    Line("    sum the base, and drop the rare", "sum"),
    Line("    insert its paths into a new tree", "condition"),
    Line("    mine(the new tree, X)", "recurse"),
)


def status(run: ItemsetRun) -> str:
    return basket_status(run, f"ties {tie_rule(run)}")


def crumbs(run: ItemsetRun, event: Event) -> Sequence[str]:
    match event:
        case Counting() | Ordered():
            return ["Count"]
        case Building():
            return ["Build the tree"]
        case Mining():
            return ["Mine"]
        case Finish():
            return ["Result"]
        case Counted(item):
            return [item_name(run, item)]
        case Inserting(basket) | Inserted(basket):
            return [f"Basket {clipped(run.data.label(basket))}"]
        case Growing((item, *rest)) | Grown((item, *rest)):
            return [f"+ {item_name(run, item)}" if rest else f"Suffix {suffix_name(run, [item])}"]
        case Gathering() | Summed():
            return ["Pattern base"]
        case PathInserted() | Conditioned():
            return ["Conditional tree"]
        case Combined():
            return ["Single path"]
    return []


def caption(moment: ItemsetMoment) -> Caption:
    run, minimum = moment.run, moment.run.result.query.min_count
    match event := moment.event:
        case Start():
            detail = "FP-growth reads the baskets twice, packs them into a tree, and mines that."
            return start_caption(run, detail)
        case Counting():
            return Caption(
                "The first pass counts the baskets that hold each item.",
                f"An item in fewer than {counted(minimum, 'basket')} is in no frequent itemset.",
                "count",
            )
        case Counted():
            return _counted(run, event)
        case Ordered(header):
            return _ordered(run, header)
        case Building():
            return Caption(
                "The second pass builds the FP-tree, starting from an empty root.",
                "Each basket becomes a path, and baskets that begin alike share their nodes.",
                "basket",
            )
        case Inserting(basket):
            items = [item_name(run, item) for item in run.data.as_given(basket)]
            return Caption(
                f"{_label(moment)} holds {short_list(items) or 'nothing'}.",
                "Only its frequent items go into the tree, in the order of the header table.",
                "basket",
            )
        case Sorted(path):
            return _sorted(moment, path)
        case Placed():
            return _placed(run, event)
        case Inserted():
            return _inserted(moment, event)
        case Finish():
            made = some(run.result.work["conditional trees"], "conditional tree")
            return result_caption(run, f"It took two passes over the baskets and {made}.", "finish")
    return mining_captions.caption(moment)


def _label(moment: ItemsetMoment) -> str:
    return clipped(moment.run.data.label(current_basket(moment) or 0))


def _names(run: ItemsetRun, items: Iterable[int]) -> str:
    return short_list([item_name(run, item) for item in items], longest=24)


def _counted(run: ItemsetRun, event: Counted) -> Caption:
    kept = "It will have a row in the header table."
    dropped = "No itemset with it can be frequent, so it is left out of the tree."
    judged = verdict_caption(run, [event.item], event.count, "count", kept=kept, dropped=dropped)
    repeat = "Support counts baskets, so a repeat within one basket adds nothing."
    return judged._replace(detail=repeat) if event.item in run.data.repeats else judged


def _ordered(run: ItemsetRun, header: Mapping[int, int]) -> Caption:
    if not header:
        return Caption("No item is frequent.", "The header table stays empty.", "order")
    groups = (list(items) for _, items in groupby(header, key=header.__getitem__))
    detail = "With the commonest first, baskets tend to begin alike, which keeps the tree small."
    if tie := next((items for items in groups if len(items) > 1), None):
        example = f"{_names(run, tie)} at {header[tie[0]]:,}"
        detail = f"A tie, such as {example}, is settled {tie_rule(run)}, alike in every basket."
    return Caption(
        f"Order the frequent items by falling count: {path_name(run, header)}.", detail, "order"
    )


def _sorted(moment: ItemsetMoment, path: Sequence[int]) -> Caption:
    run, basket = moment.run, current_basket(moment) or 0
    rare = sorted(set(run.data.row(basket)) - set(path))
    dropped = f"Drop {_names(run, rare)}: too rare. " if rare else ""
    if not path:
        return Caption(
            f"{_label(moment)} has no frequent item.", "Nothing is left to sort.", "sort"
        )
    moved = tuple(path) != filtered_basket(run, basket)
    order = "One order for all baskets is what lets them share nodes."
    return Caption(
        f"{_label(moment)} goes in as {path_name(run, path)}.",
        dropped + (order if moved else "The order is already that of the header table."),
        "sort",
    )


def _placed(run: ItemsetRun, event: Placed) -> Caption:
    tree = main_tree(run)
    item, name = tree.items[event.node], item_name(run, tree.items[event.node])
    if event.count > 1:
        begin = f"begin with {path_name(run, tree.path_to(event.node))}"
        detail = f"So far, {counted(event.count, 'sorted basket')} {begin}."
    elif not (older := list(tree.nodes_of(item)).index(event.node)):
        detail = f"It is the first node for {name}, so the header table links to it."
    elif older == 1:
        detail = f"The other {name} node lies on another path. A node link joins the two."
    else:
        detail = f"The other {name} nodes lie on other paths. A node link joins this one to them."
    return Caption(placing(run, event), detail, "place")


def _inserted(moment: ItemsetMoment, event: Inserted) -> Caption:
    if not event.counts:
        return Caption(f"{_label(moment)} adds nothing.", "It has no frequent item.", "basket")
    built, path = moment.state[BUILT], main_tree(moment.run).path_to(max(event.counts))
    new = sum(count == 1 for count in event.counts.values())
    nodes = {"shared node": len(event.counts) - new, "new node": new}
    used = " and ".join(counted(count, kind) for kind, count in nodes.items() if count)
    return Caption(
        f"{_label(moment)} went in as {path_name(moment.run, path)}, on {used}.",
        f"The tree holds {counted(sum(built.values()), 'item')} in {counted(len(built), 'node')}.",
        "place",
    )

"""What the steps say once the tree is built."""

from itertools import islice

from mining.algorithms.fp_mining import (
    Combined,
    Conditioned,
    Gathering,
    Growing,
    Grown,
    PathInserted,
    PathRead,
    Summed,
)
from mining.structures.fp_tree import ROOT, FPTree, Path
from mining.words import counted, listed
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, item_name, set_name
from stepmine.lessons.fp_growth.lookup import base_of, current_suffix, main_tree
from stepmine.lessons.fp_growth.wording import path_name, suffix_name
from stepmine.lessons.lesson import Caption
from stepmine.lessons.wording import fitting, short_list

_MOST_TERMS = 5


def caption(moment: ItemsetMoment) -> Caption:
    run, event, at = moment.run, moment.event, current_suffix(moment)
    if isinstance(event, Combined):
        return _combined(run, event)
    if at is None:
        return _mining(run, main_tree(run))
    item, name = at.suffix[0], suffix_name(run, at.suffix)
    match event:
        case Growing():
            return _growing(run, event)
        case Gathering():
            read = f"Read the path above each {item_name(run, item)} node."
            return Caption(
                fitting(f"What goes with {name}? {read}", read),
                f"These prefix paths are its pattern base.{_left_out(at)}",
                "base",
            )
        case PathRead(node):
            return _path_read(run, at.tree, node)
        case Summed():
            return _summed(run, at.tree, event)
        case PathInserted(place):
            return _path_inserted(moment, *base_of(run, at.tree, item).paths[place])
        case Conditioned(tree) if tree.is_single_path():
            return Caption(
                f"The conditional tree of {name} is a single path: {path_name(run, tree.header)}.",
                "It has no branch, so any choice of its nodes, added to the suffix, is frequent.",
                "recurse",
            )
        case Conditioned():
            return Caption(
                f"The conditional tree of {name} branches, so mine it in just the same way.",
                f"It stands for the baskets with {name}, so add that to each itemset found in it.",
                "recurse",
            )
    assert isinstance(event, Grown)
    return _grown(run, event)


def _left_out(at: Growing | Grown) -> str:
    is_first = at.suffix[0] == next(reversed(at.tree.header))
    return "" if is_first else " Items lower in the header table have had their turn."


def _mining(run: ItemsetRun, tree: FPTree) -> Caption:
    if not tree.header:
        return Caption("The tree is only a root.", "There is nothing to mine.", "mine")
    done = f"The FP-tree is complete, with {counted(len(tree), 'node')}."
    if tree.is_single_path():
        return Caption(
            done, "It is a single path, so every choice of its nodes is frequent.", "mine"
        )
    rarest = item_name(run, next(reversed(tree.header)))
    return Caption(
        f"{done} The baskets are not read again.",
        f"Mine it from the bottom of the header table up, starting with {rarest}.",
        "mine",
    )


def _growing(run: ItemsetRun, event: Growing) -> Caption:
    item, *rest = event.suffix
    tree, name = event.tree, item_name(run, item)
    total, nodes = tree.header[item], list(tree.nodes_of(item))
    if len(nodes) == 1:
        detail = f"There is one {name} node, and its count is {total:,}."
    elif len(nodes) <= _MOST_TERMS:
        terms = " + ".join(f"{tree.counts[node]:,}" for node in nodes)
        detail = f"The node links lead to every {name} node: {terms} = {total:,}."
    else:
        detail = f"The node links lead to {len(nodes):,} {name} nodes, which add up to {total:,}."
    where = f" in the tree of {suffix_name(run, rest)}" if rest else ""
    found = f"{suffix_name(run, event.suffix)} is frequent, with count {total:,}."
    return Caption(
        fitting(f"Take {name}{where}: {found}", f"Take {name}: {found}", found), detail, "grow"
    )


def _path_read(run: ItemsetRun, tree: FPTree, node: int) -> Caption:
    name, parent = item_name(run, tree.items[node]), tree.parents[node]
    if parent == ROOT:
        return Caption(
            f"This {name} node hangs from the root, so there is no path above it.",
            "It adds nothing to the pattern base.",
            "base",
        )
    count, above = tree.counts[node], tree.counts[parent]
    headline = f"The path above this {name} node is {path_name(run, tree.path_to(parent))}."
    if above == count:
        detail = f"A prefix path takes the count of the {name} node below it."
        return Caption(f"{headline} It counts {count:,}.", detail, "base")
    return Caption(
        f"{headline} It counts {count:,}, not {above:,}:",
        f"only {count:,} of the {above:,} baskets that came this way went straight on to {name}.",
        "base",
    )


def _summed(run: ItemsetRun, tree: FPTree, event: Summed) -> Caption:
    name, minimum = suffix_name(run, event.suffix), run.result.query.min_count
    if not event.sums:
        top = f"Nothing lies above {item_name(run, event.suffix[0])}, so the pattern base"
        return Caption(
            fitting(f"{top} of {name} is empty.", f"{top} is empty."),
            "The items lower in the header table have had their turn, so nothing is missed.",
            "sum",
        )

    def with_sums(items: list[int]) -> str:
        return short_list([f"{item_name(run, i)} ({event.sums[i]:,})" for i in items], longest=36)

    base = base_of(run, tree, event.suffix[0])
    kept = list(event.conditional.header)
    rare = [item for item in base.sums if item not in event.conditional.header]
    keep = f"Keep {with_sums(kept)}"
    if not kept:
        detail = f"No sum reaches {minimum:,}, so no item is kept."
    elif rare:
        detail = f"{keep}. Drop {with_sums(rare)}: below {minimum:,}."
    else:
        meaning = "Each sum counts the baskets with that item and"
        detail = fitting(f"{keep}. {meaning} {name}.", f"{keep}.")
    headline = f"Add up each item over the pattern base of {name}."
    if len(base.paths) <= _MOST_TERMS:
        written = ", ".join(f"({path_name(run, path)}: {count:,})" for path, count in base.paths)
        headline = fitting(f"Add up each item over the pattern base {written}.", headline)
    return Caption(headline, detail, "sum")


def _path_inserted(moment: ItemsetMoment, whole: Path, count: int) -> Caption:
    run, event, summed = moment.run, moment.event, moment.within(Summed)
    assert summed and isinstance(event, PathInserted)
    path = [item for item in whole if item in summed.conditional.header]
    if not path:
        return Caption(
            f"Path {event.place + 1:,} has no item left.",
            "It adds nothing to the conditional tree.",
            "condition",
        )
    dropped = [item_name(run, item) for item in whole if item not in summed.conditional.header]
    gain = f"The path stands for {counted(count, 'basket')}, so each node on it gains {count:,}."
    return Caption(
        f"Insert path {event.place + 1:,} into the conditional tree: {path_name(run, path)}.",
        f"Leave out {short_list(dropped, longest=24)}. {gain}" if dropped else gain,
        "condition",
    )


def _combined(run: ItemsetRun, event: Combined) -> Caption:
    tree, count = event.tree, event.tree.counts[event.node]
    name = item_name(run, tree.items[event.node])
    if len(event.found) == 1:
        added = (
            f"Add {name} to {suffix_name(run, event.suffix)}" if event.suffix else f"Take {name}"
        )
        found = f"{set_name(run, next(iter(event.found)))} is frequent, with count {count:,}."
        return Caption(
            fitting(f"{added}: {found}", found),
            "On a single path, an itemset has the count of its lowest node.",
            "combine",
        )
    combine = f"Take {name} with any choice of the nodes above it:"
    number = f"{combine} {counted(len(event.found), 'more frequent itemset')}."
    named = [set_name(run, itemset) for itemset in islice(event.found, _MOST_TERMS)]
    return Caption(
        fitting(f"{combine} {listed(named)}.", number) if len(named) < _MOST_TERMS else number,
        f"Each is frequent with count {count:,}, the count of its lowest node.",
        "combine",
    )


def _grown(run: ItemsetRun, event: Grown) -> Caption:
    name, larger = suffix_name(run, event.suffix), len(event.found) - 1
    result = counted(larger, "larger frequent itemset") if larger else "nothing larger"
    order = list(event.tree.header)
    if event.conditional is None:
        detail = f"The maximum length is {len(event.suffix)}, so its pattern base is not read."
    elif place := order.index(event.suffix[0]):
        detail = f"Move up the header table to {item_name(run, order[place - 1])}."
    elif rest := event.suffix[1:]:
        detail = (
            f"That finishes the tree of {suffix_name(run, rest)}. Go back to where it came from."
        )
    else:
        detail = "That was the top of the header table, so the mining is over."
    return Caption(f"{name} is done: it grew into {result}.", detail, "grown")

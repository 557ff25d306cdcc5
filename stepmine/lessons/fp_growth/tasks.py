"""Homework on FP-growth: the tree, a pattern base, a conditional tree and the itemsets."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from mining.algorithms.fp_mining import PathInserted, PathRead
from mining.datasets import Itemset
from stepmine.lessons.baskets.tasks import Counts, itemset_problem, itemsets_task
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.fp_growth.answers import (
    Weighted,
    arranged,
    nodes_of,
    order_shown,
)
from stepmine.lessons.fp_growth.base_notation import read_base
from stepmine.lessons.fp_growth.lookup import (
    base_of,
    deciding_step,
    in_tree_order,
    item_sums,
    main_tree,
    on_every_path,
)
from stepmine.lessons.fp_growth.suffix_base import SuffixBase
from stepmine.lessons.fp_growth.tree_notation import Nodes
from stepmine.lessons.fp_growth.tree_task import FORM, MOST_NODES, TREE, TreeProblem, tree_problem
from stepmine.practice.marking import Mistake, Problem, Task
from stepmine.practice.mistakes import closest, either_way
from stepmine.practice.notation import with_count

_ANCESTOR = "A prefix path given the ancestor’s count"
_COMMON = "A conditional tree keeping only the items common to all paths"
_COMMON_ADVICE = (
    "An item stays if its sum over the paths reaches the minimum, on every path or not."
)


def _as_sets(paths: Weighted) -> Counts:
    merged: Counter[Itemset] = Counter()
    for path, count in paths:
        merged[tuple(sorted(path))] += count
    return dict(merged)


def _base(run: ItemsetRun, typed: str) -> Problem[Itemset, int]:
    suffix = SuffixBase(run, typed)
    paths = suffix.base.paths
    nodes = dict(zip(_as_sets(paths), suffix.base.nodes, strict=True))

    def show(path: Itemset, count: int | None) -> str:
        return with_count(full_name(run, in_tree_order(run, path)), count)

    problem = itemset_problem(
        run,
        f"Write the conditional pattern base of {suffix.name}, with counts. {suffix.order}",
        _as_sets(paths),
        lambda path: suffix.step(lambda event: event == PathRead(nodes.get(path, 0))),
        [
            either_way(
                _ANCESTOR,
                suffix.ancestor_advice,
                lambda _: (
                    _as_sets(paths)
                    for tree in suffix.trees()
                    for paths in suffix.with_ancestors_counts(tree)
                ),
            ),
            either_way(
                "The item itself left on its paths",
                f"A prefix path stops above {suffix.name}.",
                lambda given: (
                    _as_sets([((*path, suffix.item), count) for path, count in base])
                    for base in suffix.bases(given)
                ),
            ),
        ],
    )

    def read(text: str) -> Counts:
        return read_base(suffix.unnamed(text), problem.read)

    return suffix.in_any_order(
        replace(problem, show=show, read=read),
        lambda paths, _: _as_sets(paths),
    )


def _conditional(run: ItemsetRun, typed: str) -> TreeProblem:
    suffix, minimum = SuffixBase(run, typed), run.result.query.min_count
    header, base = suffix.tree.header, suffix.base

    def tree_from(paths: Weighted, given: Nodes, least: int = minimum) -> Nodes:
        """Books differ: the tree may keep the main order, or be sorted by its own counts."""
        sums = item_sums(paths)
        kept = [item for item in header if sums[item] >= least]
        orders = (order_shown({i: counts[i] for i in kept}, given) for counts in (header, sums))
        return closest(given, (nodes_of(arranged(paths, order)) for order in orders))

    def with_ancestors_counts(given: Nodes) -> Iterator[Nodes]:
        """From a miscounted base, or copied from the FP-tree with or without the rare items."""
        for tree in suffix.trees():
            for paths in suffix.with_ancestors_counts(tree):
                yield tree_from(paths, given)
            sums = tree.pattern_base(suffix.item)[1]
            above = [node for path in suffix.prefixes(tree) for node in path]
            copied = {tree.path_to(node): tree.counts[node] for node in above}
            yield copied
            yield {path: n for path, n in copied.items() if all(sums[i] >= minimum for i in path)}

    def at_count(least: int) -> Callable[[Nodes], Iterator[Nodes]]:
        return lambda given: (tree_from(paths, given, least) for paths in suffix.bases(given))

    def parts_at(given: Nodes) -> int | None:
        """The sums, if the wrong items were kept, and otherwise the first path that differs."""
        right = tree_from(base.paths, given)
        kept = {path[-1] for path in right}
        if kept != {path[-1] for path in given}:
            return suffix.step()
        faulty = [set(path) for path, n in right.items() if given.get(path, 0) not in (None, n)]
        return suffix.step(
            lambda event: (
                isinstance(event, PathInserted)
                and any(node <= set(base.paths[event.place][0]) for node in faulty)
            )
        )

    mistakes = [
        either_way(_ANCESTOR, suffix.ancestor_advice, with_ancestors_counts),
        Mistake(
            _COMMON,
            _COMMON_ADVICE,
            lambda given: tree_from(arranged(base.paths, on_every_path(base)), given),
        ),
        either_way(
            "Rare items left in",
            f"Drop each item whose sum over the pattern base is below {minimum:,}.",
            at_count(1),
        ),
        either_way(
            "> used for ≥",
            f"An item whose sum is exactly {minimum:,} stays.",
            at_count(minimum + 1),
        ),
    ]
    prompt = f"Draw the conditional FP-tree of {suffix.name}. {suffix.order}"
    problem = tree_problem(run, prompt, partial(tree_from, base.paths), parts_at, mistakes)
    unnamed = replace(problem, read=lambda text: problem.read(suffix.unnamed(text)))
    return suffix.in_any_order(unnamed, tree_from)


def _itemsets(run: ItemsetRun, argument: str) -> Problem[Itemset, int]:
    problem, query, tree = _ITEMSETS.pose(run, argument), run.result.query, main_tree(run)

    def from_common_items(_: Counts) -> Counts:
        found: dict[Itemset, int] = {(item,): count for item, count in tree.header.items()}
        for item in tree.header:
            base = base_of(run, tree, item)
            common = [other for other in on_every_path(base) if base.sums[other] >= query.min_count]
            for size in range(1, min(len(common) + 1, query.max_length)):
                for choice in combinations(common, size):
                    found[tuple(sorted((item, *choice)))] = base.sums[choice[0]]
        return found

    if max(len(tree), len(run.result)) > MOST_NODES:
        return problem
    mistake = Mistake(_COMMON, _COMMON_ADVICE, from_common_items)
    return replace(problem, mistakes=[*problem.mistakes, mistake])


def _sample_item(run: ItemsetRun) -> str:
    """The item with the most nodes, among those with few enough to write out."""
    tree = main_tree(run)
    modest = (item for item in reversed(tree.header) if len(tree.links[item]) <= 12)
    item = max(modest, key=lambda item: len(tree.links[item]), default=None)
    return "" if item is None else str(run.data.items[item])


_ITEMSETS = itemsets_task(deciding_step)

TASKS = (
    TREE,
    Task("base", "A conditional pattern base", "{a, b}: 2\n{a}: 1", _base, "Item", _sample_item),
    Task("conditional", "A conditional FP-tree", FORM, _conditional, "Item", _sample_item),
    replace(_ITEMSETS, pose=_itemsets),
)

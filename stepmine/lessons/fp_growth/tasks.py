"""Homework on FP-growth: the tree, a pattern base, a conditional tree and the itemsets."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from mining.algorithms.fp_growth import Counted, Growing, PathInserted, PathRead, Summed
from mining.datasets import Itemset
from mining.errors import InputError, LimitError, SettingError
from mining.state import Event
from stepmine.lessons.baskets.tasks import Counts, itemset_problem, itemsets_task, names
from stepmine.lessons.baskets.wording import ItemsetRun, full_name, item_name
from stepmine.lessons.fp_growth.answers import (
    Weighted,
    arranged,
    closest,
    either_way,
    faults,
    nodes_of,
    order_shown,
)
from stepmine.lessons.fp_growth.lookup import (
    base_of,
    deciding_step,
    in_tree_order,
    main_tree,
    on_every_path,
)
from stepmine.lessons.fp_growth.tree_notation import Nodes
from stepmine.lessons.fp_growth.tree_task import FORM, MOST_NODES, TREE, TreeProblem, tree_problem
from stepmine.lessons.fp_growth.wording import path_name, tie_rule
from stepmine.practice.marking import Mistake, Problem, Task

_ANCESTOR = "A prefix path given the ancestor’s count"
_COMMON = "A conditional tree keeping only the items common to all paths"
_COMMON_ADVICE = (
    "An item stays if its sum over the paths reaches the minimum, on every path or not."
)
_OTHER_ORDER = "Another tie order"
_NODE_COUNT = r": ?(\d{1,9})"


class _Suffix:
    """One item's pattern base, as it is and as a student may have taken it to be."""

    def __init__(self, run: ItemsetRun, typed: str) -> None:
        self.run, self.tree = run, main_tree(run)
        if not self.tree.header:
            raise SettingError("No item is frequent, so there is no pattern base.")
        self.item = names(run).item(typed)
        self.name = item_name(run, self.item)
        if self.item not in self.tree.header:
            raise SettingError(f"“{self.name}” is too rare to be in the tree. Pick another item.")
        if len(self.tree.links[self.item]) > MOST_NODES:
            raise LimitError("That pattern base is too big to write out. Pick a commoner item.")
        self.base = base_of(run, self.tree, self.item)
        self.any_order = tie_rule(run) == "by name"  # the default, which nobody need have seen
        self.order = f"In the FP-tree, settle ties {tie_rule(run)}" + (
            ", or in any other one order." if self.any_order else "."
        )
        self.ancestor_advice = (
            f"A path takes the count of the {self.name} node below it: "
            f"only those baskets went on to {self.name}."
        )

    def with_ancestors_counts(self) -> Iterator[Weighted]:
        """Each path with the count of its lowest node, and then with that of its top node."""
        for level in (-2, 0):
            counts = (self.tree.counts[self.tree.nodes_to(node)[level]] for node in self.base.nodes)
            yield [(path, count) for (path, _), count in zip(self.base.paths, counts, strict=True)]

    def in_order_of(self, given: Nodes) -> Weighted:
        """The base if, of the items that tie with this one, just those in the answer come first."""
        header, data = self.tree.header, self.run.data
        first = self._tied_in(given)
        before = [item for item in header if header[item] > header[self.item] or item in first]
        holders = data.cell_rows()[data.cells == self.item].tolist()
        paths = arranged([(data.row(basket), 1) for basket in holders], before)
        return [(path, count) for path, count in paths if path]

    def _tied_in(self, entries: Nodes) -> set[int]:
        header = self.tree.header
        named = {item for path in entries for item in path} - {self.item}
        return {item for item in named if header.get(item) == header[self.item]}

    def in_any_order(
        self, problem: TreeProblem, answer: Callable[[Weighted, Nodes], Nodes]
    ) -> TreeProblem:
        """Allow for an answer that settles this item's ties its own way.

        `answer` makes the right answer from a base. If the settings give an order, another
        order is a mistake.
        """

        def theirs(given: Nodes) -> Nodes:
            return answer(self.in_order_of(given), given)

        def moved(given: Nodes) -> tuple[set[int], set[int]]:
            """The tied items that the answer clearly puts before this one, and after it."""
            ours, other = answer(self.base.paths, given), theirs(given)
            earlier = self._tied_in(other) - set(self.base.sums)
            if earlier or faults(given, other) == 0 < faults(given, ours):
                return earlier, self._tied_in(ours) - self._tied_in(given)
            return set(), set()

        def nearest(given: Nodes) -> Nodes:
            return theirs(given) if any(moved(given)) else answer(self.base.paths, given)

        def remark(given: Nodes) -> str:
            places = [
                f"{path_name(self.run, sorted(items))} {side} {self.name}"
                for items, side in zip(moved(given), ("before", "after"), strict=True)
                if items
            ]
            follows = f"Your answer follows a tie order with {', and '.join(places)}"
            return f"{follows}; the steps settle ties by name." if places else ""

        if self.any_order:
            return replace(problem, nearest=nearest, remark=remark)
        advice = f"That is right if a tie is settled another way. {self.order}"
        return replace(problem, mistakes=[*problem.mistakes, Mistake(_OTHER_ORDER, advice, theirs)])

    def step(self, test: Callable[[Event], bool] = lambda event: False) -> int | None:
        """The first of this suffix's steps that passes, or else the nearest to its sums."""
        run, suffix = self.run, (self.item,)
        start = run.find(lambda event: isinstance(event, Growing) and event.suffix == suffix)
        if start is None:
            return run.find(lambda event: isinstance(event, Counted) and event.item == self.item)
        inside = run.steps[start].address
        events = [
            (index, step.event)
            for index, step in enumerate(run.steps)
            if step.address[: len(inside)] == inside
        ]
        sums = next((index for index, event in events if isinstance(event, Summed)), start)
        return next((index for index, event in events if test(event)), sums)


def _as_sets(paths: Weighted) -> Counts:
    merged: Counter[Itemset] = Counter()
    for path, count in paths:
        merged[tuple(sorted(path))] += count
    return dict(merged)


def _as_itemsets(text: str, suffix: str) -> str:
    """Paths as the textbooks write them, in the notation of itemsets.

    >>> _as_itemsets("c: {(a:2, b:2)}", "c"), _as_itemsets("a -> b: 2", "c")
    ('{{a, b}: 2}', 'a b: 2')
    """

    def one_count(path: re.Match[str]) -> str:
        counts = map(int, re.findall(_NODE_COUNT, path[0]))
        return f"{{{re.sub(_NODE_COUNT, '', path[1])}}}: {max(counts)}"

    text = re.sub(rf"(?i)\A\s*{re.escape(suffix)} ?[:=]\s*(?=[{{(<⟨])", "", text)
    text = re.sub(r" ?(?:->|→) ?(?! *\d+ *$)", " ", text, flags=re.MULTILINE)
    return re.sub(r"[(<⟨]((?:[^{}()<>⟨⟩:\n]+: ?\d{1,9}\b){2,}) ?[)>⟩]", one_count, text)


def _base(run: ItemsetRun, typed: str) -> Problem[Itemset, int]:
    suffix = _Suffix(run, typed)
    paths = suffix.base.paths
    nodes = dict(zip(_as_sets(paths), suffix.base.nodes, strict=True))

    def show(path: Itemset, count: int | None) -> str:
        return full_name(run, in_tree_order(run, path)) + f": {count}" * (count is not None)

    problem = itemset_problem(
        run,
        f"Write the conditional pattern base of {suffix.name}, with counts. {suffix.order}",
        _as_sets(paths),
        lambda path: suffix.step(lambda event: event == PathRead(nodes.get(path, 0))),
        [
            either_way(
                _ANCESTOR,
                suffix.ancestor_advice,
                lambda _: map(_as_sets, suffix.with_ancestors_counts()),
            ),
            Mistake(
                "The item itself left on its paths",
                f"A prefix path stops above {suffix.name}.",
                lambda _: _as_sets([((*path, suffix.item), count) for path, count in paths]),
            ),
        ],
    )

    def read(text: str) -> Counts:
        with suppress(InputError):  # a name may itself hold an arrow or a colon
            return problem.read(_as_itemsets(text, str(run.data.items[suffix.item])))
        return problem.read(text)

    return suffix.in_any_order(
        replace(problem, show=show, read=read),
        lambda paths, _: _as_sets(paths),
    )


def _conditional(run: ItemsetRun, typed: str) -> TreeProblem:
    suffix, minimum = _Suffix(run, typed), run.result.query.min_count
    header, base = suffix.tree.header, suffix.base

    def tree_from(paths: Weighted, given: Nodes, least: int = minimum) -> Nodes:
        """Books differ: the tree may keep the main order, or be sorted by its own counts."""
        sums: Counter[int] = Counter()
        for path, count in paths:
            sums.update(dict.fromkeys(path, count))
        kept = [item for item in header if sums[item] >= least]
        orders = (order_shown({i: counts[i] for i in kept}, given) for counts in (header, sums))
        return closest(given, (nodes_of(arranged(paths, order)) for order in orders))

    def with_ancestors_counts(given: Nodes) -> Iterator[Nodes]:
        for paths in suffix.with_ancestors_counts():
            yield tree_from(paths, given)
        copied = {
            suffix.tree.path_to(above): suffix.tree.counts[above]
            for node in base.nodes
            for above in suffix.tree.nodes_to(node)[:-1]
        }
        yield copied
        yield {
            path: n
            for path, n in copied.items()
            if min(map(base.sums.__getitem__, path)) >= minimum
        }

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
        Mistake(
            "Rare items left in",
            f"Drop each item whose sum over the pattern base is below {minimum:,}.",
            lambda given: tree_from(base.paths, given, least=1),
        ),
        Mistake(
            "> used for ≥",
            f"An item whose sum is exactly {minimum:,} stays.",
            lambda given: tree_from(base.paths, given, least=minimum + 1),
        ),
    ]
    prompt = f"Draw the conditional FP-tree of {suffix.name}. {suffix.order}"
    problem = tree_problem(run, prompt, partial(tree_from, base.paths), parts_at, mistakes)
    return suffix.in_any_order(problem, tree_from)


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

"""What the tasks on a pattern base and a conditional tree share."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import factorial, prod

from mining.algorithms.fp_growth import Counted
from mining.algorithms.fp_mining import Growing, Summed
from mining.errors import LimitError, SettingError
from mining.state import Event
from mining.structures.fp_tree import FPTree
from stepmine.lessons.baskets.wording import ItemsetRun, item_name
from stepmine.lessons.fp_growth.answers import Weighted, arranged, tie_orders, tree_of
from stepmine.lessons.fp_growth.base_notation import without_suffix
from stepmine.lessons.fp_growth.lookup import base_of, main_tree
from stepmine.lessons.fp_growth.tree_notation import Nodes
from stepmine.lessons.fp_growth.tree_task import MOST_NODES, TreeProblem
from stepmine.lessons.fp_growth.wording import path_name, tie_rule
from stepmine.practice.marking import Mistake
from stepmine.practice.mistakes import distance
from stepmine.practice.names import names

_MOST_INSERTIONS = 20_000  # of a basket, in trying other tie orders


class SuffixBase:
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
            ", or in any other fixed order." if self.any_order else "."
        )
        self.ancestor_advice = (
            f"A path takes the count of the {self.name} node below it: "
            f"only those baskets went straight on to {self.name}."
        )

    def unnamed(self, answer: str) -> str:
        return without_suffix(answer, str(self.run.data.items[self.item]))

    def trees(self) -> Iterator[FPTree]:
        """The FP-tree and then, if any order will do, the trees of the other tie orders."""
        yield self.tree
        data, header = self.run.data, self.tree.header
        above = {item: count for item, count in header.items() if count >= header[self.item]}
        orders = prod(map(factorial, Counter(above.values()).values()))
        if self.any_order and orders * len(data) <= _MOST_INSERTIONS:
            baskets = [(row, 1) for row in data.rows()]
            yield from (tree_of(arranged(baskets, order)) for order in tie_orders(above))

    def prefixes(self, tree: FPTree) -> list[list[int]]:
        """The nodes above each of this item's nodes, from the top down."""
        return [above for node in tree.nodes_of(self.item) if (above := tree.nodes_to(node)[:-1])]

    def with_ancestors_counts(self, tree: FPTree) -> Iterator[Weighted]:
        """Each path with the count of its lowest node, and then with that of its top node."""
        for end in (-1, 0):
            yield [(tree.path_to(path[-1]), tree.counts[path[end]]) for path in self.prefixes(tree)]

    def bases(self, given: Nodes) -> list[Weighted]:
        """The bases that an answer with a mistake in it may have started from."""
        return [self.base.paths, self.in_order_of(given)] if self.any_order else [self.base.paths]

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
            if earlier or distance(given, other) == 0 < distance(given, ours):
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
        return replace(
            problem, mistakes=[*problem.mistakes, Mistake("Another tie order", advice, theirs)]
        )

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

"""Homework: the FP-tree, whole or after some baskets."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from mining.algorithms.fp_growth import Inserted, Inserting
from mining.algorithms.fp_mining import Mining
from mining.errors import LimitError, SettingError
from mining.thresholds import whole
from mining.words import counted, listed
from stepmine.lessons.baskets.wording import ItemsetRun, item_name
from stepmine.lessons.fp_growth.answers import (
    Weighted,
    arranged,
    nodes_of,
    order_shown,
    sorted_one_by_one,
)
from stepmine.lessons.fp_growth.lookup import filtered_basket, in_tree_order, main_tree
from stepmine.lessons.fp_growth.tree_notation import Nodes, read_tree, write_tree
from stepmine.lessons.fp_growth.tree_readers import Node
from stepmine.lessons.fp_growth.wording import path_name, tie_rule
from stepmine.practice.marking import Mistake, Problem, Task
from stepmine.practice.mistakes import distance, either_way
from stepmine.practice.notation import with_count
from stepmine.practice.thresholds import threshold_slips

MOST_NODES = 5_000  # far more than anyone writes out
FORM = "a: 3\n  b: 2\n    c: 1\n  c: 1\nb: 1"

TreeProblem = Problem[Node, int]
TreeMistake = Mistake[Node, int]


def tree_problem(
    run: ItemsetRun,
    prompt: str,
    nearest: Callable[[Nodes], Nodes],
    parts_at: Callable[[Nodes], int | None],
    mistakes: Iterable[TreeMistake],
) -> TreeProblem:
    """A problem whose answer is a tree. `nearest` gives the right tree most like the student's."""

    def show(path: Node, count: int | None) -> str:
        return with_count(" → ".join(map(str, run.data.named(path))), count)

    return Problem(
        prompt,
        nearest({}),
        lambda text: read_tree(text, run.data.items, lambda given: distance(given, nearest(given))),
        show,
        lambda path: None,
        list(mistakes),
        write=lambda nodes: write_tree(nodes, run.data),
        nearest=nearest,
        parts_at=parts_at,
    )


def _pose(run: ItemsetRun, argument: str) -> TreeProblem:
    total, header = len(run.data), main_tree(run).header
    first = total if argument in ("", "all") else whole(argument, "number of baskets")
    if first > total:
        raise SettingError(f"There are only {counted(total, 'basket')}. Give a smaller number.")
    if first == total and len(main_tree(run)) > MOST_NODES:
        raise _too_big()
    baskets: Weighted = [(filtered_basket(run, basket), 1) for basket in range(first)]
    if first < total and sum(len(path) for path, _ in baskets) > 10 * MOST_NODES:
        raise _too_big()

    def paths_for(given: Nodes) -> Weighted:
        return arranged(baskets, order_shown(header, given))

    def remark(given: Nodes) -> str:
        if paths_for(given) == paths_for({}):
            return ""
        order = path_name(run, order_shown(header, given))
        return f"Your tree follows the order {order}; the steps settle ties {tie_rule(run)}."

    after = f" after the first {counted(first, 'basket')}" * (first < total)
    problem = tree_problem(
        run,
        f"Draw the FP-tree{after}, with each node’s item and count. "
        f"Settle ties {tie_rule(run)}, or in any other fixed order.",
        lambda given: nodes_of(paths_for(given)),
        lambda given: _first_stray(run, paths_for(given), given),
        _mistakes(run, baskets),
    )
    return replace(problem, remark=remark)


def _too_big() -> LimitError:
    return LimitError("That tree is too big to write out. Ask for it after a few baskets, say 10.")


def _first_stray(run: ItemsetRun, paths: Weighted, given: Nodes) -> int | None:
    """The first step that makes a node or a count which the student's tree does not reach."""
    starts = {event.basket: index for index, event in run.events(Inserting)}
    counts: Counter[Node] = Counter()
    for basket, (path, _) in enumerate(paths):
        for depth in range(1, len(path) + 1):
            counts[node := tuple(path[:depth])] += 1
            reached = given.get(node, 0)
            if reached is not None and reached < counts[node] and basket in starts:
                placed = starts[basket] + 1 + depth  # after the step that sorts it
                return starts[basket] if run.steps[starts[basket]].cut else placed
    last = run.find(lambda event: isinstance(event, Inserted) and event.basket == len(paths) - 1)
    return last or run.find(lambda event: isinstance(event, Mining))


def _mistakes(run: ItemsetRun, baskets: Weighted) -> Iterator[TreeMistake]:
    data, header, minimum = run.data, main_tree(run).header, run.result.query.min_count
    typed: Weighted = [(data.as_given(basket), 1) for basket in range(len(baskets))]
    supports = {
        item: int(data.supports[item]) for item in in_tree_order(run, range(len(data.items)))
    }

    def order_at(count: int, given: Nodes, counts: Mapping[int, int] = supports) -> list[int]:
        return order_shown({item: n for item, n in counts.items() if n >= count}, given)

    def at_count(count: int) -> Callable[[Nodes], Nodes]:
        return lambda given: nodes_of(arranged(typed, order_at(count, given)))

    def unsorted(_: Nodes) -> Iterator[Nodes]:
        yield nodes_of(baskets)
        yield nodes_of([(list(dict.fromkeys(path)), 1) for path, _ in typed])

    def with_repeats(given: Nodes) -> Iterator[Nodes]:
        counts = {item: count + data.repeats.get(item, 0) for item, count in supports.items()}
        for order in (order_at(minimum, given, counts), order_at(minimum, given)):
            yield nodes_of(arranged(typed, order))
            rank = {item: place for place, item in enumerate(order)}
            kept = ([item for item in path if item in rank] for path, _ in typed)
            yield nodes_of([(sorted(path, key=rank.__getitem__), 1) for path in kept])

    def rising(given: Nodes) -> Nodes:
        order = order_shown({item: -count for item, count in header.items()}, given)
        return nodes_of(arranged(baskets, order))

    rule = f"Put every basket in the order of the header table: {path_name(run, header)}."
    yield either_way("Baskets not sorted before insertion", rule, unsorted)
    yield Mistake(  # there are too many such trees to list, so the student's own is tested
        "The tie order changes between baskets",
        "Equally common items may go in any order, but it must be the same in every basket.",
        lambda given: given if sorted_one_by_one(given, baskets, header) else {(): 0},
    )
    yield Mistake(
        "Sorted by name, not by count", rule, lambda _: nodes_of(arranged(baskets, sorted(header)))
    )
    yield Mistake("Sorted by rising count", rule, rising)
    if rare := [item_name(run, item) for item in supports if item not in header]:
        advice = f"Drop {listed(rare)} from the baskets first: each is below the minimum count."
        yield Mistake("Rare items left in", advice, at_count(1))
    for name, advice, count in threshold_slips(run):
        yield Mistake(name, advice, at_count(count))
    if data.repeats:
        advice = (
            "A basket is a set: an item that is written twice in it is counted and put in once."
        )
        yield either_way("A repeated item counted twice", advice, with_repeats)


TREE = Task(
    "tree",
    "The FP-tree",
    FORM,
    _pose,
    "After how many baskets",
    lambda run: "all" if len(main_tree(run)) <= MOST_NODES else "10",
)

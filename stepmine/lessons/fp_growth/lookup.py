"""Finds things in a run of FP-growth."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from mining.algorithms.fp_growth import Building, Counted, Inserted, Inserting
from mining.algorithms.fp_mining import Combined, Growing, Grown, Suffix, Summed
from mining.datasets import Itemset
from mining.state import Event
from mining.structures.fp_tree import ROOT, FPTree, Path
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun
from stepmine.lessons.run import per_run


class Base(NamedTuple):
    paths: Sequence[tuple[Path, int]]
    sums: Mapping[int, int]  # in the tree's order
    nodes: Sequence[int]  # the one that each path lies above


class Verdict(NamedTuple):
    """The step at which an itemset, or the subset that rules it out, gets its count."""

    step: int
    itemset: Itemset
    support: int


@per_run
def main_tree(run: ItemsetRun) -> FPTree:
    return run.first(Building).tree


@per_run
def _ranks(run: ItemsetRun) -> dict[int, int]:
    return {item: rank for rank, item in enumerate(main_tree(run).header)}


def in_tree_order(run: ItemsetRun, items: Iterable[int]) -> tuple[int, ...]:
    """Items as the header table orders them, with any rare ones last."""
    ranks = _ranks(run)
    return tuple(sorted(items, key=lambda item: ranks.get(item, len(ranks) + item)))


def sorted_basket(run: ItemsetRun, basket: int) -> tuple[int, ...]:
    return in_tree_order(run, filter(_ranks(run).__contains__, run.data.row(basket)))


def filtered_basket(run: ItemsetRun, basket: int) -> tuple[int, ...]:
    """A basket's frequent items, in the order typed."""
    return tuple(filter(_ranks(run).__contains__, dict.fromkeys(run.data.as_given(basket))))


def current_basket(moment: ItemsetMoment) -> int | None:
    event = moment.event if isinstance(moment.event, Inserted) else moment.within(Inserting)
    return event.basket if event else None


def current_suffix(moment: ItemsetMoment) -> Growing | Grown | None:
    return moment.event if isinstance(moment.event, Grown) else moment.within(Growing)


@per_run
def base_of(run: ItemsetRun, tree: FPTree, item: int) -> Base:
    """A pattern base. Events hold the tree alone, as the bases of large data are far larger."""
    paths, sums = tree.pattern_base(item)
    nodes = [node for node in tree.nodes_of(item) if tree.parents[node] != ROOT]
    return Base(paths, {other: sums[other] for other in in_tree_order(run, sums)}, nodes)


def item_sums(paths: Iterable[tuple[Path, int]]) -> Counter[int]:
    """Each item's sum over some paths with counts."""
    sums: Counter[int] = Counter()
    for path, count in paths:
        sums.update(dict.fromkeys(path, count))
    return sums


def on_every_path(base: Base) -> list[int]:
    total = sum(count for _, count in base.paths)
    return [item for item, its_sum in base.sums.items() if its_sum == total]


def may_decide(run: ItemsetRun, itemset: Itemset, event: Event) -> bool:
    """Whether the event is on the way that the search takes towards this itemset."""
    if isinstance(event, Counted):
        return event.item in itemset
    if isinstance(event, Growing | Summed | Combined):
        return _ends_in(in_tree_order(run, itemset), event.suffix)
    return False


def _ends_in(items: Suffix, suffix: Suffix) -> bool:
    return items[len(items) - len(suffix) :] == suffix


@per_run
def _deciders(run: ItemsetRun) -> dict[tuple[type[Event], Suffix], int]:
    """The steps that give a count, by their kind and the items that they are about."""
    found: dict[tuple[type[Event], Suffix], int] = {}
    for index, event in run.events(Event):
        match event:
            case Counted(item):
                found[Counted, (item,)] = index
            case Growing(suffix) | Summed(suffix):
                found[type(event), suffix] = index
            case Combined(suffix, tree, node):
                found[Combined, (tree.items[node], *suffix)] = index
    return found


def verdict_on(run: ItemsetRun, itemset: Itemset) -> Verdict | None:
    """Follow the search towards an itemset, rarest item first. None if the budget hid the end."""
    steps, items = _deciders(run), in_tree_order(run, itemset)
    if len(items) == 1 or items[-1] not in _ranks(run):
        step = steps.get((Counted, items[-1:]))
        return (
            None if step is None else Verdict(step, items[-1:], int(run.data.supports[items[-1]]))
        )
    for size in range(1, len(items) + 1):
        suffix = items[-size:]
        if (step := steps.get((Combined, suffix))) is not None or size == len(items):
            step = steps.get((Growing, suffix), step)
            count = run.result.counts.get(itemset)
            return None if step is None or count is None else Verdict(step, itemset, count)
        if (step := steps.get((Summed, suffix))) is None:
            break
        summed = run.steps[step].event
        assert isinstance(summed, Summed)
        for item in reversed(items[:-size]):
            if item not in summed.conditional.header:
                return Verdict(step, tuple(sorted((item, *suffix))), summed.sums.get(item, 0))
    return None


def deciding_step(run: ItemsetRun, itemset: Itemset) -> int | None:
    """The step that settles an itemset or, in a coarse run, the one that it is part of."""
    if verdict := verdict_on(run, itemset):
        return verdict.step
    return _deciders(run).get((Growing, in_tree_order(run, itemset)[-1:]))

"""Words about paths, nodes and suffixes."""

from collections.abc import Iterable

from mining.structures.fp_tree import ROOT, FPTree
from stepmine.lessons.baskets.wording import ItemsetRun, item_name, set_name


def path_name(run: ItemsetRun, path: Iterable[int]) -> str:
    """Items in the order given, shortened for a caption."""
    return set_name(run, path)[1:-1]


def suffix_name(run: ItemsetRun, suffix: Iterable[int]) -> str:
    """A suffix is an itemset, and is written as the result writes it."""
    return set_name(run, sorted(suffix))


def node_name(run: ItemsetRun, tree: FPTree, node: int) -> str:
    """To begin a sentence. An item can have several nodes, so its name alone would not do."""
    return "The root" if node == ROOT else f"This {item_name(run, tree.items[node])} node"


def tie_rule(run: ItemsetRun) -> str:
    rules = {"": "by name", "name": "by name", "reverse": "by name in reverse"}
    return rules.get(str(run.values["item_order"]).strip(), "as listed")

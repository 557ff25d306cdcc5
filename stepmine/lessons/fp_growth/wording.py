"""Words about paths, nodes and suffixes."""

from collections.abc import Iterable

from mining.algorithms.fp_growth import Placed
from stepmine.lessons.baskets.wording import ItemsetRun, item_name, set_name
from stepmine.lessons.fp_growth.lookup import main_tree
from stepmine.lessons.wording import fitting


def path_name(run: ItemsetRun, path: Iterable[int]) -> str:
    """Items in the order given, shortened for a caption."""
    return set_name(run, path)[1:-1]


def suffix_name(run: ItemsetRun, suffix: Iterable[int]) -> str:
    """A suffix is an itemset, and is written as the result writes it."""
    return set_name(run, sorted(suffix))


def placing(run: ItemsetRun, event: Placed) -> str:
    """What becomes of one item of a basket. A path says where, as an item can have many nodes."""
    tree = main_tree(run)
    name, path = item_name(run, tree.items[event.node]), tree.path_to(tree.parents[event.node])
    places = [f"the path {path_name(run, path)}", "the lit path"] if path else ["the root"]
    if event.count == 1:
        ways = [
            f"No {name} node follows {place} yet, so make one with count 1." for place in places
        ]
    else:
        rises = f"so its count rises to {event.count:,}"
        ways = [f"A node for {name} already follows {place}, {rises}." for place in places]
    return fitting(*ways)


def tie_rule(run: ItemsetRun) -> str:
    rules = {"": "by name", "name": "by name", "reverse": "by name in reverse"}
    return rules.get(str(run.values["item_order"]).strip(), "as listed")

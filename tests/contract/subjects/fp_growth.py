from itertools import islice

from tests.contract.subjects import baskets
from tests.contract.subjects.baskets import *  # noqa: F403


def random_case(rng):
    data, values = baskets.random_case(rng)
    return data, {**values, "item_order": rng.choice(["name", "reverse"])}


def single_changes(task, problem):
    """Trees and bases with one count changed, one leaf or path gone, or one leaf added."""
    if task.name == "itemsets":
        return None
    nodes = dict(problem.expected)
    leaves = nodes if task.name == "base" else nodes.keys() - {path[:-1] for path in nodes}
    changed = [{**nodes, path: nodes[path] + 1} for path in islice(nodes, 6)]
    changed += [{**nodes, (*leaf, 0): 1} for leaf in leaves if task.name != "base"]
    shorter = [{path: nodes[path] for path in nodes if path != leaf} for leaf in leaves]
    # Without a tied item, a base can be that of another tie order. The lesson's tests try those.
    changed += [answer for answer in shorter if not problem.remark(answer)]
    return map(problem.written, changed)

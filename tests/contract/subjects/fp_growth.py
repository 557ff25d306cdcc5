from itertools import islice

from tests.contract.subjects import baskets
from tests.contract.subjects.baskets import *  # noqa: F403


def random_case(rng):
    data, values = baskets.random_case(rng)
    return data, {**values, "item_order": rng.choice(["name", "reverse"])}


def single_changes(task, problem):
    """Trees with one count changed, one leaf gone or one leaf added."""
    if task.name not in ("tree", "conditional"):
        return None
    nodes = dict(problem.expected)
    leaves = nodes.keys() - {path[:-1] for path in nodes}
    changed = [{**nodes, path: nodes[path] + 1} for path in islice(nodes, 6)]
    changed += [{path: nodes[path] for path in nodes if path != leaf} for leaf in leaves]
    changed += [{**nodes, (*leaf, 0): 1} for leaf in leaves]
    return map(problem.written, changed)

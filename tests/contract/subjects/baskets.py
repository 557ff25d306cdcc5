"""The contract's view of every algorithm that finds frequent itemsets."""

import random

from mining.datasets import Baskets
from mining.results.itemsets import FOUND
from mining.words import braced
from tests import oracle

NAMES = ["a", "b", "green tea", "I2", "I10", "jam", "z"]
AWKWARD = ["<img src=x onerror=alert(1)>", "![a](b)", "a very long name for one small product " * 2]


def random_case(rng):
    names, density = rng.sample(NAMES, rng.randint(1, 6)), rng.choice([0.3, 0.5, 0.8])
    rows = [[name for name in names if rng.random() < density] for _ in range(rng.randint(0, 8))]
    return Baskets.of([*rows, names[:2]]), {"min_support": str(rng.randint(1, 4))}


def large_case():
    rng = random.Random(1)
    names = [*AWKWARD, *(f"product {number}" for number in range(200))]
    weights = [1 / rank for rank in range(1, len(names) + 1)]
    rows = [rng.choices(names, weights, k=rng.randint(1, 16)) for _ in range(3000)]
    return Baskets.of(rows), {"min_support": "25"}


def brute_force(data, values):
    return oracle.frequent_itemsets(list(data.rows()), int(values["min_support"]))


def from_result(result):
    return dict(result.counts)


def from_state(moment):
    return dict(moment.state[FOUND])


def patterns(data, values, rng):
    frequent = brute_force(data, values)
    for itemset in oracle.subsets(range(len(data.items))):
        yield braced(data.named(rng.sample(itemset, len(itemset)))), itemset in frequent


def loosened(values):
    return {**values, "min_support": "1"}

"""The contract's view of SPADE."""

import random
from dataclasses import replace

import numpy as np

from mining.algorithms.spade import FOUND
from mining.datasets import Sequences
from mining.results.patterns import written
from tests import oracle
from tests.contract.subjects.baskets import AWKWARD, NAMES


def random_case(rng):
    names = rng.sample(NAMES, rng.randint(1, 4))

    def event():
        return rng.sample(names, min(len(names), rng.choice([1, 1, 2])))

    rows = [[event() for _ in range(rng.randint(0, 4))] for _ in range(rng.randint(0, 6))]
    data = Sequences.of([*rows, [event(), event()]])
    if rng.random() < 0.3:
        data = replace(data, event_ids=np.cumsum([rng.randint(1, 9) for _ in data.event_ids]))
    return data, {
        "min_support": str(rng.choice([1, 2, 2, 2, 3, 4])),
        "search": rng.choice(["bfs", "dfs"]),
        "view": rng.choice(["id_lists", "lecture"]),
        "max_length": rng.choice(["", "", "", "1", "2", "3"]),
    }


def large_case():
    rng = random.Random(1)
    names = [*AWKWARD, *(f"page {number}" for number in range(60))]
    weights = [1 / rank for rank in range(1, len(names) + 1)]
    rows = [
        [rng.choices(names, weights, k=rng.randint(1, 3)) for _ in range(rng.randint(1, 25))]
        for _ in range(200)
    ]
    labels = [f"customer {number * 7919}" for number in range(200)]
    return replace(Sequences.of(rows), labels=labels), {"min_support": "90"}


def brute_force(data, values):
    rows = [data.row(sequence) for sequence in range(len(data))]
    found = oracle.sequential_patterns(rows, int(values["min_support"]))
    longest = int(values.get("max_length") or 99)
    return {pattern: count for pattern, count in found.items() if sum(map(len, pattern)) <= longest}


def from_result(result):
    return dict(result.counts)


def from_state(moment):
    return dict(moment.state[FOUND])


def patterns(data, values, rng):
    frequent, items = brute_force(data, values), range(len(data.items))

    def element():
        return tuple(sorted(set(rng.choices(items, k=rng.randint(1, 2)))))

    others = [tuple(element() for _ in range(rng.randint(1, 3))) for _ in range(30)]
    for pattern in [*frequent, *others]:
        yield written(map(data.events.named, pattern)), pattern in frequent


def loosened(values):
    return {**values, "min_support": "1"}

"""The contract's view of MPFPS."""

import random
from fractions import Fraction

from mining.algorithms.mpfps import REPORTED
from mining.datasets import Sequences
from mining.words import braced
from stepmine.lessons.mpfps.figures import Figure
from tests import oracle
from tests.contract.subjects.baskets import AWKWARD, NAMES


def random_case(rng):
    names, density = rng.sample(NAMES, rng.randint(1, 4)), rng.choice([0.3, 0.6, 0.8])

    def event():
        return [name for name in names if rng.random() < density] or names[:1]

    sequences = [[event() for _ in range(rng.randint(1, 9))] for _ in range(rng.randint(1, 6))]
    return Sequences.of(sequences), {
        "min_sup": str(rng.randint(1, 3)),
        "max_pr": str(rng.randint(1, 5)),
        "max_std": rng.choice(["0", "0.5", "0.8", "1", "2"]),
        "min_ra": rng.choice(["0", "25%", "1/3", "0.5", "1"]),
        "end_periods": rng.random() < 0.5,
        "search": rng.choice(["bfs", "dfs"]),
    }


def large_case():
    rng = random.Random(1)
    names = [*AWKWARD, *(f"product {number}" for number in range(40))]
    weights = [1 / rank for rank in range(1, len(names) + 1)]
    sequences = [
        [rng.choices(names, weights, k=rng.randint(1, 7)) for _ in range(rng.choice([8, 30, 150]))]
        for _ in range(200)
    ]
    return Sequences.of(sequences), {"max_pr": "20", "max_std": "5", "min_ra": "20%"}


def brute_force(data, values):
    found = oracle.mpfps(
        [list(data.row(sequence).values()) for sequence in range(len(data))],
        int(values["min_sup"]),
        int(values["max_pr"]),
        values["max_std"],
        values["min_ra"],
        values["end_periods"],
    )
    return {pattern.itemset: len(pattern.positions) for pattern in found}


def from_result(result):
    return {itemset: len(found.occurrences()) for itemset, found in result.lists.items()}


def from_state(moment):
    return dict(moment.state[REPORTED])


def patterns(data, values, rng):
    found = brute_force(data, values)
    for itemset in oracle.subsets(range(len(data.items))):
        yield braced(data.events.named(rng.sample(itemset, len(itemset)))), itemset in found


def loosened(values):
    return {**values, "min_sup": "1", "max_pr": "9", "max_std": "9", "min_ra": "0"}


def single_changes(task, problem):
    """Each entry dropped, and each with its figure a little out."""
    expected, answers = dict(problem.expected), []
    for key, value in expected.items():
        answers.append({other: expected[other] for other in expected if other != key})
        if isinstance(value, Figure):
            moved = value.value + Fraction(3, 100)
            answers.append({**expected, key: Figure(f"{float(moved):.2f}", moved)})
        else:
            answers += [
                {**expected, key: (*value, 0)},
                {**expected, key: (value[0] + 1, *value[1:])},
            ]
    if task.name == "patterns":
        answers += [{**expected, (0,): None}] * ((0,) not in expected)
    return [problem.written(answer) for answer in answers]

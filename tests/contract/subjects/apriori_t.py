from tests.contract.subjects import baskets
from tests.contract.subjects.baskets import *  # noqa: F403


def random_case(rng):
    data, values = baskets.random_case(rng)
    return data, {
        **values,
        "x_check": rng.random() < 0.7,
        "numbering": rng.choice(["name", "frequency"]),
        "view": rng.choice(["tree", "tree", "lattice"]),
    }

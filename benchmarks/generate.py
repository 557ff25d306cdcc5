"""Seeded data of each kind, as plain lists."""

import random
from datetime import date, timedelta
from itertools import accumulate
from string import ascii_lowercase


def _zipf(count: int) -> list[float]:
    return list(accumulate(1 / rank for rank in range(1, count + 1)))


def baskets(count: int, items: int = 2_000, seed: int = 1) -> list[list[str]]:
    """Sparse baskets: a few popular items, and some bundles that are bought whole."""
    rng, weights = random.Random(seed), _zipf(items)
    names = [str(item) for item in range(1, items + 1)]
    bundles = [rng.sample(names, rng.randint(2, 5)) for _ in range(60)]
    return [
        sorted({*rng.choices(names, cum_weights=weights, k=rng.randint(1, 12)), *bundle})
        for bundle in rng.choices([*bundles, *[[]] * 60], k=count)
    ]


def dense_baskets(count: int, attributes: int = 24, seed: int = 1) -> list[list[str]]:
    """Rows of a table in which each attribute has one usual value."""
    rng = random.Random(seed)
    usual = [rng.uniform(0.6, 0.98) for _ in range(attributes)]
    return [
        [str(2 * column + 1 + (rng.random() > chance)) for column, chance in enumerate(usual)]
        for _ in range(count)
    ]


def sequences(count: int, items: int = 300, seed: int = 1) -> list[list[list[str]]]:
    rng, weights = random.Random(seed), _zipf(items)
    names = [str(item) for item in range(1, items + 1)]
    return [
        [
            sorted(set(rng.choices(names, cum_weights=weights, k=rng.randint(1, 3))))
            for _ in range(rng.randint(4, 14))
        ]
        for _ in range(count)
    ]


def documents(count: int, terms: int = 30_000, seed: int = 1) -> list[str]:
    rng, weights = random.Random(seed), _zipf(terms)
    words = ["".join(rng.choices(ascii_lowercase, k=rng.randint(2, 9))) for _ in range(terms)]

    def sentence() -> str:
        chosen = rng.choices(words, cum_weights=weights, k=rng.randint(5, 18))
        return " ".join(chosen).capitalize() + rng.choice("...?!")

    return [" ".join(sentence() for _ in range(rng.randint(1, 4))) for _ in range(count)]


def day_numbers(count: int, seed: int = 1) -> list[int]:
    return sorted(random.Random(seed).sample(range(count * 8), count))


def statement(payees: int, seed: int = 1) -> list[tuple[date, str]]:
    """A year of payments, 24 to each payee. Half of the payees take twelve of theirs monthly."""
    rng, rows = random.Random(seed), []
    for number in range(payees):
        payee = "".join(rng.choices(ascii_lowercase, k=9))
        due = rng.randint(1, 28)
        days = [date(2025, month, due) for month in range(1, 13)] if number % 2 else []
        days += [date(2025, 1, 1) + timedelta(rng.randrange(365)) for _ in range(24 - len(days))]
        rows += [(day, payee) for day in days]
    return sorted(rows)

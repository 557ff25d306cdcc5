"""Random baskets that are small enough for paper."""

from stepmine.practice.exercises import Dice

_ITEMS = "abcdefg"


def random_baskets(dice: Dice, baskets: int, items: int, chance: float = 0.55) -> list[list[str]]:
    """Baskets of two items or more, each in an order of its own."""
    drawn: list[list[str]] = []
    while len(drawn) < baskets:
        basket = [item for item in _ITEMS[:items] if dice.chance(chance)]
        if len(basket) > 1:
            drawn.append(dice.sample(basket, len(basket)))
    return drawn


def as_text(baskets: list[list[str]]) -> str:
    return "".join(f"T{n}: {{{', '.join(basket)}}}\n" for n, basket in enumerate(baskets, 1))

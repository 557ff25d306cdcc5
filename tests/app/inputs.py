"""Data that the tests of the app share."""

import io
import random

from PIL import Image

HOMEWORK = "tea, jam\ntea, jam, bun\ntea, bun\ntea"
WIDE_BASKET = " ".join(f"i{number}" for number in range(40))


def picture():
    file = io.BytesIO()
    Image.new("RGB", (20, 20)).save(file, "PNG")
    return file.getvalue()


def baskets(count, items, size):
    """A file of `count` baskets, each with `size` of the `items`."""
    dice = random.Random(1)
    rows = (dice.sample(range(items), size) for _ in range(count))
    return "\n".join(" ".join(map(str, row)) for row in rows).encode()

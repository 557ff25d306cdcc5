"""Data that the tests of the app share."""

import io

from PIL import Image

HOMEWORK = "tea, jam\ntea, jam, bun\ntea, bun\ntea"
WIDE_BASKET = " ".join(f"i{number}" for number in range(40))


def picture():
    file = io.BytesIO()
    Image.new("RGB", (20, 20)).save(file, "PNG")
    return file.getvalue()

"""docs/input.md shows every layout, and each example is read as the layout beside it."""

import re
from pathlib import Path

import pytest

from mining.readers import OPTIONS, read
from mining.readers.options import KINDS
from mining.readers.pipeline import layouts_of

MANUAL = (Path(__file__).parents[2] / "docs" / "input.md").read_text(encoding="utf-8")


def section(kind):
    return MANUAL.split(f"\n## {kind.title()}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize("kind", KINDS)
def test_each_example_is_read_as_its_layout(kind):
    rows = re.findall(r"^\| `(.*?)` \| (.*?) \|", section(kind), re.M)
    examples = [example.replace("`", "").replace("<br>", "\n") for _, example in rows]
    assert rows
    assert [read(kind, text).reading.layout for text in examples] == [name for name, _ in rows]


def test_every_layout_and_option_is_named():
    assert all(f"`{name}`" in section(kind) for kind in KINDS for name in layouts_of(kind))
    assert all(f"`{option.name}`" in MANUAL for option in OPTIONS)

"""What a layout is, and the source that it reads from."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from mining.datasets import Dataset
from mining.readers.options import Decisions
from mining.readers.tables.rows import DELIMITERS
from mining.readers.tables.separators import guess_separator
from mining.readers.tables.table import Table
from mining.readers.text.lines import sample_lines
from mining.readers.text.pasted import cleaned

_EXCEL_HINT = re.compile(r'\s*"?sep=(.)"?[,;\t]*$', re.M | re.I)
_MARKDOWN_RULE = re.compile(r"^[ |:+]*+[-=][-=|:][-= |:+]*+$", re.M)
_TABLE_EDGE = re.compile(r"^ *+\||\| *+$", re.M)


@dataclass(frozen=True)
class Source:
    """The text, with the later stages worked out when a layout first asks for them."""

    text: str
    name: str
    decisions: Decisions
    separator: str = ""  # where the container settles it

    @cached_property
    def lines(self) -> list[str]:
        """A sample, without blank lines."""
        return sample_lines(self.text)

    @cached_property
    def clean(self) -> str:
        """The text without bullets, comments and the like."""
        return cleaned(self.text, self.decisions)

    @cached_property
    def clean_lines(self) -> list[str]:
        return sample_lines(self.clean)

    @cached_property
    def table(self) -> Table:
        text, separator = self.clean, self.separator
        names = {mark: name for name, mark in DELIMITERS.items()}
        if (hint := _EXCEL_HINT.match(text)) and hint[1] in names:
            text, separator = "\n" * hint[0].count("\n") + text[hint.end() :], names[hint[1]]
        elif any(_MARKDOWN_RULE.fullmatch(line) for line in self.lines[:8]):
            text = _TABLE_EDGE.sub("", _MARKDOWN_RULE.sub("", text))
        separator = separator or guess_separator(sample_lines(text) or [""], self.decisions.kind)
        return Table(text, separator, self.decisions)


@dataclass(frozen=True)
class Layout:
    """One way of laying records out. The first of a kind's layouts that fits is used."""

    name: str
    description: str
    read: Callable[[Source], Dataset]
    fits: Callable[[Source], object] = lambda source: True

"""What a layout is, and the source that it reads from."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from mining.datasets import Dataset, Kind
from mining.readers.options import Decisions
from mining.readers.separators import DELIMITERS, guess_separator
from mining.readers.table import Table
from mining.readers.text import numbered_lines
from mining.words import agree, counted

_SAMPLE_LINES, _SAMPLE_WIDTH = 100, 2000
_EXCEL_HINT = re.compile(r'\s*"?sep=(.)"?[,;\t]*$', re.M | re.I)
_MARKDOWN_RULE = re.compile(r"^[ |:+]*+[-=]{2}[-= |:+]*+$", re.M)
_TABLE_EDGE = re.compile(r"^ *+\||\| *+$", re.M)
_COMMENT = re.compile(r"^(?:#|%|//) .*", re.M)


@dataclass(frozen=True)
class Source:
    """The text, with the later stages worked out when a layout first asks for them."""

    kind: Kind
    text: str
    name: str
    decisions: Decisions
    separator: str = ""  # where the container settles it

    @cached_property
    def lines(self) -> list[str]:
        """A sample of the lines."""
        return _sample(self.text)

    @cached_property
    def uncommented(self) -> str:
        if self.kind == "documents" or not any(mark in self.text for mark in ("# ", "% ", "// ")):
            return self.text
        text, comments = _COMMENT.subn("", self.text)
        if not comments or not text.strip():
            return self.text
        self.decisions.notice(
            f"{counted(comments, 'comment line')} {agree(comments, 'was', 'were')} skipped."
        )
        return text

    @cached_property
    def table(self) -> Table:
        text, separator = self.uncommented, self.separator
        names = {mark: name for name, mark in DELIMITERS.items()}
        if (hint := _EXCEL_HINT.match(text)) and hint[1] in names:
            text, separator = "\n" * hint[0].count("\n") + text[hint.end() :], names[hint[1]]
        elif any(_MARKDOWN_RULE.fullmatch(line) for line in self.lines[:8]):
            text = _TABLE_EDGE.sub("", _MARKDOWN_RULE.sub("", text))
        separator = separator or guess_separator(_sample(text) or [""], self.kind)
        return Table(text, self.kind, separator, self.decisions)


def _sample(text: str) -> list[str]:
    return [line[:_SAMPLE_WIDTH] for _, line in islice(numbered_lines(text), _SAMPLE_LINES)]


@dataclass(frozen=True)
class Layout:
    """One way of laying records out. The first of a kind's layouts that fits is used."""

    name: str
    description: str
    fits: Callable[[Source], object]
    read: Callable[[Source], Dataset]


def always(source: Source) -> bool:
    return True


def never(source: Source) -> bool:
    """For a layout that is used only when it is asked for."""
    return False

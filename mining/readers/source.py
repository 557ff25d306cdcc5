"""What a layout is, and the source that it reads from."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from mining.datasets import Dataset, Kind
from mining.readers.cells import ID_PREFIX, is_id, is_whole, shape, share, steps
from mining.readers.options import Decisions
from mining.readers.rows import DELIMITERS
from mining.readers.separators import guess_separator
from mining.readers.table import Table
from mining.readers.text import numbered_lines
from mining.words import agree, counted

_SAMPLE_LINES, _SAMPLE_WIDTH = 100, 2000
_EXCEL_HINT = re.compile(r'\s*"?sep=(.)"?[,;\t]*$', re.M | re.I)
_MARKDOWN_RULE = re.compile(r"^[ |:+]*+[-=][-=|:][-= |:+]*+$", re.M)
_TABLE_EDGE = re.compile(r"^ *+\||\| *+$", re.M)
_BULLET = re.compile(r"^[ \t]*+(?:[•‣◦▪●][ \t]*|[-*–][ \t]+)", re.M)
_LONE_ID = re.compile(rf"^[ \t]*+({ID_PREFIX}|\d{{1,18}})[ \t]*+(\n++)", re.M | re.I)
_ID_AND_ARROW = re.compile(rf"^({ID_PREFIX}) *+(?:->|=>|→)", re.M | re.I)
_THRESHOLD = r"(?:min(?:imum)?[ _.]{0,2}(?:sup|conf)|support|confidence)[a-z _]{0,30}[:=][ \d.]"
_COMMENT = re.compile(rf"^(?:(?:#|%|//) (?![,;|])|{_THRESHOLD}).*", re.M | re.I)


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
        """The text without comment lines, or what a slide adds when it is copied."""
        text = self.text
        if self.kind == "documents":
            return text
        if share(self.lines, _BULLET.match) > 0.6:
            text = _BULLET.sub("", text)
        if _has_a_cell_per_line(self.lines):
            text = _LONE_ID.sub(r"\2\1: ", text)
        if self.kind == "baskets" and any(map(_ID_AND_ARROW.match, self.lines)):
            text = _ID_AND_ARROW.sub(r"\1:", text)
        if any(mark in text for mark in ("# ", "% ", "// ")) or _COMMENT.search(text[:9000]):
            rest, comments = _COMMENT.subn("", text)
            if comments and rest.strip():
                were = agree(comments, "was", "were")
                self.decisions.notice(f"{counted(comments, 'comment line')} {were} skipped.")
                return rest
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


def _has_a_cell_per_line(lines: list[str]) -> bool:
    """A table copied from a slide may come with each id on the line above its record."""
    first = next(
        (place for place, line in enumerate(lines[:4]) if is_id(line) or is_whole(line)), 0
    )
    ids, records = lines[first::2], lines[first + 1 :: 2]
    named = all(map(is_id, ids)) or min(steps(ids), default=0) > 0
    spread = any(not record.isalnum() for record in records)
    return (
        named
        and spread
        and len(ids) == len(records) > 1
        and not any(shape(r.split()[0]) for r in records)
    )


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

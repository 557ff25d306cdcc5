"""Reads what students type: figures, and lines with their bullets, labels and headings."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

from mining.errors import InputError, SettingError
from mining.thresholds import exact

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

SHARE = r"(?:\d{0,9}\.?\d{1,9} ?%|\d{1,9} ?/ ?[1-9]\d{0,8}|\d?\.\d{1,20})"  # 60%, 3/5 or 0.6
FIGURE = rf"(?:{SHARE}|\d{{1,9}})"
NOTHING = ("none", "nil", "nothing", "empty", "empty set", "{}", "{ }", "[]", "∅", "ø", "-")

_BULLET = re.compile(r"[-*•]\s+|\d+[.)]\s+(?=[^\d\s:=])")
_LEVEL = re.compile(r"[CLF]_?[\d₁-₉]+\s*[:=]\s*(?=[{(\[]|$)")
_HEADING_WORD = (
    r"(?:(?:\d+-)?item(?:set)?s?|frequent|closed|maximal|strong|association|conditional|sequential|"
    r"periodic|(?:candidate|rule|basket|list|pattern|sequence|event|period|deviation|run|schedule|"
    r"date|word|term|vector|[ste]?id|tid[-_]?(?:set|list))s?|sup|support|count|conf|confidence|"
    r"size|length|level|base|(?:fp-?)?tree|ra|width|next|due|freq|frequency|vocabulary|answer|set|"
    r"the|of|k|no(?=\. )|[clfr]_?[\d₁-₉]*)\b"
)
_HEADING = re.compile(rf"(?i)[#\s]*(?:{_HEADING_WORD}(?:[\s.,:=()|%?]|\d+\b(?!-))*)+")
_LABEL = re.compile(rf"(?i)(?:k ?= ?\d+|(?:{_HEADING_WORD} ?){{1,5}}\d*) ?[:=]\s*")
_TABLE_RULE = re.compile(r"[-|+=:\s]*(?:--|==)[-|+=:\s]*")
# A line that restates a setting, gives a total, or says that there is nothing to list.
_ASIDE = re.compile(
    r"(?i)min(?:imum)?[ _.-]?(?:sup|conf|count)[a-z ]*[:=]? ?[\d.,/ %]+|total\b[ :=]*\d+[a-z ]*"
    rf"|(?:there are )?no(?: {_HEADING_WORD})+|{_HEADING_WORD} is empty"
)
# What Markdown, LaTeX, a lettered list or a tick adds to a line, and a closing full stop.
_ORNAMENT = re.compile(r"\*\*|[`$\u200b\ufeff]|\\\\|\\(?=[{}%])|^[a-z]\) |[✓✔]|(?<!\.)\.$")
_PAIRS = ("{}", "()", "[]", "<>", "⟨⟩", "''", '""')
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # East Asian forms of ASCII
_LONGEST_LINE = 5_000


def unwrapped(text: str) -> str:
    """The text without one pair of brackets or quotes round it."""
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _PAIRS else text


def read_number(figure: str, name: str) -> Fraction:
    """A whole number, a decimal, a fraction or a percentage. An error calls it by `name`."""
    try:
        return exact(figure.replace(" ", ""), name)
    except SettingError as error:
        raise InputError(str(error)) from None


def with_count(name: str, count: int | None) -> str:
    """An entry as an answer shows it."""
    return name if count is None else f"{name}: {count}"


def read_support(figure: str, records: int) -> int:
    """A count, or a share of so many records that comes to a whole count.

    >>> [read_support(figure, 9) for figure in ("4", "4/9", "44 %", "0.44")]
    [4, 4, 4, 4]
    """
    if figure.isdecimal():
        return int(figure)
    share = read_number(figure, "support")
    count = round(share * records)
    if not records or not is_share_of(share, count, records):
        raise InputError(f"{figure} of the data is not a whole count. Give the support count.")
    return count


def is_share_of(share: Fraction, count: int, records: int) -> bool:
    """Whether a share, rounded or cut off at a whole percentage, stands for this count."""
    return abs(share - Fraction(count, records)) < Fraction(1, 100)


def read_entries(text: str, read_line: Callable[[str], Iterable[tuple[K, V]]]) -> dict[K, V]:
    """Gather the entries of each line, without its bullet or label. Errors name the line."""
    return read_labelled(text, lambda label, line: read_line(line))


def read_labelled(text: str, read_line: Callable[[str, str], Iterable[tuple[K, V]]]) -> dict[K, V]:
    """As `read_entries`, for a reader that also takes the line's label, such as `L1 =`."""
    entries: dict[K, V] = {}
    for number, whole_line in enumerate(text.splitlines(), 1):
        with reading_line(number, whole_line):
            line = _without_decoration(whole_line)
            for key, value in _entries_on(line, read_line):
                if entries.setdefault(key, value) != value:
                    raise InputError("It repeats an earlier entry with another value.")
    return entries


def bare_lines(text: str) -> list[str]:
    """The lines as a reader is given them, for looking over a whole answer before reading it."""
    return [_without_decoration(line) for line in text.splitlines() if len(line) <= _LONGEST_LINE]


def _without_decoration(line: str) -> str:
    """The line without a bullet, and with tabs between the cells of a table."""
    line = line.strip()
    if _TABLE_RULE.fullmatch(line[:200]):
        return ""
    if line.startswith("|") and line.endswith("|"):
        line = "\t".join(cell.strip() for cell in line.strip("|").split("|"))
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def _entries_on(
    line: str, read_line: Callable[[str, str], Iterable[tuple[K, V]]]
) -> list[tuple[K, V]]:
    """A name may look like a heading, a label or an ornament, so the line is tried whole first."""
    if not (label := _LEVEL.match(line)):
        try:
            return list(read_line("", line)) if line else []
        except InputError:
            if is_heading(line) or _ASIDE.fullmatch(line):
                return []
            if (plain := _without_ornaments(line)) != line:
                return _entries_on(plain, read_line)
            if not (label := _LABEL.match(line)):
                raise
    rest = line[label.end() :]
    return list(read_line(label[0], rest)) if rest.lower() not in ("", *NOTHING) else []


def _without_ornaments(line: str) -> str:
    r"""
    >>> [_without_ornaments(line) for line in ("**{a}**: 3 ✓", r"\{a\} & 3 \\", "b) a: 3.")]
    ['{a}: 3', '{a}: 3', 'a: 3']
    """
    if line.endswith("\\\\"):  # a row of a LaTeX table
        line = re.sub(r" *& *(?=[^&]*$)", ": ", line)
    return _ORNAMENT.sub("", line.translate(_FULL_WIDTH)).strip()


def is_heading(line: str) -> bool:
    """
    >>> [is_heading(line) for line in ("Frequent 2-itemsets:", "Item  Sup. count", "support: 3")]
    [True, True, False]
    """
    has_figure = re.search(r"[:=\t] ?[\d.]+$|^[clfr]\b.|^k[: ]+\d", line, re.IGNORECASE)
    return len(line) < 60 and not has_figure and bool(_HEADING.fullmatch(line))


@contextmanager
def reading_line(number: int, line: str) -> Iterator[None]:
    """Put the line's number and text into any error in reading it."""
    try:
        if len(line) > _LONGEST_LINE:
            raise InputError("It is too long. Put one entry on each line.")
        yield
    except InputError as error:
        raise InputError(f"Line {number} (“{line.strip()[:60]}”) cannot be read. {error}") from None

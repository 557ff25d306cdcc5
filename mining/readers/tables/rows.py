"""Cuts lines into rows of cells, at a given separator."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator

from mining.datasets import Kind
from mining.errors import InputError
from mining.limits import MAX_FILE_BYTES
from mining.readers.items.lists import OPENERS
from mining.readers.options import NONE
from mining.readers.text.lines import MAX_ROW_LENGTH, lines_of, short_enough
from mining.readers.values.cells import ID_PREFIX
from mining.readers.values.dates import DATE

Row = list[str]
WIDE_COMMAS = "，、；،"
DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
# `a -> b`, `a > b`, `home>cart` and `A-B`, but not `age>30` or `T-shirt`
ARROW = re.compile(
    r"-{1,2}>|=>|[→⇒⟶➔]|(?<= )>(?= )|(?<=[a-z]{2})>(?=[A-Za-z]{2})|(?<=\b[A-Za-z])-(?=[A-Za-z]\b)"
)
# HTML tags and Markdown links have brackets, but are only names.
MARKUP = re.compile(r"</\w+>|<\w+ \w+=|\]\(")
BRACKETED = re.compile(
    rf"(?!.*(?:{MARKUP.pattern}))(?:[<⟨〈〈‹].*[>⟩〉〉›]|[{{(].*[}})]|\[.*\])[,;.]?"
)
_LABELS = (
    r"(\w[\w #./-]{0,40}?)\s++(?=[{<⟨])",  # `T1 10/15/99 {a}`
    rf"#?({ID_PREFIX}|[a-z]{{0,3}}\d{{1,18}})"  # `T1: a`, `1. a` or `10 a`, but not `10:30`
    r"(?:\s*(?:[:：=](?!\d\d\b)|[.)]\s|[-–]\s)|\s++(?![-=]*>|→))",
    rf"({ID_PREFIX}|\d{{1,18}})"  # `10,<a b>` or `1,a -> b`
    rf"(?:[,;]?\s*(?=[{OPENERS}])|[,;](?=[^\"]*(?:->|→)))",
    r"(\w[\w #.]{0,24}?)(?:\s*[:：]\s|\s*[:=]\s*(?=[<⟨{\[(])|\s+(?=[<⟨{\[]))",  # `Ann: a`
)
_LABEL = re.compile(rf"(?:{'|'.join(_LABELS)})\s*", re.I)
_AMOUNT = r"[-+−(]?[$€£]?\d[\d.,]{0,20}[.,]\d\d\)?(?: ?[€$£])?"
_LAST_AMOUNTS = re.compile(rf"\s({_AMOUNT})(?:\s+({_AMOUNT}))?$")


def filled(row: Row) -> Row:
    return [cell for cell in map(str.strip, row) if cell]


def after_id(line: str) -> Row:
    """`T1: a, b` and its like, as slides write them."""
    line = line.strip()
    found = _LABEL.match(line + " ")
    return [found[found.lastindex or 0], line[found.end() :]] if found else [line]


def _after_date(line: str) -> Row:
    """`3 May 2024 Gym -25.00`, as copied from a statement on screen."""
    line = line.strip()
    found = DATE.search(line[:200])
    if not found:
        return [line]
    rest = line[: found.start()] + line[found.end() :].lstrip(":")
    return [found[0], *(cell or "" for cell in _LAST_AMOUNTS.split(rest)[:3])]


SPLITTERS: dict[str, Callable[[str], Row]] = {
    "wide comma": re.compile(f"[,{WIDE_COMMAS}]").split,
    "space": str.split,
    "wide space": lambda line: re.split(r"\s{2,}", line.strip()),
    "after the id": after_id,
    "after the date": _after_date,
    NONE: lambda line: [line],
}
SEPARATORS = (*DELIMITERS, *SPLITTERS)


def split_rows(text: str, separator: str, quotes: bool) -> Iterator[tuple[int, Row]]:
    """Each row that is not blank, with the line that it starts on."""
    lines = lines_of(text)
    if len(text) > MAX_ROW_LENGTH and separator != NONE:
        lines = map(short_enough, lines)
    if quotes:
        return _quoted_rows(lines, DELIMITERS.get(separator, " "))
    mark = DELIMITERS.get(separator)
    split = SPLITTERS.get(separator) or (lambda line: line.split(mark))
    marks, numbered = f" \t{mark or ''}", enumerate(lines, 1)
    return ((place, split(line)) for place, line in numbered if line.strip(marks).strip())


def _quoted_rows(lines: Iterator[str], mark: str) -> Iterator[tuple[int, Row]]:
    csv.field_size_limit(MAX_FILE_BYTES)
    padding = re.compile(f'" +(?={re.escape(mark)}|$)' if mark != " " else '"$')
    ended = ((padding.sub('"', line) if '" ' in line else line) + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    start = 1
    try:
        for row in reader:
            if "".join(row).strip():
                yield start, row
            start = reader.line_num + 1
    except csv.Error as error:
        early = reader.line_num == start and "expected" in str(error).split()
        fault = "closes before its cell ends" if early else "is never closed"
        raise InputError(f"The quote opened on line {start} {fault}.") from error


def uses_quotes(text: str, separator: str, kind: Kind) -> bool:
    """Quotes enclose cells in a CSV file. Between tabs or spaces they may be mere text."""
    if '"' not in text or separator not in (*DELIMITERS, "space"):
        return False
    if separator in ("comma", "semicolon"):
        return True
    try:
        rows = sum(1 for _ in split_rows(text, separator, quotes=True))
    except InputError:
        return False
    widths = Counter(len(row) for _, row in split_rows(text, separator, quotes=False))
    return len(widths) > 1 or rows == widths.total() or kind != "documents"

"""The second stage: lines become rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from mining.datasets import Kind
from mining.errors import InputError, LimitError
from mining.limits import MAX_FILE_BYTES
from mining.readers.cells import (
    ID_PREFIX,
    all_differ,
    is_flag,
    is_id,
    is_number,
    shape,
    share,
    steps,
)
from mining.readers.dates import DATE
from mining.readers.options import NONE
from mining.readers.roles import fit, is_heading
from mining.readers.text import lines_of

Row = list[str]
MAX_ROW_LENGTH = 5_000_000
DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
ARROW = re.compile(r"-{1,2}>|=>|[→⇒⟶➔]|(?<= )>(?= )|(?<=\b[A-Za-z])-(?=[A-Za-z]\b)")
BRACKETED = re.compile(r"[<⟨〈〈‹{\[(].*[>⟩〉〉›}\])][,;.]?")
_EVENT = re.compile(r"(?:^|, ?|\w|[)}] ?)[({]", re.M)
_TWO_IDS = re.compile(r"\w+ +\d+ +\w[\w ,]*$")
_DELIMITED = re.compile(r"[;\t|]|(?<!\d),|,(?![\d ])")
_LABEL = re.compile(
    r"(?:(?P<columns>\w[\w #./-]{0,40}?)\s++(?=[{<⟨])|"
    rf"(?P<id>{ID_PREFIX}|\d{{1,18}})(?:\s*(?:[:：=](?!\d\d\b)|[.)]\s|[-–]\s)|\s++(?![-=]*>|→))"
    rf"|(?P<short>{ID_PREFIX}|\d{{1,18}})(?:[,;]?\s*(?=[<⟨〈〈{{\[(])|[,;](?=[^\"]*(?:->|→)))"
    r"|(?P<name>\w[\w #.]{0,24}?)(?:\s*[:：]\s|\s*[:=]\s*(?=[<⟨{\[(])|\s+(?=[<⟨{\[])))\s*",
    re.I,
)
_LAST_AMOUNT = re.compile(r"\s([-+−(]?[$€£]?\d[\d.,]{0,20}[.,]\d\d\)?(?: ?[€$£])?)$")


def _after_id(line: str) -> Row:
    """`T1: a, b` and its like, as slides write them."""
    line = line.strip()
    found = _LABEL.match(line + " ")
    return [found[found.lastgroup or 0], line[found.end() :]] if found else [line]


def _after_date(line: str) -> Row:
    """`3 May 2024 Gym -25.00`, as copied from a statement on screen."""
    line = line.strip()
    found = DATE.search(line[:200])
    if not found:
        return [line]
    rest = line[: found.start()] + line[found.end() :].lstrip(":")
    return [found[0], *_LAST_AMOUNT.split(rest)[:2]]


_SPLITTERS: dict[str, Callable[[str], Row]] = {
    "wide comma": re.compile("[,，、；]").split,
    "space": str.split,
    "wide space": lambda line: re.split(r"\s{2,}", line.strip()),
    "after the id": _after_id,
    "after the date": _after_date,
    NONE: lambda line: [line],
}
SEPARATORS = (*DELIMITERS, *_SPLITTERS)


def split_rows(text: str, separator: str, quotes: bool) -> Iterator[tuple[int, Row]]:
    """Each row that is not blank, with the line that it starts on."""
    lines = lines_of(text)
    if len(text) > MAX_ROW_LENGTH and separator != NONE:
        lines = map(_not_too_long, lines)
    if quotes:
        return _quoted_rows(lines, DELIMITERS.get(separator, " "))
    mark = DELIMITERS.get(separator)
    split = _SPLITTERS.get(separator) or (lambda line: line.split(mark))
    blank = f" \t\xa0{mark or ''}"
    return ((place, split(line)) for place, line in enumerate(lines, 1) if line.strip(blank))


def _not_too_long(line: str) -> str:
    if len(line) > MAX_ROW_LENGTH:
        raise LimitError(
            f"A line is longer than {MAX_ROW_LENGTH:,} characters, which is the limit for a row. "
            "Put each record on a line of its own."
        )
    return line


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


def guess_separator(lines: Sequence[str], kind: Kind) -> str:
    """The separator that makes most sense of a sample of lines."""
    text = "\n".join(lines)
    trials = {name: _trial(lines, name) for name in DELIMITERS if DELIMITERS[name] in text}
    if kind != "documents" and re.search("[，、；]", text):
        trials = {"wide comma": [_SPLITTERS["wide comma"](line) for line in lines], **trials}
    reach = {name: share(rows, lambda row: _filled(row) > 1) for name, rows in trials.items()}
    if reach.get("semicolon") or reach.get("tab"):  # then a comma between digits is a decimal
        bare = [re.sub(r"(?<=\d),(?=\d\d?\b(?!,))", "", line) for line in lines]
        reach["comma"] = share(_trial(bare, "comma"), lambda row: _filled(row) > 1)
    rivals = [name for name in trials if reach[name] >= 0.75 * max(reach.values())]
    best = max(rivals, key=lambda name: _signs_of_a_table(trials[name]), default="")
    headed, _, steady = _signs_of_a_table(trials[best]) if best else (False, False, False)

    if kind == "documents":
        return best or NONE
    if best and ((headed and steady) or (best in ("tab", "bar") and reach[best] > 0.5)):
        return best
    if kind == "events":
        if best and steady and share(trials[best], lambda row: "date" in map(shape, row)) > 0.5:
            return best
        if share(lines, lambda line: "  " in line) > 0.7:
            return "wide space"
        dated = share(lines, lambda line: DATE.search(line[:200]) and not _DELIMITED.search(line))
        return "after the date" if dated > 0.5 else best or "space"
    if kind == "sequences" and share(lines[1:], _TWO_IDS.match) > 0.9 and "," in text:
        return "space"
    if _have_ids(lines):
        return "after the id"
    if share(lines, BRACKETED.fullmatch) > 0.5:
        return NONE
    written = ARROW.search(text) or _EVENT.search(text) or (not best and re.search("[({]", text))
    if kind == "sequences" and written and '"' not in text:
        return NONE
    if best and not _only_in_the_title(lines, DELIMITERS.get(best, "，")):
        return best
    return "wide space" if _aligned(lines) else "space"


def _trial(lines: Sequence[str], separator: str) -> list[Row]:
    mark = DELIMITERS[separator]
    # Line by line, so that one stray quote cannot swallow the sample.
    rows = (next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines)
    return [[cell.strip() for cell in row] for row in rows]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _signs_of_a_table(rows: list[Row]) -> tuple[bool, bool, bool]:
    """Whether there are header words, a first column of ids or dates, and one width."""
    width, count = Counter(map(len, rows)).most_common(1)[0]
    uses = Counter(cell for row in rows for cell in set(row))
    headed = any(
        len(row) == width > 1
        and any(is_heading(cell) and uses[cell] * 3 < len(rows) + 3 for cell in row[:20])
        and not (
            shape(row[0]) or _LABEL.match(row[0]) or re.search("[{<⟨→]|->|^[(\\[]", "".join(row))
        )
        for row in islice(rows, 12)
    )
    typed = share(rows[:30], lambda row: len(row) > 1 and shape(row[0])) > 0.6
    return headed, typed, width > 1 and count >= 0.7 * len(rows)


def _have_ids(lines: Sequence[str]) -> bool:
    """Whether the lines, after any title, each start with an id of their own."""
    rows = [_after_id(line) for line in lines]
    named = [(line, row) for line, row in zip(lines, rows, strict=True) if len(row) == 2]
    ids = [row[0] for _, row in named]
    top = next((place for place, row in enumerate(rows) if len(row) == 2), len(rows))
    if top > 5 or len(named) < 0.6 * (len(rows) - top) or len(named) < min(top, 2) or not named:
        return False
    words = [line.split() for line in lines[max(top - 1, 0) :]]
    if len({len(row) for row in words[1:]}) == 1 and len(words[-1]) > 2 and "," not in lines[-1]:
        ticks = all(is_flag(word) for row in words[1:] for word in row[1:])
        fitted = len(words[-1]) - len(words[0]) in (0, 1)
        if (
            top
            and fitted
            and (ticks or (len(words[0]) == len(words[-1]) and not fit(lines[top - 1], "item")))
        ):
            return False  # a table between spaces, with a header over each column
    if all(line[len(row[0]) :].strip() != row[1] for line, row in named if row[1]):
        return any(row[1] for _, row in named) and len(set(ids)) > 0.7 * len(ids)  # T1: or 1.
    if share(ids, is_id) > 0.7:
        return all_differ(ids) or any("," in row[1] for _, row in named)
    if any(BRACKETED.fullmatch(row[1]) for _, row in named):
        return all_differ(ids)
    # A bare number is an id only if the numbers rise and what follows them is something else.
    if all(is_number(row[1].partition(" ")[0]) for _, row in named):
        return False
    rest = [word for _, row in named for word in row[1].split()[:50]]
    return min(steps(ids), default=0) > 0 and share(rest, lambda word: not is_number(word)) > 0.3


def _only_in_the_title(lines: Sequence[str], mark: str) -> bool:
    """Whether a mark is absent below a short top, where lines are numbers between spaces."""
    rest = lines[min(3, len(lines) // 2) :]
    return all(mark not in line and all(map(is_number, line.split()[:50])) for line in rest) and (
        any(" " in line for line in rest) and any(map(str.isalpha, lines[0]))
    )


def _aligned(lines: Sequence[str]) -> bool:
    """Whether runs of spaces line up columns, so that single spaces lie within cells."""
    widths = {len(_SPLITTERS["wide space"](line)) for line in lines}
    wordy = any(re.search(r"[^\W\d] [^\W\d]", line) for line in lines)
    return wordy and len(widths) == 1 and widths != {1}

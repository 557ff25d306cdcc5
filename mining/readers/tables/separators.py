"""Guesses what parts the cells. `csv.Sniffer` cannot: a basket file is short and ragged."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from mining.datasets import Kind
from mining.readers.items.names import SPACED_JOINER
from mining.readers.options import NONE
from mining.readers.tables.rows import (
    ARROW,
    BRACKETED,
    DELIMITERS,
    MARKUP,
    SPLITTERS,
    WIDE_COMMAS,
    Row,
    after_id,
    filled,
)
from mining.readers.values.cells import (
    all_differ,
    are_ids,
    is_flag,
    is_id,
    is_number,
    shape,
    share,
    steps,
)
from mining.readers.values.dates import DATE
from mining.readers.values.roles import fit, is_header_line, is_heading

# A bracket that opens an event, and not a name such as `(500) Days`
_EVENT = re.compile(r"(?:\w|[)}] ?)[({]|(?:^|, ?)(?:\{|\((?![^,()\n]*+\) \w))", re.M)
_QUOTED_CELL = re.compile(r'(?:^|[,;\t] ?)"', re.M)
_NOTATION = re.compile(r"[{<⟨→]|->|^[(\[]")
_TWO_IDS = re.compile(r"\w+ +\d+ +\w[\w ,]*$")
_QUOTED_CELLS = re.compile(r'"[^"]*+"(?: "[^"]*+")+')  # as R's write.table has them
_TAG = re.compile(r"</?\w+>")
_DELIMITED = re.compile(r"[;\t|]|(?<!\d),|,(?![\d ])")


def guess_separator(lines: Sequence[str], kind: Kind) -> str:
    """The separator that makes most sense of a sample of lines."""
    if all(map(_QUOTED_CELLS.fullmatch, lines[1:] or lines)):
        return "space"
    best, rows = _likeliest_delimiter(lines, kind)
    if kind == "documents" or (best and _is_plainly_a_table(best, rows, kind)):
        return best or NONE
    return _for_events(lines, best) if kind == "events" else _for_items(lines, best, kind)


def _is_plainly_a_table(delimiter: str, rows: list[Row], kind: Kind) -> bool:
    headed, _, steady = _signs_of_a_table(rows)
    dated = kind == "events" and share(rows, lambda row: "date" in map(shape, row)) > 0.5
    # Few records hold tabs or bars, except as in `T1: a | b`.
    within = delimiter == "bar" and share(rows, lambda row: ": " in row[0]) > 0.7
    ruled = delimiter in ("tab", "bar") and _reach(rows) > 0.5 and not within
    return ruled or (steady and (headed or dated))


def _likeliest_delimiter(lines: Sequence[str], kind: Kind) -> tuple[str, list[Row]]:
    """Of the marks that part the most lines, the one that gives the best table, and its rows."""
    text = "\n".join(lines)
    trials = {name: _trial(lines, name) for name in DELIMITERS if DELIMITERS[name] in text}
    if kind != "documents" and any(mark in text for mark in WIDE_COMMAS):
        trials = {"wide comma": list(map(SPLITTERS["wide comma"], lines)), **trials}
    reach = {name: _reach(rows) for name, rows in trials.items()}
    if reach.get("semicolon") or reach.get("tab"):  # then a comma between digits is a decimal
        bare = [re.sub(r"(?<=\d),(?=\d\d?\b(?!,))", "", line) for line in lines]
        reach["comma"] = _reach(_trial(bare, "comma"))
    if reach.get("tab") == 1 or (kind == "sequences" and reach.get("semicolon") == 1):  # `a,b;c`
        reach["comma"] = 0
    rivals = [name for name in trials if reach[name] >= 0.75 * max(reach.values())]
    best = max(rivals, key=lambda name: _signs_of_a_table(trials[name]), default="")
    return best, trials.get(best, [])


def _for_events(lines: Sequence[str], delimiter: str) -> str:
    if share(lines, lambda line: "  " in line) > 0.7:
        return "wide space"
    dated = share(lines, lambda line: DATE.search(line[:200]) and not _DELIMITED.search(line))
    return "after the date" if dated > 0.5 else delimiter or "space"


def _for_items(lines: Sequence[str], delimiter: str, kind: Kind) -> str:
    """Commas may lie within the records, as in `T1: a, b` or `<{a},{b}>`."""
    text = "\n".join(lines)
    header = lines[0] if is_header_line(lines[0]) and not re.search("[<⟨→>]", text) else ""
    timed = len(header.split()) > 2 and fit(header, "time")
    # In `A 10 2, 3`, spaces part a sequence's id, an event's id and the items.
    if kind == "sequences" and (timed or (share(lines[1:], _TWO_IDS.match) > 0.9 and "," in text)):
        return "wide space" if _aligned(lines) else "space"
    if _have_ids(lines):
        return "after the id"
    if share(lines, BRACKETED.fullmatch) > 0.5:
        return NONE
    if kind == "sequences" and not _QUOTED_CELL.search(text):
        brackets = _EVENT.search(text) if delimiter else re.search("[({]", text)
        if (brackets and not MARKUP.search(text)) or ARROW.search(_TAG.sub("", text)):
            return NONE
    if delimiter and not _only_in_the_title(lines, DELIMITERS.get(delimiter, "，")):
        return delimiter
    if _aligned(lines):
        return "wide space"
    one_cell = SPACED_JOINER.search(text) if kind == "baskets" else " - " in text
    return NONE if one_cell and '"' not in text else "space"


def _trial(lines: Sequence[str], separator: str) -> list[Row]:
    mark = DELIMITERS[separator]
    # Line by line, so that one stray quote cannot swallow the sample.
    rows = (next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines)
    return [[cell.strip() for cell in row] for row in rows]


def _reach(rows: list[Row]) -> float:
    """The share of the rows that have several cells."""
    return share(rows, lambda row: len(filled(row)) > 1)


def _signs_of_a_table(rows: list[Row]) -> tuple[bool, bool, bool]:
    """Whether there are header words, a first column of ids or dates, and one width."""
    width, count = Counter(map(len, rows)).most_common(1)[0]
    uses = Counter(cell for row in rows for cell in set(row))

    def is_header(row: Row) -> bool:
        words = any(is_heading(cell) and uses[cell] * 3 < len(rows) + 3 for cell in row[:20])
        record = shape(row[0]) or after_id(row[0])[1:] or _NOTATION.search("".join(row))
        return len(row) == width > 1 and words and not record

    headed = any(map(is_header, rows[:12]))
    typed = share(rows[:30], lambda row: len(row) > 1 and shape(row[0])) > 0.6
    return headed, typed, width > 1 and count >= 0.7 * len(rows)


def _have_ids(lines: Sequence[str]) -> bool:
    """Whether the lines, after any title, each start with an id of their own."""
    rows = list(map(after_id, lines))
    labelled = [(line, *row) for line, row in zip(lines, rows, strict=True) if len(row) == 2]
    top = next((place for place, row in enumerate(rows) if len(row) == 2), len(rows))
    if top > 5 or len(labelled) < max(1, min(top, 2), 0.6 * (len(rows) - top)):
        return False
    if top and _is_spaced_table(lines[top - 1], lines[top:]):
        return False
    _, ids, records = zip(*labelled, strict=True)
    marked = all(line[len(key) :].strip() != rest for line, key, rest in labelled if rest)
    if marked:  # by a colon or a full stop, as in `T1: a` and `1. a`
        return any(records) and len(set(ids)) > 0.7 * len(ids)
    return _differ_from(ids, records)


def _differ_from(ids: Sequence[str], records: Sequence[str]) -> bool:
    """Whether first words, which only a space sets off, are of another sort than the rest."""
    words = [word for record in records for word in re.findall(r"[^\s,;]+", record)[:50]]
    if share(ids, is_id) > 0.7 and any("," in record for record in records):
        return True
    bracketed = any(BRACKETED.fullmatch(record) or record.startswith("{") for record in records)
    if bracketed or are_ids(ids, words):
        return all_differ(ids)
    # Bare numbers must rise, and be followed by something other than numbers.
    if all(is_number(record.partition(" ")[0]) for record in records):
        return False
    return min(steps(ids), default=0) > 0 and share(words, is_number) < 0.7


def _is_spaced_table(header: str, lines: Sequence[str]) -> bool:
    """Whether each word of a header stands over a column of ticks, or of an attribute."""
    rows = [line.split() for line in lines]
    width = len(rows[0])
    if width < 3 or "," in lines[-1] or any(len(row) != width for row in rows):
        return False
    unnamed = width - len(header.split())
    ticks = all(is_flag(word) for row in rows for word in row[1:])
    return unnamed in (0, 1) if ticks else unnamed == 0 and not fit(header, "item")


def _only_in_the_title(lines: Sequence[str], mark: str) -> bool:
    """Whether a mark is absent below a short top, where lines are numbers between spaces."""
    rest = lines[min(3, len(lines) // 2) :]
    numbers = all(mark not in line and all(map(is_number, line.split()[:50])) for line in rest)
    return numbers and any(" " in line for line in rest) and any(map(str.isalpha, lines[0]))


def _aligned(lines: Sequence[str]) -> bool:
    """Whether runs of spaces line up columns, so that single spaces lie within cells."""
    widths = {len(SPLITTERS["wide space"](line)) for line in lines}
    wordy = any(re.search(r"[^\W\d] [^\W\d]", line) for line in lines)
    return wordy and len(widths) == 1 and widths != {1}

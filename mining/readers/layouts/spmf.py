"""The files of SPMF, FIMI and LUCS-KDD: numbers between spaces, perhaps with names on top."""

import re
from collections.abc import Iterator

from mining.datasets import Baskets, Sequences
from mining.errors import InputError
from mining.readers.items.names import baskets_from, sequences_from
from mining.readers.source import Source
from mining.readers.tables.rows import split_rows
from mining.readers.values.cells import is_whole, may_be_ids, share

_NAME = re.compile(r"^@ITEM=(\d+)=(.*)", re.M | re.I)
_REMARK = re.compile(r"^[ \t]*[@#%].*", re.M)
_MARKERS = re.compile(r"(?:^|[\s,;])-[12](?:[\s,;]|$)")
_SEQUENCE = re.compile(r"-1[\s,;]+-2[\s,;]*$|^\w*:? ?[<⟨](?! ?T\w*\d,)[\w ,]*[({][\w ,(){}]*[>⟩]$")
_EXTRAS = re.compile(r"<\d+>|(?<=\d)\[\d+\]| SUtility:\d+|(?<=\d):\d+:[\d ]+$", re.M)
_SIGNATURE = re.compile(r"^@(?:ITEM=|CONVERTED_FROM)", re.M | re.I)


def _data_lines(source: Source) -> list[str]:
    return [_EXTRAS.sub("", line) or line for line in source.lines if line[0] not in "@#%"]


def _rows(source: Source) -> Iterator[tuple[int, list[str]]]:
    text = source.text
    if any(mark in text for mark in "@#%"):
        text = _REMARK.sub("", text)
    if any(mark in text for mark in "<[:") and (extra := _EXTRAS.search(text)):
        what = "Time stamps" if extra[0][0] == "<" else "Utilities"
        source.decisions.notice(f"{what} such as {extra[0].strip()[:30]} were left out.")
        text = _EXTRAS.sub("", text)
    for mark in ",;":  # as it comes back from a spreadsheet
        text = text.replace(mark, " ")
    return split_rows(text, "space", quotes=False)


def has_markers(source: Source) -> bool:
    """Whether -1 ends each event, or -2 each sequence."""
    lines = _data_lines(source) or _REMARK.sub("", source.text).strip()[:2000].split("\n")
    ended = share(lines, lambda line: len(line) >= 2000 or re.search(r"[\s,;]-[12][\s,;]*$", line))
    return ended >= 0.5 and share(lines, _MARKERS.search) >= 0.5


def fits_baskets(source: Source) -> bool:
    lines = _data_lines(source)
    if lines and all(_SEQUENCE.search(line) for line in lines[-3:]):
        raise InputError("These are sequences, not baskets. Use them in a lesson on sequences.")
    if _SIGNATURE.search(source.text[:2000]):
        return True
    if not lines or {"separator", "header", "id_column"} & set(source.decisions.given):
        return False
    tabbed = any("\t" in line and " " in line for line in lines)  # an id, a tab, the basket
    body = lines[1:] if "\t" in lines[0] and lines[2:] else lines  # a header may be numbers too
    ticks = all(set(line.split()) <= {"0", "1"} for line in body) and len(lines[0].split()) > 2
    pairs = all(line.count("\t") == 1 for line in lines)
    return not (tabbed or ticks or pairs) and all(re.fullmatch(r"[\d \t]+", n) for n in lines)


def read_baskets(source: Source) -> Baskets:
    sample = [line.split() for line in _data_lines(source)]
    if may_be_ids([row[0] for row in sample], [c for row in sample for c in row[1:]], 10):
        source.decisions.record("id_column", "none", ["1"])
        remedy = "If they are ids, set the id column to 1."
        source.decisions.notice(f"The first numbers were read as items. {remedy}")
    rows = (row for _, row in _rows(source))
    return baskets_from(rows, source.decisions, dict(_NAME.findall(source.text)))


def read_sequences(source: Source) -> Sequences:
    def sequences() -> Iterator[list[list[str]]]:
        started = False
        for _, row in _rows(source):
            if not started and not {"-1", "-2"} & set(row) and not all(map(is_whole, row)):
                source.decisions.skipped_title(" ".join(row))
                continue
            started = True
            text = f" {'  '.join(row)} "
            for sequence in text.removesuffix(" -2 ").split(" -2 "):
                yield list(filter(None, map(str.split, sequence.split(" -1 "))))

    return sequences_from(sequences(), source.decisions, dict(_NAME.findall(source.text)))

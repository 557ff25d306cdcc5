"""Reads an id-list as students type it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from mining.errors import InputError
from mining.results.patterns import Pattern
from stepmine.lessons.run import per_run
from stepmine.lessons.sequences.notation import read_pattern
from stepmine.lessons.sequences.pattern_lists import SUPPORT, SUPPORT_WORD, stated_support
from stepmine.lessons.sequences.wording import sid
from stepmine.lessons.spade.lookup import SpadeRun, shows_every_match
from stepmine.practice.marking import Entries
from stepmine.practice.names import Names, names
from stepmine.practice.notation import NOTHING, read_entries, unwrapped

Row = tuple[int, ...]  # (sequence, event id), or a lecture's row that is no real match
Rows = Entries[Row, int]

SUPPORT_ROW: Row = ()  # the entry that holds the support count, if one is given

_SUPPORT = re.compile(
    rf"(?i)(?:[-=]>|[→⇒])? ?{SUPPORT_WORD}(?: ?\(.*\)(?= ?=))?\s*(?:[:=]|is)?\s*({SUPPORT})\.?$"
)
_HEADING = re.compile(r"(?i)(?:[\s|,:()+-]|sid|sequence|event|\bid\b|eid(?:\s*[(_]\w+\)?)?)*+")
_TITLED = re.compile(r"(?i)(?:(?:L|id-?list(?: of)?)\b)?(.+?)(?:(?::|=(?!>))(.*))?")
_REWRITES = (
    (r"(?i)\b([se]id) ?= ?", r"\1"),  # SID=1, EID=2
    (r"(?<=\w)\s*(?:->|→)\s*(?=[\d{\[])", ": "),  # 1 -> 2, 3
    (r"(?<=\w)(?::\s*[{\[(]|,\s*[{\[](?=[\d\s,]+[}\]][>⟩)]))", ": "),  # 1: {2, 3} and <1, {2, 3}>
    (r"(?<=\d)[,\s]+(?=\w+:)", ";"),  # 1: 2, 2: 3
    (r"\((\w+); ?(\d+)\)", r"(\1, \2)"),  # (1; 2)
    (r"(?<=[)>⟩]),? and ", ";"),
)
_BARE_PAIRS = re.compile(r"\w+[ -]\d+(?:, ?\w+[ -]\d+)++")  # 1 2, 2 3 and 1-2, 2-3


def read_id_list(run: SpadeRun, pattern: Pattern, text: str, right: Rows) -> Rows:
    """The rows of an answer. The `right` rows only settle what `1: 2, 3` means."""

    def read_line(line: str) -> Iterator[tuple[Row, int | None]]:
        if support := _SUPPORT.search(line):
            yield SUPPORT_ROW, stated_support(support[1], len(run.data))
            line = line[: support.start()].rstrip(" ,;")
        if _HEADING.fullmatch(line) or (support and line.lower() in NOTHING):
            return
        for part in _parts(_without_title(run, pattern, line)):
            yield from ((row, None) for row in _read_rows(run, pattern, part, right))

    return read_entries(text, read_line)


@per_run
def _sids(run: SpadeRun) -> Names:
    return Names([sid(run.data, sequence) for sequence in range(len(run.data))])


def _without_title(run: SpadeRun, pattern: Pattern, line: str) -> str:
    """The line without the `a → b:` or `L(a → b) =` that may start it."""
    titled = _TITLED.fullmatch(line)
    if not titled or _sids(run).find(titled[1]) is not None:
        return line
    title, rest = titled.groups()
    if rest is None and not re.search(r"[^\d\s,()]", title):  # with numbers for items, a row
        return line
    with suppress(InputError):
        if pattern in (read_pattern(text, names(run)) for text in (title, unwrapped(title))):
            return rest or ""
    return line


def _parts(line: str) -> list[str]:
    """Cut a line so that each part has one SID and its EIDs."""
    if _BARE_PAIRS.fullmatch(line):
        return line.replace("-", " ").split(",")
    for old, new in _REWRITES:
        line = re.sub(old, new, line)
    return [part for part in re.split(r"[;()<>⟨⟩\[\]{}]", line) if part.strip(" ,.\t")]


def _read_rows(run: SpadeRun, pattern: Pattern, text: str, right: Rows) -> list[Row]:
    """`1, 2` is a row and `1: 2, 3` is two, unless that is the lecture's row for this pattern."""
    text = text.strip(" ,|\t")
    separator = next((mark for mark in ":,|\t" if mark in text), " ")
    label, _, rest = text.partition(separator)
    sequence = _sids(run).find_any(label, re.sub(r"(?i)^(?:sid|s)\s*", "", label))
    if sequence is None:
        raise InputError(f"There is no sequence with the SID “{label[:40]}”.")
    if rest.strip().lower() in NOTHING or text.endswith(":"):
        return []
    numbers = re.findall(r"(?i)(?:eid|e|t)?([^\s,|]+)", rest)
    if not numbers or not all(re.fullmatch(r"-?\d{1,18}", number) for number in numbers):
        raise InputError("A row is a SID and then an EID, which is a whole number.")
    eids = list(map(int, numbers))
    rows: list[Row] = [(sequence, eid) for eid in eids]
    if len(eids) == len(pattern) > 1:  # it may be the lecture's row, with an EID for each element
        matches = _is_match(run, pattern, sequence, eids)
        ambiguous = separator == ":" and not shows_every_match(run)
        if not ambiguous or (matches and rows[0] not in right):
            return [rows[-1] if matches else (sequence, *eids)]
    return rows


def _is_match(run: SpadeRun, pattern: Pattern, sequence: int, eids: list[int]) -> bool:
    """Do these events hold the pattern's elements, in order?"""
    events = run.data.row(sequence)
    return eids == sorted(set(eids)) and all(
        set(element) <= set(events.get(eid, ())) for element, eid in zip(pattern, eids, strict=True)
    )

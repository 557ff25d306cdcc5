"""Homework on id-lists and sequential patterns."""

import re
from collections.abc import Iterator
from contextlib import suppress

from mining.errors import InputError
from mining.results.patterns import Pattern, length
from mining.thresholds import whole
from mining.words import counted
from stepmine.lessons.run import per_run
from stepmine.lessons.sequences.notation import SUPPORT_FIGURE, read_pattern, read_patterns
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade import why
from stepmine.lessons.spade.lookup import SpadeRun, deciding_step, id_list, join_step
from stepmine.lessons.spade.mistakes import (
    SUPPORT,
    Rows,
    id_list_mistakes,
    pattern_mistakes,
    rows_of,
)
from stepmine.practice.marking import Problem, Task
from stepmine.practice.names import Names, names
from stepmine.practice.notation import read_entries, read_support, unwrapped, with_count

_SUPPORT = re.compile(rf"(?i)(?:support count|support|sup|count)\s*[:=]?\s*({SUPPORT_FIGURE})\.?$")
_HEADING = re.compile(r"(?i)(?:[\s|,:()+-]|sid|sequence|event|\bid\b|eid(?:\s*[(_]\w+\)?)?)*+")


def _patterns(run: SpadeRun, typed: str) -> Problem[Pattern, int]:
    size = whole(typed, "length") if typed else None

    def wanted(pattern: Pattern) -> bool:
        return size in (None, length(pattern))

    which = (
        f"pattern of length {size} (that is, with {counted(size, 'item')})" if size else "pattern"
    )
    return Problem(
        prompt=f"List every frequent {which} with its support count. "
        "Write a → b for “a, later b” and (a b) for “together”.",
        expected={p: run.result.counts[p] for p in run.result.in_order if wanted(p)},
        read=lambda text: read_patterns(text, names(run), len(run.data), size),
        show=lambda pattern, count: with_count(full_name(run.data, pattern), count),
        step_of=lambda pattern: deciding_step(run, pattern),
        mistakes=pattern_mistakes(run, wanted),
    )


@per_run
def _sids(run: SpadeRun) -> Names:
    return Names([sid(run.data, sequence) for sequence in range(len(run.data))])


def _read_rows(run: SpadeRun, pattern: Pattern, text: str, right: Rows) -> list[tuple[int, ...]]:
    """`1, 2` is a row and `1: 2, 3` is two, unless that is the lecture's row for this pattern."""
    text = text.strip(" ,|\t")
    separator = next((mark for mark in ":,|\t" if mark in text), " ")
    label, _, rest = text.partition(separator)
    numbers = re.findall(r"(?i)(?:eid|e|t)?([^\s,|]+)", rest)
    sequence = _sids(run).find_any(label, re.sub(r"(?i)^(?:sid|s)\s*", "", label))
    if sequence is None:
        raise InputError(f"There is no sequence with the SID “{label[:40]}”.")
    if not numbers or not all(re.fullmatch(r"-?\d{1,18}", number) for number in numbers):
        raise InputError("A row is a SID and then an EID, which is a whole number.")
    eids = list(map(int, numbers))
    rows: list[tuple[int, ...]] = [(sequence, eid) for eid in eids]
    if len(eids) == len(pattern) > 1:
        events = run.data.row(sequence)
        holds = (set(part) <= set(events.get(e, ())) for part, e in zip(pattern, eids, strict=True))
        matches = eids == sorted(set(eids)) and all(holds)
        ambiguous = separator == ":" and run.values["view"] != "lecture"
        if not ambiguous or (matches and rows[0] not in right):
            rows = [rows[-1] if matches else (sequence, *eids)]
    return rows


def _without_title(run: SpadeRun, pattern: Pattern, line: str) -> str:
    """The line without the `a → b:` or `L(a → b) =` that may start it."""
    titled = re.fullmatch(r"(?i)(?:(?:L|id-?list(?: of)?)\b)?(.+?)(?::|=(?!>))(.*)", line)
    if titled and _sids(run).find(titled[1]) is None:
        with suppress(InputError):
            if pattern in (read_pattern(t, names(run)) for t in (titled[1], unwrapped(titled[1]))):
                return titled[2]
    return line


def _id_list(run: SpadeRun, typed: str) -> Problem[tuple[int, ...], int]:
    pattern = read_pattern(typed, names(run))
    made = id_list(run, pattern)
    expected = rows_of(run, made)

    def read_line(line: str) -> Iterator[tuple[tuple[int, ...], int | None]]:
        if support := _SUPPORT.search(line):
            yield SUPPORT, read_support(support[1], len(run.data))
            line = line[: support.start()].rstrip(" ,;")
        if _HEADING.fullmatch(line) or (support and line.lower() == "none"):
            return
        line = _without_title(run, pattern, line)
        line = re.sub(
            r"(?<=\w)(?::\s*[{\[(]|,\s*[{\[](?=[\d\s,]+[}\]][>⟩)]))", ": ", line
        )  # 1: {2, 3}
        line = re.sub(r"(?<=\d)[,\s]+(?=\w+:)", ";", line)  # as in "1: 2, 2: 3"
        for part in re.split(r"[;()<>⟨⟩\[\]{}]", line):
            if part.strip(" ,.\t"):
                yield from ((row, None) for row in _read_rows(run, pattern, part, expected))

    def show(row: tuple[int, ...], count: int | None) -> str:
        if row == SUPPORT:
            return f"support: {count}"
        return f"({', '.join([sid(run.data, row[0]), *map(str, row[1:])])})"

    def nearest(given: Rows) -> Rows:
        return {**expected, SUPPORT: made.support()} if SUPPORT in given else expected

    return Problem(
        prompt=f"Write the id-list of {full_name(run.data, pattern)}: a row (SID, EID) for each "
        "event at which it ends. Unless the data gives ids, number both from 1.",
        expected=expected,
        read=lambda text: read_entries(text, read_line),
        show=show,
        step_of=lambda row: _row_step(run, pattern, row),
        mistakes=id_list_mistakes(run, pattern),
        nearest=nearest,
    )


def _row_step(run: SpadeRun, pattern: Pattern, row: tuple[int, ...]) -> int | None:
    """The step that joins this row's sequence, if there is one."""
    join = join_step(run, pattern)
    if join is not None and row != SUPPORT:
        for index in range(join + 1, len(run.steps)):
            if run.steps[index].parent != join:
                break
            if getattr(run.steps[index].event, "sequence", None) == row[0]:
                return index
    return deciding_step(run, pattern)


TASKS = (
    Task(
        "id_list",
        "The id-list of a pattern",
        "(1, 2), (1, 3), (2, 4)\nsupport: 2",
        _id_list,
        "Pattern",
        why.sample,
    ),
    Task(
        "patterns",
        "The frequent patterns",
        "a: 4\na → b: 3\na → (b c): 2",
        _patterns,
        "Only this length (optional)",
    ),
)

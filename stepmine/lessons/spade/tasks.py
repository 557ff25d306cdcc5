"""Homework on id-lists and sequential patterns."""

from mining.algorithms.spade import SequenceJoined
from mining.results.patterns import Pattern, length
from mining.thresholds import whole
from mining.words import counted
from stepmine.lessons.sequences.notation import read_pattern
from stepmine.lessons.sequences.pattern_lists import read_patterns
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade import why
from stepmine.lessons.spade.lookup import SpadeRun, deciding_step, id_list, joins
from stepmine.lessons.spade.mistakes import id_list_mistakes, pattern_mistakes, rows_of
from stepmine.lessons.spade.row_notation import SUPPORT_ROW, Row, Rows, read_id_list
from stepmine.practice.marking import Problem, Task
from stepmine.practice.names import names
from stepmine.practice.notation import with_count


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


def _id_list(run: SpadeRun, typed: str) -> Problem[Row, int]:
    pattern = read_pattern(typed, names(run))
    made = id_list(run, pattern)
    expected = rows_of(run, made)

    def show(row: Row, count: int | None) -> str:
        if row == SUPPORT_ROW:
            return f"support: {count}"
        return f"({', '.join([sid(run.data, row[0]), *map(str, row[1:])])})"

    def nearest(given: Rows) -> Rows:
        return {**expected, SUPPORT_ROW: made.support()} if SUPPORT_ROW in given else expected

    return Problem(
        prompt=f"Write the id-list of {full_name(run.data, pattern)}: a row (SID, EID) for each "
        "event at which it ends. Unless the data gives ids, number both from 1.",
        expected=expected,
        read=lambda text: read_id_list(run, pattern, text, expected),
        show=show,
        step_of=lambda row: _row_step(run, pattern, row),
        mistakes=id_list_mistakes(run, pattern),
        nearest=nearest,
    )


def _row_step(run: SpadeRun, pattern: Pattern, row: Row) -> int | None:
    """The step that joins this row's sequence, if there is one."""
    if pattern in joins(run) and row != SUPPORT_ROW:
        start, _ = joins(run)[pattern]
        for index, event in run.events(SequenceJoined, start):
            if run.steps[index].parent != start:
                break
            if event.sequence == row[0]:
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
        "All frequent patterns",
        "a: 4\na → b: 3\na → (b c): 2",
        _patterns,
        "Only this length (optional)",
    ),
)

"""Reads what students type about periods: a line for each sequence, or patterns with their RA."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from mining.datasets import Itemset
from mining.errors import InputError
from mining.words import counted
from stepmine.lessons.mpfps.figures import FIGURE, Figure, read_figure
from stepmine.lessons.mpfps.wording import PeriodicRun
from stepmine.lessons.run import per_run
from stepmine.practice.itemset_notation import itemsets_on
from stepmine.practice.names import Names, names
from stepmine.practice.notation import NOTHING, read_entries, unwrapped

V = TypeVar("V")

_ABSENT = (*NOTHING, "", "-", "\N{EN DASH}", "[]", "n/a", "absent", "does not occur", "no periods")
_TITLE = re.compile(r"(?i)(?:periods|deviations) of [^:]*(?<!\bs\d):")
_LINE_NUMBER = re.compile(r"^\d+[.)]\s+")
_BEFORE_A_LABEL = re.compile(r"[;,]\s*(?=\w+\s*[:=]|[Ss]\d+\s)")
_BETWEEN_LISTS = re.compile(r"(?<=[\])}])[\s,;]*(?=[\[({])|;")
_LABELLED = re.compile(r"(.+?)\s*(?:[:=≈→|\t]|->|\s-\s)(.*)|([Ss]\d+)[\s,](.*)")
_ROUND_A_LABEL = re.compile(r"(?i)^.*(?:\bin\s|,)\s*|^\w+\(|\)$")  # as in "pr(a, S0)"
_WORD_FOR_SEQUENCE = re.compile(r"(?i)^(?:sequence|seq\.?|sid|s)[\s_#]*")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_BEFORE_PERIODS = re.compile(r"(?i)^.*\b(?:periods|gaps)\b(?: are)?")
_AFTER_PERIODS = re.compile(r"(?i)[\s,;(→]+(?:max|longest|sup|std|sd|σ|mean).*")
_ONE_PERIOD = re.compile(r"\s*(?:\d+\s*[-−]\s*\d+\s*=\s*)?(\d+)\s*")  # 2, or 5 - 3 = 2
_RA_OF = re.compile(r"(?i)\bra\s*\(\{?([^(){}]*)\}?\)\s*(?==)")
_WITH_RA = re.compile(
    rf"""[\s,;]*(?P<items>.*?\S)\s*
    (?: [,:(]?\s*\#?\bRA\b\s*[:=]? | [:=|\t→] | -> | \s[-\N{{EN DASH}}]\s  # a sign,
      | (?<=[}}\])])\s*\(?                        # or the end of a bracket,
      | (?<=\s)\(?(?=\d*\.\d|\d+/\d|[\d.]+\s*%))  # or only a space, if no item looks like this
    \s*(?P<ra>{FIGURE}(?:\s*[=≈(]\s*{FIGURE})*)\)?
    (?=\s*(?:[,;]\s|[,;.]?$))""",
    re.IGNORECASE | re.VERBOSE,
)


def read_periods(text: str) -> tuple[int, ...]:
    """Whole numbers, perhaps with working before each or before them all, and a remark after.

    >>> {read_periods(text) for text in ("3-0=3, 4-3=1", "3-0, 4-3 = 3, 1", "3, 1 (max = 3)")}
    {(3, 1)}
    """
    text = _AFTER_PERIODS.sub("", _BEFORE_PERIODS.sub("", text)).rstrip(". ")
    pieces = [_ONE_PERIOD.fullmatch(piece) for piece in unwrapped(text).split(",")]
    if all(pieces):
        text = " ".join(piece[1] for piece in pieces if piece)
    *working, listed = re.split("[=:]", text)
    words = re.sub(r"[,;]|\band\b", " ", unwrapped(listed)).split()
    names_another_figure = working and re.search(r"\d.*[^\W\d]\s*$", working[-1])
    are_whole = all(re.fullmatch("[0-9]{1,9}", word) for word in words)
    if not words or not are_whole or names_another_figure:
        raise InputError("Write the periods as whole numbers, from first to last.")
    return tuple(map(int, words))


def read_by_sequence(
    run: PeriodicRun, text: str, read: Callable[[str], V], expected: Mapping[int, V]
) -> dict[int, V]:
    """Lines such as `S0: …` or `pr(a, S0) = …`, or else the values alone, in order."""
    in_order: list[V | None] = []

    def value(typed: str) -> V | None:
        return None if typed.strip(" .").lower() in _ABSENT else read(typed)

    def read_line(line: str) -> Iterator[tuple[int, V | None]]:
        line = _LINE_NUMBER.sub("", line)
        if _TITLE.fullmatch(line):
            return
        if not _LABELLED.fullmatch(line):
            in_order.extend(_values_alone(line, value))
            return
        for part in _BEFORE_A_LABEL.split(unwrapped(line)):
            if not (found := _LABELLED.fullmatch(part)):
                raise InputError("Begin with the sequence and a colon.")
            yield _sequence(run, found[1] or found[3]), value(found[2] or found[4] or "")

    labelled = read_entries(text, read_line)
    if labelled and in_order:
        raise InputError("Only some lines name their sequence. Begin each with one, or none.")
    given = _placed(run, in_order, expected) if in_order else _from_zero(run, labelled, expected)
    return {sequence: each for sequence, each in given.items() if each is not None}


def _values_alone(line: str, value: Callable[[str], V]) -> list[V]:
    """One line may hold several lists, or several figures."""
    lists = _BETWEEN_LISTS.split(re.sub(r"^[\[({](?=[\[({])|(?<=[\])}])[\])}]$", "", line))
    if len(lists) > 1 and not all(part.strip().isdecimal() for part in lists):
        return [value(part) for part in lists if part.strip()]
    with suppress(InputError):
        return [value(line)]
    return list(map(value, re.split(r"[,;]?\s+|[,;]", unwrapped(line))))


def _placed(
    run: PeriodicRun, values: Sequence[V | None], expected: Mapping[int, V]
) -> dict[int, V | None]:
    """Values without labels are for every sequence, or for each that has periods."""
    if len(values) == len(run.data):
        return dict(enumerate(values))
    stated = [value for value in values if value is not None]
    if len(stated) != len(expected):
        raise InputError(
            f"There is no telling which of {counted(len(run.data), 'sequence')} each line is for. "
            "Begin each line with its sequence and a colon."
        )
    return dict(zip(expected, stated, strict=True))


@per_run
def _labels(run: PeriodicRun) -> Names:
    """The sequences' names. Where they count from S0, one more follows, for counting from 1."""
    labels = [run.result.query.label(sequence) for sequence in range(len(run.data))]
    return Names(labels if run.data.labels else [*labels, f"S{len(labels)}"])


def _sequence(run: PeriodicRun, typed: str) -> int:
    label = _ROUND_A_LABEL.sub("", typed).translate(_SUBSCRIPTS)
    number = _WORD_FOR_SEQUENCE.sub("", label)
    if (sequence := _labels(run).find_any(typed, label, number, f"S{number}")) is None:
        first = run.result.query.label(0)
        raise InputError(f"There is no sequence “{label[:40]}”. The first is {first}.")
    return sequence


def _from_zero(
    run: PeriodicRun, given: dict[int, V | None], expected: Mapping[int, V]
) -> dict[int, V | None]:
    """Textbooks count sequences from S1, and so may an answer that fits better that way."""
    total = len(run.data)
    if total in given and 0 in given:
        raise InputError(f"There is no sequence “S{total}”. The first is S0.")
    if run.data.labels or 0 in given:
        return given

    def misfits(answer: Mapping[int, V | None]) -> int:
        return len(expected.keys() ^ {key for key, value in answer.items() if value is not None})

    lowered = {sequence - 1: value for sequence, value in given.items()}
    return lowered if total in given or misfits(lowered) < misfits(given) else given


def read_patterns(run: PeriodicRun, text: str) -> dict[Itemset, Figure | None]:
    """Itemsets, perhaps each with its RA. SPMF's lines will do."""

    def read_line(line: str) -> Iterator[tuple[Itemset, Figure | None]]:
        rest = _RA_OF.sub(r"{\1}", line.partition("#SIDOCC")[0].strip())
        while names(run).find(rest) is None and (found := _WITH_RA.match(rest)):
            yield names(run).itemset(found["items"]), read_figure(found["ra"])
            rest = rest[found.end() :].lstrip(",;. ")
        for itemset, whole in itemsets_on(rest, names(run)) if rest else ():
            yield itemset, None if whole is None else Figure(str(whole), Fraction(whole))

    return read_entries(text, read_line)

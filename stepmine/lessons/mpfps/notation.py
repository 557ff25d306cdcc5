"""Reads what students type about periods: sequences, rounded figures, and patterns with RA."""

import re
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeVar

from mining.datasets import Itemset
from mining.errors import InputError, SettingError
from mining.thresholds import exact
from stepmine.lessons.mpfps.wording import PeriodicRun
from stepmine.lessons.run import per_run
from stepmine.practice.itemset_notation import read_itemsets
from stepmine.practice.names import Names, names
from stepmine.practice.notation import NOTHING, is_heading, read_entries, unwrapped

V = TypeVar("V")

_FIGURE = r"\d*[.,]?\d+(?:\s*/\s*\d+)?\s*%?"
_LABELLED = re.compile(r"(.+?)\s*(?:[:=≈→|\t]|->)(.*)")
_WITH_RA = re.compile(
    rf"[\s,;]*(.*?\S)\s*(?:(?:[,:]?\s*#?\bRA\b\s*[:=]?|[:=|\t]|->|→)\s*({_FIGURE})"
    rf"|(?<=[}}\])])\s*\(?({_FIGURE})\)?|(?<=\s)(\d*\.\d+|\d+/\d+|[\d.]+\s*%))(?=\s*(?:[,;]\s|[,;]?$))",
    re.IGNORECASE,
)


class Figure(NamedTuple):
    """A number as written. A decimal stands for anything that it could be cut down from."""

    text: str
    value: Fraction
    slack: Fraction = Fraction(0)

    def fits(self, other: "Figure") -> bool:
        return self.value == other.value or abs(self.value - other.value) < self.slack


def read_figure(text: str) -> Figure:
    """A number, a fraction or a percentage. Of `RA = 2/3 = 0.67`, the last is taken.

    >>> [read_figure(text).fits(read_figure("2/3")) for text in ("RA = 66.7%", "0.66", "0.6")]
    [True, True, False]
    """
    written = re.sub("out of|of", "/", re.split("[=≈:]", text)[-1]).replace(" ", "").rstrip(".")
    try:
        value = exact(written, "figure")
    except SettingError:
        raise InputError("Write a number, such as 0.75, 3/4 or 75%.") from None
    decimals = len("".join(re.findall(r"[.,](\d+)", written))) + 2 * written.endswith("%")
    return Figure(written, value, Fraction("/" not in written, 10 ** max(decimals, 2)))


def read_periods(text: str) -> tuple[int, ...]:
    words = re.sub(r"[,;]|\band\b", " ", unwrapped(text)).split()
    if not words or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise InputError("Write the periods as whole numbers, from first to last.")
    return tuple(map(int, words))


@per_run
def _labels(run: PeriodicRun) -> Names:
    """The sequences' names. Where they count from S0, one more follows, for counting from 1."""
    labels = [run.result.query.label(sequence) for sequence in range(len(run.data))]
    return Names(labels + [f"S{len(labels)}"] * (not run.data.labels))


def read_by_sequence(
    run: PeriodicRun, text: str, read: Callable[[str], V], asked: Collection[int]
) -> dict[int, V]:
    """Lines such as `S0: …` or `pr(a, S0) = …`. Textbooks count from S1, and so may an answer."""

    def read_line(line: str) -> Iterator[tuple[int, V]]:
        if is_heading(line) or re.fullmatch(r"(?i)(?:periods|deviations) of [^:]*:", line):
            return
        for part in re.split(r"[;,]\s*(?=\w+\s*[:=])", line):
            if not (parts := _LABELLED.fullmatch(part) or re.fullmatch(r"(S\d+)\s(.*)", part)):
                raise InputError("Begin with the sequence and a colon.")
            label = re.sub(r"(?i)^sequence\s+|^\w+\((?:.*,\s*)?|\)$", "", parts[1])
            found = map(_labels(run).find, (parts[1], label, f"S{label}"))
            if (sequence := next((each for each in found if each is not None), None)) is None:
                first = run.result.query.label(0)
                raise InputError(f"There is no sequence “{label[:40]}”. The first is {first}.")
            if parts[2].strip().lower() not in NOTHING:
                yield sequence, read(parts[2])

    given = read_entries(text, read_line)
    if len(run.data) in given and 0 in given:
        raise InputError(f"There is no sequence “S{len(run.data)}”. The first is S0.")
    from_one = {sequence - 1: value for sequence, value in given.items()}
    fits = len(run.data) in given or (from_one.keys() == set(asked) and not run.data.labels)
    return from_one if fits else given


def read_patterns(run: PeriodicRun, text: str) -> dict[Itemset, Figure | None]:
    """Itemsets, perhaps each with its RA. SPMF's lines will do."""

    def read_line(line: str) -> Iterator[tuple[Itemset, Figure | None]]:
        rest = line.partition("#SIDOCC")[0].strip()
        while names(run).find(rest) is None and (found := _WITH_RA.match(rest)):
            yield names(run).itemset(found[1]), read_figure(found[2] or found[3] or found[4])
            rest = rest[found.end() :].strip(",; ")
        try:
            yield from dict.fromkeys(read_itemsets(rest, names(run))).items()
        except InputError as error:  # without the number of a line that has only this one
            raise InputError(str(error).partition("cannot be read. ")[2]) from None

    return read_entries(text, read_line)

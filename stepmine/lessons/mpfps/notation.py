"""Reads what students type about periods: sequences, rounded figures, and patterns with RA."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeVar

from mining.datasets import Itemset
from mining.errors import InputError, SettingError
from mining.thresholds import exact
from stepmine.lessons.mpfps.lookup import names
from stepmine.lessons.mpfps.wording import PeriodicRun
from stepmine.lessons.run import per_run
from stepmine.practice.itemset_notation import read_itemsets
from stepmine.practice.notation import Names, read_entries, unwrapped

V = TypeVar("V")

_FIGURE = r"\d*[.,]?\d+(?:\s*/\s*\d+)?\s*%?"
_WITH_RA = re.compile(
    rf"[\s,;]*(.*?\S)\s*(?:(?:[,:]?\s*#?\bRA\b\s*[:=]?|[:=\t]|->|→)\s*({_FIGURE})"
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
    written = re.split("[=≈:]", text)[-1].replace(" ", "")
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
    return Names([run.result.query.label(sequence) for sequence in range(len(run.data))])


def read_by_sequence(run: PeriodicRun, text: str, read: Callable[[str], V]) -> dict[int, V]:
    """Lines such as `S0: …`."""

    def read_line(line: str) -> Iterator[tuple[int, V]]:
        parts = re.fullmatch(r"(.+?)\s*(?::|=|->|→|\t)(.*)", line)
        if not parts:
            raise InputError("Begin with the sequence and a colon.")
        label = re.sub(r"(?i)^sequence\s+", "", parts[1])
        for spelling in (parts[1], label, f"S{label}"):
            if (sequence := _labels(run).find(spelling)) is not None:
                yield sequence, read(parts[2])
                return
        first = run.result.query.label(0)
        raise InputError(f"There is no sequence called “{label[:40]}”. The first is {first}.")

    return read_entries(text, read_line)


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

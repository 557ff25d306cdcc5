"""The question that MPFPS answers, and its answer: itemsets that are periodic in many sequences."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mining import thresholds
from mining.coerce import as_sequences
from mining.datasets import Integers, Item, Itemset, Sequences
from mining.errors import SettingError
from mining.results import Cell, Result, no_cycle_search
from mining.results.frequent import is_collection
from mining.thresholds import Threshold
from mining.words import braced, counted, listed, percent, times
from mining.writers import spmf_name

if TYPE_CHECKING:
    import pandas as pd

    from mining.structures.pfps_lists import PfpsList

_CUBE_FITS_64_BITS = 2_000_000


@dataclass(frozen=True, eq=False)
class PeriodicQuery:
    """Which itemsets pass the three tests in a share `min_ra` of these sequences?"""

    sequences: Sequences
    min_sup: int
    max_pr: int
    max_std: Fraction
    min_ra: Fraction
    end_periods: bool
    max_length: int
    max_patterns: int

    @classmethod
    def of(
        cls,
        sequences: Sequences | Iterable[Any],
        min_sup: Threshold,
        max_pr: Threshold,
        max_std: Threshold,
        min_ra: Threshold,
        end_periods: bool,
        max_length: int | None,
        max_patterns: int,
    ) -> PeriodicQuery:
        """Check the user's arguments."""
        data = as_sequences(sequences)
        if str(max_std).strip().endswith("%") or thresholds.exact(max_std, "value of maxStd") < 0:
            raise SettingError("The value of maxStd must be a number, 0 or more, such as 1.5.")
        longest = len(data.items) + 1 if max_length is None else max_length
        return cls(
            data,
            thresholds.whole(min_sup, "value of minSup"),
            thresholds.whole(max_pr, "value of maxPr"),
            thresholds.exact(max_std, "value of maxStd"),
            thresholds.share(min_ra, "value of minRa"),
            bool(end_periods),
            thresholds.whole(longest, "maximum length"),
            thresholds.whole(max_patterns, "pattern limit"),
        )

    @cached_property
    def needed(self) -> int:
        """minRa as a number of sequences."""
        return max(1, math.ceil(self.min_ra * len(self.sequences)))

    @property
    def least_occurrences(self) -> int:
        """minSup, but without the end periods it takes two occurrences to have any period."""
        return self.min_sup if self.end_periods else max(self.min_sup, 2)

    @cached_property
    def lengths(self) -> Integers:
        return np.diff(self.sequences.starts)

    @cached_property
    def sequence_of(self) -> Integers:
        """The sequence that each event lies in."""
        return np.repeat(np.arange(len(self.sequences), dtype=np.int32), self.lengths)

    @cached_property
    def position_of(self) -> Integers:
        """Each event's place in its sequence, from 0."""
        return np.arange(len(self.sequence_of)) - self.sequences.starts[self.sequence_of]

    @cached_property
    def most_spread(self) -> Integers:
        """For each number n of periods, n² times the greatest variance allowed, rounded down."""
        longest = int(self.lengths.max(initial=0)) + 1
        top, bottom = (self.max_std**2).as_integer_ratio()
        limits = [min(top * n * n // bottom, longest**3) for n in range(longest + 1)]
        return np.array(limits, dtype=np.int64 if longest < _CUBE_FITS_64_BITS else object)

    def label(self, sequence: int) -> str:
        """A sequence's own id, or else its number from 0, as in SPMF."""
        return self.sequences.labels[sequence] if self.sequences.labels else f"S{sequence}"


class PeriodicPattern(NamedTuple):
    ra: Fraction  # the share of the sequences in which the itemset is periodic
    bound_ra: Fraction
    occurrences: dict[int, list[int]]  # its positions in each of those sequences, all from 0


class PeriodicPatterns(Result, Mapping[frozenset[Item], PeriodicPattern]):
    """A mapping from each periodic itemset to its RA and occurrences, shortest first."""

    def __init__(
        self,
        query: PeriodicQuery,
        lists: Mapping[Itemset, PfpsList],
        work: Mapping[str, int],
        best: int,
    ) -> None:
        self.query = query
        self.lists = lists  # by item numbers, in the order of discovery
        self.work = work
        self.best = best  # the most sequences in which any one item is periodic

    @cached_property
    def in_order(self) -> list[Itemset]:
        """The keys of `lists` by length and then by item: one order for both searches."""
        return sorted(sorted(self.lists), key=len)

    @cached_property
    def _by_name(self) -> dict[frozenset[Item], PfpsList]:
        return {frozenset(items): found for items, found in self._named()}

    def __len__(self) -> int:
        return len(self.lists)

    def __iter__(self) -> Iterator[frozenset[Item]]:
        return iter(self._by_name)

    def __getitem__(self, itemset: Iterable[Item]) -> PeriodicPattern:
        if not is_collection(itemset):
            raise KeyError(itemset)
        found, total = self._by_name[frozenset(itemset)], len(self.query.sequences)
        ra, bound_ra = Fraction(found.periodic, total), Fraction(found.bounded, total)
        return PeriodicPattern(ra, bound_ra, found.occurrences())

    def _named(self) -> Iterator[tuple[tuple[Item, ...], PfpsList]]:
        for itemset in self.in_order:
            yield self.query.sequences.events.named(itemset), self.lists[itemset]

    def _share(self, sequences: int) -> float:
        return sequences / len(self.query.sequences)

    def summary(self) -> str:
        return counted(len(self), "periodic pattern")

    def why_empty(self) -> str:
        return " ".join(self.cause_and_remedy())

    def cause_and_remedy(self) -> tuple[str, str]:
        """The two sentences of `why_empty`."""
        query, total = self.query, len(self.query.sequences)
        if not query.sequences.items:
            return "Nothing is periodic.", "The sequences hold no items."
        if self.best:
            return (
                f"No item is periodic in more than {self.best:,} of {counted(total, 'sequence')}, "
                f"and minRa {percent(query.min_ra)} needs {query.needed:,}.",
                f"Lower minRa to {self.best}/{total}, or raise maxPr or maxStd.",
            )
        events = query.sequences.events
        pairs = query.sequence_of[events.cell_rows()].astype(np.int64) << 32 | events.cells
        most = int(np.unique(pairs, return_counts=True)[1].max())
        if most < query.least_occurrences:
            ends = ", and count the end periods" * (most < 2 and not query.end_periods)
            cause = f"No item occurs more than {times(most)} in one sequence."
            return cause, f"Lower minSup to {most}{ends}."
        longest = int(query.lengths.max())
        return (
            "The items that occur often enough have periods that are too long or too uneven.",
            f"Raise maxPr and maxStd: at {longest} and {longest / 2:g}, any periods pass.",
        )

    def columns(self) -> Sequence[str]:
        return "itemset", "size", "RA", "boundRa", "periodic in"

    def rows(self) -> Iterator[Sequence[Cell]]:
        for items, found in self._named():
            where = listed(map(self.query.label, found.periodic_in()), most=8)
            ra, bound_ra = self._share(found.periodic), self._share(found.bounded)
            yield braced(items), len(items), ra, bound_ra, where

    @no_cycle_search()
    def to_json(self) -> object:
        ids = [str(sequence) for sequence in range(len(self.query.sequences))]
        return [
            {
                "items": list(items),
                "ra": self._share(found.periodic),
                "bound_ra": self._share(found.bounded),
                "occurrences": {ids[s]: places for s, places in found.occurrences().items()},
            }
            for items, found in self._named()
        ]

    def to_pandas(self) -> pd.DataFrame:
        import pandas as pd

        rows = [(items, float(p.ra), float(p.bound_ra), p.occurrences) for items, p in self.items()]
        return pd.DataFrame(rows, columns=["itemsets", "ra", "bound_ra", "occurrences"])

    def spmf_lines(self) -> Iterator[str]:
        for items, found in self._named():
            where = " ".join(
                f"{sequence}[{'] ['.join(map(str, positions))}]"
                for sequence, positions in found.occurrences().items()
            )
            ra = self._share(found.periodic)
            yield f"{' '.join(map(spmf_name, items))} #RA:{ra} #SIDOCC: {where}"

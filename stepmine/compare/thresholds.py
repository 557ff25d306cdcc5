"""The settings that a curve of patterns can be drawn against."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from mining import thresholds
from mining.results import Result
from mining.results.vectors import BagOfWords
from mining.words import percent

_TENTH = Fraction(1, 10)
_LOOSENING = Fraction(3, 4)


@dataclass(frozen=True)
class Threshold:
    """A least count or a least share. Its *level* is that count or share as a number."""

    setting: str
    name: str  # what an error calls it
    title: str  # of the curve's axis
    is_share: bool = False
    filters: bool = True  # raising it only drops the patterns whose figure is below it

    def level(self, typed: str, records: int, result: Result | None = None) -> Fraction:
        if isinstance(result, BagOfWords):  # a share of the words, not of the records
            return Fraction(result.limits.least)
        if self.is_share:
            return thresholds.share(typed, self.name)
        return Fraction(thresholds.min_count(typed, records, self.name))

    def stricter(self, typed: str, records: int) -> str:
        """A value that should keep some of the patterns, or else one from mid-scale.

        >>> SUPPORT.stricter("2", 9), SUPPORT.stricter("70%", 100), RA.stricter("25%", 4)
        ('3', '78', '37.5%')
        """
        level = self.level(typed, records)
        if self.is_share:
            higher = level + min(level, 1 - level) / 2
            return percent(higher if higher > level else Fraction(1, 2))
        rise = min(level, (records - level) / 4) if level > 4 else 1
        return str(level + max(1, math.ceil(rise)))

    def looser(self, level: Fraction) -> Iterator[Fraction]:
        """Ever lower levels, down to the lowest that makes sense."""
        while level > (_TENTH if self.is_share else 1):
            if self.is_share:
                level = max(_TENTH, level - 2 * _TENTH)
            else:
                level = Fraction(math.floor(level * _LOOSENING))
            yield level


SUPPORT = Threshold("min_support", "minimum support", "Minimum count")
CONFIDENCE = Threshold("min_confidence", "minimum confidence", "Minimum confidence", is_share=True)
RA = Threshold("min_ra", "minRa", "minRa", is_share=True)
FREQUENCY = Threshold("min_frequency", "minimum frequency", "Minimum frequency")
LENGTH = Threshold("min_length", "minimum length", "Minimum length", filters=False)

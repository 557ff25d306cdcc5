"""Thresholds as exact numbers.

Shares become fractions by way of their decimal text, because binary floats lose patterns:
0.14 * 50 is 7.000000000000001, which would drop an itemset that has exactly 7.
"""

import math
import re
from decimal import Decimal
from fractions import Fraction

from mining.errors import SettingError
from mining.words import percent

Threshold = int | float | str | Fraction | Decimal

# The lengths are bounded because Fraction("1e999999999") would never finish.
_NUMBER = re.compile(r"[-+]?(\d{1,30}/0*[1-9]\d{0,30}|(\d{1,30}\.?|\.\d)\d{0,30}([eE][-+]?\d\d?)?)")
_DECIMAL_COMMA = re.compile(r"0,\d+%?|\d+,\d\d?%?")


def exact(value: Threshold, name: str) -> Fraction:
    """The number that `value` spells. `name` is what an error calls the setting.

    >>> exact(0.14, "share"), exact("12,5 %", "share"), exact("2/9", "share")
    (Fraction(7, 50), Fraction(1, 8), Fraction(2, 9))
    """
    text = re.sub(r"\s+%", "%", str(value).strip())
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    number = text.removesuffix("%")
    if not _NUMBER.fullmatch(number):
        given = f"“{text[:30]}” is not one" if text else "it is empty"
        raise SettingError(f"The {name} must be a number, but {given}.")
    return Fraction(number) / (100 if text.endswith("%") else 1)


def min_count(value: Threshold, records: int, name: str = "minimum support") -> int:
    """How many records a pattern needs. A whole number is a count; anything else is a share.

    >>> min_count(3, 50), min_count("14%", 50), min_count(0.122, 50)
    (3, 7, 7)
    """
    number, text = exact(value, name), str(value).strip()
    if number <= 0:
        raise SettingError(f"The {name} must be above zero. Give a count such as 2, or 40%.")
    if text.endswith("%") or "/" in text or number < 1:
        return max(1, math.ceil(share(value, name) * records))
    if number == 1 and not text.isdigit():
        raise SettingError(
            f"A {name} of {text} could mean one record or all of them. Write 1 or 100%."
        )
    if number.denominator != 1:
        raise SettingError(
            f"A {name} of {text} is neither a whole count nor a share. "
            f"Write {math.ceil(number)} or {text}%."
        )
    return int(number)


def share(value: Threshold, name: str) -> Fraction:
    """A setting that is always a share, so that 1 and 1.0 both mean 100%."""
    number = exact(value, name)
    if not 0 <= number <= 1:
        raise SettingError(f"The {name} must lie between 0% and 100%, such as 60% or 0.6.")
    return number


def whole(value: Threshold, name: str, least: int = 1) -> int:
    """A setting that is always a whole number."""
    number = exact(value, name)
    if number.denominator != 1 or number < least or str(value).strip().endswith("%"):
        raise SettingError(f"The {name} must be a whole number, {least} or more.")
    return int(number)


def both_ways(count: int, records: int) -> str:
    """A threshold as a count and as a share.

    >>> both_ways(2, 9)
    'minimum count 2 (22.2%)'
    """
    return f"minimum count {count:,} ({percent(Fraction(count, max(records, 1)))})"

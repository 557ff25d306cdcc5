from fractions import Fraction

import numpy as np
import pytest

from mining import MiningError
from mining.thresholds import min_count, share
from tests import oracle


def test_every_percentage_and_its_float_give_the_exact_count():
    for records in (1, 7, 25, 50, 9835):
        for tenths in range(1, 1000):
            expected = oracle.min_count(Fraction(tenths, 1000), records)
            assert min_count(f"{tenths / 10}%", records) == expected
            assert min_count(tenths / 1000, records) == expected


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        (1, 1),
        (" 3 ", 3),
        (2.0, 2),
        ("100%", 50),
        ("0,14", 7),
        ("12,5 %", 7),
        ("2/9", 12),
        (1e-9, 1),
    ],
)
def test_spellings(typed, count):
    assert min_count(typed, 50) == count


def test_numpy_numbers():
    assert (min_count(np.int64(1), 50), min_count(np.float64(0.14), 50)) == (1, 7)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (1.0, "1 or 100%"),
        (0, "above zero"),
        ("0%", "above zero"),
        (-2, "above zero"),
        (2.5, "neither"),
        ("101%", "between"),
        ("", "empty"),
        ("1,000", "must be a number"),
        ("1/0", "must be a number"),
        ("1e999999999", "must be a number"),
        (float("nan"), "must be a number"),
        (True, "must be a number"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(MiningError, match=cause):
        min_count(typed, 50)


def test_a_share_of_one_is_everything():
    assert share(1, "confidence") == share(1.0, "confidence") == share("100%", "confidence") == 1
    with pytest.raises(MiningError, match="60%"):
        share(60, "confidence")

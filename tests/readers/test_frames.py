"""Frames and arrays that are easily misread."""

import numpy as np
import pandas as pd
import pytest

from mining.coerce import as_baskets, as_events, as_sequences
from mining.errors import InputError
from tests.readers.shorthand import written


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        (pd.crosstab(pd.Series([1, 1, 1, 2]), pd.Series([10, 10, 20, 20])), [[10, 20], [20]]),
        (pd.DataFrame({"id": [0, 1], "a": [True, False], "b": [True, True]}), [["a", "b"], ["b"]]),
        (pd.DataFrame([["a", "b"], ["b", ""]]), [["a", "b"], ["b"]]),
        (pd.DataFrame([["a", "b"], ["b", 0]]), [["a", "b"], ["b"]]),
    ],
)
def test_frames_of_baskets(frame, expected):
    assert as_baskets(frame).records() == expected


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (np.array([[1, 0, 1], [0, 1, 1]]), "one-hot"),
        (
            pd.DataFrame([["jam", None], ["rye", "tea"], ["tea", "jam"]], columns=["tea", "jam"]),
            "header=None",
        ),
    ],
)
def test_a_table_that_would_be_misread_is_refused(data, words):
    with pytest.raises(InputError, match=words):
        as_baskets(data)


def test_a_frame_with_a_list_for_each_event():
    frame = pd.DataFrame(
        {"sid": [1, 1, 2], "eid": [20, 10, 5], "items": [["a", "b"], ["c"], ["a"]]}
    )
    assert written(as_sequences(frame)) == "c > a,b / a"


def test_an_index_of_dates_gives_the_dates():
    series = pd.Series([-25, -30], index=pd.to_datetime(["2024-01-01", "2024-02-01"]))
    assert written(as_events(series)) == "2024-01-01 -25 / 2024-02-01 -30"

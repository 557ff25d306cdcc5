from datetime import date, datetime

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from mining.coerce import as_baskets, as_documents, as_events, as_sequences
from mining.errors import InputError

SHOP = [["jam", "tea"], [], ["tea"]]
ONE_HOT = pd.DataFrame({"tea": [True, False, True], "jam": [True, False, False], "rye": False})


@pytest.mark.parametrize(
    "data",
    [
        [("tea", "jam", "tea"), set(), np.array(["tea"])],
        (iter(basket) for basket in SHOP),
        dict(zip("xyz", SHOP, strict=True)),
        pd.Series(SHOP),
        pd.DataFrame({"id": [1, 2, 3], "items": SHOP}),
        pd.DataFrame(map(pd.Series, SHOP)),
        ONE_HOT,
        ONE_HOT.astype(int),
        ONE_HOT.astype("boolean"),
        ONE_HOT.astype(object),
        ONE_HOT.astype(float).replace(0, np.nan),
        ONE_HOT.astype(int) * 3,
        ONE_HOT.assign(TID=[7, 8, 9]),
        ONE_HOT.astype(pd.SparseDtype(bool, False)),
        ONE_HOT.astype(pd.SparseDtype(bool, True)),
        pd.DataFrame.sparse.from_spmatrix(
            sparse.csr_matrix(ONE_HOT.to_numpy(dtype=float)), columns=ONE_HOT.columns
        ),
    ],
)
def test_baskets(data):
    assert as_baskets(data).records() == SHOP


@pytest.mark.parametrize(
    "data",
    [
        [[10, 2], [2]],
        [np.array([10, 2]), [np.int8(2)]],
        pd.DataFrame([[10, 2], [2, None]]),
        pd.DataFrame({"order_id": [1, 1, 2], "product_id": [10, 2, 2]}),
        pd.DataFrame({10: [1, 0], 2: [1, 1]}),
    ],
)
def test_integers_come_back_as_integers(data):
    baskets = as_baskets(data)
    assert baskets.records() == [[2, 10], [2]]
    assert set(map(type, baskets.items)) == {int}


@pytest.mark.parametrize("last", [3, -1, 2**40, "tea"])
def test_many_small_integers(last):
    assert as_baskets([[2, 0]] * 50 + [[last]]).records() == [[0, 2]] * 50 + [[last]]


def test_names_come_back_as_they_came():
    assert as_baskets([["Tea", "tea", " tea", "7", 7]]).items == (7, "7", " tea", "Tea", "tea")
    frame = pd.DataFrame({"invoice": [1, 1, 2], "item": ["Tea", "tea", "a, b"]})
    assert as_baskets(frame).records() == [["Tea", "tea"], ["a, b"]]


def test_rows_left_out_of_a_frame_are_mentioned():
    frame = pd.DataFrame({"invoice": [1, 2], "item": ["tea", "jam"], "quantity": [1, -1]})
    with pytest.warns(UserWarning, match="negative quantity"):
        assert as_baskets(frame).records() == [["tea"]]


def test_sequences():
    expected = [[[1], [2, 3]], [[2]]]
    long = pd.DataFrame({"customer": list("xxxy"), "time": [9, 5, 9, 1], "item": [2, 1, 3, 2]})
    for data in (
        expected,
        (map(set, sequence) for sequence in expected),
        pd.Series(expected),
        long,
    ):
        assert as_sequences(data).records() == expected


@pytest.mark.parametrize(
    "data",
    [
        ["2024-02-01", "2024-01-31T23:30:00-05:00"],
        ["1/2/2024", "31/1/2024"],
        [date(2024, 2, 1), datetime(2024, 1, 31, 9)],
        np.array(["2024-02-01", "2024-01-31"], dtype="datetime64[ns]"),
        pd.to_datetime(["2024-02-01", "2024-01-31"]).tz_localize("Asia/Tokyo"),
        pd.DataFrame({"payee": ["a", "b"], "date": pd.to_datetime(["2024-02-01", "2024-01-31"])}),
    ],
)
def test_dates_keep_their_order(data):
    assert list(as_events(data).values) == [date(2024, 2, 1), date(2024, 1, 31)]


def test_day_numbers_and_documents():
    assert (
        as_events(np.array([9.0, 2.0])).values == as_events(iter([9, np.int64(2)])).values == [9, 2]
    )
    texts = ["We eat fruit", "It rains, hard"]
    for data in (texts, iter(texts), pd.Series(texts), pd.DataFrame({"n": [1, 2], "text": texts})):
        assert as_documents(data).records() == texts


@pytest.mark.parametrize(
    ("coerce", "data", "cause"),
    [
        (as_baskets, "shop.csv", "read_baskets"),
        (as_baskets, ["tea", "jam"], "'tea' was given as a basket"),
        (as_baskets, [1, 2], "1 was given as a basket"),
        (as_baskets, None, "as a list"),
        (as_baskets, [[["tea"]]], r"not \['tea'\]"),
        (as_baskets, [["tea", None]], "missing"),
        (as_baskets, [[1.5]], "not 1.5"),
        (as_baskets, ONE_HOT.to_numpy(), "one-hot"),
        (as_baskets, as_documents(["a"]), "not documents"),
        (as_sequences, [["tea", "jam"]], "'tea' was given as an event"),
        (as_sequences, [{("a",), ("b",)}], "no order"),
        (as_events, [1, date(2024, 1, 1)], "not some of each"),
        (as_events, [1.5], "1.5"),
        (as_events, [pd.NaT], "NaT"),
        (as_events, ["soon", "2024-01-01"], "soon"),
        (as_documents, "We eat fruit", "as a list"),
        (as_documents, ["a", None], "Document 2"),
    ],
)
def test_a_fault_is_named(coerce, data, cause):
    with pytest.raises(InputError, match=cause):
        coerce(data)


@pytest.mark.parametrize(
    ("dataset", "first", "last"),
    [
        (as_baskets([["b", "a"], ["c"]]), ("a", "b"), ("c",)),
        (as_sequences([[["a"], ["b", "c"]], [["c"]]]), [("a",), ("b", "c")], [("c",)]),
        (as_events([9, 4]), 9, 4),
        (as_documents(["It rains", "We eat"]), "It rains", "We eat"),
    ],
)
def test_a_dataset_is_indexed_as_a_list_is(dataset, first, last):
    assert (dataset[0], dataset[-1], dataset[1:]) == (first, last, [last])
    with pytest.raises(IndexError):
        dataset[2]

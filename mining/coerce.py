"""Lets plain lists and pandas frames stand wherever a dataset does."""

from __future__ import annotations

import operator
import os
import sys
import warnings
from array import array
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from mining.datasets import (
    Baskets,
    Documents,
    Events,
    Integers,
    Item,
    Kind,
    Sequences,
    numbered,
    starts_of,
)
from mining.errors import InputError
from mining.readers import read
from mining.reading import Reading

if TYPE_CHECKING:
    import pandas as pd

_EXAMPLES = {
    "baskets": '[["tea", "jam"], ["tea"]]',
    "sequences": '[[["tea"], ["jam", "rye"]], [["tea"]]]',
    "events": '[9, 20, 31] or ["2025-01-31"]',
    "documents": '["It is raining", "We should eat"]',
}


def as_baskets(data: Baskets | Iterable[Any]) -> Baskets:
    """Baskets from lists of items, a series or mapping of them, or a frame.

    >>> as_baskets([["tea", "jam"], [7]]).records()
    [['jam', 'tea'], [7]]
    """
    if isinstance(data, Baskets):
        return data
    if _is_frame(data):
        return _frame_baskets(cast("pd.DataFrame", data))
    rows, labels = _records(data, "baskets")
    baskets = _baskets(rows, "a basket", "baskets")
    widths = set(np.diff(baskets.given[1]).tolist()) if baskets.items == (0, 1) else set()
    if len(widths) == 1 < len(baskets) and min(widths) > 2:
        raise InputError("These rows hold only 0 and 1. Give a one-hot table as a pandas frame.")
    return replace(baskets, labels=labels)


def as_sequences(data: Sequences | Iterable[Any]) -> Sequences:
    """Sequences from lists of events, each a list of items, or from a frame."""
    if isinstance(data, Sequences):
        return data
    if _is_frame(data):
        frame = cast("pd.DataFrame", data)
        lists = _column_of_lists(frame)
        if lists is not None and (
            frame.shape[1] < 3 or not np.isscalar(next(iter(lists.iloc[0]), 0))
        ):
            return as_sequences(lists)
        if lists is not None:  # each is one event, beside its sequence and its time
            frame = frame.explode([lists.name]).infer_objects()
        found: Sequences = _read_frame("sequences", frame)
        return replace(found, events=_as_they_came(found.events, frame, found.reading))
    records, labels = _records(data, "sequences")
    rows = _collections(records, "a sequence", "sequences")
    if any(isinstance(row, set | frozenset) for row in rows):
        raise InputError("A set has no order, so it cannot be a sequence. Give a list of events.")
    events = _baskets(list(chain.from_iterable(rows)), "an event", "sequences")
    return replace(Sequences.from_events(events, starts_of(rows)), labels=labels)


def as_events(data: Events | Iterable[Any]) -> Events:
    """Events from day numbers, dates, timestamps or dates in writing, or from a frame."""
    if isinstance(data, Events):
        return data
    series: Any = data
    if _has_dated_index(series) and series.ndim == 1 and series.dtype.kind != "M":
        data = series.to_frame(series.name or "amount")
    if _is_frame(data):
        return cast(Events, _read_frame("events", cast("pd.DataFrame", data)))
    if isinstance(data, np.ndarray) and data.dtype.kind == "M":
        data = data.astype("datetime64[D]")
    values, _ = _records(data, "events")
    kinds = set(map(type, values))
    if kinds == {int} or kinds == {date}:
        return Events(values)
    if kinds == {str}:
        events = cast(Events, read("events", "\n".join(values)))
        if len(events) == len(values):
            return events
    days: list[Any] = list(map(_day, values))
    if len({isinstance(day, date) for day in days}) > 1:
        raise InputError("Give day numbers or dates, not some of each.")
    return Events(days)


def as_documents(data: Documents | Iterable[Any]) -> Documents:
    """Documents from strings, a series or mapping of them, or a frame with a column of text."""
    if isinstance(data, Documents):
        return data
    if _is_frame(data):
        frame = cast("pd.DataFrame", data)
        if frame.shape[1] == 1:
            return as_documents(frame.iloc[:, 0])
        return cast(Documents, _read_frame("documents", frame, layout="column"))
    texts, labels = _records(data, "documents")
    if not all(issubclass(kind, str) for kind in set(map(type, texts))):
        place, odd = next((p, text) for p, text in enumerate(texts, 1) if not isinstance(text, str))
        raise InputError(f"Document {place} is {odd!r:.40}, but a document must be a string.")
    return Documents(texts, labels)


def _records(data: Any, kind: Kind) -> tuple[list[Any], list[str]]:
    """The records as a list, and their names if they came in a mapping."""
    wanted = f"Give {kind} as a list, such as {_EXAMPLES[kind]}"
    if isinstance(data, str | bytes | os.PathLike):
        raise InputError(f"{wanted}. To read a file, use mining.read_{kind}.")
    if isinstance(data, Baskets | Sequences | Events | Documents):
        raise InputError(f"This needs {kind}, not {data.kind}. Use mining.read_{kind}.")
    if isinstance(data, Mapping):
        return list(data.values()), list(map(str, data))
    if not isinstance(data, Iterable):
        raise InputError(f"{wanted}, not {data!r:.40}.")
    return data.tolist() if hasattr(data, "tolist") else list(data), []


def _collections(rows: list[Any], what: str, kind: Kind) -> list[Any]:
    """Check that each row is a list or its like. Only the different types are looked at."""
    kinds = set(map(type, rows))
    for found in kinds:
        if issubclass(found, str | bytes | Mapping) or not issubclass(found, Iterable):
            odd = next(row for row in rows if type(row) is found)
            raise InputError(
                f"{odd!r:.40} was given as {what}, which must be a list. "
                f"Give {kind} such as {_EXAMPLES[kind]}."
            )
    return rows if all(issubclass(found, Collection) for found in kinds) else list(map(list, rows))


def _baskets(rows: list[Any], what: str, kind: Kind) -> Baskets:
    rows = _collections(rows, what, kind)
    if (cells := _small_integers(rows)) is not None:
        return Baskets.from_rows(range(cells.max() + 1), cells, starts_of(rows))
    try:
        names, cells, starts = numbered(rows)
    except TypeError:  # something unhashable, which the check of each item will name
        for item in chain.from_iterable(rows):
            _item(item)
        raise
    if not set(map(type, names)) <= {str, int}:
        names = list(map(_item, names))
    return Baskets.from_rows(names, cells, starts)


def _small_integers(rows: list[Any]) -> Integers | None:
    """The items end to end, if all are small integers, which need no dictionary to number them."""
    if type(next(chain.from_iterable(rows), None)) is not int:
        return None
    flat: list[Any] = []
    deque(map(flat.extend, rows), maxlen=0)
    try:
        cells = np.asarray(array("I", flat))
    except (TypeError, OverflowError):
        return None
    return cells.view(np.int32) if cells.max() < len(cells) // 4 else None


def _item(item: Any) -> Item:
    if isinstance(item, str):
        return str(item) if isinstance(item, np.str_) else item
    if isinstance(item, int | np.integer) and not isinstance(item, bool):
        return operator.index(item)
    remedy = "Remove missing values." if item is None or item is np.nan else ""
    if isinstance(item, bool | np.bool_):
        remedy = "Give a one-hot table as a pandas frame."
    raise InputError(f"An item must be a string or an integer, not {item!r:.40}. {remedy}".strip())


def _day(value: Any) -> int | date:
    try:
        if isinstance(value, np.datetime64):
            value = value.astype("datetime64[D]").item()
        elif isinstance(value, str):
            value = datetime.fromisoformat(value)
        if isinstance(value, date):
            return date(value.year, value.month, value.day)
        if not isinstance(value, bool) and int(value) == value:
            return int(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{value!r:.40} is neither a whole day number nor a date.")


def _is_frame(data: object) -> bool:
    # Nobody can hold a frame unless pandas is loaded, and loading it is slow.
    return "pandas" in sys.modules and isinstance(data, sys.modules["pandas"].DataFrame)


def _has_dated_index(data: Any) -> bool:
    return getattr(getattr(data, "index", None), "inferred_type", "") == "datetime64"


def _column_of_lists(frame: pd.DataFrame) -> pd.Series[Any] | None:
    for place, cell in enumerate(frame.iloc[0] if len(frame) else ()):
        if isinstance(cell, list | tuple | set | frozenset | np.ndarray):
            return frame.iloc[:, place]
    return None


def _frame_baskets(frame: pd.DataFrame) -> Baskets:
    if frame.empty:
        return Baskets.of([()] * len(frame))
    if (lists := _column_of_lists(frame)) is not None:
        return as_baskets(lists)
    if (one_hot := _one_hot(frame)) is not None:
        return one_hot
    if _is_unnamed(frame):
        padding = ["", 0] if any(dtype.kind == "O" for dtype in frame.dtypes) else []
        present = (frame.notna() & ~frame.isin(padding)).to_numpy()
        cells = frame.convert_dtypes().to_numpy(dtype=object)  # padding makes floats of integers
        return as_baskets([row[kept] for row, kept in zip(cells, present, strict=True)])
    found = _read_frame("baskets", frame)
    if found.reading.layout == "rows" and any(
        (frame.drop(columns=name) == name).any(axis=None) for name in frame.columns[:5]
    ):
        raise InputError("The column names are items too. Read the file with header=None.")
    return _as_they_came(found, frame, found.reading)


def _one_hot(frame: pd.DataFrame) -> Baskets | None:
    """The baskets of a frame, dense or sparse, of truth values, 0 and 1, or a pivot's counts."""
    import pandas as pd

    numeric = all(map(pd.api.types.is_numeric_dtype, set(frame.dtypes)))
    if not numeric or (
        frame.columns[0] in ("id", "ID", "tid", "TID") and frame.iloc[:, 0].is_unique
    ):
        return None
    rows = []
    for _, column in frame.items():
        cells: Any = column.array
        if isinstance(cells, pd.arrays.SparseArray) and (
            pd.isna(cells.fill_value) or not cells.fill_value
        ):
            places, values = cells.sp_index.indices, cells.sp_values
        else:
            values = column.to_numpy(dtype=bool if column.dtype == bool else float, na_value=0)
            places = np.flatnonzero(values)
            values = values[places]
        if frame.columns.name is None and not np.isin(values, (0, 1)).all():
            return None
        rows.append(places[values > 0])
    columns = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    names = list(map(_item, frame.columns))
    baskets = Baskets.from_pairs(names, np.concatenate(rows), columns, len(frame))
    numbered_rows = isinstance(frame.index, pd.RangeIndex)
    return baskets if numbered_rows else replace(baskets, labels=list(map(str, frame.index)))


def _is_unnamed(frame: pd.DataFrame) -> bool:
    return all(name == place for place, name in enumerate(cast(Any, frame.columns)))


def _read_frame(kind: Kind, frame: pd.DataFrame, **options: str) -> Any:
    """Read a frame as the file that it would be saved as, but with its names left as they are."""
    from mining.readers.pipeline import read_table

    named_index = frame.index.names != [None] or _has_dated_index(frame)
    header = "no" if _is_unnamed(frame) else "yes"
    text = frame.to_csv(
        index=named_index, header=header == "yes", float_format="%.15g", lineterminator="\n"
    )
    as_named = {"letter_case": "keep", "joined": "keep"}
    dataset = read_table(kind, text, {"header": header, **as_named, **options})
    for notice in dataset.reading.notices:  # the caller never sees this dataset, so say it here
        if not notice.startswith(("There is one basket per", "Repeats", "Quantities")):
            warnings.warn(notice, stacklevel=4)
    return dataset


def _as_they_came(baskets: Baskets, frame: pd.DataFrame, reading: Reading) -> Baskets:
    """Give integers back where the frame's items were integers."""
    chosen = [choice.value for choice in reading.choices if choice.option == "item_column"]
    columns = frame[chosen] if chosen and chosen[0] in frame else frame
    numeric = all(dtype.kind in "iuf" for dtype in columns.dtypes)
    if not (numeric and all(str(item).lstrip("-").isdecimal() for item in baskets.items)):
        return baskets
    found = Baskets.from_rows(list(map(int, baskets.items)), *baskets.given)
    return replace(found, labels=baskets.labels, reading=baskets.reading)

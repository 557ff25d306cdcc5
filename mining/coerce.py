"""Lets plain lists and pandas frames stand wherever a dataset does."""

from __future__ import annotations

import operator
import os
from array import array
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from mining import frames
from mining.datasets import (
    Baskets,
    Documents,
    Events,
    Integers,
    Item,
    Kind,
    Sequences,
)
from mining.errors import InputError
from mining.numbering import numbered, rows_of, starts_of
from mining.readers import read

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
    if frames.is_frame(data):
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
    if frames.is_frame(data):
        frame = cast("pd.DataFrame", data)
        lists = frames.column_of_lists(frame)
        if lists is not None and (
            frame.shape[1] < 3 or not np.isscalar(next(iter(lists.iloc[0]), 0))
        ):
            return as_sequences(lists)
        if lists is not None:  # each is one event, beside its sequence and its time
            frame = frame.explode([lists.name]).infer_objects()
        found: Sequences = frames.read_frame("sequences", frame)
        return replace(found, events=frames.as_they_came(found.events, frame, found.reading))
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
    if frames.has_dated_index(series) and series.ndim == 1 and series.dtype.kind != "M":
        data = series.to_frame(series.name or "amount")
    if frames.is_frame(data):
        return cast(Events, frames.read_frame("events", cast("pd.DataFrame", data)))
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
    if frames.is_frame(data):
        frame = cast("pd.DataFrame", data)
        if frame.shape[1] == 1:
            return as_documents(frame.iloc[:, 0])
        return cast(Documents, frames.read_frame("documents", frame, layout="column"))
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


def _frame_baskets(frame: pd.DataFrame) -> Baskets:
    if frame.empty:
        return Baskets.of([()] * len(frame))
    if (lists := frames.column_of_lists(frame)) is not None:
        return as_baskets(lists)
    if (holders := frames.one_hot_rows(frame)) is not None:
        names, items = list(map(_item, frame.columns)), rows_of(starts_of(holders))
        baskets = Baskets.from_pairs(names, np.concatenate(holders), items, len(frame))
        return replace(baskets, labels=frames.row_labels(frame))
    if frames.is_unnamed(frame):
        return as_baskets(frames.unpadded_rows(frame))
    found = frames.read_frame("baskets", frame)
    if found.reading.layout == "rows" and any(
        (frame.drop(columns=name) == name).any(axis=None) for name in frame.columns[:5]
    ):
        raise InputError("The column names are items too. Read the file with header=None.")
    return frames.as_they_came(found, frame, found.reading)

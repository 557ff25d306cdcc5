"""Takes pandas frames apart for `coerce`. It never loads pandas for a caller who has not."""

from __future__ import annotations

import sys
import warnings
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from mining.datasets import Baskets, Integers, Kind
from mining.reading import Reading

if TYPE_CHECKING:
    import pandas as pd


def is_frame(data: object) -> bool:
    # Nobody can hold a frame unless pandas is loaded, and loading it is slow.
    return "pandas" in sys.modules and isinstance(data, sys.modules["pandas"].DataFrame)


def has_dated_index(data: Any) -> bool:
    return getattr(getattr(data, "index", None), "inferred_type", "") == "datetime64"


def column_of_lists(frame: pd.DataFrame) -> pd.Series[Any] | None:
    for place, cell in enumerate(frame.iloc[0] if len(frame) else ()):
        if isinstance(cell, list | tuple | set | frozenset | np.ndarray):
            return frame.iloc[:, place]
    return None


def one_hot_rows(frame: pd.DataFrame) -> list[Integers] | None:
    """Each column's ticked rows, if the frame holds truth values, 0 and 1, or a pivot's counts."""
    import pandas as pd

    numeric = all(map(pd.api.types.is_numeric_dtype, set(frame.dtypes)))
    has_ids = frame.columns[0] in ("id", "ID", "tid", "TID") and frame.iloc[:, 0].is_unique
    if not numeric or has_ids:
        return None
    is_pivot, rows = frame.columns.name is not None, []
    for _, column in frame.items():
        cells: Any = column.array
        is_sparse = isinstance(cells, pd.arrays.SparseArray)
        if is_sparse and (pd.isna(cells.fill_value) or not cells.fill_value):
            places, values = cells.sp_index.indices, cells.sp_values
        else:
            values = column.to_numpy(dtype=bool if column.dtype == bool else float, na_value=0)
            places = np.flatnonzero(values)
            values = values[places]
        if not is_pivot and not np.isin(values, (0, 1)).all():
            return None
        rows.append(places[values > 0])
    return rows


def row_labels(frame: pd.DataFrame) -> list[str]:
    import pandas as pd

    return [] if isinstance(frame.index, pd.RangeIndex) else list(map(str, frame.index))


def unpadded_rows(frame: pd.DataFrame) -> list[Any]:
    padding = ["", 0] if any(dtype.kind == "O" for dtype in frame.dtypes) else []
    present = (frame.notna() & ~frame.isin(padding)).to_numpy()
    cells = frame.convert_dtypes().to_numpy(dtype=object)  # padding makes floats of integers
    return [row[kept] for row, kept in zip(cells, present, strict=True)]


def is_unnamed(frame: pd.DataFrame) -> bool:
    return all(name == place for place, name in enumerate(cast(Any, frame.columns)))


def read_frame(kind: Kind, frame: pd.DataFrame, **options: str) -> Any:
    """Read a frame as the file that it would be saved as, but with its names left as they are."""
    from mining.readers.pipeline import read_table

    named_index = frame.index.names != [None] or has_dated_index(frame)
    header = "no" if is_unnamed(frame) else "yes"
    text = frame.to_csv(
        index=named_index, header=header == "yes", float_format="%.15g", lineterminator="\n"
    )
    as_named = {"letter_case": "keep", "joined": "keep"}
    dataset = read_table(kind, text, {"header": header, **as_named, **options})
    for notice in dataset.reading.notices:  # the caller never sees this dataset, so say it here
        if not notice.startswith(("There is one basket per", "Repeats", "Quantities")):
            warnings.warn(notice, stacklevel=4)
    return dataset


def as_they_came(baskets: Baskets, frame: pd.DataFrame, reading: Reading) -> Baskets:
    """Give integers back where the frame's items were integers."""
    chosen = [choice.value for choice in reading.choices if choice.option == "item_column"]
    columns = frame[chosen] if chosen and chosen[0] in frame else frame
    numeric = all(dtype.kind in "iuf" for dtype in columns.dtypes)
    if not (numeric and all(str(item).lstrip("-").isdecimal() for item in baskets.items)):
        return baskets
    found = Baskets.from_rows(list(map(int, baskets.items)), *baskets.given)
    return replace(found, labels=baskets.labels, reading=baskets.reading)

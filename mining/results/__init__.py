"""What every algorithm's result can do."""

from __future__ import annotations

import gc
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from itertools import islice
from typing import TYPE_CHECKING

from mining.errors import SettingError

if TYPE_CHECKING:
    import pandas as pd

Cell = str | int | float

_NOTEBOOK_ROWS = 30


class Result(ABC):
    work: Mapping[str, int]  # what the run cost, such as {"candidates counted": 24}
    notices: Sequence[str] = ()  # what the user must be told about this result

    @abstractmethod
    def __len__(self) -> int:
        """How many rows there are."""

    @abstractmethod
    def summary(self) -> str:
        """The result in a few words, such as "13 frequent itemsets"."""

    @abstractmethod
    def why_empty(self) -> str:
        """Why nothing was found, and which setting would find something."""

    @abstractmethod
    def columns(self) -> Sequence[str]:
        """The headings of `rows`."""

    @abstractmethod
    def rows(self) -> Iterator[Sequence[Cell]]:
        """The result as a table for people, with the pattern in the first column."""

    @abstractmethod
    def to_json(self) -> object:
        """The result as lists and dictionaries."""

    @abstractmethod
    def to_pandas(self) -> pd.DataFrame: ...

    def json_pieces(self) -> Iterator[str]:
        """`to_json` as text. A result that is bulky as dictionaries gives it a part at a time."""
        yield json.dumps(self.to_json(), ensure_ascii=False)

    def spmf_lines(self) -> Iterator[str]:
        """The result as the SPMF library prints it."""
        raise SettingError("SPMF has no format for this result. Choose text, json or csv.")

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def _repr_html_(self) -> str:
        if not len(self):
            return f"<p>{escape(self.why_empty())}</p>"
        import pandas as pd  # only a notebook needs it, and it is slow to load

        first = pd.DataFrame(islice(self.rows(), _NOTEBOOK_ROWS), columns=list(self.columns()))
        more = f", of which the first {len(first)} are shown" if len(self) > len(first) else ""
        return f"{first.to_html(index=False)}<p>{escape(self.summary())}{more}</p>"


@contextmanager
def no_cycle_search() -> Iterator[None]:
    """Making many sets has Python search the whole heap for cycles, which can double the time."""
    searching = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if searching:
            gc.enable()

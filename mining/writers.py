"""Results as text, JSON, CSV and SPMF files."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from mining.results import Cell, Result

_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_WIDEST_COLUMN = 60


def spmf_name(item: object) -> str:
    """An item as one word, since SPMF separates items by spaces."""
    return re.sub(r"\s", "_", str(item))


def to_text(result: Result) -> str:
    """An aligned table."""

    def rows() -> Iterator[list[str]]:  # made twice, as a million rows of cells would fill 1 GB
        yield list(result.columns())
        yield from (list(map(_shown, row)) for row in result.rows())

    widths = [0] * len(result.columns())
    for row in rows():
        widths = list(map(max, widths, map(len, row)))
    widths = [min(width, _WIDEST_COLUMN) for width in widths]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows())


def to_json(result: Result) -> str:
    return "".join([*result.json_pieces(), "\n"])


def to_csv(result: Result) -> str:
    """CSV for a spreadsheet: the byte order mark keeps accents, and no text is a formula."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(map(_inert, result.columns()))
    writer.writerows(map(_inert, row) for row in result.rows())
    return text.getvalue()


def to_spmf(result: Result) -> str:
    return "".join(line + "\n" for line in result.spmf_lines())


WRITERS: dict[str, Callable[[Result], str]] = {
    "text": to_text,
    "json": to_json,
    "csv": to_csv,
    "spmf": to_spmf,
}


def _shown(cell: Cell) -> str:
    """A long fraction is cut to four figures. An amount of money is never rounded."""
    if isinstance(cell, float) and abs(cell) < 1000:
        return f"{cell:g}" if round(cell, 2) == cell else f"{cell:.4g}"
    return str(cell)


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_START) else cell

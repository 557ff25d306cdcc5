"""Turns a sheet into text, so that the later stages serve workbooks too."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import Any

from mining.errors import InputError, LimitError, MiningError
from mining.limits import MAX_WORKBOOK_BYTES
from mining.readers.options import Decisions
from mining.words import counted

MAX_CELLS = 10_000_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOTES = re.compile(r"read ?me|notes?|about|info|cover|instructions?", re.I)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def sheet_text(data: bytes, decisions: Decisions) -> tuple[str, bool]:
    """The chosen sheet as text, and whether it has several columns, which tabs then part."""
    from python_calamine import CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet = partial(book.get_sheet_by_name, load_merged_cells=False)
        sizes = {one.name: one.height * one.width for one in map(sheet, book.sheet_names)}
        _check_unpacked(max(sizes.values(), default=0), 0)
        filled = [name for name in sizes if sizes[name]]
        if not filled:
            raise InputError("The workbook is empty.")
        likeliest = max(filled, key=lambda name: (not _NOTES.fullmatch(name), sizes[name]))
        name = decisions.choose("sheet", likeliest, filled)
        if len(filled) > 1:
            decisions.notice(f"Of {counted(len(filled), 'sheet')}, only “{name}” was read.")
        return _as_text(sheet(name))
    except (MiningError, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise InputError(
            "This workbook cannot be opened: it is damaged or has a password. Save it as CSV."
        ) from error


def _as_text(sheet: Any) -> tuple[str, bool]:
    text = io.StringIO()
    rows = ([_cell_text(cell) for cell in row[-sheet.width :]] for row in sheet.iter_rows())
    if sheet.width == 1:
        text.writelines(" ".join(cell.splitlines()) + "\n" for (cell,) in rows)
    else:
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue(), sheet.width > 1


def _cell_text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)  # as shown: 7, not 7.0


def _check_archive(archive: zipfile.ZipFile) -> None:
    """Refuse what is no workbook, or would swell past the limit: calamine cannot be stopped."""
    names = archive.namelist()
    if "word/document.xml" in names or "ppt/presentation.xml" in names:
        raise InputError("This is a Word or PowerPoint file. Copy the data from it and paste it.")
    if "xl/workbook.xml" not in names and "content.xml" not in names:
        raise InputError("This is a zip archive, not a table. Unpack it and use the file inside.")
    _check_unpacked(0, sum(member.file_size for member in archive.infolist()))
    if archive.testzip():  # also finds a member that is longer than it claims to be
        raise zipfile.BadZipFile
    for cells, size in (_excel_extents if "xl/workbook.xml" in names else _ods_extents)(archive):
        _check_unpacked(cells, size)


def _check_unpacked(cells: int, size: int) -> None:
    if size > MAX_WORKBOOK_BYTES or cells > MAX_CELLS:
        raise LimitError(
            f"Unpacked, the workbook is past the limit of {MAX_WORKBOOK_BYTES // 2**20} MB or "
            f"{MAX_CELLS:,} cells, empty ones included. Save the part that you need as CSV."
        )


def _excel_extents(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """For each sheet, the cells that its values span and the shared text that they repeat."""
    shared = "xl/sharedStrings.xml"
    strings = archive.read(shared) if shared in archive.namelist() else b""
    lengths = [len(string) for string in re.split(rb"<(?:\w+:)?si[ />]", strings)[1:]]
    filled_cell = re.compile(rb'\br="([A-Z]+)(\d+)"([^<>]*)(?<!/)>(?:<(?:\w+:)?v>(\d+)<)?')
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            columns, height, size = set(), 0, 0
            for cell in filled_cell.finditer(archive.read(name)):
                column, row, attributes, value = cell.groups()
                columns.add(column)
                height = max(height, int(row))
                if value and b't="s"' in attributes:
                    size += lengths[int(value)]
            yield height * max(map(_column_number, columns), default=0), size


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters[:9])))


def _ods_extents(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """The same for OpenDocument, where a row or a cell says how often it is repeated."""

    def repeats(element: bytes) -> int:
        found = re.match(rb'[^>]*-repeated="(\d+)"', element)
        return int(found[1]) if found else 1

    size = cells = 0
    for sheet in archive.read("content.xml").split(b"<table:table "):
        height = width = spanned = 0
        for row in sheet.split(b"<table:table-row")[1:]:
            height += repeats(row)
            column = 0
            for cell in row.split(b"<table:table-cell")[1:]:
                column += repeats(cell)
                if b"value" in cell:
                    width = max(width, column)
                    spanned = height * width
                    size += len(cell) * repeats(cell) * repeats(row)
        cells += spanned
        yield cells, size

"""Reads baskets, sequences, events and documents from the files that people really have.

Start with `pipeline`, which runs the stages. Each stage is a folder:

    text/      bytes, a workbook or a paste become plain text
    tables/    lines become rows of cells, under a header if there is one
    layouts/   the first layout that fits finds the records
    items/     a record's written list becomes items

`values/` tells what one cell holds, and `options` records each choice. docs/input.md shows every
layout.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any, cast

from mining.datasets import Baskets, Dataset, Documents, Events, Kind, Sequences
from mining.errors import InputError
from mining.limits import MAX_FILE_BYTES
from mining.numbering import natural_key
from mining.readers.options import OPTIONS

__all__ = ["OPTIONS", "read", "read_baskets", "read_documents", "read_events", "read_sequences"]

File = str | os.PathLike[str] | bytes | IO[Any]


def read(kind: Kind, data: bytes | str, name: str = "", options: Mapping[str, str] = {}) -> Dataset:
    """Read a file's bytes, or pasted text. The dataset's `reading` says how it was done.

    >>> read("baskets", "T1: {tea, jam}\\nT2: {tea}").records()
    [['jam', 'tea'], ['tea']]
    """
    from mining.readers.pipeline import read_data  # its patterns would slow `import mining`

    return read_data(kind, data, name, options)


def read_baskets(source: File, **options: object) -> Baskets:
    """Read baskets from a path, bytes or an open file."""
    return cast(Baskets, read("baskets", *_load(source), _as_text(options)))


def read_sequences(source: File, **options: object) -> Sequences:
    """Read sequences from a path, bytes or an open file."""
    return cast(Sequences, read("sequences", *_load(source), _as_text(options)))


def read_events(source: File, **options: object) -> Events:
    """Read day numbers, dates or a bank statement from a path, bytes or an open file."""
    return cast(Events, read("events", *_load(source), _as_text(options)))


def read_documents(source: File | list[File] | tuple[File, ...], **options: object) -> Documents:
    """Read documents from one file, or one from each file of a folder or a list."""
    if isinstance(source, str | os.PathLike) and Path(source).is_dir():
        paths = (path for path in Path(source).iterdir() if not path.name.startswith("."))
        source = [*sorted(filter(Path.is_file, paths), key=lambda path: natural_key(path.name))]
    if isinstance(source, list | tuple):
        from mining.readers.pipeline import read_files

        return read_files(map(_load, source), _as_text(options))
    return cast(Documents, read("documents", *_load(source), _as_text(options)))


def _load(source: File) -> tuple[bytes | str, str]:
    """The content and the name. No more is read than it takes to see that a file is too large."""
    if isinstance(source, bytes | bytearray):
        return bytes(source), ""
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1), Path(source).name
        if not hasattr(source, "read"):
            raise InputError(f"Give a path, bytes or an open file, not a {type(source).__name__}.")
        return source.read(MAX_FILE_BYTES + 1), Path(str(getattr(source, "name", ""))).name
    except OSError as error:
        fault = f"“{str(source)[:200]}” cannot be read: {error.strerror}."
        is_data = isinstance(source, str) and ("\n" in source or "," in source)
        remedy = " A string is a path: give text as io.StringIO(text)." if is_data else ""
        raise InputError(fault + remedy) from error
    except UnicodeError as error:
        raise InputError("The file is not in the encoding that it was opened with.") from error


def _as_text(options: Mapping[str, object]) -> dict[str, str]:
    """Options as the command line would give them."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list | tuple | set | frozenset):
            return ",".join('"{}"'.format(str(name).replace('"', '""')) for name in value)
        return str(value)

    return {name: text(value) for name, value in options.items() if value is not None}

"""Bytes to datasets."""

import csv
import re
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import groupby
from pathlib import Path

import numpy as np

from mining.datasets import Baskets, Documents, Events, Sequences
from mining.errors import InputError
from mining.readers.options import OPTIONS
from mining.reading import Reading

__all__ = ["OPTIONS", "read", "read_baskets", "read_documents", "read_events", "read_sequences"]


def read(kind, data, name="", options={}):
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        names = dict(re.findall(r"(?m)^@ITEM=(\d+)=(.*?)\r?$", text))
        lines = [x.strip() for x in text.splitlines() if x.strip() and x[0] not in "@#%"]
        if not lines:
            raise InputError("There is no data.")
        dataset = globals()["_" + kind](lines, names)
    except (ValueError, IndexError, ArithmeticError) as error:
        raise InputError(f"This cannot be read as {kind}: {error}") from error
    return replace(dataset, reading=Reading("rows", "one record per row"))


def _baskets(lines, names):
    ids = [re.match(r"(\w+)\s*[:=]\s*|(T\d+)\s+", line) for line in lines]
    labels = [m[1] or m[2] for m in ids] if all(ids) else []
    if labels:
        lines = [line[m.end() :].strip("{}") for line, m in zip(lines, ids)]
    rows = csv.reader(lines) if any("," in x for x in lines) else map(str.split, lines)
    found = Baskets.of([names.get(c, c.strip()) for c in row if c.strip()] for row in rows)
    return replace(found, labels=labels)


def _sequences(lines, names):
    if lines[0].endswith("-2"):
        return Sequences.of(
            [[names.get(c, c) for c in e.split()] for e in x[:-2].split("-1") if e.strip()]
            for x in lines
        )
    if re.search("[-]>|→", lines[0]):
        return Sequences.of([[e.strip()] for e in re.split("->|→", x)] for x in lines)
    if found := re.findall(r"[<⟨](.*)[>⟩]", "\n".join(lines)):
        return Sequences.of(
            [re.findall(r"\w+" if re.search("[, ]", x) else r"\w", e)
             for e in re.findall(r"[({].*?[)}]|" + (r"\w+" if re.search("[, ]", x) else r"\w"), x)]
            for x in found
        )
    rows = [line.split() for line in lines]
    found = Sequences.of([r[3:] for r in g] for _, g in groupby(rows, lambda r: r[0]))
    return replace(found, event_ids=np.array([int(r[1]) for r in rows]))


def _events(lines, names):
    if not re.search(r"\d{4}-\d\d", lines[-1]):
        return Events([int(x) for x in re.findall(r"\d+", " ".join(lines))])
    rows = [row for row in csv.reader(lines) if row[0][:1].isdigit()]
    return Events(
        [date.fromisoformat(row[0]) for row in rows],
        [row[1] for row in rows if len(row) > 1],
        [Decimal(row[2]) for row in rows if len(row) > 2],
    )


def _documents(lines, names):
    return Documents(lines)


def _reader(kind):
    def reader(source, **options):
        return read(kind, source if isinstance(source, bytes) else Path(source).read_bytes())

    return reader


read_baskets, read_sequences = _reader("baskets"), _reader("sequences")
read_events, read_documents = _reader("events"), _reader("documents")

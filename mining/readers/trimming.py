"""Cuts a large dataset down for study, and says which part is left."""

import csv
import random
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from mining.datasets import Baskets, Dataset, Documents, Events, Integers, Sequences
from mining.errors import SettingError
from mining.numbering import rows_of
from mining.readers.options import Decisions
from mining.readers.text.lines import quoted
from mining.words import counted, listed

T = TypeVar("T")


def trim(dataset: Dataset, options: Mapping[str, str]) -> Dataset:
    """The part that the options ask for. Its reading says which part it is."""
    reading, parts = dataset.reading, []
    decisions = Decisions(options, notices=list(reading.notices))
    noun = dataset.kind.removesuffix("s")
    first, sample = decisions.number("first"), decisions.number("sample")
    if first and first < len(dataset):
        parts.append(f"the first {first:,} of {counted(len(dataset), noun)}")
        dataset = _records(dataset, np.arange(first))
    if sample and sample < len(dataset):
        seed = decisions.number("sample_seed", 0) or 0
        parts.append(f"a random {sample:,} of {counted(len(dataset), noun)} (seed {seed})")
        # Only random() is promised to give the same numbers in every version of Python.
        draw = random.Random(seed).random
        lots = np.fromiter((draw() for _ in range(len(dataset))), float)
        dataset = _records(dataset, np.sort(np.argsort(lots)[:sample]))
    if isinstance(dataset, Baskets | Sequences):
        kept = np.ones(len(dataset.items), dtype=bool)
        if unwanted := _named(dataset, decisions):
            kept[unwanted] = False
            parts.append(f"without {listed(quoted(str(dataset.items[item])) for item in unwanted)}")
        commonest = decisions.number("commonest")
        if commonest and commonest < (left := int(kept.sum())):
            parts.append(f"the {commonest:,} commonest of {counted(left, 'item')}")
            supports = np.where(kept, _supports(dataset), -1)
            kept[np.argsort(-supports, kind="stable")[commonest:]] = False
        if not kept.any() and len(kept):
            raise SettingError("That leaves out every item. Leave out fewer.")
        if not kept.all():
            dataset = _items(dataset, kept)
    reading = replace(reading, notices=tuple(decisions.notices), part=", ".join(parts))
    return replace(dataset, reading=reading)


def _named(dataset: Baskets | Sequences, decisions: Decisions) -> list[int]:
    """The items to leave out. A name in another letter case will do if none is exact."""
    given = " ".join(unicodedata.normalize("NFC", decisions.given.get("leave_out", "")).split())
    names = [given] if given in dataset.items else next(csv.reader([given], skipinitialspace=True))
    found: set[int] = set()
    for name in filter(None, map(str.strip, names)):
        fold = str if name in dataset.items else str.casefold
        matches = [n for n, item in enumerate(dataset.items) if fold(str(item)) == fold(name)]
        if not matches:
            decisions.notice(f"There is no item {quoted(name)} to leave out.")
        found.update(matches)
    return sorted(found)


def _supports(dataset: Baskets | Sequences) -> Integers:
    if isinstance(dataset, Baskets):
        return dataset.supports
    events, owners = dataset.events, rows_of(dataset.starts)
    held = Baskets.from_pairs(events.items, owners[events.cell_rows()], events.cells, len(dataset))
    return held.supports


def _some(values: Sequence[T], places: Integers) -> list[T]:
    return [values[place] for place in places.tolist()] if values else []


def _records(dataset: Dataset, places: Integers) -> Dataset:
    if isinstance(dataset, Events):
        values: Sequence[Any] = dataset.values
        return Events(*(_some(c, places) for c in (values, dataset.payees, dataset.amounts)))  # type: ignore[arg-type]
    if isinstance(dataset, Sequences):
        events = np.flatnonzero(np.isin(rows_of(dataset.starts), places))
        starts = np.append(0, np.cumsum(np.diff(dataset.starts)[places]))
        ids, labels = dataset.event_ids[events], _some(dataset.labels, places)
        return Sequences(_baskets(dataset.events, events), starts, ids, labels)
    labels = [dataset.label(place) for place in places.tolist()]
    if isinstance(dataset, Documents):
        return Documents(_some(dataset.texts, places), labels)
    return replace(_baskets(dataset, places), labels=labels)


def _baskets(baskets: Baskets, places: Integers, items: Any = None) -> Baskets:
    """Some of the baskets, perhaps with only the items that a mask marks."""
    cells, rows = baskets.given[0], rows_of(baskets.given[1])
    kept = np.isin(rows, places) if items is None else np.isin(rows, places) & items[cells]
    new_rows = np.searchsorted(places, rows[kept])
    return Baskets.from_pairs(baskets.items, new_rows, cells[kept], len(places))


def _items(dataset: Baskets | Sequences, kept: np.typing.NDArray[np.bool_]) -> Baskets | Sequences:
    """Keep some items. A record left empty stays, so that no share of the records changes."""
    old = dataset if isinstance(dataset, Baskets) else dataset.events
    new = _baskets(old, np.arange(len(old)), kept)
    if isinstance(dataset, Baskets):
        return replace(new, labels=dataset.labels)
    filled = np.flatnonzero(np.diff(new.starts))
    starts = np.searchsorted(filled, dataset.starts)
    return Sequences(_baskets(new, filled), starts, dataset.event_ids[filled], dataset.labels)

"""Writes datasets on one line: `/` parts records, `>` events and `,` items."""

import pytest

from mining.readers import read
from mining.reading import AmbiguousInputError


def written(dataset):
    if dataset.kind == "baskets":
        return " / ".join(",".join(basket) for basket in dataset)
    if dataset.kind == "sequences":
        return " / ".join(" > ".join(map(",".join, sequence)) for sequence in dataset)
    if dataset.kind == "documents":
        return " / ".join(dataset)
    columns = [column for column in (dataset.values, dataset.payees, dataset.amounts) if column]
    return " / ".join(" ".join(map(str, event)) for event in zip(*columns, strict=True))


def reads(kind, text, **options):
    return written(read(kind, text, options=options))


def _parsed(kind, shorthand):
    """The records, with no regard to the order or letter case of items, or to trailing zeros."""
    records = shorthand.split(" / ")
    if kind in ("baskets", "sequences"):
        return [[set(e.lower().split(",")) for e in record.split(" > ")] for record in records]
    if kind == "events":
        return [record.split("|") for record in records]
    return records


def _found(dataset):
    if dataset.kind != "events":
        return _parsed(dataset.kind, written(dataset))
    amounts = [f"{amount.normalize():f}" for amount in dataset.amounts]
    columns = filter(None, (dataset.values, dataset.payees, amounts))
    return [list(map(str, event)) for event in zip(*columns, strict=True)]


def assert_reads(kind, text, expected):
    dataset = read(kind, text)
    assert _found(dataset) == _parsed(kind, expected)
    return dataset


def assert_asks(kind, text, expected):
    """There is a question, and giving one of its answers as an option reads what is expected."""
    with pytest.raises(AmbiguousInputError) as asked:
        read(kind, text)
    option, readings = asked.value.option, asked.value.readings
    answers = [value for value in readings if _found(readings[value]) == _parsed(kind, expected)]
    assert answers
    assert _parsed(kind, expected) in map(_found, readings_of(kind, text, {option: answers[0]}))


def readings_of(kind, data, options=None):
    """What the reader gives or, where it asks, each of the answers on offer."""
    try:
        return [read(kind, data, options=options or {})]
    except AmbiguousInputError as error:
        return list(error.readings.values())

"""Lets plain lists and pandas frames stand wherever a dataset does."""

from collections.abc import Iterable
from typing import Any

from mining.datasets import Baskets, Documents, Events, Sequences


def as_baskets(data: Baskets | Iterable[Any]) -> Baskets:
    return data if isinstance(data, Baskets) else Baskets.of(data)


def as_sequences(data: Sequences | Iterable[Any]) -> Sequences:
    return data if isinstance(data, Sequences) else Sequences.of(data)


def as_events(data: Events | Iterable[Any]) -> Events:
    return data if isinstance(data, Events) else Events(list(data))


def as_documents(data: Documents | Iterable[Any]) -> Documents:
    return data if isinstance(data, Documents) else Documents(list(data))

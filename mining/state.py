"""Events, the facts that they write, and the state that the facts add up to.

State is a few named tables. An event says what it wrote in them, and one fold replays that for
any step, so no picture has to run an algorithm again.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Fact(NamedTuple):
    table: str
    entries: Mapping[Any, Any]
    replaces: bool


@dataclass(frozen=True)
class Table(Generic[K, V]):
    """The name and types of one table of state. Its methods make facts about it."""

    name: str

    def put(self, key: K, value: V) -> Fact:
        return Fact(self.name, {key: value}, replaces=False)

    def update(self, entries: Mapping[K, V]) -> Fact:
        return Fact(self.name, entries, replaces=False)

    def replace(self, entries: Mapping[K, V]) -> Fact:
        """Restate the whole table. `entries` is not copied, so it may be a lazy view."""
        return Fact(self.name, entries, replaces=True)


@dataclass(frozen=True)
class Event:
    """Something that an algorithm did: its facts and its reason, with no words or colours.

    An event that closes a phase restates what survived it, so that the state is right even
    when the steps between were left out.
    """

    def facts(self) -> Iterable[Fact]:
        return ()


class State:
    """The tables after some events."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._tables: dict[str, Mapping[Any, Any]] = {}
        self._own_copies: dict[str, dict[Any, Any]] = {}
        for event in events:
            self.apply(event)

    def __getitem__(self, table: Table[K, V]) -> Mapping[K, V]:
        return self._tables.get(table.name, {})

    def apply(self, event: Event) -> None:
        for name, entries, replaces in event.facts():
            if replaces:
                self._tables[name] = entries
                self._own_copies.pop(name, None)
                continue
            if name not in self._own_copies:  # an event's own mapping must never change
                copy = dict(self._tables.get(name, {}).items())
                self._tables[name] = self._own_copies[name] = copy
            self._own_copies[name].update(entries.items())

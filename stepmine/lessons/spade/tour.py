"""A guided tour of SPADE on the lecture's database."""

from collections.abc import Callable

from mining.algorithms.spade import (
    EventListed,
    Finish,
    Joining,
    Judged,
    JudgingItems,
    Searching,
    SequenceJoined,
    Start,
)
from mining.state import Event
from stepmine.lessons.run import AnyMoment
from stepmine.lessons.spade.lookup import current_join, name
from stepmine.lessons.tour import Stop, Tour, on


def _at(kind: type[Event], pattern: str, sid: int | None = None) -> Callable[[AnyMoment], bool]:
    """A step of the join that makes this pattern."""

    def test(moment: AnyMoment) -> bool:
        join = current_join(moment) if isinstance(moment.event, kind) else None
        in_sequence = sid is None or getattr(moment.event, "sequence", None) == sid - 1
        return join is not None and name(moment.run, join.pattern) == pattern and in_sequence

    return test


TOUR = Tour(
    "lecture",
    (
        Stop(
            on(Start),
            "What happens in the same order in at least two of these four sequences?",
            "We write a → b for “a, and some time later b”, and (a b) for “a together with b”.",
        ),
        Stop(
            on(EventListed, lambda event: event.event == 1),
            "File each event under its items, as a row: which sequence, and which event.",
            "This is the vertical format of Eclat, with a time beside each id.",
        ),
        Stop(
            on(JudgingItems),
            "After one pass the id-lists are complete, and the sequences are not read again.",
            "Each list says in which sequences its item occurs, and when.",
            predict=True,
        ),
        Stop(
            on(Searching),
            "g is in one sequence only, so no pattern with g can be frequent.",
            "The other six items form the first class. Joins are made within a class.",
        ),
        Stop(
            _at(SequenceJoined, "a → b", 2),
            "A temporal join keeps each row of b that has an earlier a, as here in sequence 2.",
            "Only the first a matters: if any a is earlier, the first one is.",
            predict=True,
        ),
        Stop(
            _at(SequenceJoined, "a → b", 3),
            "In sequence 3, the b at event 2 is together with a, and together is not later.",
            "The b at event 5 is later. The new row holds the event at which a → b ends.",
        ),
        Stop(
            _at(Judged, "a → c"),
            "a → c keeps eight rows, from four sequences, so its support count is 4.",
            "Gaps are allowed, and a sequence counts once however often it matches.",
        ),
        Stop(
            _at(Joining, "a → a"),
            "An item can follow itself, so a is also joined with a.",
            "This is the join that is most often forgotten on paper.",
            predict=True,
        ),
        Stop(
            _at(Judged, "(a b)"),
            "An equality join keeps the rows that are in both lists, and gives (a b).",
            "So two items make three candidates: a → b, b → a and (a b).",
        ),
        Stop(
            on(Searching, lambda event: event.length == 3),
            "The 22 patterns of length 2 fall into classes by their first item.",
            "A class has all the id-lists that it needs, so each can be mined on its own.",
        ),
        Stop(
            _at(SequenceJoined, "a → b → a", 2),
            "a → b joins a → a to give a → b → a. Every row of both lists has an a before it.",
            "That is why an id-list needs only the event id of the last element.",
        ),
        Stop(
            _at(Joining, "a → (b c)"),
            "a → b and a → c may also end in the same event, which gives a → (b c).",
            "The rule is the same at every length: rows in both, or rows that come later.",
            predict=True,
        ),
        Stop(
            _at(Judged, "(a b) → c"),
            "(a b) joins a → c in one way only: c comes after the event that holds a and b.",
            "Two sequences are exactly the minimum, and that is enough.",
        ),
        Stop(
            on(Finish),
            "53 patterns are frequent, and the sequences were read once.",
            "Depth first gives the same patterns, and keeps fewer id-lists waiting.",
        ),
    ),
)

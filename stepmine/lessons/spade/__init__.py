"""Sequential patterns by joining id-lists."""

from mining.algorithms.spade import (
    EventListed,
    Joining,
    JudgingItems,
    Listing,
    SequenceJoined,
    spade,
)
from mining.trace import Step
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import MAX_LENGTH, MIN_SUPPORT, PATTERN_LIMIT, SEARCH, Setting
from stepmine.lessons.spade.suggest import suggest_support

VIEW = Setting(
    "view",
    "Tables",
    "id_lists",
    "An id-list keeps the event id of a pattern's last element. The lecture keeps them all.",
    choices={"id_lists": "Id-lists", "lecture": "The lecture’s: every event id"},
    display_only=True,
)


def _size_of(step: Step) -> int:
    match step.event:
        case Listing() | JudgingItems():
            return 0
        case Joining():  # its verdict shows the whole join, but only this step can be stepped into
            return 1 if step.cut else 2
        case EventListed() | SequenceJoined():
            return 2
    return min(step.depth, 1)


LESSON = Lesson(
    name="spade",
    title="SPADE",
    summary="Find what happens in the same order in many sequences, by joining id-lists.",
    kind="sequences",
    algorithm=spade,
    settings=(MIN_SUPPORT, SEARCH, VIEW, MAX_LENGTH, PATTERN_LIMIT),
    examples=(
        Example(
            "lecture",
            "The lecture’s database",
            "Four sequences hold 53 patterns: follow the first few joins, then step by Join.",
            "sequences/lecture.txt",
        ),
        Example(
            "lecture_tables",
            "The lecture’s tables",
            "The same run with every element’s event id: a → b → a is 1, 2, 3 and 1, 3, 4.",
            "sequences/lecture.txt",
            {"view": "lecture"},
        ),
        Example(
            "zaki",
            "Zaki’s example",
            "Event ids are times here, and the 18 patterns end with D → (B F) → A.",
            "sequences/zaki.txt",
        ),
        Example(
            "depth_first",
            "Depth first",
            "A stack in place of the queue finds Zaki’s 18 patterns in another order.",
            "sequences/zaki.txt",
            {"search": "dfs"},
        ),
        Example(
            "shop_visits",
            "Rows are not support",
            "One visitor sees an ad three times: three rows, but a support count of 1.",
            "sequences/shop_visits.txt",
        ),
        Example(
            "together_or_later",
            "Together, or later?",
            "Tea comes with jam in three sequences, but before jam in only one.",
            "sequences/together_or_later.txt",
        ),
    ),
    step_sizes=("Level", "Join", "Sequence"),
    terms={
        "sequence": "One record: a list of events in time order. SID is its id.",
        "event": "The items that happen together at one time. EID is its id.",
        "pattern": "Elements in order, with any gaps: a → (b c) is a, and later b together with c.",
        "element": "The items of a pattern that must be in one event: a → (b c) has two elements.",
        "candidate": "A pattern that a join makes, and whose support count is still to be found.",
        "length": "The number of items in a pattern.",
        "support count": "The number of sequences that hold a pattern, however often each does.",
        "frequent": "Having a support count that is at least the minimum count.",
        "id-list": "A row (SID, EID) for each event at which a pattern ends.",
        "prefix": "A pattern without its last item, written P. (P x) adds x to P’s last element.",
        "class": "The frequent patterns that have the same prefix.",
        "temporal join": "Keeps the rows of one id-list that come after a row of the other.",
        "self join": "A temporal join of an id-list with itself: it finds repeats such as a → a.",
        "equality join": "Keeps the rows that are in both of two id-lists.",
    },
    suggest=suggest_support,
    size_of=_size_of,
)

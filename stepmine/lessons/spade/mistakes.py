"""The mistakes that students make with id-lists and sequential patterns."""

from collections.abc import Callable
from itertools import groupby, pairwise

from mining.results.patterns import Pattern, length
from mining.structures.id_lists import IdList
from stepmine.lessons.sequences.matches import first_match, occurrences
from stepmine.lessons.spade.lookup import SpadeRun, ancestry, every_item, growth, id_list, verdicts
from stepmine.lessons.spade.row_notation import SUPPORT_ROW, Row, Rows
from stepmine.practice.marking import Entries, Mistake
from stepmine.practice.mistakes import closest, fixed
from stepmine.practice.thresholds import threshold_mistakes

Counts = Entries[Pattern, int]

_ROWS_COUNTED = (
    "Rows counted in place of sequences",
    "Support is the number of different SIDs in an id-list, however many rows each has.",
)
_TOGETHER_FOR_LATER = (
    "(a b) taken for a → b",
    "a → b needs b in a later event. Items in one event make (a b), which is another pattern.",
)


def rows_of(run: SpadeRun, made: IdList) -> Rows:
    data = run.data
    return {(data.sequence_of(e), int(data.event_ids[e])): None for e in made.events().tolist()}


def _in_turn(pattern: Pattern) -> Pattern:
    """The pattern with its brackets left out."""
    return tuple((item,) for item, _ in growth(pattern))


def _same_event_allowed(run: SpadeRun, pattern: Pattern) -> IdList:
    """The id-list that comes of testing ≥ where a temporal join needs >."""
    of_item, steps = every_item(run).id_list, growth(pattern)
    made = of_item(steps[0][0])
    for (previous, _), (item, together) in pairwise(steps):
        strict, same = (made.joined(of_item(item), way).bits for way in (together, True))
        made = IdList(made.layout, strict if item == previous else strict | same)
    return made


def _starts(run: SpadeRun, sequence: int, pattern: Pattern) -> list[int]:
    """The events at which a pattern begins, in a sequence that holds it."""
    events = run.data.row(sequence)
    backwards = {-eid: event for eid, event in reversed(events.items())}
    latest = -first_match(backwards, pattern[::-1])[-1]
    return [eid for (eid,) in occurrences(events, pattern[:1]) if eid <= latest]


def id_list_mistakes(run: SpadeRun, pattern: Pattern) -> list[Mistake[Row, int]]:
    right = rows_of(run, id_list(run, pattern))
    holders = list(dict.fromkeys(sequence for sequence, _ in right))

    def with_support(rows: Rows, given: Rows) -> Rows:
        return (
            {**rows, SUPPORT_ROW: len({row[0] for row in rows})} if SUPPORT_ROW in given else rows
        )

    def confused(given: Rows) -> Rows:
        together = (tuple(sorted({item for element in pattern[-2:] for item in element})),)
        readings = [_same_event_allowed(run, pattern), id_list(run, _in_turn(pattern))]
        if length(together) == length(pattern[-2:]):
            readings.append(id_list(run, pattern[:-2] + together))
        return closest(given, (with_support(rows_of(run, made), given) for made in readings))

    def beginnings(given: Rows) -> Rows:
        rows: dict[Row, None] = {}
        for sequence in holders[: len(given) + 1]:  # that many tell whether it fits
            rows |= {(sequence, eid): None for eid in _starts(run, sequence, pattern)}
        return with_support(rows, given)

    def first_rows(given: Rows) -> Rows:
        firsts = (next(rows) for _, rows in groupby(right, key=lambda row: row[0]))
        return with_support(dict.fromkeys(firsts), given)

    return [
        fixed(*_ROWS_COUNTED, {**right, SUPPORT_ROW: len(right)}),
        Mistake(*_TOGETHER_FOR_LATER, confused),
        Mistake(
            "The first element’s EID recorded",
            "A row holds the event at which the pattern ends, since that is where it can grow.",
            beginnings,
        ),
        Mistake(
            "Only one row for each sequence",
            "Keep a row for every event at which the pattern ends: a later join may need it.",
            first_rows,
        ),
    ]


def pattern_mistakes(
    run: SpadeRun, wanted: Callable[[Pattern], bool]
) -> list[Mistake[Pattern, int]]:
    minimum = run.result.query.min_count
    right = {pattern: count for pattern, count in run.result.counts.items() if wanted(pattern)}

    def recounted(given: Counts, count_of: Callable[[Pattern], int]) -> Counts:
        """The right answer, with what the student wrote counted in a wrong way."""
        claimed = set(filter(wanted, given))
        if any(given[pattern] is None for pattern in claimed - right.keys()):
            # With no count to go by, the other patterns that it would let in are the evidence.
            claimed |= set(filter(wanted, verdicts(run))) - right.keys()
        return right | {p: count for p in claimed if (count := count_of(p)) >= minimum}

    def confused(given: Counts) -> Counts:
        written: dict[Pattern, int] = {}
        for pattern, count in right.items():
            if _in_turn(pattern) not in written or given.get(_in_turn(pattern)) == count:
                written[_in_turn(pattern)] = count
        if written.keys() == given.keys() != right.keys():
            return written
        return recounted(given, lambda pattern: _same_event_allowed(run, pattern).support())

    def without_self_joins(given: Counts) -> Counts:
        def is_self_join(pattern: Pattern) -> bool:
            return len(pattern) > 1 and pattern[-1] == pattern[-2] and len(pattern[-1]) == 1

        def repeats(pattern: Pattern) -> bool:
            return any(a == b and len(a) == 1 for a, b in pairwise(pattern))

        losses: list[Callable[[Pattern], bool]] = [
            repeats,
            lambda pattern: any(map(is_self_join, ancestry(pattern))),
            lambda pattern: len(set(_in_turn(pattern))) < length(pattern),
        ]
        answers = ({p: count for p, count in right.items() if not lost(p)} for lost in losses)
        return next((counts for counts in answers if counts.keys() == given.keys()), right)

    def rows_counted(given: Counts) -> Counts:
        return recounted(given, lambda pattern: id_list(run, pattern).bits.bit_count())

    return [
        *threshold_mistakes(run, wanted),
        Mistake(*_ROWS_COUNTED, rows_counted),
        Mistake(*_TOGETHER_FOR_LATER, confused),
        Mistake(
            "a → a forgotten",
            "An item can follow itself, so a pattern that ends in → x is also joined with itself.",
            without_self_joins,
        ),
    ]

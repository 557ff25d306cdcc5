"""Predictions in MPFPS: what are the periods, which test fails, and what becomes of the itemset?"""

from collections.abc import Sequence
from itertools import pairwise

from mining.algorithms.mpfps import Checked, Joining, Judged, Listing, Matched, Measured
from mining.algorithms.periods import Periodicity
from mining.words import agree, counted, listed
from stepmine.lessons.mpfps.wording import (
    TESTS,
    PeriodicMoment,
    PeriodicRun,
    against_min_ra,
    comparisons,
    failed_tests,
    first_failure,
    passes,
    sequence_name,
    set_name,
)
from stepmine.lessons.wording import clipped
from stepmine.practice.questions import Option, Question, coming, multiple_choice

_MOST_LABELS = 5
_MOST_POSITIONS = 6  # more would not fit in an option


def question(moment: PeriodicMoment) -> Question | None:
    run, event = moment.run, moment.event
    after = coming(moment)
    if isinstance(event, Listing) and isinstance(after, Measured):
        return _periods(run, set_name(run, event.itemset), after.found)
    if isinstance(event, Joining) and isinstance(after, Matched):
        return _survivors(run, event)
    if (
        isinstance(event, Matched)
        and isinstance(after, Measured)
        and (join := moment.within(Joining))
    ):
        return _periods(run, set_name(run, join.itemset), after.found)
    if isinstance(event, Measured) and event.found.periods:
        return _failing_test(run, event.found)
    if isinstance(event, Checked) and isinstance(after, Judged):
        return _fate(run, after)
    return None


def _survivors(run: PeriodicRun, join: Joining) -> Question | None:
    left, right = join.left.sequences().tolist(), join.right.sequences().tolist()

    def option(sequences: Sequence[int], reply: str) -> Option:
        if len({*left, *right}) > _MOST_LABELS:
            return Option(counted(len(sequences), "sequence"), reply)
        labels = (clipped(run.result.query.label(sequence), 8) for sequence in sequences)
        return Option(", ".join(labels) or "none", reply)

    truth = "A sequence must be in both lists."
    return multiple_choice(
        f"Which sequences stay in the list of {set_name(run, join.itemset)}, to be tested?",
        option(join.sequences.tolist(), truth),
        option(sorted({*left, *right}), f"Those are in either list. {truth}"),
        option(left, f"Those are the first list’s. {truth}"),
        option(right, f"Those are the second list’s. {truth}"),
    )


def _periods(run: PeriodicRun, name: str, found: Periodicity) -> Question | None:
    positions, query = found.positions, run.result.query
    if not found.periods or len(positions) > _MOST_POSITIONS:
        return None
    gaps = [later - earlier for earlier, later in pairwise(positions)]
    length = int(query.lengths[found.sequence])
    after = length - 1 - positions[-1]
    events = listed((position + 1 for position in positions), _MOST_POSITIONS)
    noun = agree(len(positions), "event", "events")
    truth = f"Counting from 1, it is in {noun} {events} of {length:,}."

    def option(periods: Sequence[int], reply: str = "") -> Option:
        return Option(", ".join(map(str, periods)) or "none", f"{reply} {truth}".strip())

    return multiple_choice(
        f"What are the periods of {name} in {sequence_name(run, found.sequence)}?",
        option(found.periods),
        option(gaps, "The end periods count too."),
        option([positions[0] + 1, *gaps, after], "Here the end periods do not count."),
        option([positions[0], *gaps, after], "The first is one short."),
        option(positions, "Those are its positions."),
    )


def _failing_test(run: PeriodicRun, found: Periodicity) -> Question | None:
    truth = first_failure(run, found)

    def option(test: str, passed: bool, figure: str) -> Option:
        if found.periodic or test == failed_tests(found)[0]:
            return Option(test, truth)
        remark = f"That one passes: {figure}." if passed else "That one fails too, but later."
        return Option(test, f"{remark} {truth}")

    options = list(map(option, TESTS, passes(found), comparisons(run, found)))
    options.append(Option("None: it is periodic", truth))
    right = options[(*passes(found), False).index(False)]
    where = sequence_name(run, found.sequence)
    return multiple_choice(f"Which test is the first to fail in {where}?", right, *options)


def _fate(run: PeriodicRun, verdict: Judged) -> Question | None:
    if len(verdict.itemset) == run.result.query.max_length:
        return None
    truth = (
        f"RA is {against_min_ra(run, verdict.periodic)}, and "
        f"boundRa is {against_min_ra(run, verdict.bounded)}."
    )
    options = {
        (True, True): Option("Reported and extended", truth),
        (False, True): Option("Only extended", truth),
        (False, False): Option("Dropped", truth),
        (True, False): Option("Only reported", f"boundRa is never below RA. {truth}"),
    }
    prompt = f"That was the last sequence. What becomes of {set_name(run, verdict.itemset)}?"
    return multiple_choice(prompt, options[verdict.reported, verdict.extended], *options.values())

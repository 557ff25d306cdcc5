"""Why MPFPS reported an itemset, did not, or never tried it."""

from collections import Counter

from mining.algorithms.mpfps import Joining, Judged, Listing, ListingItems, Searching, Taken
from mining.datasets import Itemset
from mining.state import Event
from mining.words import counted, listed
from stepmine.lessons.baskets.why import ancestry
from stepmine.lessons.mpfps.lookup import deciding_step, everywhere, verdicts
from stepmine.lessons.mpfps.wording import (
    TESTS,
    PeriodicRun,
    against_min_ra,
    failed_tests,
    full_name,
    sequence_name,
)
from stepmine.practice.names import names
from stepmine.practice.reasons import commonest, too_long_reason
from stepmine.practice.why import Inquiry, Reason


def sample(run: PeriodicRun) -> str:
    """An itemset that just missed, if there is one, or else the commonest item."""
    missed = (each for each, (_, v) in verdicts(run).items() if v.bounded and not v.reported)
    return full_name(run, next(missed, commonest(run.data.events.supports, 1)))


def inquire(run: PeriodicRun, typed: str) -> Inquiry:
    itemset = names(run).itemset(typed)
    subsets = set(ancestry(itemset))

    def wanted(event: Event) -> bool:
        if isinstance(event, Taken):
            return event.mine.itemset == itemset[: len(event.mine.itemset)]
        if isinstance(event, Listing | Joining | Judged):
            return event.itemset in subsets
        return isinstance(event, ListingItems | Searching)

    return Inquiry(full_name(run, itemset), wanted, lambda run: _reason(run, itemset))


def _reason(run: PeriodicRun, itemset: Itemset) -> Reason:
    name, longest = full_name(run, itemset), run.result.query.max_length
    if reason := too_long_reason(run, name, len(itemset)):
        return reason
    step = deciding_step(run, itemset)
    assert step is not None
    verdict = run.steps[step].event
    assert isinstance(verdict, Judged)
    if verdict.itemset != itemset:
        text = (
            f"{name} was never tried. Its subset {full_name(run, verdict.itemset)} has boundRa "
            f"{against_min_ra(run, verdict.bounded)}, and no larger itemset can have a higher RA."
        )
        return Reason(False, text, step)
    rows, ra = everywhere(run, itemset), against_min_ra(run, verdict.periodic)
    if verdict.reported:
        where = listed(sequence_name(run, found.sequence) for found in rows if found.periodic)
        return Reason(True, f"{name} is reported. It is periodic in {where}: RA is {ra}.", step)
    failed = Counter(failed_tests(found)[0] for found in rows if not found.periodic)
    failed["minSup"] += len(run.data) - len(rows)
    causes = listed(
        f"{test} in {counted(failed[test], 'sequence')}" for test in TESTS if failed[test]
    )
    text = f"{name} is periodic in too few sequences: RA is {ra}. It fails {causes}."
    if verdict.extended and len(itemset) < longest:
        text += f" It is still extended, as boundRa is {against_min_ra(run, verdict.bounded)}."
    return Reason(False, text, step)

"""What each step of MPFPS says."""

from collections.abc import Sequence

from mining.algorithms.mpfps import (
    Checked,
    Extended,
    Finish,
    Joining,
    Judged,
    Listing,
    ListingItems,
    Matched,
    Measured,
    Searching,
    Start,
    Taken,
)
from mining.algorithms.periods import Periodicity
from mining.state import Event
from mining.structures.pfps_lists import PfpsList
from mining.words import agree, counted, listed, percent
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.mpfps.lookup import verdicts
from stepmine.lessons.mpfps.wording import (
    PeriodicMoment,
    PeriodicRun,
    against_min_ra,
    first_failure,
    is_depth_first,
    sequence_name,
    set_name,
)
from stepmine.lessons.wording import fitting

PSEUDOCODE = (
    Line("mpfps(sequences):", "start"),
    Line("  for each item: list it, and judge it", "items"),
    Line("  while the queue (or stack) has any:", "search"),
    Line("    take the next itemset X", "take"),
    Line("    for each later Y in the class of X:"),
    Line("      join the lists, and judge X + Y", "join"),
    Line("    add those kept to the queue", "add"),
    Line("  return the reported itemsets", "finish"),
    Line(""),
    Line("judge(X):"),
    Line("  for each sequence in the list of X:"),
    Line("    find its positions and periods", "periods"),
    Line("    test minSup, maxPr and maxStd", "test"),
    Line("  report X if RA ≥ minRa", "report"),
    Line("  keep X to extend if boundRa ≥ minRa", "keep"),
)


def status(run: PeriodicRun) -> str:
    query = run.result.query
    thresholds = (
        f"minSup {query.min_sup:,} · maxPr {query.max_pr:,} · maxStd {float(query.max_std):g} · "
        f"minRa {percent(query.min_ra)}"
    )
    return thresholds + " · no end periods" * (not query.end_periods)


def crumbs(run: PeriodicRun, event: Event) -> Sequence[str]:
    match event:
        case ListingItems():
            return ["Level 1"]
        case Searching(length):
            return ["Depth first" if is_depth_first(run) else f"Level {length + 1}"]
        case Finish():
            return ["Result"]
        case Taken(mine) | Extended(mine):
            return [f"Extend {set_name(run, mine.itemset)}"]
        case Listing() | Joining() | Judged():
            return [set_name(run, event.itemset)]
        case Measured(found) | Checked(found):
            return [sequence_name(run, found.sequence)]
    return []


def caption(moment: PeriodicMoment) -> Caption:
    run, query = moment.run, moment.run.result.query
    match event := moment.event:
        case Start():
            return Caption(
                f"Which itemsets come back at regular intervals in at least {query.needed:,} of "
                f"{counted(len(run.data), 'sequence')}?",
                "Each row is a sequence of events. A period runs from one occurrence to the next.",
                "start",
            )
        case ListingItems():
            return Caption(
                "Begin with single items. One pass over the sequences lists each item’s positions.",
                "An item is periodic in a sequence if it passes all three tests there."
                if query.end_periods
                else "With no end periods, boundRa asks only that minSup occurrences in a row "
                "pass maxPr.",
                "items",
            )
        case Listing(itemset, events):
            return Caption(
                f"{set_name(run, itemset)} occurs in {counted(len(events), 'event')}.",
                "Each sequence that holds it is tested on its own.",
                "items",
            )
        case Joining(left, right):
            return Caption(
                f"Join the lists of {set_name(run, left.itemset)} "
                f"and {set_name(run, right.itemset)}.",
                f"That gives the list of {set_name(run, event.itemset)}. "
                "Match the sequences first, and then the positions.",
                "join",
            )
        case Matched():
            return _matched(moment)
        case Measured(found):
            return _measured(moment, found)
        case Checked(found):
            return _tested(moment, found)
        case Judged():
            return _judged(run, event)
        case Searching():
            return _searching(run, event)
        case Taken():
            return _taken(run, event)
        case Extended():
            return _extended(run, event)
    if not run.result:
        return Caption(*run.result.cause_and_remedy(), "finish")
    tried = counted(run.result.work["candidates counted"], "itemset")
    return Caption(
        f"The result is {run.result.summary()}, out of {tried} tried.",
        f"The timelines show where {set_name(run, run.result.in_order[-1])} is periodic.",
        "finish",
    )


def _name_in_hand(moment: PeriodicMoment) -> str:
    opening = moment.within(Joining) or moment.within(Listing)
    assert opening
    return set_name(moment.run, opening.itemset)


def _matched(moment: PeriodicMoment) -> Caption:
    run, join = moment.run, moment.within(Joining)
    assert join
    shared, whole = join.sequences, set_name(run, join.itemset)
    if not len(shared):
        detail = f"So {whole} cannot be periodic in any of them, and there is nothing to test."
        return Caption("No sequence is in both lists.", detail, "join")
    if len(shared) == len(run.data):
        return Caption("Every sequence is in both lists.", f"So {whole} is tested in each.", "join")
    which = counted(len(shared), "sequence")
    if len(shared) <= 3:
        which = listed(sequence_name(run, sequence) for sequence in shared.tolist())
    parts = f"{set_name(run, join.left.itemset)} or {set_name(run, join.right.itemset)}"
    detail = fitting(
        f"Elsewhere {parts} fails minSup or maxPr, so {whole} cannot be periodic.",
        "Elsewhere one of the two fails minSup or maxPr, so their join cannot be periodic.",
    )
    return Caption(f"Both lists have {which}.", detail, "join")


def _measured(moment: PeriodicMoment, found: Periodicity) -> Caption:
    run, name = moment.run, _name_in_hand(moment)
    where = sequence_name(run, found.sequence)
    if not found.positions:
        detail = f"So {name} never occurs there, although both its parts do."
        return Caption(f"In {where}, the two lists share no position.", detail, "periods")
    positions = agree(len(found.positions), "position", "positions")
    headline = f"In {where}, {name} is at {positions} {listed(found.positions, 6)}."
    if not found.periods:
        return Caption(headline, "With one occurrence there is no period to measure.", "periods")
    periods = (
        f"Its {agree(len(found.periods), 'period is', 'periods are')} {listed(found.periods, 7)}"
    )
    if not run.result.query.end_periods:
        remark = "The end periods are not counted."
    elif found.periods[-1] == 0:
        remark = "The last is 0 because no event follows."
    else:
        remark = "The dashed ones run from the start and to the end."
    return Caption(headline, f"{periods}. {remark}", "periods")


def _tested(moment: PeriodicMoment, found: Periodicity) -> Caption:
    run = moment.run
    verdict = f"{_name_in_hand(moment)} is{' not' * (not found.periodic)} periodic in "
    verdict += sequence_name(run, found.sequence)
    if found.bounded and not found.periodic:
        verdict += ", but it counts for boundRa"
    return Caption(f"{verdict}.", first_failure(run, found), "test")


def _judged(run: PeriodicRun, event: Judged) -> Caption:
    name = set_name(run, event.itemset)
    ra, bound = against_min_ra(run, event.periodic), against_min_ra(run, event.bounded)
    where = counted(event.periodic, "sequence") if event.periodic else "no sequence"
    verdict = "reported" if event.reported else "not reported"
    headline = fitting(
        f"{name} is periodic in {where}. Its RA is {ra}, so it is {verdict}.",
        f"{name} has RA {ra}, so it is {verdict}.",
    )
    if not event.extended:
        detail = f"Its boundRa is {bound} too, so it is dropped: adding items cannot help."
        return Caption(headline, detail, "keep")
    if len(event.itemset) == run.result.query.max_length:
        detail = "It has the maximum length, so it is not extended."
    elif event.reported and (parent := _unreported_parent(run, event)):
        before = against_min_ra(run, parent.periodic)
        detail = fitting(
            f"RA has risen: {set_name(run, parent.itemset)} had only {before}. "
            f"Its boundRa is {bound}, so it is extended too.",
            f"RA has risen from {before}. Its boundRa is {bound}, so it is extended too.",
        )
    elif event.reported:
        detail = f"Its boundRa is {bound}, so it will also be extended with more items."
    else:
        detail = f"But its boundRa is {bound}, so it is extended: more items may even it out."
    return Caption(headline, detail, "report")


def _unreported_parent(run: PeriodicRun, event: Judged) -> Judged | None:
    """The itemset that this one extends, if its RA was too low."""
    _, parent = verdicts(run).get(event.itemset[:-1], (0, None))
    return parent if parent and not parent.reported else None


def _searching(run: PeriodicRun, event: Searching) -> Caption:
    size = event.waiting.size
    waiting = f"{counted(size, 'itemset')} {agree(size, 'waits', 'wait')}"
    if not event.joins:
        detail = "A join needs two itemsets that differ only in their last item."
        return Caption(f"{waiting}, with nothing to be joined to.", detail, "search")
    if is_depth_first(run):
        detail = "New itemsets go on top, so each branch is finished before the next begins."
        return Caption(f"{waiting} on the stack.", detail, "search")
    return Caption(
        f"{waiting} in the queue, to be joined into itemsets of {event.length + 1} items.",
        "New itemsets go to the back, so each level is finished before the next begins.",
        "search",
    )


def _frontier_name(run: PeriodicRun) -> str:
    return "stack" if is_depth_first(run) else "queue"


def _few(run: PeriodicRun, lists: Sequence[PfpsList]) -> str:
    """Up to three itemsets by name, and more by their number."""
    if len(lists) > 3:
        return counted(len(lists), "itemset")
    return listed(set_name(run, each.itemset) for each in lists)


def _taken(run: PeriodicRun, event: Taken) -> Caption:
    itemset = event.mine.itemset
    headline = f"Take {set_name(run, itemset)} from the {_frontier_name(run)}."
    later = _few(run, event.siblings[len(event.siblings) - event.later :])
    if len(itemset) == 1:
        detail = f"It is joined with each later item that was kept: {later}."
        alone = "No later item was kept, so there is no join."
    else:
        differ = agree(event.later, "differs", "differ")
        detail = f"It is joined with {later}, which {differ} from it only in the last item."
        alone = "No later itemset differs from it in just the last item, so there is no join."
    detail = fitting(detail, f"It is joined with {later}.") if event.later else alone
    return Caption(headline, detail, "take")


def _extended(run: PeriodicRun, event: Extended) -> Caption:
    done, kept = f"{set_name(run, event.mine.itemset)} is done", len(event.kept)
    if not kept:
        detail = f"Nothing is added to the {_frontier_name(run)}."
        return Caption(f"{done}: none of its joins has a high enough boundRa.", detail, "add")
    place = "on top of the stack" if is_depth_first(run) else "to the back of the queue"
    detail = f"{_few(run, event.kept)} {agree(kept, 'goes', 'go')} {place}."
    if len(event.mine.itemset) + 1 == run.result.query.max_length:
        detail = "That is the maximum length, so the branch ends here."
    has = agree(kept, "has", "have")
    return Caption(f"{done}: {kept:,} of its joins {has} a high enough boundRa.", detail, "add")

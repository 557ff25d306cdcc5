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
from mining.words import agree, counted, listed, percent
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.mpfps.wording import (
    PeriodicMoment,
    PeriodicRun,
    against_min_ra,
    first_failure,
    frontier_name,
    sequence_name,
    set_name,
)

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
            return ["Depth first" if frontier_name(run) == "stack" else f"Level {length + 1}"]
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
                "Regular means often enough, with no gap too long, and with gaps that are even.",
                "start",
            )
        case ListingItems():
            return Caption(
                "Begin with single items. One pass lists the positions of each in each sequence.",
                "Those lists are all that is needed: the sequences are not read again.",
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
                f"The result is the list of {set_name(run, event.itemset)}: "
                "first match sequences, then positions.",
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
    join = moment.within(Joining)
    assert join
    if not len(shared := join.sequences):
        return Caption("No sequence is in both lists.", "So there is nothing to test.", "join")
    names = [sequence_name(moment.run, sequence) for sequence in shared[:3].tolist()]
    which = listed(names) if len(shared) <= 3 else counted(len(shared), "sequence")
    return Caption(
        f"Both lists have {which}.",
        "Where a part does not count for boundRa, the whole cannot be periodic.",
        "join",
    )


def _measured(moment: PeriodicMoment, found: Periodicity) -> Caption:
    run, name = moment.run, _name_in_hand(moment)
    where = sequence_name(run, found.sequence)
    if not found.positions:
        detail = f"So {name} never occurs there, although both its parts do."
        return Caption(f"In {where}, the two lists share no position.", detail, "periods")
    positions = agree(len(found.positions), "position", "positions")
    headline = f"In {where}, {name} is at {positions} {listed(found.positions, 6)}."
    if not found.periods:
        return Caption(headline, "With one occurrence there is no gap to measure.", "periods")
    periods = (
        f"Its {agree(len(found.periods), 'period is', 'periods are')} {listed(found.periods, 7)}"
    )
    if not run.result.query.end_periods:
        return Caption(headline, f"{periods}. The two ends are not counted.", "periods")
    if found.periods[-1] == 0:
        return Caption(headline, f"{periods}. The last is 0 because no event follows.", "periods")
    return Caption(headline, f"{periods}, counting the stretches at both ends.", "periods")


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
    if not event.extended:
        return Caption(
            f"{name} has RA {ra}, so it is not reported.",
            f"boundRa is {bound} too, so it is not extended: no larger itemset could pass.",
            "keep",
        )
    if len(event.itemset) == run.result.query.max_length:
        detail = "It has the maximum length, so it is not extended."
    elif event.reported:
        detail = f"boundRa is {bound}, so it is also kept to be extended."
    else:
        detail = f"But boundRa is {bound}, so it is extended: a larger itemset may be more even."
    verdict = "reported" if event.reported else "not reported"
    return Caption(f"{name} has RA {ra}, so it is {verdict}.", detail, "report")


def _searching(run: PeriodicRun, event: Searching) -> Caption:
    size = event.waiting.size
    waiting = f"{counted(size, 'itemset')} {agree(size, 'waits', 'wait')}"
    if not event.joins:
        detail = "A join takes two of one class, so no larger itemset can be made."
        return Caption(f"{waiting}, with nothing to be joined to.", detail, "search")
    if frontier_name(run) == "stack":
        detail = "New itemsets go on top, so each branch is finished before the next begins."
        return Caption(f"{waiting} on the stack.", detail, "search")
    return Caption(
        f"{waiting} in the queue, to be joined into itemsets of {event.length + 1} items.",
        "New itemsets go to the back, so each level is finished before the next begins.",
        "search",
    )


def _taken(run: PeriodicRun, event: Taken) -> Caption:
    headline = f"Take {set_name(run, event.mine.itemset)} from the {frontier_name(run)}."
    if not event.later:
        return Caption(
            headline, "Nothing comes after it in its class, so there is no join.", "take"
        )
    if event.later > 3:
        partners = f"the {event.later:,} itemsets"
    else:
        later = event.siblings[-event.later :]
        partners = listed(set_name(run, each.itemset) for each in later)
        partners += f", which {agree(event.later, 'comes', 'come')}"
    return Caption(headline, f"It is joined with {partners} after it in its class.", "take")


def _extended(run: PeriodicRun, event: Extended) -> Caption:
    headline, kept = f"{set_name(run, event.mine.itemset)} is done", len(event.kept)
    if not kept:
        detail = f"Nothing is added to the {frontier_name(run)}."
        return Caption(f"{headline}: none of its joins has a high enough boundRa.", detail, "add")
    place = "on top of the stack" if frontier_name(run) == "stack" else "to the back of the queue"
    detail = f"{agree(kept, 'The new itemset goes', 'The new itemsets go')} {place}."
    if len(event.mine.itemset) + 1 == run.result.query.max_length:
        detail = "That is the maximum length, so the branch ends here."
    joins = f"{counted(kept, 'join')} passed boundRa, and {len(event.reported):,} passed RA"
    return Caption(f"{headline}: {joins}.", detail, "add")

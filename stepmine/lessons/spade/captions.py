"""What each step of SPADE says."""

from collections import Counter
from collections.abc import Sequence

from mining.algorithms.spade import (
    LAST_LEVEL,
    EventListed,
    Extending,
    Finish,
    Joining,
    Judged,
    JudgingItems,
    Listing,
    Searching,
    SequenceJoined,
    Start,
    joins_of,
)
from mining.results.patterns import length
from mining.state import Event
from mining.thresholds import both_ways
from mining.words import agree, counted, listed
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.sequences.wording import sid
from stepmine.lessons.spade.lookup import (
    SpadeMoment,
    SpadeRun,
    current_join,
    item_rows,
    join_kind,
    last_item,
    name,
    queue_or_stack,
    shows_every_match,
)
from stepmine.lessons.wording import against, clipped, fitting

PSEUDOCODE = (
    Line("spade(sequences, minimum):", "start"),
    Line("  give each item an empty id-list", "lists"),
    Line("  add (SID, EID) to each event’s items", "event"),
    Line("  keep the items in enough sequences", "items"),
    Line("  put them in the queue (or stack)"),
    Line("  while a pattern is waiting:", "search"),
    Line("    take the next pattern, X", "extend"),
    Line("    for each Y = P → y in X’s class:", "temporal"),
    Line("      X → y gets Y’s rows after X’s first", "after"),
    Line("    for each later Y that ends as X does:", "equality"),
    Line("      X with y gets the rows in both", "both"),
    Line("    keep those in ≥ minimum sequences", "judge"),
    Line("    let them wait, as a new class", "grown"),
    Line("  return the frequent patterns", "finish"),
)


def status(run: SpadeRun) -> str:
    total = len(run.data)
    return f"{counted(total, 'sequence')} · {both_ways(run.result.query.min_count, total)}"


def crumbs(run: SpadeRun, event: Event) -> Sequence[str]:
    match event:
        case Start():
            return ["Id-lists"]
        case Searching(None):
            return ["Depth first"]
        case Searching(size):
            return [f"Length {size}" + "+" * (size == LAST_LEVEL)]
        case Finish():
            return ["Result"]
        case Extending(pattern):
            return [f"Extend {name(run, pattern)}"]
        case Joining() | Judged():
            return [f"Count {name(run, event.pattern)}"]
        case SequenceJoined(sequence):
            return [f"Sequence {_sid(run, sequence)}"]
        case EventListed(place):
            return [f"Sequence {_sid(run, run.data.sequence_of(place))}"]
    return []


def caption(moment: SpadeMoment) -> Caption:
    run, minimum = moment.run, moment.run.result.query.min_count
    match event := moment.event:
        case Start():
            return Caption(
                f"Which patterns occur in at least {counted(minimum, 'sequence')}?",
                "x → y means x, and y at any later event. (x y) means both in one event.",
                "start",
            )
        case Listing():
            return Caption(
                "Turn the data on its side: give each item an id-list of where it occurs.",
                "A row is (SID, EID): the id of a sequence, and the id of an event in it.",
                "lists",
            )
        case EventListed(place):
            return _event_listed(run, place)
        case JudgingItems():
            return Caption(
                "The id-lists are complete. From here on, SPADE never reads the sequences again.",
                "An item’s support count is the number of different SIDs in its id-list.",
                "items",
            )
        case Judged():
            return _judged(moment, event)
        case Searching():
            return _searching(run, event)
        case Extending():
            return _extending(moment, event)
        case Joining():
            return _joining(run, event)
        case SequenceJoined():
            join = current_join(moment)
            assert join
            return _sequence_joined(run, join, event)
    return _finish(run)


def _finish(run: SpadeRun) -> Caption:
    if not len(run.result):
        best = int(run.result.supports.max(initial=0))
        return Caption(
            f"Nothing is frequent: no item is in more than {counted(best, 'sequence')}.",
            f"Lower the minimum support to {best} or less." if best else "The sequences are empty.",
            "finish",
        )
    made = counted(run.result.work["joins"], "join")
    return Caption(
        f"No pattern is left to extend. The result is {run.result.summary()}.",
        f"It took one pass over the sequences and {made}.",
        "finish",
    )


def _sid(run: SpadeRun, sequence: int) -> str:
    return clipped(sid(run.data, sequence))


def _event_listed(run: SpadeRun, place: int) -> Caption:
    label, eid = _sid(run, run.data.sequence_of(place)), run.data.event_ids[place]
    items = [clipped(item) for item in run.data.events.named(run.data.events.row(place))]
    if not items:
        return Caption(f"Event {eid} of sequence {label} is empty.", "It adds no row.", "event")
    lists = agree(len(items), f"the id-list of {items[0]}", "the id-lists of both items")
    if len(items) > 2:
        lists = f"the id-lists of all {len(items):,} items"
    return Caption(
        f"Event {eid} of sequence {label} holds {listed(items, 4)}.",
        f"So the row ({label}, {eid}) is added to {lists}.",
        "event",
    )


def _judged(moment: SpadeMoment, event: Judged) -> Caption:
    run, minimum, join = moment.run, moment.run.result.query.min_count, current_join(moment)
    rows = join.id_list.bits.bit_count() if join else len(item_rows(run, event.pattern[0][0]))
    size = counted(event.count, "sequence") if event.count else "no sequence"
    verdict = "frequent" if event.frequent else "too rare"
    if rows > event.count and not (join and shows_every_match(run)):
        detail = f"Its id-list has {rows:,} rows, but support counts sequences, not rows."
    elif event.count == minimum:
        detail = "That is exactly the minimum count, and that is enough."
    elif not event.count:
        detail = "Its id-list is empty, so there is nothing to extend."
    elif not event.frequent:
        detail = "It is never extended, because adding an item cannot raise a support count."
    elif length(event.pattern) < run.result.query.max_length:
        detail = "Its id-list is kept, ready for the next joins."
    else:
        detail = "It has the maximum length, so it is not extended."
    return Caption(
        f"{name(run, event.pattern)} is in {size}. "
        f"{against(event.count, minimum)}, so it is {verdict}.",
        detail,
        "judge" if join else "items",
    )


def _searching(run: SpadeRun, event: Searching) -> Caption:
    if event.length is None:
        asked = run.values["search"] == "dfs"
        return Caption(
            f"Search depth first, from {counted(event.waiting, 'frequent pattern')}.",
            "Patterns wait in a stack, so a new class is extended before anything that was waiting."
            if asked
            else "The queue has grown too large. A stack finds the same, and holds far less.",
            "search",
        )
    waiting = f"{counted(event.waiting, 'frequent pattern')} of length {event.length - 1}"
    goal = f"{event.length}" + " or more" * (event.length == LAST_LEVEL)
    return Caption(
        f"Candidates of length {goal} come from the {waiting}.",
        "Patterns wait in a queue, so all of one length are extended before any longer one."
        if event.length == 2
        else "Joins stay within a class, whose patterns share a prefix: all but their last item.",
        "search",
    )


def _extending(moment: SpadeMoment, event: Extending) -> Caption:
    run, own = moment.run, event.pattern
    kinds = Counter(join_kind(own, *partner) for partner in joins_of(own, event.members))
    taken = f"Take {name(run, own)} from the {queue_or_stack(moment)}"
    if not kinds:
        detail = "No member of its class can add an item to it, so it grows no further."
        return Caption(f"{taken}. It has nothing to join with.", detail, "grown")
    headline, total = f"{taken}, and join it within its class.", kinds.total()
    if run.steps[moment.index].cut:
        grown = counted(len(event.grown), "frequent pattern") if event.grown else "nothing frequent"
        detail = f"Its {counted(total, 'join')} {agree(total, 'gives', 'give')} {grown}."
        return Caption(headline, detail, "grown")
    joins = listed(counted(count, f"{kind} join") for kind, count in kinds.items())
    detail = f"That is {joins}."
    if len(event.members) == 1:
        detail = "It is alone in its class, so it joins only with itself."
    return Caption(headline, detail, "extend")


def _joining(run: SpadeRun, join: Joining) -> Caption:
    left, right, goal = (name(run, pattern) for pattern in (join.left, join.right, join.pattern))
    if join.together:
        items = f"{last_item(run, join.left)} and {last_item(run, join.right)}"
        return Caption(
            f"An equality join of {left} with {right} gives {goal}.",
            f"{items} must be in one event, so keep the rows that are in both id-lists.",
            "equality",
        )
    if join.left == join.right:
        return Caption(
            f"A self join of {left} gives {goal}.",
            "Keep each row that comes after another in the same sequence: all but the first.",
            "temporal",
        )
    return Caption(
        f"A temporal join of {left} with {right} gives {goal}.",
        f"Keep each row of {right} that comes after a row of {left} in the same sequence.",
        "temporal",
    )


def _sequence_joined(run: SpadeRun, join: Joining, event: SequenceJoined) -> Caption:
    label, kept = _sid(run, event.sequence), event.kept
    bookmark = "both" if join.together else "after"
    supports = f"{'supports' if kept else 'does not support'} {name(run, join.pattern)}"
    detail = f"So sequence {label} {supports}."
    if not (event.left and event.right):
        has, lacks = (join.left, join.right) if event.left else (join.right, join.left)
        rows = agree(len(event.left or event.right), "a row", "rows")
        if shows_every_match(run):
            rows = "a match"
        found = f"{rows} for {name(run, has)}, but none for {name(run, lacks)}"
        return Caption(f"Sequence {label} has {found}.", detail, bookmark)
    headline = f"In sequence {label}, {_finding(run, join, event)}"
    if shows_every_match(run):  # its table has no rows (SID, EID) to name or count
        return Caption(f"{headline}.", detail, bookmark)
    rows = listed((f"({label}, {eid})" for eid in kept), 3)
    headline += f": {rows} {agree(len(kept), 'is', 'are')} kept." if kept else "."
    if not join.together and join.left != join.right and event.left[0] in event.right:
        tie = f"({label}, {event.left[0]}) is dropped, because the same event is not later."
        detail = fitting(f"{tie} Sequence {label} {supports}.", tie)
    elif len(kept) > 1:
        detail = f"That is {len(kept):,} rows, but the sequence adds only 1 to the support count."
    return Caption(headline, detail, bookmark)


def _finding(run: SpadeRun, join: Joining, event: SequenceJoined) -> str:
    """What a join finds in a sequence that has rows in both id-lists."""
    if join.together:
        shared = f"both id-lists have {_events(event.kept)}"
        return shared if event.kept else "no event is in both id-lists"
    left, single, first = name(run, join.left), len(join.left) == 1, event.left[0]
    if join.left == join.right:
        again = f"again at {_events(event.kept)}" if event.kept else "never again"
        return f"{left} {'is' if single else 'ends'} at event {first} and {again}"
    start = f"the first {left} is" if single else f"{left} first ends"
    later = last_item(run, join.right) if event.kept else f"no {last_item(run, join.right)}"
    return f"{start} at event {first}, and {later} comes later"


def _events(eids: Sequence[int]) -> str:
    return f"{agree(len(eids), 'event', 'events')} {listed(eids, 4)}"

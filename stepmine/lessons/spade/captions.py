"""What each step of SPADE says."""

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
    is_depth_first,
    item_rows,
    last_item,
    name,
    prefix,
)
from stepmine.lessons.wording import against, clipped

PSEUDOCODE = (
    Line("spade(sequences, minimum):", "start"),
    Line("  give each item an empty id-list", "lists"),
    Line("  add (SID, EID) to each event’s items", "event"),
    Line("  keep the items in enough sequences", "items"),
    Line("  put them in the frontier"),
    Line("  while the frontier is not empty:", "search"),
    Line("    take a pattern X from it", "extend"),
    Line("    for each Y = P → y in the class of X:", "temporal"),
    Line("      X → y gets Y’s rows after X’s first", "after"),
    Line("    for each later Y that ends as X does:", "equality"),
    Line("      X with y gets the rows in both", "both"),
    Line("    keep those in ≥ minimum sequences", "judge"),
    Line("    add them to the frontier, as a class", "grown"),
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
            return [name(run, event.pattern)]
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
                "The id-lists are complete, and from here on they stand in for the sequences.",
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
            return sequence_caption(run, join, event)
    if not len(run.result):
        best = int(run.result.supports.max(initial=0))
        return Caption(
            f"Nothing is frequent: no item is in more than {counted(best, 'sequence')}.",
            f"Lower the minimum support to {best} or less." if best else "The sequences are empty.",
            "finish",
        )
    made = counted(run.result.work["joins"], "join")
    return Caption(
        f"The result is {run.result.summary()}.",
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
    lists = agree(len(items), "that item’s id-list", f"each of those {len(items):,} id-lists")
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
    if rows > event.count:
        detail = f"Its id-list has {rows:,} rows, but support counts sequences, not rows."
    elif event.count == minimum:
        detail = "It is exactly on the threshold, and that is enough."
    elif event.frequent:
        detail = "Its id-list is kept, ready for the next joins."
    else:
        detail = "Adding an item can never raise a count, so its id-list is dropped."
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
            "The frontier is a stack: a new class is extended before anything that was waiting."
            if asked
            else "The queue has grown too large. A stack finds the same, and holds far less.",
            "search",
        )
    waiting = f"{counted(event.waiting, 'frequent pattern')} of length {event.length - 1}"
    goal = f"{event.length}" + " or more" * (event.length == LAST_LEVEL)
    return Caption(
        f"Candidates of length {goal} come from the {waiting}.",
        "The frontier is a queue, so every pattern of one length is extended before a longer one."
        if event.length == 2
        else "Patterns join only within a class: those that differ in just their last item.",
        "search",
    )


def _extending(moment: SpadeMoment, event: Extending) -> Caption:
    run, own = moment.run, name(moment.run, event.pattern)
    kinds = [together for _, together in joins_of(event.pattern, event.members)]
    taken = f"Take {own} from the {'stack' if is_depth_first(moment) else 'queue'}"
    if not kinds:
        detail = "No member of its class can add an item to it, so it grows no further."
        return Caption(f"{taken}. It has nothing to join with.", detail, "grown")
    if run.steps[moment.index].cut:
        grown = counted(len(event.grown), "frequent pattern") if event.grown else "nothing frequent"
        detail = f"Its {counted(len(kinds), 'join')} {agree(len(kinds), 'gives', 'give')} {grown}."
        return Caption(f"{taken}, and join it with its class.", detail, "grown")
    family = "the frequent items"
    if length(event.pattern) > 1:
        family = f"the class of {name(run, prefix(event.pattern))}"
    temporal, equality = kinds.count(False), kinds.count(True)
    parts = [f"{counted(temporal, 'temporal join')} for what comes later"] * (temporal > 0)
    parts += [f"{counted(equality, 'equality join')} for what comes with it"] * (equality > 0)
    return Caption(f"{taken}, and join it with {family}.", f"That is {listed(parts)}.", "extend")


def _joining(run: SpadeRun, join: Joining) -> Caption:
    left, right, goal = (name(run, pattern) for pattern in (join.left, join.right, join.pattern))
    if join.together:
        items = f"{last_item(run, join.left)} and {last_item(run, join.right)}"
        return Caption(
            f"An equality join of {left} with {right} gives {goal}.",
            f"The last event must hold both {items}, so keep the rows that are in both id-lists.",
            "equality",
        )
    if join.left == join.right:
        return Caption(
            f"Joining {left} with itself gives {goal}.",
            "A row counts if an earlier one has the same SID, so each sequence loses its first.",
            "temporal",
        )
    return Caption(
        f"A temporal join of {left} with {right} gives {goal}.",
        f"Keep each row of {right} that comes after a row of {left} in the same sequence.",
        "temporal",
    )


def sequence_caption(run: SpadeRun, join: Joining, event: SequenceJoined) -> Caption:
    label, bookmark = _sid(run, event.sequence), "both" if join.together else "after"
    left, right, goal = (name(run, pattern) for pattern in (join.left, join.right, join.pattern))
    outcome = f"So sequence {label} {'supports' if event.kept else 'does not support'} {goal}."
    if len(event.kept) > 1:
        outcome = f"That is {len(event.kept):,} rows, but the sequence adds only 1 to the support."
    if not (event.left and event.right):
        has, lacks = (left, right) if event.left else (right, left)
        headline = f"Sequence {label} has a row for {has}, but none for {lacks}."
        return Caption(headline, outcome, bookmark)
    rows = listed((f"({label}, {eid})" for eid in event.kept), 3)
    kept = f"{rows} {agree(len(event.kept), 'is', 'are')} kept"
    if join.together:
        headline = f"In sequence {label}, both id-lists have {_events(event.kept)}, so {kept}."
        if not event.kept:
            headline = f"In sequence {label}, no event is in both id-lists."
        return Caption(headline, outcome, bookmark)
    ends = "occurs" if length(join.left) == 1 else "ends"
    if join.left == join.right:
        headline = f"In sequence {label}, {left} {ends} at {_events(event.left)}"
        headline += f". All but the first count: {kept}." if event.kept else " and never again."
        return Caption(headline, outcome, bookmark)
    first, item = event.left[0], last_item(run, join.right)
    start = f"In sequence {label}, {left} first {ends} at event {first}."
    if first in event.right:
        outcome = f"The {item} at event {first} is in that same event, not after it."
    if not event.kept:
        return Caption(f"{start} No row of {right} is later.", outcome, bookmark)
    return Caption(f"{start} A later {item} follows, so {kept}.", outcome, bookmark)


def _events(eids: Sequence[int]) -> str:
    return f"{agree(len(eids), 'event', 'events')} {listed(eids, 4)}"

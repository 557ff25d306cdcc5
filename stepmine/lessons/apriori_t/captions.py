"""What each step of Apriori-T says."""

from collections.abc import Sequence

import numpy as np

from mining.algorithms.apriori_t import (
    BasketCounted,
    Counting,
    Generating,
    Growing,
    Joined,
    Judged,
    Levelling,
    LookedUp,
    Pruned,
    Pruning,
    Sweeping,
    XChecked,
)
from mining.datasets import Itemset
from mining.results.itemsets import Finish, Start
from mining.state import Event
from mining.structures.t_tree_level import Level
from mining.words import agree, counted, listed
from stepmine.lessons.apriori_t.lattice_captions import for_lattice
from stepmine.lessons.apriori_t.lookup import (
    itemset_at,
    level_of,
    shows_lattice,
    subsets,
    survivors,
)
from stepmine.lessons.baskets.wording import (
    ItemsetMoment,
    ItemsetRun,
    basket_status,
    item_name,
    result_caption,
    set_name,
    start_caption,
    verdict_caption,
)
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.wording import clipped, fitting

PSEUDOCODE = (
    Line("apriori_t(baskets, minimum):", "start"),
    Line("  for k = 1, 2, … while there are candidates:", "level"),
    Line("    generate(k)", "generate"),
    Line("    for each basket:", "count"),
    Line("      add 1 to each level-k slot that it holds", "basket"),
    Line("    for each level-k slot:", "prune"),
    Line("      empty it if its count < minimum", "judge"),
    Line("    Lk = the slots that are left", "pruned"),
    Line("  return the itemsets in the tree", "finish"),
    Line(""),
    Line("generate(k):"),
    Line("  if k = 1: make a slot for every item", "top"),
    Line("  for each node j of level k − 1:", "array"),
    Line("    for each sibling i on its left:", "join"),
    Line("      look up the subsets in other branches", "look up"),
    Line("      if one is missing: skip i", "refuse"),
    Line("      else: fill slot i of j’s array", "admit"),
)

_STAGES = {Generating: "Generate", Counting: "Count", Pruning: "Prune", Finish: "Result"}
_MOST_NAMED = 8
_SET_WORDS = {1: "item", 2: "pair", 3: "triple"}


def status(run: ItemsetRun) -> str:
    return basket_status(run, f"X-checking {'on' if run.values['x_check'] else 'off'}")


def crumbs(run: ItemsetRun, event: Event) -> Sequence[str]:
    match event:
        case Levelling(size):
            return [f"Level {size}"]
        case Joined(itemset) | XChecked(itemset) | Judged(itemset):
            return [f"Candidate {set_name(run, itemset)}"]
        case LookedUp():
            return ["X-check"]
        case BasketCounted(basket):
            return [f"Basket {clipped(run.data.label(basket))}"]
    return [name for kind, name in _STAGES.items() if isinstance(event, kind)]


def caption(moment: ItemsetMoment) -> Caption:
    told = _in_the_tree(moment)
    return for_lattice(moment, told) if shows_lattice(moment.run) else told


def _in_the_tree(moment: ItemsetMoment) -> Caption:
    run, event = moment.run, moment.event
    if isinstance(event, Start):
        detail = "Apriori-T finds single items, then pairs, then triples, all in one tree."
        return start_caption(run, detail)
    if isinstance(event, Finish):
        work = run.result.work
        detail = f"It counted {counted(work['candidates counted'], 'candidate')}"
        if avoided := work["counts avoided"]:
            cost = counted(work["look-ups"], "look-up")
            detail += f". X-checking avoided {avoided:,} more, at a cost of {cost}"
        return result_caption(run, f"{detail}.", "finish")
    level = level_of(moment)
    match event:
        case Levelling(size):
            return _levelling(run, size)
        case Generating():
            return _generating(run, level)
        case Growing():
            return _growing(run, level, event)
        case Joined():
            return _joined(run, level, event)
        case LookedUp():
            return _looked_up(run, level, event)
        case XChecked():
            return _x_checked(run, event)
        case Counting():
            return _counting(level, event)
        case BasketCounted(basket):
            return _basket_counted(run, level, basket)
        case Sweeping(parent):
            array = f"the array under {set_name(run, parent)}" if parent else "the top array"
            minimum = run.result.query.min_count
            return Caption(
                f"Go along {array}.", f"A slot stays if its count is {minimum:,} or more.", "prune"
            )
        case Judged(itemset):
            stays = f"It keeps its slot, and goes into L{len(itemset)}."
            goes = "It loses its slot, and no set that contains it can be frequent."
            return verdict_caption(run, itemset, event.count, "judge", kept=stays, dropped=goes)
        case Pruned(kept):
            return _pruned(moment, level, len(kept))
    return Caption(
        f"Every basket has been read, so each level-{level.size} slot holds its support count.",
        f"Now prune: any slot with a count below {run.result.query.min_count:,} will be emptied.",
        "prune",
    )


def _sets(count: int, size: int, kind: str = "") -> str:
    """So many itemsets of one size, such as "3 frequent pairs"."""
    noun = f"{kind} {_SET_WORDS.get(size, 'set')}".strip()
    return counted(count, noun) + f" of {size} items" * (size not in _SET_WORDS)


def _levelling(run: ItemsetRun, size: int) -> Caption:
    if size == 1:
        detail = "Every level goes the same way: generate candidates, count them, prune."
        return Caption("Level 1 looks for the frequent items.", detail, "level")
    base = _sets(len(survivors(run, size - 1)), size - 1, "frequent")
    return Caption(
        f"Level {size} builds on the {base}.",
        "A set can be frequent only if all its subsets are, so nothing else is needed.",
        "level",
    )


def _generating(run: ItemsetRun, level: Level) -> Caption:
    if level.size == 1:
        return Caption(
            f"The top array has {counted(len(level), 'slot')}, one for each item, all at 0.",
            _numbering(run, level),
            "top",
        )
    return Caption(
        f"Join each level-{level.size - 1} node with every sibling on its left: "
        f"that gives {_sets(len(level), level.size)}.",
        "A node is a filled slot, and its siblings are the other nodes in its array.",
        "generate",
    )


def _joined(run: ItemsetRun, level: Level, event: Joined) -> Caption:
    parent, sibling, *others = (set_name(run, part) for part in subsets(level, event.itemset))
    name = set_name(run, event.itemset)
    headline = fitting(
        f"{parent} and its sibling {sibling} make {name}.", f"Two siblings make {name}."
    )
    if not level.look_ups[event.place]:
        detail = "X-checking is off, so its other subsets are taken on trust."
        return Caption(headline, detail, "admit")
    if len(others) == 1:
        rest = f"The third subset, {others[0]}, lies in another branch."
    else:
        rest = f"The other {len(others)} subsets lie in other branches."
    return Caption(headline, fitting(f"Those two are frequent. {rest}", rest), "join")


def _looked_up(run: ItemsetRun, level: Level, event: LookedUp) -> Caption:
    top = set_name(run, level.tree.itemset(level.tree.path(event.subset)[:1]))
    detail = "Its slot is empty, so it is not frequent."
    if event.present:
        detail = (
            f"Its slot holds a count of {run.result.counts[event.subset]:,}, so it is frequent."
        )
    headline = f"X-check: look up {set_name(run, event.subset)}, walking down from {top}."
    return Caption(headline, detail, "look up")


def _x_checked(run: ItemsetRun, event: XChecked) -> Caption:
    name = set_name(run, event.itemset)
    if not event.missing:
        return Caption(
            f"Every subset of {name} is in the tree, so it gets a slot.",
            "That does not make it frequent: it still has to be counted.",
            "admit",
        )
    absent = f"{set_name(run, event.missing)} is not in the tree, so"
    return Caption(
        fitting(
            f"{absent} {name} cannot be frequent.", f"{absent} the candidate cannot be frequent."
        ),
        "It is X-checked out: dropped without being counted.",
        "refuse",
    )


def _numbering(run: ItemsetRun, level: Level) -> str:
    if run.values["numbering"] == "name":
        return "An item’s number is its index, so a slot is found without any search."
    order = level.tree.order
    if not len(ties := np.flatnonzero(np.diff(run.data.supports[order]) == 0)):
        return "The items are numbered by falling frequency."
    first, second = (item_name(run, item) for item in order[ties[0] : ties[0] + 2].tolist())
    return f"They are numbered by falling frequency; {first} and {second} tie, and go by name."


def _growing(run: ItemsetRun, level: Level, event: Growing) -> Caption:
    made = [itemset_at(level, place) for place in event.places[:_MOST_NAMED]]
    siblings = [subsets(level, itemset)[1] for itemset in made]
    name, count = set_name(run, event.parent), len(event.places)
    has = f"{name} has {counted(count, 'sibling')} on its left"
    headline = fitting(f"{has}: {_named(run, siblings, count, 44)}.", f"{has}.")
    if level.size == 2:
        pairs = f"{agree(count, 'the pair', 'the pairs')} {_named(run, made, count, 56)}"
        return Caption(headline, f"It gets an array, which holds {pairs}.", "admit")
    detail = f"It gets an array, in which {counted(count, 'slot')} may be filled."
    return Caption(headline, detail, "array")


def _named(run: ItemsetRun, first: Sequence[Itemset], total: int, longest: int) -> str:
    """As many of the first itemsets as fit in `longest` characters, and a count of the rest."""
    names = [set_name(run, itemset) for itemset in first]
    while len(names) > 1 and len(", ".join(names)) > longest:
        names.pop()
    if more := total - len(names):
        names.append(f"{more:,} more")
    return listed(names, len(names))


def _counting(level: Level, event: Counting) -> Caption:
    headline = f"C{level.size} has {counted(event.candidates, 'candidate')} to count"
    if event.refused:
        headline += f": X-checking dropped {event.refused:,} of {len(level):,}"
    return Caption(f"{headline}.", "One pass over the baskets counts the whole level.", "count")


def _basket_counted(run: ItemsetRun, level: Level, basket: int) -> Caption:
    label, row = clipped(run.data.label(basket)), run.data.row(basket)
    held = level.held_by(row)
    if not len(held):
        short = f"It has {counted(len(row), 'item')}, too few for level {level.size}."
        detail = short if 0 < len(row) < level.size else "It holds no candidate of this level."
        return Caption(f"{label} adds nothing.", detail, "basket")
    first = [itemset_at(level, place) for place in held[:_MOST_NAMED].tolist()]
    detail = f"So the count in each of those {len(held):,} slots goes up by one."
    if len(held) == 1:
        detail = "So the count in that slot goes up by one."
    return Caption(f"{label} holds {_named(run, first, len(held), 60)}.", detail, "basket")


def _pruned(moment: ItemsetMoment, level: Level, kept: int) -> Caption:
    run, size = moment.run, level.size
    counted_here = level.admitted()
    if not counted_here:
        headline = f"X-checking dropped every candidate, so level {size} needs no pass at all."
    elif kept == counted_here:
        headline = f"L{size} has {_sets(kept, size, 'frequent')}: no slot had to be emptied."
    else:
        emptied = counted(counted_here - kept, "slot was", "slots were")
        left = f"has {_sets(kept, size, 'frequent')}" if kept else "is empty"
        headline = f"L{size} {left}: {emptied} emptied."
    if moment.next(Levelling):
        detail = "The tree now holds only frequent itemsets."
    elif not kept:
        detail = "There is nothing to build on, so the search is over."
    elif size == run.result.query.max_length:
        detail = f"The maximum length is {size}, so the search is over."
    else:
        detail = "No two of them are siblings, so nothing can be joined and the search is over."
    return Caption(headline, detail, "pruned")

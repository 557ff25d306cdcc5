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
from mining.results.itemsets import Finish, Start
from mining.state import Event
from mining.structures.t_tree_level import Level
from mining.words import agree, counted, listed
from stepmine.lessons.apriori_t.lookup import itemset_at, level_of, subsets, survivors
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
from stepmine.lessons.wording import clipped, fitting, short_list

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
    if isinstance(event, Levelling) or moment.within(Generating):
        return _generation(moment, level)
    match event:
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
            stays = f"It keeps its slot, and joins L{len(itemset)}."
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


def _generation(moment: ItemsetMoment, level: Level) -> Caption:
    run, size = moment.run, level.size
    match event := moment.event:
        case Levelling() if size == 1:
            detail = "Every level goes the same way: generate candidates, count them, prune."
            return Caption("Level 1 looks for the frequent items.", detail, "level")
        case Levelling():
            base = _sets(len(survivors(run, size - 1)), size - 1, "frequent")
            return Caption(
                f"Level {size} builds on the {base}.",
                "A set can be frequent only if all its subsets are, so nothing else is needed.",
                "level",
            )
        case Growing():
            return _growing(run, level, event)
        case Joined(itemset, place):
            parent, sibling, *others = (set_name(run, part) for part in subsets(level, itemset))
            name = set_name(run, itemset)
            headline = fitting(
                f"{parent} and its sibling {sibling} make {name}.", f"Two siblings make {name}."
            )
            if not level.look_ups[place]:
                detail = "X-checking is off, so its other subsets are taken on trust."
                return Caption(headline, detail, "admit")
            rest = f"{others[0]} lies" if size == 3 else f"{len(others)} more subsets lie"
            branch = agree(len(others), "another branch", "other branches")
            return Caption(headline, f"Those two are frequent, but {rest} in {branch}.", "join")
        case LookedUp(subset, present):
            top = item_name(run, int(level.tree.order[level.tree.path(subset)[0]]))
            found = f"Its slot holds {run.result.counts.get(subset, 0):,}, so it is frequent."
            return Caption(
                f"X-check: look up {set_name(run, subset)}, walking down from {top}.",
                found if present else "Its slot is empty, so it is not frequent.",
                "look up",
            )
        case XChecked(itemset, _, missing):
            name = set_name(run, itemset)
            if missing:
                absent = f"{set_name(run, missing)} is not in the tree, so"
                headline = fitting(
                    f"{absent} {name} cannot be frequent.",
                    f"{absent} the candidate cannot be frequent.",
                )
                return Caption(
                    headline, "The candidate is dropped without being counted.", "refuse"
                )
            detail = "That does not make it frequent: it still has to be counted."
            return Caption(
                f"Every subset of {name} is in the tree, so it gets a slot.", detail, "admit"
            )
    if size == 1:
        return Caption(
            f"The top array has {counted(len(level), 'slot')}, one for each item, all at 0.",
            _numbering(run, level),
            "top",
        )
    return Caption(
        "Join each node with every sibling on its left.",
        f"That gives {_sets(len(level), size)}. Looking only one way, none is made twice.",
        "generate",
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
    slots = level.slots(np.array(event.places))[1]
    names = [item_name(run, item) for item in level.tree.order[slots].tolist()]
    siblings = short_list(names, longest=40)
    name, count = set_name(run, event.parent), len(event.places)
    if level.size == 2:
        return Caption(
            f"{name} gets an array, with {agree(count, 'a node', 'nodes')} for {siblings}.",
            "A pair’s only subsets are its two items, so there is nothing to X-check.",
            "admit",
        )
    return Caption(
        f"{name} has {counted(count, 'sibling')} on its left, in the "
        f"{agree(count, 'slot', 'slots')} of {siblings}.",
        f"It gets an array, in which {counted(count, 'slot')} may be filled.",
        "array",
    )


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
    names = [set_name(run, itemset_at(level, place)) for place in held[:8].tolist()]
    while len(names) > 1 and len(", ".join(names)) > 78:
        names.pop()
    if more := len(held) - len(names):
        names.append(f"{more:,} more")
    headline = f"{label} adds one to {counted(len(held), 'slot')}."
    return Caption(headline, f"It holds {listed(names, 9)}.", "basket")


def _pruned(moment: ItemsetMoment, level: Level, kept: int) -> Caption:
    run, size = moment.run, level.size
    counted_here = len(level) - int(level.refused.sum())
    if not counted_here:
        headline = f"X-checking dropped every candidate, so level {size} needs no pass at all."
    elif kept == counted_here:
        headline = f"L{size} has {_sets(kept, size, 'frequent')}: no slot had to be emptied."
    else:
        emptied = (
            f"{counted(counted_here - kept, 'slot')} {agree(counted_here - kept, 'was', 'were')}"
        )
        left = f"has {_sets(kept, size, 'frequent')}" if kept else "is empty"
        headline = f"L{size} {left}: {emptied} emptied."
    if moment.next(Levelling):
        detail = "The tree now holds only frequent itemsets."
    elif not kept:
        detail = "There is nothing to build on, so the search is over."
    elif size == run.result.query.max_length:
        detail = f"The maximum length is {size}, so the search is over."
    else:
        detail = "No two nodes are siblings, so nothing can be joined and the search is over."
    return Caption(headline, detail, "pruned")

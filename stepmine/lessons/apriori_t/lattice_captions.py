"""The lattice shows no arrays, slots or branches, so these steps are told without them."""

from mining.algorithms.apriori_t import (
    BasketCounted,
    Generating,
    Growing,
    Joined,
    Judged,
    LookedUp,
    Pruned,
    Pruning,
    Sweeping,
    XChecked,
)
from mining.results.itemsets import Start
from mining.words import agree, counted
from stepmine.lessons.apriori_t.lookup import level_of
from stepmine.lessons.baskets.wording import ItemsetMoment, set_name, verdict_caption
from stepmine.lessons.lesson import Caption
from stepmine.lessons.wording import fitting


def for_lattice(moment: ItemsetMoment, told: Caption) -> Caption:
    """The T-tree's caption, with each line that speaks of the tree replaced."""
    if isinstance(moment.event, Start):
        detail = "The lattice has every possible itemset. Apriori-T goes down it row by row."
        return told._replace(detail=detail)
    return (_generating if moment.within(Generating) else _counting)(moment, told)


def _generating(moment: ItemsetMoment, told: Caption) -> Caption:
    run, level = moment.run, level_of(moment)
    match moment.event:
        case Generating() if level.size == 1:
            headline = "Every item is a candidate, with a count of 0."
            return told._replace(headline=headline, detail="They make up the top row.")
        case Generating():
            headline = (
                f"Join each frequent set of row {level.size - 1} with every sibling on its left: "
                f"that gives {counted(len(level), 'set')}."
            )
            detail = "Siblings are frequent sets that differ only in their first item."
            if level.size == 2:
                detail = "All frequent items are siblings, so any two of them make a pair."
            return told._replace(headline=headline, detail=detail)
        case Growing(_, places):
            partners = agree(len(places), "it", "each in turn")
            made = f"{counted(len(places), 'set')} of row {level.size}"
            return told._replace(detail=f"Joining with {partners} gives {made}.")
        case Joined(_, place) if level.look_ups[place]:
            detail = "Those two are frequent. Its other subsets in the row above must be too."
            return told._replace(detail=detail)
        case LookedUp(subset, present):
            headline = f"X-check: look up {set_name(run, subset)} in the row above."
            detail = "It is frequent." if present else "It is not frequent."
            return told._replace(headline=headline, detail=detail)
        case XChecked(itemset, _, missing) if missing:
            absent, name = f"{set_name(run, missing)} is not frequent, so", set_name(run, itemset)
            headline = fitting(f"{absent} {name} cannot be.", f"{absent} this cannot be.")
            return told._replace(headline=headline)
        case XChecked(itemset):
            every = f"Every subset of {set_name(run, itemset)}"
            return told._replace(headline=f"{every} is frequent, so it is a candidate.")
    return told


def _counting(moment: ItemsetMoment, told: Caption) -> Caption:
    run = moment.run
    minimum = f"{run.result.query.min_count:,}"
    match moment.event:
        case BasketCounted(basket) if held := len(level_of(moment).held_by(run.data.row(basket))):
            counts = agree(held, "that count", "each of those counts")
            return told._replace(detail=f"So {counts} goes up by one.")
        case Pruning():
            return told._replace(
                headline="Every basket has been read, so each candidate has its support count.",
                detail=f"Now prune: any candidate with a count below {minimum} will be dropped.",
            )
        case Sweeping(parent):
            which = f"the candidates made from {set_name(run, parent)}" if parent else "the top row"
            detail = f"A candidate stays if its count is {minimum} or more."
            return told._replace(headline=f"Go along {which}.", detail=detail)
        case Judged(itemset, _, count):
            kept = f"It goes into L{len(itemset)}."
            dropped = "No set that contains it can be frequent."
            return verdict_caption(run, itemset, count, "judge", kept=kept, dropped=dropped)
        case Pruned(survivors) if (level := level_of(moment)).admitted():
            candidates = counted(level.admitted(), "candidate")
            headline = f"L{level.size} keeps {len(survivors):,} of the {candidates}."
            goes_on = moment.next(Generating)
            detail = "Only the frequent ones are built on." if goes_on else told.detail
            return told._replace(headline=headline, detail=detail)
    return told

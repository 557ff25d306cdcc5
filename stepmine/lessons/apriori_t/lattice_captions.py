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


def for_lattice(moment: ItemsetMoment, caption: Caption) -> Caption:
    """The T-tree's caption, with each line that speaks of the tree replaced."""
    if isinstance(event := moment.event, Judged):
        kept = f"It goes into L{len(event.itemset)}."
        dropped = "No set that contains it can be frequent."
        return verdict_caption(
            moment.run, event.itemset, event.count, "judge", kept=kept, dropped=dropped
        )
    headline, detail = _generating(moment) or _counting(moment) or ("", "")
    return Caption(headline or caption.headline, detail or caption.detail, caption.bookmark)


def _generating(moment: ItemsetMoment) -> tuple[str, str] | None:
    run = moment.run
    match moment.event:
        case Start():
            return "", "The lattice has every possible itemset. Apriori-T goes down it row by row."
        case Generating() if level_of(moment).size == 1:
            return "Every item is a candidate, with a count of 0.", "They make up the top row."
        case Generating():
            level = level_of(moment)
            headline = (
                f"Join each frequent set of row {level.size - 1} with every sibling on its left: "
                f"that gives {counted(len(level), 'set')}."
            )
            if level.size == 2:
                return headline, "All frequent items are siblings, so any two of them make a pair."
            return headline, "Siblings are frequent sets that differ only in their first item."
        case Growing(parent, places):
            made = f"{counted(len(places), 'set')} of row {len(parent) + 1}"
            return "", f"Joining with {agree(len(places), 'it', 'each in turn')} gives {made}."
        case Joined(_, place) if level_of(moment).look_ups[place]:
            return "", "Those two are frequent. Its other subsets in the row above must be too."
        case LookedUp(subset, present):
            verdict = "It is frequent." if present else "It is not frequent."
            return f"X-check: look up {set_name(run, subset)} in the row above.", verdict
        case XChecked(itemset, _, missing) if missing:
            absent = f"{set_name(run, missing)} is not frequent, so"
            return fitting(
                f"{absent} {set_name(run, itemset)} cannot be.", f"{absent} this cannot be."
            ), ""
        case XChecked(itemset):
            return (
                f"Every subset of {set_name(run, itemset)} is frequent, so it is a candidate.",
                "",
            )
    return None


def _counting(moment: ItemsetMoment) -> tuple[str, str] | None:
    run = moment.run
    minimum = f"{run.result.query.min_count:,}"
    match moment.event:
        case BasketCounted(basket) if held := len(level_of(moment).held_by(run.data.row(basket))):
            return (
                "",
                f"So {agree(held, 'that count goes', 'each of those counts goes')} up by one.",
            )
        case Pruning():
            return (
                "Every basket has been read, so each candidate has its support count.",
                f"Now prune: any candidate with a count below {minimum} will be dropped.",
            )
        case Sweeping(parent):
            which = f"the candidates made from {set_name(run, parent)}" if parent else "the top row"
            return f"Go along {which}.", f"A candidate stays if its count is {minimum} or more."
        case Pruned(kept) if not level_of(moment).refused.all():
            level = level_of(moment)
            candidates = counted(len(level) - int(level.refused.sum()), "candidate")
            goes_on = moment.next(Generating) is not None
            detail = "Only the frequent ones are built on." if goes_on else ""
            return f"L{level.size} keeps {len(kept):,} of the {candidates}.", detail
    return None

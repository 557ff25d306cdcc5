"""Predictions in Apriori-T: what is generated, X-checked out, counted and pruned?"""

from math import comb

from mining.algorithms.apriori_t import Counting, Generating, Joined, Pruning, Sweeping
from mining.structures.t_tree_level import Level
from stepmine.lessons.apriori_t.lookup import level_of, subsets, survivors
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun, reaching, set_name, some
from stepmine.lessons.wording import clipped
from stepmine.practice.questions import Option, Question, multiple_choice


def question(moment: ItemsetMoment) -> Question | None:
    run = moment.run
    match event := moment.event:
        case Generating() if level_of(moment).size > 1:
            return _how_many_joins(run, level_of(moment))
        case Joined() if run.values["x_check"]:
            return _counted_or_not(run, level_of(moment), event)
        case Counting():
            return _first_basket(run, level_of(moment))
        case Pruning():
            return _how_many_stay(
                run, level_of(moment), range(len(level_of(moment))), "of this level"
            )
        case Sweeping(parent, places) if len(places) < len(level_of(moment)):
            where = f"under {set_name(run, parent)}"
            return _how_many_stay(run, level_of(moment), places, where)
    return None


def _how_many_joins(run: ItemsetRun, level: Level) -> Question | None:
    nodes, size = len(survivors(run, level.size - 1)), level.size
    rule = f"Joining each frequent set with the siblings on its left gives {len(level):,}."
    return multiple_choice(
        f"How many candidates will the joins of level {size} make, before any X-check?",
        Option(f"{len(level):,}", rule),
        Option(f"{2 * len(level):,}", f"That makes each one twice. {rule}"),
        Option(
            f"{comb(len(run.data.items), size):,}", f"That is every set of {size} items. {rule}"
        ),
        Option(f"{comb(nodes, 2):,}", f"That joins sets that are not siblings. {rule}"),
    )


def _counted_or_not(run: ItemsetRun, level: Level, event: Joined) -> Question | None:
    prompt = f"Will {set_name(run, event.itemset)} be counted, or X-checked out?"
    last = set_name(run, subsets(level, event.itemset)[1 + int(level.look_ups[event.place])])
    if level.refused[event.place]:
        reason = f"{last} is not frequent."
        return multiple_choice(
            prompt,
            Option("X-checked out", f"{reason} One missing subset is enough."),
            Option("Counted", f"Parent and sibling are not enough. {reason}"),
        )
    reason = f"All {level.size} subsets are frequent, {last} included."
    return multiple_choice(
        prompt,
        Option("Counted", reason),
        Option("X-checked out", f"That takes a missing subset. {reason}"),
    )


def _first_basket(run: ItemsetRun, level: Level) -> Question | None:
    label, row = clipped(run.data.label(0)), run.data.row(0)
    held, sets = len(level.held_by(row)), comb(len(row), level.size)
    rule = f"{label} holds {some(held, 'candidate')} of this level."
    return multiple_choice(
        f"How many of the level-{level.size} counts will {label} raise?",
        Option(f"{held:,}", rule),
        Option(f"{sets:,}", f"Not all of its subsets are candidates. {rule}"),
        Option(f"{len(row):,}", f"That counts its items. {rule}"),
        Option(f"{level.admitted():,}", f"That is every candidate. {rule}"),
    )


def _how_many_stay(run: ItemsetRun, level: Level, places: range, where: str) -> Question | None:
    minimum, part = run.result.query.min_count, slice(places.start, places.stop)
    counts = level.counts[part][~level.refused[part]]
    if len(counts) < 2:
        return None
    enough = int((counts >= minimum).sum())
    rule = reaching(enough, "candidate", minimum)
    return multiple_choice(
        f"How many candidates {where} will survive the pruning?",
        Option(f"{enough:,}", rule),
        Option(
            f"{(counts > minimum).sum():,}", f"A count of exactly {minimum:,} is enough. {rule}"
        ),
        Option(f"{(counts > 0).sum():,}", f"Occurring at all is not enough. {rule}"),
        Option(f"{len(counts):,}", f"Frequent subsets do not make a set frequent. {rule}"),
    )

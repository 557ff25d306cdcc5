"""Exercises that hold a self join, a pair that is together but not later, and spare rows."""

from dataclasses import replace

from mining.algorithms.spade import Joining, SequenceJoined
from mining.results.patterns import length, written
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade import LESSON
from stepmine.lessons.spade.lookup import id_list
from stepmine.practice.exercises import Dice, Exercise


def _sequence(dice: Dice) -> str:
    events = [sorted(dice.sample("abcd", 1 + dice.chance(0.35))) for _ in range(dice.between(3, 4))]
    return f"<{written(events).replace(' → ', ' ')}>\n"


def exercise(dice: Dice) -> Exercise | None:
    draft = Exercise("".join(_sequence(dice) for _ in range(4)), {"min_support": "2"})
    counts = LESSON.mine(LESSON.read(draft.text), draft.values).counts
    repeats = [pattern for pattern in counts if len(pattern) == 2 and pattern[0] == pattern[1]]
    together = any(len(pattern[0]) > 1 for pattern in counts)
    if not (repeats and together and len(counts) <= 14 and max(map(length, counts)) == 3):
        return None
    run = draft.run(LESSON)
    for index, rows in run.events(SequenceJoined):
        join = run.moment(index).within(Joining) if set(rows.left[:1]) & set(rows.right) else None
        if not join or join.together or join.left == join.right or length(join.left) > 1:
            continue
        if id_list(run, join.pattern).bits.bit_count() > counts.get(join.pattern, 99):
            pair = full_name(run.data, join.pattern)
            return replace(
                draft,
                tasks=(f"id_list:{pair}", "patterns"),
                point=f"{full_name(run.data, repeats[0])} needs a self join. {pair} has more rows "
                "than sequences, and loses a row because together is not later.",
            )
    return None

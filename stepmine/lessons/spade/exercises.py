"""Exercises that hold a self join, a pair that is together but not later, and spare rows."""

from dataclasses import replace

from mining.algorithms.spade import Joining, SequenceJoined
from mining.results.patterns import length, written
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade import LESSON
from stepmine.lessons.spade.lookup import SpadeRun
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
    if not (pair := _telling_pair(run)):
        return None
    return replace(
        draft,
        tasks=(f"id_list:{pair}", "patterns"),
        point=f"{full_name(run.data, repeats[0])} needs a self join. {pair} has more rows "
        "than sequences, and loses a row because together is not later.",
    )


def _telling_pair(run: SpadeRun) -> str | None:
    """A frequent x → y that has more rows than sequences, and drops a y beside the first x."""
    for index, rows in run.events(SequenceJoined):
        if not (rows.left and rows.left[0] in rows.right):
            continue
        join = run.moment(index).within(Joining)
        assert join
        is_pair = length(join.left) == 1 and not join.together and join.left != join.right
        count = run.result.counts.get(join.pattern)
        if is_pair and count and join.id_list.bits.bit_count() > count:
            return full_name(run.data, join.pattern)
    return None

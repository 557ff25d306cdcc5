"""Exercises in which three runs are tangled, and taking the longest first goes wrong."""

from mining.algorithms.recurring import recurring
from mining.algorithms.runs import find_runs
from mining.algorithms.split import all_parts, grab_longest
from stepmine.lessons.recurring.lookup import covered
from stepmine.practice.exercises import Dice, Exercise

_MAX_STEP = 9
_MOST_RUNS = 6


def exercise(dice: Dice) -> Exercise | None:
    steps = dice.sample(range(2, _MAX_STEP + 1), 3)
    starts = [dice.between(1, 16) for _ in steps]
    planted = [
        range(start, start + length * step, step)
        for start, step, length in zip(starts, steps, (4, 3, 3), strict=True)
    ]
    values = sorted({value for run in planted for value in run})
    if len(values) < covered(planted):
        return None
    # The planted runs cover everything, so no solver is needed to see that longest-first fails.
    query = recurring(values, mode="runs", max_step=_MAX_STEP).query
    runs, hidden, _ = find_runs(query, None)
    greedy = grab_longest(all_parts([*runs, *hidden], query.min_length))
    if covered(greedy) == len(values) or len(runs) > _MOST_RUNS or not hidden:
        return None
    return Exercise(
        " ".join(map(str, values)) + "\n",
        {"mode": "split", "max_step": str(_MAX_STEP)},
        (f"scan:{planted[0].step}", "runs", "split"),
        f"{list(hidden[0])} lies inside another run. Longest-first covers "
        f"{covered(greedy)} of the {len(values)} values, and the best split covers them all.",
    )

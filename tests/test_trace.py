from dataclasses import dataclass

import pytest

from mining.state import Event, State, Table
from mining.trace import Trace

SEEN = Table[str, int]("seen")


@dataclass(frozen=True)
class Named(Event):
    name: str


def grow(scope, prefix, widths):
    """Report a tree with `widths[d]` children at depth d, named by their paths."""
    for place in range(widths[0] if widths else 0):
        step = scope and scope(Named(f"{prefix}{place}"))
        grow(step, f"{prefix}{place}", widths[1:])


def traced(widths, **options):
    trace = Trace(**options)
    grow(trace, "", widths)
    return trace.steps


def names(steps):
    return [step.event.name for step in steps]


def test_steps_come_before_their_sub_steps_and_know_their_place():
    steps = traced([2, 2])
    assert names(steps) == ["0", "00", "01", "1", "10", "11"]
    assert [step.parent for step in steps] == [None, 0, 0, None, 3, 3]
    assert (steps[5].address, steps[5].depth) == ((1, 1), 1)
    assert not any(step.cut for step in steps)


@pytest.mark.parametrize(("budget", "deepest"), [(39, 3), (38, 2), (12, 2), (11, 1), (3, 1)])
def test_the_deepest_layer_goes_whole_when_a_phase_is_over_budget(budget, deepest):
    steps = traced([2, 3, 3, 3], budget=budget)
    assert names(steps) == [
        name for name in names(traced([2, 3, 3, 3])) if len(name) <= deepest + 1
    ]
    assert all(step.cut == (step.depth == deepest < 3) for step in steps)


def test_the_first_layer_is_cut_short_and_phases_are_always_kept():
    steps = traced([3, 9], budget=2)
    assert names(steps) == ["0", "00", "01", "1", "10", "11", "2", "20", "21"]
    assert [step.cut for step in steps[:3]] == [True, False, False]


def test_an_opened_step_gets_its_own_budget():
    steps = traced([1, 3, 3, 3], budget=3, opened=[(0, 1, 2)])
    assert names(steps) == ["0", "00", "01", "010", "011", "012", "0120", "0121", "0122", "02"]


def test_a_wanted_event_is_found_beyond_the_budget():
    steps = traced([1, 9, 9], budget=1, wanted=lambda event: "078".startswith(event.name))
    assert names(steps) == ["0", "00", "07", "070", "078"]
    assert steps[-1].address == (0, 7, 8)


def test_no_more_events_are_made_than_are_wanted():
    made = []
    Trace(budget=3)(Named("phase")).each(Named(str(made.append(n))) for n in range(1000))
    assert len(made) <= 5


def test_the_fold_never_changes_an_events_own_mapping():
    restated = {"a": 1}

    class Writes(Event):
        def facts(self):
            yield SEEN.put("gone", 0)
            yield SEEN.replace(restated)
            yield SEEN.put("b", 2)

    assert State([Writes()])[SEEN] == {"a": 1, "b": 2}
    assert restated == {"a": 1}

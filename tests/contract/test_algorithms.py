"""Every algorithm gives the right answer, and its trace tells the same story."""

import pickle

import pytest

from mining.trace import Trace
from mining.writers import WRITERS
from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.player.frames import frames, left_out
from tests.contract.cases import every_lesson, example_runs, random_cases, random_runs, subject


@every_lesson
def test_result_equals_brute_force_traced_or_not(name):
    lesson, about = lessons.load(name), subject(name)
    for data, values in random_cases(name, 100):
        plain, traced = lesson.mine(data, values), lesson.mine(data, values, Trace())
        assert about.from_result(plain) == about.brute_force(data, values), (data.records(), values)
        assert (traced.to_json(), traced.work) == (plain.to_json(), plain.work)


@every_lesson
@pytest.mark.parametrize("budget", [0, 1, 3, 10, 40, 10**6])
def test_last_state_holds_the_result_at_every_budget(name, budget):
    lesson, about = lessons.load(name), subject(name)
    for data, values in random_cases(name, 20):
        run = Run.of(lesson, data, values, Trace(budget))
        assert about.from_state(run.moment(len(run.steps) - 1)) == about.brute_force(data, values)


@every_lesson
def test_stepping_into_a_step_reveals_its_sub_steps(name):
    stepped = 0
    for full in example_runs(name).values():
        coarse = Run.of(full.lesson, full.data, full.values, Trace(8))
        closed = [index for index in range(len(coarse.steps)) if left_out(coarse, index)[1]]
        for index in closed[-2:]:
            address = coarse.steps[index].address
            run = Run.of(full.lesson, full.data, full.values, Trace(8, opened=[address]))
            inside = run.index_of(address) + 1
            same = full.steps[full.index_of((*address, 0))]
            assert (run.steps[inside].address, type(run.steps[inside].event)) == (
                same.address,
                type(same.event),
            )
            assert next(frames(run, [inside])).headline
            stepped += 1
    assert stepped


@every_lesson
def test_a_run_can_cross_to_another_process(name):
    run = next(iter(example_runs(name).values()))
    copy = pickle.loads(pickle.dumps(Run.of(run.lesson, run.data, run.values)))
    assert list(frames(copy)) == list(frames(run))


@every_lesson
def test_every_result_is_a_table_or_says_why_not(name):
    for run in random_runs(name, 30):
        result = run.result
        rows = list(result.rows())
        assert len(rows) == len(result) == len(result.to_pandas())
        assert all(len(row) == len(result.columns()) for row in rows)
        assert WRITERS["csv"](result).count("\r\n") == len(rows) + 1
        assert ("<table" in result._repr_html_()) if rows else result.why_empty().endswith(".")

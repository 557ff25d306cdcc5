"""Predictions, reasons, marks and exercises are true to the run."""

import random
from itertools import islice

import pytest

from mining import MiningError
from mining.trace import Trace
from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check, pose
from stepmine.practice.why import why
from tests.contract.cases import every_lesson, example_runs, random_runs, subject


@every_lesson
def test_every_question_has_one_right_answer(name):
    runs = [*example_runs(name).values(), *random_runs(name, 10)]
    asked = [run.lesson.question(moment) for run in runs for moment in run.moments()]
    assert any(asked)
    for question in filter(None, asked):
        assert 2 <= len({option.text for option in question.options}) == len(question.options) <= 4
        assert sum(option.right for option in question.options) == 1


@every_lesson
def test_every_pattern_gets_a_true_reason(name):
    for run in random_runs(name, 25):
        for typed, present in subject(name).patterns(run.data, run.values, random.Random(0)):
            reason = why(run, typed).reason
            assert reason.present == present, (run.data.records(), run.values, typed, reason)
            assert 0 <= reason.step < len(run.steps)


@every_lesson
def test_a_coarse_run_gives_the_same_reason_at_the_same_step(name, monkeypatch):
    monkeypatch.setattr("stepmine.practice.why.Trace", lambda wanted: Trace(1, wanted=wanted))
    for full in random_runs(name, 12):
        coarse = Run.of(full.lesson, full.data, full.values, Trace(1))
        rng = random.Random(0)
        patterns = list(subject(name).patterns(full.data, full.values, rng))
        for typed, _ in rng.sample(patterns, min(len(patterns), 8)):
            fine, rough = why(full, typed), why(coarse, typed)
            assert rough.reason.text == fine.reason.text
            address = full.steps[fine.reason.step].address
            assert rough.run.steps[rough.reason.step].address == address
            assert next(frames(rough.run, [rough.reason.step])).headline


def usual_changes(problem, looser):
    """Answers with one entry dropped, miscounted or added."""
    expected = dict(problem.expected)
    for key, value in islice(expected.items(), 6):
        yield problem.written({other: expected[other] for other in expected if other != key})
        if isinstance(value, int):
            yield problem.written({**expected, key: value + 1})
    for key in islice((key for key in looser if key not in expected), 3):
        yield problem.written({**expected, key: looser[key]})


def posed(run, spec):
    """A problem, or None where the task makes no sense for this data."""
    try:
        return pose(run, spec)
    except MiningError:
        return None


@every_lesson
def test_the_runs_own_answer_is_right_and_any_single_change_is_wrong(name):
    about, tried = subject(name), set()
    for run in random_runs(name, 20):
        loose = Run.of(run.lesson, run.data, about.loosened(run.values))
        for task in run.lesson.tasks:
            spec = f"{task.name}:{task.sample(run)}"
            if not (problem := posed(run, spec)):
                continue
            marks = check(run, spec, problem.written(problem.expected))
            assert (marks.correct, marks.mistakes, marks.step) == (True, [], None), (spec, marks)
            looser = other.expected if (other := posed(loose, spec)) else {}
            special = getattr(about, "single_changes", lambda task, problem: None)(task, problem)
            for answer in usual_changes(problem, looser) if special is None else special:
                assert not check(run, spec, answer).correct, (spec, answer)
                tried.add(task.name)
    assert tried == {task.name for task in lessons.load(name).tasks}


@every_lesson
def test_an_unreadable_answer_gets_its_line_and_the_form(name):
    for task in lessons.load(name).tasks:
        run = next(run for run in example_runs(name).values() if posed(run, task.name))
        with pytest.raises(MiningError, match=r"[Ll]ine 2") as error:
            check(run, task.name, "\n?? ((: what :: ]")
        assert task.form in str(error.value)


@every_lesson
def test_exercises_are_fresh_small_and_repeatable(name):
    lesson = lessons.load(name)
    made = [exercise(lesson, seed) for seed in range(6)]
    assert len({problem.text for problem in made}) == len(made)
    assert exercise(lesson, 3) == made[3]
    for problem in made:
        run = problem.run(lesson)
        assert problem.tasks and problem.point and len(problem.text) < 600
        for spec in problem.tasks:
            task = pose(run, spec)
            assert 0 < len(task.expected) <= 30
            assert check(run, spec, task.written(task.expected)).correct

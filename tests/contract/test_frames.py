"""Every step has a caption, a line of pseudocode and a picture that could go on a projector."""

import pytest

from mining.trace import Trace
from stepmine import lessons
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import DARK, LIGHT
from stepmine.lessons.run import Run
from stepmine.player.frames import chapters, frames, tour_frames
from tests.contract.cases import every_lesson, example_runs, random_cases, random_runs, subject
from tests.contract.layout import picture_faults, wording_faults


def faults(some_frames, *finders):
    return [
        f"step {frame.index}: {fault}"
        for frame in some_frames
        for find in finders
        for fault in find(frame)
    ][:10]


def spread(run, count):
    """Steps from all over a run, with some of every kind of event."""
    by_kind = {type(step.event): index for index, step in enumerate(run.steps)}
    return {*range(0, len(run.steps), max(1, len(run.steps) // count)), *by_kind.values()}


@every_lesson
def test_every_frame_of_every_example_is_fit_to_show(name):
    assert len(example_runs(name)) >= 3
    for example, run in example_runs(name).items():
        assert not any(step.cut for step in run.steps), example
        assert faults(frames(run), picture_faults, wording_faults) == [], example
        assert chapters(run)[0][1] == 0


@every_lesson
def test_every_bookmarked_line_of_pseudocode_is_reached(name):
    captions = lessons.load(name).captions
    runs = [*example_runs(name).values(), *random_runs(name, 10)]
    reached = {captions.caption(moment).bookmark for run in runs for moment in run.moments()}
    assert reached == {line.bookmark for line in captions.PSEUDOCODE} - {""}
    assert len(captions.PSEUDOCODE) <= 18
    assert [line.text for line in captions.PSEUDOCODE if text_width(line.text, 18) > 380] == []


@every_lesson
@pytest.mark.parametrize("budget", [0, 4, 25, 2000])
def test_random_data_draws_at_every_budget(name, budget):
    for data, values in random_cases(name, 12):
        run = Run.of(lessons.load(name), data, values, Trace(budget))
        assert faults(frames(run, spread(run, 12)), picture_faults) == [], (data.records(), values)


@every_lesson
def test_large_data_stays_readable_and_its_names_stay_text(name):
    run = Run.of(lessons.load(name), *subject(name).large_case())
    assert faults(frames(run, spread(run, 30)), picture_faults) == []
    for chart in run.lesson.charts:
        picked = chart.options(run)[0] if chart.options else ""
        drawn = chart.draw(run, picked, DARK).to_json()
        assert len(drawn) < 1_000_000
        assert "<img" not in drawn.replace("\\u003c", "<")


@every_lesson
def test_every_chart_of_every_example_shows_something(name):
    for run in example_runs(name).values():
        for chart in run.lesson.charts if len(run.result) else ():
            picked = chart.options(run)[0] if chart.options else ""
            assert chart.draw(run, picked, LIGHT).data


@every_lesson
def test_the_tour_opens_with_a_question_and_has_ten_to_fifteen_stops(name):
    tour = lessons.load(name).tour
    stops = list(tour_frames(example_runs(name)[tour.example]))
    assert 10 <= len(stops) <= 15
    assert stops[0].headline.endswith("?")
    assert [bool(frame.question) for frame in stops] == [stop.predict for stop in tour.stops]
    assert sum(stop.predict for stop in tour.stops) >= 2
    assert faults(stops, wording_faults) == []

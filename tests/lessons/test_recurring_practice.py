"""The homework, reasons, exercises and large pictures of recurring events."""

import random
from datetime import date, timedelta

import pytest

from mining.algorithms.runs import Scan
from mining.algorithms.schedules import Ranking
from mining.datasets import Events
from mining.errors import InputError
from mining.trace import Trace
from stepmine.lessons.recurring import LESSON
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.why import why
from tests import oracle
from tests.app.visiting import Visit
from tests.contract.layout import picture_faults

SIX_RUNS = "11 16 21 26 31\n20 21 22\n9 15 21\n15 22 29\n11 20 29\n9 20 31"
SUBSCRIPTIONS = """Brightwick Energy: quarterly on the 18th
Greenbarrow Market, 16th of every month, £6.50
Ironleaf gym every 4 weeks
Larchgate - monthly at the end of the month
Nimbusflix monthly on the 5th and 6th
Pagecloud: monthly
monthly on the 25th; Tunewhistle (monthly, 11th)"""
DUES = """Brightwick Energy: 18 Feb 2026
Greenbarrow 16 Jan
Ironleaf - 13/01/2026
Nimbusflix: 5 Jan, 6 Jan
31 Jan, 22 Jul, 25 Jan, 11 Jan"""


def run_of(example, **values):
    chosen = LESSON.example(example)
    return Run.of(LESSON, LESSON.read(chosen.text()), {**chosen.values, **values})


@pytest.mark.parametrize(
    ("example", "task", "answer"),
    [
        ("three_runs", "runs", SIX_RUNS),
        ("three_runs", "split", "[31, 20, 9], (11, 16, 21, 26); {15 22 29}"),
        ("three_runs", "split", "[[9, 20, 31], [11, 16, 21, 26], [15, 22, 29]]"),
        ("three_runs", "split", "9,20,31; 11,16,21,26; 15,22,29"),
        ("three_runs", "split", "Runs:\nRun 1: 9-20-31\n2. 11,16,21,26 (+5)\nC = 15 22 29 (d = 7)"),
        ("three_runs", "split", "| 11 | 9,20,31 |\n11 16 21 26\n15 22 29\nLeft over: none"),
        ("two_subscriptions", "due", "Next due: 2nd January and Jan 15"),
        ("three_runs", "scan:7", "step 7: 15 → 22 → 29"),
        ("three_runs", "scan:2", "none"),
        ("three_runs", "split", "1: 9 20 31\n2: 11 16 21 26\n3: 15 22 29\nNot used: none"),
        ("three_runs", "split", "[9, 20, 31] (11)\n11, 16, …, 26 (4)\n15, 22, 29"),
        ("nested", "runs", "0, 5, ..., 20\nUnused: 13"),
        ("two_subscriptions", "due", "monthly: Friday 2nd of January\n15th of January"),
        ("three_runs", "split", "11: [9, 20, 31]\n5: 11 16 21 26\n15, 22, 29 - difference 7"),
        ("three_runs", "split", "[9, 20, 31], [11, 16, 21, 26] and [15, 22, 29]."),
        ("three_runs", "scan:7", "15, 22 and 29 with a gap of 7."),
        ("two_subscriptions", "schedules", "monthly on the 2nd\nMonthly on the 15th."),
        ("two_subscriptions", "schedules", "the 2nd and the 15th of every month"),
        ("two_subscriptions", "schedules", "Schedule 1: monthly, day 2\n2. 15th of each month"),
        ("month_end", "schedules", "the last day of the month"),
        ("statement", "schedules", SUBSCRIPTIONS),
        ("statement", "due", DUES),
        ("two_subscriptions", "due", "monthly on the 2nd: 2 Jan\nmonthly on the 15th - 15 Jan"),
        ("month_end", "schedules", "31 Jan, Feb 29, 2024-04-01, 30/04/2024, May 31, 2024; 1 Jul"),
        ("two_subscriptions", "due", "02/01/2026, 15/01/2026"),
        ("two_subscriptions", "due", "02/01/2026\n15/01/2026"),
        ("two_subscriptions", "due", "2 January 2026\n2026-01-15"),
    ],
)
def test_usual_notations_are_right(example, task, answer):
    assert check(run_of(example), task, answer).correct


@pytest.mark.parametrize(
    ("task", "answer", "extra"),
    [
        ("schedules", SUBSCRIPTIONS.replace("18th", "17th"), "quarterly on the 17th"),
        ("schedules", SUBSCRIPTIONS.replace("every 4 weeks", "monthly"), "GYM: monthly"),
        ("schedules", SUBSCRIPTIONS.replace("Tunewhistle", "Crumb & Kettle"), "Kettle: monthly"),
        ("due", DUES.replace("Greenbarrow", "Quillon"), "PAYROLL: 16 Jan 2026"),
    ],
)
def test_another_day_cycle_or_payee_is_wrong(task, answer, extra):
    marks = check(run_of("statement"), task, answer)
    assert len(marks.missing) == len(marks.extra) == 1
    assert extra in marks.extra[0]


@pytest.mark.parametrize("answer", ["6: 15 22 29", "15, 22, 29 (6)"])
def test_a_bare_figure_is_checked_as_a_width(answer):
    assert check(run_of("three_runs"), "scan:7", answer).miscounted


def test_a_payee_may_have_a_cycle_in_its_name():
    days = [date(2025, month, 2) for month in range(1, 7)]
    run = Run.of(LESSON, Events(days, ["SQ *Daily News"] * 6), {})
    assert check(run, "schedules", "Daily News: monthly on the 2nd").correct
    assert why(run, "daily news").reason.present


def test_a_run_with_one_value_too_many_says_which():
    marks = check(run_of("three_runs"), "split", "9 20 31\n11 16 21 26 31\n15 22 29")
    assert marks.wrong == [("[11, 16, 21, 26, 31]", "31 is extra")]


def test_why_one_value_says_which_run_holds_it():
    assert "20 is in [9, 20, 31]" in why(run_of("three_runs"), "20").reason.text
    assert "left over" in why(run_of("nested"), "13").reason.text


def test_no_prediction_asks_which_of_two_equal_lucks_is_less():
    run = run_of("two_subscriptions")
    (tied, _), (clear, _) = run.events(Ranking)
    assert LESSON.question(run.moment(tied)) is None
    assert LESSON.question(run.moment(clear))


def test_every_best_split_is_right_and_no_other():
    days = [1, 2, 3, 5, 7, 8, 9]
    run, best = Run.of(LESSON, Events(days), {}), oracle.best_splits(days, 31)
    assert len(best) > 1
    for split in best:
        assert check(run, "split", "\n".join(map(str, split))).correct
    assert not check(run, "split", "1 2 3\n3 5 7").correct
    assert not check(run, "split", "1 2 3\n5 7 8 9").correct


@pytest.mark.parametrize(
    ("example", "values", "task", "answer", "mistake"),
    [
        ("three_runs", {}, "runs", SIX_RUNS + "\n11 21 31", "A run inside another kept"),
        ("three_runs", {}, "runs", "20 21 22", "Only neighbouring values compared"),
        ("three_runs", {"max_step": "11"}, "runs", SIX_RUNS[:-8], "< used for ≤"),
        ("three_runs", {}, "scan:5", "11 16 21", "A run stopped too soon"),
        ("three_runs", {}, "scan:5", "11 16 21 26 31\n15 20", "Two values taken for a run"),
        (
            "nested",
            {},
            "scan:5",
            "0 5 10 15 20\n0 5 10 15\n5 10 15 20\n0 5 10\n5 10 15\n10 15 20",
            "Parts of a run listed",
        ),
        ("three_runs", {}, "split", "11 16 21 26 31\n15 22 29", "The longest run taken first"),
        ("three_runs", {}, "split", SIX_RUNS, "Runs that overlap"),
        (
            "two_subscriptions",
            {},
            "schedules",
            "2 Jul, 2 Aug, 2 Sep\n15 Jul, 15 Aug, 15 Sep",
            "Only equal gaps allowed",
        ),
        ("month_end", {}, "schedules", "none", "Late payments left out"),
        ("month_end", {}, "due", "2024-08-01", "Lateness carried forward"),
        ("two_subscriptions", {}, "due", "2026-01-01\n2026-01-14", "A month taken as 30 days"),
    ],
)
def test_a_mistake_is_named_only_when_it_explains_the_answer(
    example, values, task, answer, mistake
):
    run = run_of(example, **values)
    assert mistake in dict(check(run, task, answer).mistakes)
    stray = "2025-03-07" if run.data.dated else "1 2 3"
    marks = check(run, task, f"{answer.replace('none', '')}\n{stray}")
    assert (marks.correct, marks.mistakes) == (False, [])


@pytest.mark.parametrize(
    ("example", "values", "typed", "says"),
    [
        ("three_runs", {}, "15 22 28", "does not hold 28"),
        ("three_runs", {}, "9 11 15", "its gaps are 2 and 4"),
        ("three_runs", {"max_step": "10"}, "9 20 31", "the maximum step width is 10"),
        ("three_runs", {}, "11 16 21 26 31", "the best split needs 31 for [9, 20, 31]"),
        ("nested", {}, "0 10 20", "wholly inside [0, 5, 10, 15, 20]"),
        ("nested", {}, "5 10 15", "can grow"),
        ("statement", {}, "nimbusflix", "has 2 schedules"),
        ("statement", {}, "Crumb & Kettle", "could be chance"),
        ("statement", {}, "wrenfield books", "has 2 payments"),
        ("statement", {}, "monthly on the 22nd", "is a schedule, monthly on the 22nd"),
        ("statement", {}, "Ironleaf monthly", "The search found “every 28 days”"),
        ("statement", {}, "pagecloud", "has 1 schedule"),
        ("two_subscriptions", {}, "2 Jan, 2 Feb, 2 Mar", "only part of a schedule of 12"),
        ("two_subscriptions", {}, "2 Jan, 15 Jan, 2 Mar", "not an unbroken stretch"),
    ],
)
def test_reasons(example, values, typed, says):
    assert says in why(run_of(example, **values), typed).reason.text


def test_empty_scans_are_skipped():
    assert [scan.step for _, scan in run_of("three_runs").events(Scan)] == [1, 5, 6, 7, 9, 10, 11]


def test_every_exercise_defeats_longest_first_and_hides_a_run():
    for seed in range(15):
        days = LESSON.read(exercise(LESSON, seed).text).values
        best = sum(map(len, oracle.best_splits(days, 9)[0]))
        assert sum(map(len, oracle.greedy_split(days, 9))) < best == len(days)
        assert oracle.maximal_runs(days, 9) != oracle.maximal_runs(days, 9, drop_nested=True)


def test_a_seed_gives_the_same_exercise_everywhere():
    assert exercise(LESSON, 1).text == "1 5 6 8 9 10 12 14 17 23\n"


@pytest.mark.parametrize("mode", ["runs", "calendar"])
@pytest.mark.parametrize("first", [date(2020, 1, 1), -(10**24)])
def test_five_hundred_days_stay_readable_when_stepped_into(mode, first):
    offsets = random.Random(0).sample(range(1500), 500)
    days = [first + (timedelta(n) if isinstance(first, date) else n) for n in offsets]
    run = Run.of(LESSON, Events(days), {"mode": mode}, Trace(opened=[(2, 0), (2, 40)]))
    shown = [*range(0, len(run.steps), len(run.steps) // 25 + 1), len(run.steps) - 1]
    assert [fault for frame in frames(run, shown) for fault in picture_faults(frame)] == []


def test_the_step_width_is_folded_away_for_a_calendar_of_dates():
    width = next(setting for setting in LESSON.settings if setting.name == "max_step")
    runs = [run_of(example) for example in ("three_runs", "equal_gaps", "statement")]
    assert [width.is_advanced(run.data, run.values) for run in runs] == [False, False, True]


def test_a_bad_value_can_be_mended_after_its_setting_stops_applying():
    visit = Visit("recurring", example="month_end").set("max_late", "soon").set("mode", "runs")
    assert "soon" in visit.messages[0]
    assert visit.set("max_late", "3").player


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("every other Friday", True),
        ("every second Friday", True),
        ("fortnightly on Fridays", True),
        ("every 2 weeks (Friday), starting 5 Jan", True),
        ("every other Monday", False),
        ("every Friday", False),
        ("every second Friday of the month", False),
        ("every 14 days from 19 Jan", False),
    ],
)
def test_a_weekday_or_a_start_is_part_of_the_answer(answer, is_right):
    fridays = Events([date(2024, 1, 5) + timedelta(14 * place) for place in range(6)])
    assert check(Run.of(LESSON, fridays, {}), "schedules", answer).correct == is_right
    assert "No schedule is “every 14 days”" not in str(why(Run.of(LESSON, fridays, {}), answer))


def test_a_split_may_give_ends_lengths_and_what_is_left_over():
    run = Run.of(LESSON, Events([2, 5, 8, 11, 3, 10, 17, 24, 40]), {})
    assert check(run, "split", "2 to 11 step 3\n3 10 17 24 (length 4)\n40 is left over").correct
    assert check(run, "split", "2,5,8,11; noise: 40; 3,10,17,24").correct
    assert "Runs that overlap" not in dict(check(run, "split", "5 11 17\n8 24 40").mistakes)


def test_a_due_date_that_cannot_be_written_is_not_asked_for():
    run = Run.of(LESSON, Events([date(9999, month, 2) for month in range(7, 13)]), {})
    with pytest.raises(InputError, match="after the year 9999"):
        check(run, "due", "9999-12-31")

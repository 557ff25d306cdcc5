"""Runs, the split and calendar schedules give the answers of their definitions."""

import json
import random
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

import mining
from mining.algorithms import candidates
from mining.algorithms.runs import find_runs, longest_first
from mining.algorithms.split import Solving

CASES = Path(__file__).parents[1] / "cases"
TANGLED = [9, 11, 15, 16, 20, 21, 22, 26, 29, 31]


def case_of(name):
    case = json.loads((CASES / "answers" / f"runs_{name}.json").read_text())
    return case, mining.read_events(CASES / "answers" / case["input"])


def monthly(day, months=range(1, 13)):
    return [date(2025, month, day) for month in months]


def values(found):
    return [each.values for each in found]


@pytest.mark.parametrize("name", ["nested", "source_as_printed", "source_corrected"])
def test_case_of_day_numbers(name):
    case, events = case_of(name)
    most, trace = case["params"]["max_step"], mining.Trace()
    runs = mining.recurring(events, mode="runs", max_step=most)
    shown, hidden, _ = find_runs(runs.query, None)
    assert values(runs) == case["maximal_without_nested"]
    assert list(map(list, longest_first(shown + hidden))) == case["maximal"]
    assert values(mining.recurring(events, max_step=most, trace=trace)) in case["best_splits"]
    greedy = next(step.event.greedy for step in trace.steps if isinstance(step.event, Solving))
    assert list(map(list, greedy)) == case["greedy_split"]


@pytest.mark.parametrize("name", ["month_end", "two_subscriptions"])
def test_case_of_dates(name):
    case, events = case_of(name)
    found = mining.recurring(events)
    assert [(s["values"], s["step"], sum(s["days_late"])) for s in found.to_json()] == [
        (s["dates"], "monthly", s["total_days_off"]) for s in case["monthly"]
    ]
    assert [s.next_due.day for s in found] == [s["day_of_month"] for s in case["monthly"]]
    assert [str(events.values[index]) for index in found.leftover] == case["leftover"]


def test_equal_gaps_miss_the_two_subscriptions():
    case, events = case_of("two_subscriptions")
    runs = values(mining.recurring(events, mode="runs"))
    days = [[(day - date(2025, 1, 1)).days for day in run] for run in runs]
    assert days == case["exact_runs_as_days_since_jan_1"]


def test_the_readers_cases():
    numbers = mining.read_events(CASES / "inputs" / "d08_day_numbers.txt")
    assert values(mining.recurring(numbers, mode="runs")) == [[2, 7, 12, 17], [5, 12, 19, 26]]
    rent = mining.read_events(CASES / "inputs" / "d09_month_end.xlsx")
    assert not mining.recurring(rent, mode="runs")
    assert [found.schedule for found in mining.recurring(rent)] == ["monthly on the 31st"]


def test_positions_are_those_of_the_input_and_repeats_get_a_notice():
    found = mining.recurring([31, 9, 4, 20, 9])
    assert found.to_json() == [{"values": [9, 20, 31], "indices": [1, 3, 0], "step": 11}]
    assert found.leftover == [2]
    assert "1 repeated value was merged" in found.notices[0]


def test_the_default_mode_follows_the_data():
    squares = [number * number for number in range(61)]
    modes = [mining.recurring(data).query.mode for data in (squares[:60], squares, monthly(1))]
    assert modes == ["split", "runs", "calendar"]


@pytest.mark.parametrize("mode", ["auto", "runs", "split", "calendar"])
@pytest.mark.parametrize("data", [[], [5], [1, 2, 50], [date.min, date(2025, 1, 1), date.max]])
def test_too_little_data_says_why(mode, data):
    found = mining.recurring(data, mode=mode)
    assert not found
    assert found.why_empty().endswith(".")


def test_a_split_that_runs_out_of_time_says_so_and_is_no_worse_than_longest_first(monkeypatch):
    monkeypatch.setattr("scipy.optimize.milp", lambda **_: SimpleNamespace(x=None, status=1))
    found = mining.recurring(TANGLED)
    assert values(found) == [[11, 16, 21, 26, 31], [15, 22, 29]]
    assert not found.proved
    assert "not proved" in found.notices[0]


def test_every_pair_of_monthly_days_is_told_apart():
    for first, second in combinations(range(1, 29), 2):
        found = mining.recurring(monthly(first) + monthly(second))
        assert values(found) == [monthly(first), monthly(second)]


@pytest.mark.parametrize("step", [7, 10, 14, 28])
def test_a_plan_of_so_many_days_is_one_schedule(step):
    days = [date(2025, 1, 3) + timedelta(step * k) for k in range(13)]
    (found,) = mining.recurring(days)
    assert (found.values, found.step, found.next_due) == (days, step, days[-1] + timedelta(step))


def test_quarterly_and_yearly():
    yearly = [date(2020, 2, 29), date(2021, 2, 28), date(2022, 3, 1), date(2023, 2, 28)]
    assert [(s.step, s.next_due) for s in mining.recurring(yearly)] == [
        ("yearly", date(2024, 2, 29))
    ]
    assert [s.step for s in mining.recurring(monthly(9, (1, 4, 7, 10)))] == ["quarterly"]


@pytest.mark.parametrize("span", [180, 365, 730, 1461])
def test_at_most_one_random_list_in_twenty_gives_a_schedule(span):
    rng, alarms = random.Random(span), 0
    for _ in range(200):
        count = rng.choice([4, 6, 10, 20, 40, 80, 120])
        days = [date(2024, 1, 1) + timedelta(rng.randrange(span)) for _ in range(count)]
        alarms += bool(mining.recurring(days))
    assert alarms <= 10


def test_a_monthly_payment_is_found_among_sixty_random_ones():
    for seed in range(30):
        rng = random.Random(seed)
        noise = [date(2025, 1, 1) + timedelta(rng.randrange(365)) for _ in range(60)]
        assert monthly(12) in values(mining.recurring(noise + monthly(12)))


def test_a_missed_payment_gives_two_stretches_and_says_so():
    found = mining.recurring(monthly(15, [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]))
    assert sorted(len(schedule.values) for schedule in found) == [5, 6]
    assert "missed payment" in found.notices[0]
    assert not mining.recurring(monthly(2) + monthly(15)).notices


def test_a_late_last_payment_belongs_to_its_schedule_if_lateness_allows():
    days = [*monthly(5, range(1, 12)), date(2025, 12, 8)]
    (found,) = mining.recurring(days)
    assert (found.values, found.next_due, found.stopped) == (days, date(2026, 1, 5), False)
    assert values(mining.recurring(days, max_late=2)) == [days[:-1]]


def test_huge_numbers_and_steps_cost_only_the_scans_that_can_find_something():
    found = mining.recurring([0, 7, 10**20, 2 * 10**20], max_step=10**25)
    assert (values(found), found.work["scans"]) == ([[0, 10**20, 2 * 10**20]], 1)


def test_limits(monkeypatch):
    with pytest.raises(mining.LimitError, match="Try a maximum step width of 1000"):
        mining.recurring(range(20_000), max_step=10**6)
    with pytest.raises(mining.LimitError, match="more than 5 runs"):
        mining.recurring(TANGLED, mode="runs", max_patterns=5)
    with pytest.raises(mining.LimitError, match="mode “runs”"):
        mining.recurring(range(1000), mode="split")
    monkeypatch.setattr(candidates, "_MOST_SLOTS", 100)
    with pytest.raises(mining.LimitError, match="payments to Firm"):
        mining.recurring(mining.Events(monthly(1), ["Firm"] * 12))


@pytest.mark.parametrize(
    "setting",
    [{"mode": "x"}, {"max_step": 0}, {"min_length": 2}, {"max_late": 40}, {"time_limit": 0}],
)
def test_a_bad_setting_is_refused(setting):
    with pytest.raises(mining.SettingError):
        mining.recurring(TANGLED, **setting)

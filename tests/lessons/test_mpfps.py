"""MPFPS gives the answers of its definition, in both searches and with both kinds of period."""

import json
import math
import random
from fractions import Fraction
from pathlib import Path

import pytest

import mining
from mining.algorithms.mpfps import Checked, Judged
from mining.algorithms.periods import Measures
from mining.structures import pfps_lists
from mining.writers import to_spmf
from tests import oracle

CASES = Path(__file__).parents[1] / "cases" / "answers"
FIVE_LINES = """\
1 #RA:0.5 #SIDOCC: 0[0] [1] [2] 1[0] [3]
2 #RA:0.25 #SIDOCC: 2[1] [4]
3 #RA:0.75 #SIDOCC: 0[1] [2] [4] 1[1] [2] 3[3] [5]
6 #RA:0.25 #SIDOCC: 2[0] [2]
1 3 #RA:0.25 #SIDOCC: 0[1] [2]
"""

both_searches = pytest.mark.parametrize("search", ["bfs", "dfs"])


def spmf_example():
    return mining.read_sequences(CASES / "mpfps_five_lines.txt")


@both_searches
@pytest.mark.parametrize("path", sorted(CASES.glob("mpfps_*.json")), ids=lambda path: path.stem)
def test_case_down_to_periods_and_deviations(path, search):
    case, trace = json.loads(path.read_text()), mining.Trace()
    data = mining.read_sequences(CASES / case["input"])
    found = mining.mpfps(data, **case["params"], search=search, trace=trace)
    assert found.to_json() == [
        {
            "items": [str(item) for item in pattern["items"]],
            "ra": pattern["ra"],
            "bound_ra": pattern["bound_ra"],
            "occurrences": {str(row["sid"]): row["positions"] for row in pattern["sequences"]},
        }
        for pattern in case["expected"]
    ]
    told, rows = {}, []
    for event in (step.event for step in trace.steps):
        if isinstance(event, Checked) and event.found.periodic:
            rows.append((list(event.found.periods), round(math.sqrt(event.found.variance), 6)))
        elif isinstance(event, Judged):
            told[tuple(map(int, data.events.named(event.itemset)))], rows = rows, []
    for pattern in case["expected"]:
        expected = [(row["periods"], row["std"]) for row in pattern["sequences"]]
        assert told[tuple(pattern["items"])] == expected


@both_searches
@pytest.mark.parametrize(("max_pr", "max_std", "ends"), [(4, 2, True), (3, 1, False)])
def test_the_five_lines_under_both_sets_of_thresholds(search, max_pr, max_std, ends):
    found = mining.mpfps(spmf_example(), 2, max_pr, max_std, 0.25, search, ends)
    assert to_spmf(found) == FIVE_LINES


def test_named_items_are_printed_as_spmf_prints_them():
    case = json.loads((CASES / "format_named_items.json").read_text())
    found = mining.mpfps(mining.read_sequences(CASES / case["input"]))
    assert sorted(found.spmf_lines()) == sorted(case["MPFPS-BFS 2.0 0.25 4 2"].splitlines())


@both_searches
@pytest.mark.parametrize("chunk", [3, 50_000])
def test_random_data_equals_the_definition_however_joins_are_batched(search, chunk, monkeypatch):
    monkeypatch.setattr(pfps_lists, "_CHUNK", chunk)
    for seed in range(80):
        rng = random.Random(seed)
        data = [
            [[item for item in range(5) if rng.random() < 0.7] for _ in range(rng.randint(0, 9))]
            for _ in range(rng.randint(0, 4))
        ]
        limits = rng.randint(1, 3), rng.randint(1, 4), rng.choice(["0", "0.5", "1"]), "1/3"
        found = mining.mpfps(data, *limits, search, end_periods=seed % 2)
        assert {items: (each.ra, each.occurrences) for items, each in found.items()} == {
            frozenset(each.itemset): (each.ra, {s: list(p) for s, p in each.positions.items()})
            for each in oracle.mpfps(data, *limits, ends=seed % 2)
        }


def test_without_end_periods_a_long_gap_does_not_prune():
    sequence = [["a", "b"], ["a", "b"], ["x"], ["x"], ["x"], ["a"]]
    found = mining.mpfps([sequence], 2, 1, 0, 1, end_periods=False)
    assert {"a", "b"} in found
    assert {"a"} not in found


def test_thresholds_are_exact_and_inclusive():
    sequences = [[["a"]]] * 7 + [[["b"]]] * 43  # periods 1 and 0, whose deviation is just 0.5
    assert mining.mpfps(sequences, 1, 1, 0.5, 0.14)[{"a"}].ra == Fraction(7, 50)
    assert not mining.mpfps(sequences, 1, 1, "0.49999999999999999999", 0.14)
    assert {"a"} not in mining.mpfps(sequences, 1, 1, 0.5, "14.01%")


def test_the_searches_differ_only_in_order():
    def order(search):
        trace = mining.Trace()
        mining.mpfps([[[1, 2, 3]] * 2], search=search, trace=trace)
        return [step.event.itemset for step in trace.steps if isinstance(step.event, Judged)][3:]

    assert order("bfs") == [(0, 1), (0, 2), (1, 2), (0, 1, 2)]
    assert order("dfs") == [(0, 1), (0, 2), (0, 1, 2), (1, 2)]


@both_searches
def test_limits_refuse_and_never_cut(search):
    wide = [[list(range(10))] * 2]
    assert len(mining.mpfps(wide, search=search, max_patterns=1023)) == 1023
    assert len(mining.mpfps(wide, search=search, max_length=2)) == 55
    with pytest.raises(mining.LimitError, match=r"1,022 periodic patterns.*maximum length"):
        mining.mpfps(wide, search=search, max_patterns=1022)


def test_a_huge_search_is_refused_even_if_it_reports_nothing(monkeypatch):
    monkeypatch.setattr(pfps_lists, "MAX_PATTERNS", 1000)
    with pytest.raises(mining.LimitError, match="itemsets to extend"):
        mining.mpfps([[list(range(60))] * 4], max_std=0, max_patterns=1000)
    with pytest.raises(mining.LimitError, match="positions to keep"):
        mining.mpfps([[list(range(9))] * 200], max_patterns=1000)


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ({"min_sup": 0}, "minSup"),
        ({"max_pr": 1.5}, "maxPr"),
        ({"max_std": -1}, "maxStd"),
        ({"min_ra": 2}, "minRa"),
        ({"search": "up"}, "search"),
    ],
)
def test_a_bad_setting_is_named(setting, named):
    with pytest.raises(mining.SettingError, match=named):
        mining.mpfps(spmf_example(), **setting)


@pytest.mark.parametrize(
    ("setting", "advice", "remedy"),
    [
        ({"min_ra": 1}, "Lower minRa to 3/4", {"min_ra": "3/4"}),
        ({"min_sup": 9}, "Lower minSup to 3", {"min_sup": 3}),
        ({"max_pr": 1}, "at 6 and 3", {"max_pr": 6, "max_std": 3}),
    ],
)
def test_an_empty_result_gives_a_remedy_that_works(setting, advice, remedy):
    assert advice in mining.mpfps(spmf_example(), **setting).why_empty()
    assert mining.mpfps(spmf_example(), **remedy)


def test_steps_that_cannot_fit_in_the_trace_are_never_worked_out(monkeypatch):
    told = []
    monkeypatch.setattr(Measures, "of", lambda _, sequence: told.append(sequence))
    trace = mining.Trace()
    mining.mpfps([[[item] for item in range(30)]] * 40, trace=trace)  # no item is ever repeated
    assert told == []
    assert sum(isinstance(step.event, Judged) for step in trace.steps) == 30

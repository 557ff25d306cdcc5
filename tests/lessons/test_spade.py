"""SPADE's answers, id-lists, output and limits."""

import json
import random
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import mining
from mining.algorithms.spade import Extending, Joining, Judged, Searching, SequenceJoined, joins_of
from mining.results.patterns import PatternQuery
from mining.structures.pattern_limit import PatternLimit
from mining.trace import Trace
from stepmine.lessons.run import Run
from stepmine.lessons.sequences.matches import occurrences
from stepmine.lessons.spade import LESSON
from stepmine.lessons.spade.lookup import item_rows, name
from stepmine.player.frames import frames
from tests import oracle
from tests.contract.cases import example_runs, random_cases, random_runs, subject
from tests.contract.layout import labels

ANSWERS = Path(__file__).parents[1] / "cases" / "answers"
algorithm = import_module("mining.algorithms.spade")


def pairs(data, events):
    return [[data.sequence_of(event) + 1, int(data.event_ids[event])] for event in events]


@pytest.mark.parametrize("search", ["bfs", "dfs"])
@pytest.mark.parametrize(("case", "total"), [("spade_han", 53), ("spade_zaki", 18)])
def test_the_cases_down_to_their_id_lists(case, total, search):
    answer = json.loads((ANSWERS / f"{case}.json").read_text())
    data = mining.read_sequences(ANSWERS / answer["input"])
    run = Run.of(LESSON, data, {"min_support": "2", "search": search})
    made = {join.pattern: join.id_list.events() for _, join in run.events(Joining)}
    made |= {((item,),): item_rows(run, item) for item in range(len(data.items))}
    found = [
        {
            "pattern": [list(map(int, data.events.named(element))) for element in pattern],
            "support": run.result.counts[pattern],
            "id_list": pairs(data, made[pattern]),
        }
        for pattern in run.result.in_order
    ]
    assert found == answer["patterns"]
    assert len(found) == total


def test_the_examples_hold_what_they_promise():
    runs = example_runs("spade")
    assert [len(runs[name].result) for name in ("lecture", "zaki", "depth_first")] == [53, 18, 18]
    assert next(reversed(list(runs["zaki"].result.rows())))[0] == "D → (B F) → A"
    assert [["ad"]] not in runs["shop_visits"].result
    counts = {
        name(runs["together_or_later"], e.pattern): e.count
        for _, e in runs["together_or_later"].events(Judged)
    }
    assert (counts["(jam tea)"], counts["tea → jam"]) == (3, 1)


def test_every_join_tells_the_rows_of_the_definition():
    for run in random_runs("spade", 25):
        rows = [run.data.row(sequence) for sequence in range(len(run.data))]
        for index, event in run.events(SequenceJoined):
            join = run.steps[run.steps[index].parent].event
            told = {join.left: event.left, join.right: event.right, join.pattern: event.kept}
            for pattern, eids in told.items():
                assert eids == [eid for _, eid in oracle.id_list([rows[event.sequence]], pattern)]
                found = list(occurrences(rows[event.sequence], pattern))
                assert found == oracle.occurrences(rows[event.sequence], pattern)


def test_the_joins_told_are_the_joins_made():
    for data, values in random_cases("spade", 30):
        run = Run.of(LESSON, data, values, Trace(10**6))
        planned = sum(len(joins_of(e.pattern, e.members)) for _, e in run.events(Extending))
        assert planned == len(list(run.events(Joining))) == run.result.work["joins"]
        kept = {event.pattern: event.count for _, event in run.events(Judged) if event.frequent}
        assert kept == run.result.counts


def test_narrowing_at_every_class_changes_nothing(monkeypatch):
    monkeypatch.setattr("mining.structures.id_lists.Layout.is_wide", lambda *_: True)
    for data, values in random_cases("spade", 60):
        assert LESSON.mine(data, values).counts == subject("spade").brute_force(data, values)


def test_a_queue_that_grows_too_large_becomes_a_stack_and_says_so(monkeypatch):
    lecture = example_runs("spade")["lecture"]
    monkeypatch.setattr(algorithm, "_MOST_WAITING_BYTES", 3_000)
    run = Run.of(LESSON, lecture.data, lecture.values)
    assert dict(run.result) == dict(lecture.result)
    assert "depth first" in run.result.notices[0] and not lecture.result.notices
    phases = {index: event.length for index, event in run.events(Searching)}
    assert list(phases.values()) == [2, None]
    assert "too large" in next(frames(run, [max(phases)])).detail


def test_the_two_searches_take_patterns_in_their_own_order():
    def taken(example):
        run = example_runs("spade")[example]
        return [name(run, event.pattern) for _, event in run.events(Extending)]

    assert taken("zaki")[:5] == ["A", "B", "D", "F", "(A B)"]
    assert taken("depth_first")[:5] == ["A", "(A B)", "(A B F)", "(A F)", "B"]


def test_the_lectures_tables_keep_every_event_id():
    run = example_runs("spade")["lecture_tables"]
    step = run.find(lambda e: isinstance(e, Judged) and name(run, e.pattern) == "a → b → a")
    assert {"1: 1, 2, 3", "2: 1, 3, 4"} <= set(texts(next(frames(run, [step])).panels[1]))


def test_the_lectures_view_names_and_counts_no_rows_that_its_table_lacks():
    run = example_runs("spade")["lecture_tables"]
    for moment in run.moments(range(run.find(lambda e: isinstance(e, Joining)), 400)):
        said = list(LESSON.captions.caption(moment))
        if question := LESSON.question(moment):
            said += [f"{option.text} {option.reply}" for option in question.options]
        assert not re.search(r"\(\d, \d\)|\d rows?\b", " ".join(said))


def texts(panel):
    return [text for text, _, _ in labels(panel)]


def test_a_caption_counts_the_kinds_of_join_that_its_table_lists():
    run = example_runs("spade")["lecture"]
    for frame in frames(run, [index for index, _ in run.events(Extending)]):
        listed = Counter(t for t in texts(frame.panels[1]) if t in ("temporal", "self", "equality"))
        said = {kind: int(n) for n, kind in re.findall(r"(\d+) (\w+) join", frame.detail)}
        assert listed == (said or {"self": 1})


def test_a_dropped_row_says_why_and_an_empty_sequence_is_no_row():
    run = example_runs("spade")["lecture"]

    def table(pattern, sequence):
        join = run.find(lambda e: isinstance(e, Joining) and name(run, e.pattern) == pattern)
        step = run.find(lambda e: isinstance(e, SequenceJoined) and e.sequence == sequence, join)
        return texts(next(frames(run, [step])).panels[1])

    assert "✗ same event" in table("a → b", 2) and "✗ too early" in table("a → e", 2)
    assert "✗ no earlier d" in table("d → a", 3)
    assert "no rows in sequence 2" in table("f → f", 0)


def test_a_verdict_lights_the_event_of_every_row_that_it_counts():
    run = example_runs("spade")["lecture"]
    step = run.find(lambda e: isinstance(e, Judged) and name(run, e.pattern) == "(a c)")
    grid = "".join(piece.markup for piece in next(frames(run, [step])).panels[0].pieces)
    assert re.findall(r'class="ink-warn"[^>]*>(\([a-z ]+\))<', grid) == ["(a b c)", "(a c)"]


def test_the_queue_shows_every_class_of_the_lectures_patterns():
    run = example_runs("spade")["lecture"]
    step = run.find(lambda e: isinstance(e, Searching) and e.length == 4)
    shown = {text[:-1] for text in texts(next(frames(run, [step])).panels[1]) if text[-1] == ":"}
    assert shown == {name(run, p) for p in run.result.counts if sum(map(len, p)) == 3}


def test_a_pattern_of_the_maximum_length_is_promised_no_joins():
    run = Run.of(LESSON, example_runs("spade")["lecture"].data, {"max_length": "1"})
    details = [frame.detail for frame in frames(run)]
    assert any("maximum length" in detail for detail in details)
    assert not any("next joins" in detail for detail in details)


def test_the_join_size_stops_once_at_each_join_and_wherever_one_can_step_in():
    run = example_runs("spade")["lecture"]
    stops = [run.steps[index].event for index in run.steps_at(1)]
    assert not any(isinstance(event, Joining) for event in stops)
    assert sum(isinstance(event, Judged) for event in stops) == 7 + run.result.work["joins"]
    coarse = Run.of(LESSON, run.data, run.values, Trace(200))
    cut = {index for index, _ in coarse.events(Joining) if coarse.steps[index].cut}
    assert cut and cut <= set(coarse.steps_at(1))


def test_spmf_output_with_names_and_with_numbers():
    expected = json.loads((ANSWERS / "format_named_items.json").read_text())["SPADE 75%"]
    named = mining.spade(mining.read_sequences(ANSWERS / "format_named_items.txt"), "75%")
    assert sorted(named.spmf_lines()) == sorted(expected.splitlines())
    assert "1 2 -1 3 -1 #SUP: 1" in mining.spade([[[1, 2], [3]]], 1).spmf_lines()


def test_the_result_is_a_mapping_that_gives_items_back_as_they_came():
    found = mining.spade([[[10, 2], ["x"]], [[2, 10], [], ["x"]]], "100%")
    assert found[frozenset({2, 10}), frozenset({"x"})] == found[[[10, 2], ["x"]]] == 2
    assert "x" not in found and ("x",) not in found and 2 not in found
    assert found.to_json()[-1] == {"elements": [[2, 10], ["x"]], "support": 2}
    assert list(found.to_pandas().columns) == ["support", "pattern", "count"]


def test_an_empty_result_names_the_threshold_to_try():
    assert "to 1 or less" in mining.spade([[["a"], ["a"]], [["b"]]], 2).why_empty()
    assert len(mining.spade([], 1)) == len(mining.spade([[], [[]]], 1)) == 0


def test_the_pattern_limit_is_exact():
    for data, values in random_cases("spade", 40):
        total = len(LESSON.mine(data, values))
        if total > 1:
            assert len(LESSON.mine(data, {**values, "max_patterns": str(total)})) == total
            with pytest.raises(mining.LimitError):
                LESSON.mine(data, {**values, "max_patterns": str(total - 1)})


@pytest.mark.parametrize("search", ["bfs", "dfs"])
def test_sixty_different_items_are_refused_with_a_length_that_works(search):
    sixty = [[[item] for item in range(60)]]
    with pytest.raises(mining.LimitError, match="maximum length of 3"):
        mining.spade(sixty, 1, search=search)
    assert len(mining.spade(sixty, 1, search=search, max_length=3)) == 60 + 1770 + 34220


def test_patterns_that_are_only_implied_count_towards_the_limit():
    data = mining.Sequences.of([[["a"], ["b"], ["c"], ["d"]]])
    a, b, c, d = [(item,) for item in range(4)]
    limit = PatternLimit(PatternQuery.of(data, 1, None, 9), np.ones(4, dtype=int))
    limit.admit((), [(a,), (b,), (c,), (d,)], 1)
    limit.admit((a,), [(a, b), (a, c), (a, d)], 2)
    with pytest.raises(mining.LimitError):  # nine are found, and they imply b → c and b → d
        limit.admit((a, b), [(a, b, c), (a, b, d)], 3)


def test_one_item_repeated_without_end_is_refused(monkeypatch):
    monkeypatch.setattr("mining.structures.pattern_limit._ITEMS_PER_PATTERN", 1)
    with pytest.raises(mining.LimitError, match="items in the frequent patterns"):
        mining.spade([[["a"]] * 1_500], 1)


def test_the_suggested_threshold_gives_a_short_run_with_joins_in_it():
    rng = random.Random(0)
    clicks = [[[rng.randrange(200)] for _ in range(15)] for _ in range(600)]
    alike = [[[item] for item in range(40)]] * 3
    for data in map(mining.Sequences.of, (clicks, alike)):
        found = LESSON.mine(data, LESSON.suggest(data))
        assert any(len(pattern) > 1 for pattern in found) and len(found) < 30_000
    assert LESSON.suggest(example_runs("spade")["lecture"].data) == {"min_support": "2"}

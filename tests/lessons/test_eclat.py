import json
from pathlib import Path

import pytest

import mining
from mining.algorithms.eclat import Intersecting, Judged
from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.why import why

CASES = Path(__file__).parents[1] / "cases" / "answers"
LESSON = lessons.load("eclat")
INVOICES = mining.read_baskets(CASES / "fp_five_invoices.txt")
ANSWERS = json.loads((CASES / "fp_five_invoices.json").read_text())


@pytest.mark.parametrize("count", [2, 3])
def test_the_five_invoices(count):
    expected = ANSWERS[f"itemsets_min_count_{count}"]
    assert mining.eclat(INVOICES, count) == {frozenset(e["items"]): e["support"] for e in expected}


def test_each_items_invoices_are_marked_right():
    lines = [f"{item}: {invoices}" for item, invoices in ANSWERS["invoices_per_item"].items()]
    assert check(Run.of(LESSON, INVOICES, {}), "lists", "\n".join(lines)).correct


def test_spmf_lines_match_spmfs_own():
    spmf = json.loads((CASES / "format_itemsets.json").read_text())["Apriori 22%"]
    found = mining.eclat(mining.read_baskets(CASES / "format_itemsets.txt"), "22%")
    assert list(map(str.split, found.spmf_lines())) == list(map(str.split, spmf.splitlines()))


def test_the_lists_in_the_trace_are_the_baskets_that_hold_each_itemset():
    run = Run.of_example(LESSON, LESSON.example("nine_baskets"))
    joins = [join for _, join in run.events(Intersecting)]
    assert len(joins) == run.result.work["intersections"]
    for join in joins:
        for itemset, listed in ((join.left, join.left_list), (join.right, join.right_list)):
            assert list(listed) == [
                b for b, row in enumerate(run.data.rows()) if {*itemset} <= {*row}
            ]


@pytest.mark.parametrize("miner", ["eclat", "apriori_t", "fp_growth"])
def test_the_pattern_limit_is_exact_and_offers_a_remedy(miner):
    mine, baskets = getattr(mining, miner), [list("abcde")] * 2
    assert len(mine(baskets, 2, max_patterns=31)) == 31
    with pytest.raises(mining.LimitError, match="maximum length of 4"):
        mine(baskets, 2, max_patterns=30)
    assert len(mine(baskets, 2, max_patterns=30, max_length=4)) == 30


def test_the_threshold_that_a_refusal_offers_works():
    stairs = [list(range(length)) for length in range(1, 13)]
    with pytest.raises(mining.LimitError, match="minimum support of 7 "):
        mining.eclat(stairs, 2, max_patterns=100)
    assert len(mining.eclat(stairs, 7, max_patterns=100)) == 2**6 - 1


def test_why_names_the_rare_subset():
    answer = why(Run.of(LESSON, INVOICES, {}), "milk cheese eggs")
    assert "{cheese, milk} is in 0 baskets" in answer.reason.text
    assert answer.run.steps[answer.reason.step].event.count == 0


TYPED = "T1: {a, b, b}\nT2: {a, b, c}\nT3: {a, c, d, d}\nT4: {a}\nT5: {a, b}"
MISTAKES = [
    ("> used for ≥", "2", "a: 5\nb: 3\nab: 3"),
    ("A share taken as a count", "3%", "a: 5\nb: 3\nab: 3"),
    ("The share rounded down", "50%", "a: 5\nb: 3\nc: 2\nab: 3\nac: 2"),
    ("A repeated item counted twice", "2", "a: 5\nb: 4\nc: 2\nd: 2\nab: 3\nac: 2"),
]


@pytest.mark.parametrize("lesson", ["eclat", "apriori_t", "fp_growth"])
@pytest.mark.parametrize(("mistake", "support", "answer"), MISTAKES)
def test_a_mistake_is_named_only_when_it_explains_the_answer(lesson, mistake, support, answer):
    run = Run.of(lessons.load(lesson), LESSON.read(TYPED), {"min_support": support})
    assert [name for name, _ in check(run, "itemsets", answer).mistakes] == [mistake]
    other_error = check(run, "itemsets", answer.replace("a: 5", "a: 4"))
    assert (other_error.correct, other_error.mistakes) == (False, [])


def test_a_task_too_large_for_homework_is_refused():
    run = Run.of(LESSON, mining.Baskets.of([range(17)] * 2), {})
    with pytest.raises(mining.LimitError, match="131,071 entries"):
        check(run, "itemsets", "{0}: 2")


def test_a_union_is_named():
    run = Run.of(LESSON, INVOICES, {})
    assert "united" in check(run, "list:{bread, cheese}", "1 2 3 4 5").mistakes[0][0]
    assert check(run, "list:{bread, cheese}", "T2, T4").mistakes == []


def test_marks_point_to_the_first_step_that_parts_from_the_answer():
    run = Run.of(LESSON, INVOICES, {"min_support": "3"})
    marks = check(run, "itemsets", "eggs: 5\nbread eggs: 3\nmilk: 2")
    assert (marks.missing, marks.extra) == (["{bread}: 4"], ["{milk}: 2"])
    assert marks.miscounted == [("{bread, eggs}: 3", "{bread, eggs}: 4")]
    assert run.steps[marks.step].event == Judged((0,), 4, True)


def test_exercises_hold_their_point_and_never_change():
    for seed in range(10):
        counts = exercise(LESSON, seed).run(LESSON).result.counts
        assert any(len(itemset) == 2 and count == 3 for itemset, count in counts.items())
    assert exercise(LESSON, 4).text.startswith("T1: {e, d}\nT2: {c, e}\nT3: {d, a, e, b}\n")


@pytest.mark.parametrize(
    "answer",
    [
        "t(a) = 13\nt(b) = 123",
        "Item\tTID_set\na {T1, T3}\nb {T1, T2, T3}",
        "a: {1, 3}, b: {1, 2, 3}",
        "| A | t3 t1 |\n| B | 1 2 3 |",
    ],
)
def test_basket_lists_may_be_written_as_textbooks_write_them(answer):
    run = Run.of(LESSON, LESSON.read("1: a b\n2: b\n3: a b"), {})
    assert check(run, "lists", answer).correct
    assert not check(run, "lists", answer.replace("2", "3")).correct


def test_one_basket_list_may_be_written_in_a_column():
    assert check(Run.of(LESSON, INVOICES, {}), "list:milk", "T1\nT3").correct


def five_baskets():
    return Run.of(LESSON, LESSON.read("T1: a b\nT2: a b\nT3: a b\nT4: a\nT5: b"), {})


@pytest.mark.parametrize(
    "answer",
    [
        "a: T1-T4\nb: T1\N{EN DASH}T3, T5",
        "a: 1..4; b: 1 to 3 and 5",
        "tidset(a) = {T1, ..., T4}\nt({b}) = T1T2T3T5.",
        "a T1 T2 T3 T4\nb {1, 2, 3, 5} (4)",
        "Item\tTids\tSupport\na\t1,2,3,4\t4\nb\t1,2,3,5\t4",
        "{'a': [1, 2, 3, 4], 'b': [1, 2, 3, 5]}",
        "a: 11110\nb: 1235",
    ],
)
def test_basket_lists_may_hold_ranges_and_counts(answer):
    assert check(five_baskets(), "lists", answer).correct
    assert not check(five_baskets(), "lists", answer.replace("5", "4")).correct


@pytest.mark.parametrize(
    "answer",
    [
        "T1-T3",
        "{1, 2, 3}, support = 3",
        "t(ab) = t(a) ∩ t(b) = {1, 2, 3, 4} ∩ {1, 2, 3, 5} = {1, 2, 3}",
        "a: 1-4\nb: 1-3, 5\nab: 1-3",
    ],
)
def test_one_basket_list_may_show_its_working(answer):
    assert check(five_baskets(), "list:ab", answer).correct


def test_a_stated_count_must_be_the_length_of_its_list():
    with pytest.raises(mining.InputError, match="lists 2 baskets, but gives the count as 3"):
        check(five_baskets(), "list:ab", "{T1, T2} (3)")


def test_a_wrong_list_names_its_missing_and_extra_baskets():
    marks = check(five_baskets(), "list:ab", "T1, T4")
    assert marks.faults() == {"Wrong": ["{a, b}: T1, T4  (T2 and T3 are missing; T4 is extra)"]}


def test_the_plan_stands_in_for_the_table_until_something_is_counted():
    run = five_baskets()
    first_count = next(run.events(Judged))[0]
    titles = [LESSON.panels(moment)[2].title for moment in run.moments(range(first_count + 1))]
    assert titles == ["The plan"] * first_count + ["Itemsets counted"]


def test_one_basket_list_may_be_longer_than_a_line_usually_is():
    run = Run.of(LESSON, mining.Baskets.of([["a"]] * 1500), {})
    assert check(run, "list:a", ", ".join(f"T{number}" for number in range(1, 1501))).correct

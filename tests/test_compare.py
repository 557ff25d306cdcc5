"""Comparisons report what the real runs did, and the page shows them on the user's data."""

import pickle
import random
from fractions import Fraction

import pytest

import mining
from mining.datasets import Baskets
from stepmine import lessons
from stepmine.compare.charts import curve_chart, work_done, work_table
from stepmine.compare.comparisons import COMPARISONS
from stepmine.compare.curve import MOST_POINTS, curve
from stepmine.compare.findings import findings
from stepmine.compare.report import MOST_LISTED, compare, compare_if_small
from stepmine.compare.thresholds import SUPPORT
from stepmine.compare.trees import two_trees
from stepmine.drawing.theme import LIGHT
from tests import oracle
from tests.app.visiting import Visit
from tests.contract.subjects.baskets import large_case

EVERY = [(name, each.title) for name, comparisons in COMPARISONS.items() for each in comparisons]


def set_up(name, title, example=0, data=None, second="", **values):
    lesson = lessons.load(name)
    comparison = next(each for each in COMPARISONS[name] if each.title == title)
    chosen = lesson.example(example) if example else lesson.examples[0]
    data = data or lesson.read(chosen.text(), chosen.file)
    values = lesson.values({**chosen.values, **values})
    second = second or (comparison.second(values, data) if comparison.ask else "")
    return comparison, comparison.sides(lesson, values, second), data


def test_every_lesson_has_a_comparison():
    assert tuple(COMPARISONS) == lessons.NAMES


@pytest.mark.parametrize(("name", "title"), EVERY)
def test_the_work_and_the_curve_agree_with_runs_made_apart(name, title):
    for example in lessons.load(name).examples:
        comparison, sides, data = pickle.loads(pickle.dumps(set_up(name, title, example.name)))
        report, threshold, side = compare(comparison, sides, data), comparison.threshold, sides[0]
        assert [one.work for one in report.outcomes] == [
            each.lesson.mine(data, each.values).work for each in sides
        ]
        drawn = curve(threshold, side, data, report.outcomes[0].level, most=1000)
        for level, patterns in list(zip(drawn.levels, drawn.patterns, strict=True))[:6]:
            typed = str(Fraction(level).limit_denominator(1000))
            result = side.lesson.mine(data, {**side.values, threshold.setting: typed})
            assert len(findings(result, threshold).figures) == patterns, (example.name, level)
        assert curve_chart({0: drawn}, report.finished, threshold, report.noun, LIGHT).data


def test_x_checking_saves_two_counts_on_coenens_records():
    report = compare(*set_up("apriori_t", "X-checking"))
    on, off = work_done(report.outcomes)["candidates counted"]
    assert (off - on, report.verdict) == (2, "Both find the same 17 itemsets.")


def test_two_thresholds_list_what_the_stricter_one_loses():
    comparison, sides, data = set_up("fp_growth", "Two thresholds", second="4")
    report = compare(comparison, sides, data)
    loose, strict = (oracle.frequent_itemsets(list(data.rows()), count) for count in (2, 4))
    lost = {"{" + ", ".join(data.named(key)) + "}": loose[key] for key in loose.keys() - strict}
    (listing,) = report.listings
    assert dict(zip(*listing.columns.values(), strict=True)) == lost
    assert report.verdict == (
        f"“Minimum support: 2” finds {len(loose)} itemsets and “Minimum support: 4” finds "
        f"{len(strict)} itemsets, with {len(strict)} in common."
    )


def test_a_confidence_is_listed_as_a_percentage():
    (listing,) = compare(*set_up("rules", "Two confidences")).listings
    assert set(listing.columns["confidence"]) == {"66.7%"}


def test_the_curve_comes_down_to_nothing_past_the_highest_count():
    _, sides, data = set_up("eclat", "Two thresholds", data=Baskets.of([["a", "b"], ["a"]]))
    drawn = curve(SUPPORT, sides[0], data, Fraction(1), most=10)
    assert (drawn.levels, drawn.patterns) == ([1, 2, 3], [3, 1, 0])


def test_the_two_searches_differ_only_in_order_and_in_what_waits():
    report = compare(*set_up("spade", "Breadth- or depth-first"))
    assert report.verdict == "Both find the same 53 patterns, but in a different order."
    columns = report.listings[0].columns
    assert columns["Breadth-first"][1] != columns["Depth-first"][1]
    assert columns["Breadth-first"][0] == columns["Depth-first"][0]


@pytest.mark.parametrize(
    ("rows", "words"),
    [(["ab", "ab", "a", "b"], "differ"), (["ab", "ab", "a"], "No two"), ("aabb", "same tree")],
)
def test_two_tie_orders_say_whether_the_trees_differ(rows, words):
    _, sides, data = set_up("fp_growth", "Two tie orders", data=Baskets.of(map(list, rows)))
    assert words in two_trees(sides, data).verdict


def test_a_run_past_a_limit_is_reported_beside_the_other():
    wide = Baskets.of([range(40), [0, 1]])
    arguments = set_up("eclat", "Two thresholds", data=wide, min_support="1")
    report = compare(*arguments)
    assert "more than 1,000,000" in report.outcomes[0].summary
    assert [outcome.found for outcome in report.finished] == [3]
    assert compare_if_small(*arguments) is None
    with pytest.raises(mining.LimitError):
        compare(*set_up("eclat", "Three algorithms", data=wide, min_support="1"))


def test_large_results_make_a_small_report_and_a_bounded_curve():
    comparison, sides, data = set_up(
        "eclat", "Two thresholds", data=large_case()[0], min_support="9"
    )
    report = compare(comparison, sides, data)
    assert len(report.listings[0].columns["itemset"]) == MOST_LISTED
    assert len(pickle.dumps(report)) < 100_000
    rng = random.Random(0)
    spread = Baskets.of(
        [[item for item in range(600) if rng.random() < item / 600] for _ in range(900)]
    )
    side = sides[0]._replace(values={"max_length": "1"})
    drawn = curve(SUPPORT, side, spread, Fraction(100), most=550)
    assert len(drawn.levels) == MOST_POINTS and 500 < drawn.patterns[0] <= 550


def test_a_typed_order_stays_text_in_the_table():
    data = Baskets.of([["<b>x</b>", "y"]] * 2)
    report = compare(*set_up("fp_growth", "Two tie orders", data=data, second="<b>x</b>"))
    assert "&lt;b&gt;x" in work_table(report.outcomes, LIGHT)


def choose(visit, name, title=None):
    visit._then(visit.app.selectbox(key="compare-lesson").set_value(name))
    return visit._then(offered(visit).set_value(title)) if title else visit


def offered(visit):
    return next(group for group in visit.app.button_group if group.label == "Compare")


def test_the_page_shows_every_comparison():
    visit = Visit("compare")
    for name, title in [each for each in EVERY if each != ("recurring", "Late or on time")]:
        choose(visit, name, title)
        assert any(
            text.startswith(("Both", "All")) or "in common" in text for text in visit.texts
        ), title
        assert len(visit.app.get("plotly_chart")) == 1, (name, title, visit.messages)


def test_a_statement_opens_on_lateness_and_is_not_offered_the_split():
    statement = lessons.load("recurring").example("statement").text()
    visit = Visit("recurring").type(statement).go("compare")
    assert offered(visit).options == ["Late or on time", "Two lengths"]
    assert any(text.startswith("“Days late: 3” finds 9 schedules") for text in visit.texts)
    assert len(visit.app.get("plotly_chart")) == 1


def test_the_page_opens_on_the_users_data_and_keeps_a_bad_second_value():
    visit = Visit("spade").type("<a b>\n<a b c>").go("compare")
    assert any(text.startswith("Both find the same 3 patterns") for text in visit.texts)
    choose(visit, "spade", "Two thresholds").fill("Second threshold", "lots")
    assert "“lots” is not one" in visit.messages[0]
    assert visit.app.text_input(key="second-spade-min_support").value == "lots"
    assert not visit.app.get("plotly_chart")


def test_the_page_opens_on_the_lesson_that_the_user_came_from():
    visit = Visit("compare").go("rules").go("compare")
    assert visit.app.selectbox(key="compare-lesson").value == "rules"

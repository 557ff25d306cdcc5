"""The rules lesson reads, explains and marks rules."""

import random
from fractions import Fraction

import pytest

from mining import MiningError
from mining.algorithms.closed import Comparing
from mining.algorithms.rules import Judged
from mining.datasets import Baskets
from stepmine import lessons
from stepmine.lessons.baskets.wording import set_name
from stepmine.lessons.rules.notation import read_rule
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.names import Names
from stepmine.practice.why import why
from tests import oracle
from tests.contract.layout import labels, picture_faults

LESSON = lessons.load("rules")
BASKETS = "a b c\na b c\na b\na\nb c\n"  # a: 4, b: 4, c: 3, ab: 3, ac: 2, bc: 3, abc: 2
RULES = "a => b; b => a; c => b; b => c; a c => b"


def run_of(text=BASKETS, **values):
    return Run.of(
        LESSON, LESSON.read(text), {"min_support": "2", "min_confidence": "75%", **values}
    )


@pytest.mark.parametrize(
    ("typed", "confidence"),
    [
        ("{1, a} => {2, x=y}", None),
        ("a 1 -> x=y 2", None),
        ("1, a → 2, x=y: 75%", "3/4"),
        ("{1,a}⇒{2,x=y} 0.75", "3/4"),
        ("1 a => x=y 2 (3/4)", "3/4"),
        ("1 a => x=y 2: 3/4 = 75%", "3/4"),
        ("1 a => x=y 2: 75", "3/4"),
        ("1 a => x=y 2: 1", "1"),
        ("1 a ==> x=y 2 #SUP: 4 #CONF: 0.75 #LIFT: 1.5", "3/4"),
        ("1 a -> x=y 2 [support = 40%, confidence = 75%]", "3/4"),
        ("1 a -> x=y 2 (s=0.4, c=0.75)", "3/4"),
        ("1 a -> x=y 2, support 3", None),
        ("1 a –> x=y 2.", None),
        ("1 a -> x=y 2 (75%, 40%)", "3/4"),
        ("1 a -> x=y 2 [40%, 75%]", "3/4"),
        ("1 a -> x=y 2: 75% 1.29", "3/4"),
        ("1 a -> x=y 2 | 3 | 0.75 | 1.29", "3/4"),
        ("1 a -> x=y 2 with confidence 75% ≥ 60% ✓", "3/4"),
        ("1 a -> x=y 2 = sup(1, 2)/sup(1) = 3/4 = 75%", "3/4"),
        ("1 a -> x=y 2, conf = 3/4 = 50%", "1/2"),
    ],
)
def test_a_rule_is_read_in_any_usual_notation(typed, confidence):
    names = Names(["1", "2", "a", "x=y"])
    sides, share, rejected, _ = read_rule(typed, names)
    assert (sides, share) == (((0, 2), (1, 3)), confidence and Fraction(confidence))
    assert not rejected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a b", "one arrow"),
        ("a => a b", "both sides"),
        ("a => q: 50%", "“q”"),
        ("a =>", "one item"),
    ],
)
def test_an_unreadable_rule_names_the_cause(typed, cause):
    with pytest.raises(MiningError, match=cause):
        check(run_of(), "rules", typed)


@pytest.mark.parametrize(
    ("typed", "right"), [("0.67", 1), ("66%", 1), ("2/3", 1), ("0.68", 0), ("0.6", 0)]
)
def test_a_confidence_may_be_rounded(typed, right):
    run = run_of("a b\na b\na\nb\nb\n", min_confidence="60%")
    assert check(run, "rules", f"a => b: {typed}").correct == right


@pytest.mark.parametrize(
    ("task", "answer", "mistakes"),
    [
        ("rules", RULES.replace("a c => b", "b => a c"), ["Confidence divided by the wrong side"]),
        ("rules", f"{RULES}; b => a c", []),
        ("rules", "c => b; a c => b", ["> used for ≥ on confidence"]),
        ("rules", "a => b; b => a; c => b; b => c", ["> used for ≥"]),
        ("rules", "a => b; c => b", []),
        ("rules_of:b c", "b => c: 1; c => b: 75%", ["Confidence divided by the wrong side"]),
        ("rules_of:b c", "b => c: 50%; c => b: 1", []),
        ("closed", "a b c", ["Closed and maximal swapped", "Only the longest itemsets"]),
        ("maximal", "a; b; a b; b c; a b c", ["Closed and maximal swapped"]),
        ("maximal", "a b; a b c", []),
    ],
)
def test_a_mistake_is_named_only_when_it_explains_the_answer(task, answer, mistakes):
    marks = check(run_of(), task, answer)
    assert not marks.correct
    assert [name for name, _ in marks.mistakes] == mistakes


@pytest.mark.parametrize(
    ("values", "task", "answer", "mistake"),
    [
        ({"min_confidence": "60%"}, "rules_of:a b c", "ab => c; ac => b; bc => a", "Only one item"),
        ({"min_confidence": "60%"}, "rules_of:a b", "a => b: 60%; b => a: 60%", "Support taken"),
        ({"min_support": "50%"}, "rules", RULES, "The share rounded down"),
    ],
)
def test_other_mistakes_are_named(values, task, answer, mistake):
    [(name, _)] = check(run_of(**values), task, answer).mistakes
    assert name.startswith(mistake)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("a -> b", "is kept. Its confidence is 3 ÷ 4 = 75% ≥ 75%."),
        ("a -> c", "too weak. Its confidence is 2 ÷ 4 = 50% < 75%."),
        ("a -> b c", "pruned without a test. {a, b} ⇒ {c} is too weak (2 ÷ 3 = 66.7% < 75%)"),
        ("c", "{c} is not closed: {b, c} has the same count, 3."),
        ("b c", "It is not maximal, because {a, b, c} is frequent."),
    ],
)
def test_why_tells_the_fates_apart(typed, words):
    assert words in why(run_of(), typed).reason.text


@pytest.mark.parametrize(
    "answer",
    [
        "a→b, b→a, c→b, b→c, ac→b",
        "{a} -> {b}, {b} -> {a}, {c} -> {b}\n{b} -> {c}: 75%, {a, c} -> {b}: 100%",
        "Rule | Confidence\nR1: a => b | 75%\nconf(b -> a) = 3/4\nif c then b\nb => c\na ∧ c ⇒ b",
    ],
)
def test_a_list_of_rules_is_read_as_textbooks_write_it(answer):
    assert check(run_of(), "rules", answer).correct


def test_a_rule_that_is_listed_as_rejected_is_no_part_of_the_answer():
    assert check(run_of(), "rules_of:b c", "b => c: 75% strong\nc => b: 100% ✓").correct
    assert check(run_of(), "rules", f"{RULES}\na => c: 50% < 75%, rejected\nc => a ✗").correct
    assert check(run_of(), "rules_of:b c", "b => c: 75% ✗\nc => b").missing == ["{b} ⇒ {c}: 75%"]


def test_the_step_that_asks_about_an_itemset_does_not_tell_its_kind():
    run = run_of()
    told = {
        LESSON.captions.caption(run.moment(index)).headline.replace(
            set_name(run, event.itemset), ""
        )
        for index, event in run.events(Comparing)
    }
    assert len(told) == 1


def test_an_item_may_hold_an_arrow():
    run = Run.of(LESSON, Baskets.of([["age=>50", "pay=>50K"]] * 2), {})
    assert check(run, "rules", "{age=>50} => {pay=>50K}\npay=>50K -> age=>50").correct
    three = Run.of(LESSON, Baskets.of([["age=>50", "b", "c"]] * 2), {})
    assert len(check(three, "rules", "{age=>50, b} => {c}").right) == 1
    assert why(run, LESSON.why.sample(run)).reason.present


def test_why_names_a_rare_or_overlong_itemset():
    assert "{a, c} is in 2 baskets, below" in why(run_of(min_support="3"), "a => c").reason.text
    assert "maximum length is 2" in why(run_of(max_length="2"), "a c => b").reason.text


def test_a_near_miss_is_not_rounded_onto_the_threshold():
    assert "66.66667% < 66.7%" in why(run_of(min_confidence="66.7%"), "c => a").reason.text


def test_each_measure_is_shown_with_its_arithmetic():
    run = run_of()
    step = why(run, "b => c").reason.step
    assert isinstance(run.steps[step].event, Judged)
    shown = [text for text, _, _ in labels(next(frames(run, [step])).panels[2])][1:]
    assert list(zip(shown[0::4], shown[3::4], shown[1::4], strict=True)) == [
        ("Support", "3 ÷ 5", "60%"),
        ("Confidence", "3 ÷ 4", "75%"),
        ("Lift", "(3/4) ÷ (3/5)", "1.25"),
        ("Leverage", "3/5 − 4/5 × 3/5", "0.12"),
        ("Conviction", "(1 − 3/5) ÷ (1 − 3/4)", "1.6"),
    ]


@pytest.mark.parametrize("max_patterns", ["30", "1000"])
def test_every_step_draws_under_a_maximum_length(max_patterns):
    run = run_of("a b c d e f\n" * 2, max_length="2", max_patterns=max_patterns)
    assert [fault for frame in frames(run) for fault in picture_faults(frame)] == []
    if run.result.notices:
        with pytest.raises(MiningError, match="cannot be marked"):
            check(run, "maximal", "none")
    else:
        assert check(run, "maximal", "none").correct


def test_the_suggested_thresholds_give_some_rules_on_sparse_and_dense_data():
    rng = random.Random(0)
    for size in (3, 38):
        data = Baskets.of([rng.sample(range(40), size) for _ in range(1500)])
        assert 0 < len(LESSON.mine(data, LESSON.suggest(data))) <= 5000


@pytest.mark.parametrize("seed", range(8))
def test_an_exercise_holds_its_teaching_point(seed):
    run = exercise(LESSON, seed).run(LESSON)
    rows = list(run.data.rows())
    every = oracle.association_rules(rows, 3, 0)
    assert any(rule.confidence == Fraction(3, 4) for rule in every)
    assert any(len(rule.antecedent) > 1 and rule.confidence < Fraction(3, 4) for rule in every)
    assert (
        len(run.result.marks.maximal()) < len(run.result.marks.closed()) < len(run.result.itemsets)
    )


def test_a_seed_gives_the_same_exercise_everywhere():
    assert exercise(LESSON, 1).text.startswith("T1: {a, c, d}\nT2: {c, d, a}\nT3: {b, a, d}\n")


def marked_with(line):
    """a ⇒ b has support 3 of 5 and confidence 75%; b ⇒ a has 100%."""
    run = Run.of(
        LESSON,
        Baskets.of(["ab", "ab", "ab", "a", "c"]),
        {"min_support": "2", "min_confidence": "80%"},
    )
    return check(run, "rules", line)


@pytest.mark.parametrize(
    "working", ["a -> b 75% < 80%", "~~a -> b~~", "a -> b 3/4 discarded", "a -> b: 0.75 x"]
)
def test_a_rule_that_is_shown_to_fail_is_working(working):
    assert marked_with(f"b -> a 100% selected\n{working}").correct
    assert not marked_with(working).correct


def test_a_lift_below_one_does_not_cross_a_rule_out():
    assert marked_with("b -> a conf 100%, lift 0.9 < 1").correct


@pytest.mark.parametrize("figures", ["(s={}, c=1)", "[{}, 100%]", "#SUP: {} #CONF: 1.0"])
def test_a_wrong_support_does_not_pass_as_right(figures):
    right, wrong = ("3", "4") if "#" in figures else ("60%", "80%")
    assert marked_with("b -> a " + figures.format(right)).correct
    with pytest.raises(MiningError, match=r"Line 1.*both sides are in 3 of 5 baskets"):
        marked_with("b -> a " + figures.format(wrong))


def test_an_item_called_x_in_the_working_is_not_a_cross():
    assert not read_rule("y -> x = sup(x, y)/sup(y) = 3/3", Names("xy")).rejected

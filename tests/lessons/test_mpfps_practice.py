"""MPFPS's homework, reasons and exercises."""

import random

import pytest

from mining import InputError
from mining.datasets import Sequences
from stepmine.lessons.mpfps import LESSON
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.why import why
from tests import oracle


def run_of(example, **values):
    chosen = LESSON.example(example)
    return Run.of(LESSON, LESSON.read(chosen.text()), {**chosen.values, **values})


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        ("periods:egg", "S0: 2, 2, 2\nS1: 1 1 4\n2 = {3, 3}"),
        ("periods:egg", "Periods of egg:\nS1: 2, 2, 2; S2: 1, 1, 4; S3: 3, 3"),
        ("periods:egg", "SID | periods\npr(egg, s0) = {2,2,2}\nS1 1 1 4\n2 | 3, 3"),
        ("ra:rye", "2 out of 3."),
        ("deviations:egg", "S0: 0\nS1: 1.414\nS2: 0,00"),
        ("periods:egg", "2, 2, 2\n1, 1, 4\n3, 3"),
        ("periods:egg", "1. 2 2 2\n2. 1 1 4\n3. 3 3"),
        ("periods:egg", "[[2, 2, 2], [1, 1, 4], [3, 3]]"),
        ("periods:egg", "{0: [2, 2, 2], 1: [1, 1, 4], 2: [3, 3]}"),
        ("periods:egg", "SID 0: 2, 2, 2\nSID 1: 1, 1, 4\nSID 2: 3, 3"),
        ("periods:egg", "Seq 1 - 2, 2, 2.\nIn s₂: 1, 1 and 4\nS3: 3 - 0, 6 - 3 = 3, 3"),
        ("periods:egg rye", "none\n1, 5\n-"),
        ("periods:egg rye", "1, 5"),
        ("periods:egg rye", "S1: N/A\nS2: 1, 5"),
        ("deviations:egg", "0, 1.41, 0"),
        ("deviations:egg", "S0: 0 ≤ 1\nS1: sqrt(2) ≈ 1.41 > 1\nS2: 0 (periodic)"),
        ("ra:rye", "2/3"),
        ("ra:rye", "RA is 0.67 (2 of 3 sequences)"),
        ("ra:rye", "2 ÷ 3 >= 60%"),
        ("patterns", "ra({rye}) = 2/3 = 67%\n{tea} - 1.\n{jam, rye} (RA = 0.67)\njam tea 2/3"),
        ("ra:rye", "RA = 2/3 = 66.7%"),
        ("bound:jam", "1"),
        ("patterns", "{rye}: 0.67\nTEA: 100%\n{rye, jam} 2/3\njam tea RA=0.66"),
        ("patterns", "{rye}, {tea}, {jam, rye}, {jam, tea}"),
        ("patterns", "{rye}: 2/3, {tea}: 1, {jam, rye}: 2/3; {jam, tea}: 2/3"),
    ],
)
def test_usual_notations_are_right(task, answer):
    assert check(run_of("weekly_shop"), task, answer).correct


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        ("periods:egg", "1, 1, 4\n2, 2, 2\n3, 3"),
        ("periods:egg rye", "1, 5\nnone\nnone"),
        ("ra:egg", "0.34"),
        ("patterns", "rye - 1\ntea - 1\njam rye - 1\njam tea - 1"),
    ],
)
def test_a_near_miss_is_wrong(task, answer):
    assert not check(run_of("weekly_shop"), task, answer).correct


@pytest.mark.parametrize(
    ("task", "answer", "cause"),
    [
        ("periods:egg", "2, 2, 2\n3, 3", "which of 3 sequences"),
        ("periods:egg", "S0: 2, 2, 2\n1, 1, 4\n3, 3", "Only some lines"),
        ("ra:rye", "1/3 = 0.67", "1/3 is not 0.67"),
    ],
)
def test_an_ambiguous_answer_is_not_guessed_at(task, answer, cause):
    with pytest.raises(InputError, match=cause):
        check(run_of("weekly_shop"), task, answer)


def test_spmf_lines_are_an_answer():
    run = run_of("five_patterns")
    marks = check(run, "patterns", "\n".join(run.result.spmf_lines()))
    assert (marks.correct, marks.unstated) == (True, 0)


@pytest.mark.parametrize(
    ("values", "task", "answer", "mistake"),
    [
        ({}, "periods:egg", "S0: 2\nS1: 1", "The end periods forgotten"),
        ({}, "periods:egg", "S1: 1", "The end periods forgotten"),
        ({}, "periods:egg", "S0: 1,2,2\nS1: 0,1,4\nS2: 2,3", "The first period one short"),
        ({}, "periods:egg", "S0: 2,2\nS1: 1,1\nS2: 3", "The last period forgotten"),
        (
            {"end_periods": False},
            "periods:egg",
            "S0: 2,2,2\nS1: 1,1,4\nS2: 3,3",
            "The end periods counted",
        ),
        ({}, "deviations:egg", "S0: 0\nS1: 1.73\nS2: 0", "The sample deviation used"),
        ({}, "deviations:egg", "S0: 0\nS1: 2\nS2: 0", "The variance given"),
        ({}, "periods:egg", "1, 3\n0, 1\n2", "Positions given"),
        ({}, "ra:rye", "2", "A count given for a share"),
        ({}, "patterns", "rye 2\ntea 3\njam rye 2\njam tea 2", "A count given for a share"),
        ({}, "ra:egg", "2/3", "The end periods forgotten"),
        ({}, "bound:jam", "1/3", "The deviation tested"),
        ({}, "patterns", "rye: 2/3\ntea: 1", "Pruned on RA"),
        (
            {},
            "patterns",
            "jam: 1\nrye: 2/3\ntea: 1\njam rye: 2/3\njam tea: 2/3",
            "The deviation not tested",
        ),
        ({"max_std": "0.9"}, "patterns", "rye: 2/3\ntea: 1", "The sample deviation used"),
        ({}, "patterns", "rye: 2/3\ntea: 1", "> used for ≥"),
        ({}, "patterns", "rye: 2/3\ntea: 1", "< used for ≤"),
        ({"min_ra": "2/3"}, "patterns", "tea: 1", "minRa itself refused"),
    ],
)
def test_a_mistake_is_named_only_when_it_explains_the_answer(values, task, answer, mistake):
    run = run_of("weekly_shop", **values)
    assert mistake in dict(check(run, task, answer).mistakes)
    other = answer[:-1] + "9"
    assert not check(run, task, other).correct
    assert not check(run, task, other).mistakes


def test_patterns_found_without_the_end_periods_are_named_as_such():
    run = run_of("weekly_shop")
    data = [list(run.data.row(sequence).values()) for sequence in range(3)]
    found = oracle.mpfps(data, 2, 3, 1, "60%", ends=False)
    answer = "\n".join(f"{' '.join(run.data.events.named(p.itemset))}: {p.ra}" for p in found)
    assert list(dict(check(run, "patterns", answer).mistakes)) == ["The end periods forgotten"]


def test_dividing_by_the_sequences_that_hold_it_is_named():
    marks = check(run_of("five_patterns"), "ra:6", "1/3")
    assert list(dict(marks.mistakes)) == ["Divided by too few sequences"]


def test_a_wrong_period_links_to_where_it_is_measured():
    run = run_of("weekly_shop")
    marks = check(run, "periods:egg", "S0: 2,2,2\nS1: 1,1,3\nS2: 3,3")
    assert run.steps[marks.step].event.found.periods == (1, 1, 4)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("rye", "periodic in S0 and S1: RA is 2/3 ≥ 60%"),
        ("jam", "fails maxStd in 2 sequences. It is still extended, as boundRa is 3/3"),
        ("egg", "fails minSup in 1 sequence and maxPr in 1 sequence."),
        ("egg tea", "never tried. Its subset {egg} has boundRa 1/3 < 60%"),
    ],
)
def test_reasons(typed, says):
    assert says in why(run_of("weekly_shop"), typed).reason.text


def test_every_exercise_has_an_ra_that_rises():
    for seed in range(15):
        data = LESSON.read(exercise(LESSON, seed).text).records()
        found = {pattern.itemset for pattern in oracle.mpfps(data, 2, 3, 1, "60%")}
        assert any((item,) not in found for pair in found if len(pair) == 2 for item in pair)


def test_a_seed_gives_the_same_exercise_everywhere():
    assert exercise(LESSON, 1).text.splitlines()[0] == "<{a}, {a, b, c}, {c}, {a, c}, {b, c}, {b}>"


@pytest.mark.parametrize(("count", "length", "items"), [(1, 1, 1), (3, 5, 90), (300, 40, 25)])
def test_suggested_thresholds_find_something(count, length, items):
    rng = random.Random(0)
    data = Sequences.of([[[rng.randrange(items)] for _ in range(length)] for _ in range(count)])
    assert 0 < len(LESSON.mine(data, LESSON.suggest(data))) <= 25


@pytest.mark.parametrize(
    "first",
    ["2-0=2, 4-2=2, 6-4=2", "2, 4 - 2 = 2, 2", "2, 2, 2 (max = 2)", "at 2, 4 so periods 2, 2, 2"],
)
def test_periods_are_read_from_among_their_working(first):
    assert check(run_of("weekly_shop"), "periods:egg", f"S0: {first}\nS1: 1 1 4\nS2: 3 3").correct


def test_another_figure_is_not_taken_for_the_periods():
    with pytest.raises(InputError, match="Line 1"):
        check(run_of("weekly_shop"), "periods:egg", "S0: 2, 2, 2 so in all = 6")


def test_each_ra_may_follow_its_pattern_in_brackets():
    answer = "rye (2/3), tea (3/3), jam rye (2/3), jam tea (67%)"
    assert check(run_of("weekly_shop"), "patterns", answer).correct


def test_the_step_at_which_ra_rises_says_so():
    run = run_of("weekly_shop")
    (frame,) = frames(run, [why(run, "jam rye").reason.step])
    assert frame.detail.startswith("RA has risen: {jam} had only 1/3")

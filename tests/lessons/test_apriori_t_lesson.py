"""The Apriori-T lesson says and marks what the run really did."""

import re
from itertools import combinations

import pytest

from mining import MiningError
from mining.algorithms.apriori_t import (
    BasketCounted,
    Growing,
    Joined,
    Judged,
    Levelling,
    LookedUp,
    XChecked,
)
from mining.datasets import Baskets
from stepmine import lessons
from stepmine.lessons.apriori_t.lookup import path_at
from stepmine.lessons.apriori_t.progress import Progress
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.why import why
from tests import oracle
from tests.contract.cases import random_runs
from tests.contract.layout import labels
from tests.contract.subjects.baskets import large_case

LESSON = lessons.load("apriori_t")
PAIRS = "egg ham; egg rye; ham rye; egg tea; jam tea; rye tea"
KEPT = "A candidate kept although a subset is infrequent"


def example(name, **values):
    chosen = LESSON.example(name)
    return Run.of(LESSON, LESSON.read(chosen.text()), {**chosen.values, **values})


def texts(run, step, panel):
    return [text for text, _, _ in labels(next(frames(run, [step])).panels[panel])]


@pytest.mark.parametrize(
    ("task", "answer", "mistakes"),
    [
        ("candidates:3", "egg ham rye; egg rye tea; egg jam tea; jam rye tea", [KEPT]),
        ("candidates:3", "egg ham rye; egg rye tea; egg ham tea", [KEPT]),
        ("candidates:3", "egg ham rye; egg jam tea", [KEPT]),  # and one is missing
        ("candidates:3", "egg ham rye", ["L3 given for C3"]),
        ("candidates:3", "egg rye tea", []),
        ("candidates:2", "egg ham; egg rye; egg tea; ham rye; ham tea; rye tea", ["> used for ≥"]),
        ("frequent:3", "egg ham rye: 2; egg rye tea: 1", ["C3 given for L3"]),
        ("frequent:2", "egg ham: 3", ["> used for ≥"]),
        ("frequent:2", f"{PAIRS}; ham tea", []),
    ],
)
def test_a_mistake_is_named_only_when_it_explains_the_answer(task, answer, mistakes):
    marks = check(example("breakfasts"), task, answer)
    assert not marks.correct
    assert [name for name, _ in marks.mistakes] == mistakes


def test_level_one_may_be_written_as_one_set_of_items():
    assert check(example("breakfasts"), "frequent:1", "{egg, ham, jam, rye, tea}").correct
    assert check(example("breakfasts"), "frequent:1", "egg fig ham jam rye tea").extra == ["{fig}"]


def test_candidates_follow_the_x_check_setting():
    run, checked = example("figure1", x_check=False), "1 3 4; 2 4 5; 2 4 6"
    assert check(run, "candidates:C3", f"{checked}; 1 2 4; 2 3 4").correct
    assert "X-checked" in dict(check(run, "candidates:3", checked).mistakes)
    assert check(example("figure1"), "candidates:3", checked).correct


def test_marks_link_to_the_x_check_that_the_answer_missed():
    run = example("breakfasts")
    marks = check(run, "candidates:3", "egg ham rye; egg rye tea; jam rye tea")
    event = run.steps[marks.step].event
    assert run.data.named(event.missing) == ("jam", "rye")


def test_a_level_past_the_maximum_length_cannot_be_posed():
    with pytest.raises(MiningError, match="maximum length"):
        check(example("figure1", max_length="2"), "candidates:3", "none")


@pytest.mark.parametrize(
    ("typed", "words", "kind"),
    [
        ("egg ham", "is frequent. It is in 3 baskets", Judged),
        ("egg rye tea", "was counted, and is too rare", Judged),
        ("jam rye tea", "X-checked out and never counted, because {jam, rye}", XChecked),
        ("fig tea", "never generated. Its subset {fig} is in 1 basket", Judged),
        ("egg jam rye tea", "never generated. Its subset {jam, rye, tea} was X-checked", XChecked),
    ],
)
def test_why_tells_the_fates_apart(typed, words, kind):
    run = example("breakfasts")
    reason = why(run, typed).reason
    assert words in reason.text
    assert isinstance(run.steps[reason.step].event, kind)


def test_each_basket_raises_just_the_slots_that_it_holds():
    for run in random_runs("apriori_t", 15):
        rows = [set(row) for row in run.data.rows()]
        for moment in run.moments(index for index, _ in run.events(BasketCounted)):
            progress = Progress.at(moment)
            level, read = progress.level, rows[: moment.event.basket + 1]
            for path in (path_at(level, p) for p in range(len(level)) if not level.refused[p]):
                held = [set(level.tree.itemset(path)) <= row for row in read]
                assert progress.slot(path)[1:] == (sum(held), held[-1])


def test_the_tallies_end_at_the_work_done():
    for run in random_runs("apriori_t", 15):
        work, look_ups = run.result.work, len(list(run.events(LookedUp)))
        tallies = Progress.at(run.moment(len(run.steps) - 2)).tallies()
        assert tallies == (look_ups, work["counts avoided"]) and look_ups == work["look-ups"]


def test_the_picture_of_a_question_holds_no_verdict():
    run = example("figure1")
    step, joined = next(run.events(Joined))
    assert run.data.named(joined.itemset) == ("1", "2", "4")
    assert not any("✗" in text for panel in (1, 2) for text in texts(run, step, panel))
    right = [option for option in LESSON.question(run.moment(step)).options if option.right]
    assert right[0].text == "X-checked out"
    assert "✗" in texts(run, step + 1, 1)


def test_a_folded_tree_shows_the_candidate_and_the_slot_that_was_looked_up():
    run = Run.of(LESSON, *large_case())
    level = next(e.level for _, e in run.events(Levelling) if e.size == 3)
    refused = level.tree.itemset(path_at(level, int(level.refused.nonzero()[0][-1])))
    answer = why(run, ", ".join(run.data.named(refused)))
    assert texts(answer.run, answer.reason.step, 1).count("✗") >= 2


@pytest.mark.parametrize("seed", range(8))
def test_an_exercise_holds_its_teaching_point(seed):
    rows = list(exercise(LESSON, seed).run(LESSON).data.rows())
    frequent = oracle.frequent_itemsets(rows, 3)
    counted, joined = (oracle.ttree_candidates(rows, 3, check)[3] for check in (True, False))
    assert len(joined) > len(counted)
    assert {triple in frequent for triple in counted} == {True, False}
    assert any(frequent.get(pair) == 3 for pair in combinations(range(5), 2))


def test_a_seed_gives_the_same_exercise_everywhere():
    assert exercise(LESSON, 1).text.startswith(
        "T1: {b, d, c, e, a}\nT2: {b, c, d, a}\nT3: {e, c, d}\n"
    )


def test_no_caption_speaks_of_an_x_check_before_the_triples():
    run = example("figure1")
    third = next(index for index, event in run.events(Levelling) if event.size == 3)
    captions = [LESSON.captions.caption(moment) for moment in run.moments(range(third))]
    assert [c for c in captions if "X-check" in c.headline + c.detail] == []


def test_an_array_names_the_siblings_and_the_pairs_that_they_make():
    run = example("breakfasts")
    step = next(index for index, event in run.events(Growing) if len(event.places) == 2)
    assert LESSON.captions.caption(run.moment(step))[:2] == (
        "{jam} has 2 siblings on its left: {egg} and {ham}.",
        "It gets an array, which holds the pairs {egg, jam} and {ham, jam}.",
    )


def words_in(run, step, panel):
    [frame] = frames(run, [step])
    return " ".join(text for text, _, _ in labels(frame.panels[panel]))


def test_the_first_frames_define_the_tables_and_a_level_opens_with_all_it_builds_on():
    run = Run.of_example(LESSON, LESSON.example("lattice"))
    assert all("Candidates (Ck)" in words_in(run, step, 2) for step in (0, 1))
    opening = run.find(lambda event: isinstance(event, Levelling) and event.level.size == 2)
    assert all(f"{{{item}}}" in words_in(run, opening, 2) for item in run.data.items)


def test_a_few_long_baskets_are_shown_whole():
    rows = [["wholemeal bread", "skimmed milk", "free-range eggs"], ["wholemeal bread"]]
    shown = words_in(Run.of(LESSON, Baskets.of(rows), {"min_support": "1"}), 0, 0)
    assert "free-range eggs, skimmed milk, wholemeal bread" in shown


@pytest.mark.parametrize("example", ["lattice", "second_look_up"])
def test_the_lattice_is_told_without_the_words_for_a_tree(example):
    shown = Run.of_example(LESSON, LESSON.example(example))
    run = Run.of(LESSON, shown.data, {**shown.values, "view": "lattice"})
    for moment in run.moments():
        headline, detail, _ = LESSON.captions.caption(moment)
        assert not re.search(r"slot|array|branch|node|tree", f"{headline} {detail}")

"""Reasons, predictions, exercises and captions in the FP-growth lesson."""

import pytest

from mining.algorithms.fp_growth import Placed
from mining.algorithms.fp_mining import Combined, Gathering, PathRead, Summed
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.why import why
from tests import oracle
from tests.lessons.fp_runs import LESSON, NINE


@pytest.mark.parametrize(
    ("typed", "words", "kind"),
    [
        ("eggs bread", "is in 1 basket", Summed),
        ("cheese eggs", "is in 0 baskets", Summed),
        ("milk bread eggs", "never counted. Its subset {bread, eggs}", Summed),
        ("apples milk eggs", "conditional tree of {eggs}", Combined),
    ],
)
def test_a_reason_points_to_the_deciding_step(typed, words, kind):
    reason = why(NINE, typed).reason
    assert words in reason.text
    assert isinstance(NINE.steps[reason.step].event, kind)


def test_the_right_prediction_is_what_happens_next():
    asked = 0
    for moment in NINE.moments(range(len(NINE.steps) - 1)):
        coming, question = NINE.steps[moment.index + 1].event, LESSON.question(moment)
        if question and isinstance(coming, Placed | PathRead):
            right = next(option.text for option in question.options if option.right)
            caption = LESSON.captions.caption(NINE.moment(moment.index + 1)).headline
            words = {"A new node": "make one", "A higher count": "rises"}
            assert words.get(right, f"It counts {right}") in caption
            asked += 1
    assert asked > 25


@pytest.mark.parametrize("seed", range(8))
def test_an_exercise_holds_its_teaching_points(seed):
    made = exercise(LESSON, seed)
    baskets = LESSON.read(made.text)
    rows, supports = list(baskets.rows()), baskets.supports.tolist()
    order = sorted((i for i, n in enumerate(supports) if n >= 3), key=lambda i: -supports[i])
    assert len({supports[item] for item in order}) < len(order) < len(supports)
    item = baskets.items.index(made.tasks[1].removeprefix("base:"))
    base = oracle.conditional_base(oracle.fp_tree(rows, order), item)
    sums = {other: sum(n for path, n in base.items() if other in path) for other in order}
    assert 3 in sums.values()
    tree = oracle.fp_tree(list(base), [other for other in order if sums[other] >= 3])
    assert len({path[:-1] for path in tree}) < len(tree)


def test_a_seed_gives_the_same_exercise_on_every_machine():
    assert exercise(LESSON, 1).text == (
        "T1: {a, b, d, f}\n"
        "T2: {f, e, a, c}\n"
        "T3: {e, f, d}\n"
        "T4: {f, d}\n"
        "T5: {a, e, d, b}\n"
        "T6: {a, c, b}\n"
        "T7: {b, d, a}\n"
        "T8: {f, b, a, e}\n"
    )


def test_a_caption_says_where_a_node_goes_by_its_whole_path():
    headlines = [LESSON.captions.caption(moment).headline for moment in NINE.moments()]
    places = [text.split(" yet")[0] for text in headlines if text.startswith("No bread node")]
    assert places == [
        f"No bread node follows the path {path}" for path in ("milk", "apples", "milk, apples")
    ]


def test_a_first_node_is_drawn_with_its_link_from_the_header_table():
    firsts = [frame for frame in frames(NINE) if "the header table links to it" in frame.detail]
    assert len(firsts) == 5
    for frame in firsts:
        assert any(piece.key.startswith("link") for piece in frame.panels[1].pieces)


def test_no_item_is_said_to_have_had_its_turn_before_the_first():
    details = [LESSON.captions.caption(NINE.moment(i)).detail for i, _ in NINE.events(Gathering)]
    assert ["their turn" in detail for detail in details] == [False, True, True, False, True]

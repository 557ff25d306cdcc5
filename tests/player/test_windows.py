import gzip
import json

from mining.trace import Trace
from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.player.packing import outline, pack, question_steps
from stepmine.player.windows import first_window, window

ECLAT = lessons.load("eclat")
RUN = Run.of_example(ECLAT, ECLAT.examples[0])


def unpacked(packed):
    return json.loads(gzip.decompress(packed))


def steps_in(packed):
    return [frame["index"] for frame in unpacked(packed)["frames"]]


def test_packing_loses_no_piece_and_repeats_none():
    drawn = list(frames(RUN))
    sent = unpacked(pack(outline(RUN), drawn))
    pieces = [(key, x, y, sent["markups"][markup]) for key, x, y, markup in sent["pieces"]]
    assert len(set(pieces)) == len(pieces)
    for frame, plain in zip(drawn, sent["frames"], strict=True):
        for panel, listed in zip(frame.panels, plain["panels"], strict=True):
            assert tuple(pieces[number] for number in listed["pieces"]) == panel.pieces


def test_the_first_window_starts_at_the_step_asked_for():
    for asked, given in ((5, 5), (10**6, len(RUN.steps) - 1)):
        assert [frame["index"] for frame in json.loads(first_window(RUN, asked))["frames"]] == [
            given
        ]


def test_steps_that_do_not_exist_are_ignored():
    assert steps_in(window(RUN, [-1, 4, 4, 10**9])) == [4]


def test_questions_are_located_only_on_request():
    asking = [frame.index for frame in frames(RUN) if frame.question]
    assert asking == question_steps(RUN) != []
    assert unpacked(window(RUN, [], questions=True))["questions"] == asking
    assert unpacked(window(RUN, []))["questions"] is None


def test_a_run_that_the_budget_cut_starts_at_a_coarser_size():
    cut = Run.of(ECLAT, RUN.data, RUN.values, Trace(budget=10))
    assert outline(cut)["size"] < outline(RUN)["size"] == len(ECLAT.step_sizes) - 1

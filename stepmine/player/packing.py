"""What the player is sent: the outline of a run, and its frames a window at a time."""

import gzip
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from stepmine.lessons.run import AnyRun, per_run
from stepmine.player.frames import Frame, chapters, tour_frames

Json = dict[str, Any]

_NOT_SHOWN = "-"
_COMFORTABLE_STOPS = 200
_CLASSROOM_STEPS, _CLASSROOM_RECORDS = 3_000, 100


def pack(outline: Json, drawn: Iterable[Frame], questions: list[int] | None = None) -> bytes:
    return gzip.compress(as_json(outline, drawn, questions), 6, mtime=0)


def as_json(outline: Json, drawn: Iterable[Frame], questions: list[int] | None = None) -> bytes:
    """Neighbouring frames share most of their pieces, so each piece is listed once."""
    markups: dict[str, int] = {}
    pieces: dict[tuple[str, float, float, int], int] = {}

    def number(key: str, x: float, y: float, markup: str) -> int:
        piece = key, x, y, markups.setdefault(markup, len(markups))
        return pieces.setdefault(piece, len(pieces))

    plain = [
        {
            **vars(frame),
            "question": frame.question and asdict(frame.question),
            "panels": [
                {**vars(panel), "pieces": [number(*piece) for piece in panel.pieces]}
                for panel in frame.panels
            ],
        }
        for frame in drawn
    ]
    window = {
        "outline": outline,
        "frames": plain,
        "pieces": list(pieces),
        "markups": list(markups),
        "questions": questions,
    }
    return json.dumps(window, separators=(",", ":")).encode()


def pack_whole(run: AnyRun, shown: Sequence[Frame]) -> bytes:
    """All that it takes to play these frames of a run, with no server to ask for more."""
    sizes = _only(outline(run)["sizes"], shown)
    finest = len(run.lesson.step_sizes) - 1
    return pack({**outline(run), "sizes": sizes, "size": finest}, shown, _asking(shown))


@per_run
def pack_tour(run: AnyRun) -> bytes:
    """The whole tour. `run` is of the tour's example."""
    stops = list(tour_frames(run))
    sizes = _only("0" * len(run.steps), stops)
    return pack({**outline(run), "sizes": sizes, "tour": True}, stops, _asking(stops))


@per_run
def outline(run: AnyRun) -> Json:
    """What the controls need, so that they work before any frame has come."""
    lesson = run.lesson
    sizes = [run.size(index) for index in range(len(run.steps))]
    cut = any(step.cut for step in run.steps)
    return {
        "lesson": lesson.name,
        "sizes": "".join(map(str, sizes)),  # a digit for each step
        "sizeNames": lesson.step_sizes,
        "size": _coarse_size(sizes) if cut else len(lesson.step_sizes) - 1,
        "cut": cut,
        "classroom": len(sizes) <= _CLASSROOM_STEPS and len(run.data) <= _CLASSROOM_RECORDS,
        "chapters": chapters(run) or [(lesson.title, 0)],
        "code": [line.text for line in lesson.captions.PSEUDOCODE],
        "terms": list(lesson.terms.items()),
        "tour": False,
    }


@per_run
def question_steps(run: AnyRun) -> list[int]:
    """Where Predict stops, whatever the step size."""
    return [moment.index for moment in run.moments() if run.lesson.question(moment)]


def _coarse_size(sizes: list[int]) -> int:
    """The finest size at which one can still step from start to finish."""
    fitting = (
        size
        for size in range(max(sizes))
        if sum(own <= size for own in sizes) <= _COMFORTABLE_STOPS
    )
    return max(fitting, default=0)


def _only(sizes: str, shown: Iterable[Frame]) -> str:
    chosen = {frame.index for frame in shown}
    return "".join(size if index in chosen else _NOT_SHOWN for index, size in enumerate(sizes))


def _asking(shown: Iterable[Frame]) -> list[int]:
    return [frame.index for frame in shown if frame.question]

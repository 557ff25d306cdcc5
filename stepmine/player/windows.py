"""Answers the player's requests for frames, a short while's drawing at a time."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice

from stepmine.lessons.run import AnyRun, per_run
from stepmine.player.frames import Frame, frames
from stepmine.player.packing import outline, pack, question_steps
from stepmine.player.position import Position

_FIRST_WINDOW, _LARGEST_WINDOW = 3, 200
_SECONDS_A_WINDOW = 0.15  # the player asks again for what did not fit
_WINDOWS_KEPT = 48  # a class on one example asks for the same ones


def first_window(run: AnyRun, start: Position) -> bytes:
    """The frame to open on and the next few: little enough to show at once."""
    step = min(max(start.step, 0), len(run.steps) - 1)
    size = outline(run)["size"] if start.size is None else start.size
    ahead = (index for index in range(step + 1, len(run.steps)) if run.size(index) <= size)
    return window(run, [step, *islice(ahead, _FIRST_WINDOW - 1)])


def window(run: AnyRun, steps: Sequence[object], questions: bool = False) -> bytes:
    """The earliest of the frames asked for, and if wanted the places of all the questions."""
    asked = {step for step in steps[:_LARGEST_WINDOW] if isinstance(step, int)}
    valid = tuple(sorted(step for step in asked if 0 <= step < len(run.steps)))
    kept = _kept(run)
    if (packed := kept.get((valid, questions))) is None:
        if len(kept) >= _WINDOWS_KEPT:
            kept.clear()
        places = question_steps(run) if questions else None
        packed = kept[valid, questions] = pack(outline(run), _in_time(run, valid), places)
    return packed


@per_run
def _kept(run: AnyRun) -> dict[tuple[tuple[int, ...], bool], bytes]:
    return {}


def _in_time(run: AnyRun, steps: Sequence[int]) -> Iterator[Frame]:
    deadline = time.monotonic() + _SECONDS_A_WINDOW
    for frame in frames(run, steps):
        yield frame
        if time.monotonic() > deadline:
            return

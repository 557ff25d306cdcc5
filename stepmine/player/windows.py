"""Answers the player's requests for frames, a short while's drawing at a time."""

import time
from collections.abc import Iterator, Sequence

from stepmine.lessons.run import AnyRun, per_run
from stepmine.player.frames import Frame, frames
from stepmine.player.packing import as_json, outline, pack, question_steps

_LARGEST_WINDOW = 200
_SECONDS_A_WINDOW = 0.15  # the player asks again for what did not fit
_WINDOWS_KEPT = 48  # a class on one example asks for the same ones


def first_window(run: AnyRun, step: int) -> bytes:
    """The outline, and one frame to open on. Gzipped, it would wait for the page's charts."""
    return as_json(outline(run), frames(run, [min(max(step, 0), len(run.steps) - 1)]))


def window(run: AnyRun, steps: Sequence[int], questions: bool = False) -> bytes:
    """The earliest of the frames asked for, and if wanted the places of all the questions."""
    valid = tuple(sorted({step for step in steps[:_LARGEST_WINDOW] if 0 <= step < len(run.steps)}))
    kept = _kept(run)
    if (packed := kept.get((valid, questions))) is None:
        if len(kept) >= _WINDOWS_KEPT:
            kept.clear()
        places = question_steps(run) if questions else None
        packed = kept[valid, questions] = pack({}, _in_time(run, valid), places)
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

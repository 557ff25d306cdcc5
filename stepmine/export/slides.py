"""Frames made into slides: a foot in place of the player's controls, and speaker's notes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import MARGIN, SCREEN_WIDTH, STAGE_WIDTH, Rect
from stepmine.drawing.text import SMALL, printable, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.run import AnyRun
from stepmine.player.frames import Frame, chapters, frames, tour_frames
from stepmine.practice.questions import Question

_UPPER_ROW, _LOWER_ROW = 22, 50  # the middles of the foot's two rows
_COUNTER_WIDTH = 200
_GAP = 8


@dataclass(frozen=True)
class Slide:
    frame: Frame
    foot: Panel
    chapter: str
    notes: str


class _Chapter(NamedTuple):
    title: str
    steps: range


def step_slides(run: AnyRun, steps: Sequence[int]) -> Iterator[Slide]:
    """A slide for each of these steps. A step's question is left to the notes."""
    outline = _outline(run)
    for frame in frames(run, steps):
        yield _slide(run, frame, outline, f"Step {frame.index + 1:,} of {len(run.steps):,}")


def tour_slides(run: AnyRun) -> Iterator[Slide]:
    """A slide for each stop. A prediction is asked at the foot, and answered on the next slide."""
    outline = _outline(run)
    for number, frame in enumerate(tour_frames(run), 1):
        counter = f"Stop {number} of {len(run.lesson.tour.stops)}"
        slide = _slide(run, frame, outline, counter)
        if not (question := frame.question):
            yield slide
            continue
        yield replace(slide, foot=_question_foot(question, counter, answered=False))
        reply = next(option.reply for option in question.options if option.right)
        answer = replace(frame, headline=question.prompt, detail=reply)
        foot = _question_foot(question, counter, answered=True)
        yield Slide(answer, foot, slide.chapter, _notes(run, answer))


def _outline(run: AnyRun) -> list[_Chapter]:
    starts = [*chapters(run), ("", len(run.steps))]
    return [_Chapter(title, range(first, end)) for (title, first), (_, end) in pairwise(starts)]


def _slide(run: AnyRun, frame: Frame, outline: Sequence[_Chapter], counter: str) -> Slide:
    place = bisect_right(outline, frame.index, key=lambda chapter: chapter.steps.start) - 1
    foot = _progress_foot(frame, outline, place, counter)
    return Slide(frame, foot, printable(outline[place].title), _notes(run, frame))


def _notes(run: AnyRun, frame: Frame) -> str:
    lines = [frame.headline, frame.detail, frame.notice]
    lines.append(f"Pseudocode: {run.lesson.captions.PSEUDOCODE[frame.line].text.strip()}")
    if frame.question:
        lines.append(f"Ask: {frame.question.prompt}")
        lines += [
            f"{letter}. {option.text} ({'right' if option.right else 'wrong'}): {option.reply}"
            for letter, option in zip(ascii_uppercase, frame.question.options, strict=False)
        ]
    return "\n".join(map(printable, filter(None, lines)))


def _foot(title: str, counter: str) -> Canvas:
    canvas = Canvas("", SCREEN_WIDTH)
    canvas.title = title  # names the foot for a screen reader, without being drawn
    canvas.text(SCREEN_WIDTH - MARGIN, _UPPER_ROW, counter, Tone.MUTED, size=SMALL, align="end")
    return canvas


def _progress_foot(frame: Frame, outline: Sequence[_Chapter], place: int, counter: str) -> Panel:
    """A bar for each chapter, filled as far as this step, over as many names as fit."""
    canvas = _foot("Progress", counter)
    pitch = (STAGE_WIDTH - _COUNTER_WIDTH) / len(outline)
    width = pitch - min(_GAP, pitch / 4)
    all_fit = all(text_width(title, SMALL, bold=True) <= width for title, _ in outline)
    for number, (title, steps) in enumerate(outline):
        left = MARGIN + number * pitch
        done = min(1, (frame.index + 1 - steps.start) / len(steps))
        for share, tone in ((1, Tone.MUTED), (done, Tone.FOCUS)):
            if share > 0:
                canvas.line(
                    [(left, _UPPER_ROW), (left + width * share, _UPPER_ROW)], tone, weight=6
                )
        if frame.notice:
            continue
        if number == place:
            x = min(left, MARGIN + STAGE_WIDTH - text_width(title, SMALL, bold=True))
            canvas.text(x, _LOWER_ROW - 4, title, Tone.FOCUS, size=SMALL, bold=True)
        elif all_fit:
            canvas.text(left, _LOWER_ROW - 4, title, Tone.MUTED, size=SMALL)
    canvas.text(MARGIN, _LOWER_ROW - 4, frame.notice, Tone.WARN, size=SMALL)
    return canvas.panel()


def _question_foot(question: Question, counter: str, answered: bool) -> Panel:
    canvas = _foot("Answer" if answered else "Prediction", counter)
    prompt = "Answer" if answered else f"Predict: {question.prompt}"
    canvas.text(MARGIN, _UPPER_ROW - 3, prompt, Tone.FOCUS, bold=True, width=STAGE_WIDTH - 120)
    left: float = MARGIN
    for letter, option in zip(ascii_uppercase, question.options, strict=False):
        ticked = answered and option.right
        tone = Tone.GOOD if ticked else Tone.MUTED if answered else Tone.PLAIN
        place = Rect(left, _LOWER_ROW - 15, text_width(option.text) + 58, 34)
        canvas.box(place, tone)
        middle = place.centre[1]
        mark, mark_tone = ("✓" if ticked else letter), (tone if answered else Tone.FOCUS)
        canvas.text(left + 20, middle, mark, mark_tone, bold=True, align="middle")
        canvas.text(left + 42, middle, option.text, tone)
        left = place.right + _GAP
    return canvas.panel()

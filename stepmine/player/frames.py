"""A frame: one step as plain data, drawn once for the screen, the offline file and the slides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from stepmine.drawing.canvas import Panel
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyMoment, AnyRun, Run
from stepmine.practice.questions import Question


@dataclass(frozen=True)
class Frame:
    index: int
    crumbs: Sequence[str]
    status: str
    headline: str
    detail: str
    line: int  # of the pseudocode
    panels: Sequence[Panel]
    question: Question | None
    notice: str  # says so when the budget left steps out here
    opens: bool  # stepping into this step would show more


def frames(run: AnyRun, indices: Iterable[int] | None = None) -> Iterator[Frame]:
    """The frames of the given steps, or of all, in order."""
    return map(_frame, run.moments(indices))


def tour_run(lesson: AnyLesson) -> AnyRun:
    return Run.of_example(lesson, lesson.example(lesson.tour.example))


def tour_frames(run: AnyRun) -> Iterator[Frame]:
    """The frames of the lesson's tour, with its notes for captions. `run` is of its example."""
    stops = run.lesson.tour.locate(run)
    for frame in frames(run, stops):
        stop = stops[frame.index]
        question = frame.question if stop.predict else None
        yield replace(frame, headline=stop.headline, detail=stop.detail, question=question)


def breadcrumb(moment: AnyMoment) -> list[str]:
    captions = moment.run.lesson.captions
    return [crumb for event in moment.path for crumb in captions.crumbs(moment.run, event)]


def chapters(run: AnyRun) -> list[tuple[str, int]]:
    """Each chapter's name and first step. A phase without a crumb joins its neighbour."""
    found: list[tuple[str, int]] = []
    for index, step in enumerate(run.steps):
        crumbs = run.lesson.captions.crumbs(run, step.event) if step.depth == 0 else ()
        if crumbs and not (found and found[-1][0] == crumbs[0]):
            found.append((crumbs[0], index if found else 0))
    return found


def left_out(run: AnyRun, index: int) -> tuple[str, bool]:
    """What the budget left out at this step, if anything, and whether stepping into it helps."""
    step = run.steps[index]
    after = run.steps[index + 1] if index + 1 < len(run.steps) else step
    if step.cut and after.parent != index:
        return "Finer steps are left out", True
    if step.cut:
        return "Only the first steps of this part are shown", False
    if step.parent is not None and run.steps[step.parent].cut and after.depth < step.depth:
        return "The rest of this part is left out", False
    return "", False


def _frame(moment: AnyMoment) -> Frame:
    run, lesson = moment.run, moment.run.lesson
    caption = lesson.captions.caption(moment)
    bookmarks = [line.bookmark for line in lesson.captions.PSEUDOCODE]
    notice, opens = left_out(run, moment.index)
    return Frame(
        index=moment.index,
        crumbs=[lesson.title, *breadcrumb(moment)],
        status=lesson.captions.status(run),
        headline=caption.headline,
        detail=caption.detail,
        line=bookmarks.index(caption.bookmark),
        panels=lesson.panels(moment),
        question=lesson.question(moment),
        notice=notice,
        opens=opens,
    )

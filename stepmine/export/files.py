"""The way in to every export, for the app and the command line. All are made in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mining.errors import LimitError, SettingError
from mining.words import listed
from stepmine.drawing.theme import LIGHT, Theme
from stepmine.export.offline import to_html
from stepmine.export.pdf import to_pdf
from stepmine.export.picture import to_png, to_svg
from stepmine.export.powerpoint import to_pptx
from stepmine.export.progress import OnProgress, counting, report_progress
from stepmine.export.slides import step_slides, tour_slides
from stepmine.export.worksheet import Worksheet, data_sheet, to_worksheet, variant_sheet
from stepmine.lessons.run import AnyRun
from stepmine.player.frames import tour_run

ENDINGS = (".html", ".pdf", ".pptx", ".svg", ".png")
MOST_STEPS = {".html": 3_000, ".pdf": 1_000, ".pptx": 1_000}
MOST_VARIANTS = 40


@dataclass(frozen=True)
class Selection:
    """Which steps to export. They are numbered from 1, as on the screen."""

    tour: bool = False  # the lesson's tour, on the tour's own example
    size: int | None = None  # the step size; None is the finest
    first: int = 1
    last: int | None = None

    def steps(self, run: AnyRun) -> list[int]:
        """The indices of the steps in the range at which the step size stops."""
        last = len(run.steps) if self.last is None else self.last
        return [index for index in run.steps_at(self.size) if self.first <= index + 1 <= last]


@dataclass(frozen=True)
class Paper:
    """Which worksheet to make: one on the run's data, or `variants` on fresh data."""

    variants: int = 0
    seed: int = 1  # of the first variant; the others follow on
    tasks: Sequence[str] = ()  # for the run's data, each as NAME or NAME:ARGUMENT; or else all


_EVERY_STEP, _THIS_DATA = Selection(), Paper()


def export(
    run: AnyRun,
    ending: str,
    selection: Selection = _EVERY_STEP,
    progress: OnProgress = report_progress,
    theme: Theme = LIGHT,
) -> bytes:
    """A file of the kind that `ending` names. A picture shows the first step selected."""
    ending, lesson = ending.lower(), run.lesson
    if ending not in ENDINGS:
        raise SettingError(f"The file’s name must end in {listed(ENDINGS, last='or')}.")
    if selection.tour:
        run = tour_run(lesson)
        steps, slides = None, tour_slides(run)
        total = sum(1 + stop.predict for stop in lesson.tour.stops)
    else:
        steps = checked_steps(run, ending, selection)
        slides, total = step_slides(run, steps), len(steps)

    if ending == ".html":
        return to_html(run, steps, selection.tour, progress).encode()
    if ending in (".pdf", ".pptx"):
        write = to_pdf if ending == ".pdf" else to_pptx
        return write(counting(slides, total, progress), lesson.title, theme)
    slide = next((slide for slide in slides if slide.frame.index + 1 >= selection.first), None)
    if slide is None:
        raise SettingError(f"The tour has no stop at or after step {selection.first:,}.")
    if ending == ".svg":
        return to_svg(slide.frame, theme, slide.foot).encode()
    return to_png(slide.frame, theme, foot=slide.foot)


def checked_steps(run: AnyRun, ending: str, selection: Selection) -> list[int]:
    """The selected steps. Too many for this kind of file are refused, with a way out."""
    steps = selection.steps(run)
    if not steps:
        raise SettingError(
            "No step of that size is in that range. "
            f"The steps are numbered from 1 to {len(run.steps):,}."
        )
    most = MOST_STEPS.get(ending, len(steps))
    if len(steps) <= most:
        return steps
    remedy = f"Choose a range, such as steps {steps[0] + 1:,} to {steps[most - 1] + 1:,}."
    for size, name in enumerate(run.lesson.step_sizes):
        if 0 < (count := len(replace(selection, size=size).steps(run))) <= most:
            remedy = f"Choose the step size “{name}”, which gives {count:,}, or a shorter range."
    raise LimitError(f"That makes {len(steps):,} steps, and one file holds {most:,}. {remedy}")


def export_worksheet(
    run: AnyRun, paper: Paper = _THIS_DATA, progress: OnProgress = report_progress
) -> Worksheet:
    if not 0 <= paper.variants <= MOST_VARIANTS:
        raise SettingError(f"The number of variants must be from 1 to {MOST_VARIANTS}.")
    numbers = counting(range(paper.variants), paper.variants, progress)
    variants = [variant_sheet(run.lesson, number + 1, paper.seed + number) for number in numbers]
    return to_worksheet(variants or [data_sheet(run, paper.tasks)], run.lesson.title)

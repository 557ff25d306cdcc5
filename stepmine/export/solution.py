"""The worked solution: a run's captions in order, with no pictures."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from stepmine.drawing.text import printable
from stepmine.lessons.run import AnyRun
from stepmine.player.frames import chapters, left_out


class Passage(NamedTuple):
    kind: Literal["chapter", "step", "notice"]
    text: str
    detail: str = ""
    depth: int = 0


def passages(run: AnyRun, size: int | None = None) -> Iterator[Passage]:
    """Chapter headings, captions, and a notice wherever the trace's budget left steps out."""
    titles = {first: title for title, first in chapters(run)}
    told_of_finer = False
    for moment in run.moments({*run.steps_at(size), *titles}):
        if moment.index in titles:
            yield Passage("chapter", printable(titles[moment.index]))
            told_of_finer = False
        caption, depth = run.lesson.captions.caption(moment), run.steps[moment.index].depth
        yield Passage("step", printable(caption.headline), printable(caption.detail), depth)
        notice, finer = left_out(run, moment.index)
        if finer and not told_of_finer:  # a whole layer goes at once, so once is enough
            yield Passage("notice", f"{notice} from here to the end of this chapter", depth=depth)
            told_of_finer = True
        elif notice and not finer:
            yield Passage("notice", notice, depth=depth)


def worked_solution(run: AnyRun, size: int | None = None) -> Iterator[str]:
    """The solution as lines of text without line ends, each step indented by its depth."""
    yield printable(f"{run.lesson.title}: {run.lesson.captions.status(run)}")
    for kind, text, detail, depth in passages(run, size):
        if kind == "chapter":
            yield from ("", text, "-" * len(text))
        else:
            yield "  " * depth + (f"{text} {detail}".rstrip() if kind == "step" else f"[{text}.]")

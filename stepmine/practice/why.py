"""Why is this pattern in the result, or why not? The answer is read off the deciding event."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from mining.state import Event
from mining.trace import Trace
from stepmine.lessons.run import AnyRun, Run
from stepmine.practice.names import UnknownItemError


class Reason(NamedTuple):
    present: bool
    text: str  # a sentence or two, with this run's numbers
    step: int  # the index of the deciding step


@dataclass(frozen=True)
class Inquiry:
    """A lesson's plan for answering one question."""

    reading: str  # the pattern as it was understood, in the lesson's notation
    wanted: Callable[[Event], bool]  # the events that may decide it, and all their ancestors
    explain: Callable[[AnyRun], Reason]  # is given a run that holds every wanted event


@dataclass(frozen=True)
class Answer:
    reading: str
    reason: Reason
    run: AnyRun  # the run that `reason.step` counts in


def why(run: AnyRun, typed: str) -> Answer:
    """Explain one pattern. If the budget left steps out, run again for those that matter."""
    try:
        inquiry = run.lesson.why.inquire(run, typed)
    except UnknownItemError as unknown:
        return Answer(typed.strip(), Reason(False, str(unknown), 0), run)
    if any(step.cut for step in run.steps):
        run = Run.of(run.lesson, run.data, run.values, Trace(wanted=inquiry.wanted))
    return Answer(inquiry.reading, inquiry.explain(run), run)

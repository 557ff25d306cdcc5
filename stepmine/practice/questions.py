"""Predictions: a question, asked at one step, about a decision that the next steps will make."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

from mining.state import Event
from stepmine.lessons.run import AnyMoment

MOST_OPTIONS = 4


@dataclass(frozen=True)
class Option:
    text: str
    reply: str  # one line that explains with this run's numbers, without "Right" or "Wrong"
    right: bool = False


@dataclass(frozen=True)
class Question:
    prompt: str
    options: Sequence[Option]  # two to four, of which one is right


def coming(moment: AnyMoment, ahead: int = 1) -> Event | None:
    """The event so many steps ahead, or None past the end of the run."""
    steps, index = moment.run.steps, moment.index + ahead
    return steps[index].event if index < len(steps) else None


def multiple_choice(prompt: str, right: Option, *mistakes: Option) -> Question | None:
    """A question whose wrong options are known mistakes, in an order that gives nothing away.

    A mistake that happens to give the right answer is left out. None if no mistake remains.
    """
    options = {right.text: Option(right.text, right.reply, right=True)}
    for mistake in mistakes:
        if len(options) < MOST_OPTIONS:
            options.setdefault(mistake.text, mistake)
    if len(options) < 2:
        return None
    order = sorted(options, key=lambda text: crc32(f"{prompt}{text}".encode()) % 1009)
    return Question(prompt, [options[text] for text in order])

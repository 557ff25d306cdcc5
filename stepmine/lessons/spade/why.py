"""Why SPADE kept a pattern, dropped it or never tried it."""

from mining.algorithms.spade import (
    LAST_LEVEL,
    Extending,
    Joining,
    Judged,
    JudgingItems,
    Searching,
    Start,
)
from mining.results.patterns import Pattern, length
from mining.state import Event
from mining.words import counted, listed
from stepmine.lessons.sequences.notation import read_pattern
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade.lookup import SpadeRun, decider, prefix, verdicts
from stepmine.practice.names import names
from stepmine.practice.why import Inquiry, Reason


def sample(run: SpadeRun) -> str:
    """The commonest item, and later the next commonest."""
    commonest = (-run.result.supports).argsort(kind="stable")[:2].tolist()
    return full_name(run.data, tuple((item,) for item in commonest))


def inquire(run: SpadeRun, typed: str) -> Inquiry:
    pattern = read_pattern(typed, names(run))
    own, query = full_name(run.data, pattern), run.result.query
    part = decider(run, pattern)
    too_long = length(pattern) > query.max_length and length(part) > query.max_length

    def wanted(event: Event) -> bool:
        if isinstance(event, Searching):
            return length(part) > 1 and event.length in (None, min(length(part), LAST_LEVEL))
        if isinstance(event, Extending):
            return event.pattern == prefix(part)
        if isinstance(event, Joining | Judged):
            return event.pattern == part
        return isinstance(event, Start | JudgingItems)

    def explain(run: SpadeRun) -> Reason:
        if too_long:
            limit = f"It has {length(pattern)} items, and the maximum length is {query.max_length}."
            return Reason(False, f"{own} was never counted. {limit}", len(run.steps) - 1)
        step, verdict = verdicts(run)[part]
        held = f"is in {counted(verdict.count, 'sequence')}"
        minimum = f"the minimum count is {query.min_count:,}"
        if part != pattern:
            text = (
                f"{own} was never counted. Its part {full_name(run.data, part)} {held}, while "
                f"{minimum}, and adding items cannot raise a count."
            )
            return Reason(False, text, step)
        outcome = "is frequent" if verdict.frequent else "was counted, and is too rare"
        return Reason(verdict.frequent, f"{own} {outcome}. It {held}, and {minimum}.", step)

    return Inquiry(own + _in_words(run, pattern), wanted, explain)


def _in_words(run: SpadeRun, pattern: Pattern) -> str:
    """Spell out a short pattern, since `ab` means one thing in one book and another in the next."""
    if not 1 < length(pattern) <= 4:
        return ""
    elements = [
        listed(run.data.events.named(element)) + " together" * (len(element) > 1)
        for element in pattern
    ]
    return f", that is, {', later '.join(elements)}"

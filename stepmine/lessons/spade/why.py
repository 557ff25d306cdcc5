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
from mining.words import listed
from stepmine.lessons.sequences.notation import read_pattern
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade.lookup import SpadeRun, decider, prefix, verdicts
from stepmine.practice.names import names
from stepmine.practice.reasons import commonest, counted_reason, rare_part_reason, too_long_reason
from stepmine.practice.why import Inquiry, Reason


def sample(run: SpadeRun) -> str:
    """The commonest item, and later the next commonest."""
    return full_name(run.data, tuple((item,) for item in commonest(run.result.supports, 2)))


def inquire(run: SpadeRun, typed: str) -> Inquiry:
    pattern = read_pattern(typed, names(run))
    own, part = full_name(run.data, pattern), decider(run, pattern)

    def wanted(event: Event) -> bool:
        if isinstance(event, Searching):
            return length(part) > 1 and event.length in (None, min(length(part), LAST_LEVEL))
        if isinstance(event, Extending):
            return event.pattern == prefix(part)
        if isinstance(event, Joining | Judged):
            return event.pattern == part
        return isinstance(event, Start | JudgingItems)

    def explain(run: SpadeRun) -> Reason:
        too_long = too_long_reason(run, own, length(pattern))
        if too_long and length(part) > run.result.query.max_length:  # no rare part rules it out
            return too_long
        step, verdict = verdicts(run)[part]
        if part == pattern:
            return counted_reason(run, own, verdict.count, step)
        return rare_part_reason(run, own, full_name(run.data, part), verdict.count, step)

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

"""Predictions in SPADE: what will this join count, and which rows will survive it?"""

from collections.abc import Sequence

import numpy as np

from mining.algorithms.spade import Joining, Judged, JudgingItems, SequenceJoined
from mining.datasets import Integers
from mining.words import counted, listed
from stepmine.lessons.sequences.wording import sid
from stepmine.lessons.spade.join_table import JoinView
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun, item_rows, name, verdicts
from stepmine.lessons.wording import clipped
from stepmine.practice.questions import Option, Question, multiple_choice

_MOST_TO_COUNT = 5  # sequences; with more, the picture does not show them all


def question(moment: SpadeMoment) -> Question | None:
    run, event, join = moment.run, moment.event, moment.within(Joining)
    small = len(run.data) <= _MOST_TO_COUNT
    following = run.steps[min(moment.index + 1, len(run.steps) - 1)].event
    if isinstance(event, JudgingItems) and isinstance(following, Judged) and small:
        return _item_support(run, following)
    if isinstance(event, Joining) and small and event.pattern in verdicts(run):
        return _support(run, event, verdicts(run)[event.pattern][1])
    if join and isinstance(following, SequenceJoined) and following.left and following.right:
        bands = JoinView.of(moment, join).bands
        if any(band.sequence == following.sequence and not any(band.hidden) for band in bands):
            return _survivors(run, join, following)
    return None


def _item_support(run: SpadeRun, verdict: Judged) -> Question | None:
    rows = len(item_rows(run, verdict.pattern[0][0]))
    fact = f"Its id-list has {counted(rows, 'row')}, from {counted(verdict.count, 'sequence')}."
    return multiple_choice(
        f"What is the support count of {name(run, verdict.pattern)}?",
        Option(f"{verdict.count}", fact),
        Option(f"{rows}", f"Support counts sequences, not rows. {fact}"),
        Option(f"{len(run.data)}", f"Not every sequence holds it. {fact}"),
    )


def _support(run: SpadeRun, join: Joining, verdict: Judged) -> Question | None:
    minimum, rows = run.result.query.min_count, join.id_list.bits.bit_count()
    left, right = join.left_list, join.right_list
    fact = f"The join keeps {counted(rows, 'row')}, from {counted(verdict.count, 'sequence')}."

    def option(count: int, reply: str, strict: bool = False) -> Option:
        verdict = "frequent" if count >= minimum + strict else "too rare"
        return Option(f"{count}: {verdict}", f"{reply}{fact}")

    def holders(events: Integers) -> set[int]:
        return set(np.searchsorted(run.data.starts, events, "right").tolist())

    in_both = holders(left.events()) & holders(right.events())
    other_join = left.joined(right, not join.together)
    mixed = holders(other_join.events()) | holders(join.id_list.events())
    return multiple_choice(
        f"What is the support count of {name(run, join.pattern)}?",
        option(verdict.count, ""),
        option(rows, "Support counts sequences, not rows. "),
        option(len(mixed), "Together and later are not the same. "),
        option(len(in_both), "Holding both parts is not enough. "),
        option(verdict.count, "Exactly the minimum is enough. ", strict=True),
    )


def _survivors(run: SpadeRun, join: Joining, event: SequenceJoined) -> Question | None:
    label, first = clipped(sid(run.data, event.sequence), 8), event.left[0]

    def option(eids: Sequence[int], reply: str) -> Option:
        return Option(listed((f"({label}, {eid})" for eid in eids), 9) or "none", reply)

    if len(event.right) > 3:  # the options would not fit on a line
        return None
    prompt = f"In sequence {label}, which rows of {name(run, join.right)} survive this join?"
    later = [eid for eid in event.right if eid > first]
    if join.together:
        rule = f"A row survives only if the left list has it too: that is EID {listed(event.left)}."
        return multiple_choice(
            prompt,
            option(event.kept, rule),
            option(later, f"That would be the temporal join. {rule}"),
            option(event.right, f"The same SID is not enough. {rule}"),
            option([], rule),
        )
    rule = f"A row survives if its EID is above {first}, the first in the left list."
    return multiple_choice(
        prompt,
        option(event.kept, rule),
        option(
            [eid for eid in event.right if eid >= first], f"The same event is not later. {rule}"
        ),
        option(later[:1], f"Every later row is kept, not only the nearest. {rule}"),
        option([eid for eid in later if eid > event.left[-1]], f"One earlier row will do. {rule}"),
        option(event.right, f"The order matters. {rule}"),
    )

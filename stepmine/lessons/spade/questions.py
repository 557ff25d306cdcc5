"""Predictions in SPADE: what will this join count, and which rows will it keep?"""

from collections.abc import Sequence

from mining.algorithms.spade import Joining, Judged, JudgingItems, SequenceJoined
from mining.words import counted, listed
from stepmine.lessons.sequences.wording import sid
from stepmine.lessons.spade.join_view import JoinView
from stepmine.lessons.spade.lookup import (
    SpadeMoment,
    SpadeRun,
    holders,
    item_rows,
    name,
    shows_every_match,
    verdicts,
)
from stepmine.lessons.wording import clipped
from stepmine.practice.questions import Option, Question, coming, multiple_choice

_MOST_TO_COUNT = 5  # sequences; with more, the picture does not show them all


def question(moment: SpadeMoment) -> Question | None:
    run, event, join = moment.run, moment.event, moment.within(Joining)
    small = len(run.data) <= _MOST_TO_COUNT
    following = coming(moment)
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
    if not rows:
        fact = "The join keeps no row."
    elif shows_every_match(run):  # whose table has more rows than the id-list
        rows, fact = verdict.count, f"It matches in {counted(verdict.count, 'sequence')}."

    def option(count: int, reply: str, strict: bool = False) -> Option:
        verdict = "frequent" if count >= minimum + strict else "too rare"
        return Option(f"{count}: {verdict}", f"{reply}{fact}")

    in_both = holders(run, left) & holders(run, right)
    either_join = holders(run, left.joined(right, True)) | holders(run, left.joined(right, False))
    return multiple_choice(
        f"What is the support count of {name(run, join.pattern)}?",
        option(verdict.count, ""),
        option(rows, "Support counts sequences, not rows. "),
        option(int(either_join.sum()), "Together and later are not the same. "),
        option(int(in_both.sum()), "Holding both parts is not enough. "),
        option(verdict.count, "Exactly the minimum is enough. ", strict=True),
    )


def _survivors(run: SpadeRun, join: Joining, event: SequenceJoined) -> Question | None:
    label, first = clipped(sid(run.data, event.sequence), 8), event.left[0]

    def option(eids: Sequence[int], reply: str) -> Option:
        if eids and shows_every_match(run):
            return Option(f"those ending at {listed(eids, last='or')}", reply)
        return Option(listed(f"({label}, {eid})" for eid in eids) or "none", reply)

    if len(event.right) > 3:  # the options would not fit on a line
        return None
    left = name(run, join.left)
    prompt = f"In sequence {label}, which rows of {name(run, join.right)} does this join keep?"
    later = [eid for eid in event.right if eid > first]
    if join.together:
        rule = f"A row is kept only if the id-list of {left} has it too."
        return multiple_choice(
            prompt,
            option(event.kept, rule),
            option(later, f"That would be the temporal join. {rule}"),
            option(event.right, f"The same SID is not enough. {rule}"),
            option([], rule),
        )
    start = f"which holds the first {left}" if len(join.left) == 1 else f"where {left} first ends"
    rule = f"A row is kept if it comes after event {first}, {start}."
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

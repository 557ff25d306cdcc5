"""Predictions in Eclat: how long will this intersection be, and will it be kept?"""

from mining.algorithms.eclat import Intersecting, Judged, JudgingItems
from stepmine.lessons.baskets.wording import ItemsetMoment, reaching, set_name, some
from stepmine.practice.questions import Option, Question, multiple_choice


def question(moment: ItemsetMoment) -> Question | None:
    event, verdicts = moment.event, moment.run.by(Judged, "itemset")
    if isinstance(event, JudgingItems):
        return _frequent_items(moment)
    if isinstance(event, Intersecting) and event.itemset in verdicts:
        return _intersection(moment, event, verdicts[event.itemset][1])
    return None


def _frequent_items(moment: ItemsetMoment) -> Question | None:
    supports, minimum = moment.run.data.supports, moment.run.result.query.min_count
    enough, above = int((supports >= minimum).sum()), int((supports > minimum).sum())
    rule = reaching(enough, "list", minimum)
    return multiple_choice(
        "How many of the items are frequent?",
        Option(f"{enough:,}", rule),
        Option(f"{above:,}", f"A list of exactly {minimum:,} is long enough. {rule}"),
        Option(f"{len(supports):,}", f"Having a list is not enough. {rule}"),
    )


def _intersection(moment: ItemsetMoment, join: Intersecting, verdict: Judged) -> Question | None:
    minimum = moment.run.result.query.min_count
    left, right = len(join.left_list), len(join.right_list)
    shared = f"The lists share {some(verdict.count, 'basket')}"

    def option(count: int, frequent: bool, reply: str) -> Option:
        return Option(f"{count:,}: {'frequent' if frequent else 'too rare'}", reply)

    either, shorter = left + right - verdict.count, min(left, right)
    return multiple_choice(
        f"What is the support count of {set_name(moment.run, join.itemset)}?",
        option(verdict.count, verdict.frequent, f"{shared}, and the minimum is {minimum:,}."),
        option(verdict.count, verdict.count > minimum, f"{shared}. Exactly the minimum is enough."),
        option(either, True, f"That counts the baskets in either list. {shared}."),
        option(shorter, True, f"The shorter list is only an upper bound. {shared}."),
        option(left + right, True, f"That adds the two lengths. {shared}."),
    )

"""A guided tour of rules on the nine baskets."""

from collections.abc import Callable

from mining.algorithms.closed import Comparing, Marked
from mining.algorithms.rules import Finish, Judged, Mined, Splitting, Trying
from mining.results.itemsets import Start
from stepmine.lessons.run import AnyMoment
from stepmine.lessons.tour import Stop, Tour, on


def _rule(kind: type[Trying | Judged], left: str, right: str) -> Callable[[AnyMoment], bool]:
    def fits(moment: AnyMoment) -> bool:
        event = moment.event
        if not isinstance(event, kind):
            return False
        sides = (event.antecedent, event.consequent)
        return [" ".join(moment.run.data.named(side)) for side in sides] == [left, right]

    return fits


TOUR = Tour(
    "nine_baskets",
    (
        Stop(
            on(Start),
            "A shopper has picked up eggs. What else will be in the basket?",
            "A rule must be common enough (support) and right often enough (confidence).",
        ),
        Stop(
            on(Mined),
            "Support is settled first: Eclat, Apriori-T and FP-growth all find these 13 itemsets.",
            "Every rule is one of them, split in two.",
        ),
        Stop(
            _rule(Trying, "eggs", "apples"),
            "{apples, eggs} has two rules. The first asks about shoppers who have eggs.",
            "All the counts that it could need are in the table on the left.",
            predict=True,
        ),
        Stop(
            _rule(Judged, "eggs", "apples"),
            "Both baskets with eggs hold apples, so the confidence is 100%.",
            "Only two thirds of all baskets do, so eggs make apples 1.5 times as likely: the lift.",
        ),
        Stop(
            _rule(Judged, "apples", "eggs"),
            "Turned round, the rule fails: only two of the six baskets with apples hold eggs.",
            "Support is the same both ways. Confidence is not.",
        ),
        Stop(
            _rule(Judged, "apples", "milk"),
            "{apples} ⇒ {milk} is kept, yet its lift is below 1.",
            "Milk is in 7 of 9 baskets anyway: shoppers with apples buy it less than the rest.",
        ),
        Stop(
            on(Splitting, lambda event: len(event.itemset) == 3),
            "A triple has six rules. Each row moves one more item to the right.",
            "The top of the fraction stays the same, and the bottom can only grow.",
        ),
        Stop(
            _rule(Trying, "apples milk", "eggs"),
            "The first rule of {apples, eggs, milk} has passed. Here is the second.",
            "Watch what its result does to the row below.",
            predict=True,
        ),
        Stop(
            _rule(Judged, "apples milk", "eggs"),
            "It fails, and takes with it the two rules below, which also have eggs on the right.",
            "This is Apriori’s pruning again, on right sides in place of itemsets.",
        ),
        Stop(
            _rule(Judged, "eggs", "apples milk"),
            "Only one rule of the last row is tested, and it answers our question.",
            "{eggs} ⇒ {apples, milk} never fails here, so its conviction is infinite.",
        ),
        Stop(
            on(Comparing),
            "Some of the 13 itemsets say nothing new. Which are worth keeping?",
            "Compare each with its supersets, starting with {apples}.",
            predict=True,
        ),
        Stop(
            on(Marked, lambda event: not event.closed),
            "Cheese never comes without milk, so {cheese} adds nothing to {cheese, milk}.",
            "The closed itemsets alone give back every frequent itemset with its count.",
        ),
        Stop(
            on(Marked, lambda event: event.superset is None),
            "{cheese, milk} is maximal: it lies on the border of what is frequent.",
            "The maximal itemsets give back which sets are frequent, but not their counts.",
        ),
        Stop(
            on(Finish),
            "Ten rules are kept, but two of them have a lift below 1.",
            "Confidence says how often a rule is right. Lift says whether that is news.",
        ),
    ),
)

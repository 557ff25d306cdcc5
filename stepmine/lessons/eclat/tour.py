"""A guided tour of support counting on the five invoices."""

from collections.abc import Callable

from mining.algorithms.eclat import (
    BasketListed,
    Compared,
    Extending,
    Intersecting,
    Judged,
    JudgingItems,
    Searching,
)
from mining.results.itemsets import Finish, Start
from stepmine.lessons.run import AnyMoment
from stepmine.lessons.tour import Stop, Tour, on


def _joining(*items: str) -> Callable[[AnyMoment], bool]:
    return lambda moment: (
        isinstance(moment.event, Intersecting)
        and moment.run.data.named(moment.event.itemset) == items
    )


TOUR = Tour(
    "five_invoices",
    (
        Stop(
            on(Start),
            "Which items are bought together in at least two of these five baskets?",
            "We could read every basket for every combination. There is a cheaper way.",
        ),
        Stop(
            on(BasketListed),
            "Keep a list for each item, and write each basket in the lists of its items.",
            "This is the vertical format: the same facts, filed by item.",
        ),
        Stop(
            on(JudgingItems),
            "After one pass, counting an item is just measuring its list.",
            "Eggs are in all five baskets, and milk is in two.",
            predict=True,
        ),
        Stop(
            on(Searching),
            "All four items are frequent: cheese and milk have exactly the minimum of 2.",
            "The test is “at least”, never “more than”.",
        ),
        Stop(
            on(Intersecting),
            "To count a pair, line up the two lists. The baskets are not needed again.",
            "A basket holds both items exactly when it is in both lists.",
            predict=True,
        ),
        Stop(
            on(Compared, lambda event: event.in_left and event.in_right),
            "T2 is in both lists, so it holds bread and cheese.",
            "Both lists are in order, so one walk along them finds every match.",
        ),
        Stop(
            on(Judged),
            "One basket is too few, so {bread, cheese} is dropped.",
            "Adding an item cannot lengthen a list: nothing larger with these two is tried.",
        ),
        Stop(
            on(Judged, lambda event: event.frequent),
            "Bread and eggs share four baskets.",
            "The intersection is itself a basket list, and can be intersected again.",
        ),
        Stop(
            on(Extending, lambda event: len(event.itemset) == 2),
            "Go deeper before going on: the frequent pairs that begin with bread form a class.",
            "Any two members of this class join to make a triple.",
        ),
        Stop(
            _joining("bread", "eggs", "milk"),
            "A triple costs one more intersection, of two lists that are already short.",
            "Lists can only shrink, so counting gets cheaper as the itemsets grow.",
            predict=True,
        ),
        Stop(
            on(Judged, lambda event: event.count == 0),
            "Cheese and milk are both frequent, yet they never meet.",
            "Frequent parts are needed for a frequent whole, but they do not promise one.",
        ),
        Stop(
            on(Finish),
            "Nine itemsets are frequent, and the baskets were read once.",
            "SPADE uses the same idea for sequences, with a time beside each id.",
        ),
    ),
)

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
            "Which products are bought together in at least two of these five invoices?",
            "We could read every invoice for every combination. There is a cheaper way.",
        ),
        Stop(
            on(BasketListed),
            "Keep a list for each product, and write each invoice in the lists of its products.",
            "This is the vertical format: the same facts, filed by item.",
        ),
        Stop(
            on(JudgingItems),
            "After one pass, counting an item is just measuring its list.",
            "Eggs are in all five invoices, and milk is in two.",
            predict=True,
        ),
        Stop(
            on(Searching),
            "All four items are frequent: cheese and milk have exactly the minimum of 2.",
            "The test is “at least”, never “more than”.",
        ),
        Stop(
            on(Intersecting),
            "To count a pair, line up the two lists. The invoices are not needed again.",
            "An invoice holds both products exactly when it is in both lists.",
            predict=True,
        ),
        Stop(
            on(Compared, lambda event: event.in_left and event.in_right),
            "T2 is in both lists, so it holds bread and cheese.",
            "Both lists are in order, so one walk along them finds every match.",
        ),
        Stop(
            on(Judged),
            "One invoice is too few, so {bread, cheese} is dropped.",
            "Adding a product cannot lengthen a list: nothing larger with these two is tried.",
        ),
        Stop(
            on(Judged, lambda event: event.frequent),
            "Bread and eggs share four invoices.",
            "The intersection is itself a basket list, and can be intersected again.",
        ),
        Stop(
            on(Extending, lambda event: len(event.itemset) == 2),
            "Go deeper before going on: the frequent pairs that begin with bread form a class.",
            "Any two members of a class join to make a triple.",
        ),
        Stop(
            _joining("bread", "eggs", "milk"),
            "A triple costs one more intersection, of two lists that are already short.",
            "Longer itemsets are cheaper to count than shorter ones.",
            predict=True,
        ),
        Stop(
            on(Judged, lambda event: event.count == 0),
            "Cheese and milk are both frequent, yet they never meet.",
            "Frequent parts are needed for a frequent whole, but they do not promise one.",
        ),
        Stop(
            on(Finish),
            "Nine itemsets are frequent, and the invoices were read once.",
            "SPADE uses the same idea for sequences, with a time beside each id.",
        ),
    ),
)

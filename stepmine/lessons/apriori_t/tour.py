"""A guided tour of Apriori-T on six breakfasts."""

from mining.algorithms.apriori_t import (
    BasketCounted,
    Generating,
    Growing,
    Joined,
    Judged,
    Pruned,
    Pruning,
    XChecked,
)
from mining.results.itemsets import Finish, Start
from stepmine.lessons.tour import Stop, Tour, on

TOUR = Tour(
    "breakfasts",
    (
        Stop(
            on(Start),
            "Which foods are ordered together in at least two of these six breakfasts?",
            "Six items make 63 possible sets. The aim is to count as few of them as we can.",
        ),
        Stop(
            on(BasketCounted),
            "Start with single items. Each basket adds one to the slots of its items.",
            "An item’s number is its index in the array, so nothing is searched for.",
        ),
        Stop(
            on(Pruning),
            "After one pass, each slot holds its item’s support count.",
            "Those that fall short of the minimum count are about to be pruned.",
            predict=True,
        ),
        Stop(
            on(Pruned),
            "Fig’s slot is emptied, and with it go all 31 larger sets that contain fig.",
            "This is downward closure: a set is never commoner than any of its subsets.",
        ),
        Stop(
            on(Generating),
            "Level 2 pairs each surviving item with the survivors on its left.",
            "Looking only one way makes sure that no pair is made twice.",
            predict=True,
        ),
        Stop(
            on(Growing, lambda event: len(event.places) == 3),
            "The pairs that end in rye live in rye’s own array. Fig’s slot stays empty.",
            "A node needs no label: the path rye → ham is the set {ham, rye}.",
        ),
        Stop(
            on(BasketCounted, lambda event: event.basket == 3),
            "A second pass counts all the pairs at once. T4 holds six of them.",
            "Each level costs one pass over the baskets, however many candidates it has.",
        ),
        Stop(
            on(Pruned),
            "Six pairs reach the minimum. The other four slots are emptied.",
            "An empty slot is information too, as level 3 will show.",
        ),
        Stop(
            on(Joined),
            "Two siblings make a triple. Its third subset, {egg, ham}, is in another branch.",
            "Looking there before counting is called X-checking.",
            predict=True,
        ),
        Stop(
            on(XChecked),
            "{egg, ham} is in the tree, so {egg, ham, rye} gets a slot.",
            "A look-up is one step for each item, however many baskets there are.",
        ),
        Stop(
            on(Joined),
            "{egg, tea} and {jam, tea} are frequent, so they make {egg, jam, tea}.",
            "Its third subset is {egg, jam}, under jam.",
            predict=True,
        ),
        Stop(
            on(XChecked),
            "The slot of {egg, jam} is empty, so the triple is never counted.",
            "With X-checking off it would be counted, and then pruned: same result, more work.",
        ),
        Stop(
            on(Judged, lambda event: not event.frequent),
            "{egg, rye, tea} passed its X-check, yet only T4 holds it.",
            "Frequent subsets earn a candidate a count, not a place in the result.",
        ),
        Stop(
            on(Finish),
            "The tree is the result: 12 frequent itemsets, for 18 counts out of a possible 63.",
            "The cost is in the candidates. FP-growth finds the same itemsets without any.",
        ),
    ),
)

"""A guided tour of FP-growth on the nine baskets."""

from collections.abc import Callable

from mining.algorithms.fp_growth import Inserted, Inserting, Ordered, Placed, Sorted
from mining.algorithms.fp_mining import Combined, Conditioned, Growing, Mining, PathRead, Summed
from mining.results.itemsets import Finish, Start
from stepmine.lessons.run import AnyMoment
from stepmine.lessons.tour import Stop, Tour, on
from stepmine.practice.questions import coming


def _starts_a_branch(moment: AnyMoment) -> bool:
    """The basket just sorted begins with an item that is not yet under the root."""
    first = coming(moment)
    return isinstance(moment.event, Sorted) and isinstance(first, Placed) and first.count == 1


def _reading(item: str, path: int) -> Callable[[AnyMoment], bool]:
    """The step that reads one of the prefix paths of an item."""

    def test(moment: AnyMoment) -> bool:
        growing, event = moment.within(Growing), moment.event
        if not (growing and isinstance(event, PathRead)):
            return False
        nodes = list(growing.tree.nodes_of(growing.suffix[0]))
        return (
            moment.run.data.named(growing.suffix) == (item,) and nodes.index(event.node) == path - 1
        )

    return test


TOUR = Tour(
    "nine_baskets",
    (
        Stop(
            on(Start),
            "Which products are bought together in at least two of these nine baskets?",
            "FP-growth answers with two passes over the baskets, and never guesses a candidate.",
        ),
        Stop(
            on(Ordered),
            "The first pass counts each item. The header table lists them, commonest first.",
            "Apples and bread tie. Either may go first, so long as every basket agrees.",
        ),
        Stop(
            on(Inserting),
            "The second pass turns each basket into a path from the root.",
            "First its items are put in the order of the header table.",
            predict=True,
        ),
        Stop(
            on(Inserted, lambda event: max(event.counts.values()) > 1),
            "T1 made the path milk, apples, eggs. T2 begins with milk too, so it shares that node.",
            "A node’s count is the number of baskets that begin with the path down to it.",
        ),
        Stop(
            _starts_a_branch,
            "T5 has no milk, so its path begins with apples.",
            "The tree already has an apples node, under milk.",
            predict=True,
        ),
        Stop(
            on(Placed),
            "Apples gets a second node: only baskets that begin alike share one.",
            "Node links chain an item’s nodes together, so that none has to be searched for.",
        ),
        Stop(
            on(Mining),
            "The 23 items of nine baskets now lie in ten nodes, and no count has been lost.",
            "The baskets are not read again. Mine from the bottom of the header table: eggs.",
        ),
        Stop(
            _reading("eggs", 1),
            "What is bought with eggs? Look at what lies above each eggs node.",
            "The first lies under milk and apples, and its path goes into the table on the right.",
            predict=True,
        ),
        Stop(
            on(Summed),
            "A path counts only the baskets that went straight on to eggs. Now add up each column.",
            "Bread is common in the shop, but is with eggs only once, so it is dropped here.",
        ),
        Stop(
            on(Conditioned),
            "What is left goes into a small tree of its own: the conditional tree of eggs.",
            "It is the FP-tree of just the baskets that hold eggs.",
            predict=True,
        ),
        Stop(
            on(Combined, lambda event: len(event.found) > 1),
            "A single path needs no more work: eggs with any choice of its nodes is frequent.",
            "That is every frequent itemset with eggs, so eggs can be ignored from now on.",
        ),
        Stop(
            _reading("bread", 3),
            "Bread has three prefix paths, and no item lies on all three.",
            "Its conditional tree will be built from them.",
            predict=True,
        ),
        Stop(
            on(Conditioned),
            "Only the sums matter, so both items stay. This tree branches, and has no shortcut.",
            "But it is the same problem, only smaller, and the same method solves it.",
        ),
        Stop(
            on(Conditioned),
            "One level down, the tree of bread is mined, and apples gets a tree of its own.",
            "Its one node, milk, gives {apples, bread, milk} with count 2.",
        ),
        Stop(
            on(Finish),
            "Thirteen itemsets are frequent, and each was found just once.",
            "Eclat and Apriori-T find the same thirteen in other ways.",
        ),
    ),
)

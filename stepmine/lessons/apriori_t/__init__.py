"""Apriori-T: level by level in a tree of arrays."""

from mining.algorithms.apriori_t import (
    Counting,
    Growing,
    LookedUp,
    Pruned,
    Pruning,
    Sweeping,
    apriori_t,
)
from mining.trace import Step
from stepmine.lessons.baskets.suggest import suggest_support
from stepmine.lessons.baskets.terms import BASKET_TERMS
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import MAX_LENGTH, MIN_SUPPORT, PATTERN_LIMIT, Setting

LATTICE_ITEMS = 5  # a sixth would put twenty itemsets in one row


def _size_of(step: Step) -> int:
    event = step.event
    if step.depth == 0 or isinstance(event, Counting | Pruning | Pruned):
        return 0
    opens_array = isinstance(event, Growing) and len(event.parent) > 1
    return 2 if opens_array or isinstance(event, LookedUp | Sweeping) else 1


LESSON = Lesson(
    name="apriori_t",
    title="Apriori-T",
    summary="Generate, count and prune candidates level by level, in a tree of arrays.",
    kind="baskets",
    algorithm=apriori_t,
    settings=(
        MIN_SUPPORT,
        Setting(
            "x_check",
            "X-checking",
            True,
            "Look up a candidate’s subsets in other branches before counting it.",
        ),
        Setting(
            "numbering",
            "Number the items",
            "name",
            "The order of the slots. It changes the tree, and never the itemsets.",
            choices={"name": "By name", "frequency": "By frequency"},
        ),
        Setting(
            "view",
            "View",
            "tree",
            f"The lattice shows every possible itemset of up to {LATTICE_ITEMS} items.",
            choices={"tree": "T-tree", "lattice": "Lattice"},
            display_only=True,
            applies=lambda data, values: len(data.items) <= LATTICE_ITEMS,
        ),
        MAX_LENGTH,
        PATTERN_LIMIT,
    ),
    examples=(
        Example(
            "figure1",
            "Coenen’s three records",
            "The tree of Coenen’s Figure 1. X-checking leaves 3 of the 5 triples to count.",
            "baskets/coenen_figure.txt",
            {"min_support": "1"},
        ),
        Example(
            "breakfasts",
            "Six breakfasts",
            "One triple is frequent, one is counted and too rare, and two are never counted.",
            "baskets/breakfasts.txt",
            {"min_support": "2"},
        ),
        Example(
            "x_check_saves",
            "X-checking saves work",
            "On Coenen’s sample file, 5 of the 11 triples are never counted. Turn it off to see.",
            "baskets/coenen_table.txt",
            {"min_support": "5%"},
        ),
        Example(
            "second_look_up",
            "A second look-up",
            "{1, 2, 3, 4} passes its first look-up and fails the next.",
            "baskets/second_look_up.txt",
            {"min_support": "1"},
        ),
        Example(
            "tie",
            "A tie in support",
            "Numbered by frequency, milk comes first. Apples and bread tie, so names decide.",
            "baskets/nine_baskets.txt",
            {"min_support": "2", "numbering": "frequency"},
        ),
        Example(
            "on_the_threshold",
            "Exactly the minimum",
            "40% of five invoices is 2, and milk and cheese are each in exactly 2.",
            "baskets/five_invoices.txt",
            {"min_support": "40%"},
        ),
        Example(
            "lattice",
            "The whole lattice",
            "Five items make 31 possible itemsets. Watch how few of them are counted.",
            "baskets/nine_baskets.txt",
            {"min_support": "2", "view": "lattice"},
        ),
    ),
    step_sizes=("Level", "Candidate", "Check"),
    terms={
        **BASKET_TERMS,
        "T-tree": "A tree of arrays. A slot’s index is an item, and its path is an itemset.",
        "candidate": "An itemset that may be frequent. Ck is those of k items that get counted.",
        "Lk": "The frequent, or large, itemsets of k items: what is left of Ck after pruning.",
        "node": "A filled slot of the T-tree. It holds the count of one itemset.",
        "sibling": "A node in the same array. Two siblings differ in one item.",
        "X-check": "Looking up a candidate’s subsets in other branches before counting it.",
        "downward closure": "Every subset of a frequent itemset is frequent.",
    },
    suggest=suggest_support,
    size_of=_size_of,
)

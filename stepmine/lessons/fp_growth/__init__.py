"""FP-growth: building the FP-tree, and mining it by conditional trees."""

from mining.algorithms.fp_growth import Placed, Sorted, fp_growth
from mining.algorithms.fp_mining import Combined, Gathering, PathInserted, PathRead
from mining.datasets import Baskets
from mining.results.itemsets import Itemsets
from mining.trace import Step
from stepmine.lessons.baskets.suggest import suggest_support
from stepmine.lessons.baskets.terms import BASKET_TERMS
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import MAX_LENGTH, MIN_SUPPORT, PATTERN_LIMIT, Setting

ITEM_ORDER = Setting(
    "item_order",
    "Tie order",
    "name",
    "Which of two equally common items comes first: “name”, “reverse”, or a list such as f, c, a.",
)


def _size_of(step: Step) -> int:
    if isinstance(step.event, Sorted | Placed | Gathering | PathRead | PathInserted):
        return 2
    return min(step.depth, 1 + isinstance(step.event, Combined))


LESSON: Lesson[Baskets, Itemsets] = Lesson(
    name="fp_growth",
    title="FP-growth",
    summary="Pack the baskets into a tree, then mine the tree without making candidates.",
    kind="baskets",
    algorithm=fp_growth,
    settings=(MIN_SUPPORT, ITEM_ORDER, MAX_LENGTH, PATTERN_LIMIT),
    examples=(
        Example(
            "nine_baskets",
            "Nine baskets",
            "Built to match a textbook’s item counts. Bread’s conditional tree branches, "
            "so the mining recurses.",
            "baskets/nine_baskets.txt",
            {"min_support": "2", "item_order": "name"},
        ),
        Example(
            "five_invoices",
            "Five invoices",
            "Built to match a textbook’s counts. All five share the eggs node, "
            "and milk is put before cheese by choice.",
            "baskets/five_invoices.txt",
            {"min_support": "2", "item_order": "milk, cheese"},
        ),
        Example(
            "fcamp",
            "Han’s f-c-a-m-p baskets",
            "The example of Han, Pei and Yin: 11 of 17 items drop out, "
            "and the single path of m gives seven itemsets at once.",
            "baskets/fcamp.txt",
            {"min_support": "3", "item_order": "f, c, a, b, m, p"},
        ),
        Example(
            "tie",
            "A three-way tie",
            "Beans, rice and salt tie. Set the tie order to “reverse”: "
            "the tree changes, and the itemsets do not.",
            "baskets/tie.txt",
            {"min_support": "2", "item_order": "name"},
        ),
        Example(
            "on_the_threshold",
            "Exactly the minimum",
            "30% of ten baskets is 3. Ink has exactly 3 and stays; glue and tape fall one short.",
            "baskets/just_enough.txt",
            {"min_support": "30%", "item_order": "name"},
        ),
        Example(
            "single_path",
            "A single path",
            "At a count of 3 the five invoices make one path, and no conditional tree is needed.",
            "baskets/five_invoices.txt",
            {"min_support": "3", "item_order": "name"},
        ),
    ),
    step_sizes=("Phase", "Basket or suffix", "Node"),
    terms={
        **BASKET_TERMS,
        "FP-tree": "The sorted baskets as paths from a root, with common beginnings stored once.",
        "header table": "A tree’s items in order, each with its count and its first node link.",
        "node link": "A pointer from a node to the next node of the same item.",
        "suffix": "The frequent itemset that is being grown, by adding items from above it.",
        "prefix path": "The items above a node. It takes the count of that node.",
        "pattern base": "All the prefix paths of a suffix. In full, its conditional pattern base.",
        "conditional tree": "An FP-tree made from a pattern base, without its rare items.",
        "single path": "A tree with no branch. Every choice of its nodes is frequent.",
    },
    suggest=lambda baskets: {**suggest_support(baskets), "item_order": "name"},
    size_of=_size_of,
)

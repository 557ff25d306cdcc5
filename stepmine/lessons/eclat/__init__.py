"""Support counting by basket lists."""

from mining.algorithms.eclat import BasketListed, Compared, eclat
from mining.trace import Step
from stepmine.lessons.baskets.suggest import suggest_support
from stepmine.lessons.baskets.terms import BASKET_TERMS
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import MAX_LENGTH, MIN_SUPPORT, PATTERN_LIMIT


def _size_of(step: Step) -> int:
    return 2 if isinstance(step.event, BasketListed | Compared) else min(step.depth, 1)


LESSON = Lesson(
    name="eclat",
    title="Support counting",
    summary="List the baskets that hold each item, then intersect the lists (Eclat).",
    kind="baskets",
    algorithm=eclat,
    settings=(MIN_SUPPORT, MAX_LENGTH, PATTERN_LIMIT),
    examples=(
        Example(
            "five_invoices",
            "Five invoices",
            "Eggs and bread meet in four invoices; milk and cheese never do.",
            "baskets/five_invoices.txt",
            {"min_support": "2"},
        ),
        Example(
            "higher_threshold",
            "A higher minimum",
            "At a count of 3, milk and cheese drop out and only one pair is left to try.",
            "baskets/five_invoices.txt",
            {"min_support": "3"},
        ),
        Example(
            "never_together",
            "Common, but never together",
            "Coffee and tea are each in half the baskets, yet their lists share nothing.",
            "baskets/never_together.txt",
            {"min_support": "30%"},
        ),
        Example(
            "nine_baskets",
            "Nine baskets",
            "The FP-growth lesson’s baskets, which give the same 13 itemsets this way.",
            "baskets/nine_baskets.txt",
            {"min_support": "2"},
        ),
    ),
    step_sizes=("Phase", "Itemset", "Basket"),
    terms={
        **BASKET_TERMS,
        "basket list": "The baskets that hold an itemset. Also called a tid-list.",
        "intersection": "The baskets that are in both of two lists, written with ∩.",
        "class": "The frequent itemsets that differ only in their last item.",
    },
    suggest=suggest_support,
    size_of=_size_of,
)

"""Association rules, and closed and maximal itemsets."""

from mining.algorithms.closed import Marked
from mining.algorithms.rules import Sizing, Split, mine_rules
from mining.trace import Step
from stepmine.lessons.baskets.terms import BASKET_TERMS
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.rules.suggest import suggest_thresholds
from stepmine.lessons.settings import MAX_LENGTH, MIN_SUPPORT, PATTERN_LIMIT, Setting


def _size_of(step: Step) -> int:
    """An itemset's verdict stands for it at the middle size, and its opening does not."""
    if isinstance(step.event, Split | Marked):
        return 1
    return 0 if step.depth == 0 or isinstance(step.event, Sizing) else 2


LESSON = Lesson(
    name="rules",
    title="Association rules",
    summary="Split frequent itemsets into confident rules, and mark the closed and maximal ones.",
    kind="baskets",
    algorithm=mine_rules,
    settings=(
        MIN_SUPPORT,
        Setting(
            "min_confidence",
            "Minimum confidence",
            "60%",
            "The share of the baskets with a rule’s left side that must hold its right side.",
        ),
        MAX_LENGTH,
        PATTERN_LIMIT,
    ),
    examples=(
        Example(
            "nine_baskets",
            "Nine baskets",
            "One weak rule of {apples, eggs, milk} prunes two more before they are tested.",
            "baskets/nine_baskets.txt",
            {"min_support": "2", "min_confidence": "60%"},
        ),
        Example(
            "misleading",
            "Confident, but misleading",
            "Three in four tea drinkers buy coffee, but nine in ten of everyone do: see the lift.",
            "baskets/tea_and_coffee.txt",
            {"min_support": "2", "min_confidence": "70%"},
        ),
        Example(
            "on_the_threshold",
            "Exactly the minimum",
            "Eggs ⇒ bread holds in 4 of 5 invoices, which is exactly 80%.",
            "baskets/five_invoices.txt",
            {"min_support": "2", "min_confidence": "80%"},
        ),
        Example(
            "four_items",
            "A deeper lattice",
            "{a, b, c, d} has 14 rules, and one failure prunes a whole branch of them.",
            "baskets/four_together.txt",
            {"min_support": "2", "min_confidence": "60%"},
        ),
    ),
    step_sizes=("Phase", "Itemset", "Rule"),
    terms={
        **BASKET_TERMS,
        "rule": "X ⇒ Y: baskets with X (left side, antecedent) tend to hold Y (right, consequent).",
        "confidence": "The share of the baskets with X that also hold Y.",
        "lift": "Confidence ÷ the share of all baskets with Y. At 1, X says nothing about Y.",
        "leverage": "The share of baskets with both, less the share that chance would give.",
        "conviction": "How often the rule would fail by chance ÷ how often it does fail.",
        "closed": "Frequent, with no superset that has the same support count.",
        "maximal": "Frequent, with no frequent superset.",
    },
    suggest=suggest_thresholds,
    size_of=_size_of,
)

"""The runs that the FP-growth lesson's tests share."""

from mining.datasets import Baskets
from stepmine import lessons
from stepmine.lessons.run import Run

LESSON = lessons.load("fp_growth")

HAN = [
    row.split()
    for row in ["f a c d g i m p", "a b c f l m o", "b f h j o", "b c k s p", "a f c e l p m n"]
]

NINE = Run.of_example(LESSON, LESSON.example("nine_baskets"))


def run_on(rows, support, order="name"):
    return Run.of(LESSON, Baskets.of(rows), {"min_support": str(support), "item_order": order})

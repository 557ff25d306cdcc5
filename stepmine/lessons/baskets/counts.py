"""The baskets and the support count of any itemset, frequent or not."""

from functools import reduce

import numpy as np

from mining.datasets import Integers, Itemset
from mining.structures.basket_lists import BasketLists
from stepmine.lessons.baskets.wording import BasketRun
from stepmine.lessons.run import per_run


def baskets_holding(run: BasketRun, itemset: Itemset) -> Integers:
    return reduce(np.intersect1d, (_lists(run)[item] for item in itemset))


def count_among(run: BasketRun, itemset: Itemset, baskets: int) -> int:
    """How many of the first `baskets` hold the itemset."""
    lists = (_lists(run)[item] for item in itemset)
    return len(reduce(np.intersect1d, (each[: np.searchsorted(each, baskets)] for each in lists)))


@per_run
def _lists(run: BasketRun) -> BasketLists:
    return BasketLists(run.data)

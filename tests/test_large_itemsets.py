"""On data big enough for their batched kernels, the three miners still agree with a count."""

import random

import pytest

import mining


@pytest.mark.parametrize("miner", [mining.eclat, mining.apriori_t, mining.fp_growth])
def test_wide_classes_of_long_lists(miner):
    rng = random.Random(2)
    baskets = [{0, *rng.sample(range(1, 4), 2), *rng.sample(range(4, 300), 2)} for _ in range(9000)]
    expected = {}
    for basket in baskets:
        subsets = [frozenset()]
        for item in basket:
            subsets += [subset | {item} for subset in subsets]
        for subset in subsets[1:]:
            expected[subset] = expected.get(subset, 0) + 1
    assert miner(baskets, 3) == {itemset: n for itemset, n in expected.items() if n >= 3}

"""Apriori-T builds the tree that Coenen's own program builds."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

import mining
from mining.algorithms.apriori_t import Joined, Levelling, LookedUp, XChecked
from mining.datasets import Baskets
from mining.structures.t_tree import EMPTY
from tests import oracle

ANSWERS = Path(__file__).parents[1] / "cases" / "answers"
CASES = ["figure1", "table1", "xcheck_smallest", "xcheck_second_lookup"]


def case(name):
    answer = json.loads((ANSWERS / f"{name}.json").read_text())
    lines = (ANSWERS / answer["input"]).read_text().splitlines()
    return Baskets.of([map(int, line.split()) for line in lines]), answer


def traced(baskets, support, kind, **settings):
    trace = mining.Trace(10**6)
    mining.apriori_t(baskets, support, trace=trace, **settings)
    return [step.event for step in trace.steps if isinstance(step.event, kind)]


def counted(level):
    return list(level.tree.itemsets(level.paths(np.flatnonzero(~level.refused))))


def raw_array(tree, parent, slots):
    """An array as the LUCS-KDD code holds it, with its unused slot 0."""
    nodes = [None]
    for slot in range(slots):
        path = (*parent, slot)
        if (node := tree.node_at(path)) == EMPTY:
            nodes.append(None)
        else:
            support = tree.layers[len(parent)].counts[node]
            nodes.append({"support": support, "children": raw_array(tree, path, slot)})
    return nodes if slots else None


@pytest.mark.parametrize("name", CASES)
def test_tree_candidates_and_refusals_match_the_case(name):
    baskets, answer = case(f"ttree_{name}")
    support = f"{answer['params']['percent']}%"
    expected = {frozenset(row["items"]): row["support"] for row in answer["itemsets_in_tree_order"]}
    for switch, per_level in answer["candidates_per_level"].items():
        assert dict(mining.apriori_t(baskets, support, x_check=switch == "on")) == expected
        levels = traced(baskets, support, Levelling, x_check=switch == "on")
        sizes = {str(event.size): len(counted(event.level)) for event in levels}
        assert {size: count for size, count in sizes.items() if count} == per_level
        assert raw_array(levels[0].level.tree, (), len(baskets.items)) == answer["tree"]
    levels = traced(baskets, support, Levelling)[1:]
    created = [list(baskets.named(each)) for event in levels for each in counted(event.level)]
    assert created == answer["candidates_in_creation_order"]
    refused = [event.itemset for event in traced(baskets, support, XChecked) if event.missing]
    assert [list(baskets.named(itemset)) for itemset in refused] == answer["refused_by_x_check"]


@pytest.mark.parametrize("support", ["28%", 0.28, 7])
def test_a_share_is_rounded_exactly(support):
    baskets, answer = case("support_rounding")
    assert mining.apriori_t(baskets, support).to_json() == answer["expected"]


def test_look_ups_drop_the_highest_item_first_and_stop_at_the_first_miss():
    baskets, _ = case("ttree_xcheck_second_lookup")
    *_, joined, first, second = traced(baskets, 1, Joined | LookedUp)
    assert baskets.named(joined.itemset) == (1, 2, 3, 4)
    assert (baskets.named(first.subset), first.present) == ((1, 2, 3), True)
    assert (baskets.named(second.subset), second.present) == ((1, 2, 4), False)
    work = mining.apriori_t([[1, 2, 4], [1, 3, 4], [2, 3, 4]], 1).work
    assert (work["look-ups"], work["counts avoided"]) == (4 + 1, 1)


@pytest.mark.parametrize("x_check", [True, False])
def test_candidates_equal_their_definition(x_check):
    for seed in range(60):
        rng = random.Random(seed)
        rows = [rng.sample(range(8), rng.randint(1, 6)) for _ in range(rng.randint(1, 9))]
        baskets, count = Baskets.of(rows), rng.randint(1, 3)
        levels = traced(baskets, count, Levelling, x_check=x_check)
        made = {event.size: sorted(counted(event.level)) for event in levels}
        expected = oracle.ttree_candidates(list(baskets.rows()), count, x_check)
        assert {size: itemsets for size, itemsets in made.items() if itemsets} == expected


@pytest.mark.parametrize("numbering", ["name", "frequency"])
def test_sparse_data_of_many_batches_agrees_with_brute_force(numbering):
    rng = random.Random(2)
    weights = [1 / rank**0.5 for rank in range(1, 601)]
    rows = [rng.choices(range(600), weights, k=rng.randint(0, 7)) for _ in range(5000)]
    found = mining.apriori_t(rows, 2, numbering=numbering)
    expected = oracle.frequent_itemsets(rows, 2)
    assert dict(found) == {frozenset(itemset): count for itemset, count in expected.items()}


def test_a_maximum_length_and_empty_data():
    assert len(mining.apriori_t([list("abcd")], 1, max_length=2)) == 4 + 6
    assert len(mining.apriori_t([[], []], 1)) == 0


def test_too_many_candidates_are_refused_before_any_is_made():
    with pytest.raises(mining.LimitError, match=r"Level 2 .* 5,118,400 .* FP-growth"):
        mining.apriori_t([[item] for item in range(3200)], 1)


def test_the_pattern_limit_is_inclusive():
    assert len(mining.apriori_t([list("abcd")] * 2, 2, max_patterns=15)) == 15
    with pytest.raises(mining.LimitError, match="more than 14 frequent itemsets"):
        mining.apriori_t([list("abcd")] * 2, 2, max_patterns=14)


def test_an_unknown_numbering_is_refused():
    with pytest.raises(mining.SettingError, match="name or frequency"):
        mining.apriori_t([[1]], 1, numbering="size")

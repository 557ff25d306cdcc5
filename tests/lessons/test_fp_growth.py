"""FP-growth's trees, itemsets and limits, against the cases and the oracle."""

import json
import random
from pathlib import Path

import pytest

import mining
from mining.algorithms.fp_growth import Building, Inserted
from mining.algorithms.fp_mining import BUILT, Growing, Mining, Summed
from mining.structures.fp_tree import FPTree
from mining.trace import Trace
from stepmine import lessons
from stepmine.lessons.run import Run
from tests import oracle
from tests.contract.subjects.baskets import random_case

LESSON = lessons.load("fp_growth")
CASES = Path(__file__).parents[1] / "cases"
TREES = [
    ("fp_nine", "tree", "name"),
    ("fp_nine", "tree_with_bread_before_apples", "bread, apples"),
    ("fp_five_invoices", "tree_min_count_2", "milk cheese"),
]


def case(name):
    answers = json.loads((CASES / "answers" / f"{name}.json").read_text(encoding="utf-8"))
    return mining.read_baskets(CASES / "answers" / answers["input"]), answers


def as_mapping(itemsets):
    return {frozenset(map(str, entry["items"])): entry["support"] for entry in itemsets}


def nodes(tree):
    return {tree.path_to(node): tree.counts[node] for node in range(1, len(tree) + 1)}


@pytest.mark.parametrize(
    ("name", "key", "support"),
    [
        ("fp_nine", "itemsets", 2),
        ("fp_five_invoices", "itemsets_min_count_2", 2),
        ("fp_five_invoices", "itemsets_min_count_3", 3),
        ("support_rounding", "expected", "28%"),
        ("support_rounding", "expected", 0.28),
    ],
)
def test_the_cases_itemsets(name, key, support):
    baskets, answers = case(name)
    assert dict(mining.fp_growth(baskets, support)) == as_mapping(answers[key])


@pytest.mark.parametrize(("name", "key", "order"), TREES)
def test_the_cases_trees_links_bases_and_conditional_trees(name, key, order):
    baskets, answers = case(name)
    expected = answers[key]
    run = Run.of(LESSON, baskets, {"min_support": "2", "item_order": order})
    tree = next(run.events(Building))[1].tree

    def listing(paths):
        return [{"path": list(baskets.named(path)), "count": count} for path, count in paths]

    assert list(baskets.named(tree.header)) == expected["order"]
    assert listing(nodes(tree).items()) == expected["nodes"]
    assert run.result.work["nodes in the FP-tree"] == expected["node_count"]
    assert expected["header"] == [
        {
            "item": baskets.items[item],
            "support": count,
            "node_links": [list(baskets.named(tree.path_to(node))) for node in tree.nodes_of(item)],
        }
        for item, count in tree.header.items()
    ]
    bases = {baskets.items[item]: listing(tree.pattern_base(item)[0]) for item in tree.header}
    assert bases == expected["conditional_bases"]
    assert expected["conditional_trees_keeping_global_order"] == {
        baskets.items[event.suffix[0]]: listing(nodes(event.conditional).items())
        for _, event in run.events(Summed)
        if len(event.suffix) == 1
    }


def test_the_state_holds_the_oracles_tree_after_every_basket():
    for seed in range(40):
        baskets, values = random_case(random.Random(seed))
        run = Run.of(LESSON, baskets, values)
        tree, rows = next(run.events(Building))[1].tree, list(baskets.rows())
        for moment in run.moments(index for index, _ in run.events(Inserted)):
            built = {tree.path_to(node): count for node, count in moment.state[BUILT].items()}
            assert built == oracle.fp_tree(rows[: moment.event.basket + 1], list(tree.header))


def test_any_tie_order_and_length_gives_the_oracles_itemsets():
    for seed in range(150):
        rng = random.Random(seed)
        rows = [rng.sample(range(9), rng.randint(0, 7)) for _ in range(rng.randint(1, 14))]
        present = sorted({item for row in rows for item in row})
        count, longest = rng.randint(1, 4), rng.randint(1, 7)
        order = rng.sample(present, len(present))
        found = mining.fp_growth(rows, count, item_order=order, max_length=longest)
        assert dict(found) == {
            frozenset(itemset): support
            for itemset, support in oracle.frequent_itemsets(rows, count).items()
            if len(itemset) <= longest
        }


def test_hans_example_gives_the_tree_of_the_paper():
    run = Run.of_example(LESSON, LESSON.example("fcamp"))
    tree = next(run.events(Building))[1].tree
    assert {"".join(run.data.named(path)): count for path, count in nodes(tree).items()} == {
        **{"f": 4, "fc": 3, "fca": 3, "fcam": 2, "fcamp": 2, "fcab": 1, "fcabm": 1, "fb": 1},
        **{"c": 1, "cb": 1, "cbp": 1},
    }
    assert (len(run.result), len(run.data.items) - len(tree.header)) == (18, 11)
    assert sum("m" in itemset and len(itemset) > 1 for itemset in run.result) == 7


def test_the_tie_example_changes_the_tree_and_not_the_itemsets():
    baskets = LESSON.read(LESSON.example("tie").text())
    one, other = (mining.fp_growth(baskets, 2, item_order=way) for way in ("name", "reverse"))
    assert dict(one) == dict(other)
    assert one.work["nodes in the FP-tree"] != other.work["nodes in the FP-tree"]


def test_the_threshold_example_keeps_ink_and_drops_glue():
    found = Run.of_example(LESSON, LESSON.example("on_the_threshold")).result
    assert found[{"ink"}] == found.query.min_count == 3
    assert {"glue"} not in found


def test_a_single_path_is_combined_without_any_suffix():
    baskets = mining.read_baskets(CASES / "inputs" / "b39_single_path_11.txt")
    run = Run.of(LESSON, baskets, {"min_support": "2"})
    assert (len(run.result), run.result.work["conditional trees"]) == (2047, 0)
    assert list(run.events(Mining)) and not list(run.events(Growing))


def test_a_tie_order_is_read_as_people_type_it():
    rows = [["green tea", "nuts, salted", "Jam"]]
    for typed in (
        '"nuts, salted", JAM',
        ' "nuts, salted",jam,green  tea,',
        ["nuts, salted", "Jam"],
    ):
        trace = Trace()
        baskets = mining.fp_growth(rows, 1, item_order=typed, trace=trace).query.baskets
        tree = next(step.event.tree for step in trace.steps if isinstance(step.event, Building))
        assert baskets.named(tree.header) == ("nuts, salted", "Jam", "green tea")


def test_a_tie_order_cannot_name_a_stranger_or_overrule_a_count():
    rows = [["a", "b"], ["b"]]
    with pytest.raises(mining.SettingError, match="“z”, which is not an item"):
        mining.fp_growth(rows, 1, item_order="a, z")
    assert "b is commoner than a" in mining.fp_growth(rows, 1, item_order="a, b").notices[0]
    assert not mining.fp_growth(rows, 1, item_order="b, a").notices


@pytest.mark.parametrize("others", [[], [[0], [1]], [[5, 40], [40]]])
def test_a_wide_basket_twice_is_refused(others):
    with pytest.raises(mining.LimitError, match="more than 1,000,000"):
        mining.fp_growth([range(40), range(40), *others], 2)


def test_the_pattern_limit_is_exact():
    baskets, _ = case("fp_nine")
    assert len(mining.fp_growth(baskets, 2, max_patterns=13)) == 13
    with pytest.raises(mining.LimitError):
        mining.fp_growth(baskets, 2, max_patterns=12)


def test_a_very_long_basket_needs_no_deep_recursion():
    rows = [range(5000), range(5000), [0], [1]]
    assert len(mining.fp_growth(rows, 2, max_length=1, trace=Trace())) == 5000
    with pytest.raises(mining.LimitError):
        mining.fp_growth(rows, 2)


def test_a_tree_is_a_single_path_until_it_branches():
    tree = FPTree({0: 2, 1: 2, 2: 1})
    assert tree.is_single_path()
    tree.insert([0, 1], 1)
    assert tree.is_single_path()
    tree.insert([1], 1)
    assert not tree.is_single_path()

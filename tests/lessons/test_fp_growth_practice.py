"""Marking in the FP-growth lesson: tie orders and named mistakes."""

import random
from collections import Counter
from itertools import permutations

import pytest

from mining import MiningError
from mining.algorithms.fp_growth import Inserted, Placed
from mining.algorithms.fp_mining import PathInserted, PathRead, Summed
from stepmine.practice.marking import check, pose
from tests.lessons.fp_runs import HAN, LESSON, NINE, run_on

NINE_TREE = """\
milk: 7
  apples: 4
    eggs: 1
    cheese: 1
    bread: 2
      eggs: 1
  cheese: 1
  bread: 2
apples: 2
  bread: 2"""


def drawn(paths):
    """The tree of these paths, each inserted just as it stands."""
    counts = {}
    for path in map(tuple, paths):
        for depth in range(1, len(path) + 1):
            counts[path[:depth]] = counts.get(path[:depth], 0) + 1
    return "\n".join(f"{'  ' * (len(p) - 1)}{p[-1]}: {counts[p]}" for p in sorted(counts))


def in_order(rows, order):
    return [[item for item in order if item in row] for row in rows]


def named(run, task, answer):
    marks = check(run, task, answer)
    assert not marks.correct
    return [name for name, _ in marks.mistakes]


def test_the_trees_of_all_48_tie_orders_are_right_and_no_other_order_is():
    run = run_on(HAN, 3)
    legal = [top + rest for top in permutations("fc") for rest in permutations("abmp")]
    right = {drawn(in_order(HAN, order)) for order in legal}
    assert len(legal) == 48
    for order in permutations("fcabmp"):
        answer = drawn(in_order(HAN, order))
        assert check(run, "tree", answer).correct == (answer in right), order


def test_a_tree_in_another_tie_order_is_told_why_the_steps_look_different():
    assert check(run_on(HAN, 3), "tree", drawn(in_order(HAN, "cfabmp"))).summary() == "Right."
    marks = check(run_on(HAN, 3), "tree", drawn(in_order(HAN, "fcabmp")))
    assert marks.correct and "follows the order f, c, a, b, m, p" in marks.summary()


def test_thirty_tied_items_need_no_permutations():
    rng = random.Random(0)
    rows = [[(start + step) % 30 for step in range(5)] for start in range(30)]
    run = run_on(rows, 5)
    for _ in range(5):
        assert check(run, "tree", drawn(in_order(rows, rng.sample(range(30), 30)))).correct


def test_the_tree_after_some_baskets_keeps_the_order_of_the_whole():
    run = run_on(HAN, 3)
    assert check(run, "tree:2", drawn(["cfmap", "cfmba"])).correct
    assert not check(run, "tree:2", drawn(["afcmp", "afcmb"])).correct
    assert not check(run, "tree:2", drawn(in_order(HAN, "fcabmp"))).correct
    with pytest.raises(MiningError, match="only 5 baskets"):
        pose(run, "tree:6")


def test_a_wrong_tree_links_to_the_step_where_it_parts_from_the_run():
    def parting(answer):
        moment = NINE.moment(check(NINE, "tree", answer).step)
        return moment.path[1].basket, moment.event

    basket, event = parting(NINE_TREE.replace("  apples: 4", "  apples: 3"))
    assert (basket, type(event), event.count) == (8, Placed, 4)
    basket, event = parting(NINE_TREE.replace("\n  cheese: 1", ""))
    assert (basket, type(event), event.count) == (1, Placed, 1)
    basket, event = parting(NINE_TREE.replace("milk: 7", "milk: 8"))
    assert (basket, type(event)) == (8, Inserted)


@pytest.mark.parametrize(
    ("paths", "mistake"),
    [
        (["facmp", "abcfm", "bf", "bcp", "afcpm"], "Baskets not sorted before insertion"),
        (HAN, "Baskets not sorted before insertion"),
        (["fcamp", "cfabm", "fb", "cbp", "fcamp"], "The tie order changes between baskets"),
        (in_order(HAN, "abcfmp"), "Sorted by name, not by count"),
        (in_order(HAN, "pmbacf"), "Sorted by rising count"),
        (in_order(HAN, "fcabmplodeghijkns"), "Rare items left in"),
        (in_order(HAN, "fc"), "> used for ≥"),
    ],
)
def test_a_mistaken_tree_is_named_and_only_when_it_is_the_whole_cause(paths, mistake):
    run = run_on(HAN, 3)
    assert named(run, "tree", drawn(paths)) == [mistake]
    assert named(run, "tree", drawn([*paths, "f"])) == []


def test_a_share_taken_as_a_count_and_a_repeat_counted_twice():
    run = run_on(HAN, "0.6")
    everything = drawn(in_order(HAN, "fcabmplodeghijkns"))
    assert "A share taken as a count" in named(run, "tree", everything)
    assert "A share taken as a count" not in named(run_on(HAN, 3), "tree", everything)
    rows = [["a", "b", "b", "b"], ["a", "b"], ["a"]]
    for paths in (["ba", "ba", "a"], ["abbb", "ab", "a"]):
        assert "A repeated item counted twice" in named(run_on(rows, 2), "tree", drawn(paths))
    assert named(run_on(rows, 2), "tree", drawn(["abb", "ab", "a"])) == []


ANCESTOR = "A prefix path given the ancestor’s count"

COMMON = "A conditional tree keeping only the items common to all paths"


def test_a_pattern_base_and_its_mistakes():
    assert check(NINE, "base:bread", "{apples milk}:2, {apples}:2, {milk}:2").correct
    assert check(NINE, "base:eggs", "{{milk, apples: 1}, {milk, apples, bread: 1}}").correct
    for papers in ("{(cfam:2), (bc:1)}", "{fcam:2, cb:1}", "c → f → a → m: 2\nc → b: 1"):
        assert check(run_on(HAN, 3), "base:p", papers).correct
    assert check(NINE, "base:milk", "none").correct
    assert named(NINE, "base:bread", "milk: 7\napples: 2\nmilk, apples: 4") == [ANCESTOR]
    assert named(NINE, "base:bread", "milk: 7\napples: 2\nmilk, apples: 7") == [ANCESTOR]
    assert check(NINE, "base:eggs", "eggs: <milk:1, apples:1>, <milk, apples, bread: 1>").correct
    assert named(NINE, "base:bread", "milk: 7\nmilk, apples: 4") == [ANCESTOR]  # unfinished
    assert named(NINE, "base:apples", "milk, apples: 4") == ["The item itself left on its paths"]
    marks = check(NINE, "base:bread", "milk: 2\napples: 2\nmilk, apples: 3")
    assert marks.mistakes == []
    assert isinstance(NINE.steps[marks.step].event, PathRead)
    assert "milk, apples" in LESSON.captions.caption(NINE.moment(marks.step)).headline


def test_a_conditional_tree_and_its_mistakes():
    assert check(NINE, "conditional:bread", "milk: 4\n  apples: 2\napples: 2").correct
    assert check(NINE, "conditional:bread", "apples: 4\n  milk: 2\nmilk: 2").correct  # by its sums
    assert named(NINE, "conditional:bread", "none") == [COMMON]
    assert named(NINE, "conditional:bread", "milk: 7\n  apples: 4\napples: 2") == [ANCESTOR]
    assert named(NINE, "conditional:cheese", "milk: 2\n  apples: 1") == ["Rare items left in"]
    assert named(NINE, "conditional:cheese", "none") == ["> used for ≥"]
    marks = check(NINE, "conditional:bread", "milk: 4\n  apples: 2\napples: 3")
    assert marks.mistakes == [] and isinstance(NINE.steps[marks.step].event, PathInserted)
    marks = check(NINE, "conditional:eggs", "milk: 2")
    assert marks.mistakes == [] and isinstance(NINE.steps[marks.step].event, Summed)


@pytest.mark.parametrize("item", "fcabmp")
def test_the_bases_and_conditional_trees_of_all_tie_orders_are_right_and_no_others(item):
    def answers(order):
        above = order[: order.index(item)]
        paths = [path for path in in_order([row for row in HAN if item in row], above) if path]
        base = Counter("".join(sorted(path)) for path in paths)
        kept = [other for other in above if sum(other in path for path in paths) >= 3]
        lines = "\n".join(f"{path}: {count}" for path, count in sorted(base.items()))
        return lines or "none", drawn(in_order(paths, kept)) or "none"

    run = run_on(HAN, 3)
    legal = {answers(top + rest) for top in permutations("fc") for rest in permutations("abmp")}
    for base in {answers(order)[0] for order in permutations("fcabmp")}:
        assert check(run, f"base:{item}", base).correct == (base in dict(legal)), base
    for _, tree in legal:
        assert check(run, f"conditional:{item}", tree).correct, tree


@pytest.mark.parametrize(("task", "answer"), [("base", "f: 3"), ("conditional", "{(f:3)}|c")])
def test_another_tie_order_is_pointed_out_and_is_wrong_only_if_an_order_was_given(task, answer):
    marks = check(run_on(HAN, 3), f"{task}:c", answer)
    assert marks.correct and "with f before c" in marks.summary()
    assert "with c after f" in check(run_on(HAN, 3), f"{task}:f", "none").summary()
    assert check(run_on(HAN, 3), f"{task}:c", "none").summary() == "Right."
    assert named(run_on(HAN, 3, "c, f"), f"{task}:c", answer) == ["Another tie order"]


def test_a_mistake_is_named_in_an_answer_that_leaves_out_the_single_items():
    longer = {key: n for key, n in NINE.result.items() if len(key) > 1}
    for least, names in ((3, ["> used for ≥"]), (2, [])):
        answer = "\n".join(", ".join(key) for key, n in longer.items() if n >= least)
        assert named(NINE, "itemsets", answer) == names


def test_itemsets_lost_by_keeping_only_the_common_items():
    def without(lost):
        return "\n".join(
            f"{', '.join(key)}: {n}" for key, n in NINE.result.items() if not lost(key)
        )

    assert named(NINE, "itemsets", without(lambda key: "bread" in key and len(key) > 1)) == [COMMON]
    assert named(NINE, "itemsets", without(lambda key: "eggs" in key and len(key) > 1)) == []


def test_a_rare_item_has_no_base():
    with pytest.raises(MiningError, match="too rare to be in the tree"):
        pose(run_on(HAN, 3), "base:d")


def test_a_mistake_is_named_under_the_students_own_tie_order():
    run = run_on(HAN, 3)  # the steps put c before f
    assert named(run, "base:b", "fca:3, f:4, c:1") == [ANCESTOR]
    assert named(run, "conditional:m", "f:4 -> c:3 -> a:3") == [ANCESTOR]
    assert named(run, "base:c", "fc:3") == ["The item itself left on its paths"]
    assert named(run_on(HAN, 3, "c, f"), "base:b", "fca:3, f:4, c:1") == []

"""Marking, reasons, predictions and exercises in the FP-growth lesson."""

import random
from collections import Counter
from itertools import permutations

import pytest

from mining import MiningError
from mining.algorithms.fp_growth import Inserted, Placed
from mining.algorithms.fp_mining import Combined, Gathering, PathInserted, PathRead, Summed
from mining.datasets import Baskets
from stepmine import lessons
from stepmine.lessons.fp_growth.tree_notation import read_tree
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check, pose
from stepmine.practice.why import why
from tests import oracle

LESSON = lessons.load("fp_growth")
HAN = [
    row.split()
    for row in ["f a c d g i m p", "a b c f l m o", "b f h j o", "b c k s p", "a f c e l p m n"]
]
NINE = Run.of_example(LESSON, LESSON.example("nine_baskets"))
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


def run_on(rows, support, order="name"):
    return Run.of(LESSON, Baskets.of(rows), {"min_support": str(support), "item_order": order})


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


@pytest.mark.parametrize(
    "answer",
    [
        "milk: 2\n  apples: 1\n    eggs: 1\n  cheese: 1",
        "root\r\n\tMilk:2\r\n\t\tcheese:1\r\n\r\n\t\tapples:1\r\n\t\t\teggs:1\r\n",
        "null\n└── milk (2)\n    ├── apples (1)\n    │   └── eggs (1)\n    └── cheese (1)",
        "- milk = 2\n  - apples = 1\n    - eggs = 1\n  - cheese = 1",
        "{}\n (milk:2)\n  (apples:1)\n   (eggs:1)\n  (cheese:1)",
        "milk 2\n|-- apples 1\n|   `-- eggs 1\n`-- cheese 1",
        "milk:2\n-apples:1\n--eggs:1\n-cheese:1",
        "FP-tree:\nnull -> milk:2 -> apples:1 -> eggs:1\nnull -> milk:2 -> cheese:1",
        "⟨milk: 2, apples: 1, eggs: 1⟩, ⟨milk: 2, cheese: 1⟩",
        "milk: 2\n  apples: 1 → eggs: 1\n  cheese: 1",
        "milk:2(apples:1(eggs:1), cheese:1)",
        "null -> milk (2) [apples (1) [eggs (1)] cheese (1)]",
        "(root (milk:2 (apples:1 (eggs:1)) (cheese:1)))",
        "{}: {milk:2 {\n  apples:1 {eggs:1},\n  cheese:1\n}}",
        "milk2(apples1(eggs1),cheese1)",
        "milk:2 -> (apples:1 -> eggs:1, cheese:1)",
        "root -> milk:2 -> apples:1 -> eggs:1\n               -> cheese:1",
        "1. milk:2-apples:1-eggs:1\n2. milk:2 > cheese:1",
        "milk:2 apples:1 eggs:1; milk:2 cheese:1",
        "(milk:2) -> (apples:1) -> (eggs:1)\n(milk:2) -> (cheese:1)",
        "[milk:2, apples:1, eggs:1], [milk:2, cheese:1]",
    ],
)
def test_a_tree_may_be_written_in_any_usual_way(answer):
    marks = check(NINE, "tree:2", answer)
    assert marks.correct and not marks.unstated


@pytest.mark.parametrize("seed", range(25))
def test_any_tree_reads_back_from_brackets_and_from_indents_whatever_its_names(seed):
    rng = random.Random(seed)
    items = ["1", "12", "-1", "f", "f4", "root", "t-shirt", "nuts, salted", "pack (6)", "a=>b"]
    paths = [tuple(rng.sample(range(len(items)), rng.randint(2, 4))) for _ in range(6)]
    tree = {path[: end + 1]: rng.randint(1, 12) for path in paths for end in range(len(path))}

    def nested(parent):
        children = [node for node in tree if node[:-1] == parent]
        written = [f"{items[node[-1]]}:{tree[node]}{nested(node)}" for node in children]
        return f"({', '.join(written)})" if written else ""

    lines = (f"{'  ' * len(node)}{items[node[-1]]}: {tree[node]}" for node in sorted(tree))
    assert read_tree(nested(())[1:-1], items) == read_tree("\n".join(lines), items) == tree


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("milk:2(apples:1(eggs:1), cheese:1", "never closed"),
        ("milk:2(apples:1), cheese:1)", "never opened"),
        ("milk:2 -> apples:1, cheese:1", "not clear what the last node hangs from"),
        ("milk:2(pears:1)", "no item called “pears”"),
    ],
)
def test_a_tree_that_cannot_be_read_one_way_is_not_marked(answer, cause):
    with pytest.raises(MiningError, match=cause):
        check(NINE, "tree:2", answer)


def test_a_node_in_the_wrong_bracket_is_wrong():
    marks = check(NINE, "tree:2", "milk:2(apples:1(eggs:1, cheese:1))")
    assert (marks.missing, marks.extra) == (["milk → cheese: 1"], ["milk → apples → cheese: 1"])


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        ("base:p", "p: fcam:2, cb:1"),
        ("base:p", "{fcam:2, cb:1}|p"),
        ("base:p", "f-c-a-m: 2\nc-b: 1"),
        ("base:p", "f:2 -> c:2 -> a:2 -> m:2\nc:1 -> b:1"),
        ("conditional:m", "m: <f:3, c:3, a:3>"),
        ("conditional:m", "{(f:3, c:3, a:3)}|m"),
        ("conditional:m", "fca: 3"),
        ("conditional:m", "{f, c, a}: 3"),
    ],
)
def test_a_base_or_conditional_tree_may_be_written_as_the_books_do(task, answer):
    assert check(run_on(HAN, 3), task, answer).correct


def test_a_prefix_path_with_two_counts_is_not_right():
    with pytest.raises(MiningError, match="different counts"):
        check(run_on(HAN, 3), "base:p", "{(f:2, c:1, a:2, m:2), (c:1, b:1)}")


def test_a_node_written_twice_is_not_merged_in_silence():
    with pytest.raises(MiningError, match=r"Line 3 .* already has a node"):
        check(NINE, "tree:1", "milk: 1\n  apples: 1\nmilk: 1")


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


@pytest.mark.parametrize(
    ("typed", "words", "kind"),
    [
        ("eggs bread", "is in 1 basket", Summed),
        ("cheese eggs", "is in 0 baskets", Summed),
        ("milk bread eggs", "never counted. Its subset {bread, eggs}", Summed),
        ("apples milk eggs", "conditional tree of {eggs}", Combined),
    ],
)
def test_a_reason_points_to_the_deciding_step(typed, words, kind):
    reason = why(NINE, typed).reason
    assert words in reason.text
    assert isinstance(NINE.steps[reason.step].event, kind)


def test_the_right_prediction_is_what_happens_next():
    asked = 0
    for moment in NINE.moments(range(len(NINE.steps) - 1)):
        coming, question = NINE.steps[moment.index + 1].event, LESSON.question(moment)
        if question and isinstance(coming, Placed | PathRead):
            right = next(option.text for option in question.options if option.right)
            caption = LESSON.captions.caption(NINE.moment(moment.index + 1)).headline
            words = {"A new node": "make one", "A higher count": "rises"}
            assert words.get(right, f"It counts {right}") in caption
            asked += 1
    assert asked > 25


@pytest.mark.parametrize("seed", range(8))
def test_an_exercise_holds_its_teaching_points(seed):
    made = exercise(LESSON, seed)
    baskets = LESSON.read(made.text)
    rows, supports = list(baskets.rows()), baskets.supports.tolist()
    order = sorted((i for i, n in enumerate(supports) if n >= 3), key=lambda i: -supports[i])
    assert len({supports[item] for item in order}) < len(order) < len(supports)
    item = baskets.items.index(made.tasks[1].removeprefix("base:"))
    base = oracle.conditional_base(oracle.fp_tree(rows, order), item)
    sums = {other: sum(n for path, n in base.items() if other in path) for other in order}
    assert 3 in sums.values()
    tree = oracle.fp_tree(list(base), [other for other in order if sums[other] >= 3])
    assert len({path[:-1] for path in tree}) < len(tree)


def test_a_seed_gives_the_same_exercise_on_every_machine():
    assert exercise(LESSON, 1).text == (
        "T1: {a, b, d, f}\n"
        "T2: {f, e, a, c}\n"
        "T3: {e, f, d}\n"
        "T4: {f, d}\n"
        "T5: {a, e, d, b}\n"
        "T6: {a, c, b}\n"
        "T7: {b, d, a}\n"
        "T8: {f, b, a, e}\n"
    )


def test_a_caption_says_where_a_node_goes_by_its_whole_path():
    headlines = [LESSON.captions.caption(moment).headline for moment in NINE.moments()]
    places = [text.split(" yet")[0] for text in headlines if text.startswith("No bread node")]
    assert places == [
        f"No bread node follows the path {path}" for path in ("milk", "apples", "milk, apples")
    ]


def test_a_first_node_is_drawn_with_its_link_from_the_header_table():
    firsts = [frame for frame in frames(NINE) if "the header table links to it" in frame.detail]
    assert len(firsts) == 5
    for frame in firsts:
        assert any(piece.key.startswith("link") for piece in frame.panels[1].pieces)


def test_no_item_is_said_to_have_had_its_turn_before_the_first():
    details = [LESSON.captions.caption(NINE.moment(i)).detail for i, _ in NINE.events(Gathering)]
    assert ["their turn" in detail for detail in details] == [False, True, True, False, True]


def test_a_node_whose_name_ends_in_support_keeps_its_name():
    assert check(run_on([["lumbar support"]] * 2, 2), "tree", "lumbar support: 2").correct


@pytest.mark.parametrize(
    "answer",
    [
        "root -> f:4, c:1\nf:4 -> c:3, b:1\nc:3 -> a:3\na:3 -> m:2, b:1 -> m:1\nm:2 -> p:2\n"
        "c:1 -> b:1 -> p:1",
        "root: f:4, c:1\nc:1: b:1\nb:1: p:1\nf:4: c:3, b:1\nc:3: a:3\na:3: m:2, b:1\nm:2: p:2\n"
        "a:3 -> b:1 -> m:1",
        "f:4 -> c:3 -> a:3 -> m:2 -> p:2\na:3 -> b:1 -> m:1\nf:4 -> b:1\nc:1 -> b:1 -> p:1",
        "fcamp:2\nfcabm:1\nfb:1\ncbp:1",
    ],
)
def test_a_line_may_go_on_from_an_earlier_node(answer):
    assert check(run_on(HAN, 3), "tree", answer).correct
    marks = check(run_on(HAN, 3), "tree", answer.replace("p:2", "p:1"))
    assert marks.miscounted and not (marks.missing or marks.extra)


@pytest.mark.parametrize("seed", range(40))
def test_lists_of_children_are_read_rightly_or_refused(seed):
    rng = random.Random(seed)
    rows = [rng.sample("abcde", rng.randint(2, 4)) for _ in range(6)]
    run = run_on(rows, 1)
    tree = pose(run, "tree").expected
    labels = {node: f"{run.data.items[node[-1]]}:{count}" for node, count in tree.items()}
    lines = []
    for parent in sorted({node[:-1] for node in tree}, key=len):
        children = [labels[node] for node in tree if node[:-1] == parent]
        lines.append(f"{labels.get(parent, 'root')} -> {', '.join(children)}")
    try:
        assert check(run, "tree", "\n".join(lines)).correct
    except MiningError as error:
        assert "several nodes like" in str(error)
        assert len(set(labels.values())) < len(labels)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("root -> f:4, c:1\nf:4 -> b:1\nc:1 -> b:1\nb:1 -> p:1", "Line 4.*several nodes like"),
        ("root -> f:4, c:1", "Line 1.*not clear what the last node hangs from"),
        ("f:4\n  c:3 -> a:3\n    m:2", "Line 3.*which node of the path above"),
        ("  root\n  /  \\\nf:4  c:1", "Line 3.*drawn down the page"),
        ("null\n |\nf:3\n |\nc:3", "Line 3.*drawn down the page"),
    ],
)
def test_a_parent_is_never_guessed(answer, cause):
    with pytest.raises(MiningError, match=cause):
        check(run_on(HAN, 3), "tree", answer)


@pytest.mark.parametrize(
    "answer", ["milk:1 -> apples:1\n       -> eggs:1", "milk:1\n  apples:1\napples:1 -> eggs:1"]
)
def test_a_node_hung_in_the_wrong_place_is_not_moved_to_the_right_one(answer):
    assert check(NINE, "tree:1", answer).missing == ["milk → apples → eggs: 1"]


def test_a_mistake_is_named_under_the_students_own_tie_order():
    run = run_on(HAN, 3)  # the steps put c before f
    assert named(run, "base:b", "fca:3, f:4, c:1") == [ANCESTOR]
    assert named(run, "conditional:m", "f:4 -> c:3 -> a:3") == [ANCESTOR]
    assert named(run, "base:c", "fc:3") == ["The item itself left on its paths"]
    assert named(run_on(HAN, 3, "c, f"), "base:b", "fca:3, f:4, c:1") == []


@pytest.mark.parametrize("title", ["p |", "CPB(p) =", "Conditional pattern base of p:"])
def test_a_base_may_have_a_title(title):
    assert check(run_on(HAN, 3), "base:p", f"{title} fcam:2, cb:1").correct


def test_a_path_of_numbers_may_have_dashes():
    assert check(run_on([[1, 2, 3, 4]] * 2, 2), "base:4", "1-2-3: 2").correct

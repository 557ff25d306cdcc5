"""Trees and pattern bases as students type them."""

import random

import pytest

from mining import MiningError
from stepmine.lessons.fp_growth.tree_notation import read_tree
from stepmine.practice.marking import check, pose
from tests.lessons.fp_runs import HAN, NINE, run_on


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


@pytest.mark.parametrize("title", ["p |", "CPB(p) =", "Conditional pattern base of p:"])
def test_a_base_may_have_a_title(title):
    assert check(run_on(HAN, 3), "base:p", f"{title} fcam:2, cb:1").correct


def test_a_path_of_numbers_may_have_dashes():
    assert check(run_on([[1, 2, 3, 4]] * 2, 2), "base:4", "1-2-3: 2").correct

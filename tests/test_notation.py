import random
from itertools import combinations

import pytest

from mining import MiningError
from stepmine.practice.itemset_notation import read_itemsets
from stepmine.practice.names import Names

LETTERS = Names(["a", "b", "c"])
A, AB, BC = (0,), (0, 1), (1, 2)


@pytest.mark.parametrize(
    "typed",
    [
        "{a}: 4\n{a, b}: 3\n{b, c}: 2",
        "{C,B} = 2\r\n\r\n{b,a} = 3\r\n{A} = 4",
        "a 4\na b 3\nb, c, 2",
        "a:4, ab:3, bc:2",
        "a: 4; ab: 3; bc: 2",
        "{a}:4, {a,b}:3, {b,c}:2",
        "L1 = {{a}: 4}\nL2 = {{a, b}: 3, {b, c}: 2}",
        "L1:\n- a (4)\nL2:\n- a, b (3)\n- b, c (2)",
        "1. {a} (4)\n2. {a, b} (3)\n3. {b, c} (2)",
        "a #SUP: 4\na b #SUP: 3\nb c #SUP: 2",
        "a\t4\na,b\t3\nb,c\t2",
        "['a'] 4\n['a', 'b'] 3\n('b', 'c') 2",
        "{a} support 4\n{a, b} count = 3\n{b c} -> 2",
        "{{a: 4}, {a, b: 3}, {b, c: 2}}",
        "L = {{a}: 4, {a, b}: 3,\n {b, c}: 2}",
        "a(4), ab(3), bc(2)",
        "a:4 ab:3 bc:2",
        "Itemset\tSup. count\n{a}\t4\n{a, b}\t3\t60%\n{b, c}\t2",
        "| Itemset | Support |\n|---|---|\n| a | 4 |\n| a, b | 3 |\n|{b, c}|2|",
        "Frequent 1-itemsets:\na - 4\nSize 2: a & b - 3\nL₂: b and c (sup = 2)\nL3 = ∅",
        "sup(a) = 4\nσ({a, b}) = 3\nfrozenset({'b', 'c'}) 2",
        "{a}: 80%\n{a, b}: 3/5\nb c 0.4",
    ],
)
def test_usual_notations_read_alike(typed):
    assert read_itemsets(typed, LETTERS, baskets=5) == {A: 4, AB: 3, BC: 2}


@pytest.mark.parametrize("typed", ["ab\nbc", "{a, b}, {b, c}", "{{a,b},{b,c}}", "ab; bc", "ab, bc"])
def test_counts_may_be_left_out(typed):
    assert read_itemsets(typed, LETTERS) == {AB: None, BC: None}


@pytest.mark.parametrize(
    "typed", ["a, b, ab", "{a, b, ab}", "a b ab", "L1 = {a, b}\nL2 = {a, b}", "a\nb\n{a} {ab}."]
)
def test_a_list_of_itemsets_is_not_taken_for_one_long_itemset(typed):
    assert read_itemsets(typed, LETTERS) == {A: None, (1,): None, AB: None}


def test_a_share_that_is_no_whole_count_is_not_rounded_into_one():
    with pytest.raises(MiningError, match="not a whole count"):
        read_itemsets("{a}: 50%", LETTERS, baskets=9)


def test_an_item_is_never_taken_for_a_heading_a_label_or_a_count():
    names = Names(["L1", "item", "support", "and", "R&D", "(x: 1)"])
    typed = "item\nsupport: 2\nL1: 3\nR&D and item\n(x: 1)"
    assert read_itemsets(typed, names) == {
        (1,): None,
        (2,): 2,
        (0,): 3,
        (1, 3, 4): None,
        (5,): None,
    }


def test_a_name_may_look_like_a_count():
    assert read_itemsets("{pack (6), a}: 2", Names(["a", "pack (6)"])) == {AB: 2}
    assert read_itemsets("card,, lumbar support: 2", Names(["card,", "lumbar support"])) == {AB: 2}


def test_a_number_is_an_item_unless_it_is_marked_as_a_count():
    numbers = Names(["1", "2", "3"])
    assert read_itemsets("1 2\n2 3: 2\n{1} 3", numbers) == {AB: None, BC: 2, A: 3}
    assert read_itemsets("(1) (2)", numbers) == {A: None, (1,): None}


def test_names_may_hold_spaces_commas_and_digits():
    names = Names(["I1", "I10", "milk", "nuts, salted", "whole milk"])
    assert names.itemset("whole milk milk") == (2, 4)
    assert names.itemset("{Whole Milk, nuts, salted}") == (3, 4)
    assert names.itemset("I10I1") == (0, 1)


def test_errors_name_the_line():
    with pytest.raises(MiningError, match=r"Line 3.*“x”"):
        read_itemsets("a\n\n{a, x}: 2", LETTERS)
    with pytest.raises(MiningError, match=r"Line 2.*repeats"):
        read_itemsets("ab: 2\nba: 3", LETTERS)


@pytest.mark.parametrize(
    "typed",
    [
        "4 | a\n3 | a b\n2 | b c",
        "Support  Itemset\n4  a\n3  a, b\n2  bc",
        "| Count | Itemset |\n|--|--|\n|4|a|\n|3|ab|\n|2|bc|",
        "80% {a}\n(3) {a, b}\n2 x bc",
        "   support  itemsets\n0  0.8  (a)\n3  0.6  (a, b)\n4  0.4  frozenset({'c', 'b'})",
        "    items support count\n[1] {a} 0.8  4\n[2] {a,b} 0.6  3\n[3] {b,c} 0.4  2",
        "No. Itemset Support\n1 {a} 4\n2 {a,b} 3\n3 {b,c} 2",
        "Itemset Support (%)\na 80\nab 60\nbc 40",
        "a 4 (80%)\nab: 60% (3)\nbc: 0,4",
        "min_sup = 2\na: 4 baskets ✓\n**ab**: 3 ≥ 2 (frequent)\nb) bc-2.\nTotal: 3 itemsets",
        "a 4, ab 3, bc 2",
        "[(('a',), 4), (('a', 'b'), 3), (('b', 'c'), 2)]",
        "{a} (support: 4), {a, b} (support: 3)\n{b, c}, s=2",
        "\\{a\\} & 4 \\\\\n\\{a,b\\} & 3 \\\\\n\uff5bb\uff0cc\uff5d\uff1a2",
    ],
)
def test_tables_and_looser_notations_read_alike(typed):
    assert read_itemsets(typed, LETTERS, baskets=5) == {A: 4, AB: 3, BC: 2}


def test_rows_that_begin_one_two_three_are_numbered_and_not_counted():
    assert read_itemsets("1 a\n2 ab\n3 bc", LETTERS) == {A: None, AB: None, BC: None}
    assert read_itemsets("Count Itemset\n1 a\n2 ab\n3 bc", LETTERS) == {A: 1, AB: 2, BC: 3}


def test_a_share_beside_a_count_must_agree_with_it():
    with pytest.raises(MiningError, match="3 of 5 baskets is not 40%"):
        read_itemsets("ab: 3 (40%)", LETTERS, baskets=5)


LAYOUTS = [
    ("Support Itemset", "{count} {spaced}", "\n"),
    ("Count\tItems", "{count}\t{commas}", "\n"),
    ("Itemset  Sup. count", "{spaced}  {count}", "\n"),
    ("", "{count} | {spaced}", "\n"),
    ("", "{count} {{{commas}}}", "\n"),
    ("", "{spaced} | {count}", "\n"),
    ("", "{spaced} {count}", "\n"),
    ("", "{commas} {count}", "\n"),
    ("", "{{{commas}}}: {count}", ", "),
    ("", "{spaced}", "\n"),
    ("", "{spaced}", "; "),
    ("", "{spaced}", ", "),
    ("", "{{{commas}}}", " "),
]


@pytest.mark.parametrize(("heading", "row", "between"), LAYOUTS)
def test_a_level_of_numbered_items_reads_back_in_every_layout(heading, row, between):
    names, rng = Names("12345"), random.Random(0)
    for _ in range(60):
        size = rng.randint(2, 3)
        itemsets = rng.sample(list(combinations(range(5), size)), rng.randint(1, 5))
        counts = {itemset: rng.randint(2, 7) if "count" in row else None for itemset in itemsets}
        rows = [
            row.format(count=count, spaced=" ".join(items), commas=",".join(items))
            for itemset, count in counts.items()
            for items in [[str(item + 1) for item in itemset]]
        ]
        typed = f"{heading}\n{between.join(rows)}"
        assert read_itemsets(typed, names, 9, size) == counts, typed


@pytest.mark.parametrize(
    "typed",
    [
        "a-b 3\nb-c 2",
        "ab-3, bc-2",
        "{a, b} 3 ✓\n{a, c} 1 ✗\n{b, c} 2 ✓",
        "ab: 3 ✓, ac: 1 ✗, bc: 2 ✓",
        "ab = 3 >= 2 frequent\nac = 1 < 2\nbc = 2",
        "ab: 3\n~~ac: 1~~\nbc: 2",
        "ab: 3\n{a, c} is not frequent because {a, c} is in 1 basket\nbc: 2 (kept)",
        "Itemset | Support | Frequent?\na,b | 3 | Yes\na,c | 1 | No\nb,c | 2 | Yes",
        "L1 = {a, b, c}\nC2 = {ab, ac, bc}\nL2 = {ab: 3, bc: 2}\nL3 = ∅",
        "C₂:\nab 3\nac 1\nbc 2\n\nL₂:\nab 3\nbc 2",
    ],
)
def test_working_is_no_part_of_the_answer(typed):
    assert read_itemsets(typed, LETTERS, 5, size=2, letter="L") == {AB: 3, BC: 2}


def test_a_crossed_out_candidate_stays_only_if_it_was_counted():
    names = Names("abcd")
    typed = "abc 2 ✓\nabd 1 ✗\nacd pruned"
    assert read_itemsets(typed, names, 5, 3, "C") == {(0, 1, 2): 2, (0, 1, 3): 1}


def test_a_count_before_a_verdict_is_not_taken_for_an_item():
    typed = "1 2 3 yes\n1 3 1 no\n2 3 2 yes"
    assert read_itemsets(typed, Names("123"), 5, 2, "L") == {AB: 3, BC: 2}


def test_one_cross_after_several_itemsets_is_not_guessed_at():
    with pytest.raises(MiningError, match=r"Line 2.*which are crossed out"):
        read_itemsets("a\nab, ac ✗", LETTERS)


def test_an_item_is_never_taken_for_a_verdict():
    names = Names(["a", "no", "tea weak", "x", "play=yes"])
    typed = "a, no\na x\n{a, tea weak}\ntea weak\na, play=yes"
    assert list(read_itemsets(typed, names)) == [(0, 1), (0, 3), (0, 2), (2,), (0, 4)]


def test_the_word_and_is_not_spelt_out_as_three_items():
    assert read_itemsets("K and N", Names("KNAD")) == {AB: None}


def test_a_row_of_an_item_called_k_is_not_skipped_as_a_heading():
    with pytest.raises(MiningError, match="Line 1"):
        read_itemsets("K:5 closed", Names("K"))

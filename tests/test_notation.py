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

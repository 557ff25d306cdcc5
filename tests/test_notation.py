import pytest

from mining import MiningError
from stepmine.practice.notation import Names, read_itemsets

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
    ],
)
def test_usual_notations_read_alike(typed):
    assert read_itemsets(typed, LETTERS) == {A: 4, AB: 3, BC: 2}


@pytest.mark.parametrize("typed", ["ab\nbc", "{a, b}, {b, c}", "{{a,b},{b,c}}", "ab; bc", "ab, bc"])
def test_counts_may_be_left_out(typed):
    assert read_itemsets(typed, LETTERS) == {AB: None, BC: None}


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

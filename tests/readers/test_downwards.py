"""Records written down the page, in blocks of lines or in columns."""

import pytest

from mining.readers import read
from tests.readers.shorthand import assert_reads, reads


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "T1,T2,T3\nbread,bread,milk\nmilk,jam,tea\n,tea,",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("T1,T2,T3\nbread,milk,jam\neggs,bread,milk", "bread,eggs / milk,bread / jam,milk"),
        (
            "Basket 1\tBasket 2\tBasket 3\nbread\tbread\tmilk\nmilk\tjam\ttea\n\ttea\t",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("T1,T2,T3\n1,2,1\n3,4,2\n,5,", "1,3 / 2,4,5 / 1,2"),
        ("bread\nmilk\n\nbread\njam\ntea\n\nmilk\ntea", "bread,milk / bread,jam,tea / milk,tea"),
        (
            "T1\nbread\nmilk\n\nT2\nbread\njam\ntea\n\nT3\nmilk\ntea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Basket 1:\n- bread\n- milk\nBasket 2:\n- bread\n- jam\n- tea\nBasket 3:\n- milk\n"
            "- tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("1\n2\n\n2\n3\n4\n\n1\n4", "1,2 / 2,3,4 / 1,4"),
        (
            '[[1]]\n[1] "bread" "milk"\n\n[[2]]\n[1] "bread" "jam" "tea"\n\n[[3]]\n'
            '[1] "milk" "tea"',
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "T1,T2,T3,Remarks\nbread,bread,milk,ok\nmilk,jam,tea,ok\n,tea,,ok",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Shop report,,\n,,\nT1,T2,T3\nbread,bread,milk\nmilk,jam,tea\n,tea,",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "TID\tT1\tT2\tT3\nItems\tbread, milk\tbread, jam, tea\tmilk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            ",T1,T2,T3\n0,bread,bread,milk\n1,milk,jam,tea\n2,,tea,",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Week 3 exercise\nT1\nbread\nmilk\nT2\nbread\njam\ntea\nT3\nmilk\ntea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("T1\nbread\nmilk\nT2\nT3\nmilk\ntea", "bread,milk /  / milk,tea"),
    ],
)
def test_baskets(text, expected):
    assert_reads("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S1,S2\nhome,home\nsearch,pay\ncart,", "home > search > cart / home > pay"),
        ("home\nsearch\ncart\n\nhome\npay", "home > search > cart / home > pay"),
        (">seq1\nACGT\n>seq2\nTGA", "A > C > G > T / T > G > A"),
        (
            "Session 1\nhome\nshoes, socks\npay\nSession 2\nhome\npay",
            "home > shoes,socks > pay / home > pay",
        ),
        (">one\nAC\nGT\n>two\nTG\nA", "A > C > G > T / T > G > A"),
    ],
)
def test_sequences(text, expected):
    assert_reads("sequences", text, expected)


@pytest.mark.parametrize("text", ["T7\ntea\njam\nT9\ntea", "T7,T9\ntea,tea\njam,"])
def test_the_ids_are_kept(text):
    assert read("baskets", text).labels == ["T7", "T9"]


def test_columns_with_no_ids_can_be_chosen():
    text = "Ann,Bob\ntea,rye\njam,"
    assert reads("baskets", text, layout="columns", header="yes") == "jam,tea / rye"


@pytest.mark.parametrize(
    "text",
    [
        "Item\ntea\njam\n\ntea\nrye",
        "Corner shop data\n\ntea\njam\n\ntea\nrye",
        'tea\njam\n""\ntea\nrye',
        "tea,\njam,\n,\ntea,\nrye,",
        "tea\njam\n---\ntea\nrye",
        "Ann:\ntea\njam\nBob:\ntea\nrye",
    ],
)
def test_the_same_blocks_however_parted(text):
    assert reads("baskets", text) == "jam,tea / rye,tea"

"""Plain files read exactly and with no question, whatever field their names come from."""

import random

import pytest

from mining.readers import read
from tests.readers.test_cases import records
from tests.readers.test_properties import lines, table

FIELDS = {
    "films": "Toy Story (1995)|Pride and Prejudice|Dr. No|Ocean's Eleven|Total Recall|Up|Face/Off",
    "songs": "(I Can't Get No) Satisfaction|#1 Crush|And Then He Kissed Me|Help!|Time|Mr. Blue Sky",
    "pages": "/home|/cart|/products/12|/search?q=tea|/help#faq|index.php|/blog/2024/05",
    "courses": "CS101|CS102|PHY110|ENG105|BIO150|MATH220",
    "drugs": "insulin (rapid)|NaCl 0.9%|St. John's wort|5-FU|vitamin B12|aspirin",
    "header words": "Total|Support|Note|Date|key|basket|milk|soap",
    "shop": "salt and pepper|M&M's|2% milk|-20C freezer|mac & cheese|12\" pizza",
    "scripts": "Käse|grüner Tee|牛奶|хлеб|œufs|خبز",
}


def ticked(baskets, yes, no):
    names = sorted(set().union(*baskets))
    return table([names, *([yes if name in b else no for name in names] for b in baskets)])


def padded(baskets):
    return [[*basket, *[""] * (4 - len(basket))] for basket in baskets]


def braced(items):
    return f"{{{', '.join(items)}}}"


BASKET_LAYOUTS = {
    "ragged": table,
    "padded": lambda b: table(padded(b), ";"),
    "header": lambda b: table([["Item1", "Item2", "Item3", "Item4"], *padded(b)]),
    "cell": lambda b: table([["TID", "Items"], *enumerate(map(", ".join, b))]),
    "slide": lambda b: lines("T{number} = {text}", map(braced, b)),
    "long": lambda b: table([["TID", "Item"], *((n, i) for n, r in enumerate(b) for i in r)]),
    "t and ?": lambda b: ticked(b, "t", "?"),
    "true and false": lambda b: ticked(b, True, False),
}
SEQUENCE_LAYOUTS = {
    "rows": table,
    "arrows": lambda s: lines("{text}", map(" -> ".join, s)),
}


def datasets(field):
    draw, names = random.Random(field), FIELDS[field].split("|")
    for size in (5, 6, 8, 12, 40):
        yield [draw.sample(names, draw.randint(1, 4)) for _ in range(size)]


@pytest.mark.parametrize("layout", BASKET_LAYOUTS)
@pytest.mark.parametrize("field", FIELDS)
def test_baskets(field, layout):
    for baskets in datasets(field):
        found = read("baskets", BASKET_LAYOUTS[layout](baskets))
        assert list(map(set, found)) == list(map(set, baskets))


@pytest.mark.parametrize("layout", SEQUENCE_LAYOUTS)
@pytest.mark.parametrize("field", FIELDS)
def test_sequences(field, layout):
    for rows in datasets(field):
        found = read("sequences", SEQUENCE_LAYOUTS[layout](rows))
        assert records(found) == [[[item] for item in row] for row in rows]


@pytest.mark.parametrize("field", FIELDS)
def test_events_in_braces(field):
    for events in datasets(field):
        rows = [events[:2], events[2:]]
        found = read("sequences", lines("<{text}>", (", ".join(map(braced, r)) for r in rows)))
        assert [list(map(set, row)) for row in found] == [list(map(set, row)) for row in rows]


def test_spaces_part_paths():
    for baskets in datasets("pages"):
        found = read("baskets", lines("{text}", map(" ".join, baskets)))
        assert list(map(set, found)) == list(map(set, baskets))


def test_a_column_may_have_its_first_tick_late():
    baskets = [["tea"]] * 70 + [["jam", "rye"]]
    assert records(read("baskets", ticked(baskets, "t", "?"))) == baskets


@pytest.mark.parametrize(("header", "payee"), [("Date,Payee,Amount\n", "ATM 42"), ("", "ATM 0042")])
def test_a_payee_may_look_like_a_sum(header, payee):
    found = read("events", f"{header}2024-01-15,{payee},20.00\n2024-02-15,{payee},20.00")
    assert (found.payees, found.amounts) == ([payee, payee], [20, 20])


def test_tabs_on_every_line_outweigh_commas():
    baskets = [["I, Robot", "Up"], ["Big", "I, Robot", "Up"], ["Big", "Her", "I, Robot", "Up"]]
    assert records(read("baskets", table(baskets, "\t"))) == baskets


def test_titles_between_semicolons_are_no_prose():
    found = read("sequences", "Fix You;Mr Jones;Hey Ya!\nMr Jones;Fix You;Hey Ya!")
    assert found.items == ("Fix You", "Hey Ya!", "Mr Jones")


def test_initials_end_no_sentence():
    found = read("sequences", "Blade Runner 2049;Toy Story 2;E.T.\nThe Lion King 2;E.T.")
    assert found.items == ("Blade Runner 2049", "E.T.", "The Lion King 2", "Toy Story 2")


def test_item_numbers_may_head_ticks():
    assert records(read("baskets", "22\t47\t85\n1\t0\t1\n0\t1\t0")) == [["22", "85"], ["47"]]


@pytest.mark.parametrize(
    "text",
    [
        "Date night was lovely\nthe quick brown fox jumps over the lazy dog\nIt ended late.",
        "No comment\nI liked it a lot\nit was bad",
    ],
)
def test_each_line_is_a_document(text):
    assert read("documents", text).records() == text.split("\n")

"""Any dataset written in a layout reads back the same, and no input gives a stray exception."""

import csv
import io
import json
from contextlib import suppress
from datetime import date
from decimal import Decimal
from itertools import zip_longest

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mining.errors import MiningError
from mining.readers import read
from mining.readers.options import KINDS
from tests.readers.shorthand import readings_of
from tests.readers.test_cases import CASES, INPUTS, records

seeded = settings(
    max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
WORDS = ["tea", "jam", "rye", "oil", "café", "牛奶", "I1", "I10", "b", "null"]
NAMES = [*WORDS, "plum jam", "cook's salt", "rolls/buns"]


def sets_of(items):
    return st.lists(st.sampled_from(items), min_size=1, max_size=5, unique=True).map(sorted)


def baskets_of(items):
    # With no basket of two items there is no separator to see, and "plum jam" could be two items.
    return st.lists(sets_of(items), min_size=1, max_size=8).map(lambda b: [*b, ["jam", "tea"]])


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def lines(form, texts):
    return "\n".join(form.format(number=n, text=text) for n, text in enumerate(texts, 1))


def one_hot(baskets, yes, no):
    return [[yes if name in basket else no for name in NAMES] for basket in baskets]


def spmf_names(rows):
    return "".join(f"@ITEM={n}={name}\n" for n, name in enumerate(NAMES)) + "\n".join(rows)


def numbers(items):
    return " ".join(str(NAMES.index(item)) for item in items)


BASKET_LAYOUTS = {
    "ragged": table,
    "semicolons": lambda b: table(b, ";"),
    "padded tabs": lambda b: table([[*basket, *[""] * (5 - len(basket))] for basket in b], "\t"),
    "id column": lambda b: table([[f"T{n}", *basket] for n, basket in enumerate(b)]),
    "cell": lambda b: table([["TID", "Items"], *enumerate(map(", ".join, b))]),
    "slide": lambda b: lines("T{number}: {{{text}}}", map(", ".join, b)),
    "bare slide": lambda b: lines("T{number}00 {text}", map(",".join, b)),
    "markdown": lambda b: "|TID|Items|\n|-|-|\n" + lines("|{number}|{text}|", map(",".join, b)),
    "columns": lambda b: table(zip_longest(*([f"T{n}", *row] for n, row in enumerate(b)))),
    "blocks": lambda b: lines("Basket {number}:\n{text}", map("\n".join, b)),
    "python": repr,
    "json": lambda b: json.dumps(b, indent=1),
    "one-hot": lambda b: table([NAMES, *one_hot(b, 1, 0)]),
    "true and false": lambda b: table([NAMES, *one_hot(b, True, False)], ";"),
    "long": lambda b: table([["invoice", "item"], *((n, i) for n, r in enumerate(b) for i in r)]),
    "spmf": lambda b: spmf_names(map(numbers, b)),
    "arff": lambda b: (
        "".join(f'@attribute "{name}" {{t}}\n' for name in NAMES)
        + "@data\n"
        + table(one_hot(b, "t", "?"))
    ),
}


@pytest.mark.parametrize("layout", BASKET_LAYOUTS)
@seeded
@given(baskets_of(NAMES), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_baskets_read_back(layout, baskets, encoding):
    data = BASKET_LAYOUTS[layout](baskets).encode(encoding)
    assert baskets in map(records, readings_of("baskets", data))


@seeded
@given(baskets_of(WORDS))
def test_words_between_spaces_read_back(baskets):
    assert baskets in map(records, readings_of("baskets", "\n".join(map(" ".join, baskets))))


@seeded
@given(baskets_of([str(n) for n in range(2, 12)]).map(lambda baskets: baskets[:-1]))
def test_numbers_between_spaces_read_back_with_no_question(baskets):
    assert records(read("baskets", "\n".join(map(" ".join, baskets)))) == baskets


def events_of(sequences):
    for sid, sequence in enumerate(sequences, 1):
        for eid, event in enumerate(sequence, 1):
            yield sid, eid * 5, event


def written(sequences, event, between, form="{text}"):
    return lines(form, (between.join(map(event, sequence)) for sequence in sequences))


def compact(event):
    return event[0] if len(event) == 1 else f"({''.join(event)})"


SEQUENCE_LAYOUTS = {
    "compact": ("abcde", lambda s: written(s, compact, "", "<{text}>")),
    "braces": (NAMES, lambda s: written(s, lambda e: f"{{{','.join(e)}}}", ",", "<{text}>")),
    "parentheses": (WORDS, lambda s: written(s, lambda e: f"({' '.join(e)})", ", ")),
    "arrows": (NAMES, lambda s: written(s, ", ".join, " -> ", "S{number}: {text}")),
    "python": (NAMES, repr),
    "spmf": (NAMES, lambda s: spmf_names([written(s, numbers, " -1 ", "{text} -1 -2")])),
    "events": (WORDS, lambda s: table([[i, t, len(e), *e] for i, t, e in events_of(s)], " ")),
    "long": (
        NAMES,
        lambda s: table(
            [["customer", "time", "item"], *((i, t, x) for i, t, e in events_of(s) for x in e)]
        ),
    ),
}


@pytest.mark.parametrize("layout", SEQUENCE_LAYOUTS)
@seeded
@given(st.data())
def test_sequences_read_back(layout, data):
    items, write = SEQUENCE_LAYOUTS[layout]
    sequence = st.lists(sets_of(items), min_size=1, max_size=4)
    sequences = [
        *data.draw(st.lists(sequence, min_size=1, max_size=5)),
        [sorted(items[:2]), [items[2]]],
    ]
    assert sequences in map(records, readings_of("sequences", write(sequences)))


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%b %d, %Y"])
@seeded
@given(
    st.lists(
        st.tuples(
            st.dates(date(1990, 1, 1), date(2050, 1, 1)),
            st.sampled_from(NAMES),
            st.integers(-(10**7), 10**7).map(lambda pence: Decimal(pence).scaleb(-2)),
        ),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from([(",", ",."), (";", ".,"), ("\t", " ,")]),
)
def test_statements_read_back(form, payments, style):
    separator, marks = style
    rows = [
        (day.strftime(form), payee, f"{amount:,}".translate(str.maketrans(",.", marks)))
        for day, payee, amount in payments
    ]
    found = readings_of("events", table([("Date", "Payee", "Amount"), *rows], separator))
    assert payments in (list(zip(e.values, e.payees, e.amounts, strict=True)) for e in found)


@seeded
@given(st.lists(st.integers(0, 5000), min_size=1), st.sampled_from([" ", ", ", "\n", ";"]))
def test_day_numbers_read_back(days, between):
    assert read("events", between.join(map(str, days))).values == days


SENTENCES = st.lists(st.sampled_from([*NAMES, '"so"', "yes,", "7"]), min_size=2, max_size=6).map(
    lambda words: f"We {' '.join(words)}."
)


@seeded
@given(st.lists(SENTENCES, min_size=1, max_size=6))
def test_documents_read_back(texts):
    for text in ("\n".join(texts), table([("id", "text"), *enumerate(texts)]), repr(texts)):
        assert read("documents", text).records() == texts


def read_as_every_kind(data):
    for kind in KINDS:
        with suppress(MiningError):
            dataset = read(kind, data)
            assert len(dataset.records()) == len(dataset) > 0


@settings(seeded, max_examples=200)
@given(st.binary() | st.text() | st.text("ab12 ,;\t|\n\"'{}[]()<>-:@#./=²"))
def test_anything_gives_a_dataset_or_a_clear_error(data):
    read_as_every_kind(data)


@settings(seeded, max_examples=300)
@given(st.sampled_from(CASES), st.integers(0, 300), st.integers(0, 9), st.binary(max_size=3))
def test_a_damaged_file_gives_a_dataset_or_a_clear_error(case, place, cut, noise):
    data = (INPUTS / case["file"]).read_bytes()
    place %= len(data)
    read_as_every_kind(data[:place] + noise + data[place + cut :])

"""Homework on the vocabulary and the vectors, and the mistakes that students make in it."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from mining.results.vectors import BagOfWords, row_cells
from mining.tokens import words
from stepmine.lessons.bag_of_words import formulas
from stepmine.lessons.bag_of_words.lookup import cell_step, column_totals, term_numbers, term_step
from stepmine.lessons.bag_of_words.vector_notation import Cell, read_vectors
from stepmine.lessons.bag_of_words.vocabulary_notation import AGAIN, read_vocabulary
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
    limits_in_words,
    order_name,
)
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.mistakes import either_way

_PER_LINE = 12  # entries of a written answer
_IN_FULL = 20  # terms; longer vectors are written without their zeros
_VALUES = {
    "count": "each cell is a count",
    "binary": "each cell is 0 or 1",
    "tfidf": f"{formulas.WEIGHT['tfidf']}; then divide each vector by its length",
    "tfidf_plain": formulas.WEIGHT["tfidf_plain"],
}

Slip = tuple[str, str, Callable[[], BagOfWords]]  # a name, advice, and the result of making it


def _vocabulary_slips(run: BagRun) -> Iterator[Slip]:
    bag, values = run.result, run.values

    def slip(name: str, advice: str, **changed: str) -> Slip:
        return name, advice, lambda: run.lesson.mine(run.data, {**values, **changed})

    def recut(split: bool, drop: bool) -> BagOfWords:
        texts = [re.sub("['’]", " ", text) for text in run.data.texts] if split else run.data.texts
        pieces = (piece for term in bag.tokens.terms for piece in term.split("'"))
        letters = ", ".join(piece for piece in pieces if len(piece) == 1 and drop)
        stop_words = f"{values['stop_words']}, {letters}"
        return run.lesson.mine(replace(run.data, texts=texts), {**values, "stop_words": stop_words})

    short = "Words such as “a” and “I” are terms too, though scikit-learn drops them by default."
    yield "One-letter words dropped", short, partial(recut, False, True)
    if any("'" in term for term in bag.tokens.terms):
        yield "One-letter words dropped", short, partial(recut, True, True)  # "don't" as "don"
        yield "A word split at its apostrophe", "“don't” is one word.", partial(recut, True, False)
    if not bag.has_filters:
        return
    rule = f"A term must {limits_in_words(run)}."
    least, most = bag.limits.least, bag.limits.most
    yield slip("Stop words left in", rule, stop_words="")
    yield slip("The frequency limits ignored", rule, min_frequency="1", max_frequency="")
    other = "documents" if bag.recipe.count_by == "occurrences" else "occurrences"
    yield slip(f"The limits applied to {other}", rule, count_by=other)
    yield slip(
        "> used for ≥",
        f"{rule} A term that is exactly on a limit is kept.",
        min_frequency=str(least + (least > 1)),
        max_frequency="" if most is None else str(most - 1),
    )


def _mistakes(slips: list[Slip], entries: Callable[[BagOfWords], Any]) -> list[Mistake[Any, float]]:
    """Slips of one name are ways to make one mistake."""

    def answers(ways: list[Slip], _: object) -> list[Any]:
        return [entries(make()) for _, _, make in ways]

    by_name = groupby(slips, lambda slip: slip[:2])
    return [
        either_way(name, advice, partial(answers, list(ways))) for (name, advice), ways in by_name
    ]


def _rules(run: BagRun) -> str:
    rules = "Use lower case, leave out punctuation, and keep one-letter words."
    rules += " Each pair of neighbouring words is a term too." * run.result.recipe.pairs
    return rules + f" A term must {limits_in_words(run)}." * run.result.has_filters


def _in_lines(entries: list[str], start: str = "") -> str:
    chunks = (entries[first : first + _PER_LINE] for first in range(0, len(entries), _PER_LINE))
    return "\n".join(f"{start}{{{', '.join(chunk)}}}" for chunk in chunks)


def _vocabulary(run: BagRun, _: str) -> Problem[str, float]:
    bag = run.result

    def show(term: str, frequency: float | None) -> str:
        return term if frequency is None else f"{term}: {frequency:.10g}"

    def nearest(given: Entries[str, float]) -> Entries[str, float]:
        """A frequency is checked if it is given, and is not asked for."""
        frequencies = {t: int(bag.frequencies[term_numbers(run)[t]]) for t in bag.vocabulary}
        return {t: None if given.get(t) is None else n for t, n in frequencies.items()}

    def as_spelt(given: Entries[str, float]) -> Entries[str, float]:
        tidied = {" ".join(words(term)) for term in given}
        return given if tidied == set(bag.vocabulary) and given.keys() != tidied else nearest(given)

    def repeated(given: Entries[str, float]) -> Entries[str, float]:
        return {**nearest(given), **{term: None for term in given if term.endswith(AGAIN)}}

    once = "The vocabulary holds each term once, however often it occurs."
    advice = "“The”, “the” and “the,” are one term: use lower case and leave out punctuation."
    return Problem(
        prompt=f"List the vocabulary, in any order. {_rules(run)}",
        expected=dict.fromkeys(bag.vocabulary),
        read=lambda text: read_vocabulary(run, text),
        show=show,
        step_of=lambda term: term_step(run, " ".join(words(term))),
        mistakes=[
            *_mistakes(list(_vocabulary_slips(run)), _frequencies),
            Mistake("Capitals or punctuation kept", advice, as_spelt),
            Mistake("A term listed twice", once, repeated),
        ],
        write=lambda entries: _in_lines([show(*entry) for entry in entries.items()]),
        nearest=nearest,
    )


def _frequencies(bag: BagOfWords) -> dict[str, int]:
    pairs = zip(bag.tokens.terms, bag.frequencies.tolist(), strict=True)
    return {term: frequency for term, frequency in pairs if term in bag.column_of}


def _cells(bag: BagOfWords) -> dict[Cell, float]:
    return {
        (document, bag.vocabulary[column]): round(value, 4)
        for document in range(len(bag))
        for column, value in row_cells(bag.matrix, document).items()
    }


def _weighting_slips(run: BagRun) -> Iterator[Slip]:
    names = {
        "count": "Plain counts given",
        "binary": "0 or 1 given",
        "tfidf": "scikit-learn’s TF-IDF used",
        "tfidf_plain": "count × log10(N ÷ df) used",
    }
    own = run.result.recipe.weighting
    for other in (weighting for weighting in names if weighting != own):
        make = partial(run.lesson.mine, run.data, {**run.values, "weighting": other})
        yield names[other], f"With these settings, {_VALUES[own]}.", make


def _arithmetic_mistakes(run: BagRun, right: Mapping[Cell, float]) -> list[Mistake[Cell, float]]:
    bag = run.result
    advice = f"With these settings, {_VALUES[bag.recipe.weighting]}."

    def undivided(_: object) -> dict[Cell, float]:
        return {
            (document, bag.vocabulary[column]): weight
            for document in range(len(bag))
            for column, weight in formulas.raw_weights(run, document).items()
        }

    def scaled(scale: float, _: object) -> dict[Cell, float]:
        return {cell: value * scale for cell, value in right.items()}

    if bag.recipe.weighting == "tfidf":
        return [Mistake("Not divided by the length", advice, undivided)]
    if bag.recipe.weighting == "tfidf_plain":
        return [
            Mistake(f"{name} used", advice, partial(scaled, scale))
            for name, scale in (("ln", math.log(10)), ("log2", math.log2(10)))
        ]
    return []


def _vectors(run: BagRun, _: str) -> Problem[Cell, float]:
    bag, expected = run.result, _cells(run.result)
    first_seen = [term for term in bag.tokens.terms if term in bag.column_of]
    orders = [bag.vocabulary, first_seen, sorted(first_seen)]
    orders += [[term for term in order if len(term) > 1] for order in orders]
    decimals = bag.recipe.weighting.startswith("tfidf")

    def write(entries: Entries[Cell, float]) -> str:
        if len(bag.vocabulary) <= _IN_FULL and all(term in bag.column_of for _, term in entries):
            return "\n".join(
                f"{run.data.label(row)}: {[entries.get((row, term), 0) for term in bag.vocabulary]}"
                for row in range(len(bag))
            )
        by_document = groupby(sorted(entries.items()), lambda entry: entry[0][0])
        return "\n".join(
            _in_lines([f"{t}: {value}" for (_, t), value in cells], f"{run.data.label(document)}: ")
            for document, cells in by_document
        )

    def totals(_: object) -> dict[Cell, float]:
        return {cell: int(column_totals(run)[bag.column_of[cell[1]]]) for cell in expected}

    order = order_name(run)
    values = _VALUES[bag.recipe.weighting] + ", to two decimals" * decimals
    advice = "A cell counts a term in its own document only."
    return Problem(
        prompt=f"Write each document’s vector, with the terms in {order}: {values}. {_rules(run)}",
        expected=expected,
        read=lambda text: read_vectors(run, text, orders, expected),
        show=lambda cell, value: f"{run.data.label(cell[0])}, “{cell[1]}”: {value:.10g}",
        step_of=lambda cell: cell_step(run, *cell),
        mistakes=[
            *_mistakes([*_vocabulary_slips(run), *_weighting_slips(run)], _cells),
            Mistake("Counts over all the documents", advice, totals),
            *_arithmetic_mistakes(run, expected),
        ],
        write=write,
        part_of=lambda cell: cell[0],
        same=lambda given, right: abs(given - right) <= 0.01 * decimals,  # room for rounding
    )


TASKS = (
    Task("vocabulary", "The vocabulary", "a, cat, dog, sees", _vocabulary),
    Task("vectors", "The vectors", "D1: [2, 1, 0, 1]\nD2: a: 1, dog: 1", _vectors),
)

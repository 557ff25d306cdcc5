"""Bag of words: turn each document into a vector with one cell for each term of a vocabulary.

The default TF-IDF is that of scikit-learn's `TfidfVectorizer`. For the plain one, see Manning,
Raghavan and Schütze, "Introduction to Information Retrieval", 2008, section 6.2.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from math import hypot
from typing import TYPE_CHECKING, Any

import numpy as np

from mining.coerce import as_documents
from mining.datasets import Documents, Integers
from mining.results.vectors import BagOfWords, Limits, Recipe, Verdict, count_matrix, row_cells
from mining.state import Event, Fact, Table
from mining.stop_words import stop_list
from mining.terms import Tokens
from mining.thresholds import Threshold
from mining.trace import Scope

if TYPE_CHECKING:
    from mining.results.vectors import Matrix

FOUND = Table[str, Any]("found")  # the "vocabulary" and the "matrix", once each is complete

COMPARED = 8  # the trace compares the first documents, this many at most


@dataclass(frozen=True)
class Start(Event):
    """Nothing has been read yet."""


@dataclass(frozen=True)
class Tokenising(Event):
    """One pass over the documents finds their tokens, and so every term."""


@dataclass(frozen=True)
class DocumentCut(Event):
    document: int
    known: int  # how many terms the earlier documents hold


@dataclass(frozen=True)
class TokenSeen(Event):
    document: int
    place: int
    term: int
    known: int  # how many terms there are, with this one
    new: bool


@dataclass(frozen=True)
class DocumentRead(Event):
    document: int
    known: int
    added: int


@dataclass(frozen=True)
class Filtering(Event):
    """Each term is held against the stop words and the frequency limits."""


@dataclass(frozen=True)
class TermJudged(Event):
    term: int
    frequency: int
    verdict: Verdict


@dataclass(frozen=True)
class Ordered(Event):
    vocabulary: list[str]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.put("vocabulary", self.vocabulary)


@dataclass(frozen=True)
class Counting(Event):
    """A second pass counts each token in its cell."""


@dataclass(frozen=True)
class VectorBegun(Event):
    document: int


@dataclass(frozen=True)
class TokenCounted(Event):
    document: int
    place: int
    term: int
    column: int | None  # None if the term was dropped
    count: int  # of this term in this document, so far


@dataclass(frozen=True)
class VectorCounted(Event):
    document: int


@dataclass(frozen=True)
class Weighing(Event):
    """The counts become 0 and 1, or TF-IDF."""


@dataclass(frozen=True)
class WeighingBegun(Event):
    document: int


@dataclass(frozen=True)
class CellWeighed(Event):
    document: int
    column: int
    count: int


@dataclass(frozen=True)
class VectorWeighed(Event):
    document: int


@dataclass(frozen=True)
class Comparing(Event):
    """The finished vectors show how alike the documents are."""


@dataclass(frozen=True)
class Compared(Event):
    first: int
    second: int
    product: float  # the sum of the cells' products
    lengths: tuple[float, float]

    @property
    def cosine(self) -> float:
        return self.product and self.product / (self.lengths[0] * self.lengths[1])


@dataclass(frozen=True)
class Finish(Event):
    matrix: Matrix

    def facts(self) -> Iterable[Fact]:
        yield FOUND.put("matrix", self.matrix)


def bag_of_words(
    documents: Documents | Iterable[Any],
    *,
    order: str = "alphabetical",
    min_frequency: Threshold = 1,
    max_frequency: Threshold | None = None,
    count_by: str = "occurrences",
    stop_words: str | Iterable[str] | None = None,
    pairs: bool = False,
    weighting: str = "count",
    trace: Scope | None = None,
) -> BagOfWords:
    """Give each document a vector of how often it holds each term.

    >>> bag = bag_of_words(["A rose is a rose", "A daisy"])
    >>> bag.vocabulary, bag.matrix.toarray().tolist()
    (['a', 'daisy', 'is', 'rose'], [[2, 0, 1, 2], [1, 1, 0, 0]])
    """
    data = as_documents(documents)
    recipe = Recipe(order, count_by, weighting, stop_list(stop_words), pairs)
    tokens = recipe.tokens(data.texts)
    terms = tokens.terms

    if count_by == "documents":
        every_term = count_matrix(tokens, np.arange(len(terms)), len(terms))
        frequencies, total = np.bincount(every_term.indices, minlength=len(terms)), len(data)
    else:
        frequencies, total = np.bincount(tokens.stream, minlength=len(terms)), len(tokens.stream)
    limits = Limits.of(min_frequency, max_frequency, total)
    verdicts = _judge(terms, frequencies, limits, recipe.stop_words)

    kept = np.flatnonzero(verdicts == Verdict.KEPT).tolist()  # in the order first seen
    if order == "alphabetical":
        kept.sort(key=terms.__getitem__)
    vocabulary = [terms[term] for term in kept]
    columns = np.full(len(terms), -1)
    columns[kept] = np.arange(len(kept))

    counts = count_matrix(tokens, columns, len(vocabulary))
    holders = np.bincount(counts.indices, minlength=len(vocabulary))
    idf = recipe.idf(holders, len(data))
    bag = BagOfWords(
        documents=data,
        recipe=recipe,
        limits=limits,
        tokens=tokens,
        frequencies=frequencies,
        verdicts=verdicts,
        term_columns=columns,
        vocabulary=vocabulary,
        counts=counts,
        holders=holders,
        idf=idf,
        matrix=recipe.weighted(counts, idf),
    )
    if trace:
        _report(bag, trace)
    return bag


def _judge(
    terms: list[str], frequencies: Integers, limits: Limits, stop_words: frozenset[str]
) -> Integers:
    verdicts = np.full(len(terms), Verdict.KEPT)
    if limits.most is not None:
        verdicts[frequencies > limits.most] = Verdict.TOO_COMMON
    verdicts[frequencies < limits.least] = Verdict.TOO_RARE
    if stop_words:
        verdicts[np.array([term in stop_words for term in terms], bool)] = Verdict.STOP_WORD
    return verdicts


def _report(bag: BagOfWords, trace: Scope) -> None:
    """Tell token by token what the arrays did all at once."""
    documents, tokens = range(len(bag.documents)), len(bag.tokens.stream)
    trace(Start())
    if phase := trace(Tokenising()):
        phase.expect_layers(2 * len(documents), tokens)
        _report_terms(bag.tokens, phase)
    if bag.has_filters and (phase := trace(Filtering())):
        facts = enumerate(zip(bag.frequencies, bag.verdicts, strict=True))
        phase.each(TermJudged(term, int(n), Verdict(verdict)) for term, (n, verdict) in facts)
    trace(Ordered(bag.vocabulary))
    if bag.vocabulary and (phase := trace(Counting())):
        phase.expect_layers(2 * len(documents), tokens)
        for document in phase.follow(documents):
            if step := phase(VectorBegun(document)):
                step.expect(int(bag.tokens.starts[document + 1] - bag.tokens.starts[document]))
                step.each(_counted_tokens(bag, document) if step else ())
            phase(VectorCounted(document))
    if bag.vocabulary and bag.recipe.weighting != "count" and (phase := trace(Weighing())):
        phase.expect_layers(2 * len(documents), bag.counts.nnz)
        for document in phase.follow(documents):
            if step := phase(WeighingBegun(document)):
                cells = row_cells(bag.counts, document).items()
                step.each(CellWeighed(document, column, count) for column, count in cells)
            phase(VectorWeighed(document))
    if len(bag) > 1 and (phase := trace(Comparing())):
        phase.each(comparison(bag.matrix, *pair) for pair in combinations(documents[:COMPARED], 2))
    trace(Finish(bag.matrix))


def _report_terms(tokens: Tokens, phase: Scope) -> None:
    known = 0  # terms are numbered as they are first seen, so a new one has the next number
    for document in phase.follow(range(len(tokens))):
        before, row = known, tokens.row(document)
        if step := phase(DocumentCut(document, known)):
            step.expect(len(row))
            for place, term in step.follow(enumerate(row)):
                step(TokenSeen(document, place, term, max(known, term + 1), term == known))
                known = max(known, term + 1)
        known = max(known, max(row, default=-1) + 1)
        phase(DocumentRead(document, known, known - before))


def _counted_tokens(bag: BagOfWords, document: int) -> Iterator[TokenCounted]:
    so_far = Counter[int]()
    for place, term in enumerate(bag.tokens.row(document)):
        so_far[term] += 1
        column = int(bag.term_columns[term])
        yield TokenCounted(document, place, term, column if column >= 0 else None, so_far[term])


def comparison(matrix: Matrix, first: int, second: int) -> Compared:
    """The arithmetic behind the cosine of two documents."""
    one, other = row_cells(matrix, first), row_cells(matrix, second)
    product = sum(value * other.get(column, 0) for column, value in one.items())
    return Compared(first, second, product, (hypot(*one.values()), hypot(*other.values())))

"""Documents as vectors: the settings of a bag of words, its weights, and its result."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from mining import thresholds
from mining.coerce import as_documents
from mining.datasets import Documents, Integers
from mining.errors import LimitError, SettingError
from mining.numbering import rows_of
from mining.results import Cell, Result
from mining.terms import Tokens
from mining.words import counted, listed

if TYPE_CHECKING:
    import pandas as pd
    from scipy.sparse import csr_array

    Matrix = csr_array[Any]

Floats = NDArray[np.floating[Any]]

ORDERS = ("alphabetical", "first_seen")
UNITS = ("occurrences", "documents")
WEIGHTINGS = ("count", "binary", "tfidf", "tfidf_plain")

_WIDEST_TABLE = 200  # terms
_MOST_TABLE_CELLS = 2_000_000
_MOST_DENSE_CELLS = 25_000_000


class Verdict(IntEnum):
    KEPT = 0
    STOP_WORD = 1
    TOO_RARE = 2
    TOO_COMMON = 3


@dataclass(frozen=True)
class Recipe:
    """How text becomes a vector."""

    order: str
    count_by: str
    weighting: str
    stop_words: frozenset[str]
    pairs: bool

    def __post_init__(self) -> None:
        for name, allowed in (("order", ORDERS), ("count_by", UNITS), ("weighting", WEIGHTINGS)):
            if getattr(self, name) not in allowed:
                raise SettingError(f"The setting {name} must be {listed(allowed, last='or')}.")

    def tokens(self, texts: Sequence[str]) -> Tokens:
        tokens = Tokens.of(texts)
        return tokens.with_pairs(self.stop_words) if self.pairs else tokens

    def idf(self, holders: Integers, documents: int) -> Floats:
        """Inverse document frequency: the fewer documents hold a term, the more it weighs."""
        if self.weighting == "tfidf_plain":
            return np.log10(documents / holders)
        return np.log((1 + documents) / (1 + holders)) + 1

    def weighted(self, counts: Matrix, idf: Floats) -> Matrix:
        if self.weighting == "count":
            return counts
        matrix = counts.astype(np.int64 if self.weighting == "binary" else np.float64)
        if self.weighting == "binary":
            matrix.data[:] = 1
            return matrix
        matrix.data *= idf.take(matrix.indices)
        matrix.eliminate_zeros()
        return unit_rows(matrix) if self.weighting == "tfidf" else matrix


@dataclass(frozen=True)
class Limits:
    """The least and the most frequency that a term of the vocabulary may have."""

    least: int
    most: int | None

    @classmethod
    def of(
        cls, least: thresholds.Threshold, most: thresholds.Threshold | None, total: int
    ) -> Limits:
        """A share is of `total`, and is rounded inwards."""
        lower = thresholds.min_count(least, total, "minimum frequency")
        if most is None:
            return cls(lower, None)
        upper = thresholds.min_count(most, total, "maximum frequency")
        share = thresholds.exact(most, "maximum frequency")
        if share < 1:
            upper = math.floor(share * total)
        return cls(lower, upper)

    def is_exactly(self, frequency: int) -> bool:
        """Whether the frequency is on a limit that has been set."""
        return frequency == self.most or frequency == self.least > 1


def count_matrix(tokens: Tokens, columns: Integers, width: int) -> Matrix:
    """Count each document's tokens in the column of their term. A column of -1 is none."""
    from scipy.sparse import csr_array

    # Document and column sort as one number, which brings the tokens of a cell together.
    shift = width.bit_length()
    kind = np.uint32 if len(tokens.starts) << shift < 2**32 else np.uint64
    firsts = np.left_shift(np.arange(len(tokens.starts), dtype=kind), shift)
    places = columns.astype(np.int32).take(tokens.stream)
    cells = np.repeat(firsts[:-1], np.diff(tokens.starts)) | places.view(np.uint32)
    if (columns < 0).any():
        cells = cells[places >= 0]
    cells.sort()
    begins = np.flatnonzero(np.append(len(cells) > 0, cells[1:] != cells[:-1]))
    counts, cells = np.diff(begins, append=len(cells)), cells.take(begins)
    indices = (cells & kind(2**shift - 1)).astype(np.int32)
    starts = np.searchsorted(cells, firsts).astype(np.int32 if len(cells) < 2**31 else np.int64)
    return csr_array((counts, indices, starts), shape=(len(tokens), width))


def row_lengths(matrix: Matrix) -> Floats:
    squares = np.square(matrix.data, dtype=np.float64)
    return np.sqrt(np.bincount(rows_of(matrix.indptr), squares, matrix.shape[0]))


def unit_rows(matrix: Matrix) -> Matrix:
    """Each row divided by its length. A row of zeros stays as it is."""
    scaled = matrix.astype(np.float64)
    scaled.data /= np.repeat(row_lengths(matrix), np.diff(matrix.indptr))
    return scaled


def cosines(these: Matrix, those: Matrix) -> Floats:
    """The cosine similarity of each of these rows with each of those."""
    return np.asarray((unit_rows(these) @ unit_rows(those).T).toarray())


def row_cells(matrix: Matrix, row: int) -> dict[int, Any]:
    """The cells of one row that are not zero, by column."""
    stored = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return dict(zip(matrix.indices[stored].tolist(), matrix.data[stored].tolist(), strict=True))


@dataclass(eq=False, repr=False)
class BagOfWords(Result):
    """A `vocabulary`, and a sparse `matrix` with a row for each document and a column a term."""

    documents: Documents
    recipe: Recipe
    limits: Limits
    tokens: Tokens
    frequencies: Integers  # of each of `tokens.terms`, as the limits count them
    verdicts: Integers  # on each of `tokens.terms`
    term_columns: Integers  # the column of each of `tokens.terms`, or -1
    vocabulary: list[str]
    counts: Matrix
    holders: Integers  # how many documents hold each term of the vocabulary
    idf: Floats
    matrix: Matrix

    def __post_init__(self) -> None:
        self.work = {"tokens": len(self.tokens.stream), "terms": len(self.tokens.terms)}

    @property
    def has_filters(self) -> bool:
        return bool(self.recipe.stop_words) or self.limits != Limits(1, None)

    @cached_property
    def column_of(self) -> dict[str, int]:
        return {term: column for column, term in enumerate(self.vocabulary)}

    def transform(self, texts: str | Documents | Iterable[str]) -> Matrix:
        """The vectors of new texts, or of one. The vocabulary and its weights stay as they are."""
        new = as_documents([texts] if isinstance(texts, str) else texts)
        tokens = self.recipe.tokens(new.texts)
        columns = np.array([self.column_of.get(term, -1) for term in tokens.terms], np.int32)
        return self.recipe.weighted(count_matrix(tokens, columns, len(self.vocabulary)), self.idf)

    def unseen(self, text: str) -> list[str]:
        """The terms of a new text that have no column, and so are lost from its vector."""
        return [term for term in self.recipe.tokens([text]).terms if term not in self.column_of]

    def similarity(self, texts: str | Documents | Iterable[str] | None = None) -> Floats:
        """The cosine of each new text, or else of each document, with every document."""
        these = self.matrix if texts is None else self.transform(texts)
        if these.shape[0] * len(self.documents) > _MOST_DENSE_CELLS:
            raise LimitError(
                f"That is more than {_MOST_DENSE_CELLS:,} similarities, which is the limit. "
                "Pass a few texts to compare with the documents."
            )
        return cosines(these, self.matrix)

    def __len__(self) -> int:
        return len(self.documents) if self.vocabulary else 0

    def summary(self) -> str:
        return f"{counted(len(self), 'vector')} of {counted(len(self.vocabulary), 'term')}"

    def why_empty(self) -> str:
        frequencies = self.frequencies[self.verdicts != Verdict.STOP_WORD]
        if not self.tokens.terms:
            return "The documents hold no words. Give text with letters or digits in it."
        if not len(frequencies):
            return "Every word is a stop word. Clear the stop words, or list fewer."
        best = int(frequencies.max())
        if best < self.limits.least:
            return f"Every term is too rare. Lower the minimum frequency to {best} or less."
        needed = int(frequencies[frequencies >= self.limits.least].min())
        return f"No term is within the limits. Raise the maximum frequency to {needed} or more."

    def _fits_a_table(self) -> bool:
        terms = len(self.vocabulary)
        return terms <= _WIDEST_TABLE and terms * len(self) <= _MOST_TABLE_CELLS

    def columns(self) -> Sequence[str]:
        """A column for each term, or, where that would be nearly all zeros, one for them all."""
        if not self._fits_a_table():
            return "document", "terms"
        # A term can be the word "document", but none has brackets.
        return ["(document)" if "document" in self.column_of else "document", *self.vocabulary]

    def rows(self) -> Iterator[Sequence[Cell]]:
        for document in range(len(self)):
            label = self.documents.label(document)
            if self._fits_a_table():
                yield [label, *self._vector(document)]
            else:
                cells = row_cells(self.matrix, document).items()
                yield label, "; ".join(f"{self.vocabulary[c]}: {round(x, 6)}" for c, x in cells)

    def _vector(self, document: int) -> list[Any]:
        vector = [self.matrix.dtype.type(0).item()] * len(self.vocabulary)
        for column, value in row_cells(self.matrix, document).items():
            vector[column] = value
        return vector

    def to_json(self) -> object:
        if len(self) * len(self.vocabulary) > _MOST_DENSE_CELLS:
            raise LimitError(
                f"Written out in full, {self.summary()} pass the limit of {_MOST_DENSE_CELLS:,} "
                "cells. Choose CSV, which leaves out the zeros, or raise the minimum frequency."
            )
        vectors = list(map(self._vector, range(len(self.documents))))
        return {"vocabulary": self.vocabulary, "vectors": vectors}

    def to_pandas(self) -> pd.DataFrame:
        """A row for each document and a column for each term. A large frame is sparse."""
        import pandas as pd

        labels = list(map(self.documents.label, range(len(self))))
        if len(self) * len(self.vocabulary) <= _MOST_TABLE_CELLS:
            return pd.DataFrame(self.matrix[: len(self)].toarray(), labels, self.vocabulary)
        sparse: Any = pd.DataFrame.sparse  # the stubs leave this accessor untyped
        frame: pd.DataFrame = sparse.from_spmatrix(self.matrix, labels, self.vocabulary)
        # pandas takes a missing float for NaN.
        return frame.fillna(0) if self.matrix.dtype.kind == "f" else frame

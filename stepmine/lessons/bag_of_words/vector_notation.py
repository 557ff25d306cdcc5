"""Reads vectors as students type them: lists of numbers, terms with values, or tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from mining.errors import InputError
from mining.tokens import normalised, words
from mining.words import counted
from stepmine.lessons.bag_of_words.lookup import term_numbers
from stepmine.lessons.bag_of_words.vocabulary_notation import (
    NUMBER,
    WRAPPING,
    typed_terms,
    without_python,
)
from stepmine.lessons.bag_of_words.wording import BagRun
from stepmine.practice.names import Names
from stepmine.practice.notation import read_entries

Cell = tuple[int, str]  # a document and a term

_WORD_FOR_DOCUMENT = (
    r"(?:vector (?:of|for) |\w+\()?(?:document|doc|sentence|review|text|vector|bow|[sdvx])[\s_]*"
)
_NUMBERED = re.compile(
    rf"""(?ix) (?: (?-x:{_WORD_FOR_DOCUMENT})(\d{{1,9}})\)?(?=$|[\s,:=|→-])  # Doc 1, v(d1)
                 | (\d{{1,9}})(?=:) | \(?(\d{{1,9}})\)(?=\s+\S) )            # 1:, 1), (1)
         (?:\s*(?:[:=|→,]|->|-\s))?\s*"""
)
_AFTER_A_NAME = re.compile(r"\s*(?:[:=|\t→]|->|\s-\s)\s*")
_QUOTED = re.compile(r"(.+?)\s*(?:[:=\t]|->|→)\s*([\[(][\d\s.,]+[\])])")
_BETWEEN_VECTORS = re.compile(r"(?<=[\d.][\])>⟩])[\s,;]*(?=(?:\w+\s*[:=]\s*)?[\[(<⟨]\s*[\d.])")
_CELL = re.compile(rf"-?(?:{NUMBER})")  # a wrong formula for idf can go below 0
_CORNERS = ("document", "doc", "sentence", "term", "word", "id")  # of a table
_MOST_QUOTED = 50  # documents; nobody copies out more
_ROUNDS_TO_ZERO = 0.005


def read_vectors(
    run: BagRun, text: str, orders: Sequence[Sequence[str]], expected: Mapping[Cell, float]
) -> dict[Cell, float]:
    """A line for each document: its numbers in full, or `term: value` for those above zero.

    Numbers follow a heading line of terms. Without one, they follow whichever of `orders` fits.
    A table may also have a line for each term, and a column for each document.
    """
    reader = _Reader(run, orders)
    given = read_entries(text, reader.read_line)
    if reader.heading and not given and not reader.in_full:
        raise InputError("The answer has words, but no vector.")
    given |= _best_fit(reader.in_full, [reader.heading] if reader.heading else orders, expected)
    return {
        cell: value
        for cell, value in given.items()
        if value or 0 < expected.get(cell, 0) < _ROUNDS_TO_ZERO
    }


class _Reader:
    """Takes an answer line by line. Lists of numbers are kept until their order is known."""

    def __init__(self, run: BagRun, orders: Sequence[Sequence[str]]) -> None:
        self.run = run
        self.orders = orders
        self.heading: list[str] = []
        self.in_full: dict[int, list[float]] = {}
        self._labels = Names([run.data.label(document) for document in range(len(run.data))])
        self._has_corner = False  # so each row begins with its document
        self._next = 0  # the document of a line that names none
        self._first_number = 1  # until a document is called 0

    @property
    def _width(self) -> int:
        return len(self.heading or self.orders[0])

    @cached_property
    def _quotable(self) -> list[list[str]]:
        """The words of each document that a line may name by quoting it."""
        return [words(text[:1000]) for text in self.run.data.texts[:_MOST_QUOTED]]

    def read_line(self, line: str) -> Iterator[tuple[Cell, float]]:
        document, rest = self._named(without_python(line).strip("|,; ").removesuffix("."))
        first, *others = _BETWEEN_VECTORS.split(rest)
        yield from self._read(document, first)
        for other in others:
            yield from self._read(*self._named(other))

    def _read(self, document: int | None, text: str) -> Iterator[tuple[Cell, float]]:
        if document is not None:
            self._next = document
        if not text.strip(WRAPPING + "-:|,;\t"):  # a label alone, or the rule under a heading
            return
        cells = self._cells(text)
        if all(map(_CELL.fullmatch, cells)):
            in_columns = self._has_corner or "\t" in text or (bool(self.heading) and "  " in text)
            self._keep_numbers(cells, in_columns)
            return
        if document is None and (row := self._row_of_a_term(cells)):
            yield from row
            return
        typed = list(typed_terms(text, self.run.result.recipe.pairs))
        if document is None and not self.in_full and all(value is None for _, value in typed):
            self._keep_heading([normalised(term) for term, _ in typed])
            return
        document = self._take_document()
        for term, value in typed:
            if value is None:
                raise InputError(f"Give “{term[:40]}” a value, as in {term[:40]}: 1.")
            yield (document, normalised(term)), value

    def _cells(self, text: str) -> list[str]:
        if text.isdecimal() and len(text) == self._width:  # as in 01101
            return list(text)
        # Where something else separates weights, a comma between digits is a decimal point.
        has_weights = self.run.result.recipe.weighting.startswith("tfidf")
        if has_weights and "." not in text and re.search(r"\d,?[\s;]+\d", text):
            text = re.sub(r"(?<=\d),(?=\d)", ".", text)
        return re.findall(r"[^\s,;|{}\[\]()<>⟨⟩]+", text.replace("−", "-"))

    def _take_document(self) -> int:
        document, data = self._next, self.run.data
        if document >= len(data):
            raise InputError(f"There is no document for it: the data has {data.summary()}.")
        self._next += 1
        return document

    def _keep_heading(self, terms: list[str]) -> None:
        if "0" in terms and "0" not in term_numbers(self.run):  # a vector with a slip in it
            raise InputError("Write only numbers in a vector, or only terms above the vectors.")
        corner, *rest = terms or [""]
        is_term = corner in self.run.result.column_of and corner not in rest
        self._has_corner = corner in _CORNERS and not is_term
        self.heading = rest if self._has_corner else terms

    def _keep_numbers(self, cells: list[str], in_columns: bool) -> None:
        document, width = self._take_document(), self._width
        if in_columns and len(cells) == width + 1 and float(cells[0]) in (document, document + 1):
            del cells[0]  # the row's number
        numbers = counted(len(cells), "number")
        if self.heading and len(cells) != width:
            raise InputError(f"It has {numbers} for the {counted(width, 'term')} above it.")
        if not self.heading and len(cells) not in map(len, self.orders):
            raise InputError(
                f"It has {numbers}, but the vocabulary has {counted(width, 'term')}. "
                "To use a vocabulary of your own, list it on the first line."
            )
        if any(len(other) != len(cells) for other in self.in_full.values()):
            raise InputError("Every vector must have the same number of cells.")
        vector = list(map(float, cells))
        if self.in_full.setdefault(document, vector) != vector:
            raise InputError("It gives a second vector for one document.")

    def _row_of_a_term(self, cells: list[str]) -> list[tuple[Cell, float]]:
        """A term and then a number for each document, or nothing if the cells are not that."""
        total = len(self.run.data)
        term = normalised(" ".join(cells[:-total]).strip(WRAPPING + ":="))
        numbers = [float(cell) for cell in cells[-total:] if _CELL.fullmatch(cell)]
        if term not in term_numbers(self.run) or len(numbers) != total:
            return []
        named = [each for each in map(self._labels.find, self.heading) if each is not None]
        documents = named if len(named) == total else range(total)
        return [((each, term), value) for each, value in zip(documents, numbers, strict=True)]

    def _named(self, line: str) -> tuple[int | None, str]:
        """The document that a line starts by naming or quoting, if it does, and the rest."""
        if (found := _NUMBERED.match(line)) and (
            document := self._numbered(found[0], int(found[1] or found[2] or found[3]))
        ) is not None:
            return document, line[found.end() :]
        for separator in (_AFTER_A_NAME, r"[\s,]+"):
            name, *rest = re.split(separator, line, maxsplit=1)
            may_be_a_cell = name.isdecimal() and not self._has_corner
            if (document := self._labels.find(name)) is not None and not may_be_a_cell:
                return document, "".join(rest)
        if quoted := _QUOTED.fullmatch(line):
            typed = words(quoted[1])
            same = [each for each, own in enumerate(self._quotable) if own == typed]
            if len(same) == 1:
                return same[0], quoted[2]
        return None, line

    def _numbered(self, typed: str, number: int) -> int | None:
        """The document with this label of its own, or else the one in this place."""
        own = self._labels.find_any(typed.strip(" \t:=|→,->"), str(number))
        if own is not None and self.run.data.labels:
            return own
        if number == 0:
            self._first_number = 0
        place = number - self._first_number
        return place if place < len(self.run.data) else None


def _best_fit(
    vectors: Mapping[int, list[float]],
    orders: Sequence[Sequence[str]],
    expected: Mapping[Cell, float],
) -> dict[Cell, float]:
    """The vectors' cells, under the order of terms that gets fewest of them wrong."""

    def placed(order: Sequence[str]) -> dict[Cell, float]:
        return {
            (document, term): value
            for document, vector in vectors.items()
            for term, value in zip(order, vector, strict=True)
        }

    def misfit(cells: Mapping[Cell, float]) -> tuple[int, float]:
        """Misplaced zeros count first, since a wrong weighting leaves those where they belong."""
        zeros = sum(bool(value) != (cell in expected) for cell, value in cells.items())
        return zeros, sum(abs(value - expected.get(cell, 0)) for cell, value in cells.items())

    lengths = {len(vector) for vector in vectors.values()}
    return min((placed(order) for order in orders if lengths <= {len(order)}), key=misfit)

"""Reads vocabularies and vectors as students type them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from mining.errors import InputError
from mining.tokens import is_word, normalised
from stepmine.lessons.bag_of_words.lookup import BagRun
from stepmine.practice.notation import Names, read_entries

Cell = tuple[int, str]  # a document and a term

_HEADING = re.compile(r"^(?:vocabulary|vocab|terms|words|v)\s*[:=](?!\s*\d+\s*(?:[,;]|$))\s*", re.I)
_COMMA = re.compile(r"[;|\t]|(?<!\d),|,(?!\d)")  # but 1,000 is a word
_CORNERS = ("document", "doc", "sentence", "term", "word", "id")  # of a table
_WRAPPING = "{}[]()<>⟨⟩\"'“”‘’ "
_NUMBER = r"\d{1,9}(?:\.\d{0,20})?|\.\d{1,20}"
_WITH_VALUE = re.compile(rf"(.+?)\s*[:=]\s*({_NUMBER})")
_SPACED_VALUES = re.compile(rf"(\S+?\s*[:=]\s*(?:{_NUMBER}))(?:\s+|$)")


def _typed_terms(line: str, pairs: bool) -> Iterator[tuple[str, str | None]]:
    """Each term of a line as it was spelt, with the number after it, if any."""
    for piece in _COMMA.split(_HEADING.sub("", line).removesuffix(".")):
        piece = piece.strip(_WRAPPING)
        several = _SPACED_VALUES.findall(piece)  # as in "a: 1 b: 2"
        for entry in several if len(several) > 1 else [piece]:
            valued = _WITH_VALUE.fullmatch(entry)
            parts = [word.strip(_WRAPPING) for word in (valued[1] if valued else entry).split()]
            if not all(map(is_word, parts)) or (valued and len(parts) > 2):
                raise InputError(f"“{entry[:40]}” is not a word.")
            whole = valued or (pairs and len(parts) == 2)
            for term in [" ".join(parts)] if whole else parts:
                yield term, valued[2] if valued else None


def read_vocabulary(run: BagRun, text: str) -> dict[str, float | None]:
    """Terms, perhaps with frequencies. A second spelling of one term stays apart, as an extra."""
    spellings: dict[str, str] = {}

    def read_line(line: str) -> Iterator[tuple[str, float | None]]:
        for typed, value in _typed_terms(line, run.result.recipe.pairs):
            term = normalised(typed)
            first = spellings.setdefault(term, typed)
            key = term if first == typed else first if typed == term else typed
            yield key, None if value is None else float(value)

    return read_entries(text, read_line)


def read_vectors(
    run: BagRun, text: str, orders: Sequence[Sequence[str]], expected: Mapping[Cell, float]
) -> dict[Cell, float]:
    """A line for each document: its numbers in full, or `term: value` for those above zero.

    Numbers follow a heading line of terms. Without one, they follow whichever of `orders` fits.
    """
    labels = Names([run.data.label(document) for document in range(len(run.data))])
    heading: list[str] = []
    in_full: dict[int, list[float]] = {}
    latest = -1

    def read_line(line: str) -> Iterator[tuple[Cell, float]]:
        nonlocal latest
        document, rest = _label(labels, len(run.data), line.strip("|, "))
        if not rest.strip(_WRAPPING + "-:|"):  # the rule under a table's heading, or no terms
            latest = latest if document is None else document
            return
        cells = re.findall(r"[^\s,;|{}\[\]()<>⟨⟩]+", rest)
        numbers = all(re.fullmatch(_NUMBER, cell) for cell in cells)
        typed = [] if numbers else list(_typed_terms(rest, run.result.recipe.pairs))
        if typed and document is None and not in_full and not any(value for _, value in typed):
            heading[:] = [normalised(term) for term, _ in typed]
            if heading[0] in _CORNERS and heading[0] not in run.result.column_of:
                del heading[0]
            return
        latest = latest + 1 if document is None else document
        if latest >= len(run.data):
            raise InputError(f"There is no document for it: the data has {run.data.summary()}.")
        for term, value in typed:
            if value is None:
                raise InputError(f"Give “{term[:40]}” a value, as in {term[:40]}: 1.")
            yield (latest, normalised(term)), float(value)
        if numbers:
            _check_length(len(cells), heading, orders)
            if any(len(other) != len(cells) for other in in_full.values()):
                raise InputError("Every vector must have the same number of cells.")
            if in_full.setdefault(latest, list(map(float, cells))) != list(map(float, cells)):
                raise InputError("It gives a second vector for one document.")

    def read_lists(line: str) -> Iterator[tuple[Cell, float]]:
        for part in re.split(r"(?<=\d[\])])[\s,;]*(?=[\[(]\s*[\d.])", line):  # [[1, 0], [0, 1]]
            yield from read_line(part)

    given = read_entries(text, read_lists)

    def placed(order: Sequence[str]) -> dict[Cell, float]:
        return {
            (document, term): value
            for document, values in in_full.items()
            for term, value in zip(order, values, strict=True)
        }

    def faults(cells: Mapping[Cell, float]) -> int:
        return sum(bool(value) != (cell in expected) for cell, value in cells.items())

    lengths = {len(values) for values in in_full.values()}
    fitting = [order for order in orders if {len(order)} == lengths] or orders[:1]
    best_fit = min(map(placed, [heading] if heading else fitting), key=faults)
    given |= best_fit
    return {cell: v for cell, v in given.items() if v or 0 < expected.get(cell, 0) < 0.005}


def _label(labels: Names, total: int, line: str) -> tuple[int | None, str]:
    """The document that a line starts by naming, if it does, and the rest of the line."""
    for separator in (r"\s*(?:[:=|\t]|->|→)\s*", r"[\s,]+"):
        name, *rest = re.split(separator, line, maxsplit=1)
        spelt_out = re.fullmatch(r"(?i)(?:document|doc|sentence|s|d|v)\s*(\d{1,9})", name)
        if (document := labels.find(name)) is not None and not name.isdecimal():
            return document, "".join(rest)
        number = spelt_out[1] if spelt_out else name if line[len(name) :].startswith(":") else ""
        if number.isdecimal() and rest:
            if (document := labels.find(number)) is None and 0 < int(number[:10]) <= total:
                document = int(number) - 1
            if document is not None:
                return document, rest[0]
    return None, line


def _check_length(count: int, heading: Sequence[str], orders: Sequence[Sequence[str]]) -> None:
    if heading and count != len(heading):
        raise InputError(f"It has {count:,} numbers for the {len(heading):,} terms above it.")
    if not heading and count not in map(len, orders):
        raise InputError(
            f"It has {count:,} numbers, but the vocabulary has {len(orders[0]):,} terms. "
            "To use a vocabulary of your own, list it on the first line."
        )

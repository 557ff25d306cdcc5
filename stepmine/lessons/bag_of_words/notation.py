"""Reads vocabularies and vectors as students type them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from mining.errors import InputError
from mining.tokens import is_word, normalised, words
from stepmine.lessons.bag_of_words.lookup import BagRun, term_numbers
from stepmine.lessons.run import per_run
from stepmine.practice.names import Names
from stepmine.practice.notation import is_heading, read_entries

Cell = tuple[int, str]  # a document and a term

_HEADING = re.compile(r"^(?:vocabulary|vocab|terms|words|v)\s*[:=](?!\s*\d+\s*(?:[,;]|$))\s*", re.I)
_COMMA = re.compile(r"[;|\t]|(?<!\d),|,(?!\d)")  # but 1,000 is a word
_DOCUMENT = re.compile(
    r"(?i)(?:\w+\()?(?:document|doc|sentence|review|text|vector|bow|[sdvx])[\s_]*(\d{1,9})\)?"
)
_MOST_QUOTED = 50
_CORNERS = ("document", "doc", "sentence", "term", "word", "id")  # of a table
_WRAPPING = "{}[]()<>⟨⟩\"'“”‘’ "
_NUMBER = r"\d{1,9}(?:\.\d{0,20})?|\.\d{1,20}"
_WITH_VALUE = re.compile(rf"(.+?)\s*[:=]\s*({_NUMBER})")
_SPACED_VALUES = re.compile(rf"(\S+?\s*[:=]\s*(?:{_NUMBER}))(?:\s+|$)")
_BRACKETED_VALUE = re.compile(
    rf"(?<=\w)\s?\(({_NUMBER})\)|(?<=\w['\"]),\s*({_NUMBER})\)"
)  # a(1) and ('a', 1)
_BETWEEN_VECTORS = re.compile(r"(?<=\d[\])])[\s,;]*(?=(?:\w+\s*[:=]\s*)?[\[(]\s*[\d.])")
_COLUMNS = re.compile(r"(?i)(?:(?:word|term|count|frequency|index)\b[\s,]*){2,3}")
_SIZE = re.compile(r"(?i)\(\d+ (?:words|terms)\)|^\|V\|\s*=\s*\d+$")


def _typed_terms(line: str, pairs: bool) -> Iterator[tuple[str, str | None]]:
    """Each term of a line as it was spelt, with the number after it, if any."""
    line = _BRACKETED_VALUE.sub(r": \1\2", line)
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
        cells = line.split()
        known = [normalised(cell.strip(_WRAPPING + ",:")) in term_numbers(run) for cell in cells]
        if not any(known) and (is_heading(line) or _COLUMNS.fullmatch(line)):
            return
        if known == [True, False] and cells[1].isdecimal():  # a table's row: term, frequency
            line = f"{cells[0].rstrip(':=,')}: {cells[1]}"
        elif known == [False, True] and cells[0].rstrip(":").isdecimal():  # or number, term
            line = cells[1]
        for typed, value in _typed_terms(_SIZE.sub("", line), run.result.recipe.pairs):
            term = normalised(typed)
            first = spellings.setdefault(term, typed)
            key = term if first == typed else first if typed == term else typed
            yield key, None if value is None else float(value)

    given = read_entries(text, read_line)
    # Different numbers from 0 up, as in scikit-learn's `vocabulary_`, are places in the vector.
    numbered = len(given) > 1 and set(given.values()) == set(range(len(given)))
    return dict.fromkeys(given) if numbered else given


def read_vectors(
    run: BagRun, text: str, orders: Sequence[Sequence[str]], expected: Mapping[Cell, float]
) -> dict[Cell, float]:
    """A line for each document: its numbers in full, or `term: value` for those above zero.

    Numbers follow a heading line of terms. Without one, they follow whichever of `orders` fits.
    A table may also have a line for each term, and a column for each document.
    """
    labels = Names([run.data.label(document) for document in range(len(run.data))])
    heading: list[str] = []
    in_full: dict[int, list[float]] = {}
    latest = -1

    def read_line(line: str) -> Iterator[tuple[Cell, float]]:
        nonlocal latest
        document, rest = _label(run, labels, line.strip("|,; "))
        if not rest.strip(_WRAPPING + "-:|,;\t"):  # the rule under a table's heading, or no terms
            latest = latest if document is None else document
            return
        cells = re.findall(r"[^\s,;|{}\[\]()<>⟨⟩]+", rest)
        figures = [cell for cell in cells if re.fullmatch(_NUMBER, cell)]
        numbers = figures == cells
        term = normalised(" ".join(cells[: -len(run.data)]).strip(_WRAPPING + ":="))
        is_row = not numbers and figures == cells[-len(run.data) :] and term in term_numbers(run)
        if is_row and document is None:
            columns = [d for name in heading if (d := labels.find(name)) is not None]
            columns = columns if len(columns) == len(figures) else list(range(len(figures)))
            yield from (((d, term), float(v)) for d, v in zip(columns, figures, strict=True))
            return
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
        if numbers and cells:
            lengths = [len(heading)] if heading else [len(order) for order in orders]
            if cells[0] == str(latest + 1) and len(cells) == max(lengths) + 1 and "\t" in rest:
                del cells[0]  # a table's column of document numbers
            _check_length(len(cells), heading, orders)
            if any(len(other) != len(cells) for other in in_full.values()):
                raise InputError("Every vector must have the same number of cells.")
            if in_full.setdefault(latest, list(map(float, cells))) != list(map(float, cells)):
                raise InputError("It gives a second vector for one document.")

    def read_lists(line: str) -> Iterator[tuple[Cell, float]]:
        for part in _BETWEEN_VECTORS.split(line):
            yield from read_line(part)

    given = read_entries(text, read_lists)
    if heading and not given and not in_full:
        raise InputError("The answer has words, but no vector.")

    given |= _best_fit(in_full, [heading] if heading else orders, expected)
    return {cell: v for cell, v in given.items() if v or 0 < expected.get(cell, 0) < 0.005}


def _best_fit(
    vectors: Mapping[int, list[float]],
    orders: Sequence[Sequence[str]],
    expected: Mapping[Cell, float],
) -> dict[Cell, float]:
    """The vectors' cells, under the order of terms that puts most of their zeros right."""
    lengths = {len(values) for values in vectors.values()}
    placings = (
        {(d, term): v for d, row in vectors.items() for term, v in zip(order, row, strict=True)}
        for order in orders
        if lengths <= {len(order)}
    )
    return min(
        placings, key=lambda cells: sum(bool(v) != (c in expected) for c, v in cells.items())
    )


def _label(run: BagRun, labels: Names, line: str) -> tuple[int | None, str]:
    """The document that a line starts by naming or quoting, if it does, and the rest."""
    if quoted := re.fullmatch(r"(.+?)\s*(?:[:=\t]|->|→)\s*([\[(][\d\s.,]+[\])])", line):
        documents = _documents_by_words(run).get(tuple(words(quoted[1])), ())
        if len(documents) == 1 and labels.find(quoted[1]) is None:
            return documents[0], quoted[2]
    for separator in (r"\s*(?:[:=|\t]|->|→)\s*", r"[\s,]+"):
        name, *rest = re.split(separator, line, maxsplit=1)
        if (document := labels.find(name)) is not None and not name.isdecimal():
            return document, "".join(rest)
        spelt_out = _DOCUMENT.fullmatch(name)
        number = spelt_out[1] if spelt_out else name if line[len(name) :].startswith(":") else ""
        if number.isdecimal() and rest:
            if (document := labels.find(number)) is None and 0 < int(number[:10]) <= len(run.data):
                document = int(number) - 1
            if document is not None:
                return document, rest[0]
    return None, line


@per_run
def _documents_by_words(run: BagRun) -> dict[tuple[str, ...], list[int]]:
    """Only of the first few documents: nobody copies out more."""
    found: dict[tuple[str, ...], list[int]] = {}
    for document, text in enumerate(run.data.texts[:_MOST_QUOTED]):
        found.setdefault(tuple(words(text[:1000])), []).append(document)
    return found


def _check_length(count: int, heading: Sequence[str], orders: Sequence[Sequence[str]]) -> None:
    if heading and count != len(heading):
        raise InputError(f"It has {count:,} numbers for the {len(heading):,} terms above it.")
    if not heading and count not in map(len, orders):
        raise InputError(
            f"It has {count:,} numbers, but the vocabulary has {len(orders[0]):,} terms. "
            "To use a vocabulary of your own, list it on the first line."
        )

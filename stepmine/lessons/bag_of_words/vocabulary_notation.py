"""Reads terms, and whole vocabularies, as students type them."""

import re
from collections.abc import Collection, Iterator

from mining.errors import InputError
from mining.tokens import is_word, normalised
from stepmine.lessons.bag_of_words.lookup import term_numbers
from stepmine.lessons.bag_of_words.wording import BagRun
from stepmine.practice.notation import is_heading, read_entries

NUMBER = r"\d{1,9}(?:\.\d{0,20})?|\.\d{1,20}"
WRAPPING = "{}[]()<>⟨⟩\"'“”‘’ "
AGAIN = " (again)"  # marks a term's second entry, which no term can end in

_PYTHON = re.compile(r"\b(?:(?:np\.)?array|Counter|dict_keys)(?=\()|,\s*dtype=[^)]*")
_TITLE = re.compile(  # but "words: 2" is a term and its frequency
    r"(?i)^(?:v|(?:\w+ ){0,3}(?:vocabulary|vocab|terms|words|tokens)(?: \w+){0,3})"
    r"\s*[:=](?!\s*\d+\s*(?:[,;]|$))\s*"
)
_COLUMNS = re.compile(r"(?i)(?:(?:word|term|count|frequency|index)\b[\s,]*){2,3}")
_SIZE = re.compile(
    r"(?i)\(\d+ (?:words|terms)\)|^(?:\|V\||total|(?:vocab\w* )?size)\s*[:=]\s*\d+(?: \w+)?$"
)
_SEPARATOR = re.compile(r"[;|\t]|(?<!\d),|,(?!\d)|\s[-/]\s")  # but 1,000 is a word
_PLACE = re.compile(r"(?<!\S)(\d+)[.):]\s+(?=[^\W\d])")  # as in "1. cat 2. dog"
_LAST_AND = re.compile(r"(,[^,]*)\sand\s(?=[^,]*$)")
_WITH_VALUE = re.compile(rf"(.+?)\s*[:=]\s*({NUMBER})")
_SPACED_VALUES = re.compile(rf"(\S+?\s*[:=]\s*(?:{NUMBER}))(?:\s+|$)")
_OTHER_VALUES = re.compile(  # a(1), ('a', 1) and a - 1
    rf"(?<=\w)\s?\(({NUMBER})\)|(?<=\w['\"]),\s*({NUMBER})\)|\s(?:->?|→)\s({NUMBER})"
)


def without_python(line: str) -> str:
    """A line pasted from Python, without the names of its types."""
    return _PYTHON.sub("", line)


def typed_terms(line: str, pairs: bool) -> Iterator[tuple[str, float | None]]:
    """Each term of a line as it was spelt, with the number after it, if any."""
    line = _OTHER_VALUES.sub(r": \1\2\3", _TITLE.sub("", line))
    for piece in _SEPARATOR.split(line.removesuffix(".")):
        piece = piece.strip(WRAPPING)
        several = _SPACED_VALUES.findall(piece)  # as in "a: 1 b: 2"
        for entry in several if len(several) > 1 else [piece]:
            valued = _WITH_VALUE.fullmatch(entry)
            parts = [word.strip(WRAPPING) for word in (valued[1] if valued else entry).split()]
            if not all(map(is_word, parts)) or (valued and len(parts) > 2):
                raise InputError(f"“{entry[:40]}” is not a word.")
            whole = valued or (pairs and len(parts) == 2)
            for term in [" ".join(parts)] if whole else parts:
                yield term, float(valued[2]) if valued else None


def read_vocabulary(run: BagRun, text: str) -> dict[str, float | None]:
    """Terms, perhaps with frequencies. A second entry for a term stays apart, as an extra."""
    spellings: dict[str, str] = {}

    def key(typed: str) -> str:
        term = normalised(typed)
        if term not in spellings:
            spellings[term] = typed
            return term
        if spellings[term] == typed:
            return term + AGAIN
        return spellings[term] if typed == term else typed

    def read_line(line: str) -> list[tuple[str, float | None]]:
        entries = list(typed_terms(_only_terms(line, term_numbers(run)), run.result.recipe.pairs))
        return [(key(typed), value) for typed, value in entries]

    given = read_entries(text, read_line)
    return dict.fromkeys(given) if _are_places(list(given.values())) else given


def _only_terms(line: str, terms: Collection[str]) -> str:
    """The line without headings, numbering or "and", unless the documents hold those words."""
    cells = line.split()
    known = [normalised(cell.strip(WRAPPING + ",:")) in terms for cell in cells]
    if not any(known) and (is_heading(line) or _COLUMNS.fullmatch(line)):
        return ""
    if known == [True, False] and cells[1].isdecimal():  # a table's row: term, frequency
        return f"{cells[0].rstrip(':=,')}: {cells[1]}"
    if known == [False, True] and cells[0].rstrip(":").isdecimal():  # or number, term
        return cells[1]
    line = _SIZE.sub("", without_python(line))
    line = _PLACE.sub(lambda place: place[0] if place[1] in terms else ", ", line)
    return line if "and" in terms else _LAST_AND.sub(r"\1, ", line)


def _are_places(values: list[float | None]) -> bool:
    """Whether the numbers are cells, as in scikit-learn's `vocabulary_`, and not frequencies."""
    from_zero = len(values) > 1 and set(values) == set(range(len(values)))
    return from_zero or (len(values) > 3 and values == list(range(1, len(values) + 1)))

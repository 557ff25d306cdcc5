"""The last stage for baskets and sequences: cells become tidy items."""

import re
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from mining.datasets import Baskets, Integers, Sequences, numbering, rows_of
from mining.errors import LimitError
from mining.readers.cells import all_differ, folded, share
from mining.readers.options import NONE, Decisions
from mining.readers.rows import MAX_ROW_LENGTH
from mining.readers.text import quoted
from mining.words import counted

MAX_ITEMS = 1_000_000
MAX_BASKETS = 10_000_000  # or events of sequences
MAX_ITEMS_IN_ALL = 26_000_000
Splitter = Callable[[str], Iterable[str]]
CLOSERS = dict(zip("([{<⟨〈〈‹", ")]}>⟩〉〉›", strict=True))
QUOTED = (
    r"(?<![\w\\])'(?:[^'\\\n]|\\.)*+'"
    r'|(?<!\\)"(?:[^"\\\n]|\\.)*+"'
    r"|‘[^’\n]{0,200}+’|“[^”\n]{0,200}+”"
)
_MARKS = {"comma": ",，、", "semicolon": ";；", "bar": "|", "space": r"\s"}
_BLANKS = {"n": "\n", "t": "\t", "r": "\r"}
_EMPTY_SETS = ("∅", "set()")


def baskets_from(
    rows: Iterable[Iterable[str]],
    decisions: Decisions,
    names: Mapping[str, str] | None = None,
    noun: str = "basket",
) -> Baskets:
    """Make a basket of each row, holding each different cell only once."""
    seen = numbering()
    cells: list[int] = []
    starts = array("q", [0])
    number, rows = seen.__getitem__, iter(rows)
    for first in rows:
        for row in chain([first], islice(rows, 20)):  # a few rows between checks of the limits
            cells += map(number, row)
            starts.append(len(cells))
        if len(seen) > MAX_ITEMS or len(starts) > MAX_BASKETS or len(cells) > MAX_ITEMS_IN_ALL:
            raise too_large(noun)
    codes, bounds = np.array(cells, dtype=np.int32), np.asarray(starts)
    del cells
    found = [str(cell) for cell in seen]
    spelt = [names.get(cell, cell) for cell in found] if names else found
    return tidy(spelt, rows_of(bounds), codes, len(bounds) - 1, decisions, noun)


def too_large(noun: str) -> LimitError:
    return LimitError(
        f"The data is past the limit of {MAX_ITEMS:,} different items, {MAX_BASKETS:,} {noun}s "
        f"or {MAX_ITEMS_IN_ALL:,} items in all. Use a part of it."
    )


def tidy(
    names: Sequence[str],
    rows: Integers,
    cells: Integers,
    size: int,
    decisions: Decisions,
    noun: str = "basket",
) -> Baskets:
    """`Baskets.from_pairs`, with names trimmed and merged and with empty cells left out."""
    if len(names) > MAX_ITEMS:
        raise too_large(noun)
    names = [
        unicodedata.normalize("NFC", " ".join(name.split())).strip("\ufeff\u200b") for name in names
    ]
    if all(re.fullmatch(r"\d*(?:\.0)?", name) for name in names):
        names = [name.removesuffix(".0") for name in names]  # pandas pads whole numbers so
    names = _one_spelling(names, cells, decisions)
    if "" in names:
        filled = np.array([bool(name) for name in names])[cells]
        rows, cells = rows[filled], cells[filled]
    baskets = Baskets.from_pairs(names, rows, cells, size)
    if len(baskets.cells) < len(cells):
        repeats = np.count_nonzero(np.bincount(rows, minlength=size) > np.diff(baskets.starts))
        decisions.notice(f"Repeats of an item were merged in {counted(int(repeats), noun)}.")
    return baskets


def _one_spelling(names: list[str], cells: Integers, decisions: Decisions) -> list[str]:
    """Give names that differ only in how they were typed their commonest spelling."""
    if len(set(map(folded, names))) == len(set(names)):
        return names
    if decisions.choose("letter_case", "merge", ("merge", "keep")) == "keep":
        return names
    spellings: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, uses in zip(names, np.bincount(cells, minlength=len(names)).tolist(), strict=True):
        rivals = spellings[folded(name)]
        rivals[name] = rivals.get(name, 0) + uses
    merged = [list(rivals) for rivals in spellings.values() if len(rivals) > 1]
    others = f", as were {counted(len(merged) - 1, 'more such pair')}" if merged[1:] else ""
    first, second = map(quoted, merged[0][:2])
    decisions.notice(f"{first} and {second} were read as one item{others}.")
    commonest = {
        key: max(rivals, key=lambda name: (rivals[name], name.casefold() == key))
        for key, rivals in spellings.items()
    }
    return [commonest[folded(name)] for name in names]


def unwrap(cell: str) -> str:
    """A list without the brackets round it."""
    cell = cell.strip()
    if cell.startswith(("c(", "frozenset(")):
        return unwrap(cell[cell.index("(") :]) if cell.endswith("})") else cell[2:-1]
    inner = cell.rstrip(",;.")
    if len(inner) > 1 and inner[0] in "([{" and inner[-1] == CLOSERS[inner[0]]:
        return inner[1:-1].strip()
    return "" if cell in _EMPTY_SETS else cell


def unquote(word: str) -> str:
    """A string as Python or JSON writes it, without its quotes and escapes."""
    word = word.strip()
    if len(word) < 2 or word[0] + word[-1] not in ("''", '""', "‘’", "“”"):
        return word
    if "\\" not in word:
        return word[1:-1]
    text = re.sub(r"\\(u[0-9a-fA-F]{4}|.)", _unescape, word[1:-1])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins emoji


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _BLANKS.get(escape[1], escape[1])


def guess_mark(lists: Sequence[str], otherwise: str = "space") -> str:
    """What parts the items in a sample of lists."""
    bare = [re.sub(QUOTED, "q", text[:2000]) for text in lists]
    reach = {name: share(bare, re.compile(f"[{_MARKS[name]}]").search) for name in list(_MARKS)[:3]}
    best = max(reach, key=reach.__getitem__)
    return best if reach[best] else otherwise


def item_splitter(guess: str, decisions: Decisions) -> Splitter:
    """A function from a list such as `a, b` or `'a' 'b'` to its items."""
    mark = decisions.choose("item_separator", guess, (*_MARKS, NONE))
    if mark == NONE:
        return lambda text: [text]
    at_marks = re.compile(f"[{_MARKS[mark]}]").split
    end = r"(?!\S)" if mark == "space" else rf"(?=\s*+(?:[{_MARKS[mark]}]|$))"
    outside_quotes = re.compile(rf"(?: ?(?:{QUOTED}){end}|[^{_MARKS[mark]}]+)")
    has_quotes = re.compile("['\"‘“]").search

    def split(text: str) -> Iterable[str]:
        if len(text) > MAX_ROW_LENGTH:
            raise LimitError(f"A list is longer than {MAX_ROW_LENGTH:,} characters, the limit.")
        if not has_quotes(text):
            return at_marks(text)
        text = " ".join(text.split())
        return map(unquote, outside_quotes.findall(text))

    return split


def as_letters(words: Sequence[str], decisions: Decisions) -> bool:
    """Whether each letter is an item, as in `ACD`. Asks, if the words look that way."""
    words = [word for word in words if word]
    joined = "".join(words)
    possible = joined.isascii() and joined.isalpha() and any(len(word) > 1 for word in words)
    alphabet = len(set(joined))
    reused = alphabet <= min(7, len(joined) / 2) and len(set(words)) * 2 > len(words)
    like_sets = all(map(in_letter_order, words)) or (reused and all(map(all_differ, words)))
    if possible and (joined.isupper() or (joined.islower() and like_sets)):
        example = quoted(max(words, key=len))
        decisions.doubt(f"In {example}, is each letter an item?", "items", "letters", "words")
    if not possible and "items" not in decisions.given:
        return False
    return decisions.choose("items", "words", ("letters", "words")) == "letters"


def in_letter_order(word: str) -> bool:
    return word.isalpha() and list(word) == sorted(set(word))


def letters(text: str) -> Iterator[str]:
    return (letter for letter in text if letter.isalnum())


def sequences_from(
    sequences: Iterable[Iterable[Iterable[str]]],
    decisions: Decisions,
    names: Mapping[str, str] | None = None,
) -> Sequences:
    starts = array("q", [0])

    def events() -> Iterator[list[Iterable[str]]]:
        for sequence in sequences:
            found = list(sequence)
            starts.append(starts[-1] + len(found))
            yield found

    all_events = baskets_from(chain.from_iterable(events()), decisions, names, "event")
    return Sequences.from_events(all_events, np.asarray(starts))

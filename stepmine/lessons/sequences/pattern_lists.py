"""Reads a typed list of sequential patterns, each perhaps with its support."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from mining.errors import InputError
from mining.results.patterns import Pattern, length
from stepmine.lessons.sequences.notation import ARROW, BRACKETED, GROUP, read_pattern
from stepmine.practice.names import Names
from stepmine.practice.notation import FIGURE, SHARE, read_labelled, read_support

SUPPORT = rf"{FIGURE}(?: ?= ?{SHARE}| ?\({SHARE}\)| sequences?)?"  # 4, 4/5 = 80% or 4 (80%)
SUPPORT_WORD = r"(?:support count|support|supp|sup|count)"

# A pattern (group 1) with its support (group 2). A bare figure may also be the pattern's last item.
_LABELLED_SUPPORT = (
    re.compile(rf"(?i){SUPPORT_WORD} ?\((.+)\) ?= ?({SUPPORT})"),  # sup(a → b) = 4
    re.compile(  # a → b: 4, and a → b (support 4)
        rf"(?i)(.*?\S)\s*(?:[,(]?\s*#?\b(?:s(?= ?=)|{SUPPORT_WORD})\b\s*[:=]?|[:=\t]|\s[-–]\s)"
        rf"\s*({SUPPORT})\)?"
    ),
)
_BARE_SUPPORT = (
    re.compile(rf"(.*?[^\s,])(?:[\s,]+|(?<=[>⟩〉])|(?=\())[(\[]?({SUPPORT})[)\]]?"),  # a → b 4
    re.compile(rf"\(({BRACKETED}), ?({SUPPORT})\)"),  # (<ab>, 4)
)
# The end of an entry that no comma follows, as in `<a> <b>` and `a:2 b:3`.
_NO_COMMA = re.compile(r"((?<![-=\s])[>⟩〉](?=\s+[<⟨〈])|:\s?\d+(?=\s+[^\s:]+:\s?\d))")
_TABLE_BAR = re.compile(r"([→>⟩].*) \| (?=[\d.]+%?$)")  # before a count, so not SPMF's bar
_IN_BRACES = re.compile(r"\{[^{}]*\}|\{\s*<.*>\s*\}")
_OTHER_NOTATION = re.compile(r"[<⟨〈]|[)}\]],? ?[({\[]|\s-1\b")  # <ab>, (a)(b) or SPMF's

Entry = tuple[Pattern, int | None]


def read_patterns(
    text: str, known: Names, total: int = 0, size: int | None = None
) -> dict[Pattern, int | None]:
    """Patterns, perhaps with supports: one a line, or several with commas or semicolons between.

    Where a line can be read in two ways, as `1 4` can, the `size` that was asked for decides.
    """
    return read_labelled(text, _Reader(known, total, size, _is_zakis(text, known)).line)


def stated_support(text: str, total: int) -> int:
    """The count that a match of `SUPPORT` gives, among `total` sequences."""
    counts = {read_support(figure, total) for figure in re.findall(FIGURE, text)}
    if len(counts) > 1:
        raise InputError(f"The two figures in “{text}” are different supports.")
    return counts.pop()


def _is_zakis(answer: str, known: Names) -> bool:
    """Zaki writes arrows for "later" and no brackets for "together": `AB` is one element.

    >>> [_is_zakis(answer, Names("ab")) for answer in ("ab (3), b->a", "ab, ba", "(ab), b->a, ab")]
    [True, False, False]
    """
    if not ARROW.search(answer) or _OTHER_NOTATION.search(answer):
        return False
    for group in GROUP.findall(answer):
        with suppress(InputError):  # it may be a count, a remark or a set of patterns
            if len(known.itemset(group)) > 1:
                return False
    return True


@dataclass(frozen=True)
class _Reader:
    known: Names
    total: int
    size: int | None
    zakis: bool

    def line(self, label: str, line: str) -> list[Entry]:
        line = re.sub(" +", " ", line).strip(" ,;")
        line = _TABLE_BAR.sub(r"\1\t", _NO_COMMA.sub(r"\1;", line))
        if not line:
            return []
        splits = _splits(label, line)
        if self.size:  # `a b c` is three patterns, if those of length 1 were asked for
            splits.append(line.split())
        return self._likeliest(partial(self._entries, split) for split in splits if split)

    def _entries(self, texts: list[str]) -> list[Entry]:
        return [entry for text in texts for entry in self._entry(text)]

    def _entry(self, text: str) -> list[Entry]:
        def readings(forms: Iterable[re.Pattern[str]]) -> list[Callable[[], list[Entry]]]:
            matches = filter(None, (form.fullmatch(text) for form in forms))
            return [partial(self._read, *found.groups()) for found in matches]

        if self.known.find(text) is not None:
            return self._read(text)
        first = readings(_LABELLED_SUPPORT) or [partial(self._read, text)]
        return self._likeliest([*first, *readings(_BARE_SUPPORT), partial(self._read, text)])

    def _read(self, text: str, support: str | None = None) -> list[Entry]:
        pattern = read_pattern(text, self.known)
        if self.zakis and not ARROW.search(text) and "|" not in text:
            items = tuple(sorted({item for element in pattern for item in element}))
            if len(items) == length(pattern):  # `aa` cannot be one element
                pattern = (items,)
        return [(pattern, stated_support(support, self.total) if support else None)]

    def _likeliest(self, readings: Iterable[Callable[[], list[Entry]]]) -> list[Entry]:
        """The first reading with the size that was asked for, or else the first that works."""
        readable, tried = [], list(readings)
        for reading in tried:
            with suppress(InputError):
                readable.append(entries := reading())
                if all(self.size in (None, length(pattern)) for pattern, _ in entries):
                    return entries
        return readable[0] if readable else tried[0]()  # which raises its error


def _splits(label: str, line: str) -> list[list[str]]:
    """The ways to cut a line into entries, the likeliest first."""
    members = _pieces(line[1:-1]) if _IN_BRACES.fullmatch(line) else []
    patterns = sum(bool(ARROW.search(member)) or "<" in member for member in members)
    if members and ("=" in label or patterns > 1):  # a set of patterns, not one element
        return [members]
    # Read as one entry, a comma may belong to a name, or stand before the count.
    pieces = _pieces(line)
    if ";" not in line and all(map(GROUP.fullmatch, pieces[:-1])):  # (a), (b c)
        return [[line], pieces, members]
    return [pieces, [line], members]


def _pieces(line: str) -> list[str]:
    """Split at the commas and semicolons that are outside brackets."""
    pair, group = rf"\({BRACKETED}[^()]*\)", r"[({\[][^)}\]]*[)}\]]"  # (<a(bc)>, 2) and (b, c)
    pieces = re.findall(rf"(?:{pair}|{BRACKETED}|{group}|[^,;])+", line)
    return [piece.strip() for piece in pieces if piece.strip()]

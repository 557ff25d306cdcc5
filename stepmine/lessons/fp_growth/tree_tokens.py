"""Cuts a line of a typed tree into nodes, brackets, arrows and commas."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from mining.datasets import Item
from stepmine.practice.names import Names


class Kind(Enum):
    NODE = auto()
    ROOT = auto()
    COUNT = auto()  # after a bracket, as in {a, b}: 2
    ARROW = auto()
    OPEN = auto()
    CLOSE = auto()
    COMMA = auto()
    SEMICOLON = auto()
    DECORATION = auto()  # spaces, quotes and the lines that people draw


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    text: str = ""
    item: int = -1
    figure: int | None = None

    @property
    def is_node(self) -> bool:
        return self.kind in (Kind.NODE, Kind.ROOT)


_SYMBOLS = {
    Kind.ROOT: r"(?:(?:root|null)\b|[∅ø]|\{ ?\}|\( ?\))(?: ?[:=] ?\d+| ?=| ?\(\d*\)| ?\{ ?\})?",
    Kind.COUNT: r"[:=] *\d{1,9}",
    Kind.ARROW: r"[-=]+>|[-–—→⇒:]",
    Kind.OPEN: r"[(\[{<⟨]",
    Kind.CLOSE: r"[)\]}>⟩]",
    Kind.COMMA: ",",
    Kind.SEMICOLON: ";",
    Kind.DECORATION: r"""\s+|[│├└┣┗─━|+`*•\\./'"]""",
}
_SYMBOL = re.compile("|".join(f"(?P<{k.name}>{form})" for k, form in _SYMBOLS.items()), re.I)
_NAME_END = re.compile(r"\w+|\S")
_UNKNOWN_NAME = re.compile(r"\S[^:=,;()\[\]{}<>⟨⟩→-]*")
_COUNT = re.compile(
    r"""['"]? *(?:[:=]|,? *#?(?:sup|supp|support|count)\b *[:=]?) *(\d{1,9})"""
    r"| *[(\[](\d{1,9})[)\]]",
    re.I,
)
_BARE_COUNT = re.compile(r"[\s,>→-]+(\d{1,9})\b(?! *[:=])")
_NAME_AND_DIGITS = re.compile(r"([^\W\d]+)(\d{1,9})\b")


class Tokeniser:
    """A name may hold brackets or commas itself, so the longest name is always tried first."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items, self._names = items, Names(items)
        self._reach = 2 * max((len(str(item)) for item in items), default=0)  # allows extra spaces

    def tokens(self, line: str) -> Iterator[Token]:
        """
        >>> [token.kind.name for token in Tokeniser("ab").tokens("└─ a: 3(b 2)")]
        ['NODE', 'OPEN', 'NODE', 'CLOSE']
        """
        start = 0
        while start < len(line):
            found = self._tokens_at(line, start)
            yield from (token for token in found if token.kind is not Kind.DECORATION)
            start = found[-1].end

    def name_at(self, line: str, start: int) -> Token | None:
        if line[start].isspace():
            return None
        pieces = _NAME_END.finditer(line, start, start + self._reach + 1)
        for end in reversed([piece.end() for piece in pieces]):
            item = self._names.find(name := line[start:end])
            if item is not None and (name[-1] != "," or str(self._items[item])[-1] == ","):
                return Token(Kind.NODE, start, end, name, item)
        return None

    def _tokens_at(self, line: str, start: int) -> list[Token]:
        if node := self.name_at(line, start):
            return [self._with_count(node, line)]
        if symbol := _SYMBOL.match(line, start):
            kind = Kind[str(symbol.lastgroup)]
            figure = int(symbol[0][1:]) if kind is Kind.COUNT else None
            return [Token(kind, start, symbol.end(), symbol[0], figure=figure)]
        joined = _NAME_AND_DIGITS.match(line, start)  # as in f4
        if joined and (item := self._names.find(joined[1])) is not None:
            return [Token(Kind.NODE, start, joined.end(), joined[1], item, int(joined[2]))]
        return self._run_together(line, start)

    def _run_together(self, line: str, start: int) -> list[Token]:
        """The path that `fca: 3` stands for. Any other unknown name is an error."""
        word = _UNKNOWN_NAME.match(line, start)
        assert word
        *above, last = self._names.in_order(word[0])
        tokens = []
        for item in above:
            node = Token(Kind.NODE, start, word.end(), item=item)
            tokens += [node, Token(Kind.ARROW, start, start)]
        return [*tokens, self._with_count(Token(Kind.NODE, start, word.end(), item=last), line)]

    def _with_count(self, node: Token, line: str) -> Token:
        """A bare number that is also an item is a count only where the node is alone."""
        count = _COUNT.match(line, node.end)
        if not count and (bare := _BARE_COUNT.match(line, node.end)):
            alone = not re.search(r"\w", line[: node.start] + line[bare.end() :])
            is_pair = alone and not re.search("[>→]", bare[0])
            count = bare if is_pair or self._names.find(bare[1]) is None else None
        if not count:
            return node
        return node._replace(end=count.end(), figure=int(count[count.lastindex or 1]))

"""A tree as text: indented lines, paths, or children in brackets after their parent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mining.datasets import Baskets, Item
from mining.errors import InputError
from stepmine.lessons.fp_growth.tree_tokens import Kind, Token, Tokeniser
from stepmine.practice.marking import Entries
from stepmine.practice.notation import is_heading, reading_line

Node = tuple[int, ...]  # the items on the path down to it
Nodes = Entries[Node, int]

_NUMBERING = re.compile(r"\d+[.)]\s+(?=\S)")
_TWICE = (
    "Its parent already has a node for that item. Baskets that begin alike share one node, "
    "and a child is indented more than its parent."
)
_AMBIGUOUS = (
    "It is not clear what the last node hangs from. Put a node’s children in brackets, "
    "as in a:3(b:2, c:1), or put a semicolon between two paths."
)


def read_tree(text: str, items: Sequence[Item]) -> Nodes:
    """Each node with its count.

    >>> read_tree("root\\n├─ a: 3\\n│  └─ b (2)\\n└─ b:1", "ab")
    {(0,): 3, (0, 1): 2, (1,): 1}
    >>> read_tree("<a: 3, b: 2>, <b: 1>", "ab") == read_tree("a:3(b:2), b:1", "ab") == _
    True
    """
    lines = list(_lines(text, Tokeniser(items)))
    reader = _Reader(_commas_part_siblings([tokens for _, _, tokens in lines]))
    for number, line, tokens in lines:
        with reading_line(number, line):
            reader.read(tokens)
            if number == lines[-1][0] and len(reader.groups) > 1:
                raise InputError("A bracket is never closed.")
    return reader.nodes


def _lines(text: str, tokeniser: Tokeniser) -> Iterator[tuple[int, str, list[Token]]]:
    """Each line that holds part of the tree, with its number and its tokens."""
    for number, line in enumerate(text.expandtabs(4).splitlines(), 1):
        if not (entry := line.strip()):
            continue
        with reading_line(number, line):
            name = tokeniser.name_at(entry, 0)
            if not name and is_heading(entry):
                continue
            numbering = _NUMBERING.match(entry)
            if numbering and (not name or name.end < numbering.end()):
                line = line.replace(numbering[0], "", 1)
            tokens = list(tokeniser.tokens(line))
        yield number, line, tokens


def _commas_part_siblings(lines: Sequence[Sequence[Token]]) -> bool:
    """In `a, b` a comma leads down a path, unless arrows or `a(b)` are what lead down."""
    for tokens in lines:
        for first, second in pairwise(tokens):
            if first.kind in (Kind.NODE, Kind.ROOT) and second.kind is Kind.OPEN:
                return True
            if first.kind is Kind.NODE and second.kind is Kind.ARROW and second.text:
                return True
    return False


def _is_ambiguous(tokens: Sequence[Token]) -> bool:
    """In `a -> b, c`, the node c may hang from a, from b or from the root."""
    ending = [Kind.NODE, Kind.ARROW, Kind.NODE, Kind.COMMA, Kind.NODE]
    if [token.kind for token in tokens[-5:]] != ending:
        return False
    _, arrow, second, _, last = tokens[-5:]
    return bool(arrow.text) and last.item != second.item


@dataclass
class _Group:
    """What lies between two brackets, or on a line outside any."""

    parent: Node
    is_path: bool  # each node in it hangs from the one before
    bracket: str = ""
    last: Node | None = None  # the latest node of the branch that is being read


class _Reader:
    def __init__(self, commas_part_siblings: bool) -> None:
        self.nodes: dict[Node, int | None] = {}
        self.groups = [_Group((), is_path=not commas_part_siblings)]
        self._latest: Node | None = None
        self._above: list[tuple[int, Node]] = []  # each with the column that its children pass

    def read(self, tokens: Sequence[Token]) -> None:
        """Add the nodes of one line."""
        nodes = [token for token in tokens if token.kind in (Kind.NODE, Kind.ROOT)]
        if nodes and len(self.groups) == 1:
            self._start_line(nodes[0].start)
        if _is_ambiguous(tokens):
            raise InputError(_AMBIGUOUS)
        after_arrow = False
        for token in tokens:
            group = self.groups[-1]
            is_arrow = token.kind is Kind.ARROW or (token.text == ">" and group.bracket != "<")
            if is_arrow:
                group.last = self._latest
            elif token.kind in (Kind.NODE, Kind.ROOT):
                if not (after_arrow or group.is_path):
                    group.last = None
                node = self._add(token, alone=len(nodes) == 1)
                self._above.append((token.start if token is nodes[0] else token.end - 1, node))
            else:
                self._punctuate(token)
            after_arrow = is_arrow

    def _start_line(self, indent: int) -> None:
        while self._above and self._above[-1][0] >= indent:
            self._above.pop()
        self.groups[0].parent = self._above[-1][1] if self._above else ()
        self.groups[0].last = self._latest = None

    def _next_parent(self) -> Node:
        group = self.groups[-1]
        return group.parent if group.last is None else group.last

    def _add(self, token: Token, alone: bool) -> Node:
        """Paths may repeat the nodes that they share, but a line of one node may not."""
        node: Node = ()
        if token.kind is Kind.NODE:
            node = (*self._next_parent(), token.item)
            if alone and node in self.nodes:
                raise InputError(_TWICE)
            self._count(node, token.figure)
        self.groups[-1].last = self._latest = node
        return node

    def _count(self, node: Node, count: int | None) -> None:
        if self.nodes.get(node) is None:
            self.nodes[node] = count
        elif count not in (None, self.nodes[node]):
            raise InputError(_TWICE)

    def _punctuate(self, token: Token) -> None:
        group = self.groups[-1]
        match token.kind:
            case Kind.OPEN:
                is_path = self.groups[0].is_path or token.text in "<⟨"
                self.groups.append(_Group(self._next_parent(), is_path, token.text))
            case Kind.CLOSE if group.bracket:
                self.groups.pop()
            case Kind.CLOSE:
                raise InputError("It closes a bracket that was never opened.")
            case Kind.COUNT if self._latest:
                self._count(self._latest, token.figure)
            case Kind.COMMA if group.is_path:
                pass
            case Kind.COMMA | Kind.SEMICOLON:
                group.last = None


def write_tree(nodes: Nodes, baskets: Baskets) -> str:
    """Each node under its parent, and the children of one parent in the order given."""
    place = {path: number for number, path in enumerate(nodes)}

    def position(path: tuple[int, ...]) -> list[int]:
        return [place.get(path[:depth], 0) for depth in range(1, len(path) + 1)]

    return "\n".join(
        f"{'  ' * (len(path) - 1)}{baskets.items[path[-1]]}: {nodes[path]}"
        for path in sorted(nodes, key=position)
    )

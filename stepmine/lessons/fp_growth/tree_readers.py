"""Builds a tree from the tokens of its lines. Each reader takes the lines in one notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mining.errors import InputError
from stepmine.lessons.fp_growth.tree_tokens import Kind, Token

Node = tuple[int, ...]  # the items on the path down to it

_TWICE = (
    "Its parent already has a node for that item. Baskets that begin alike share one node, "
    "and a child is indented more than its parent."
)
_WHICH_PARENT = (
    "It is not clear what the last node hangs from. Put a node’s children in brackets, "
    "as in a:3(b:2, c:1), or put a semicolon between two paths."
)
_WHICH_NODE = (
    "The tree has several nodes like the one that it starts from. Start it from a node higher up."
)
_WHICH_ABOVE = "It is not clear which node of the path above is its parent. Put one node a line."
_LETTERS = {Kind.NODE: "n", Kind.ROOT: "n", Kind.ARROW: ">", Kind.COMMA: ","}


def _shape(tokens: Sequence[Token]) -> str:
    """A line in outline: `a:2 -> b:1, c:1` is `n>n,n`. Letters run together are one `n`."""
    return "".join(_LETTERS.get(token.kind, "?") for token in tokens if token.text)


@dataclass
class _Group:
    """What lies between two brackets, or on a line outside any."""

    parent: Node
    is_path: bool  # each node in it hangs from the one before
    bracket: str = ""
    last: Node | None = None  # the latest node of the branch that is being read


class PathReader:
    """A line starts from the node that it is indented under, or else from the root."""

    def __init__(self, commas_part_siblings: bool) -> None:
        self.nodes: dict[Node, int | None] = {}
        self.groups = [_Group((), is_path=not commas_part_siblings)]
        self._latest: Node | None = None
        self._above: list[tuple[int, Node]] = []  # each with the column that its children pass
        self._path_tops: set[Node] = set()

    def read(self, tokens: Sequence[Token]) -> str:
        """Add the nodes of one line. If that took a guess, say what is in doubt."""
        nodes = [token for token in tokens if token.is_node]
        if nodes and len(self.groups) == 1:
            self._start_line(nodes[0].start)
        parent = self.groups[0].parent
        # A node indented under `a -> b` hangs from a. If a is full, b may have been meant.
        crowded = parent in self._path_tops and tokens[:1] == nodes[:1] and self._is_full(parent)
        self._take(tokens, alone=len(nodes) == 1)
        if _shape(tokens).startswith("n>n"):
            self._path_tops.add((*parent, nodes[0].item))
        # In `a -> b, c`, the node c may hang from a, from b or from the root. A second b cannot.
        if re.search("n>n(,n)+$", _shape(tokens)) and nodes[-1].item != nodes[-2].item:
            return _WHICH_PARENT
        return _WHICH_ABOVE if nodes and crowded else ""

    def _is_full(self, parent: Node) -> bool:
        """Whether the node's children count as many baskets as it does."""
        taken = sum(count or 0 for node, count in self.nodes.items() if node[:-1] == parent)
        return taken >= (self.nodes.get(parent) or taken + 1)

    def _take(self, tokens: Sequence[Token], alone: bool) -> None:
        first = next((token for token in tokens if token.is_node), None)
        after_arrow = False
        for token in tokens:
            group = self.groups[-1]
            is_arrow = token.kind is Kind.ARROW or (token.text == ">" and group.bracket != "<")
            if is_arrow:
                group.last = self._latest
            elif token.is_node:
                if not (after_arrow or group.is_path):
                    group.last = None
                node = self._add(token, alone)
                self._above.append((token.start if token is first else token.end - 1, node))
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


class ChildrenReader(PathReader):
    """A line such as `a -> b, c` starts from a node written earlier, and lists its children."""

    def read(self, tokens: Sequence[Token]) -> str:
        shape = _shape(tokens)
        if not shape.startswith("n>") or len(self.groups) > 1:
            return super().read(tokens)
        if not (parents := self._nodes_like(tokens[0])):
            super().read(tokens[:1])
            parents = self._nodes_like(tokens[0])
        self.groups[0], self._latest = _Group(parents[-1], is_path=False), None
        self._take(tokens[2:], alone=False)
        if len(parents) > 1:
            return _WHICH_NODE
        return _WHICH_PARENT if ">n>n," in shape else ""

    def _nodes_like(self, token: Token) -> list[Node]:
        """The earlier nodes that it may stand for."""
        if token.kind is Kind.ROOT:
            return [()]
        alike = [
            node
            for node, count in self.nodes.items()
            if node[-1] == token.item and token.figure in (None, count)
        ]
        return [node for node in alike if not self._is_full(node)] or alike

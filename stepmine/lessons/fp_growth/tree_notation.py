"""A tree as text: indented lines, paths, lists of children, or children in brackets."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mining.datasets import Baskets, Item
from mining.errors import InputError
from stepmine.lessons.fp_growth.tree_readers import ChildrenReader, Node, PathReader
from stepmine.lessons.fp_growth.tree_tokens import Kind, Token, Tokeniser
from stepmine.practice.marking import Entries
from stepmine.practice.notation import is_heading, reading_line

Nodes = Entries[Node, int]
Line = tuple[int, str, list[Token]]  # its number, its text and its tokens

_NUMBERING = re.compile(r"\d+[.)]\s+(?=\S)")
_ONLY_EDGES = re.compile(r"[\s/\\|│]+")
_DRAWN_DOWNWARDS = (
    "The tree seems to be drawn down the page, so a node’s parent would be a guess. "
    "Indent each child under its parent, or write paths such as a:3 -> b:2."
)
_MOST_LISTS = 300  # lines; each is looked for among all the nodes, and nobody types more


class _Reading(NamedTuple):
    nodes: Nodes
    errors: list[InputError]


def read_tree(text: str, items: Sequence[Item], faults: Callable[[Nodes], int] = len) -> Nodes:
    """Each node with its count.

    The lines `a -> b` and `b -> c` may be two paths, or one that goes on. The notation that leaves
    fewer `faults` is taken to be the student's, and anything that is unclear in it is an error.

    >>> read_tree("root\\n├─ a: 3\\n│  └─ b (2)\\n└─ b:1", "ab")
    {(0,): 3, (0, 1): 2, (1,): 1}
    >>> read_tree("<a: 3, b: 2>, <b: 1>", "ab") == read_tree("a:3(b:2), b:1", "ab") == _
    True
    """
    lines = list(_lines(text, Tokeniser(items)))
    siblings = _commas_part_siblings([tokens for _, _, tokens in lines])
    readings = [_read(PathReader(siblings), lines)]
    if 1 < len(lines) <= _MOST_LISTS and not any(map(_is_indented_node, lines)):
        readings.append(_read(ChildrenReader(siblings), lines))
    nodes, errors = min(readings, key=lambda reading: (faults(reading.nodes), len(reading.errors)))
    if errors:
        raise errors[0]
    return nodes


def _is_indented_node(line: Line) -> bool:
    nodes = [token for token in line[2] if token.is_node]
    return len(nodes) == 1 and nodes[0].kind is Kind.NODE and nodes[0].start > 0


def _read(reader: PathReader, lines: Sequence[Line]) -> _Reading:
    errors = []
    for number, line, tokens in lines:
        try:
            with reading_line(number, line):
                if doubt := reader.read(tokens):
                    raise InputError(doubt)
                if number == lines[-1][0] and len(reader.groups) > 1:
                    raise InputError("A bracket is never closed.")
        except InputError as error:
            errors.append(error)
    return _Reading(reader.nodes, errors)


def _lines(text: str, tokeniser: Tokeniser) -> Iterator[Line]:
    """Each line that holds part of the tree."""
    after_edges = False
    for number, line in enumerate(text.expandtabs(4).splitlines(), 1):
        if not (entry := line.strip()):
            continue
        with reading_line(number, line):
            name = tokeniser.name_at(entry, 0)
            if after_edges and name:
                raise InputError(_DRAWN_DOWNWARDS)
            after_edges = bool(_ONLY_EDGES.fullmatch(entry))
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
            if first.is_node and second.kind is Kind.OPEN:
                return True
            if first.kind is Kind.NODE and second.kind is Kind.ARROW and second.text:
                return True
    return False


def write_tree(nodes: Nodes, baskets: Baskets) -> str:
    """Each node under its parent, and the children of one parent in the order given."""
    place = {path: number for number, path in enumerate(nodes)}

    def position(path: tuple[int, ...]) -> list[int]:
        return [place.get(path[:depth], 0) for depth in range(1, len(path) + 1)]

    return "\n".join(
        f"{'  ' * (len(path) - 1)}{baskets.items[path[-1]]}: {nodes[path]}"
        for path in sorted(nodes, key=position)
    )

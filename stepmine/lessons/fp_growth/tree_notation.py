"""A tree as text: a line `item: count` for each node, indented by its depth."""

import re

from mining.datasets import Baskets
from mining.errors import InputError
from stepmine.practice.marking import Entries
from stepmine.practice.names import Names
from stepmine.practice.notation import is_heading, reading_line, split_count, unwrapped

Nodes = Entries[tuple[int, ...], int]  # each node as the path down to it, with its count

_INDENT = " \N{NO-BREAK SPACE}│├└┣┗─━|+`*•>→\\-."  # with the lines that people draw
_ROOT = re.compile(r"[({\[]?\s*(?:root|null|∅|)\s*[)}\]]?\s*(?:[:=]\s*\d*|\(\d*\)|\{\s*\})?", re.I)
_TWICE = (
    "Its parent already has a node for that item. Baskets that begin alike share one node, "
    "and a child is indented more than its parent."
)


def read_tree(text: str, names: Names) -> Nodes:
    """A line may also hold whole paths, as textbooks write conditional trees.

    >>> read_tree("root\\n├─ a: 3\\n│  └─ b (2)\\n└─ b:1", Names("ab"))
    {(0,): 3, (0, 1): 2, (1,): 1}
    >>> read_tree("<a: 3, b: 2>, <b: 1>", Names("ab"))
    {(0,): 3, (0, 1): 2, (1,): 1}
    """
    nodes: dict[tuple[int, ...], int | None] = {}
    above: list[tuple[int, tuple[int, ...]]] = []  # the open branch, as indents and paths
    for number, line in enumerate(text.expandtabs(4).splitlines(), 1):
        with reading_line(number, line):
            indent = _indent(line, names)
            entry = " ".join(line[indent:].split())
            name, count = _name_and_count(entry, names)
            known = names.find(unwrapped(name)) is not None or names.find(name) is not None
            is_title = _ROOT.fullmatch(entry) or is_heading(entry)
            if not entry or (not nodes and not known and is_title):
                continue
            while above and above[-1][0] >= indent:
                above.pop()
            parent = above[-1][1] if above else ()
            if not known:
                above.append((indent, _add_paths(nodes, parent, entry, names)))
                continue
            if (path := (*parent, names.item(name))) in nodes:
                raise InputError(_TWICE)
            nodes[path] = count
            above.append((indent, path))
    return nodes


def _add_paths(
    nodes: dict[tuple[int, ...], int | None], parent: tuple[int, ...], entry: str, names: Names
) -> tuple[int, ...]:
    """Add the nodes of `a:3 → b:2` or `{(a:3, b:2), (c:1)}|d`, and give the last of them."""
    entry = re.sub(r"\|[^|:]+$", "", entry)
    bracketed = re.findall(r"[(<⟨]([^()<>⟨⟩]*:[^()<>⟨⟩]*)[)>⟩]", entry)
    if len(re.findall(":", entry)) != sum(text.count(":") for text in bracketed):
        bracketed = []
    for text in bracketed or [unwrapped(entry)]:
        path = parent
        for node in re.split(r"\s*(?:,|-+>|→|\s-\s)\s*", text.strip()):
            if not path and names.find(node) is None and _ROOT.fullmatch(node):
                continue
            name, count = _name_and_count(node, names)
            path = (*path, names.item(name))
            if nodes.get(path) is None:
                nodes[path] = count
            elif count not in (None, nodes[path]):
                raise InputError(_TWICE)
    return path


def _indent(line: str, names: Names) -> int:
    """How far in the name starts. It may itself start with a mark, as "-1" and ".NET" do."""
    most = len(line) - len(line.lstrip(_INDENT))
    for indent in range(len(line[:most].rstrip("-+.>*")), most):
        if names.find(_name_and_count(line[indent:].strip(), names)[0]) is not None:
            return indent
    return most


def _name_and_count(entry: str, names: Names) -> tuple[str, int | None]:
    plain = re.fullmatch(r"(.+): ?(\d{1,9})", entry)
    if plain and names.find(plain[1]) is not None and names.find(entry) is None:
        return plain[1], int(plain[2])  # even if the name ends in a word such as "support"
    for text in (entry, unwrapped(entry)):
        if names.find(text) is not None:
            return text, None
        name, count = split_count(text)
        if count is not None:
            return name, count
        if spaced := re.fullmatch(r"(.*[^\s,])[\s,]+(\d{1,9})", text):
            return spaced[1], int(spaced[2])
    return entry, None


def write_tree(nodes: Nodes, baskets: Baskets) -> str:
    """Each node under its parent, and the children of one parent in the order given."""
    place = {path: number for number, path in enumerate(nodes)}

    def position(path: tuple[int, ...]) -> list[int]:
        return [place.get(path[:depth], 0) for depth in range(1, len(path) + 1)]

    return "\n".join(
        f"{'  ' * (len(path) - 1)}{baskets.items[path[-1]]}: {nodes[path]}"
        for path in sorted(nodes, key=position)
    )

"""Breadth-first and depth-first search are one loop. Only the frontier differs."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from mining.errors import SettingError

Node = TypeVar("Node")

SEARCHES = ("bfs", "dfs")


class Frontier(Generic[Node]):
    """The nodes that wait to be expanded: a queue for "bfs", a stack for "dfs"."""

    def __init__(self, search: str) -> None:
        if search not in SEARCHES:
            raise SettingError("The search must be bfs (breadth-first) or dfs (depth-first).")
        self.depth_first = search == "dfs"
        self._nodes: deque[Node] = deque()

    def add(self, nodes: Sequence[Node]) -> None:
        """Add siblings, which will come out in the order given."""
        if self.depth_first:
            self._nodes.extendleft(reversed(nodes))
        else:
            self._nodes.extend(nodes)

    def go_depth_first(self, promise: Callable[[Node], int]) -> None:
        """Turn a queue into a stack, with the most promising nodes on top."""
        self.depth_first = True
        self._nodes = deque(sorted(self._nodes, key=promise, reverse=True))

    def take(self) -> Node:
        return self._nodes.popleft()

    def __len__(self) -> int:
        return len(self._nodes)

    def __iter__(self) -> Iterator[Node]:
        """The waiting nodes, the next one first."""
        return iter(self._nodes)

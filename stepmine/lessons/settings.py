"""A lesson's settings, declared once for the sidebar, the command line and the link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from mining.limits import MAX_PATTERNS
from mining.thresholds import both_ways, min_count

# Numbers stay as the user typed them, and `mining` reads them exactly. Empty text means unset.
Values = Mapping[str, str | bool]
Condition = Callable[[Any, Values], bool]  # on the data and the values of all the settings


@dataclass(frozen=True)
class Setting:
    """A switch if its default is a bool, a choice if it has choices, and otherwise text."""

    name: str  # the algorithm's argument
    label: str
    default: str | bool
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)  # each value with its label
    display_only: bool = False  # changes the pictures, and is not passed to the algorithm
    advanced: bool | Condition = False  # folded away in the sidebar, always or for now
    in_app: bool = True  # if not, neither the sidebar nor a link can set it
    applies: Condition = lambda data, values: True  # worth showing now?
    echo: Callable[[Any, str], str] = lambda data, typed: ""  # what it comes to on this data

    def is_advanced(self, data: Any, values: Values) -> bool:
        return self.advanced(data, values) if callable(self.advanced) else self.advanced


PATTERN_LIMIT = Setting(
    "max_patterns",
    "Pattern limit",
    str(MAX_PATTERNS),
    "Refuse a result with more patterns than this.",
    in_app=False,
)
MAX_LENGTH = Setting(
    "max_length",
    "Maximum length",
    "",
    "Leave out patterns with more items than this.",
    advanced=True,
)
MIN_SUPPORT = Setting(
    "min_support",
    "Minimum support",
    "2",
    "A count such as 2, or a share such as 40%.",
    echo=lambda data, typed: both_ways(min_count(typed, len(data)), len(data)),
)
SEARCH = Setting(
    "search",
    "Search",
    "bfs",
    "The order of the search. Both find the same patterns.",
    choices={"bfs": "Breadth-first", "dfs": "Depth-first"},
)

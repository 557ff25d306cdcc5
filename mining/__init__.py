"""Data-mining algorithms that can explain themselves."""

from mining.datasets import Baskets, Documents, Events, Sequences
from mining.errors import InputError, LimitError, MiningError, SettingError
from mining.reading import AmbiguousInputError
from mining.trace import Trace

__all__ = [
    "AmbiguousInputError",
    "Baskets",
    "Documents",
    "Events",
    "InputError",
    "LimitError",
    "MiningError",
    "Sequences",
    "SettingError",
    "Trace",
]

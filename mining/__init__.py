"""Data-mining algorithms that can explain themselves."""

from mining.algorithms.eclat import eclat
from mining.algorithms.fp_growth import fp_growth
from mining.datasets import Baskets, Documents, Events, Sequences
from mining.errors import InputError, LimitError, MiningError, SettingError
from mining.readers import read_baskets, read_documents, read_events, read_sequences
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
    "eclat",
    "fp_growth",
    "read_baskets",
    "read_documents",
    "read_events",
    "read_sequences",
]

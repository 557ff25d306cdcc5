"""Data-mining algorithms that can explain themselves."""

from mining.algorithms.apriori_t import apriori_t
from mining.algorithms.bag_of_words import bag_of_words
from mining.algorithms.closed import closed_itemsets, maximal_itemsets
from mining.algorithms.eclat import eclat
from mining.algorithms.fp_growth import fp_growth
from mining.algorithms.mpfps import mpfps
from mining.algorithms.recurring import recurring
from mining.algorithms.rules import association_rules
from mining.algorithms.spade import spade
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
    "apriori_t",
    "association_rules",
    "bag_of_words",
    "closed_itemsets",
    "eclat",
    "fp_growth",
    "maximal_itemsets",
    "mpfps",
    "read_baskets",
    "read_documents",
    "read_events",
    "read_sequences",
    "recurring",
    "spade",
]

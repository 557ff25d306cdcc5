"""First thresholds for the user's own sequences."""

import math

import numpy as np

from mining.algorithms.mpfps import mpfps
from mining.datasets import Sequences
from stepmine.lessons.settings import Values

_ITEMS_TO_SHOW = 12
_WIDE_EVENT = 12  # items; the subsets of a wider one may all be periodic, and too many


def suggest_thresholds(data: Sequences) -> Values:
    """The tightest of a few settings at which some items are periodic, about a dozen at most."""
    if not data.items:
        return {}
    lengths = np.diff(data.starts)
    usual, longest = max(2, math.ceil(np.percentile(lengths, 75) * 2 / 3)), int(lengths.max())
    for min_sup, max_pr in ((2, usual), (2, longest), (1, longest)):
        max_std = math.ceil(max_pr / 3) if max_pr < longest else math.ceil(max_pr / 2)
        if found := mpfps(data, min_sup, max_pr, max_std, min_ra=0, max_length=1):
            break
    counts = sorted((each.periodic for each in found.lists.values()), reverse=True)
    needed = min(counts[_ITEMS_TO_SHOW] + 1, counts[0]) if len(counts) > _ITEMS_TO_SHOW else 1
    places = max(0, len(str(len(data))) - 2)  # enough to pick out one number of sequences
    share = needed * 100 * 10**places // len(data) / 10**places
    wide = np.diff(data.events.starts).max() > _WIDE_EVENT
    return {
        "min_sup": str(min_sup),
        "max_pr": str(max_pr),
        "max_std": str(max_std),
        "min_ra": f"{share:.{places}f}%",
        "max_length": "2" if wide else "",
    }

"""A first threshold for the user's own baskets."""

import numpy as np

from mining.datasets import Baskets
from stepmine.lessons.settings import Values

_HOMEWORK = 30  # baskets
_ITEMS_TO_SHOW = 15


def suggest_support(baskets: Baskets) -> Values:
    """A count that lets at most about fifteen items through, so that any data gives a short run."""
    supports = np.sort(baskets.supports)[::-1]
    if len(supports) == 0 or supports[0] < 2:
        return {"min_support": "1", "max_length": "" if len(supports) <= _ITEMS_TO_SHOW else "2"}
    if len(supports) > _ITEMS_TO_SHOW:
        count = max(2, min(int(supports[_ITEMS_TO_SHOW]) + 1, int(supports[0])))
    else:
        count = 2 if len(baskets) <= _HOMEWORK else max(2, int(supports[0]) // 10)
    # Sparse data has no pair that common. Go down until the commonest item has some partners.
    holders = np.zeros(len(baskets), dtype=bool)
    rows = baskets.cell_rows()
    holders[rows[baskets.cells == baskets.supports.argmax()]] = True
    pairs = np.sort(np.bincount(baskets.cells[holders[rows]]))[::-1][: _ITEMS_TO_SHOW + 1]
    if len(baskets) > _HOMEWORK and len(pairs) > _ITEMS_TO_SHOW:
        count = max(2, min(count, int(pairs[-1]) + 1))
    crowded = int((supports >= count).sum()) > _ITEMS_TO_SHOW and int(pairs[-1]) >= count
    return {"min_support": str(count), "max_length": "2" if crowded else ""}

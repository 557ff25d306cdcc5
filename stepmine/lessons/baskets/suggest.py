"""A first threshold for the user's own baskets."""

import numpy as np

from mining.datasets import Baskets
from stepmine.lessons.settings import Values

_HOMEWORK = 30  # baskets
_PARTNERS = 15


def suggest_support(baskets: Baskets) -> Values:
    """A count at which the commonest item is frequent together with about fifteen others.

    That gives a short run with some depth on sparse and dense data alike.
    """
    if not baskets.items:
        return {}
    rows = baskets.cell_rows()
    with_commonest = np.isin(rows, rows[baskets.cells == baskets.supports.argmax()])
    together = np.sort(np.bincount(baskets.cells[with_commonest]))[::-1].tolist()
    if len(together) > _PARTNERS and together[_PARTNERS]:
        count = together[_PARTNERS] + 1
    else:
        count = 2 if len(baskets) <= _HOMEWORK else max(2, together[0] // 10)
    if count > together[0]:  # no count thins these items out
        return {"min_support": str(together[0]), "max_length": "2"}
    return {"min_support": str(count)}

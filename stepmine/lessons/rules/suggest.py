"""First thresholds for the user's own baskets: some rules, and not a flood."""

from mining.algorithms.eclat import eclat
from mining.algorithms.rules import association_rules
from mining.datasets import Baskets
from mining.errors import LimitError
from stepmine.lessons.baskets.suggest import suggest_support
from stepmine.lessons.settings import Values

_PERCENTAGES = (60, 50, 40, 30, 20, 10, 5, 2, 1, 0)
_ENOUGH_RULES = 10
_FLOOD = 5_000


def suggest_thresholds(baskets: Baskets) -> Values:
    if not (values := dict(suggest_support(baskets))):
        return values
    support = str(values["min_support"])
    try:
        pairs = association_rules(eclat(baskets, support, max_length=2, max_patterns=_FLOOD), 0)
    except LimitError:
        return values
    confidences = pairs.measures.confidence * 100
    wanted = min(_ENOUGH_RULES, len(pairs) // 4)
    percentage = next(p for p in _PERCENTAGES if (confidences >= p).sum() >= wanted)
    values["min_confidence"] = f"{percentage}%"
    for longest in () if values.get("max_length") else (None, 3, 2):
        values["max_length"] = str(longest or "")
        try:
            found = eclat(baskets, support, max_length=longest, max_patterns=_FLOOD)
            association_rules(found, f"{percentage}%", max_patterns=_FLOOD)
            break
        except LimitError:
            continue
    return values

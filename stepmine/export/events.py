"""A run's events as JSON, one a line."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

import numpy as np

from stepmine.lessons.run import AnyRun

_LONGEST_LIST = 1_000  # one event can restate a whole tree, or name a list of a million baskets


def event_lines(run: AnyRun, size: int | None = None) -> Iterator[str]:
    """Events name items by number. The first line's `items` lists the names in that order."""
    shown = (i for i in range(len(run.steps)) if size is None or run.size(i) <= size)
    for moment in run.moments(shown):
        step, caption = run.steps[moment.index], run.lesson.captions.caption(moment)
        line = {
            "step": moment.index,
            "depth": step.depth,
            "event": type(step.event).__name__,
            "caption": f"{caption.headline} {caption.detail}",
            "cut": step.cut,
            "facts": _plain(step.event),
        }
        if moment.index == 0 and hasattr(run.data, "items"):
            line["items"] = run.data.items
        yield json.dumps(line, ensure_ascii=False)


def _plain(value: Any) -> Any:
    """A value as JSON can hold it. An algorithm's working structure is given by name only."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, np.generic):
        return _plain(value.item())
    if isinstance(value, Fraction | Decimal | date):
        return str(value)
    if isinstance(value, float):
        return value if np.isfinite(value) else str(value)
    if isinstance(value, int):
        return value if value.bit_length() < 64 else {"bits": value.bit_length()}
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, Collection):
        if len(value) > _LONGEST_LIST:
            return {"length": len(value)}
        return [_plain(part) for part in (value.items() if isinstance(value, Mapping) else value)]
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return type(value).__name__

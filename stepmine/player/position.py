"""Where the player stands in a run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Position:
    step: int = 0
    size: int | None = None  # one of the lesson's step sizes, or None to let the player choose

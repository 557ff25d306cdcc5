"""The colours of every picture. Lessons name a tone, and the theme gives it a colour."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from stepmine.drawing.text import FONT_FAMILY


class Tone(StrEnum):
    """What a thing means at this step. Always pair a tone with a word or a shape."""

    PLAIN = "plain"
    MUTED = "muted"  # done with, or not yet reached
    FOCUS = "focus"  # takes part in this step
    CURRENT = "current"  # the one thing that this step is about: a solid fill
    GOOD = "good"  # frequent, kept, passed
    WARN = "warn"  # counted, but too rare
    BAD = "bad"  # refused, never counted, failed
    OTHER = "other"  # a second party to the step, told apart from FOCUS


def verdict(passed: bool, failed: Tone = Tone.WARN) -> tuple[str, Tone]:
    """The mark and the tone of something that has been judged."""
    return ("✓", Tone.GOOD) if passed else ("✗", failed)


class Colours(NamedTuple):
    ink: str
    fill: str
    line: str


@dataclass(frozen=True)
class Theme:
    page: str
    panel: str
    tones: dict[Tone, Colours]

    def stylesheet(self, within: str = "") -> str:
        """CSS for the panels' SVG. Colours are literal, as SVG renderers lack CSS variables."""
        rules = {"text": f"font-family:'{FONT_FAMILY}',sans-serif"}
        for tone, (ink, fill, line) in self.tones.items():
            rules[f".ink-{tone}"] = f"fill:{ink}"
            rules[f".box-{tone}"] = f"fill:{fill};stroke:{line}"
            rules[f".line-{tone}"] = f"fill:none;stroke:{line}"
            rules[f".dot-{tone}"] = f"fill:{line}"
        return "".join(f"{within} {selector}{{{rule}}}" for selector, rule in rules.items())


LIGHT = Theme(
    page="#ffffff",
    panel="#f5f7f9",
    tones={
        Tone.PLAIN: Colours("#1a212d", "#ffffff", "#b4bdca"),
        Tone.MUTED: Colours("#566274", "#f5f7f9", "#c9d0da"),
        Tone.FOCUS: Colours("#0a58c7", "#e2edff", "#0b5fd5"),
        Tone.CURRENT: Colours("#ffffff", "#0b5fd5", "#0b5fd5"),
        Tone.GOOD: Colours("#066c48", "#dff4e9", "#087a52"),
        Tone.WARN: Colours("#7d5300", "#fff2cf", "#b07a00"),
        Tone.BAD: Colours("#ab3512", "#fde9e2", "#b43c17"),
        Tone.OTHER: Colours("#7034b8", "#f0e7fc", "#7c3fc4"),
    },
)

DARK = Theme(
    page="#0e1117",
    panel="#1a202b",
    tones={
        Tone.PLAIN: Colours("#eef1f6", "#252d3b", "#5c687c"),
        Tone.MUTED: Colours("#a3aebf", "#1a202b", "#434e60"),
        Tone.FOCUS: Colours("#8fbdff", "#17335c", "#6aa6ff"),
        Tone.CURRENT: Colours("#08111f", "#7db2ff", "#7db2ff"),
        Tone.GOOD: Colours("#6fdcaa", "#123a2b", "#45c48b"),
        Tone.WARN: Colours("#f3cb6b", "#3d3010", "#d9a930"),
        Tone.BAD: Colours("#ffa388", "#4a2016", "#f47f5c"),
        Tone.OTHER: Colours("#d0b0ff", "#352452", "#b588f5"),
    },
)

"""MPFPS: periodic patterns in many sequences."""

import math

from mining.algorithms.mpfps import Checked, Matched, Measured, mpfps
from mining.datasets import Sequences
from mining.thresholds import share
from mining.trace import Step
from mining.words import counted
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.mpfps.suggest import suggest_thresholds
from stepmine.lessons.settings import MAX_LENGTH, PATTERN_LIMIT, SEARCH, Setting

_SHOP = {"min_sup": "2", "max_pr": "3", "max_std": "1", "min_ra": "60%"}


def _size_of(step: Step) -> int:
    return 2 if isinstance(step.event, Matched | Measured | Checked) else min(step.depth, 1)


def _as_sequences(data: Sequences, typed: str) -> str:
    needed = max(1, math.ceil(share(typed, "value of minRa") * len(data)))
    return f"at least {needed:,} of {counted(len(data), 'sequence')}"


LESSON = Lesson(
    name="mpfps",
    title="MPFPS",
    summary="Find the itemsets that come back at regular intervals in many sequences.",
    kind="sequences",
    algorithm=mpfps,
    settings=(
        Setting("min_sup", "minSup", "2", "The fewest occurrences within one sequence."),
        Setting("max_pr", "maxPr", "4", "The longest period allowed, in events."),
        Setting("max_std", "maxStd", "2", "The greatest standard deviation of the periods."),
        Setting(
            "min_ra",
            "minRa",
            "25%",
            "The share of the sequences in which a pattern must be periodic.",
            echo=_as_sequences,
        ),
        Setting(
            "end_periods",
            "Count the end periods",
            True,
            "Count the stretches before the first occurrence and after the last as periods.",
        ),
        SEARCH,
        MAX_LENGTH,
        PATTERN_LIMIT,
    ),
    examples=(
        Example(
            "five_patterns",
            "SPMF’s five patterns",
            "The sequences in SPMF’s documentation, at thresholds that give its five lines.",
            "sequences/spmf_periodic.txt",
            {"min_sup": "2", "max_pr": "4", "max_std": "2", "min_ra": "25%"},
        ),
        Example(
            "no_end_periods",
            "Without the end periods",
            "With only the gaps between occurrences, tighter thresholds give the same five.",
            "sequences/spmf_periodic.txt",
            {"min_sup": "2", "max_pr": "3", "max_std": "1", "min_ra": "25%", "end_periods": False},
        ),
        Example(
            "as_printed",
            "SPMF’s thresholds as printed",
            "Its documentation states minRa 0.4, yet lists patterns with RA 0.25. Only {3} passes.",
            "sequences/spmf_periodic.txt",
            {"min_sup": "2", "max_pr": "3", "max_std": "1", "min_ra": "40%"},
        ),
        Example(
            "weekly_shop",
            "RA can rise",
            "Jam alone is too uneven to report, but jam with rye is periodic.",
            "sequences/weekly_shop.txt",
            _SHOP,
        ),
        Example(
            "depth_first",
            "A stack for a queue",
            "The same shoppers, depth first: the triple is tried before the last pair.",
            "sequences/weekly_shop.txt",
            {**_SHOP, "search": "dfs"},
        ),
    ),
    step_sizes=("Level", "Itemset", "Sequence"),
    terms={
        "sequence": "A list of events in order of time, such as one shopper’s visits.",
        "event": "A set of items at one position of a sequence. The first is at position 0.",
        "period": "The number of events from one occurrence of an itemset to the next.",
        "end period": "The events up to the first occurrence, or those after the last.",
        "deviation": "The standard deviation of the periods: 0 if they are all the same.",
        "periodic": "Passing minSup, maxPr and maxStd in one sequence.",
        "RA": "The share of the sequences in which an itemset is periodic.",
        "boundRa": "RA without the deviation test. No larger itemset has a higher RA than this.",
        "PFPS-list": "The sequences that count towards boundRa, with the positions in each.",
        "class": "The itemsets kept for extending that differ only in their last item.",
    },
    suggest=suggest_thresholds,
    size_of=_size_of,
    sequence_name=lambda place: f"S{place}",
)

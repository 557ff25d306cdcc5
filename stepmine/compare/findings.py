"""Any lesson's result as patterns with one figure each, so that two can be set side by side."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mining.results import Result
from mining.results.itemsets import Itemsets
from mining.results.patterns import Patterns, written
from mining.results.periodic import PeriodicPatterns
from mining.results.recurrences import Recurrences
from mining.results.vectors import BagOfWords
from mining.words import braced, percent
from stepmine.compare.thresholds import CONFIDENCE, Threshold


class Findings(NamedTuple):
    noun: str  # for one pattern
    measure: str  # what the figures are
    figures: Mapping[Any, float]
    name: Callable[[Any], str] = str  # a million patterns are compared, and only a few are named
    as_found: bool = False  # the patterns are in the order of their discovery

    def shown(self, figure: float) -> str | float:
        return percent(figure) if self.measure in ("RA", "confidence") else figure


def findings(result: Result, threshold: Threshold) -> Findings:
    """A pattern's figure is the one that `threshold` tests."""
    if isinstance(result, Itemsets):
        items = result.query.baskets.named
        return Findings("itemset", "count", result.counts, lambda key: braced(items(key)), True)
    if isinstance(result, Patterns):
        named = result.query.sequences.events.named
        return Findings(
            "pattern", "count", result.counts, lambda key: written(map(named, key)), True
        )
    if isinstance(result, PeriodicPatterns):
        sequences = result.query.sequences
        shares = {key: found.periodic / len(sequences) for key, found in result.lists.items()}
        return Findings(
            "pattern", "RA", shares, lambda key: braced(sequences.events.named(key)), True
        )
    if isinstance(result, BagOfWords):
        kept = result.term_columns >= 0
        columns, frequencies = result.term_columns[kept].tolist(), result.frequencies[kept].tolist()
        terms = (result.vocabulary[column] for column in columns)
        return Findings("term", "frequency", dict(zip(terms, frequencies, strict=True)))
    if isinstance(result, Recurrences):
        return _recurrences(result)
    measure = "confidence" if threshold == CONFIDENCE else "count"
    column = result.columns().index(measure)
    return Findings("rule", measure, {row[0]: float(row[column]) for row in result.rows()})


def _recurrences(result: Recurrences) -> Findings:
    if result.query.mode != "calendar":
        return Findings(
            "run", "length", {tuple(run.values): len(run.values) for run in result}, _days
        )
    lengths = {
        f"{each.payee} {each.schedule}, from {each.values[0]}".strip(): len(each.values)
        for each in result
    }
    return Findings("schedule", "length", lengths)


def _days(values: tuple[object, ...]) -> str:
    return ", ".join(map(str, values if len(values) < 9 else [*values[:6], "…", values[-1]]))

"""Finds things in a run of bag of words, and names them."""

import numpy as np

from mining.algorithms.bag_of_words import (
    CellWeighed,
    DocumentCut,
    TermJudged,
    TokenCounted,
    TokenSeen,
    VectorCounted,
    VectorWeighed,
)
from mining.datasets import Documents, Integers
from mining.results.vectors import BagOfWords, Verdict
from mining.words import counted, times
from stepmine.lessons.run import Moment, Run, per_run
from stepmine.lessons.wording import clipped

BagRun = Run[Documents, BagOfWords]
BagMoment = Moment[Documents, BagOfWords]

REASONS = {
    Verdict.STOP_WORD: "stop word",
    Verdict.TOO_RARE: "too rare",
    Verdict.TOO_COMMON: "too common",
}


def quoted(term: str) -> str:
    return f"“{clipped(term)}”"


def term_name(run: BagRun, term: int) -> str:
    return quoted(run.result.tokens.terms[term])


def document_name(run: BagRun, document: int) -> str:
    return clipped(run.data.label(document))


def figure(value: float, places: int = 2) -> str:
    """A whole number as it is, and any other with its decimals."""
    return f"{value:,.0f}" if value == round(value) else f"{value:,.{places}f}"


def how_often(run: BagRun, frequency: int) -> str:
    """A frequency in the unit that the limits count."""
    if run.result.recipe.count_by == "documents":
        return f"is in {counted(frequency, 'document')}"
    return f"occurs {times(frequency)}"


def reason_dropped(run: BagRun, term: int) -> str:
    """In two words. Empty if the term is kept."""
    return REASONS.get(Verdict(run.result.verdicts[term]), "")


@per_run
def term_numbers(run: BagRun) -> dict[str, int]:
    return {term: number for number, term in enumerate(run.result.tokens.terms)}


@per_run
def column_totals(run: BagRun) -> Integers:
    """How often each term of the vocabulary occurs in all."""
    return np.asarray(run.result.counts.sum(axis=0))


def commonest_columns(run: BagRun, most: int) -> list[int]:
    return list(np.argsort(-column_totals(run), kind="stable")[:most].tolist())


def first_document(run: BagRun, term: int) -> int:
    tokens = run.result.tokens
    return int(np.searchsorted(tokens.starts, (tokens.stream == term).argmax(), "right")) - 1


@per_run
def _term_steps(run: BagRun) -> dict[int, int]:
    seen = {event.term: index for index, event in run.events(TokenSeen) if event.new}
    return seen | {event.term: index for index, event in run.events(TermJudged)}


def term_step(run: BagRun, typed: str) -> int | None:
    """Where a term is judged, or else where it is first seen."""
    if (term := term_numbers(run).get(typed)) is None:
        return None
    if term in _term_steps(run):
        return _term_steps(run)[term]
    return _document_steps(run, DocumentCut).get(first_document(run, term))


@per_run
def _document_steps(
    run: BagRun, kind: type[DocumentCut | VectorCounted | VectorWeighed]
) -> dict[int, int]:
    return {
        step.event.document: index
        for index, step in enumerate(run.steps)
        if isinstance(step.event, kind)
    }


@per_run
def _cell_steps(run: BagRun) -> dict[tuple[int, int | None], int]:
    return {
        (step.event.document, step.event.column): index
        for index, step in enumerate(run.steps)
        if isinstance(step.event, TokenCounted | CellWeighed)
    }


def cell_step(run: BagRun, document: int, term: str) -> int | None:
    """The last step that writes a cell, or else the one that completes its vector."""
    if (column := run.result.column_of.get(term)) is None:
        return term_step(run, term)
    closing = VectorCounted if run.result.recipe.weighting == "count" else VectorWeighed
    return _cell_steps(run).get((document, column), _document_steps(run, closing).get(document))

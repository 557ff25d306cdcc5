"""Finds things in a run of bag of words."""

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
from mining.datasets import Integers
from stepmine.lessons.bag_of_words.wording import BagRun
from stepmine.lessons.run import per_run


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
    return _document_step(run, DocumentCut, first_document(run, term))


def _document_step(
    run: BagRun, kind: type[DocumentCut | VectorCounted | VectorWeighed], document: int
) -> int | None:
    return run.by(kind, "document").get(document, (None,))[0]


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
    return _cell_steps(run).get((document, column), _document_step(run, closing, document))

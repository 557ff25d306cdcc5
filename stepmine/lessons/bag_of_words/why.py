"""Why a word is in the vocabulary, or why not."""

from mining.algorithms.bag_of_words import (
    DocumentCut,
    Filtering,
    Ordered,
    TermJudged,
    Tokenising,
    TokenSeen,
)
from mining.errors import InputError
from mining.results.vectors import Verdict
from mining.state import Event
from mining.tokens import words
from stepmine.lessons.bag_of_words.lookup import first_document, term_numbers, term_step
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
    how_often,
)
from stepmine.practice.why import Inquiry, Reason


def sample(run: BagRun) -> str:
    """The commonest term."""
    terms = run.result.tokens.terms
    return terms[run.result.frequencies.argmax()] if terms else "word"


def inquire(run: BagRun, typed: str) -> Inquiry:
    parts = words(typed)
    if not parts:
        raise InputError(f"Type a word, such as {sample(run)}.")
    text = " ".join(parts)
    term, name = term_numbers(run).get(text), f"“{text[:80]}”"
    document = None if term is None else first_document(run, term)

    def wanted(event: Event) -> bool:
        if run.result.has_filters:
            return isinstance(event, Filtering) or (
                isinstance(event, TermJudged) and event.term == term
            )
        if isinstance(event, DocumentCut):
            return event.document == document
        return isinstance(event, Tokenising) or (
            isinstance(event, TokenSeen) and event.term == term
        )

    def explain(run: BagRun) -> Reason:
        step = term_step(run, text)
        if term is None or step is None:
            reason = f"{name} is not in the vocabulary. {_why_unseen(run, parts)}"
            return Reason(False, reason, next(run.events(Ordered))[0])
        return Reason(text in run.result.column_of, f"{name} {_fate(run, term)}", step)

    return Inquiry(name, wanted, explain)


def _why_unseen(run: BagRun, parts: list[str]) -> str:
    recipe = run.result.recipe
    if len(parts) == 1:
        return "No document holds it as a word of its own."
    if len(parts) > 2:
        return f"It is cut into {len(parts):,} words, and a term is at most a pair."
    if not recipe.pairs:
        return "It is cut into two words, and word pairs are switched off."
    if stopped := [word for word in parts if word in recipe.stop_words]:
        return f"“{stopped[0]}” is a stop word, so it is in no pair."
    return "No document has these two words side by side, in this order."


def _fate(run: BagRun, term: int) -> str:
    bag = run.result
    often = f"It {how_often(run, int(bag.frequencies[term]))}"
    match bag.verdicts[term]:
        case Verdict.STOP_WORD:
            return "was dropped, because it is on the list of stop words."
        case Verdict.TOO_RARE:
            return f"was dropped as too rare. {often}, and the minimum is {bag.limits.least:,}."
        case Verdict.TOO_COMMON:
            return f"was dropped as too common. {often}, and the maximum is {bag.limits.most:,}."
    first = run.data.label(first_document(run, term))
    cell = f"cell {bag.term_columns[term] + 1:,} of {len(bag.vocabulary):,}"
    return f"is in the vocabulary, with {cell}. {often}, first in {first}."

"""What the steps say while the vocabulary is made."""

from mining.algorithms.bag_of_words import (
    DocumentCut,
    DocumentRead,
    TermJudged,
    TokenSeen,
)
from mining.results.vectors import Verdict
from mining.state import Event
from mining.words import counted
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
    document_name,
    how_often,
    limits_in_words,
    order_name,
    term_name,
)
from stepmine.lessons.lesson import Caption


def tokenising(run: BagRun, event: Event) -> Caption:
    match event:
        case DocumentCut(document):
            row, terms = run.result.tokens.row(document), run.result.tokens.terms
            pairs = sum(" " in terms[term] for term in row)
            made = counted(len(row), "token")
            detail = "Capitals become lower case, and punctuation is left out."
            if pairs:
                made += f": {counted(len(row) - pairs, 'word')} and {counted(pairs, 'pair')}"
                detail = "Each two neighbouring words also make a token, which keeps some order."
            return Caption(f"{document_name(run, document)} is cut into {made}.", detail, "cut")
        case TokenSeen(new=True):
            name = term_name(run, event.term)
            detail = f"That makes {counted(event.known, 'term')} so far."
            if len(run.result.tokens.terms[event.term]) == 1:
                detail = f"One character is enough for a word. {detail}"
            return Caption(f"{name} is new, so it joins the vocabulary.", detail, "seen")
        case TokenSeen():
            return Caption(
                f"{term_name(run, event.term)} has been seen before.",
                "The vocabulary holds each term once, however often it occurs.",
                "seen",
            )
        case DocumentRead(document, known, added):
            new = counted(added, "new term") if added else "no new term"
            return Caption(
                f"{document_name(run, document)} brought {new}.",
                f"The vocabulary {'now' if added else 'still'} has {counted(known, 'term')}.",
                "seen",
            )
    return Caption(
        "First, find out which words there are.",
        "Each word in a document is a token. Each different word is a term of the vocabulary.",
        "documents",
    )


def filtering(run: BagRun, event: Event) -> Caption:
    if not isinstance(event, TermJudged):
        return Caption(
            f"To stay in the vocabulary, a term must {limits_in_words(run)}.",
            "A very common word says little about a document"
            + (", and a very rare one links no two." if run.result.limits.least > 1 else "."),
            "filter",
        )
    name, limits = term_name(run, event.term), run.result.limits
    fact = f"{name} {how_often(run, event.frequency)}"
    match event.verdict:
        case Verdict.STOP_WORD:
            headline = f"{name} is a stop word, so it is dropped."
            detail = "A word on the list is dropped however often it occurs."
        case Verdict.TOO_RARE:
            headline = f"{fact}. {event.frequency:,} < {limits.least:,}, so it is too rare."
            detail = "It gets no cell, so no vector will show it."
        case Verdict.TOO_COMMON:
            headline = f"{fact}. {event.frequency:,} > {limits.most:,}, so it is too common."
            detail = "It gets no cell, so it cannot drown out the other words."
        case _:
            headline, detail = f"{fact}, and is kept.", "It will have a cell in every vector."
            if limits.is_exactly(event.frequency):
                detail = "It is exactly on a limit, and the limits themselves are allowed."
    return Caption(headline, detail, "filter")


def ordered(run: BagRun) -> Caption:
    return Caption(
        f"The vocabulary has {counted(len(run.result.vocabulary), 'term')}, in {order_name(run)}.",
        "Each document will become a vector: a row of cells, one for each term, in this order.",
        "order",
    )

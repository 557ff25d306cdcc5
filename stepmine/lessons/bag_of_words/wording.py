"""Words about terms, documents, limits and figures."""

from mining.datasets import Documents
from mining.results.vectors import BagOfWords, Verdict
from mining.words import counted, listed, times
from stepmine.lessons.run import Moment, Run
from stepmine.lessons.wording import clipped

BagRun = Run[Documents, BagOfWords]
BagMoment = Moment[Documents, BagOfWords]

_REASONS = {
    Verdict.STOP_WORD: "stop word",
    Verdict.TOO_RARE: "too rare",
    Verdict.TOO_COMMON: "too common",
}


def quoted(term: str) -> str:
    return f"“{clipped(term)}”"


def term_name(run: BagRun, term: int) -> str:
    return quoted(run.result.tokens.terms[term])


def column_name(run: BagRun, column: int) -> str:
    return quoted(run.result.vocabulary[column])


def document_name(run: BagRun, document: int) -> str:
    return clipped(run.data.label(document))


def order_name(run: BagRun) -> str:
    alphabetical = run.result.recipe.order == "alphabetical"
    return "alphabetical order" if alphabetical else "the order first seen"


def figure(value: float) -> str:
    """A whole number as it is, even if a float has just missed it, and any other to two places.

    >>> figure(0.1 * 3 / 0.3), figure(0.999)
    ('1', '1.00')
    """
    return f"{value:,.0f}" if round(value, 9) == round(value) else f"{value:,.2f}"


def how_often(run: BagRun, frequency: int) -> str:
    """A frequency in the unit that the limits count."""
    if run.result.recipe.count_by == "documents":
        return f"is in {counted(frequency, 'document')}"
    return f"occurs {times(frequency)}"


def reason_dropped(run: BagRun, term: int) -> str:
    """In two words. Empty if the term is kept."""
    return _REASONS.get(Verdict(run.result.verdicts[term]), "")


def limits_in_words(run: BagRun) -> str:
    """What a term must do to be kept."""
    limits, recipe = run.result.limits, run.result.recipe
    by_documents = recipe.count_by == "documents"

    def amount(count: int) -> str:
        return counted(count, "document") if by_documents else times(count)

    bounds, rules = [], []
    if limits.least > 1:
        bounds.append(f"at least {amount(limits.least)}")
    if limits.most is not None:
        bounds.append(f"at most {amount(limits.most)}")
    if bounds:
        rules.append(f"{'be in' if by_documents else 'occur'} {listed(bounds)}")
    if recipe.stop_words:
        rules.append("not be a stop word")
    return listed(rules)

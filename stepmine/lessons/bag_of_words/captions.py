"""What each step of bag of words says: its pseudocode, its crumbs, and whose caption it gets."""

from collections.abc import Sequence

from mining.algorithms.bag_of_words import (
    CellWeighed,
    Compared,
    Comparing,
    Counting,
    Filtering,
    Finish,
    Ordered,
    Start,
    TermJudged,
    TokenCounted,
    Tokenising,
    TokenSeen,
    Weighing,
)
from mining.state import Event
from stepmine.lessons.bag_of_words import term_captions, vector_captions
from stepmine.lessons.bag_of_words.wording import (
    BagMoment,
    BagRun,
    column_name,
    document_name,
    term_name,
)
from stepmine.lessons.lesson import Caption, Line

PSEUDOCODE = (
    Line("bag_of_words(documents):", "start"),
    Line("  for each document:", "documents"),
    Line("    cut it into lower-case tokens", "cut"),
    Line("    note each term not seen before", "seen"),
    Line("  drop stop words and terms past a limit", "filter"),
    Line("  vocabulary = the rest, in order", "order"),
    Line("  for each document:", "vectors"),
    Line("    vector = a 0 for each term", "zeros"),
    Line("    add 1 to the cell of each token", "count"),
    Line("  if asked, turn counts into weights", "weigh"),
    Line("  compare vectors by their cosine", "compare"),
    Line("  return the vocabulary and vectors", "finish"),
)

_CHAPTERS: dict[type[Event], str] = {
    Tokenising: "Tokens",
    Filtering: "Drop",
    Ordered: "Vocabulary",
    Counting: "Count",
    Weighing: "Weigh",
    Comparing: "Compare",
    Finish: "Result",
}
_WEIGHTINGS = {"count": "counts", "binary": "0 or 1"}


def status(run: BagRun) -> str:
    recipe = run.result.recipe
    parts = [run.data.summary(), _WEIGHTINGS.get(recipe.weighting, "TF-IDF")]
    return " · ".join(parts + ["word pairs"] * recipe.pairs)


def crumbs(run: BagRun, event: Event) -> Sequence[str]:
    match event:
        case TokenSeen() | TokenCounted() | TermJudged():
            return [term_name(run, event.term)]
        case CellWeighed(_, column):
            return [column_name(run, column)]
        case Compared(first, second):
            return [f"{document_name(run, first)} and {document_name(run, second)}"]
    if type(event) in _CHAPTERS:
        return [_CHAPTERS[type(event)]]
    document = getattr(event, "document", None)
    return [] if document is None else [document_name(run, document)]


def caption(moment: BagMoment) -> Caption:
    run, event = moment.run, moment.event
    match moment.path[0]:
        case Start():
            return Caption(
                f"How can {run.data.summary()} become numbers that a program can compare?",
                "Tip each document’s words into a bag, forget their order, and count them.",
                "start",
            )
        case Tokenising():
            return term_captions.tokenising(run, event)
        case Filtering():
            return term_captions.filtering(run, event)
        case Counting():
            return vector_captions.counting(run, event)
        case Weighing():
            return vector_captions.weighing(run, event)
        case Comparing():
            return vector_captions.comparing(run, event)
    if not run.result.vocabulary:
        return Caption("The vocabulary is empty.", run.result.why_empty(), "finish")
    return term_captions.ordered(run) if isinstance(event, Ordered) else vector_captions.result(run)

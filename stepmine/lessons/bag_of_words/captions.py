"""What each step of bag of words says."""

from collections.abc import Sequence

from mining.algorithms.bag_of_words import (
    COMPARED,
    CellWeighed,
    Compared,
    Comparing,
    Counting,
    DocumentCut,
    DocumentRead,
    Filtering,
    Finish,
    Ordered,
    Start,
    TermJudged,
    TokenCounted,
    Tokenising,
    TokenSeen,
    VectorBegun,
    VectorCounted,
    VectorWeighed,
    Weighing,
    WeighingBegun,
)
from mining.results.vectors import Verdict, row_cells
from mining.state import Event
from mining.words import agree, counted, listed, times
from stepmine.lessons.bag_of_words import formulas
from stepmine.lessons.bag_of_words.lookup import (
    BagMoment,
    BagRun,
    document_name,
    figure,
    how_often,
    quoted,
    reason_dropped,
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
            return [quoted(run.result.vocabulary[column])]
        case Compared(first, second):
            return [f"{document_name(run, first)} and {document_name(run, second)}"]
    if type(event) in _CHAPTERS:
        return [_CHAPTERS[type(event)]]
    document = getattr(event, "document", None)
    return [] if document is None else [document_name(run, document)]


def caption(moment: BagMoment) -> Caption:
    run, event = moment.run, moment.event
    phases = {
        Tokenising: _tokenising,
        Filtering: _filtering,
        Counting: _counting,
        Weighing: _weighing,
        Comparing: _comparing,
    }
    if type(moment.path[0]) in phases:
        return phases[type(moment.path[0])](run, event)
    if isinstance(event, Start):
        return Caption(
            f"How can {run.data.summary()} become numbers that a program can compare?",
            "Tip each document’s words into a bag, forget their order, and count them.",
            "start",
        )
    bag = run.result
    if not bag.vocabulary:
        return Caption("The vocabulary is empty.", bag.why_empty(), "finish")
    if isinstance(event, Ordered):
        order = (
            "alphabetical order" if bag.recipe.order == "alphabetical" else "the order first seen"
        )
        return Caption(
            f"The vocabulary is {counted(len(bag.vocabulary), 'term')}, in {order}.",
            "A term’s place here is its place in every vector. Any fixed order will do.",
            "order",
        )
    cells = len(bag) * len(bag.vocabulary)
    zeros = cells - bag.matrix.nnz
    return Caption(
        f"The result is {bag.summary()}.",
        f"{zeros:,} of the {cells:,} cells {agree(zeros, 'is', 'are')} 0, "
        "and a sparse matrix stores only the others."
        if zeros
        else "The words are counted, but grammar and context are gone.",
        "finish",
    )


def _tokenising(run: BagRun, event: Event) -> Caption:
    match event:
        case DocumentCut(document):
            row, terms = run.result.tokens.row(document), run.result.tokens.terms
            pairs = sum(" " in terms[term] for term in row)
            made = counted(len(row) - pairs, "word") + f" and {counted(pairs, 'pair')}" * (
                pairs > 0
            )
            detail = "Capitals become lower case, and punctuation is left out."
            if pairs:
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
        "Each document is cut into tokens, and the different ones make up the vocabulary.",
        "documents",
    )


def limits_in_words(run: BagRun) -> str:
    """What a term must do to be kept."""
    limits, recipe = run.result.limits, run.result.recipe
    verb, amount = "occur", times
    if recipe.count_by == "documents":
        verb, amount = "be in", lambda count: counted(count, "document")
    bounds = [f"at least {amount(limits.least)}"] * (limits.least > 1)
    bounds += [f"at most {amount(limits.most)}"] if limits.most is not None else []
    rules = [f"{verb} {' and '.join(bounds)}"] * bool(bounds)
    return listed(rules + ["not be a stop word"] * bool(recipe.stop_words))


def _filtering(run: BagRun, event: Event) -> Caption:
    if not isinstance(event, TermJudged):
        return Caption(
            f"To stay in the vocabulary, a term must {limits_in_words(run)}.",
            "A very common word says little about a document, and a very rare one links no two.",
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
            if event.frequency == limits.most or event.frequency == limits.least > 1:
                detail = "It is exactly on a limit, and the limits themselves are allowed."
    return Caption(headline, detail, "filter")


def _counting(run: BagRun, event: Event) -> Caption:
    width = len(run.result.vocabulary)
    match event:
        case VectorBegun(document):
            return Caption(
                f"The vector of {document_name(run, document)} starts as {counted(width, 'zero')}.",
                "It has a cell for every term of the vocabulary, even those that it lacks.",
                "zeros",
            )
        case TokenCounted(column=None):
            return Caption(
                f"{term_name(run, event.term)} was dropped ({reason_dropped(run, event.term)}).",
                "It has no cell, so this token changes nothing.",
                "count",
            )
        case TokenCounted(column=int(column), count=count):
            return Caption(
                f"{term_name(run, event.term)} has cell {column + 1:,}, "
                f"which goes from {count - 1:,} to {count:,}.",
                "A repeat adds to the same cell."
                if count > 1
                else "The cell depends on the term alone, not on its place in the document.",
                "count",
            )
        case VectorCounted(document):
            cells = row_cells(run.result.counts, document)
            zeros = width - len(cells)
            return Caption(
                f"{document_name(run, document)} is counted: "
                f"{counted(sum(cells.values()), 'token')} in {counted(len(cells), 'cell')}.",
                f"It lacks {counted(zeros, 'term')} of the vocabulary, and has a 0 for each."
                if zeros
                else "It holds every term of the vocabulary.",
                "count",
            )
    return Caption(
        f"Now give each document a vector of {counted(width, 'cell')}, one for each term.",
        "A cell counts how often that term occurs in that document.",
        "vectors",
    )


def _weighing(run: BagRun, event: Event) -> Caption:
    bag, binary = run.result, run.result.recipe.weighting == "binary"
    match event:
        case WeighingBegun(document):
            headline = f"Weigh the cells of {document_name(run, document)}."
            detail = "A 0 stays 0, so only the terms that it holds need any work."
        case CellWeighed(_, column, count) if binary:
            headline = f"{quoted(bag.vocabulary[column])} is present, so its cell is 1."
            detail = f"Its count of {count:,} is forgotten." if count > 1 else "It was 1 already."
        case CellWeighed(_, column):
            headline = f"{quoted(bag.vocabulary[column])} weighs {formulas.weight_sum(run, event)}."
            held = f"{bag.holders[column]:,} of {run.data.summary()}"
            detail = f"It is in {held}, so its idf is {formulas.idf_sum(run, column)}."
        case VectorWeighed(document):
            headline, detail = _weighed(run, document)
        case _ if binary:
            headline = "Keep only whether each term is present: every count above 0 becomes 1."
            detail = "Saying a word twice then adds nothing."
        case _:
            headline = "Weigh each count by how few documents hold its term: this is TF-IDF."
            detail = f"N is the {run.data.summary()}, and df is how many of them hold the term."
    return Caption(headline, detail, "weigh")


def _weighed(run: BagRun, document: int) -> tuple[str, str]:
    bag, name = run.result, document_name(run, document)
    cells = row_cells(bag.matrix, document)
    if not cells:
        return f"The vector of {name} is all zeros.", "None of its terms has any weight."
    if bag.recipe.weighting == "binary":
        return f"{name} has a 1 in {counted(len(cells), 'cell')}.", "It is now a set of terms."
    if bag.recipe.weighting == "tfidf":
        length = figure(formulas.raw_length(run, document))
        return (
            f"Divide the weights of {name} by the length of its vector, {length}.",
            "Every vector then has length 1, so a long document does not outweigh a short one.",
        )
    top = max(cells.values())
    heaviest = [quoted(bag.vocabulary[column]) for column in cells if cells[column] == top]
    most = f"{listed(heaviest, 3)} {agree(len(heaviest), 'weighs', 'weigh')} most"
    return f"In {name}, {most}.", "A term that is in every document weighs nothing."


def _comparing(run: BagRun, event: Event) -> Caption:
    if not isinstance(event, Compared):
        which = f"the first {COMPARED} documents" if len(run.data) > COMPARED else "the documents"
        return Caption(
            f"Now {which} can be compared, by the cosine of the angle between their vectors.",
            "It is 0 if two vectors share no term, and 1 if their cells are in proportion.",
            "compare",
        )
    names = f"{document_name(run, event.first)} and {document_name(run, event.second)}"
    one, other = (row_cells(run.result.matrix, row) for row in (event.first, event.second))
    shared = [quoted(run.result.vocabulary[column]) for column in one if column in other]
    detail = f"Only the terms in both add to it: {listed(shared, 4)}."
    if not shared:
        detail = "No cell is above 0 in both, so every product is 0."
    elif one == other:
        detail = "Their vectors are the same, so a bag of words cannot tell them apart."
    return Caption(f"{names} have a cosine of {formulas.cosine(event)}.", detail, "compare")

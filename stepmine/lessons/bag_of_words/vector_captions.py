"""What the steps say while vectors are counted, weighed and compared."""

from math import hypot

from mining.algorithms.bag_of_words import (
    COMPARED,
    CellWeighed,
    Compared,
    TokenCounted,
    VectorBegun,
    VectorCounted,
    VectorWeighed,
    WeighingBegun,
)
from mining.results.vectors import row_cells
from mining.state import Event
from mining.words import agree, counted, listed
from stepmine.lessons.bag_of_words import formulas
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
    column_name,
    document_name,
    figure,
    reason_dropped,
    term_name,
)
from stepmine.lessons.lesson import Caption


def counting(run: BagRun, event: Event) -> Caption:
    width = len(run.result.vocabulary)
    match event:
        case VectorBegun(document):
            return Caption(
                f"The vector of {document_name(run, document)} starts as {counted(width, 'zero')}.",
                "It has a cell for every term, even those that only other documents hold.",
                "zeros",
            )
        case TokenCounted(column=None):
            return Caption(
                f"{term_name(run, event.term)} was dropped ({reason_dropped(run, event.term)}).",
                "It has no cell, so this token changes nothing.",
                "count",
            )
        case TokenCounted(count=count):
            return Caption(
                f"The cell for {term_name(run, event.term)} goes from {count - 1:,} to {count:,}.",
                "A repeat adds to the same cell."
                if count > 1
                else "Where the token stands in the document makes no difference.",
                "count",
            )
        case VectorCounted(document):
            cells = row_cells(run.result.counts, document)
            zeros = width - len(cells)
            tokens, used = counted(sum(cells.values()), "token"), counted(len(cells), "cell")
            return Caption(
                f"{document_name(run, document)} is counted: {tokens} went into {used}.",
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


def weighing(run: BagRun, event: Event) -> Caption:
    bag, binary = run.result, run.result.recipe.weighting == "binary"
    match event:
        case WeighingBegun(document):
            headline = f"Weigh the cells of {document_name(run, document)}."
            detail = "A 0 stays 0, so only the terms that it holds need any work."
        case CellWeighed(_, column, count) if binary:
            headline = f"{column_name(run, column)} is present, so its cell is 1."
            detail = f"Its count of {count:,} is forgotten." if count > 1 else "It was 1 already."
        case CellWeighed(_, column):
            headline = f"{column_name(run, column)} weighs {formulas.weight_sum(run, event)}."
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
        length = figure(hypot(*formulas.raw_weights(run, document).values()))
        return (
            f"Divide the weights of {name} by the length of its vector, {length}.",
            "Every vector then has length 1, so a long document does not outweigh a short one.",
        )
    top = max(cells.values())
    heaviest = [column_name(run, column) for column in cells if cells[column] == top]
    most = f"{listed(heaviest, 3)} {agree(len(heaviest), 'weighs', 'weigh')} most"
    return f"In {name}, {most}.", "A term that is in every document weighs nothing."


def comparing(run: BagRun, event: Event) -> Caption:
    if not isinstance(event, Compared):
        which = f"the first {COMPARED} documents" if len(run.data) > COMPARED else "the documents"
        return Caption(
            f"Now {which} can be compared, by the cosine of the angle between their vectors.",
            "It is 0 if two vectors share no term, and 1 if their cells are in proportion.",
            "compare",
        )
    names = f"{document_name(run, event.first)} and {document_name(run, event.second)}"
    one, other = (row_cells(run.result.matrix, row) for row in (event.first, event.second))
    shared = [column_name(run, column) for column in one if column in other]
    detail = f"Only the terms in both add to it: {listed(shared, 4)}."
    if not shared:
        detail = "No cell is above 0 in both, so every product is 0."
    elif one == other:
        detail = "Their vectors are the same, so a bag of words cannot tell them apart."
    return Caption(f"{names} have a cosine of {figure(event.cosine)}.", detail, "compare")


def result(run: BagRun) -> Caption:
    bag = run.result
    cells = len(bag) * len(bag.vocabulary)
    detail = "The words are counted, but grammar and context are gone."
    if zeros := cells - bag.matrix.nnz:
        detail = (
            f"{zeros:,} of the {cells:,} cells {agree(zeros, 'is', 'are')} 0. "
            "On real text most are, so programs store only the others."
        )
    return Caption(f"The result is {bag.summary()}.", detail, "finish")

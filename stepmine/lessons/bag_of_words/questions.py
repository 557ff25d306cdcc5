"""Predictions in bag of words: new terms, dropped terms, cells, weights and cosines."""

from mining.algorithms.bag_of_words import (
    Compared,
    DocumentCut,
    TermJudged,
    VectorBegun,
    WeighingBegun,
)
from mining.results.vectors import Verdict, row_cells
from mining.words import agree, listed, times
from stepmine.lessons.bag_of_words import formulas
from stepmine.lessons.bag_of_words.lookup import column_totals
from stepmine.lessons.bag_of_words.wording import (
    BagMoment,
    BagRun,
    column_name,
    document_name,
    figure,
    how_often,
    limits_in_words,
    quoted,
    term_name,
)
from stepmine.practice.questions import Option, Question, coming, multiple_choice

_MOST_TO_COUNT = 16  # tokens or terms; with more, the picture does not show them all


def question(moment: BagMoment) -> Question | None:
    run, event = moment.run, moment.event
    following = coming(moment)
    if isinstance(following, TermJudged):
        return _verdict(run, following)
    if isinstance(following, Compared) and len(run.result.vocabulary) <= _MOST_TO_COUNT:
        return _cosine(run, following)
    if isinstance(event, DocumentCut | VectorBegun | WeighingBegun):
        if not 0 < len(run.result.tokens.row(event.document)) <= _MOST_TO_COUNT:
            return None
        if isinstance(event, DocumentCut):
            return _new_terms(run, event)
        if isinstance(event, VectorBegun):
            return _cell(run, event.document)
        ask = _presence if run.result.recipe.weighting == "binary" else _heaviest
        return ask(run, event.document)
    return None


def _new_terms(run: BagRun, event: DocumentCut) -> Question | None:
    row, terms = run.result.tokens.row(event.document), run.result.tokens.terms
    new = [terms[term] for term in dict.fromkeys(row) if term >= event.known]
    fact = f"It adds {listed(map(quoted, new), 4)}." if new else "All its terms are known already."
    return multiple_choice(
        f"How many terms will {document_name(run, event.document)} add to the vocabulary?",
        Option(f"{len(new)}", fact),
        Option(f"{len(set(row))}", f"Terms from earlier documents are not added again. {fact}"),
        Option(f"{len(row)}", f"A term is added once, however many tokens it has. {fact}"),
        Option(f"{sum(len(term) > 1 for term in new)}", f"One-letter words count too. {fact}"),
    )


def _verdict(run: BagRun, event: TermJudged) -> Question | None:
    limits = run.result.limits
    if event.verdict is Verdict.KEPT and not limits.is_exactly(event.frequency):
        return None
    possible = {
        Verdict.KEPT: "Kept",
        Verdict.TOO_RARE: "Dropped: too rare" * (limits.least > 1),
        Verdict.TOO_COMMON: "Dropped: too common" * (limits.most is not None),
        Verdict.STOP_WORD: "Dropped: a stop word" * bool(run.result.recipe.stop_words),
    }
    fact = (
        "is a stop word" if event.verdict is Verdict.STOP_WORD else how_often(run, event.frequency)
    )
    reply = f"It {fact}, and a term must {limits_in_words(run)}."
    return multiple_choice(
        f"What happens to {term_name(run, event.term)}?",
        Option(possible[event.verdict], reply),
        *(Option(text, reply) for text in possible.values() if text),
    )


def _cell(run: BagRun, document: int) -> Question | None:
    bag, name = run.result, document_name(run, document)
    cells, width = row_cells(bag.counts, document), len(bag.vocabulary)
    if not cells:
        return None
    column = max(cells, key=lambda c: (cells[c], column_totals(run)[c]))
    term, count, total = column_name(run, column), cells[column], column_totals(run)[column]
    if total > 1:
        fact = f"{name} holds {term} {times(count)}."
        return multiple_choice(
            f"When {name} is counted, what will its cell for {term} hold?",
            Option(f"{count}", fact),
            Option("1", f"A cell counts every occurrence, not just presence. {fact}"),
            Option(f"{total:,}", f"That is the count in all the documents together. {fact}"),
        )
    zeros = width - len(cells)
    stay = agree(zeros, "that cell stays", "those cells stay")
    fact = f"{name} lacks {zeros:,} of the {width:,} terms, so {stay} 0."
    return multiple_choice(
        f"When {name} is counted, how many of its cells will still be 0?",
        Option(f"{zeros:,}", fact if zeros else f"{name} holds every term."),
        Option("0", f"Other documents’ terms have cells too. {fact}"),
        Option(f"{width - 1:,}", f"Each of its terms has a cell of its own. {fact}"),
    )


def _presence(run: BagRun, document: int) -> Question | None:
    if not (counts := row_cells(run.result.counts, document)):
        return None
    column = max(counts, key=counts.__getitem__)
    reply = "The cell says only that the term is present."
    return multiple_choice(
        f"What will the cell of {document_name(run, document)} "
        f"for {column_name(run, column)} become?",
        Option("1", reply),
        Option(f"{counts[column]}", f"That is its count. {reply}"),
    )


def _heaviest(run: BagRun, document: int) -> Question | None:
    bag, name = run.result, document_name(run, document)
    counts, weights = row_cells(bag.counts, document), formulas.raw_weights(run, document)
    ranked = sorted(counts, key=lambda c: -weights.get(c, 0))
    if len(ranked) < 2 or figure(weights.get(ranked[0], 0)) == figure(weights.get(ranked[1], 0)):
        return None

    def option(column: int) -> Option:
        term, weight = column_name(run, column), figure(weights.get(column, 0))
        facts = f"a count of {counts[column]} and an idf of {figure(bag.idf[column])}"
        rival = f", below {figure(weights[ranked[0]])}" * (column != ranked[0])
        return Option(term, f"{term} has {facts}, so it weighs {weight}{rival}.")

    return multiple_choice(f"Which term will weigh most in {name}?", *map(option, ranked))


def _cosine(run: BagRun, pair: Compared) -> Question | None:
    value = round(pair.cosine, 9)
    texts = ["Exactly 0", "Between 0 and 1", "Exactly 1"]
    right = texts[(value > 0) + (value == 1)]
    if value == 1:
        reason = "Their cells are in proportion"
    elif value:
        reason = "They share some terms, but are not in proportion"
    else:
        reason = "No cell is above 0 in both"
    reply = f"{reason}: the cosine is {figure(pair.cosine)}."
    return multiple_choice(
        f"What is the cosine of {document_name(run, pair.first)} "
        f"and {document_name(run, pair.second)}?",
        Option(right, reply),
        *(Option(text, reply) for text in texts),
    )

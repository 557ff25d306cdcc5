"""A guided tour of bag of words, from four sentences to TF-IDF and cosines."""

from mining.algorithms.bag_of_words import (
    CellWeighed,
    Compared,
    DocumentCut,
    Filtering,
    Finish,
    Ordered,
    Start,
    TokenCounted,
    TokenSeen,
    VectorBegun,
    VectorCounted,
    VectorWeighed,
    WeighingBegun,
)
from stepmine.lessons.tour import Stop, Tour, on

TOUR = Tour(
    "tfidf",
    (
        Stop(
            on(Start),
            "A program can only do arithmetic. How can it tell which sentences are alike?",
            "We will turn each sentence into a row of numbers, and compare the rows.",
        ),
        Stop(
            on(TokenSeen, lambda event: not event.new),
            "Cut the text into tokens. In lower case, “The” and “the” are one term.",
            "The vocabulary lists each term once.",
        ),
        Stop(
            on(DocumentCut, lambda event: event.document == 2),
            "What counts as a word is a choice. Here “a” is a token, and so is “isn't”.",
            "Programs differ on this, so their vocabularies can differ too.",
            predict=True,
        ),
        Stop(
            on(Filtering),
            "Limits thin the vocabulary out. Here a term may occur at most four times.",
            "A word that is everywhere says little about any one sentence.",
            predict=True,
        ),
        Stop(
            on(Ordered),
            "Fix an order, and every term has its own cell in every vector.",
            "From now on, a word that is not in this list cannot be seen at all.",
        ),
        Stop(
            on(TokenCounted, lambda event: event.column is not None),
            "Each token adds 1 to the cell of its term.",
            "Where it stood in the sentence is not recorded anywhere.",
        ),
        Stop(
            on(VectorCounted, lambda event: event.document == 1),
            "A dog bit a man, and a man bit a dog: the two vectors are the same.",
            "That is the price of the bag. Word pairs, a setting, buy back a little order.",
        ),
        Stop(
            on(VectorBegun),
            "A vector has a cell for every term, including those that its sentence lacks.",
            "On real text nearly all of them stay 0.",
            predict=True,
        ),
        Stop(
            on(CellWeighed, lambda event: event.column == 3),
            "“dog” is in every sentence, so it cannot tell them apart, and its idf is the lowest.",
            "TF-IDF multiplies each count by the term’s idf, which is higher for rarer terms.",
        ),
        Stop(
            on(VectorWeighed),
            "Dividing by the vector’s length puts long and short documents on one scale.",
            "This is what scikit-learn does. Textbooks often leave it out.",
        ),
        Stop(
            on(WeighingBegun, lambda event: event.document == 3),
            "The heaviest terms are those that are common here and rare elsewhere.",
            "They say most about what sets this sentence apart.",
            predict=True,
        ),
        Stop(
            on(Compared, lambda event: event.second == 2),
            "Multiply two vectors of length 1 cell by cell, and add up: this is their cosine.",
            "D1 and D3 share only the lightest term, so they are far apart.",
        ),
        Stop(
            on(Finish),
            "Four sentences are now four vectors, ready for clustering or classifying.",
            "The method is cheap and simple, but order, grammar and context are lost.",
        ),
    ),
)

"""The contract's view of bag of words. The right answers are scikit-learn's."""

import random
import re

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from mining.algorithms.bag_of_words import FOUND
from mining.datasets import Documents
from tests.contract.subjects.baskets import AWKWARD

WORDS = ["a", "I", "the", "The", "don't", "cat", "café", "7", "extraordinarily", "none"]


def random_case(rng):
    names = rng.sample(WORDS, rng.randint(1, 8))

    def text():
        count = rng.randint(0, 7)
        return "".join(rng.choice(names) + rng.choice([" ", " ", ", ", "! "]) for _ in range(count))

    return Documents([text() for _ in range(rng.randint(1, 7))]), {
        "order": rng.choice(["alphabetical", "first_seen"]),
        "min_frequency": rng.choice(["1", "1", "2", "3"]),
        "max_frequency": rng.choice(["", "", "3", "5"]),
        "count_by": rng.choice(["occurrences", "documents"]),
        "stop_words": rng.choice(["", "", "the, cat"]),
        "pairs": rng.random() < 0.3,
        "weighting": rng.choice(["count", "count", "binary", "tfidf", "tfidf_plain"]),
    }


def large_case():
    rng = random.Random(1)
    names = [*AWKWARD, "x" * 90, *(f"word{number}" for number in range(200))]
    weights = [1 / rank for rank in range(1, len(names) + 1)]
    texts = [" ".join(rng.choices(names, weights, k=rng.randint(0, 90))) for _ in range(300)]
    labels = [f"{AWKWARD[0]} {number}" for number in range(300)]
    values = {"min_frequency": "2", "weighting": "tfidf", "stop_words": "english", "pairs": True}
    return Documents(texts, labels), values


def _tokens(text):
    return re.findall(r"[\w']+", text.lower())


def _rounded(vocabulary, vectors):
    return list(vocabulary), np.round(vectors, 9).tolist() if vocabulary else []


def brute_force(data, values):
    counter = CountVectorizer(
        tokenizer=_tokens,
        token_pattern=None,
        stop_words=_tokens(values["stop_words"]),
        ngram_range=(1, 1 + values["pairs"]),
    )
    seen = list(dict.fromkeys(t for text in data for t in counter.build_analyzer()(text)))
    if not seen:
        return [], []
    counts = counter.fit_transform(data.texts).toarray()
    frequencies = (counts > 0 if values["count_by"] == "documents" else counts).sum(axis=0)
    least, most = int(values["min_frequency"]), int(values["max_frequency"] or 999)
    order = seen if values["order"] == "first_seen" else counter.get_feature_names_out()
    kept = [term for term in order if least <= frequencies[counter.vocabulary_[term]] <= most]
    counts = counts[:, [counter.vocabulary_[term] for term in kept]]
    weigh = {
        "count": lambda: counts,
        "binary": lambda: np.minimum(counts, 1),
        "tfidf": lambda: TfidfTransformer().fit_transform(counts).toarray(),
        "tfidf_plain": lambda: counts * np.log10(len(data) / (counts > 0).sum(axis=0)),
    }
    return _rounded(kept, weigh[values["weighting"]]() if kept else [])


def from_result(result):
    return _rounded(result.vocabulary, result.matrix.toarray())


def from_state(moment):
    return _rounded(moment.state[FOUND]["vocabulary"], moment.state[FOUND]["matrix"].toarray())


def patterns(data, values, rng):
    vocabulary, _ = brute_force(data, values)
    pairs = [" ".join(rng.choices(WORDS, k=2)) for _ in range(8)]
    for typed in [*WORDS, *pairs, *vocabulary, "unseen", "a a a"]:
        yield typed, typed.lower() in vocabulary


def loosened(values):
    return {**values, "min_frequency": "1", "max_frequency": "", "stop_words": ""}

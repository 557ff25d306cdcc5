"""Bag of words: tokens, vectors, output and limits."""

import json
import random
import tracemalloc
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

import mining
from mining.algorithms.bag_of_words import Compared, TokenSeen
from mining.terms import Tokens
from mining.tokens import words
from mining.writers import WRITERS
from stepmine.drawing.theme import LIGHT
from stepmine.lessons.bag_of_words import LESSON
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from tests.contract.cases import example_runs, random_runs

ANSWERS = Path(__file__).parents[1] / "cases" / "answers"
PIECES = [
    *"ab1ΣσİÉ.,'’-_:\"😀我爱北京ภาษาไทยのカ \t\n\r\x0b\x1c\x85\xa0\u200b\u200d\u3000",
    "e\u0301",
    "\u0301",
    "  ",
]


def random_texts(seed, count=12):
    rng = random.Random(seed)
    return ["".join(rng.choices(PIECES, k=rng.randint(0, 30))) for _ in range(count)]


@pytest.mark.parametrize("order", ["alphabetical", "first_seen"])
def test_the_two_sentences(order):
    expected = json.loads((ANSWERS / "bow_source.json").read_text())[order]
    bag = mining.bag_of_words(mining.read_documents(ANSWERS / "bow_source.txt"), order=order)
    assert bag.to_json() == expected
    assert (
        bag.matrix.toarray().tolist() == bag.to_pandas().to_numpy().tolist() == expected["vectors"]
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I DON’T, don't!", ["i", "don't", "don't"]),
        ("Cafe\u0301 café", ["café", "café"]),
        ("well-known 3.14 … 😀", ["well", "known", "3.14"]),
        ("我爱北京", ["我", "爱", "北京"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_tokenising_in_bulk_gives_each_texts_own_words():
    for seed in range(150):
        texts = random_texts(seed)
        tokens = Tokens.of(texts)
        found = [[tokens.terms[term] for term in tokens.row(row)] for row in range(len(texts))]
        assert found == list(map(words, texts))
        assert tokens.terms == list(dict.fromkeys(word for row in found for word in row))


@pytest.mark.parametrize("pairs", [False, True])
@pytest.mark.parametrize(
    ("weighting", "peer"), [("count", CountVectorizer), ("tfidf", TfidfVectorizer)]
)
def test_vectors_and_new_sentences_equal_scikit_learns(weighting, peer, pairs):
    for seed in range(10):
        texts, new = random_texts(seed, 40), random_texts(-seed - 1)
        theirs = peer(tokenizer=words, token_pattern=None, ngram_range=(1, 1 + pairs), min_df=2)
        matrix = theirs.fit_transform(texts)
        bag = mining.bag_of_words(
            texts, weighting=weighting, pairs=pairs, min_frequency=2, count_by="documents"
        )
        assert bag.vocabulary == list(theirs.get_feature_names_out())
        assert np.allclose(bag.matrix.toarray(), matrix.toarray())
        assert np.allclose(bag.transform(new).toarray(), theirs.transform(new).toarray())
        assert np.allclose(bag.similarity(), cosine_similarity(matrix))


def test_the_cosines_told_are_those_of_the_result():
    for run in random_runs("bag_of_words", 30):
        for _, pair in run.events(Compared):
            assert pair.cosine == pytest.approx(run.result.similarity()[pair.first, pair.second])


def test_a_new_sentence_loses_its_unseen_and_dropped_words():
    run = example_runs("bag_of_words")["limits"]
    assert run.result.unseen("The dog sees a Zebra") == ["the", "sees", "zebra"]
    cells, lost, _ = run.lesson.charts[2].draw(run, "The dog sees a dog, a Zebra", LIGHT).data
    assert list(cells.x) == [2, 2]
    assert list(lost.text) == ["✗ too common", "✗ too rare", "✗ unseen"]


def test_word_pairs_tell_apart_what_single_words_cannot():
    runs = example_runs("bag_of_words")
    assert runs["dog_bites_man"].result.similarity()[0, 1] == pytest.approx(1)
    assert runs["word_pairs"].result.similarity()[0, 1] == pytest.approx(10 / 11)


@pytest.mark.parametrize(
    ("settings", "vocabulary"),
    [
        ({"max_frequency": "50%", "count_by": "documents"}, ["c"]),
        ({"min_frequency": "50%", "count_by": "documents"}, ["a", "b"]),
        ({"max_frequency": "100%", "count_by": "documents"}, ["a", "b", "c"]),
        ({"max_frequency": 0.3}, ["b", "c"]),
        ({"stop_words": ["A", "c"]}, ["b"]),
        ({"stop_words": "english, c"}, ["b"]),
    ],
)
def test_limits_as_shares_and_stop_words(settings, vocabulary):
    assert mining.bag_of_words(["a a b", "a b c", "a"], **settings).vocabulary == vocabulary


@pytest.mark.parametrize(
    ("texts", "settings", "remedy"),
    [
        (["?!", ""], {}, "no words"),
        (["the"], {"stop_words": "english"}, "stop word"),
        (["a a b"], {"min_frequency": 3}, "minimum frequency to 2"),
        (["a a b b b"], {"max_frequency": 1}, "maximum frequency to 2"),
    ],
)
def test_an_empty_vocabulary_says_what_to_change(texts, settings, remedy):
    bag = mining.bag_of_words(texts, **settings)
    assert len(bag) == 0 and remedy in bag.why_empty()


@pytest.mark.parametrize(
    "settings",
    [
        {"order": "best"},
        {"weighting": "idf"},
        {"min_frequency": 0},
        {"max_frequency": "lots"},
        {"stop_words": [1]},
    ],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(mining.SettingError):
        mining.bag_of_words(["a"], **settings)


def test_text_that_is_not_unicode_is_an_input_error():
    with pytest.raises(mining.InputError):
        mining.bag_of_words(["a \ud800"])


@pytest.mark.parametrize("weighting", ["count", "tfidf"])
def test_a_large_result_is_never_written_out_in_full(weighting):
    bag = mining.bag_of_words([f"w{n % 2000} all" for n in range(15_000)], weighting=weighting)
    tracemalloc.start()
    frame, lines = bag.to_pandas(), WRITERS["csv"](bag).splitlines()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 60e6  # the dense matrix would take 240 MB
    assert frame.shape == (15_000, 2001) and frame.loc["D1", "w1"] == 0 < frame.loc["D1", "w0"]
    assert lines[1].startswith("D1,all: ") and "; w0: " in lines[1]
    for too_much in (bag.to_json, bag.similarity):
        with pytest.raises(mining.LimitError):
            too_much()


def test_the_first_column_never_has_the_name_of_a_term():
    assert mining.bag_of_words(["a b"]).columns() == ["document", "a", "b"]
    assert mining.bag_of_words(["a document"]).columns() == ["(document)", "a", "document"]


def test_terms_keep_their_place_as_a_large_vocabulary_grows():
    run = Run.of(LESSON, LESSON.read(" ".join(f"word{n}" for n in range(150))), {})
    places = defaultdict(set)
    for frame in frames(run, [index for index, _ in run.events(TokenSeen)]):
        for piece in frame.panels[1].pieces:
            places[piece.key].add((piece.x, piece.y))
    assert [len(places[f"term {term}"]) for term in range(150)] == [1] * 150

"""Reasons, marks and exercises in the bag-of-words lesson."""

import pytest

from mining import InputError
from mining.algorithms.bag_of_words import TokenCounted
from stepmine.lessons.bag_of_words import LESSON
from stepmine.lessons.run import Run
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check
from stepmine.practice.why import why
from tests.contract.cases import example_runs


def run_of(**values):
    """The vocabulary is a, cat, don't, i, see."""
    return Run.of(LESSON, LESSON.read("I see a cat.\nSee, see! I don't."), values)


@pytest.mark.parametrize(
    "typed",
    [
        "a, cat, don't, i, see",
        "Vocabulary: {I, See, a, cat, don’t}",
        "['a', 'cat', \"don't\", 'i', 'see']",
        "see i a cat don't.",
        "1. a\n2. cat\n3. don't\n4. i\n5. see",
        "a: 1, cat: 1, don't: 1, i: 2, see: 3",
    ],
)
def test_a_vocabulary_in_every_usual_form(typed):
    assert check(run_of(), "vocabulary", typed).correct


@pytest.mark.parametrize(
    "typed",
    [
        "[1, 1, 0, 1, 1]\n[0, 0, 1, 1, 2]",
        "[[1, 1, 0, 1, 1],\n [0, 0, 1, 1, 2]]",
        "[[1,1,0,1,1],[0,0,1,1,2]]",
        "D2 = (0,0,1,1,2)\nD1 = (1,1,0,1,1)",
        "Sentence 1: 1 1 1 1 0\nSentence 2: 1 2 0 0 1",
        "1: 1 1 0 1 1\n2: 0 0 1 1 2",
        "see, i, don't, cat, a\n1 1 0 1 1\n2 1 1 0 0",
        "|doc|see|i|don't|cat|a|\n|---|---|\n| D1 | 1 | 1 | 0 | 1 | 1 |\n|D2|2|1|1|0|0|",
        "D1: {'i': 1, 'see': 1, 'a': 1, 'cat': 1}\nD2: see=2 i=1 don't=1 cat=0",
    ],
)
def test_vectors_in_every_usual_form_and_order(typed):
    assert check(run_of(), "vectors", typed).correct


@pytest.mark.parametrize(
    "typed", ["1 1 0 1", "1 1 0 1 1\n1 0 1", "a, cat\n1 1 0", "1 1 0 1 1\n" * 3]
)
def test_vectors_of_the_wrong_shape_are_not_guessed_at(typed):
    with pytest.raises(InputError, match="Line"):
        check(run_of(), "vectors", typed)


def test_weights_may_be_rounded_to_two_decimals():
    run = run_of(weighting="tfidf")
    assert check(run, "vectors", ".58 .58 0 .41 .41\n0 0 0.53 0.38 0.76").correct
    assert check(run, "vectors", "0,58; 0,58; 0; 0,41; 0,41\n0 0 0,53 0,38 0,76").correct
    assert not check(run, "vectors", ".58 .58 0 .41 .41\n0 0 0.53 0.38 0.78").correct


@pytest.mark.parametrize(
    ("values", "task", "typed", "mistakes"),
    [
        ({}, "vocabulary", "cat, don't, see", ["One-letter words dropped"]),
        ({}, "vectors", "1 0 1\n0 1 2", ["One-letter words dropped"]),
        ({}, "vocabulary", "a cat don t i see", ["A word split at its apostrophe"]),
        ({}, "vocabulary", "a cat don't i see See", ["Capitals or punctuation kept"]),
        ({}, "vocabulary", "a cat don't i see see!", ["Capitals or punctuation kept"]),
        ({}, "vectors", "1 1 0 1 1\n0 0 1 1 1", ["0 or 1 given"]),
        ({}, "vectors", "1 1 0 2 3\n0 0 1 2 3", ["Counts over all the documents"]),
        ({"weighting": "binary"}, "vectors", "1 1 0 1 1\n0 0 1 1 2", ["Plain counts given"]),
        (
            {"weighting": "tfidf"},
            "vectors",
            ".3 .3 0 0 0\n0 0 .3 0 0",
            ["count × log10(N ÷ df) used"],
        ),
        (
            {"min_frequency": "3"},
            "vocabulary",
            "a cat don't i see",
            ["The frequency limits ignored"],
        ),
        ({"max_frequency": "2"}, "vocabulary", "a cat don't", ["> used for ≥"]),
        ({"stop_words": "see"}, "vocabulary", "a cat don't i see", ["Stop words left in"]),
        (
            {"min_frequency": "2", "max_frequency": "2"},
            "vocabulary",
            "i see",
            ["The limits applied to documents"],
        ),
        ({}, "vocabulary", "i see a cat see see i don't", ["A term listed twice"]),
        ({"weighting": "tfidf_plain"}, "vectors", ".69 .69 0 0 0\n0 0 .69 0 0", ["ln used"]),
        (
            {"weighting": "tfidf"},
            "vectors",
            "1.41 1.41 0 1 1\n0 0 1.41 1 2",
            ["Not divided by the length"],
        ),
        ({}, "vocabulary", "cat, don't, i, see", []),
        ({}, "vocabulary", "a cat don't i see dog", []),
        ({}, "vectors", "1 1 0 1 1\n0 0 1 1 3", []),
    ],
)
def test_a_mistake_is_named_only_when_it_explains_the_answer(values, task, typed, mistakes):
    marks = check(run_of(**values), task, typed)
    assert not marks.correct
    assert [name for name, _ in marks.mistakes] == mistakes


def test_a_wrong_cell_leads_to_the_token_that_settles_it():
    run = run_of()
    event = run.steps[check(run, "vectors", "1 1 0 1 1\n0 0 1 1 1").step].event
    assert isinstance(event, TokenCounted) and (event.document, event.count) == (1, 2)


@pytest.mark.parametrize(
    ("example", "typed", "reason"),
    [
        ("limits", "DOG!", "is in the vocabulary, with cell 4 of 5. It occurs 4 times"),
        ("limits", "the", "too common. It occurs 6 times, and the maximum is 4"),
        ("limits", "isn’t", "too rare. It occurs once, and the minimum is 2"),
        ("limits", "bite", "No document holds it"),
        ("limits", "dog bites", "word pairs are switched off"),
        ("word_pairs", "bites dog", "side by side"),
        ("stop_words", "was", "stop words"),
    ],
)
def test_why(example, typed, reason):
    assert reason in why(example_runs("bag_of_words")[example], typed).reason.text


@pytest.mark.parametrize("seed", range(8))
def test_each_exercise_holds_its_teaching_point(seed):
    problem = exercise(LESSON, seed)
    bag = problem.run(LESSON).result
    by_documents = LESSON.mine(bag.documents, {**problem.values, "count_by": "documents"})
    assert "a" in bag.vocabulary and bag.matrix.max() == 2
    assert len(by_documents.vocabulary) < len(bag.vocabulary) < len(bag.tokens.terms)


def test_a_seed_gives_the_same_exercise_everywhere():
    assert (
        exercise(LESSON, 1).text
        == "An owl hears an owl.\nA fox sees a hen.\nThe dog chases the fox.\n"
    )


@pytest.mark.parametrize(
    ("task", "typed"),
    [
        ("vocabulary", "{'a': 0, 'cat': 1, \"don't\": 2, 'i': 3, 'see': 4}"),
        ("vocabulary", "0\ta\n1\tcat\n2\tdon't\n3\ti\n4\tsee"),
        ("vocabulary", "Word Count\na 1\ncat 1\ndon't 1\ni 2\nsee 3"),
        ("vocabulary", "a, cat, don't, i, see (5 words)\n|V| = 5"),
        ("vocabulary", "The unique words are: a, cat, don't, i and see\nTotal: 5 words"),
        ("vocabulary", "1. a 2. cat 3. don't 4. i 5. see"),
        ("vocabulary", "i: 1, see: 2, a: 3, cat: 4, don't: 5"),
        ("vocabulary", "a - 1\ncat - 1\ndon't - 1\ni - 2\nsee - 3"),
        ("vocabulary", "array(['a', 'cat', \"don't\",\n 'i', 'see'], dtype=object)"),
        ("vectors", "array([[1, 1, 0, 1, 1],\n       [0, 0, 1, 1, 2]])"),
        ("vectors", "   a  cat  don't  i  see\n0  1  1  0  1  1\n1  0  0  1  1  2"),
        ("vectors", "Counter(i=1, see=1, a=1, cat=1)\nCounter({'see': 2, 'i': 1, \"don't\": 1})"),
        ("vectors", "(1) [1, 1, 0, 1, 1]\n(2) [0, 0, 1, 1, 2]"),
        ("vectors", "Doc 0 - 11011\nDoc 1 - 00112"),
        ("vectors", "Vector of D2:\n[0, 0, 1, 1, 2].\nD1:\n[1, 1, 0, 1, 1]."),
        ("vectors", "Term D2 D1\na 0 1\ncat 0 1\ndon't 1 0\ni 1 1\nsee 2 1"),
        ("vectors", '"See, see! I don\'t." = [0, 0, 1, 1, 2]\nI see a cat: [1, 1, 0, 1, 1]'),
        ("vectors", "v(d1) = [1, 1, 0, 1, 1]\nBoW2 = {'see': 2, 'i': 1, \"don't\": 1}"),
        ("vectors", "D1=[1, 1, 0, 1, 1]; D2=[0, 0, 1, 1, 2]"),
        ("vectors", "1\t1\t1\t0\t1\t1\n2\t0\t0\t1\t1\t2"),
        ("vectors", "D1: [('a', 1), ('cat', 1), ('i', 1), ('see', 1)]\nD2: see(2) i(1) don't(1)"),
    ],
)
def test_answers_as_textbooks_and_python_write_them(task, typed):
    assert check(run_of(), task, typed).correct


@pytest.mark.parametrize(
    ("task", "typed", "names"),
    [
        ("vectors", "D1: cat: 1, see: 1", ["One-letter words dropped"]),
        (
            "vocabulary",
            "cat don see",
            ["One-letter words dropped"],
        ),
        ("vocabulary", "a: 1, cat: 1, don't: 1, i: 2, see: 7", []),
    ],
)
def test_only_the_mistake_that_was_made_is_named(task, typed, names):
    marks = check(run_of(), task, typed)
    assert (marks.correct, [name for name, _ in marks.mistakes]) == (False, names)


def test_a_line_of_punctuation_is_passed_over():
    assert check(run_of(), "vectors", "[1, 1, 0, 1, 1]\n} ,[\n[0, 0, 1, 1, 2]").correct


def test_words_alone_are_no_vector():
    with pytest.raises(InputError, match="no vector"):
        check(run_of(), "vectors", "hello")


def test_either_order_is_right_when_no_zero_tells_them_apart():
    run = Run.of(LESSON, LESSON.read("the dog bites the man"), {})
    assert check(run, "vectors", "[2, 1, 1, 1]").correct
    assert check(run, "vectors", "[1, 1, 1, 2]").correct
    assert not check(run, "vectors", "[1, 2, 1, 1]").correct


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("2: a cat\n1: a a", "document,a,cat\n1,2,0\n2,1,1"),
        ("a cat\na a", "doc,a,cat\n1,1,1\n2,2,0"),
        ("a document\na a", "(document),a,document\nD1,1,1\nD2,2,0"),
    ],
)
def test_the_first_column_of_a_table_names_its_documents(text, typed):
    assert check(Run.of(LESSON, LESSON.read(text), {}), "vectors", typed).correct


def test_a_cell_below_zero_is_one_wrong_cell():
    marks = check(run_of(), "vectors", "v1 = <1, 1, 0, 1, -1>; v2 = <0, 0, 1, 1, 2>")
    assert (len(marks.miscounted), len(marks.missing), len(marks.extra)) == (1, 0, 0)


def test_a_vector_with_a_letter_in_it_is_not_taken_for_a_heading():
    with pytest.raises(InputError, match=r"Line 1.*only numbers"):
        check(run_of(), "vectors", "1 1 0 l 1\n0 0 1 1 2")

"""Documents as vectors of word counts."""

from mining.algorithms.bag_of_words import VectorBegun, WeighingBegun, bag_of_words
from mining.datasets import Documents
from mining.results.vectors import BagOfWords
from mining.trace import Step
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import Setting

SETTINGS = (
    Setting(
        "weighting",
        "Vectors",
        "count",
        "What a cell holds. N is the number of documents, and df the number that hold the term.",
        choices={
            "count": "Counts",
            "binary": "0 or 1",
            "tfidf": "TF-IDF, as in scikit-learn",
            "tfidf_plain": "TF-IDF, count × log10(N ÷ df)",
        },
    ),
    Setting(
        "order",
        "Vocabulary order",
        "alphabetical",
        "The order of the cells in each vector.",
        choices={"alphabetical": "Alphabetical", "first_seen": "First seen"},
    ),
    Setting("pairs", "Word pairs", False, "Also count each pair of neighbouring words as a term."),
    Setting("min_frequency", "Minimum frequency", "1", "Drop rarer terms. A count, or a share."),
    Setting("max_frequency", "Maximum frequency", "", "Drop commoner terms. A count, or a share."),
    Setting(
        "count_by",
        "Frequency counts",
        "occurrences",
        "Every occurrence of a term, or just the documents that hold it.",
        choices={"occurrences": "Occurrences", "documents": "Documents"},
        applies=lambda data, values: (
            (values["min_frequency"], values["max_frequency"]) != ("1", "")
        ),
    ),
    Setting(
        "stop_words",
        "Stop words",
        "",
        "Words to drop, with commas between. The word english stands for a built-in list.",
    ),
)


def _size_of(step: Step) -> int:
    return 2 if isinstance(step.event, VectorBegun | WeighingBegun) else step.depth


LESSON = Lesson[Documents, BagOfWords](
    name="bag_of_words",
    title="Bag of words",
    summary="Turn sentences into vectors of word counts, and see what is kept and what is lost.",
    kind="documents",
    algorithm=bag_of_words,
    settings=SETTINGS,
    examples=(
        Example(
            "two_sentences",
            "Two sentences",
            "Each sentence has a zero for every word that only the other one holds.",
            "documents/two_sentences.txt",
        ),
        Example(
            "dog_bites_man",
            "Dog bites man",
            "Opposite news gets the same vector, because word order is lost.",
            "documents/dog_bites_man.txt",
        ),
        Example(
            "word_pairs",
            "Word pairs",
            "Pairs of neighbouring words tell the same two sentences apart, at the cost of cells.",
            "documents/dog_bites_man.txt",
            {"pairs": True},
        ),
        Example(
            "limits",
            "Frequency limits",
            "One word is too common and two are too rare. Several are exactly on a limit.",
            "documents/dogs_and_cats.txt",
            {"min_frequency": "2", "max_frequency": "4"},
        ),
        Example(
            "stop_words",
            "Stop words, and 0 or 1",
            "With the small words gone, praise and complaint still look alike.",
            "documents/reviews.txt",
            {"stop_words": "english", "weighting": "binary"},
        ),
        Example(
            "tfidf",
            "TF-IDF",
            "“dog” is in every document, so it weighs least.",
            "documents/dogs_and_cats.txt",
            {"max_frequency": "4", "weighting": "tfidf"},
        ),
    ),
    step_sizes=("Phase", "Document", "Token"),
    terms={
        "document": "One text: a sentence, a paragraph or a whole file.",
        "token": "One occurrence of a word, in lower case and without punctuation.",
        "term": "A word, or a pair of words, however often it occurs.",
        "vocabulary": "The terms that are kept, in a fixed order.",
        "vector": "A document as numbers: one cell for each term of the vocabulary.",
        "stop word": "A word such as “the” that is dropped because it is on a list.",
        "df": "Document frequency: the number of documents that hold a term.",
        "TF-IDF": "A term’s count, times its idf, which is lower the more documents hold it.",
        "cosine": "How alike two vectors are: 0 if they share no term, and 1 if in proportion.",
    },
    size_of=_size_of,
)

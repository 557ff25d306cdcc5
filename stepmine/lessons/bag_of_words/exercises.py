"""Exercises that hold a repeated word, a one-letter word, and a frequency exactly on the limit."""

from dataclasses import replace

from mining.words import listed
from stepmine.lessons.bag_of_words import LESSON
from stepmine.practice.exercises import Dice, Exercise

_ARTICLES = ("a", "the")
_NOUNS = ("cat", "dog", "fox", "hen", "owl")
_VERBS = ("sees", "chases", "likes", "hears")


def _sentence(dice: Dice) -> str:
    first, second = (f"{dice.pick(_ARTICLES)} {dice.pick(_NOUNS)}" for _ in range(2))
    text = f"{first} {dice.pick(_VERBS)} {second}".replace("a owl", "an owl")
    return f"{text.capitalize()}{dice.pick('..!')}\n"


def exercise(dice: Dice) -> Exercise | None:
    draft = Exercise("".join(_sentence(dice) for _ in range(3)), {"min_frequency": "2"})
    bag = LESSON.mine(LESSON.read(draft.text), draft.values)
    frequencies = dict(zip(bag.tokens.terms, bag.frequencies.tolist(), strict=True))
    # A word that is twice in one document passes only because the limit counts occurrences.
    repeated = [
        term
        for term, holders in zip(bag.vocabulary, bag.holders, strict=True)
        if frequencies[term] == 2 and holders == 1 and term != "a"
    ]
    rare = [f"“{term}”" for term, frequency in frequencies.items() if frequency == 1]
    if not (repeated and rare and "a" in bag.vocabulary and len(bag.vocabulary) >= 5):
        return None
    return replace(
        draft,
        tasks=("vocabulary", "vectors"),
        point=f"“a” is a term, “{repeated[0]}” reaches the limit within one document, "
        f"and the limit drops {listed(rare)}.",
    )

"""Text to words, cut at Unicode's word boundaries as the ICU library finds them."""

import unicodedata

from icu4py.breakers import WordBreaker


def normalised(text: str) -> str:
    """One spelling for what reads the same: lower case, composed accents, a plain apostrophe."""
    return unicodedata.normalize("NFC", text.lower()).replace("’", "'")


def segments(text: str) -> list[str]:
    """The text cut at every word boundary: words, punctuation and spaces alike."""
    return list(WordBreaker(text, "und"))


def is_word(segment: str) -> bool:
    return segment.isalnum() or any(map(str.isalnum, segment))


def words(text: str) -> list[str]:
    """The words of a text, in order.

    >>> words("Don’t panic: I paid 3.50!")
    ["don't", 'panic', 'i', 'paid', '3.50']
    """
    return list(filter(is_word, segments(normalised(text))))

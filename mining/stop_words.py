"""Stop words: words so common that they say little about any one document."""

from collections.abc import Iterable

from mining.errors import SettingError
from mining.tokens import words

# Articles, pronouns, prepositions, conjunctions and auxiliary verbs. "No" and "not" are left
# in the text, since they turn its meaning round.
_ENGLISH = """
a about above after again against all also am an and any are as at be because been before being
below between both but by can could did do does doing down during each either few for from had
has have having he her here hers herself him himself his how i if in into is it its itself just
may me might more most must my myself of off on once only onto or other our ours ourselves out
over own same shall she should so some such than that the their theirs them themselves then there
these they this those through to too under until up upon us very was we were what when where
which while who whom whose why will with would you your yours yourself
i'm i've i'll i'd you're you've you'll he's she's it's we're we've they're that's there's
"""


def stop_list(given: str | Iterable[str] | None) -> frozenset[str]:
    """The words given, as a list or in one text. In a text, "english" adds the built-in list.

    >>> sorted(stop_list("The, of")), "the" in stop_list("english")
    (['of', 'the'], True)
    """
    if isinstance(given, str):
        typed = words(given.replace(",", " "))
        return frozenset(word for one in typed for word in _meaning(one))
    listed = [] if given is None else list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(word, str) for word in listed):
        raise SettingError("The stop words must be “english” or a list of words.")
    return frozenset(words(" ".join(listed)))


def _meaning(word: str) -> list[str]:
    return _ENGLISH.split() if word == "english" else [word]

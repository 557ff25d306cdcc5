"""Which lines of a bank statement are to the same payee."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

_WORD = re.compile(r"[^\s*#/:;,_|]+")
_NAME_THEN_NUMBER = re.compile(r"(\D{3,}?)[-.]?\d{3}[\d.-]*")
_BEFORE_A_NUMBER = frozenset({"ref", "reference", "no", "nr", "inv", "invoice", "id", "on"})
_CODE_LENGTH = 6  # a word so long is a reference even with only one digit
_MONTH = re.compile(
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?",
    re.IGNORECASE,
)


def payee_name(text: str) -> str:
    """A statement's line without what changes from one payment to the next.

    >>> [payee_name(text) for text in ("GYM #0412", "Tv*2K4L90 ref 7", "O2 bill May 25", "1234")]
    ['GYM', 'Tv', 'O2 bill', '1234']
    """
    return " ".join(_lasting_words(_WORD.findall(text))) or text.strip()


def payee_key(text: str) -> str:
    """The same for every spelling of one payee."""
    return re.sub(r"\W", "", payee_name(text).casefold())


def by_payee(payees: Sequence[str]) -> dict[str, list[int]]:
    """The positions of each payee's lines, under its commonest spelling, in order of name."""
    names = {text: payee_name(text) for text in set(payees)}
    keys = {name: payee_key(name) for name in set(names.values())}
    lines_of = Counter(keys[names[text]] for text in payees)
    for text, name in names.items():
        # A reference can look like a word. Then it occurs once, after a known name.
        start, _, last = name.rpartition(" ")
        cut_off = last not in _WORD.findall(text)  # as ABC is from ABC123456
        is_code = last.isupper() and (cut_off or len(last) >= _CODE_LENGTH)
        if is_code and start in keys and lines_of[keys[start]] > lines_of[keys[name]] == 1:
            names[text] = start
    lines: defaultdict[str, list[int]] = defaultdict(list)
    for position, text in enumerate(payees):
        lines[keys[names[text]]].append(position)
    return {
        Counter(names[payees[line]] for line in lines[key]).most_common(1)[0][0]: lines[key]
        for key in sorted(lines)
    }


def _lasting_words(words: list[str]) -> Iterator[str]:
    for place, word in enumerate(words):
        digits = sum(map(str.isdigit, word))
        if glued := digits and _NAME_THEN_NUMBER.fullmatch(word):
            word, digits = glued[1], 0
        label = word.casefold().rstrip(".") in _BEFORE_A_NUMBER or _MONTH.fullmatch(word)
        # A short word with a digit or two is more often a name (O2, 7-Eleven) than a reference.
        coded = digits > 1 or word.isdigit() or (digits and len(word) >= _CODE_LENGTH)
        number = digits > 2 or (place and coded)
        if not number and not (place and label) and word.strip("-."):
            yield word

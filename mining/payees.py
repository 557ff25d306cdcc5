"""Which lines of a bank statement are to the same payee."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mining.months import MONTH_NAMES

_WORD = re.compile(r"[^\s*#/:;,_|]+")
_NAME_THEN_NUMBER = re.compile(r"(\D{3,}?)[-.]?\d{3}[\d.-]*")
_CODE_LENGTH = 6  # a word so long is a reference even with only one digit
_RARE = 2  # lines, which are too few for a schedule
_BEFORE_A_NUMBER = {"reference", "no", "nr", "inv", "invoice", "id", "on"}
_MONTHS = {*" ".join(MONTH_NAMES).split(), *(names[:3] for names in MONTH_NAMES), "sept"}
_WAY_TO_PAY = (
    r"(?:card|debit card|bill|faster|recurring|contactless|pos|zelle) (?:payment|purchase|debit)"
    r"|direct debit(?: payment)?|standing order|bank giro credit|ach (?:debit|credit)|checkcard"
    r"|(?:purchase )?authori[sz]ed on [\d/]+"
)
_HOW_IT_WAS_PAID = re.compile(
    rf"^(?:(?:{_WAY_TO_PAY})(?: to| from| via)?[ :-]+)+"
    r"|\b(?:card|mandate no|ppd id:|web id:) [\dx*]+$",
    re.IGNORECASE,
)
_WEB_ADDRESS = re.compile(r"[\w.-]+\.(?:com|net|org|co\.uk)", re.IGNORECASE)


def without_how_paid(text: str) -> str:
    """A statement's line without the bank's own words, such as "card payment to"."""
    return _HOW_IT_WAS_PAID.sub("", text)


def payee_name(text: str) -> str:
    """A statement's line without how it was paid, or what changes from one payment to the next.

    >>> [payee_name(text) for text in ("GYM #0412", "Tv*2K4L90 ref 7", "O2 bill May 25", "1234")]
    ['GYM', 'Tv', 'O2 bill', '1234']
    >>> payee_name("CARD PAYMENT TO Tv.com Los Altos ON 02-01-2025")
    'Tv.com'
    """
    words = list(_lasting_words(_WORD.findall(without_how_paid(text))))
    # After a web address comes a town or a telephone number, unless a star marks a product.
    if words and _WEB_ADDRESS.fullmatch(words[0]) and "*" not in text:
        return words[0]
    return " ".join(words) or text.strip()


def payee_key(text: str) -> str:
    """The same for every spelling of one payee."""
    return re.sub(r"\W", "", payee_name(text).casefold())


def by_payee(payees: Sequence[str]) -> dict[str, list[int]]:
    """The positions of each payee's lines, under its commonest spelling, in order of name."""
    names = {text: payee_name(text) for text in set(payees)}
    keys = {name: payee_key(name) for name in set(names.values())}
    lines_of, repeats = Counter(keys[names[text]] for text in payees), Counter(payees)
    for text, name in names.items():
        # A name that is rare, on a line that is never repeated, may still hold a reference.
        if (mine := lines_of[keys[name]]) <= _RARE and repeats[text] == 1:
            shorter = (rest for rest in _without_a_code(name, text) if rest in keys)
            names[text] = next((rest for rest in shorter if lines_of[keys[rest]] > mine), name)
    lines: defaultdict[str, list[int]] = defaultdict(list)
    for position, text in enumerate(payees):
        lines[keys[names[text]]].append(position)
    return {
        Counter(names[payees[line]] for line in lines[key]).most_common(1)[0][0]: lines[key]
        for key in sorted(lines)
    }


def _without_a_code(name: str, text: str) -> Iterator[str]:
    """The name without each word that may be a reference, although it has no digit."""
    words, as_written = name.split(), _WORD.findall(text)
    for place, word in enumerate(words):
        cut_off = word not in as_written  # as ABC is from ABC123456
        if word.isupper() and (cut_off or len(word) >= _CODE_LENGTH):
            yield " ".join(words[:place] + words[place + 1 :])


def _lasting_words(words: list[str]) -> Iterator[str]:
    for place, word in enumerate(words):
        digits = sum(map(str.isdigit, word))
        if glued := digits and _NAME_THEN_NUMBER.fullmatch(word):
            word, digits = glued[1], 0
        plain = word.casefold().rstrip(".")
        label = plain in _BEFORE_A_NUMBER or plain in _MONTHS
        # A short word with a digit or two is more often a name (O2, 7-Eleven) than a reference.
        coded = digits > 1 or word.isdigit() or (digits and len(word) >= _CODE_LENGTH)
        number = digits > 2 or (place and coded)
        if not number and not (place and label) and plain != "ref" and word.strip("-."):
            yield word

"""Cuts a list that is written in one cell, such as `{a, b}` or `ACD`, into its items."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mining.readers.items.names import SPACED_JOINER, Splitter
from mining.readers.options import NONE, Decisions
from mining.readers.text.lines import quoted, short_enough
from mining.readers.values.cells import all_differ, is_code, share, short_words

CLOSERS = dict(zip("([{<⟨〈〈‹", ")]}>⟩〉〉›", strict=True))
OPENERS = re.escape("".join(CLOSERS))
QUOTED = (
    r"(?<![\w\\])'(?:[^'\\\n]|\\.)*+'"
    r'|(?<!\\)"(?:[^"\\\n]|\\.)*+"'
    r"|‘[^’\n]{0,200}+’|“[^”\n]{0,200}+”"
)
_MARKS = {"comma": ",，、", "semicolon": ";；", "bar": "|", "space": r"\s"}
_BLANKS = {"n": "\n", "t": "\t", "r": "\r"}
_EMPTY_SETS = ("∅", "set()", "-", "–", "—")


def unwrap(cell: str) -> str:
    """A list without the brackets round it."""
    cell = cell.strip()
    if cell.startswith(("c(", "frozenset(")):
        return unwrap(cell[cell.index("(") :]) if cell.endswith("})") else cell[2:-1]
    inner = cell.rstrip(",;.")
    if len(inner) > 1 and inner[-1] == CLOSERS.get(inner[0]) and not _is_name(inner):
        return inner[1:-1].strip()
    return "" if cell in _EMPTY_SETS else cell


def _is_name(text: str) -> bool:
    """Whether brackets at both ends belong to names, as in `<b>tea</b>` or `(a) b, c (d)`."""
    is_tag = text[0] == "<" and ("=" in text or text.count("<") == 2 * text.count("</"))
    return is_tag or bool(re.match(r"\([^()]*+\) \w", text))


def unquote(word: str) -> str:
    """A string as Python or JSON writes it, without its quotes and escapes."""
    word = word.strip()
    if len(word) < 2 or word[0] + word[-1] not in ("''", '""', "‘’", "“”"):
        return word
    if "\\" not in word:
        return word[1:-1]
    text = re.sub(r"\\(u[0-9a-fA-F]{4}|.)", _unescape, word[1:-1])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins emoji


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _BLANKS.get(escape[1], escape[1])


def guess_mark(lists: Sequence[str], otherwise: str = "space") -> str:
    """What parts the items in a sample of lists."""
    bare = [re.sub(QUOTED, "q", text[:2000]) for text in lists]
    reach = {name: share(bare, re.compile(f"[{_MARKS[name]}]").search) for name in list(_MARKS)[:3]}
    best = max(reach, key=reach.__getitem__)
    return best if reach[best] else otherwise


def is_list(cell: str) -> bool:
    """Whether commas, semicolons or bars part a cell."""
    return bool(guess_mark([cell], ""))


def splitter(lists: Sequence[str], decisions: Decisions, otherwise: str = "space") -> Splitter:
    """A function from a list such as `a, b` or `'a' 'b'` to its items, given a sample of lists."""
    guess = guess_mark(lists, otherwise)
    if guess == "space" and any(SPACED_JOINER.search(text[:2000]) for text in lists):
        guess = NONE  # `names` will part them
    if guess == "space":
        check_spaces(lists, decisions, "item_separator")
    mark = decisions.choose("item_separator", guess, (*_MARKS, NONE))
    if mark == NONE:
        return lambda text: [text]
    at_marks = re.compile(f"[{_MARKS[mark]}]").split
    end = r"(?!\S)" if mark == "space" else rf"(?=\s*+(?:[{_MARKS[mark]}]|$))"
    outside_quotes = re.compile(rf"(?: ?(?:{QUOTED}){end}|[^{_MARKS[mark]}]+)")
    has_quotes = re.compile("['\"‘“]").search

    def split(text: str) -> Iterable[str]:
        if not has_quotes(short_enough(text, "A list")):
            return at_marks(text)
        text = " ".join(text.split())
        return map(unquote, outside_quotes.findall(text))

    return split


def check_spaces(texts: Sequence[str], decisions: Decisions, option: str) -> None:
    """Ask whether spaces part the items, if they may as well lie within names."""
    phrases = sorted({text[:200] for text in texts if " " in text})
    words = [word for text in set(texts) for word in text[:200].split()]
    never_apart = len(texts) > 2 and all_differ(words) and not all(map(short_words, phrases))
    # `(tea jam)` is how events are written, so they need the stronger sign.
    if phrases and (never_apart or (decisions.kind == "baskets" and may_be_names(texts))):
        decisions.doubt(f"Is {quoted(phrases[0])} several items or one?", option, "space", NONE)


def may_be_names(texts: Sequence[str]) -> bool:
    """Whether each text could be one name, as `whole milk` and `skimmed milk` could.

    Items change places, so that the word that ends one basket comes earlier in another. The words
    of names seldom do.
    """
    rows = [words for text in texts if (words := text[:200].casefold().split())]
    earlier = {word for words in rows for word in words[:-1]}
    moving = share({words[-1] for words in rows}, earlier.__contains__)
    coded = share(earlier, lambda word: len(word) < 2 or not word[0].isalpha() or is_code(word))
    return max(moving, coded, share(rows, lambda words: len(words) > 3)) < 0.15


def as_letters(words: Sequence[str], decisions: Decisions) -> bool:
    """Whether each letter is an item, as in `ACD`. Asks, if the words look that way."""
    words = [word for word in words if word]
    joined = "".join(words)
    possible = joined.isascii() and joined.isalpha() and any(len(word) > 1 for word in words)
    # Words such as `fcam` and `cbp` keep drawing on a few letters, in no order.
    reused = len(set(joined)) <= min(7, sum(map(len, set(words))) / 2)
    like_sets = all(map(in_letter_order, words)) or (reused and share(words, all_differ) > 0.7)
    if possible and (joined.isupper() or (joined.islower() and like_sets)):
        example = quoted(max(words, key=len))
        decisions.doubt(f"In {example}, is each letter an item?", "items", "letters", "words")
    if not possible and "items" not in decisions.given:
        return False
    return decisions.choose("items", "words", ("letters", "words")) == "letters"


def in_letter_order(word: str) -> bool:
    return word.isalpha() and list(word) == sorted(set(word))


def letters(text: str) -> Iterator[str]:
    return filter(str.isalnum, text)

"""Reads basket lists as students type them: `a: T1, T3`, `t(ab) = 13` or `{T1-T3}`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from mining.datasets import Itemset
from mining.errors import InputError
from mining.words import counted
from stepmine.lessons.baskets.wording import ItemsetRun
from stepmine.lessons.run import per_run
from stepmine.practice.names import Names, names
from stepmine.practice.notation import NOTHING, bare_lines, is_heading, read_entries, unwrapped

BasketList = tuple[int, ...]
Entry = tuple[Itemset, BasketList]

_FUNCTION = re.compile(r"(?i)\b(?:t|tids?|tid[-_]?(?:set|list))(?=[({])")  # as in t(a)
_AFTER_NAME = re.compile(r"[:=|→\t]|->| - ")
_BETWEEN_LISTS = re.compile(r"(?:(?<=[}\]])\s*,|;)\s*(?=[^:=;]+[:=])")
_RANGE_SIGN = re.compile(r"\.\.\.?|[-…\N{EN DASH}]")
_STATED_COUNT = re.compile(
    r"(?i)(?:(?<=[}\]])[\s,]*(?:[:=|→]|->)?|[\s,(→>-]+(?:sup[a-z]*|count) ?[:=]?| \()"
    r" ?(\d{1,9})\)?$"
)
_COUNT_COLUMN = re.compile(r"(?i)[\s|](?:sup[a-z]*|count)$")
_MOST_CUTS = 20  # to try in one line or word
_LONGEST_COUNT = 40  # characters, with its word


def read_lists(run: ItemsetRun, text: str, asked: Itemset = ()) -> dict[Itemset, BasketList]:
    """Lists with their names. The list of the one itemset that was `asked` for needs none."""
    lines = list(filter(None, bare_lines(text)))
    has_count_column = any(is_heading(line) and _COUNT_COLUMN.search(line) for line in lines)
    titles = [named[0] for line in lines if (named := _cut_at_sign(run, line))]
    if asked and asked not in titles:
        with suppress(InputError):  # the ids alone, perhaps in a column
            return {asked: _read_baskets(run, text)}

    def read_line(line: str) -> Iterator[Entry]:
        if has_count_column:
            line = re.sub(r"[\s|]+(\d{1,9})$", r" (\1)", line)
        if re.fullmatch(r"\{\s*['\"].*\]\s*\}", line):  # a Python dictionary
            line = unwrapped(line)
        for entry in _BETWEEN_LISTS.split(line.rstrip(",;")):
            yield _read_entry(run, entry, asked)

    return read_entries(text, read_line)


def _read_entry(run: ItemsetRun, entry: str, asked: Itemset) -> Entry:
    """In a line of working, such as `t(a) ∩ t(b) = {1, 2} ∩ {2} = {2}`, the last list counts."""
    if named := _cut_at_sign(run, entry) or _cut_at_space(run, entry):
        itemset, rest = named
    elif asked:
        itemset, rest = asked, entry
    else:
        names(run).itemset(_AFTER_NAME.split(entry)[0])  # names the unknown item, if there is one
        raise InputError("Put a colon between the item and its baskets.")
    working, _, result = rest.rpartition("=")
    return itemset, _read_baskets(run, result if "∩" in working else rest)


def _cut_at_sign(run: ItemsetRun, entry: str) -> tuple[Itemset, str] | None:
    """The itemset before a colon or the like, and the rest. A name may itself hold a colon."""
    for sign in islice(_AFTER_NAME.finditer(entry), _MOST_CUTS):
        name = entry[: sign.start()]
        for spelling in (name, re.sub(r"[(){}∩]", " ", _FUNCTION.sub("", name))):
            if names(run).knows(spelling):
                return names(run).itemset(spelling), entry[sign.end() :]
    return None


def _cut_at_space(run: ItemsetRun, entry: str) -> tuple[Itemset, str] | None:
    """As in `whole milk T1 T3`: the list begins at the first basket or bracket after a name."""
    for gap in islice(re.finditer(r" +(?=([^\s,.-]+))", entry), _MOST_CUTS):
        name, word = entry[: gap.start()], gap[1]
        opens_list = word[0] in "{[(" or word.isdecimal() or _basket(run, word) is not None
        if opens_list and names(run).knows(name):
            return names(run).itemset(name), entry[gap.end() :]
    return None


def _read_baskets(run: ItemsetRun, text: str) -> BasketList:
    """The baskets of one list. If its length is stated too, it must agree."""
    text = " ".join(text.split())
    if stated := _STATED_COUNT.search(text, max(len(text) - _LONGEST_COUNT, 0)):
        text = text[: stated.start()].strip()
    inner = "" if text.lower() in NOTHING else unwrapped(text)
    if (basket := _basket(run, inner)) is not None:
        baskets = {basket}
    else:
        pieces = re.split(r"[,;|]|\band\b", re.sub(r",\s*(\.\.\.?|…)\s*,\s*", r"\1", inner))
        baskets = {basket for piece in pieces for basket in _baskets_in(run, piece.strip())}
    if stated and int(stated[1]) != len(baskets):
        listed = counted(len(baskets), "basket")
        raise InputError(f"It lists {listed}, but gives the count as {stated[1]}.")
    return tuple(sorted(baskets))


def _baskets_in(run: ItemsetRun, piece: str) -> list[int]:
    """The baskets in text without commas: one id, or several ids and ranges with spaces between."""
    if (basket := _basket(run, piece)) is not None:
        return [basket]
    words = re.sub(rf" +(?:{_RANGE_SIGN.pattern}|to) +", "..", piece).split()
    return [basket for word in words for basket in _baskets_of(run, word)]


def _baskets_of(run: ItemsetRun, word: str) -> list[int]:
    """`T3`, `T1-T3`, `T1T3`, a bit for each basket or, among fewer than ten, Zaki's `13`."""
    if (basket := _basket(run, word)) is not None:
        return [basket]
    for sign in islice(_RANGE_SIGN.finditer(word), _MOST_CUTS):
        first, last = _basket(run, word[: sign.start()]), _basket(run, word[sign.end() :])
        if first is not None and last is not None:
            return list(range(min(first, last), max(first, last) + 1))
    if len(word) == len(run.data) and set(word) <= {"0", "1"}:
        return [basket for basket, bit in enumerate(word) if bit == "1"]
    digits = word.isdecimal() and len(run.data) < 10
    ids = list(word) if digits else re.findall(r"\D{1,20}\d+|.", word)
    baskets = [basket for name in ids if (basket := _basket(run, name)) is not None]
    if len(baskets) < len(ids) or not (digits or word[0].isalpha()):
        first_id = run.data.label(0)
        raise InputError(f"There is no basket called “{word[:40]}”. The first is {first_id}.")
    return baskets


def _basket(run: ItemsetRun, word: str) -> int | None:
    """A basket by its id. `3` and `T3` stand for each other."""
    return _ids(run).find_any(word, unwrapped(word), f"T{word}", word.lstrip("Tt"))


@per_run
def _ids(run: ItemsetRun) -> Names:
    return Names([run.data.label(basket) for basket in range(len(run.data))])

"""Cells become items, and odd ones are pointed out."""

import re
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from mining.datasets import Baskets, Integers, Sequences
from mining.numbering import numbered, numbering, rows_of
from mining.readers.options import Decisions
from mining.readers.text.lines import check_count, quoted
from mining.readers.values.cells import folded, short_words
from mining.words import counted

MAX_ITEMS = 1_000_000
MAX_BASKETS = 10_000_000  # or events of sequences
MAX_ITEMS_IN_ALL = 26_000_000
_TYPED_BY_HAND = 150  # with more names than this it is a catalogue, where odd ones are normal
_NOUNS = {"baskets": "basket", "sequences": "event"}
SPACED_JOINER = re.compile(r" [-+&–] | and |^and |(?<=[^\W\d])(?: / | ?; )(?=[^\W\d])")
_JOINER = re.compile(rf"{SPACED_JOINER.pattern}|(?<=[^\W\d])[+/;](?=[^\W\d])")
# Bare punctuation, a stray bracket, arrow or separator, or an id joined to an item
_ODD = re.compile(r"^[\W_]+$(?<=[ -~…–—•])|[{}⟨⟩;|→]|->|^<|>$|^[^(]*\)|\([^)]*$|^T\d+[: ]")

Rows = Iterable[Iterable[str]]
Names = Mapping[str, str] | None  # for items that are written as numbers
Splitter = Callable[[str], Iterable[str]]
Pairs = tuple[Sequence[str], Integers, Integers]  # names, and each cell's row and name


def baskets_from(rows: Rows, decisions: Decisions, names: Names = None) -> Baskets:
    """Make a basket of each row, holding each different cell only once."""
    seen, noun = numbering(), _NOUNS[decisions.kind]
    cells: list[int] = []
    starts = array("q", [0])
    number, rows = seen.__getitem__, iter(rows)
    for first in rows:
        for row in chain([first], islice(rows, 20)):  # a few rows between checks of the limits
            cells += map(number, row)
            starts.append(len(cells))
        check_count(len(seen), MAX_ITEMS, "different items")
        check_count(len(starts) - 1, MAX_BASKETS, noun + "s")
        check_count(len(cells), MAX_ITEMS_IN_ALL, "items in all")
    codes, size = np.array(cells, dtype=np.int32), len(starts) - 1
    del cells
    spelt = [names.get(cell, cell) for cell in seen] if names else list(seen)
    pairs: Pairs = spelt, rows_of(np.asarray(starts)), codes
    if len(spelt) <= _TYPED_BY_HAND and max(map(len, spelt), default=0) < 200 and not names:
        pairs = _unjoined(pairs, decisions, alone=len(codes) == size)
    return tidy(pairs, size, decisions)


def sequences_from(records: Iterable[Rows], decisions: Decisions, names: Names = None) -> Sequences:
    starts = array("q", [0])

    def events() -> Iterator[list[Iterable[str]]]:
        for sequence in records:
            found = list(sequence)
            starts.append(starts[-1] + len(found))
            yield found

    all_events = baskets_from(chain.from_iterable(events()), decisions, names)
    return Sequences.from_events(all_events, np.asarray(starts))


def _unjoined(pairs: Pairs, decisions: Decisions, alone: bool) -> Pairs:
    """Split `tea & jam` if its parts are also seen apart. `alone`: each row is one name."""

    def split(name: str) -> list[str]:
        spaced = short_words(name) and not _JOINER.search(name)
        return name.split() if spaced else _JOINER.split(name.strip())

    parts = {name: set(split(name.casefold())) - {""} for name in map(str.strip, pairs[0])}
    uses = Counter(chain.from_iterable(set(map(frozenset, parts.values()))))
    joined = [name for name in parts if len(split(name)) > 1 and name[0] != "/"]
    seen_apart = {name: [uses[part] > 1 for part in parts[name]] for name in joined}
    # Where nothing else parts the items, a plus, or any joiner in a basket, is a sign by itself.
    sign = _JOINER if decisions.kind == "baskets" else re.compile(r" \+ ")
    strong = [name for name in joined if alone and sign.search(name)]
    likely = [name for name in joined if all(seen_apart[name]) or (name in strong and " " in name)]
    if not likely:
        return pairs
    if not (strong == joined and any(map(any, seen_apart.values()))):
        decisions.doubt(f"Is {quoted(likely[0])} several items or one?", "joined", "split", "keep")
    kept = decisions.choose("joined", "split", ("split", "keep")) == "keep"
    return pairs if kept else split_names(pairs, split)


def split_names(pairs: Pairs, split: Splitter) -> Pairs:
    """Put the parts of each name in its place. Each different name is split only once."""
    names, rows, cells = pairs
    parts, codes, starts = numbered([list(split(name)) for name in names])
    sizes = np.diff(starts)[cells]
    shifts = np.repeat(starts[cells] - (np.cumsum(sizes) - sizes), sizes)
    return parts, np.repeat(rows, sizes), codes[shifts + np.arange(len(shifts))]


def tidy(pairs: Pairs, size: int, decisions: Decisions) -> Baskets:
    """`Baskets.from_pairs`, with names trimmed and merged and with empty cells left out."""
    written, rows, cells = pairs
    check_count(len(written), MAX_ITEMS, "different items")
    names = [" ".join(name.split()).strip("\ufeff\u200b") for name in written]
    names = [unicodedata.normalize("NFC", name) for name in names]
    if all(re.fullmatch(r"\d*(?:\.0)?", name) for name in names):
        names = [name.removesuffix(".0") for name in names]  # pandas pads whole numbers so
    if all(re.fullmatch("(?:'.+')?", name) for name in names):
        names = [name[1:-1] for name in names]
    names = _one_spelling(names, cells, decisions)
    if "" in names:
        filled = np.array([bool(name) for name in names])[cells]
        rows, cells = rows[filled], cells[filled]
    baskets = Baskets.from_pairs(names, rows, cells, size)
    if len(baskets.cells) < len(cells):
        repeats = np.count_nonzero(np.bincount(rows, minlength=size) > np.diff(baskets.starts))
        where = counted(int(repeats), _NOUNS[decisions.kind])
        decisions.notice(f"Repeats of an item were merged in {where}.")
    if len(names) <= _TYPED_BY_HAND:
        _point_out_odd([str(item)[:200] for item in baskets.items], decisions)
    return baskets


def _point_out_odd(items: list[str], decisions: Decisions) -> None:
    """Stray punctuation, or ids among the items, are what a wrong reading leaves behind."""
    ids = [item for item in items if re.fullmatch(r"T\d+", item)]
    odd = [*filter(_ODD.search, items), *(ids if 1 < len(ids) < len(items) else ())]
    if odd:
        decisions.notice(f"{quoted(odd[0])} was read as an item. Check the preview if it is not.")


def _one_spelling(names: list[str], cells: Integers, decisions: Decisions) -> list[str]:
    """Give names that differ only in how they were typed their commonest spelling."""
    if len(set(map(folded, names))) == len(set(names)):
        return names
    if decisions.choose("letter_case", "merge", ("merge", "keep")) == "keep":
        return names
    spellings: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for name, uses in zip(names, np.bincount(cells, minlength=len(names)).tolist(), strict=True):
        rivals = spellings[folded(name)]
        rivals[name] = rivals.get(name, 0) + uses
    merged = [list(rivals) for rivals in spellings.values() if len(rivals) > 1]
    others = f", as were {counted(len(merged) - 1, 'more such pair')}" if merged[1:] else ""
    first, second = map(quoted, merged[0][:2])
    decisions.notice(f"{first} and {second} were read as one item{others}.")
    commonest = {
        key: max(rivals, key=lambda name: (rivals[name], name.casefold() == key))
        for key, rivals in spellings.items()
    }
    return [commonest[folded(name)] for name in names]

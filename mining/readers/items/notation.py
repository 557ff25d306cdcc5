"""Sequences as textbooks write them: `<a(bc)d>`, `<{a},{b,c}>`, `(1), (1 2)`, `home -> cart`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from mining.datasets import Sequences
from mining.errors import InputError
from mining.readers.items.brackets import Listing, unbalanced
from mining.readers.items.lists import (
    CLOSERS,
    QUOTED,
    as_letters,
    guess_mark,
    in_letter_order,
    letters,
    splitter,
    unquote,
    unwrap,
)
from mining.readers.items.names import sequences_from
from mining.readers.layouts.listings import labels_of
from mining.readers.options import NONE, Decisions
from mining.readers.tables.rows import ARROW
from mining.readers.tables.table import SAMPLE_ROWS
from mining.readers.text.lines import MAX_ROW_LENGTH, short_enough
from mining.readers.values.cells import short_words

_BRACKETS = r"][(){}<>⟨⟩〈〉〈〉‹›"
_INSIDE = rf"(?:(?<![^\s,(\[{{])(?:{QUOTED})|[^{_BRACKETS}])*+"
_IN_A_NAME = rf"(?<=\w )\({_INSIDE}\)|\({_INSIDE}\)(?= \w)"  # as in `{milk (2%), tea}`
_GROUP = rf"\({_INSIDE}\)|\{{{_INSIDE}(?:(?:{_IN_A_NAME}){_INSIDE})*+\}}|\[{_INSIDE}\]"
_TIMED = re.compile(rf"[({{] ?(\d{{1,18}}) ?[,:] ?[({{]?([^\W\d]{_INSIDE})[)}}]{{1,2}}")
_PIECE = re.compile(rf"(?P<group>{_GROUP})|(?P<bare>{QUOTED}|[^{_BRACKETS},;]+)|[{_BRACKETS}]")
_BETWEEN = re.compile(r"[;|](?= ?\w)| - ")  # with no brackets, as in `a, b; c`, they part events

Piece = tuple[bool, str]  # whether it is one event, and its text


def _pieces(text: str, line: int, arrows: bool) -> list[Piece]:
    """Cut a sequence into its bracketed events and the bare text between them."""
    short_enough(text, f"Line {line}", MAX_ROW_LENGTH // 5)
    text = text.rstrip(",;.") if text.rstrip(",;.")[-1:] in CLOSERS.values() else text
    if arrows:
        if text[:1] + text[-1:] in ("<>", "⟨⟩") and not re.search("[<⟨]", text[1:]):
            text = text[1:-1]
        steps = [step.strip() for step in ARROW.split(text) if step.strip()]
        for step in steps:
            if step[0] in "({" and CLOSERS[step[0]] not in step:
                raise unbalanced(step[0], line)
        return [(True, unwrap(step)) for step in steps]
    text = text.removeprefix("list") if text.startswith("list(") else text
    if text[:1] in CLOSERS and text[-1] == CLOSERS[text[0]]:
        first = _PIECE.match(text)
        outer = text[0] == "[" or "(" in text[1:]
        if not (first and first["group"]) or (outer and first.end() == len(text)):
            text = text[1:-1]  # the brackets round the whole sequence
    pieces = []
    for piece in _PIECE.finditer(text):
        if piece["group"]:
            pieces.append((True, piece[0][1:-1].strip()))
        elif not piece["bare"]:
            raise unbalanced(piece[0], line)
        elif piece[0].strip():
            pieces.append((False, piece[0].strip()))
    return pieces


def read_notation(records: Listing, decisions: Decisions) -> Sequences:
    sample = list(islice(records, SAMPLE_ROWS))
    if sample and all(_is_timed(text) for _, _, text in sample):
        return _read_timed(chain(sample, records), decisions)
    joined = " ".join(text[:2000] for _, _, text in sample)
    if _BETWEEN.search(joined) and not re.search(f"[{_BRACKETS}→]", joined):
        records = ((n, key, _BETWEEN.sub("→", text)) for n, key, text in chain(sample, records))
        sample = list(islice(records, SAMPLE_ROWS))
    texts = [text[:2000] for _, _, text in sample]
    arrows = any(map(ARROW.search, texts))
    pieces = [piece for line, _, text in sample for piece in _pieces(text, line, arrows)[:100]]
    events = [text for whole, text in pieces if whole]
    compact = _is_compact(texts, pieces, arrows, decisions)
    steps = (step.strip() for text in texts for step in ARROW.split(text))
    bracketed = any(step[:1] in ("(", "{") and unwrap(step) != step for step in steps)
    named_steps = arrows and not bracketed and not all(map(short_words, events))
    mark = guess_mark(events)
    spaces = NONE if named_steps else "space"
    split = letters if compact else splitter(events, decisions, spaces)
    # Where commas part the events, a space lies within a name.
    commas = any("," in re.sub(_GROUP, "", text) for text in texts)
    split_bare = letters if compact else (lambda text: [text]) if commas else _words
    labels = []

    def event(text: str) -> Iterable[str]:
        spaced = mark == "comma" and " " in text and "," not in text and short_words(text)
        return text.split() if spaced else split(text)

    def sequences() -> Iterator[Iterator[Iterable[str]]]:
        for line, label, text in chain(sample, records):
            labels.append(label)
            yield chain.from_iterable(
                [event(piece)] if whole else ([unquote(item)] for item in split_bare(piece))
                for whole, piece in _pieces(text, line, arrows)
                if piece
            )

    return replace(sequences_from(sequences(), decisions), labels=labels_of(labels))


def _is_timed(text: str) -> bool:
    """Whether each event starts with its time, as in `(10, ab) (20, c)`."""
    return bool(_TIMED.search(text[:2000])) and not re.search(r"\w", _TIMED.sub("", text))


def _read_timed(records: Listing, decisions: Decisions) -> Sequences:
    """Events written with their times, which become the event ids."""
    times: list[int] = []

    def untimed() -> Listing:
        for line, label, text in records:
            events = _TIMED.findall(short_enough(text, f"Line {line}", MAX_ROW_LENGTH // 5))
            found = [int(time) for time, _ in events]
            if not _is_timed(text) or found != sorted(set(found)):
                raise InputError(f"On line {line}, each event should start with a later time.")
            times.extend(found)
            yield line, label, "".join(f"({items})" for _, items in events)

    decisions.notice("The number that starts each event was read as its time.")
    return replace(read_notation(untimed(), decisions), event_ids=np.array(times))


def _words(text: str) -> list[str]:
    return re.findall(rf"{QUOTED}|\S+", text)


def _is_compact(texts: list[str], pieces: list[Piece], arrows: bool, decisions: Decisions) -> bool:
    """Whether each letter is an item, as in `<a(bc)d>`."""
    events = [text for whole, text in pieces if whole]
    bare = [text for whole, text in pieces if not whole]
    words = events + [word for text in bare for word in text.split()]
    if arrows and not all(map(in_letter_order, words)) and "items" not in decisions.given:
        return False
    if arrows or not all(word.isalnum() for word in words if word):
        return as_letters(words, decisions)
    if all(len(word) < 2 for word in words):
        return False
    touching = any(re.search(r"\w[({]|[)}]\w", text) for text in texts)
    parted = any(re.search(r"\w[\s,;]+\w", text) for text in texts)
    run_on = bare and all(map(in_letter_order, events)) and not parted
    sorted_sets = all(map(in_letter_order, words))
    if touching or (run_on and all(map(str.isalpha, words))) or sorted_sets:
        return decisions.choose("items", "letters", ("letters", "words")) == "letters"
    return as_letters(words, decisions)

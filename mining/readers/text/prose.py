"""Running text: its paragraphs and its sentences."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from mining.readers.text.lines import lines_of
from mining.readers.values.cells import share

_SENTENCE_END = re.compile(r"[.!?:。！？।][\"'’”)\]_*]{0,3}$")


def blocks(text: str) -> Iterator[Iterator[str]]:
    """The runs of lines between blank ones."""
    return (lines for filled, lines in groupby(map(str.strip, lines_of(text)), bool) if filled)


def paragraphs(text: str) -> Iterator[str]:
    return map(" ".join, blocks(text))


def sentences(text: str) -> Iterator[str]:
    """Unicode's sentences. A line's end parts them too, unless the text is hard-wrapped."""
    from icu4py.breakers import SentenceBreaker

    passages = paragraphs(text) if is_wrapped(text) else lines_of(text)
    while batch := list(islice(passages, 200)):  # a breaker is slow to make
        found = "\n".join(SentenceBreaker("\n".join(batch), "en@ss=standard"))
        yield from filter(None, map(str.strip, found.split("\n")))


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-5:]))


def is_wrapped(text: str) -> bool:
    """Whether lines stop at a margin in mid-sentence, while paragraphs end with a full stop."""
    sample = [list(islice(lines, 200)) for lines in islice(blocks(text[:200_000]), 200)]
    long_ones = [lines for lines in sample if len(lines) > 1]
    if not any("." in line for lines in long_ones for line in lines):
        return False
    before, after = zip(*(pair for lines in long_ones for pair in pairwise(lines)), strict=True)
    margin = sorted(map(len, before))[len(before) * 9 // 10]
    full = share(before, lambda line: len(line) > 0.7 * margin)
    closed = share(long_ones, lambda lines: ends_sentence(lines[-1]) or len(lines) == 200)
    running_on = share(after, lambda line: line[0].isalpha() and not line[0].isupper())
    broken = full > 0.5 and min(closed, running_on) >= 0.5 and share(before, ends_sentence) < 0.4
    return 30 <= margin <= 130 and broken

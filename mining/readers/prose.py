"""Running text: its paragraphs and its sentences."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from mining.readers.cells import share
from mining.readers.text import lines_of

_SENTENCE_END = re.compile(r"[.!?:。！？।][\"'’”)\]_*]{0,3}$")


def _blocks(text: str) -> Iterator[Iterator[str]]:
    return (lines for filled, lines in groupby(map(str.strip, lines_of(text)), bool) if filled)


def paragraphs(text: str) -> Iterator[str]:
    return map(" ".join, _blocks(text))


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
    blocks = [list(islice(lines, 200)) for lines in islice(_blocks(text[:200_000]), 200)]
    blocks = [lines for lines in blocks if len(lines) > 1]
    inner = [line for lines in blocks for line in lines[:-1]]
    if not inner:
        return False
    margin = sorted(map(len, inner))[len(inner) * 9 // 10]
    full = share(inner, lambda line: len(line) > 0.7 * margin)
    closed = share(blocks, lambda lines: ends_sentence(lines[-1]) or len(lines) == 200)
    later = (line for lines in blocks for line in lines[1:])
    running_on = share(later, lambda line: not line[0].isupper())
    stops = any("." in line for lines in blocks for line in lines)
    broken = min(full, closed, running_on) >= 0.5 and share(inner, ends_sentence) < 0.4
    return 30 <= margin <= 130 and stops and broken

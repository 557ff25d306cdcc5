"""Documents as streams of terms: their words, and perhaps their pairs of neighbouring words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from mining.arrays import ranges
from mining.datasets import Integers
from mining.errors import InputError
from mining.numbering import numbered, rows_of
from mining.tokens import is_word, normalised, segments


@dataclass(frozen=True, eq=False)
class Tokens:
    """Document `d` has the tokens `stream[starts[d]:starts[d + 1]]`, each a place in `terms`.

    Terms are numbered in the order in which they are first seen.
    """

    terms: list[str]
    stream: Integers
    starts: Integers

    @classmethod
    def of(cls, texts: Sequence[str]) -> Tokens:
        """The same words as `tokens.words` gives for each text, found for all texts at once.

        No word holds a space, so the texts are first split at spaces in bulk. Most of those
        chunks are repeats, and only the different ones need cutting at word boundaries.
        """
        import pyarrow as pa
        import pyarrow.compute as pc

        try:
            split = pc.ascii_split_whitespace(pa.array(texts, pa.large_string()))
        except UnicodeError as error:
            raise InputError(f"A document is not valid text: {error}.") from None
        chunks = split.flatten().dictionary_encode()
        terms, words, ends = _cut(chunks.dictionary.to_pylist())
        sizes = np.diff(ends, prepend=0)  # how many words each different chunk holds

        # Put each chunk's words wherever the chunk occurs.
        order = chunks.indices.to_numpy()
        lengths = sizes.take(order)
        stream = words.take(ranges((ends - sizes).take(order), lengths))
        starts = np.append(0, np.cumsum(lengths)).take(split.offsets.to_numpy())
        return cls(terms, stream, starts)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def row(self, document: int) -> list[int]:
        return list(self.stream[self.starts[document] : self.starts[document + 1]].tolist())

    def with_pairs(self, skipped: Collection[str]) -> Tokens:
        """Put each document's word pairs after its words. Pairs reach across `skipped` words."""
        import pyarrow as pa

        count, owners = len(self.terms), rows_of(self.starts)
        usable = np.array([term not in skipped for term in self.terms], bool).take(self.stream)
        words, documents = self.stream[usable].astype(np.int64), owners[usable]
        neighbours = documents[1:] == documents[:-1]
        # A word's code is its number, and a pair's is (first + 1) * count + second.
        pairs = ((words[:-1] + 1) * count + words[1:])[neighbours]
        owners = np.append(owners, documents[1:][neighbours])
        codes = np.append(self.stream, pairs).take(np.argsort(owners, kind="stable"))
        seen = pa.array(codes).dictionary_encode()
        firsts, seconds = np.divmod(seen.dictionary.to_numpy(), max(count, 1))
        before = ["", *(f"{term} " for term in self.terms)]
        spelt = zip(firsts.tolist(), seconds.tolist(), strict=True)
        return Tokens(
            [before[first] + self.terms[second] for first, second in spelt],
            seen.indices.to_numpy(),
            np.append(0, np.bincount(owners, minlength=len(self)).cumsum()),
        )


def _cut(chunks: list[str]) -> tuple[list[str], Integers, Integers]:
    """The different words of the chunks, all their words as numbers, and where each chunk ends.

    The chunks are cut in one call, as lines of one text.
    """
    pieces, numbers, _ = numbered([segments(normalised("\n".join([*chunks, ""])))])
    piece_is_word = np.fromiter(map(is_word, pieces), bool, len(pieces))
    word_number = np.cumsum(piece_is_word, dtype=np.int32) - 1
    kept = piece_is_word.take(numbers)
    line_ends = numbers == (pieces.index("\n") if pieces else 0)
    terms = list(compress(pieces, piece_is_word.tolist()))
    return terms, word_number.take(numbers[kept]), np.cumsum(kept)[line_ends]

"""The arithmetic of weights and cosines, written out with a run's numbers."""

from collections.abc import Collection
from math import hypot

from mining.algorithms.bag_of_words import CellWeighed, Compared
from mining.results.vectors import row_cells
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
    figure,
)

WEIGHT = {
    "binary": "weight = 1 if the count is above 0, and otherwise 0",
    "tfidf": "weight = count × idf, where idf = ln((1 + N) ÷ (1 + df)) + 1",
    "tfidf_plain": "weight = count × idf, where idf = log10(N ÷ df)",
}
COSINE = "cosine = sum of products ÷ (length × length)"


def raw_weights(run: BagRun, document: int) -> dict[int, float]:
    """A document's weights before they are divided by the vector's length."""
    bag = run.result
    if bag.recipe.weighting != "tfidf":
        return row_cells(bag.matrix, document)
    return {c: count * float(bag.idf[c]) for c, count in row_cells(bag.counts, document).items()}


def idf_sum(run: BagRun, column: int) -> str:
    total, holders, idf = len(run.data), run.result.holders[column], run.result.idf[column]
    if run.result.recipe.weighting == "tfidf":
        return f"ln({total + 1:,} ÷ {holders + 1:,}) + 1 = {figure(idf)}"
    return f"log10({total:,} ÷ {holders:,}) = {figure(idf)}"


def weight_sum(run: BagRun, cell: CellWeighed) -> str:
    idf = run.result.idf[cell.column]
    sign = "=" if cell.count == 1 or idf == round(idf) else "≈"  # the idf is shown rounded
    return f"{cell.count:,} × {figure(idf)} {sign} {figure(cell.count * idf)}"


def length_sum(cells: Collection[float]) -> str:
    """The length of a vector with these cells above 0."""
    squares = [f"{figure(cell)}²" for cell in cells]
    shown = squares if len(squares) <= 8 else [*squares[:7], "…"]
    return f"√({' + '.join(shown) or 0}) = {figure(hypot(*cells))}"


def cosine_sum(pair: Compared) -> str:
    if not all(pair.lengths):
        return "0, as a vector of zeros has no direction"
    first, second = map(figure, pair.lengths)
    return f"{figure(pair.product)} ÷ ({first} × {second}) = {figure(pair.cosine)}"

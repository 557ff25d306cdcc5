"""A pattern base with its sums: a column for each item, or a list if that is too wide."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import Chip, chips, lines_height
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import shorten, text_width
from stepmine.drawing.theme import Tone, verdict
from stepmine.lessons.baskets.panels import count_width
from stepmine.lessons.baskets.wording import ItemsetRun
from stepmine.lessons.fp_growth.lookup import Base, item_sums

_ROW = 30
_LABEL_WIDTH = 66
_ROOMY = 300  # a height at which the sums may take several lines


@dataclass(frozen=True)
class BaseView:
    run: ItemsetRun
    base: Base
    read: int  # how many of the paths are known
    active: int | None
    kept: Container[int] | None = None  # once the sums are judged

    def draw(self, canvas: Canvas, area: Rect) -> float:
        """Draw from the top of `area`, and return the y below."""
        if not self.read:
            note = (
                "No path so far." if self.kept is None else "It is empty: only the root is above."
            )
            return canvas.paragraph(area, note)
        sums = self._sums()
        widths = [
            max(text_width(self._name(item)), text_width(f"✓ {total:,}", bold=True)) + 10
            for item, total in self.base.sums.items()
        ]
        spare = area.width - _LABEL_WIDTH - sum(widths)
        if spare < 0 or len(self.base.paths) > 9:
            return self._as_list(canvas, area, sums)
        widths = [width + min(spare / len(widths), 50) for width in widths]
        return self._as_grid(canvas, area, sums, widths)

    def _name(self, item: int) -> str:
        return str(self.run.data.items[item])

    def _sums(self) -> Mapping[int, int]:
        if self.read == len(self.base.paths):
            return self.base.sums
        so_far = item_sums(self.base.paths[: self.read])
        return {item: so_far[item] for item in self.base.sums if item in so_far}

    def _verdict(self, item: int) -> tuple[str, Tone]:
        if self.kept is None:
            return "", Tone.PLAIN
        mark, tone = verdict(item in self.kept)
        return f"{mark} ", tone

    def _row(self, place: int, cells: list[Cell | str | int]) -> Row:
        return Row(cells, Tone.FOCUS if place == self.active else Tone.PLAIN, place == self.active)

    def _as_grid(
        self, canvas: Canvas, area: Rect, sums: Mapping[int, int], widths: list[float]
    ) -> float:
        items = list(self.base.sums)
        columns = [Column(_LABEL_WIDTH)]
        for item, width in zip(items, widths, strict=True):
            columns.append(Column(width, "middle", self._name(item) if item in sums else ""))

        def row(place: int) -> Row:
            path, count = self.base.paths[place]
            rare = [self.kept is not None and item not in self.kept for item in items]
            cells = [
                Cell(count if item in path else "", Tone.MUTED if out else None, struck=out)
                for item, out in zip(items, rare, strict=True)
            ]
            return self._row(place, [f"path {place + 1}", *cells])

        lines = min(len(self.base.paths) + 1, int((area.height - 8) // _ROW) - 1)
        top, foot = area.split(lines * _ROW, gap=8)
        table(canvas, top, columns, self.read, row, self.active, _ROW)
        canvas.rule(foot.grown(0, 4))
        totals: list[Cell | str | int] = [Cell("sum", Tone.MUTED)]
        for item in items:
            mark, tone = self._verdict(item)
            totals.append(Cell(f"{mark}{sums[item]:,}" if item in sums else "", tone, bold=True))
        bare = [Column(column.width, column.align) for column in columns]
        table(canvas, foot, bare, 1, lambda _: Row(totals), row_height=_ROW)
        return foot.y + _ROW

    def _as_list(self, canvas: Canvas, area: Rect, sums: Mapping[int, int]) -> float:
        def row(place: int) -> Row:
            path, count = self.base.paths[place]
            return self._row(place, [", ".join(map(self._name, path)), count])

        sums_height = lines_height(5 if area.height > _ROOMY else 2)
        lines = min(len(self.base.paths), int((area.height - sums_height - 26) // _ROW))
        top, foot = area.split(lines * _ROW, gap=26)
        columns = [Column(), Column(count_width(self.run.data), "end")]
        table(canvas, top, columns, self.read, row, self.active, _ROW)
        label = canvas.note(area.x, foot.y - 13, "sums")
        canvas.line([(label.right + 8, foot.y - 12), (area.right, foot.y - 12)], Tone.MUTED)
        items = sorted(sums, key=lambda item: self.kept is not None and item not in self.kept)

        def chip(place: int) -> Chip:
            mark, tone = self._verdict(item := items[place])
            name = shorten(self._name(item), area.width / 2, bold=True)  # the sum stays whole
            return Chip(f"{mark}{name}: {sums[item]:,}", tone)

        places = chips(canvas, foot._replace(height=sums_height), len(items), chip)
        return max(place.bottom for place in places.values())

"""A table that shows a window round its active row, and counts the rows outside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stepmine.drawing.canvas import Align, Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import rows_in_view

ROW_HEIGHT = 34
_CELL_GAP = 8


@dataclass(frozen=True)
class Column:
    width: float = 0  # columns of width 0 share what the others leave
    align: Align = "start"
    heading: str = ""


@dataclass(frozen=True)
class Cell:
    text: object
    tone: Tone | None = None  # the row's, unless given
    bold: bool = False
    struck: bool = False


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell | str | int]
    tone: Tone = Tone.PLAIN
    boxed: bool = False
    key: str = ""  # lets a row glide when its place changes


def table(
    canvas: Canvas,
    area: Rect,
    columns: Sequence[Column],
    count: int,
    row: Callable[[int], Row],
    active: int | None = None,
    row_height: float = ROW_HEIGHT,
    empty: str = "",
) -> dict[int, Rect]:
    """Draw `row(i)` for the rows in view, or `empty` if there are none. Returns their places."""
    spare = area.width - sum(column.width for column in columns)
    flexible = max(1, sum(not column.width for column in columns))
    widths = [column.width or spare / flexible for column in columns]
    if any(column.heading for column in columns):
        top, area = area.split(row_height)
        headings = Row([column.heading for column in columns], Tone.MUTED)
        _draw_row(canvas, top, columns, widths, headings)
    if not count:
        canvas.text(area.x, area.y + row_height / 2, empty, Tone.MUTED, width=area.width)
    places = rows_in_view(canvas, area, count, row_height, active)
    for index, place in places.items():
        _draw_row(canvas, place, columns, widths, row(index))
    return places


def tallies(canvas: Canvas, area: Rect, figures: Sequence[tuple[str, object]]) -> Rect:
    """Write named figures under a rule at the foot of `area`, and return the room above."""
    pitch = 28
    above, foot = area.split_foot(pitch * len(figures) + 6, gap=6)
    canvas.rule(foot)
    for place, (name, figure) in enumerate(figures):
        y = foot.y + 6 + pitch * (place + 0.5)
        shown = f"{figure:,}" if isinstance(figure, int) else figure
        used = canvas.text(foot.right, y, shown, bold=True, align="end")
        canvas.text(foot.x, y, name, Tone.MUTED, width=foot.width - used.width - _CELL_GAP)
    return above


def _draw_row(
    canvas: Canvas, place: Rect, columns: Sequence[Column], widths: Sequence[float], row: Row
) -> None:
    y, left = place.centre[1], place.x
    with canvas.group(row.key, (place.x, y)):
        if row.boxed:
            canvas.box(place.grown(8, -1), row.tone)
        for column, width, content in zip(columns, widths, row.cells, strict=True):
            cell = content if isinstance(content, Cell) else Cell(content)
            x = {"start": left, "middle": left + width / 2, "end": left + width}[column.align]
            canvas.text(
                x,
                y,
                f"{cell.text:,}" if isinstance(cell.text, int) else cell.text,
                cell.tone or row.tone,
                bold=cell.bold,
                struck=cell.struck,
                align=column.align,
                width=width - _CELL_GAP * (len(columns) > 1),
            )
            left += width

"""A table that shows a window round its active row, and counts the rows outside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stepmine.drawing.canvas import Align, Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone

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


def window(count: int, room: int, active: int | None = None) -> range:
    """Which of `count` rows to show in `room` lines, leaving a line for each hidden end.

    The window turns a page at a time, so that rows keep their place from step to step.

    >>> window(4, 5), window(20, 5, active=3), window(20, 5, active=4), window(20, 5, active=19)
    (range(0, 4), range(0, 4), range(4, 7), range(16, 20))
    """
    if count <= room:
        return range(count)
    page = max(1, room - 2)
    if active is None or active <= page:
        return range(page + 1)
    start = active - (active - 1) % page
    return (
        range(count - page - 1, count) if start + page + 1 >= count else range(start, start + page)
    )


def table(
    canvas: Canvas,
    area: Rect,
    columns: Sequence[Column],
    count: int,
    row: Callable[[int], Row],
    active: int | None = None,
    row_height: float = ROW_HEIGHT,
) -> dict[int, Rect]:
    """Draw `row(i)` for the rows in view, and return the place of each."""
    spare = area.width - sum(column.width for column in columns)
    flexible = max(1, sum(not column.width for column in columns))
    widths = [column.width or spare / flexible for column in columns]
    line = area._replace(height=row_height)

    def advance() -> Rect:
        nonlocal line
        taken, line = line, line._replace(y=line.bottom)
        return taken

    def fold(text: str) -> None:
        canvas.text(area.x, advance().centre[1], text, Tone.MUTED, size=SMALL, width=area.width)

    if any(column.heading for column in columns):
        headings = Row([column.heading for column in columns], Tone.MUTED)
        _draw_row(canvas, advance(), columns, widths, headings)
    shown = window(count, int((area.bottom - line.y) // row_height), active)
    if shown.start:
        fold(f"+ {shown.start:,} above")
    places = {index: advance() for index in shown}
    for index, place in places.items():
        _draw_row(canvas, place, columns, widths, row(index))
    if shown.stop < count:
        fold(f"+ {count - shown.stop:,} more")
    return places


def tallies(canvas: Canvas, area: Rect, figures: Sequence[tuple[str, object]]) -> Rect:
    """Write named figures under a rule at the foot of `area`, and return the room above."""
    pitch = 28
    above, foot = area.split(area.height - pitch * len(figures) - 12, gap=6)
    canvas.line([(foot.x, foot.y), (foot.right, foot.y)], Tone.MUTED)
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

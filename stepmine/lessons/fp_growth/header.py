"""The header table, and the widths of the three panels."""

from collections.abc import Collection, Mapping

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Point, Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import count_width
from stepmine.lessons.baskets.wording import ItemsetRun

HEADER_WIDTH, SIDE_WIDTH = 256, 346
TREE_WIDTH = STAGE_WIDTH - HEADER_WIDTH - SIDE_WIDTH - 2 * PANEL_GAP
HEADER_ROW = 32


def header_canvas() -> Canvas:
    return Canvas("Header table", HEADER_WIDTH)


def draw_header(
    canvas: Canvas,
    area: Rect,
    run: ItemsetRun,
    header: Mapping[int, int],
    current: int | None = None,
    done: Collection[int] = (),
) -> Point | None:
    """Draw the table, and return where the current row's node link enters the next panel."""
    order = list(header)

    def row(place: int) -> Row:
        item = order[place]
        tone = Tone.OTHER if item == current else Tone.MUTED if item in done else Tone.PLAIN
        count = "✓ " * (item in done) + f"{header[item]:,}"
        name = Cell(str(run.data.items[item]), bold=item == current)
        return Row([name, count], tone, boxed=item == current, key=f"header {item}")

    columns = [Column(), Column(count_width(run.data) + 20 * bool(done), "end")]
    active = None if current is None else order.index(current)
    places = table(canvas, area, columns, len(order), row, active, HEADER_ROW)
    return None if active is None else (0, places[active].centre[1])

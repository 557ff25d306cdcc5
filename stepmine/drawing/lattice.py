"""Sets in rows by size, each linked to those with one more member. Long rows are folded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mining.words import counted
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import draw_fold
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone

Members = tuple[int, ...]

_GAP = 6
_LEAST_ROW_GAP = 16
_MOST_ROW_GAP = 110
_FOLD_WIDTH = 74


@dataclass(frozen=True)
class Node:
    lines: Sequence[str]  # the name, and then the last `figures` lines: counts or verdicts
    tone: Tone = Tone.PLAIN
    dashed: bool = False
    struck: bool = False
    ringed: bool = False
    figures: int = 1


class NodeSize(NamedTuple):
    narrowest: float
    widest: float
    height: float
    text: int = TEXT_SIZE


def lattice(
    canvas: Canvas,
    area: Rect,
    rows: Sequence[Sequence[Members]],
    size: NodeSize,
    node: Callable[[Members], Node],
    link: Callable[[Members, Members], Tone],
    keep: Sequence[Members] = (),
) -> None:
    """Draw the rows from the top down. The sets in `keep` stay in view, the first above all."""
    shown = _rows_in_view(
        rows, int((area.height + _LEAST_ROW_GAP) // (size.height + _LEAST_ROW_GAP)), keep
    )
    if hidden := len(rows) - len(shown):
        area, foot = area.split_foot(24)
        canvas.note(area.right, foot.centre[1] + 2, f"+ {counted(hidden, 'row')}", "end")
    spare = area.height - len(shown) * size.height
    gap = min(spare / max(len(shown) - 1, 1), _MOST_ROW_GAP)
    top = area.y + (spare - gap * (len(shown) - 1)) / 2
    above: dict[Members, Rect] = {}
    places: dict[Members, Rect] = {}
    for depth, row in enumerate(shown):
        line = Rect(area.x, top + depth * (size.height + gap), area.width, size.height)
        here = _place_row(canvas, line, row, size, keep)
        links = [(small, big) for small in above for big in here if set(small) < set(big)]
        for small, big in sorted(links, key=lambda pair: link(*pair) is not Tone.MUTED):
            ends = [(above[small].centre[0], above[small].bottom), (here[big].centre[0], line.y)]
            tone = link(small, big)
            canvas.line(ends, tone, dashed=tone is Tone.BAD, key=f"{small}-{big}")
        above = here
        places |= here
    for members, place in places.items():
        _draw_node(canvas, place, node(members), size.text, str(members))


def _rows_in_view(
    rows: Sequence[Sequence[Members]], room: int, keep: Sequence[Members]
) -> Sequence[Sequence[Members]]:
    active = len(keep[0]) - len(rows[0][0]) if keep and rows else 0
    first = max(0, min(active + 2, len(rows)) - room)
    return rows[first : first + room]


def _place_row(
    canvas: Canvas, line: Rect, row: Sequence[Members], size: NodeSize, keep: Sequence[Members]
) -> dict[Members, Rect]:
    shown = list(row)
    if len(row) * (size.narrowest + _GAP) - _GAP > line.width:
        line = line._replace(width=line.width - _FOLD_WIDTH - _GAP)
        room = max(1, int((line.width + _GAP) // (size.narrowest + _GAP)))
        kept = [shown.index(members) for members in keep if members in row]
        page = kept[0] - kept[0] % room if kept else 0
        page = min(page, len(row) - room)
        chosen = list(dict.fromkeys([*kept, *range(page, page + room)]))[:room]
        shown = [row[place] for place in sorted(chosen)]
        fold = Rect(line.right + _GAP, line.centre[1] - 17, _FOLD_WIDTH, 34)
        draw_fold(canvas, fold, len(row) - room)
    pitch = min((line.width + _GAP) / len(shown), size.widest + 40)
    width = min(pitch - _GAP, size.widest)
    x, y = line.centre
    return {
        members: Rect.around((x + pitch * (place - (len(shown) - 1) / 2), y), width, line.height)
        for place, members in enumerate(shown)
    }


def _draw_node(canvas: Canvas, place: Rect, node: Node, size: int, key: str) -> None:
    x, y = place.centre
    room, pitch = place.width - 6, (place.height - 8) / len(node.lines)
    fits = all(text_width(line, size, bold=True) <= room for line in node.lines)
    with canvas.group(key, place.centre):
        if node.ringed:
            ring = Tone.FOCUS if node.tone is Tone.MUTED else node.tone
            canvas.box(place.grown(4, 4), ring, radius=9, hollow=True)
        canvas.box(place, node.tone, dashed=node.dashed)
        for row, line in enumerate(node.lines):
            is_name = row < len(node.lines) - node.figures
            canvas.text(
                x,
                y + pitch * (row - (len(node.lines) - 1) / 2),
                line,
                node.tone,
                bold=is_name,
                size=size if fits else SMALL,
                align="middle",
                width=room,
                struck=node.struck and is_name,
            )

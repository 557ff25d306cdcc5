"""Where the T-tree's arrays go: a row for each level, folded round the paths that must show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from mining.structures.t_tree import Path
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.lessons.apriori_t.lookup import children, levels, survivors
from stepmine.lessons.baskets.wording import ItemsetRun
from stepmine.lessons.run import per_run

BREAK_WIDTH = 16  # of the mark that stands for slots left out

_ARRAY_GAP = 14
_ROOMY_SLOT = 88
_LONG_NAME = 104  # longer names are shortened
_MOST_ROWS = 5
_MEASURED = 200


@dataclass
class Array:
    parent: Path
    slots: Sequence[int]  # those in view
    length: int
    places: dict[int, Rect] = field(default_factory=dict)

    def breaks(self) -> list[bool]:
        """Whether slots are left out before each one in view, and after the last."""
        return [b - a > 1 for a, b in pairwise([-1, *self.slots, self.length])]

    def width(self, slot_width: float) -> float:
        return len(self.slots) * slot_width + sum(self.breaks()) * BREAK_WIDTH

    def place(self, line: Rect, x: float, slot_width: float) -> None:
        for slot, is_broken in zip(self.slots, self.breaks(), strict=False):
            x += BREAK_WIDTH * is_broken
            self.places[slot] = line._replace(x=x, width=slot_width)
            x += slot_width

    @property
    def outline(self) -> Rect:
        first, last = self.places[self.slots[0]], self.places[self.slots[-1]]
        before, after = (BREAK_WIDTH * self.breaks()[end] for end in (0, -1))
        return first._replace(x=first.x - before, width=last.right - first.x + before + after)


@per_run
def _narrowest_slot(run: ItemsetRun, by_number: bool) -> float:
    labels = [f"[{len(run.data.items)}]"] if by_number else run.data.items[:_MEASURED]
    widest = max(text_width(str(label), SMALL, bold=True) for label in labels)
    count = text_width(f"✓ {run.data.supports.max():,}", SMALL)
    return max(min(widest + 6, _LONG_NAME), count + 6)


def labelled_by_number(run: ItemsetRun, width: float) -> bool:
    """Whether the lower slots show numbers, as names would not fit and the top array keys them."""
    items, slot = len(run.data.items), _narrowest_slot(run, False)
    if items * slot > width:
        return False
    lengths = survivors(run, 1)[1:]  # of the arrays of level 2
    return bool(lengths.sum() * slot + (len(lengths) - 1) * _ARRAY_GAP > width)


def lay_out(
    run: ItemsetRun, area: Rect, depth: int, keep: Sequence[Path]
) -> dict[int, list[Array]]:
    """The arrays of each level in view, down to `depth`. Every path in `keep` has its slots."""
    is_small = len(run.data.items) * _narrowest_slot(run, False) <= area.width
    rows = min(len(levels(run)) if is_small else max(depth, 3), _MOST_ROWS)
    height = {4: 58, 5: 50}.get(rows, 64)
    pitch = min((area.height - height) / max(rows - 1, 1), 190)
    sizes = [1, *range(max(2, depth - rows + 2), depth + 1)]
    by_number = labelled_by_number(run, area.width)
    laid: dict[int, list[Array]] = {}
    widest = max(_ROOMY_SLOT, _narrowest_slot(run, False) + 24)
    for row, size in enumerate(sizes):
        above = {
            (*array.parent, slot): place.centre[0]
            for array in laid.get(size - 1, ())
            for slot, place in array.places.items()
        }
        wanted = [path[: size - 1] for path in keep if len(path) >= size]
        parents = [parent for parent in dict.fromkeys([*wanted, *above]) if children(run, parent)]
        line = Rect(area.x, area.y + row * pitch, area.width, height)
        narrowest = _narrowest_slot(run, by_number and size > 1)
        arrays = _chosen(run, parents, keep, line.width, narrowest)
        if arrays:  # no slot is wider than those above, so that arrays stay under their parents
            fixed = sum(array.width(0) + _ARRAY_GAP for array in arrays) - _ARRAY_GAP
            slots = sum(len(array.slots) for array in arrays)
            widest = min(widest, (line.width - fixed) / slots)
            _spread(arrays, line, widest, above)
        laid[size] = arrays
    return laid


def _chosen(
    run: ItemsetRun, parents: Sequence[Path], keep: Sequence[Path], room: float, slot_width: float
) -> list[Array]:
    """As many of these arrays as fit, from left to right. The first ones matter most."""
    lengths = [parent[-1] if parent else len(run.data.items) for parent in parents]
    whole = sum(lengths) * slot_width + (len(parents) - 1) * _ARRAY_GAP <= room
    arrays: list[Array] = []
    for place, (parent, length) in enumerate(zip(parents, lengths, strict=True)):
        needed = _needed(parent, keep)
        sharers = max(1, sum(bool(_needed(other, keep)) for other in parents[place:]))
        share = (room - (sharers - 1) * _ARRAY_GAP) / sharers
        array = Array(parent, range(length), length)
        if not whole and length * slot_width > share:
            cells = int((share - BREAK_WIDTH) // (slot_width + BREAK_WIDTH))
            array.slots = _window(run, parent, needed, cells)
        if array.slots:
            arrays.append(array)
            room -= array.width(slot_width) + _ARRAY_GAP
    return sorted(arrays, key=lambda array: array.parent)


def _needed(parent: Path, keep: Sequence[Path]) -> list[int]:
    size = len(parent)
    return list(dict.fromkeys(p[size] for p in keep if len(p) > size and p[:size] == parent))


def _window(run: ItemsetRun, parent: Path, needed: list[int], cells: int) -> list[int]:
    """The needed slots, and a page of the others that are generated round the first of them."""
    slots = list(children(run, parent))
    active = slots.index(needed[0]) if needed and needed[0] in slots else 0
    cells = max(cells, len(needed))
    page = max(0, min(active - active % max(cells, 1), len(slots) - cells))
    return sorted(list(dict.fromkeys([*needed, *slots[page : page + cells]]))[:cells])


def _spread(arrays: list[Array], line: Rect, slot_width: float, above: dict[Path, float]) -> None:
    """Put each array as near to its parent as the others allow."""
    widths = [array.width(slot_width) for array in arrays]
    packed = [0.0, *accumulate(width + _ARRAY_GAP for width in widths)]
    slack = line.width + _ARRAY_GAP - packed[-1]
    # An array may move right of its packed place, but no further than those on its right do.
    shifts = [
        above.get(array.parent, line.centre[0]) - width / 2 - line.x - start
        for array, width, start in zip(arrays, widths, packed, strict=False)
    ]
    for place, array in enumerate(arrays):
        shift = (max(shifts[: place + 1]) + min(shifts[place:])) / 2
        array.place(line, line.x + packed[place] + min(max(shift, 0), slack), slot_width)

"""The T-tree as indexed arrays, with an arrow to each subset that is looked up."""

from collections.abc import Mapping

from mining.algorithms.apriori_t import (
    Growing,
    Joined,
    Judged,
    LookedUp,
    Pruned,
    Sweeping,
    XChecked,
)
from mining.algorithms.t_tree import Path
from mining.itemsets import Finish
from mining.words import counted
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lookup import children, path_at, survivors
from stepmine.lessons.apriori_t.progress import TONES, Fate, Progress
from stepmine.lessons.apriori_t.tree_layout import BREAK_WIDTH, Array, labelled_by_number, lay_out
from stepmine.lessons.baskets.wording import item_name, set_name

_LEGEND = "In each slot: the item above, its support count below. – is an empty slot."


def draw_tree(canvas: Canvas, progress: Progress) -> None:
    _TreePicture(canvas, progress).draw()


class _TreePicture:
    def __init__(self, canvas: Canvas, progress: Progress) -> None:
        self.canvas, self.progress = canvas, progress
        self.run, self.event = progress.moment.run, progress.moment.event
        self.tree, self.depth = progress.level.tree, progress.level.size
        self.area = Rect(canvas.area.x, 72, canvas.area.width, 372)
        self.by_number = labelled_by_number(self.run, self.area.width)
        self.looked_up = {self.tree.path(s): there for s, there in progress.looked_up.items()}
        self.walk = next(reversed(self.looked_up), ())  # the latest look-up
        focus = progress.focus
        joining = isinstance(self.event, Joined | LookedUp | XChecked)
        self.sibling = (*focus[:-2], focus[-1]) if joining else ()

    def draw(self) -> None:
        keep = [path_at(self.progress.level, self.progress.in_view), self.walk, self.sibling]
        laid = lay_out(self.run, self.area, self.depth, keep)
        rows = {size: list(filter(self._exists, arrays)) for size, arrays in laid.items()}
        arrays = [array for row in rows.values() for array in row]
        places = {(*a.parent, slot): place for a in arrays for slot, place in a.places.items()}
        for array in sorted(arrays[1:], key=lambda array: self._link_tone(array) != Tone.MUTED):
            self._draw_link(array, places)
        for array in arrays:
            self._draw_breaks(array)
        looks = {path: self._look(path) for path in places}
        for path in sorted(places, key=lambda path: looks[path][1] not in (Tone.PLAIN, Tone.MUTED)):
            self._draw_slot(path, places[path], *looks[path])
        for path, there in self.looked_up.items():
            if path in places:
                self._draw_arrow(places[self.progress.focus], places[path], there)
        if self.depth == 1:
            self._draw_bars(places)
        self._draw_folds(rows)
        self._draw_notes()

    def _exists(self, array: Array) -> bool:
        """An array appears with its first candidate, and the top one is there from the start."""
        if len(array.parent) + 1 < self.depth or not array.parent:
            return True
        first = next(iter(children(self.run, array.parent).values()))
        return first < self.progress.made or array.parent == self.progress.focus[: self.depth - 1]

    def _look(self, path: Path) -> tuple[str, Tone, bool]:
        """A slot's lower line, its tone, and whether it is dashed."""
        fate, count, raised = self.progress.slot(path)
        focus = self.progress.focus
        text = f"{count:,}" if fate in (Fate.WAITING, Fate.FREQUENT) else "–"
        if path in self.looked_up:
            return (
                (f"✓ {text}", Tone.GOOD, False) if self.looked_up[path] else ("✗", Tone.BAD, False)
            )
        if len(path) < self.depth or isinstance(self.event, Finish):
            lit = path in (focus[: len(path)], self.sibling)
            lit |= isinstance(self.event, Growing) and self._is_elder_sibling(path, fate)
            rest = Tone.PLAIN if fate is Fate.FREQUENT else Tone.MUTED
            walked = path == self.walk[: len(path)]
            return text, Tone.FOCUS if lit else Tone.OTHER if walked else rest, False
        if raised or (path == focus and fate is Fate.WAITING):
            return text, Tone.CURRENT, False
        if fate is Fate.WAITING and isinstance(self.event, Growing | Sweeping):
            return text, Tone.FOCUS if path[:-1] == focus else Tone.PLAIN, False
        marks = {
            Fate.TRYING: "?",
            Fate.REFUSED: "✗",
            Fate.FREQUENT: f"✓ {count:,}",
            Fate.RARE: "–" if isinstance(self.event, Pruned) else f"✗ {count:,}",
        }
        return marks.get(fate, text), TONES[fate], fate in (Fate.TRYING, Fate.REFUSED)

    def _is_elder_sibling(self, path: Path, fate: Fate) -> bool:
        focus = self.progress.focus
        return fate is Fate.FREQUENT and path[:-1] == focus[:-1] and path < focus

    def _draw_slot(self, path: Path, place: Rect, figure: str, tone: Tone, dashed: bool) -> None:
        canvas, (x, y) = self.canvas, place.centre
        name, number = str(self.run.data.items[self.tree.order[path[-1]]]), str(path[-1] + 1)
        label = number if self.by_number and len(path) > 1 else name
        room, offset = place.width - 4, place.height / 5 + 1
        with canvas.group(str(path), place.centre):
            if path == self.progress.focus and isinstance(self.event, Judged):
                canvas.box(place.grown(4, 4), tone, hollow=True)
            canvas.box(place, tone, radius=3, dashed=dashed)
            for text, middle, bold in ((label, y - offset, True), (figure, y + offset, False)):
                size = TEXT_SIZE if text_width(text, bold=bold) <= room - 4 else SMALL
                canvas.text(x, middle, text, tone, bold=bold, size=size, align="middle", width=room)
            if len(path) == 1 and name != number:
                index = f"[{number}]"
                canvas.text(
                    x, place.y - 13, index, Tone.MUTED, size=SMALL, align="middle", width=room
                )

    def _draw_breaks(self, array: Array) -> None:
        if not any(array.breaks()):
            return
        outline = array.outline
        self.canvas.box(outline, Tone.MUTED, radius=3, dashed=True)
        ends = [*(place.x for place in array.places.values()), outline.right]
        for end, is_broken in zip(ends, array.breaks(), strict=True):
            for step in (-4, 0, 4) if is_broken else ():
                self.canvas.dot((end - BREAK_WIDTH / 2 + step, outline.centre[1]), 1.3)

    def _link_tone(self, array: Array) -> Tone:
        size = len(array.parent)
        if array.parent == self.progress.focus[:size]:
            return Tone.FOCUS
        return Tone.OTHER if array.parent == self.walk[:-1][:size] else Tone.MUTED

    def _draw_link(self, array: Array, places: Mapping[Path, Rect]) -> None:
        """From a node to its array, or from its top node where the levels between are folded."""
        if not (start := places.get(array.parent) or places.get(array.parent[:1])):
            return
        (x, _), (end_x, _), end_y = start.centre, array.outline.centre, array.outline.y
        middle = (start.bottom + end_y) / 2
        self.canvas.line(
            [(x, start.bottom), (x, middle), (end_x, middle), (end_x, end_y)],
            self._link_tone(array),
            curved=True,
            dashed=array.parent not in places,
            key=f"link{array.parent}",
        )

    def _draw_arrow(self, candidate: Rect, subset: Rect, there: bool) -> None:
        x, end_x = candidate.centre[0], subset.centre[0]
        x += (candidate.width / 2 - 8) * (1 if end_x > x else -1)
        rise = candidate.y - subset.bottom
        points = [(x, candidate.y), (x, candidate.y - rise / 2), (end_x, candidate.y)]
        tone = Tone.GOOD if there else Tone.BAD
        tip = (end_x, subset.bottom + 2)
        self.canvas.line([*points, tip], tone, curved=True, dashed=True, arrow=True)

    def _draw_bars(self, places: Mapping[Path, Rect]) -> None:
        """While the top array is alone, hang each count below its slot, against the minimum."""
        minimum, top = self.run.result.query.min_count, max(p.bottom for p in places.values()) + 8
        unit = (self.area.bottom - 14 - top) / max(minimum, int(self.run.data.supports.max()))
        for path, place in places.items():
            fate, count, raised = self.progress.slot(path)
            if count:
                bar = Rect(place.centre[0] - 16, top, 32, max(count * unit, 2))
                self.canvas.box(bar, Tone.FOCUS if raised else TONES[fate], radius=3)
        y = top + minimum * unit
        self.canvas.line([(self.area.x, y), (self.area.right, y)], Tone.WARN, dashed=True)
        self.canvas.text(
            self.area.x, 470, f"Dashed line: the minimum count of {minimum:,}.", Tone.WARN
        )

    def _draw_folds(self, rows: Mapping[int, list[Array]]) -> None:
        """Count what is out of view, above the right end of each row."""
        progress, previous = self.progress, 0
        for size, arrays in rows.items():
            if size < self.depth or progress.judged == len(progress.level):
                nodes, kinds = len(survivors(self.run, size)), [Fate.FREQUENT]
            else:
                nodes = progress.made - int(progress.level.refused[: progress.made].sum())
                kinds = [Fate.WAITING, Fate.RARE, Fate.FREQUENT]
            paths = [(*array.parent, slot) for array in arrays for slot in array.slots]
            hidden = nodes - sum(progress.slot(path).fate in kinds for path in paths)
            if arrays and hidden:
                y = arrays[0].outline.y - 13 if size > 1 else 25
                text = f"+ {counted(hidden, 'node')}" + " at the top" * (size == 1)
                self.canvas.text(self.area.right, y, text, Tone.MUTED, size=SMALL, align="end")
            if arrays and (skipped := size - previous - 1):
                text = f"+ {counted(skipped, 'level')}"
                self.canvas.text(
                    self.area.x, arrays[0].outline.y - 13, text, Tone.MUTED, size=SMALL
                )
            previous = size

    def _draw_notes(self) -> None:
        """Spell out the paths that are lit."""
        x, width = self.area.x, self.area.width
        notes = [(self.progress.focus, "{} is the path {}", Tone.FOCUS)]
        notes += [(self.walk, "Look up {}: {}", Tone.OTHER)]
        for y, (path, form, tone) in zip((470, 496), notes, strict=True):
            if len(path) > 1:
                steps = " → ".join(map(self._label, path))
                text = form.format(set_name(self.run, self.tree.itemset(path)), steps)
                self.canvas.text(x, y, text, tone, bold=True, width=width)
        if not self.walk:
            self.canvas.text(x, 496, _LEGEND, Tone.MUTED, size=SMALL, width=width)

    def _label(self, slot: int) -> str:
        return str(slot + 1) if self.by_number else item_name(self.run, int(self.tree.order[slot]))

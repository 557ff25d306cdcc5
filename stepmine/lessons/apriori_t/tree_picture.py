"""The T-tree as indexed arrays, with an arrow to each subset that is looked up."""

from collections.abc import Mapping
from itertools import pairwise

from mining.algorithms.apriori_t import (
    Counting,
    Generating,
    Growing,
    Joined,
    Judged,
    LookedUp,
    Pruned,
    Pruning,
    Sweeping,
    XChecked,
)
from mining.results.itemsets import Finish
from mining.structures.t_tree import Path
from mining.words import counted
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lookup import children, path_at, survivors
from stepmine.lessons.apriori_t.progress import TONES, Fate, Progress
from stepmine.lessons.apriori_t.tree_layout import BREAK_WIDTH, Array, labelled_by_number, lay_out
from stepmine.lessons.baskets.panels import draw_card
from stepmine.lessons.baskets.wording import item_name, set_name

_NOTES = (470, 496)  # the two lines under the tree
_LEAST_BARS = 80
_PLAN = (
    (Generating, "Generate", "Give a slot to each set that could still be frequent."),
    (Counting, "Count", "Read the baskets once, adding to the slots."),
    (Pruning, "Prune", "Empty the slots that fall short, and go a level down."),
)


def draw_tree(canvas: Canvas, progress: Progress) -> None:
    _TreePicture(canvas, progress).draw()


class _TreePicture:
    def __init__(self, canvas: Canvas, progress: Progress) -> None:
        self.canvas, self.progress = canvas, progress
        self.run, self.event = progress.moment.run, progress.moment.event
        self.tree, self.depth = progress.level.tree, progress.level.size
        self.area = Rect(canvas.area.x, 72, canvas.area.width, 372)
        self.note_width = self.area.width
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
        for array in sorted(arrays[1:], key=lambda array: self._link_tone(array) != Tone.PLAIN):
            self._draw_link(array, places)
        for array in arrays:
            self._draw_breaks(array)
        looks = {path: self._look(path) for path in places}
        quiet = (Tone.PLAIN, Tone.MUTED)  # drawn first, so that a lit slot keeps its whole outline
        for path in sorted(
            places, key=lambda p: (looks[p][1] not in quiet, p == self.progress.focus)
        ):
            self._draw_slot(path, places[path], *looks[path])
        for path, there in self.looked_up.items():
            if path in places:
                self._draw_arrow(places[self.progress.focus], places[path], there)
        if self.progress.read:
            self._draw_bars(places)
        elif len(arrays) == 1:
            self._draw_plan()
        self._draw_folds(rows, places)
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
        label = f"[{number}]" if self.by_number and len(path) > 1 else name
        room, offset = place.width - 4, place.height / 5 + 1
        with canvas.group(str(path), place.centre):
            if path == self.progress.focus and isinstance(self.event, Judged):
                canvas.box(place.grown(4, 4), tone, hollow=True)
            canvas.box(place, tone, radius=3, dashed=dashed)
            for text, middle, bold in ((label, y - offset, True), (figure, y + offset, False)):
                size = TEXT_SIZE if max(text_width(text, bold=bold), 38) <= room - 4 else SMALL
                canvas.text(x, middle, text, tone, bold=bold, size=size, align="middle", width=room)
            if len(path) == 1 and name != number:
                canvas.note(x, place.y - 13, f"[{number}]", "middle", room)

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
        return Tone.OTHER if array.parent == self.walk[:-1][:size] else Tone.PLAIN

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

    def _draw_plan(self) -> None:
        """While there is room: the three stages of every level, with the one under way lit."""
        pitch = (self.area.width + 36) / len(_PLAN)
        for place, (stage, name, text) in enumerate(_PLAN):
            card = Rect(self.area.x + place * pitch, 210, pitch - 36, 170)
            tone = Tone.FOCUS if isinstance(self.event, stage) else Tone.PLAIN
            draw_card(self.canvas, card, name, text, tone)
            if place:
                y = card.centre[1]
                self.canvas.line([(card.x - 32, y), (card.x - 4, y)], Tone.FOCUS, arrow=True)

    def _draw_bars(self, places: Mapping[Path, Rect]) -> None:
        """Where there is room, hang each count below its slot, against the minimum."""
        row = {path: place for path, place in places.items() if len(path) == self.depth}
        top = max(place.bottom for place in places.values()) + 8
        if isinstance(self.event, Finish) or self.area.bottom - top < _LEAST_BARS:
            return
        level, minimum = self.progress.level, self.run.result.query.min_count
        candidates = (children(self.run, path[:-1]).get(path[-1]) for path in row)
        most = max([minimum, *(level.counts[place] for place in candidates if place is not None)])
        unit = (self.area.bottom - top) / float(most)
        for path, place in row.items():
            fate, count, raised = self.progress.slot(path)
            if count:
                bar = Rect(place.centre[0] - 12, top, 24, max(count * unit, 2))
                self.canvas.box(bar, Tone.FOCUS if raised else TONES[fate], radius=3)
        y = top + minimum * unit
        self.canvas.line([(self.area.x, y), (self.area.right, y)], Tone.WARN, dashed=True)
        note = f"dashed line: minimum count {minimum:,}"
        self.canvas.text(self.area.right, _NOTES[0], note, Tone.WARN, size=SMALL, align="end")
        self.note_width -= text_width(note, SMALL) + 12

    def _draw_folds(self, rows: Mapping[int, list[Array]], places: Mapping[Path, Rect]) -> None:
        """Count what is out of view above each row, at the end that is clearer of links."""
        for above, size in pairwise([0, *rows]):
            arrays = rows[size]
            left_out = {"level": size - above - 1, "node": self._hidden_nodes(size, arrays)}
            text = ", ".join(f"+ {counted(n, noun)}" for noun, n in left_out.items() if n)
            if size == 1 and text:
                self.canvas.corner(f"{text} at the top")
            elif arrays and text:
                ends = [array.outline for array in arrays]
                ends += [places[array.parent] for array in arrays if array.parent in places]
                xs = [end.centre[0] for end in ends]
                on_left = min(xs) - self.area.x > self.area.right - max(xs)
                x, y = self.area.x if on_left else self.area.right, ends[0].y - 13
                self.canvas.note(x, y, text, "start" if on_left else "end")

    def _hidden_nodes(self, size: int, arrays: list[Array]) -> int:
        progress = self.progress
        if size < self.depth or isinstance(self.event, Pruned | Finish):
            nodes, fates = len(survivors(self.run, size)), [Fate.FREQUENT]
        else:
            nodes = progress.made - int(progress.level.refused[: progress.made].sum())
            fates = [Fate.WAITING, Fate.RARE, Fate.FREQUENT]
        paths = [(*array.parent, slot) for array in arrays for slot in array.slots]
        return nodes - sum(progress.slot(path).fate in fates for path in paths)

    def _draw_notes(self) -> None:
        """Spell out the paths that are lit."""
        x, focus = self.area.x, self.progress.focus
        if len(focus) > 1:
            steps = " → ".join(map(self._label, focus))
            text = f"{set_name(self.run, self.tree.itemset(focus))} is the path {steps}"
            if text_width(text, bold=True) > self.note_width:
                text = f"Path {steps}"
            self.canvas.text(x, _NOTES[0], text, Tone.FOCUS, bold=True, width=self.note_width)
        if self.walk:
            text = f"Look up {' → '.join(map(self._label, self.walk))}"
            self.canvas.text(x, _NOTES[1], text, Tone.OTHER, bold=True, width=self.area.width)
        else:
            label = "item’s number" if self.by_number and self.depth > 1 else "item"
            legend = f"In each slot: the {label} above, its count below. A dash means empty."
            self.canvas.note(x, _NOTES[1], legend, width=self.area.width)

    def _label(self, slot: int) -> str:
        return (
            f"[{slot + 1}]" if self.by_number else item_name(self.run, int(self.tree.order[slot]))
        )

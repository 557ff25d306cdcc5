"""The tables beside the tree: a level's candidates, one candidate's subsets, and the survivors."""

import numpy as np

from mining.algorithms.apriori_t import (
    Generating,
    Joined,
    Levelling,
    LookedUp,
    Pruned,
    Sweeping,
    XChecked,
)
from mining.datasets import Integers
from mining.results.itemsets import Start
from mining.structures.t_tree_level import Level
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.apriori_t.lookup import itemset_at, levels, path_at, subsets, survivors
from stepmine.lessons.apriori_t.progress import TONES, Fate, Progress
from stepmine.lessons.baskets.panels import count_width, draw_card
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.run import per_run

_ROW_HEIGHT = 30
_LOWER_HEIGHT = 6 * _ROW_HEIGHT
_VERDICT_WIDTH = text_width("✗ never counted") + 10
_ROLE_WIDTH = text_width("✓ other branch") + 9
_ROLES = {"✓": "found", "✗": "empty slot", "?": "other branch", "–": "not checked"}
_PADDING = 42
_WIDEST = 340


@per_run
def tables_width(run: ItemsetRun) -> int:
    needed = _longest_name(run) + _verdict_width(run, _is_roomy(run)) + _PADDING
    return int(min(max(needed, 272), _WIDEST))


@per_run
def _longest_name(run: ItemsetRun) -> float:
    places = [(level, place) for level in levels(run).values() for place in range(len(level))[:20]]
    return max((text_width(full_name(run, itemset_at(*each))) for each in places), default=0)


def tables_panel(progress: Progress) -> Panel:
    moment, size = progress.moment, progress.level.size
    run, event = moment.run, moment.event
    if isinstance(event, Start) or (isinstance(event, Levelling) and size == 1):
        return _terms_panel(run)
    closing = isinstance(event, Pruned) and bool(event.survivors)
    title = (
        _survivors_title(size, len(survivors(run, size)))
        if closing
        else f"Level {size} candidates (C{size})"
    )
    canvas = Canvas(title, tables_width(run))
    area = canvas.area
    if size > 2 and run.values["x_check"]:  # pairs have nothing to X-check
        look_ups, avoided = progress.tallies()
        area = tallies(canvas, area, [("Look-ups made", look_ups), ("Counts avoided", avoided)])
    upper, lower = area.split_foot(_LOWER_HEIGHT, gap=6)
    if isinstance(event, Levelling):  # there is no candidate yet, and the survivors are the point
        upper, lower = area.split(2 * _ROW_HEIGHT)
    if closing:
        _draw_frequent(canvas, area, progress.level, run, survivors(run, size), None)
        return canvas.panel()
    if isinstance(event, Joined | LookedUp | XChecked):
        _draw_subsets(canvas, lower, progress)
    elif size > 1 and (isinstance(event, Levelling) or moment.within(Generating)):
        _draw_survivors(canvas, lower, progress, size - 1, len(levels(run)[size - 1]))
    elif moment.within(Sweeping):
        _draw_survivors(canvas, lower, progress, size, progress.judged)
    else:
        upper = area
    _draw_candidates(canvas, upper, progress)
    return canvas.panel()


def _terms_panel(run: ItemsetRun) -> Panel:
    """What the tables will list, before there is anything in them."""
    canvas = Canvas("At each level k", tables_width(run))
    minimum = counted(run.result.query.min_count, "basket")
    terms = {
        "Candidates (Ck)": "The sets of k items that are worth counting.",
        "Frequent (Lk)": f"The candidates that are in at least {minimum}.",
    }
    for place, (name, text) in enumerate(terms.items()):
        draw_card(canvas, canvas.area.row(place, pitch=170, gap=12), name, text)
    return canvas.panel()


def _survivors_title(size: int, count: int) -> str:
    return f"Frequent at level {size} (L{size}): {count:,}"


def _is_roomy(run: ItemsetRun) -> bool:
    """Whether verdicts can be words. Beside long names they are only marks."""
    return _longest_name(run) + _VERDICT_WIDTH + _PADDING <= _WIDEST


def _verdict_width(run: ItemsetRun, in_words: bool) -> float:
    return _VERDICT_WIDTH if in_words else count_width(run.data) + 18


def _draw_candidates(canvas: Canvas, area: Rect, progress: Progress) -> None:
    run, level = progress.moment.run, progress.level
    listed = progress.made + (progress.place == progress.made)

    def row(place: int) -> Row:
        path = path_at(level, place)
        fate, count, raised = progress.candidate(level.size, place, path)
        mark, words = {
            Fate.REFUSED: ("✗", " never counted"),
            Fate.WAITING: (f"{count:,}", ""),
            Fate.RARE: (f"✗ {count:,}", ", too rare"),
            Fate.FREQUENT: (f"✓ {count:,}", ""),
        }.get(fate, ("?", ""))
        boxed = raised or place == progress.place
        tone = Tone.FOCUS if boxed and fate is Fate.WAITING else TONES[fate]
        name = Cell(
            full_name(run, level.tree.itemset(path)),
            tone if boxed or fate is Fate.REFUSED else Tone.PLAIN,
            struck=fate is Fate.REFUSED,
        )
        return Row([name, mark + words * _is_roomy(run)], tone, boxed)

    active = listed - 1 if progress.moment.within(Generating) else progress.in_view
    columns = [Column(), Column(_verdict_width(run, _is_roomy(run)), "end")]
    table(canvas, area, columns, listed, row, active, _ROW_HEIGHT, empty="None yet")


def _draw_subsets(canvas: Canvas, area: Rect, progress: Progress) -> None:
    run, level = progress.moment.run, progress.level
    rest = canvas.section(area, "Its subsets")
    parts = subsets(level, level.tree.itemset(progress.focus))
    ahead = run.values["x_check"] and not isinstance(progress.moment.event, XChecked)
    in_words = (
        max(text_width(full_name(run, part)) for part in parts) + _ROLE_WIDTH < area.width - 8
    )
    latest = next(reversed(progress.looked_up), None)

    def row(place: int) -> Row:
        there = True if place < 2 else progress.looked_up.get(parts[place])
        mark = {True: "✓", False: "✗", None: "?" if ahead else "–"}[there]
        role = ("the parent", "its sibling")[place] if place < 2 else _ROLES[mark]
        tone = {True: Tone.GOOD, False: Tone.BAD, None: Tone.MUTED}[there]
        name = Cell(full_name(run, parts[place]), Tone.PLAIN)
        return Row([name, mark + f" {role}" * in_words], tone, parts[place] == latest)

    active = parts.index(latest) if latest else None
    columns = [Column(), Column(_ROLE_WIDTH if in_words else 28, "end")]
    table(canvas, rest, columns, len(parts), row, active, _ROW_HEIGHT)


def _draw_survivors(canvas: Canvas, area: Rect, progress: Progress, size: int, judged: int) -> None:
    """Lk as far as it is known, under a heading."""
    run, level = progress.moment.run, levels(progress.moment.run)[size]
    places = survivors(run, size)
    places = places[: np.searchsorted(places, judged)]
    rest = canvas.section(area, _survivors_title(size, len(places)))
    active = len(places) - 1 if len(places) and level is progress.level else None

    def chip(index: int) -> Chip:
        return Chip(full_name(run, itemset_at(level, int(places[index]))), Tone.GOOD)

    if _is_roomy(run):
        chips(canvas, rest, len(places), chip, active)
    else:
        _draw_frequent(canvas, rest, level, run, places, active)


def _draw_frequent(
    canvas: Canvas, area: Rect, level: Level, run: ItemsetRun, places: Integers, active: int | None
) -> None:
    def row(index: int) -> Row:
        place = int(places[index])
        return Row([full_name(run, itemset_at(level, place)), int(level.counts[place])], Tone.GOOD)

    columns = [Column(), Column(count_width(run.data), "end")]
    table(canvas, area, columns, len(places), row, active, _ROW_HEIGHT)

"""SPADE's pictures: the sequences on the left, and the id-lists or the search on the right."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mining.algorithms.spade import (
    EventListed,
    Extending,
    Finish,
    Joining,
    Judged,
    Searching,
    SequenceJoined,
)
from mining.results.patterns import Pattern, length
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips, lines_height
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import tallies
from stepmine.drawing.theme import Tone, verdict
from stepmine.drawing.windows import page
from stepmine.lessons.sequences.grid import Light, draw_sequences, page_size
from stepmine.lessons.sequences.matches import first_match
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade.item_lists import item_lists_panel
from stepmine.lessons.spade.join_table import join_panel
from stepmine.lessons.spade.join_view import JoinView
from stepmine.lessons.spade.lookup import SpadeMoment, current_join, holders, id_list, prefix
from stepmine.lessons.spade.search import extending_panel, result_panel, waiting_panel
from stepmine.lessons.wording import against

_LEFT = 590
_RIGHT = STAGE_WIDTH - PANEL_GAP - _LEFT
_GRID_HEIGHT = 312
_MOST_BADGES = 6


def panels(moment: SpadeMoment) -> Sequence[Panel]:
    event, canvas = moment.event, Canvas("Sequences", _LEFT)
    grid, foot = canvas.area.split(_GRID_HEIGHT, gap=4)
    join = current_join(moment)
    if extending := moment.within(Extending):
        _draw_class(canvas, foot, moment, extending, join)
    if join:
        view = JoinView.of(moment, join)
        _draw_join(canvas, grid, moment, view)
        _draw_badges(canvas, foot, moment, view.kept > 0, view.done, view.active)
        return [canvas.panel(), join_panel(moment, view, _RIGHT)]
    if isinstance(event, Extending | Judged):
        _draw_pattern(canvas, grid, foot, moment, event.pattern)
    else:
        _draw_overview(canvas, grid, foot, moment)
    match event:
        case Extending():
            return [canvas.panel(), extending_panel(moment, event, _RIGHT)]
        case Searching() if event.waiting < event.found:  # at first, just the items wait
            return [canvas.panel(), waiting_panel(moment, event, _RIGHT)]
        case Finish():
            return [canvas.panel(), result_panel(moment.run, _RIGHT)]
    return [canvas.panel(), item_lists_panel(moment, _RIGHT)]


def _draw_overview(canvas: Canvas, grid: Rect, foot: Rect, moment: SpadeMoment) -> None:
    data, event, size = moment.run.data, moment.event, page_size(moment.run.data)
    active, lights = None, {}
    if isinstance(event, EventListed):
        active = data.sequence_of(event.event)
        lights = {active: Light({int(data.event_ids[event.event]): Tone.CURRENT})}
    draw_sequences(canvas, grid, data, page(len(data), size, active), lights, active)
    figures: list[tuple[str, object]] = [("Events", len(data.events)), ("Items", len(data.items))]
    if isinstance(event, Searching):
        figures = [("Frequent so far", event.found), ("Waiting to be extended", event.waiting)]
    elif isinstance(event, Finish):
        result = moment.run.result
        figures = [("Frequent patterns", len(result)), ("Joins", result.work["joins"])]
    tallies(canvas, foot, figures)


def _draw_pattern(
    canvas: Canvas, grid: Rect, foot: Rect, moment: SpadeMoment, pattern: Pattern
) -> None:
    """Light one pattern in the sequences that hold it."""
    run, event, data = moment.run, moment.event, moment.run.data
    holds = holders(run, id_list(run, pattern))
    size = page_size(data)
    shown = list(range(len(data))) if len(data) <= size else np.flatnonzero(holds)[:size].tolist()
    tone = Tone.FOCUS if not isinstance(event, Judged) else _verdict_tone(event)
    lights = {}
    for sequence in shown:
        row = data.row(sequence)
        match = first_match(row, pattern)
        lit = [eid for eid in row if pattern[0][0] in row[eid]] if length(pattern) == 1 else match
        lights[sequence] = Light(dict.fromkeys(lit, tone), match, tone, _items(pattern))
    draw_sequences(canvas, grid, data, shown, lights)
    _draw_badges(canvas, foot, moment, holds, len(data), None)


def _items(pattern: Pattern) -> set[int]:
    return {item for element in pattern for item in element}


def _verdict_tone(event: Judged) -> Tone:
    return verdict(event.frequent)[1]


def _draw_join(canvas: Canvas, grid: Rect, moment: SpadeMoment, view: JoinView) -> None:
    data, event, join = moment.run.data, moment.event, view.join
    items, lights = _items(join.pattern), {}
    for band in view.bands:  # a long sequence shows the events that are in the table
        eids = [row[-1] for line in band.lines for row in line[:2] if row]
        lights[band.sequence] = Light(dict.fromkeys(eids, Tone.PLAIN), items=items)
    if isinstance(event, Judged):
        tone = _verdict_tone(event)
        for band in view.bands:
            if match := first_match(data.row(band.sequence), join.pattern):
                cells = dict.fromkeys([*match, *band.kept], tone)
                lights[band.sequence] = Light(cells, match, tone, items)
    elif isinstance(event, SequenceJoined):
        row = data.row(event.sequence)
        path = first_match(row, join.pattern) or first_match(row, join.left)
        cells = dict.fromkeys([*path, *event.left] if join.together else path, Tone.FOCUS)
        cells |= dict.fromkeys(event.kept, Tone.GOOD)
        for eid in event.right:
            cells.setdefault(eid, Tone.BAD)
        lights[event.sequence] = Light(cells, path, items=items)
    draw_sequences(canvas, grid, data, view.sequences, lights, view.active)


def _draw_class(
    canvas: Canvas, foot: Rect, moment: SpadeMoment, extending: Extending, join: Joining | None
) -> None:
    data, own, members = moment.run.data, extending.pattern, list(extending.members)
    shared = prefix(own)
    title = "The class of frequent items"
    if shared:
        title = f"The class with prefix P = {full_name(data, shared)}"
    canvas.text(foot.x, foot.y + 12, title, Tone.MUTED, width=foot.width)
    tones = {join.right: Tone.OTHER, own: Tone.FOCUS} if join else {own: Tone.FOCUS}

    def chip(place: int) -> Chip:
        member = members[place]
        return Chip(full_name(data, member), tones.get(member, Tone.PLAIN), bold=member in tones)

    line = Rect(foot.x, foot.y + 28, foot.width, lines_height(2))
    chips(canvas, line, len(members), chip, members.index(join.right if join else own))


def _draw_badges(
    canvas: Canvas,
    foot: Rect,
    moment: SpadeMoment,
    holds: NDArray[np.bool_],
    done: int,
    active: int | None,
) -> None:
    """A badge for each sequence: it holds the pattern, it does not, or its turn is to come."""
    data, event, count = moment.run.data, moment.event, int(holds[:done].sum())
    line = Rect(foot.x, foot.bottom - CHIP_HEIGHT - 2, foot.width, CHIP_HEIGHT)
    text, tone = f"Support so far: {count:,}", Tone.PLAIN
    if isinstance(event, Judged):
        text = f"Support: {against(count, moment.run.result.query.min_count)}"
        tone = _verdict_tone(event)
    elif isinstance(event, Extending):
        text = f"Support: {count:,}"
    used = canvas.text(line.x, line.centre[1], text, tone, bold=True, width=260)

    badges, newest = list(range(len(data))), active
    if len(data) > _MOST_BADGES:  # then only those that support it get one
        badges = np.flatnonzero(holds[:done]).tolist()
        newest = len(badges) - 1 if badges and active is not None else None

    def badge(place: int) -> Chip:
        sequence = badges[place]
        if sequence >= done:
            return Chip(f"○ {sid(data, sequence)}", Tone.MUTED, dashed=True)
        mark, tone = verdict(bool(holds[sequence]), Tone.MUTED)
        return Chip(f"{mark} {sid(data, sequence)}", tone, bold=sequence == active)

    x = line.x + max(used.width + 16, 176)
    if badges:
        x = canvas.note(x, line.centre[1], "SID").right + 8
    strip = line._replace(x=x, width=line.right - x)
    chips(canvas, strip, len(badges), badge, newest)

"""The pictures of the scans and the split: the number line, and the tables beside it."""

from collections.abc import Sequence

from mining.algorithms.recurring import RunsFound, Sorted
from mining.algorithms.runs import Closed, Scan, Scanned, Scanning, Visited
from mining.algorithms.split import CHOSEN, GREEDY, Grabbing, Solving
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.theme import Tone
from stepmine.lessons.recurring.calendar_panels import calendar_panels
from stepmine.lessons.recurring.lookup import covered, leftover_days
from stepmine.lessons.recurring.number_line import WIDTH, colour_of, number_line_panel, open_runs
from stepmine.lessons.recurring.wording import EventMoment, day_name, due_name, run_name

_SIDE = STAGE_WIDTH - WIDTH - PANEL_GAP
_MOST_STEPS_TO_SHOW = 60


def panels(moment: EventMoment) -> Sequence[Panel]:
    event = moment.event
    if moment.run.result.query.mode == "calendar":
        return calendar_panels(moment)
    if isinstance(event, RunsFound):
        side = _result_panel(moment, event)
    elif moment.within(Grabbing) or moment.within(Solving):
        side = _choices_panel(moment)
    elif isinstance(event, Scanning):
        side = _steps_panel(moment, event)
    elif isinstance(event, Scanned):
        side = _found_panel(moment, event)
    elif moment.within(Scanning):
        side = _dictionaries_panel(moment)
    else:
        side = _input_panel(moment)
    return [number_line_panel(moment), side]


def _input_panel(moment: EventMoment) -> Panel:
    query, in_order = moment.run.result.query, isinstance(moment.event, Sorted)
    canvas = Canvas("Sorted" if in_order else "As given", _SIDE)
    days = query.values if in_order else query.days

    def row(place: int) -> Row:
        position = query.positions[days[place]] if in_order else place
        name = day_name(moment.run, days[place], year=True)
        return Row([Cell(name, bold=True), Cell(position, Tone.MUTED)], key=f"value {position}")

    columns = [Column(heading="Value"), Column(110, "end", "Position")]
    table(canvas, canvas.area, columns, len(days), row, row_height=38)
    return canvas.panel()


def _steps_panel(moment: EventMoment, event: Scanning) -> Panel:
    canvas = Canvas("Widths", _SIDE)
    most, scanned = moment.run.result.query.max_step, set(event.steps)
    steps = range(1, most + 1) if most <= _MOST_STEPS_TO_SHOW else event.steps
    figures = [("To scan", len(scanned)), ("Skipped", most - len(scanned))]

    def chip(place: int) -> Chip:
        if steps[place] in scanned:
            return Chip(f"{steps[place]:,}", Tone.FOCUS, bold=True)
        return Chip(f"{steps[place]:,}", Tone.MUTED, dashed=True)

    chips(canvas, tallies(canvas, canvas.area, figures), len(steps), chip)
    return canvas.panel()


def _dictionaries_panel(moment: EventMoment) -> Panel:
    run, event = moment.run, moment.event
    canvas = Canvas("The two dictionaries", _SIDE)
    area = _draw_progress(canvas, moment)
    left = 176 if run.data.dated else 130
    for x, name, meaning in ((0, "nexts", "needs → start"), (left, "seqs", "start → run so far")):
        canvas.text(area.x + x, area.y + 14, name, bold=True)
        canvas.note(area.x + x, area.y + 39, meaning)
    area = area.split(58)[1]
    dropped = event.dropped[-2:] if isinstance(event, Visited) else ()
    runs = [*dropped, *open_runs(moment)]
    active = len(runs) - 1 if isinstance(event, Visited) else None

    def row(place: int) -> Row:
        found, gone = runs[place], place < len(dropped)
        start, due = day_name(run, found[0]), due_name(run, found)
        is_too_wide = run.data.dated and len(found) > 1  # and its first day is the key anyway
        so_far = f"[…, {day_name(run, found[-1])}]" if is_too_wide else run_name(run, found)
        cells = [f"{due} → {start}", f"{start} → {so_far}"]
        tone = Tone.WARN if gone else Tone.FOCUS if place == active else Tone.PLAIN
        looks = [Cell(cell, struck=gone) for cell in cells]
        return Row(looks, tone, boxed=place == active, key=f"open {found[0]}")

    table(canvas, area, [Column(left), Column()], len(runs), row, active, empty="Both are empty.")
    if isinstance(event, Visited | Closed) and (more := event.open_runs - len(event.nexts)):
        canvas.corner(f"+ {more:,} open")
    return canvas.panel()


def _found_panel(moment: EventMoment, event: Scanned) -> Panel:
    canvas = Canvas(f"Runs of width {event.step:,}", _SIDE)
    area = _draw_progress(canvas, moment)

    runs = [*event.shown, *event.hidden]

    def row(place: int) -> Row:
        name = run_name(moment.run, runs[place])
        if place >= len(event.shown):
            return Row([Cell(name, struck=True), "hidden"], Tone.BAD)
        return Row([Cell(name, Tone.GOOD), counted(len(runs[place]), "value")])

    table(
        canvas, area, [Column(), Column(110, "end")], len(runs), row, empty="None is long enough."
    )
    return canvas.panel()


def _draw_progress(canvas: Canvas, moment: EventMoment) -> Rect:
    """Show the steps to scan, with the one in hand lit, and return the room above them."""
    above, foot = canvas.area.split_foot(64)
    phase = moment.within(Scanning)
    scan = moment.event if isinstance(moment.event, Scanned) else moment.within(Scan)
    assert phase and scan
    steps, now = phase.steps, phase.steps.index(scan.step)

    def chip(place: int) -> Chip:
        tone = Tone.CURRENT if place == now else Tone.MUTED if place < now else Tone.PLAIN
        return Chip(f"{steps[place]:,}", tone, bold=place == now)

    canvas.note(foot.x, foot.y + 12, "Widths to scan")
    chips(canvas, foot.split(28)[1], len(steps), chip, now)
    return above


def _choices_panel(moment: EventMoment) -> Panel:
    run, solving = moment.run, moment.within(Solving)
    canvas = Canvas("Runs to choose from", _SIDE)
    runs = run.first(Grabbing).runs
    taken = list(moment.state[CHOSEN if solving else GREEDY])
    used = {day for part in taken for day in part}
    figures = [("Runs chosen", len(taken)), ("Values covered", covered(taken))]
    tone = Tone.GOOD if solving else Tone.OTHER

    def holds(whole: range, part: range) -> bool:
        return part.step == whole.step and part[0] in whole

    def row(place: int) -> Row:
        found = runs[place]
        name = run_name(run, found)
        if any(holds(found, part) for part in taken):
            verdict = "✓ taken" if found in taken else "✓ in part"
            return Row([name, verdict], tone, boxed=place == active)
        if not used.isdisjoint(found):
            return Row([name, "✗ overlaps"], Tone.MUTED)
        return Row([name, ""])

    active = next((n for n, found in enumerate(runs) if taken and holds(found, taken[-1])), None)
    area = tallies(canvas, canvas.area, figures)
    table(canvas, area, [Column(), Column(110, "end")], len(runs), row, active, row_height=38)
    return canvas.panel()


def _result_panel(moment: EventMoment, event: RunsFound) -> Panel:
    run = moment.run
    canvas = Canvas("Result", _SIDE)
    figures = [("Runs", len(event.runs)), ("Values left over", len(leftover_days(run)))]

    def row(place: int) -> Row:
        found = event.runs[place]
        positions = (str(run.result.query.positions[day]) for day in found[:12])
        return Row([Cell(run_name(run, found), colour_of(place), bold=True), ", ".join(positions)])

    columns = [Column(heading="Run"), Column(140, heading="Positions")]
    area = tallies(canvas, canvas.area, figures)
    table(canvas, area, columns, len(event.runs), row, row_height=38)
    return canvas.panel()

"""The number line, with open runs as arcs above it and finished runs in lanes below."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain

from mining.algorithms.recurring import RunsFound
from mining.algorithms.runs import CLOSED, SHOWN, Closed, Hidden, Scan, Scanned, Scanning, Visited
from mining.algorithms.split import CHOSEN, GREEDY, Chosen, Grabbed, Grabbing, Solving
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, Label, hops, labels, marks
from stepmine.lessons.recurring.lanes import Lane, draw_lanes
from stepmine.lessons.recurring.lookup import covered, leftover_days
from stepmine.lessons.recurring.wording import EventMoment, EventRun, day_name, due_name
from stepmine.practice.questions import coming

WIDTH = 800
_LEFT, _RIGHT = 104, WIDTH - 24
_LINE_Y = 204
_LANES = Rect(16, 264, WIDTH - 32, 246)
_VALUES_IN_VIEW = 30
_DAYS_WITHOUT_A_YEAR = 400
_MOST_ARCS = 12
_MOST_LANES = 7
_COLOURS = (Tone.GOOD, Tone.FOCUS, Tone.OTHER)


def colour_of(place: int) -> Tone:
    """Matches a run of the result to its arcs, its lane and its row."""
    return _COLOURS[place % len(_COLOURS)]


def open_runs(moment: EventMoment) -> list[range]:
    """The runs in the two dictionaries, the one that is due first at the front."""
    event, scan = moment.event, moment.within(Scan)
    if not scan or not isinstance(event, Visited | Closed):
        return []
    return [range(start, due, scan.step) for due, start in reversed(event.nexts)]


def number_line_panel(moment: EventMoment) -> Panel:
    run, event = moment.run, moment.event
    canvas = Canvas("Number line", WIDTH, main=True)
    focus, tone = _focus(moment)
    reached = _reached(moment)
    axis = _axis(run, focus, reached)
    canvas.line([(_LEFT - 12, _LINE_Y), (_RIGHT + 8, _LINE_Y)], Tone.MUTED, weight=2)
    for found in open_runs(moment)[-_MOST_ARCS:]:
        if found != focus:
            _draw_open(canvas, axis, found, Tone.OTHER)
    for short in event.dropped[-_MOST_ARCS:] if isinstance(event, Visited) else ():
        _draw_open(canvas, axis, short, Tone.WARN)
    if isinstance(event, Hidden):
        hops(canvas, axis, _LINE_Y, event.inside, Tone.GOOD)
    if isinstance(event, RunsFound) and run.result.query.mode == "split":
        for place, part in enumerate(event.runs[:_MOST_ARCS]):
            hops(canvas, axis, _LINE_Y, part, colour_of(place))
    if focus and isinstance(event, Visited | Closed):
        _draw_open(canvas, axis, focus, tone, missed=isinstance(event, Closed))
    elif focus:
        hops(canvas, axis, _LINE_Y, focus, tone, dashed=tone is Tone.BAD)
    _draw_values(canvas, moment, axis)
    _draw_finished(canvas, moment, axis)
    return canvas.panel()


def _focus(moment: EventMoment) -> tuple[range | None, Tone]:
    """The run that this step is about."""
    match event := moment.event:
        case Visited() | Closed():
            return event.run, Tone.FOCUS
        case Grabbed(found):
            return found, Tone.OTHER
        case Chosen(found) | Scanned(shown=[found, *_]):
            return found, Tone.GOOD
        case Hidden(found) | Scanned(hidden=[found, *_]):
            return found, Tone.BAD
    return None, Tone.PLAIN


def _reached(moment: EventMoment) -> int | None:
    """The value that the scan is at."""
    event = moment.event
    if isinstance(event, Closed):
        return event.value
    return event.run[-1] if isinstance(event, Visited) else None


def _axis(run: EventRun, focus: range | None, reached: int | None) -> Axis:
    """All the values with room for due dates, or a page of them round the focus."""
    values = run.result.query.values or [0]
    low, high = values[0], values[-1]
    if len(values) <= 2 * _VALUES_IN_VIEW or not focus:
        spare = min(run.result.query.max_step, (high - low) // 8 + 1)
        return Axis(_LEFT, _RIGHT, low, high + spare)
    page = max(3 * focus.step // 2, (high - low) * _VALUES_IN_VIEW // len(values) // 3, 1)
    here = focus[min(len(focus) - 1, 2)] if reached is None else reached
    start = low + max(0, (here - low) // page - 1) * page
    return Axis(_LEFT, _RIGHT, start, start + 3 * page)


def _draw_open(canvas: Canvas, axis: Axis, found: range, tone: Tone, missed: bool = False) -> None:
    """A run so far, and a hollow mark where its next value is due."""
    due = found[-1] + found.step
    hops(canvas, axis, _LINE_Y, found, tone)
    tone = Tone.WARN if missed else tone
    if axis.holds(due):
        hops(canvas, axis, _LINE_Y, (found[-1], due), tone, dashed=True)
        canvas.dot((axis.x(due), _LINE_Y), 10.5, tone, hollow=True)
    elif due > axis.high and axis.holds(found[-1]):
        start = axis.x(found[-1])
        rise = _LINE_Y - min(30 + (_RIGHT - start) / 4, 90)
        points = [(start, _LINE_Y), ((start + _RIGHT) / 2, rise), (_RIGHT + 14, rise)]
        canvas.line(points, tone, curved=True, dashed=True, arrow=True)


def _draw_values(canvas: Canvas, moment: EventMoment, axis: Axis) -> None:
    run, values = moment.run, moment.run.result.query.values
    (focus, tone), reached = _focus(moment), _reached(moment)
    marks(canvas, axis, _LINE_Y, values, Tone.PLAIN, radius=7)
    wanted = []
    if reached is not None and axis.holds(reached):
        x = axis.x(reached)
        canvas.line([(x, _LINE_Y + 54), (x, _LINE_Y + 40)], Tone.FOCUS, arrow=True, key="pointer")
        wanted.append(Label(x, day_name(run, reached), Tone.FOCUS, bold=True))
    if focus:
        marks(canvas, axis, _LINE_Y, focus, tone, radius=7)
        wanted += [
            Label(axis.x(day), day_name(run, day), tone, True) for day in axis.spaced(focus, 12)
        ]
    years = axis.high - axis.low > _DAYS_WITHOUT_A_YEAR
    apart = 12 if not run.data.dated else 124 if years else 68
    for day in axis.spaced(values, apart):
        wanted.append(Label(axis.x(day), day_name(run, day, years), Tone.PLAIN))
    labels(canvas, _LINE_Y + 26, [*wanted, *_due_labels(moment, axis)])
    if before := bisect_left(values, axis.low):
        canvas.note(16, _LINE_Y, f"← {before:,}", width=_LEFT - 30)
    if after := len(values) - bisect_left(values, axis.high + 1):
        canvas.corner(f"{after:,} more →")


def _due_labels(moment: EventMoment, axis: Axis) -> Iterator[Label]:
    """Names for the hollow marks that the caption speaks of."""
    match moment.event:
        case Visited(found, dropped):
            runs = [(found, Tone.FOCUS), *((short, Tone.WARN) for short in dropped[-2:])]
        case Closed(found):
            runs = [(found, Tone.WARN)]
        case _:
            return
    for each, tone in runs:
        if axis.holds(due := each[-1] + each.step):
            yield Label(axis.x(due), due_name(moment.run, each), tone)


def _draw_finished(canvas: Canvas, moment: EventMoment, axis: Axis) -> None:
    event = moment.event
    if isinstance(event, RunsFound):
        left = leftover_days(moment.run)
        last = [Lane("left over", left, Tone.WARN, joined=False)] * bool(left)
        crowded = len(event.runs) >= _MOST_LANES  # then the leftovers go first, to stay in view
        runs = [
            _lane(found, colour_of(place)) for place, found in enumerate(event.runs[:_MOST_LANES])
        ]
        rows = [*last, *runs] if crowded else [*runs, *last]
        draw_lanes(canvas, _LANES, axis, len(event.runs) + len(last), rows.__getitem__, roomy=True)
    elif isinstance(event, Grabbing):  # all the runs at once, to show how they overlap
        draw_lanes(
            canvas, _LANES, axis, len(event.runs), lambda n: _lane(event.runs[n], Tone.OTHER)
        )
    elif moment.within(Grabbing) or moment.within(Solving):
        rows = list(_split_lanes(moment))
        active = len(rows) - 1 if isinstance(event, Grabbed | Chosen) else None
        draw_lanes(canvas, _LANES, axis, len(rows), rows.__getitem__, active)
    elif moment.within(Scanning):
        _draw_scanned(canvas, moment, axis)
    else:
        _draw_no_lanes(canvas)


def _draw_scanned(canvas: Canvas, moment: EventMoment, axis: Axis) -> None:
    event, closed = moment.event, moment.state[CLOSED]
    found = list(chain(*moment.state[SHOWN].values(), closed))
    focus: Sequence[range] = [event.run] if isinstance(event, Closed | Hidden) else ()
    if isinstance(event, Scanned):
        focus = event.shown
    active = None
    if focus and isinstance(event, Scanned):
        active = len(found) - len(focus)
    elif focus and focus[0] in closed:
        active = len(found) - len(closed) + list(closed).index(focus[0])
    latest = found[-_MOST_LANES:] if active is None and len(found) > _MOST_LANES else None

    def lane_at(place: int) -> Lane:
        if latest:  # while a scan goes on, keep the newest lanes in view
            earlier = Lane(
                f"+ {counted(len(found) - _MOST_LANES + 1, 'earlier run')}", tone=Tone.MUTED
            )
            return _lane(latest[place], Tone.GOOD) if place else earlier
        hidden = closed.get(found[place]) is not None
        unjudged = Tone.FOCUS if found[place] in closed else Tone.GOOD
        return _lane(found[place], Tone.BAD if hidden else unjudged)._replace(hidden=hidden)

    draw_lanes(canvas, _LANES, axis, len(latest or found), lane_at, active)
    if not found:
        _draw_no_lanes(canvas)


def _draw_no_lanes(canvas: Canvas) -> None:
    canvas.box(_LANES, Tone.MUTED, dashed=True, hollow=True)
    canvas.text(*_LANES.centre, "Finished runs drop into lanes here.", Tone.MUTED, align="middle")


def _split_lanes(moment: EventMoment) -> Iterator[Lane]:
    total = counted(len(moment.run.result.query.values), "value")
    attempts = [("Longest first", GREEDY, Tone.OTHER)]
    if moment.within(Solving):
        attempts.append(("Best split", CHOSEN, Tone.GOOD))
    for name, table, tone in attempts:
        runs = list(moment.state[table])
        figure = f"{covered(runs):,} of {total}"
        if table is CHOSEN and not isinstance(coming(moment), RunsFound):
            figure = f"{figure} so far" if runs else "?"
        yield Lane(f"{name}: {figure}", tone=tone)
        yield from (_lane(part, tone, name) for part in runs)


def _lane(found: range, tone: Tone, group: str = "") -> Lane:
    return Lane(f"width {found.step:,}", found, tone, key=f"{group}{found.start}+{found.step}")

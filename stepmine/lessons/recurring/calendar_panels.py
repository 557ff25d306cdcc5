"""The pictures of the search for schedules: a calendar, and the candidates with their luck."""

from collections.abc import Sequence
from datetime import date

from mining.algorithms.cycles import WEEKDAYS
from mining.algorithms.luck import Candidate
from mining.algorithms.recurring import SchedulesFound, Start
from mining.algorithms.schedules import (
    SCHEDULES,
    Accepted,
    Adopted,
    Followed,
    PayeeDone,
    Ranking,
    Stopped,
    Weighed,
    has_stopped,
)
from mining.payees import without_how_paid
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, Label, labels
from stepmine.lessons.recurring.lanes import Lane, draw_lanes, roomy_pitch
from stepmine.lessons.recurring.lookup import (
    current_payee,
    current_ranking,
    found_schedules,
    leftover_days,
    payees,
)
from stepmine.lessons.recurring.month_grid import MonthGrid
from stepmine.lessons.recurring.wording import (
    EventMoment,
    EventRun,
    day_name,
    luck_text,
    month_name,
    punctuality,
)
from stepmine.lessons.wording import clipped

_WIDTH = 780
_SIDE = STAGE_WIDTH - _WIDTH - PANEL_GAP
_CARD_HEIGHT = 96
_LANES_TOP = 86
_MOST_DRAWN = 8  # schedules on one calendar
_COLOURS = (Tone.GOOD, Tone.OTHER)
_RIVAL_COLOURS = (Tone.FOCUS, Tone.OTHER, Tone.WARN)
LETTERS = "ABC"


def calendar_panels(moment: EventMoment) -> Sequence[Panel]:
    run, payee = moment.run, current_payee(moment)
    alone = len(payees(run)) == 1 and len(run.data) > 0
    if alone:
        main = _calendar_panel(moment, next(iter(payees(run))))
    elif payee is not None or (isinstance(moment.event, Start) and run.data):
        main = _calendar_panel(moment, payee)
    else:
        main = _overview_panel(moment)
    return [main, _side_panel(moment, payee)]


def _side_panel(moment: EventMoment, payee: str | None) -> Panel:
    run, event = moment.run, moment.event
    if isinstance(event, Followed):
        return _due_dates_panel(run, event)
    weighing = isinstance(event, Ranking | Accepted) or _tried(moment)
    if weighing and (ranking := current_ranking(moment)):
        return _candidates_panel(moment, *ranking)
    if isinstance(event, SchedulesFound | PayeeDone | Adopted | Accepted | Stopped):
        return _schedules_panel(moment, payee)
    return _payments_panel(run, payee)


def _tried(moment: EventMoment) -> Candidate | None:
    """The candidate that this step is about, unless it is already a schedule."""
    match moment.event:
        case Followed(candidate) | Weighed(candidate):
            return candidate
        case Stopped(_, best):
            return best
    return None


def _calendar_panel(moment: EventMoment, payee: str | None) -> Panel:
    """One payee's payments, or without one, the whole statement's."""
    run, event, query = moment.run, moment.event, moment.run.result.query
    canvas = Canvas(f"Calendar of {clipped(payee, 36)}" if payee else "Calendar", _WIDTH, main=True)
    days = query.values if payee is None else [query.days[index] for index in payees(run)[payee]]
    kept = moment.state[SCHEDULES].get(payee or "", ())
    tried = _tried(moment)
    if isinstance(event, Followed):
        focus = event.candidate.stretch.days[event.place]
    elif tried:
        focus = tried.stretch.days[0]
    else:
        focus = kept[-1].stretch.days[-1] if kept else days[0]
    dues = (each.stretch.next_due for name, each in found_schedules(run) if name == payee)
    grid = MonthGrid(canvas, run, days, max(dues, default=days[-1]), focus)
    grid.dots(days, Tone.PLAIN)
    for place, schedule in list(enumerate(kept))[-_MOST_DRAWN:]:
        grid.stretch(schedule.stretch, _COLOURS[place % 2], paid=len(schedule.indices))
    match event:
        case Followed(Candidate(stretch), place):
            grid.stretch(stretch, Tone.FOCUS, paid=place + 1)
            if stretch.lateness[place]:
                grid.ring(stretch.days[place] - stretch.lateness[place], Tone.WARN)
        case Ranking(rivals):
            for rival, tone in zip(rivals, _RIVAL_COLOURS, strict=False):
                grid.stretch(rival.stretch, tone)
        case Adopted(gained=gained):
            grid.dots([query.days[index] for index in gained], Tone.FOCUS)
        case _ if tried:
            grid.stretch(tried.stretch, Tone.WARN if isinstance(event, Stopped) else Tone.FOCUS)
    return canvas.panel()


def _overview_panel(moment: EventMoment) -> Panel:
    """A lane for each payee at the start, and for each schedule at the end."""
    run, query = moment.run, moment.run.result.query
    done = isinstance(moment.event, SchedulesFound)
    canvas = Canvas("Schedules" if done else "Payments", _WIDTH, main=True)
    days = query.values or [1]
    axis = Axis(240, _WIDTH - 26, days[0], days[-1] + min(60, (days[-1] - days[0]) // 6 + 1))
    labels(canvas, 64, _ticks(run, axis))
    area = canvas.area.split(_LANES_TOP - canvas.area.y)[1]
    groups = list(payees(run).items())

    def payee_lane(place: int) -> Lane:
        name, indices = groups[place]
        tone = Tone.FOCUS if len(indices) >= query.min_length else Tone.PLAIN
        return Lane(name, [query.days[index] for index in indices], tone, joined=False)

    found = found_schedules(run)

    def schedule_lane(place: int) -> Lane:
        name, schedule = found[place]
        tone = Tone.MUTED if has_stopped(query, schedule) else Tone.GOOD
        return Lane(name, schedule.stretch.days, tone, next_due=schedule.stretch.next_due)

    if done:
        area, foot = area.split_foot(36, gap=4)
        draw_lanes(canvas, area, axis, len(found), schedule_lane, roomy=True)
        left = Lane("left over", leftover_days(run), Tone.WARN, joined=False)
        draw_lanes(canvas, foot, axis, bool(left.days), lambda _: left)
    else:
        draw_lanes(canvas, area, axis, len(groups), payee_lane, roomy=True)
    return canvas.panel()


def _ticks(run: EventRun, axis: Axis) -> list[Label]:
    """Months, each at its middle, or else day numbers."""
    if not run.data.dated:
        return [Label(axis.x(day), str(day)) for day in axis.spaced(run.result.query.values, 110)]
    first = date.fromordinal(axis.low)
    months = range(first.year * 12 + first.month - 1, date.max.year * 12 + 12)
    every = (axis.high - axis.low) // 150 + 1
    middles = [date(month // 12, month % 12 + 1, 15) for month in months[::every][:6]]
    shown = [day for day in middles if day.toordinal() <= axis.high]
    return [Label(axis.x(day.toordinal()), month_name(day)) for day in shown]


def _payments_panel(run: EventRun, payee: str | None) -> Panel:
    data = run.data
    indices = range(len(data)) if payee is None else payees(run)[payee]
    canvas = Canvas("As given" if payee is None else "In date order", _SIDE)

    def row(place: int) -> Row:
        index = indices[place]
        amount = data.amounts[index] if data.amounts else None
        return Row(
            [
                day_name(run, run.result.query.days[index], year=not data.payees),
                Cell(without_how_paid(data.payees[index]) if data.payees else "", Tone.MUTED),
                "" if amount is None else str(amount),
            ]
        )

    columns = [Column(74 if data.payees else 200), Column(), Column(84, "end")]
    table(canvas, canvas.area, columns, len(indices), row)
    return canvas.panel()


def _due_dates_panel(run: EventRun, event: Followed) -> Panel:
    stretch = event.candidate.stretch
    canvas = Canvas(stretch.in_words().capitalize(), _SIDE)

    def row(place: int) -> Row:
        day, late = stretch.days[place], stretch.lateness[place]
        gap = day - stretch.days[place - 1] if place else ""
        cells = [day_name(run, day - late), day_name(run, day)]
        now = place == event.place
        lateness = Cell(late, Tone.WARN if late else None, bold=late != 0)
        return Row([*cells, lateness, gap], Tone.FOCUS if now else Tone.PLAIN, boxed=now)

    columns = [Column(heading="Due"), Column(heading="Paid")]
    columns += [Column(90, "end", "Days late"), Column(70, "end", "Gap")]
    table(canvas, canvas.area, columns, event.place + 1, row, event.place)
    return canvas.panel()


def _candidates_panel(moment: EventMoment, ranked_at: int, ranking: Ranking) -> Panel:
    event, rivals = moment.event, ranking.rivals
    canvas = Canvas("Candidates", _SIDE)
    canvas.corner(f"{len(rivals)} of {ranking.candidates:,} shown")
    area = canvas.area
    for place, rival in enumerate(rivals):
        tone, verdict = Tone.PLAIN, ""
        if isinstance(event, Ranking):
            tone = _RIVAL_COLOURS[place]
        elif isinstance(event, Weighed) and event.candidate.indices == rival.indices:
            tone = Tone.FOCUS
        elif isinstance(event, Accepted) and event.schedules[-1].indices == rival.indices:
            tone, verdict = Tone.GOOD, "✓ a schedule"
        elif isinstance(event, Stopped):
            tone, verdict = Tone.WARN, "✗ chance"
        known = not isinstance(event, Ranking | Weighed) or moment.index > ranked_at + place
        card = Rect(area.x, area.y + place * (_CARD_HEIGHT + 8), area.width, _CARD_HEIGHT)
        canvas.box(card, tone)
        x, room = card.x + 12, card.width - 24
        title = f"{LETTERS[place]}: {rival.stretch.in_words()}"
        title += f", {rival.amount} each" * (rival.amount is not None)
        canvas.text(x, card.y + 20, title, tone, bold=True, width=room)
        since = f"{punctuality(rival)}, from {day_name(moment.run, rival.stretch.days[0])}"
        canvas.text(x, card.y + 48, since, size=SMALL, width=room)
        luck = f"luck {luck_text(rival.luck) if known else '?'}"
        canvas.text(x, card.y + 75, luck, tone, bold=known, width=room - 130)
        canvas.text(card.right - 12, card.y + 75, verdict, tone, bold=True, align="end")
    y = area.bottom - 128
    base = canvas.text(area.x, y, "luck = n × (w × others / span)", bold=True)
    canvas.text(base.right + 2, y - 10, "length − 1", size=SMALL)
    legend = (
        "n: the payments to pick from. others: those not in the candidate, or 1. "
        "w: 1 + the worst lateness. span: days from first to last."
    )
    canvas.paragraph(area.split_foot(104)[1], legend)
    return canvas.panel()


def _schedules_panel(moment: EventMoment, payee: str | None) -> Panel:
    run, state = moment.run, moment.state[SCHEDULES]
    canvas = Canvas("Schedules found", _SIDE)
    found = [each for name, mine in state.items() if payee in (None, name) for each in mine]
    total = len(run.data) if payee is None else len(payees(run)[payee])
    is_final = isinstance(moment.event, PayeeDone | SchedulesFound)
    left = total - sum(len(schedule.indices) for schedule in found)

    def row(place: int) -> Row:
        stretch, last = found[place].stretch, found[place].indices[-1]
        amount = run.data.amounts[last] if run.data.amounts else None
        about = str(len(stretch.days) if amount is None else amount)
        due = day_name(run, stretch.next_due)
        tone = Tone.GOOD if payee is None and run.data.payees else _COLOURS[place % 2]
        if is_final and has_stopped(run.result.query, found[place]):
            tone, due = Tone.MUTED, "stopped"
        words = stretch.in_words()
        if stretch.cycle.unit == WEEKDAYS:  # too long for the column
            words = words.removeprefix("monthly on the ")
        return Row([Cell(words, tone), about, due])

    columns = [Column(heading="When")]
    columns += [Column(96, "end", "Amount" if run.data.amounts else "Payments")]
    columns += [Column(92, "end", "Next due")]
    area = tallies(canvas, canvas.area, [("Payments left over", left)])
    pitch = roomy_pitch(area.bottom - _LANES_TOP, len(found))  # level with the lanes beside them
    head = Rect(area.x, _LANES_TOP - pitch, area.width, area.bottom - _LANES_TOP + pitch)
    table(canvas, head, columns, len(found), row, row_height=pitch, empty="None.")
    return canvas.panel()

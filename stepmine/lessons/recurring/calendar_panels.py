"""The pictures of the search for schedules: a calendar, and the candidates with their luck."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle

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
)
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table, tallies
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, Label, labels
from stepmine.lessons.recurring.lanes import Lane, draw_lanes, roomy_pitch
from stepmine.lessons.recurring.lookup import current_payee, current_ranking, leftover_days, payees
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
LETTERS = "ABC"


def calendar_panels(moment: EventMoment) -> Sequence[Panel]:
    run, event, payee = moment.run, moment.event, current_payee(moment)
    alone = len(payees(run)) == 1 and len(run.data) > 0
    if payee is not None or alone:
        main = _calendar_panel(moment, next(iter(payees(run))) if payee is None else payee)
    else:
        main = _overview_panel(moment)
    if isinstance(event, Followed):
        return [main, _due_dates_panel(run, event)]
    weighing = isinstance(event, Ranking | Weighed | Accepted) or getattr(event, "best", None)
    if weighing and (ranking := current_ranking(moment)):
        return [main, _candidates_panel(moment, *ranking)]
    if isinstance(event, SchedulesFound | PayeeDone | Adopted | Accepted | Stopped):
        return [main, _schedules_panel(moment, payee)]
    return [
        main,
        _payments_panel(run, range(len(run.data)) if payee is None else payees(run)[payee]),
    ]


def _calendar_panel(moment: EventMoment, payee: str) -> Panel:
    run, event = moment.run, moment.event
    canvas = Canvas(f"Calendar of {clipped(payee, 36)}" if payee else "Calendar", _WIDTH, main=True)
    days = [run.result.query.days[index] for index in payees(run)[payee]]
    kept = moment.state[SCHEDULES].get(payee, ())
    tried: Candidate | None = getattr(event, "candidate", None) or getattr(event, "best", None)
    in_focus = tried or (kept[-1] if kept else None)
    place = event.place if isinstance(event, Followed) else 0 if tried else -1
    grid = MonthGrid(canvas, run, days, in_focus.stretch.days[place] if in_focus else days[0])
    grid.dots(days, Tone.PLAIN)
    for schedule, tone in zip(kept[-8:], cycle((Tone.GOOD, Tone.OTHER)), strict=False):
        grid.stretch(schedule.stretch, tone, paid=len(schedule.indices))
    if isinstance(event, Followed):
        stretch = event.candidate.stretch
        grid.stretch(stretch, Tone.FOCUS, paid=place + 1)
        if stretch.lateness[place]:
            grid.ring(stretch.days[place] - stretch.lateness[place], Tone.WARN)
    elif tried:
        grid.stretch(tried.stretch, Tone.WARN if isinstance(event, Stopped) else Tone.FOCUS)
    return canvas.panel()


def _overview_panel(moment: EventMoment) -> Panel:
    """A lane for each payee at the start, and for each schedule at the end."""
    run, query = moment.run, moment.run.result.query
    done = isinstance(moment.event, SchedulesFound)
    canvas = Canvas("Schedules" if done else "Payments", _WIDTH, main=True)
    days = query.values or [1]
    axis = Axis(220, _WIDTH - 26, days[0], days[-1] + min(60, (days[-1] - days[0]) // 6 + 1))
    labels(canvas, 64, _ticks(run, axis))
    area = canvas.area.split(_LANES_TOP - canvas.area.y)[1]
    groups = list(payees(run).items())

    def payee_lane(place: int) -> Lane:
        name, indices = groups[place]
        tone = Tone.FOCUS if len(indices) >= query.min_length else Tone.PLAIN
        return Lane(name, [query.days[index] for index in indices], tone, joined=False)

    found = [(name, each) for name, mine in moment.state[SCHEDULES].items() for each in mine]

    def schedule_lane(place: int) -> Lane:
        name, stretch = found[place][0], found[place][1].stretch
        return Lane(name, stretch.days, Tone.GOOD, next_due=stretch.next_due)

    if done:
        area, foot = area.split(area.height - 40, gap=4)
        draw_lanes(canvas, area, axis, len(found), schedule_lane, roomy=True)
        left = Lane("left over", leftover_days(run), Tone.WARN, joined=False)
        draw_lanes(canvas, foot, axis, bool(left.days), lambda _: left)
    elif isinstance(moment.event, Start):
        everything = Lane("all payees", query.values, Tone.FOCUS, joined=False)
        draw_lanes(canvas, area, axis, bool(query.values), lambda _: everything)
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


def _payments_panel(run: EventRun, indices: Sequence[int]) -> Panel:
    data = run.data
    canvas = Canvas("As given", _SIDE)

    def row(place: int) -> Row:
        index = indices[place]
        amount = data.amounts[index] if data.amounts else None
        return Row(
            [
                day_name(run, run.result.query.days[index], year=not data.payees),
                Cell(data.payees[index] if data.payees else "", Tone.MUTED),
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
        lateness = Cell(late, Tone.WARN if late else None, bold=late > 0)
        return Row([*cells, lateness, gap], Tone.FOCUS if now else Tone.PLAIN, boxed=now)

    columns = [Column(heading="Due"), Column(heading="Paid")]
    columns += [Column(90, "end", "Days late"), Column(70, "end", "Gap")]
    table(canvas, canvas.area, columns, event.place + 1, row, event.place)
    return canvas.panel()


def _candidates_panel(moment: EventMoment, ranked_at: int, ranking: Ranking) -> Panel:
    event, rivals = moment.event, ranking.rivals
    canvas = Canvas(f"Candidates: {len(rivals)} of {ranking.candidates:,}", _SIDE)
    area = canvas.area
    for place, rival in enumerate(rivals):
        tone, verdict = Tone.PLAIN, ""
        if isinstance(event, Weighed) and event.candidate.indices == rival.indices:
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
        "n: the payments to pick from. Others: those not in the stretch, or 1. "
        "w: the worst lateness plus 1. Span: the days from first to last."
    )
    canvas.paragraph(area.split(area.height - 104)[1], legend)
    return canvas.panel()


def _schedules_panel(moment: EventMoment, payee: str | None) -> Panel:
    run, state = moment.run, moment.state[SCHEDULES]
    canvas = Canvas("Schedules found", _SIDE)
    found = [each for name, mine in state.items() if payee in (None, name) for each in mine]
    total = len(run.data) if payee is None else len(payees(run)[payee])
    left = total - sum(len(schedule.indices) for schedule in found)

    def row(place: int) -> Row:
        stretch, last = found[place].stretch, found[place].indices[-1]
        amount = run.data.amounts[last] if run.data.amounts else None
        about = str(len(stretch.days) if amount is None else amount)
        due = day_name(run, stretch.next_due)
        return Row([Cell(stretch.in_words(), Tone.GOOD), about, due])

    columns = [Column(heading="When")]
    columns += [Column(96, "end", "Amount" if run.data.amounts else "Payments")]
    columns += [Column(92, "end", "Next due")]
    area = tallies(canvas, canvas.area, [("Payments left over", left)])
    pitch = roomy_pitch(area.bottom - _LANES_TOP, len(found))  # level with the lanes beside them
    head = Rect(area.x, _LANES_TOP - pitch, area.width, area.bottom - _LANES_TOP + pitch)
    table(canvas, head, columns, len(found), row, row_height=pitch)
    if not found:
        canvas.text(area.x, _LANES_TOP + 26, "None.", Tone.MUTED)
    return canvas.panel()

"""The picture of a join: two id-lists, and the rows that they give."""

from mining.algorithms.spade import Joining, Judged
from mining.results.patterns import length
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, wrap
from stepmine.drawing.theme import Tone
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade.join_view import LEFT, RESULT, RIGHT, Band, JoinView, Row
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun, join_kind, name, shows_every_match

_MIDDLES = (100, 286, 530)  # of the columns
_COLUMN_WIDTH = 164


def join_panel(moment: SpadeMoment, view: JoinView, width: int) -> Panel:
    run, join = moment.run, view.join
    title = "SID: every EID" if shows_every_match(run) else "Id-lists (SID, EID)"
    canvas = Canvas(title, width, main=True)
    rule = canvas.text(canvas.area.right, 25, _rule(join), Tone.MUTED, align="end")
    kind = join_kind(join.left, join.right, join.together)
    canvas.text(rule.x - 10, 25, f"{kind.capitalize()} join:", bold=True, align="end")

    body = _draw_headings(canvas, run, join)
    pitch = min(body.height / max(sum(band.height for band in view.bands), 1), 64)
    y = body.y
    for band in view.bands:
        strip = Rect(body.x, y, body.width, band.height * pitch)
        canvas.rule(strip)
        if band.sequence == view.active:
            canvas.box(strip.grown(4, -1), Tone.FOCUS, key="active")
        _draw_band(canvas, strip, run, view, band)
        y = strip.bottom
    if isinstance(moment.event, Judged) and not moment.event.count:
        canvas.text(_MIDDLES[RESULT], body.y + pitch / 2, "empty", Tone.WARN, align="middle")
    return canvas.panel()


def _rule(join: Joining) -> str:
    """The rule of this join, where P is the prefix that the class shares."""
    if len(join.left[-1]) > 1:
        return "(P x), (P y) ⇒ (P x y)" if join.together else "(P x), P → y ⇒ (P x) → y"
    start = "P → " if length(join.left) > 1 else ""
    y = "x" if join.left == join.right else "y"
    end = "(x y)" if join.together else f"x → {y}"
    return f"{start}x, {start}{y} ⇒ {start}{end}"


def _draw_headings(canvas: Canvas, run: SpadeRun, join: Joining) -> Rect:
    """Name the three patterns, on one line or two, and return the room below."""
    width = _COLUMN_WIDTH + 16
    patterns = (join.left, join.right, join.pattern)
    headings = [wrap(full_name(run.data, pattern), width, bold=True) for pattern in patterns]
    tall = any(len(lines) > 1 for lines in headings)
    tones = (Tone.FOCUS, Tone.OTHER, Tone.PLAIN)
    for x, lines, tone in zip(_MIDDLES, headings, tones, strict=True):
        if len(lines) > 2:  # a long pattern keeps its end, which is where it grows
            lines[:-1] = [" ".join(lines[:-1])]
        for place, line in enumerate(lines, 2 - len(lines) if tall else 0):
            y = canvas.area.y + 18 + 24 * place
            canvas.text(x, y, line, tone, bold=True, align="middle", width=width)
    return canvas.area.split(62 if tall else 40)[1]


def _draw_band(canvas: Canvas, area: Rect, run: SpadeRun, view: JoinView, band: Band) -> None:
    now, done = band.sequence == view.active, band.sequence < view.done
    label, together = sid(run.data, band.sequence), view.join.together
    pitch = area.height / band.height

    def write(column: int, y: float, row: Row, tone: Tone, struck: bool = False) -> Rect:
        text = label + (": " if shows_every_match(run) else ", ")
        text += ", ".join(map(str, row))
        x, room = _MIDDLES[column], _COLUMN_WIDTH - (40 if column == RIGHT else 0)
        return canvas.text(x, y, text, tone, bold=now, struck=struck, align="middle", width=room)

    source = None  # the left row that lets the right rows stay
    linked = set()  # the lecture's view may have many rows for an event, and one arrow will do
    for place, (left, right, result) in enumerate(band.lines):
        y = area.y + pitch * (place + 0.5)
        if left:
            matters = left[-1] in band.kept if together else place == 0
            if matters:
                source = write(LEFT, y, left, Tone.FOCUS if now else Tone.PLAIN)
            else:
                write(LEFT, y, left, Tone.MUTED if done else Tone.PLAIN, done and together)
        made = write(RESULT, y, result, Tone.GOOD) if done and result else None
        if not right:
            continue
        stays = right[-1] in band.kept
        if not now:
            dropped = done and not stays
            write(RIGHT, y, right, Tone.MUTED if dropped else Tone.PLAIN, dropped)
            continue
        tested = write(RIGHT, y, right, Tone.OTHER)
        x = max(tested.right + 12, _MIDDLES[RIGHT] + 40)
        room = (made.x - 4 if made else area.right) - x
        text, tone = _reason(run, view.join, band, right[-1]), Tone.GOOD if stays else Tone.BAD
        reason = canvas.text(x, y, text, tone, size=SMALL, bold=True, width=room)
        if stays and source and right[-1] not in linked:
            linked.add(right[-1])
            _link(canvas, (source.right + 8, source.centre[1]), (tested.x - 6, y))
            if made and made.x - reason.right > 36:
                canvas.line([(reason.right + 8, y), (made.x - 6, y)], Tone.GOOD, arrow=True)

    y = area.bottom - pitch / 2
    for column, hidden in enumerate(band.hidden):
        if hidden and (done or column != RESULT):
            canvas.note(_MIDDLES[column], y, f"+ {hidden:,} more", "middle")
    if not band.lines:
        x, text = (_MIDDLES[LEFT] + _MIDDLES[RIGHT]) / 2, f"no rows in sequence {label}"
        canvas.note(x, y, text, "middle", 2 * _COLUMN_WIDTH)


def _reason(run: SpadeRun, join: Joining, band: Band, eid: int) -> str:
    """Why a row of the right list stays or goes."""
    if join.together:
        return "✓ in both" if eid in band.kept else "✗ not in both"
    if not band.left:
        return f"✗ no earlier {name(run, join.left)}"
    if eid in band.kept:
        return f"✓ {band.left[0]} < {eid}"
    return "✗ same event" if eid == band.left[0] else "✗ too early"


def _link(canvas: Canvas, start: tuple[float, float], end: tuple[float, float]) -> None:
    middle = (start[0] + end[0]) / 2 - 6
    points = [start, (middle, start[1]), (middle, end[1]), end]
    canvas.line(points, Tone.FOCUS, curved=True, arrow=True)

"""MPFPS's pictures. The middle one, drawn here, shows one itemset's list, tests and shares."""

from collections.abc import Sequence

from mining.algorithms.mpfps import Checked, Extended, Finish, Judged, Listing, Taken
from mining.algorithms.periods import Periodicity
from mining.datasets import Integers
from mining.words import percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.meter import meter
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone, verdict
from stepmine.lessons.mpfps.lookup import Subject, positions_in, subject
from stepmine.lessons.mpfps.search import search_panel
from stepmine.lessons.mpfps.timelines import WIDTH, timelines_panel
from stepmine.lessons.mpfps.wording import (
    TESTS,
    PeriodicMoment,
    PeriodicRun,
    comparisons,
    full_name,
    passes,
)

_MIDDLE = 310
_SEARCH = STAGE_WIDTH - WIDTH - _MIDDLE - 2 * PANEL_GAP
_MEASURES = ("Occurrences", "Longest period", "Deviation")
_CARD_PITCH, _CARD_GAP = 80, 8
_SHARES_HEIGHT, _SHARE_PITCH = 216, 95

Numbers = Sequence[int] | Integers


def panels(moment: PeriodicMoment) -> Sequence[Panel]:
    about = subject(moment)
    middle = _middle_panel(moment, about)
    return [timelines_panel(moment, about), middle, search_panel(moment, _SEARCH)]


def _middle_panel(moment: PeriodicMoment, about: Subject | None) -> Panel:
    run, event = moment.run, moment.event
    if isinstance(event, Judged):
        canvas = Canvas("Two decisions", _MIDDLE)
        _draw_decisions(canvas, run, event)
    elif about and about.join and not isinstance(event, Checked):
        canvas = Canvas("Join by " + ("sequence" if about.current is None else "position"), _MIDDLE)
        _draw_join(canvas, run, about)
    elif about and isinstance(event, Listing | Taken | Extended | Finish):
        canvas = Canvas("Occurrences" if isinstance(event, Listing) else "PFPS-list", _MIDDLE)
        _draw_list(canvas, run, about)
    else:
        canvas = Canvas("The three tests", _MIDDLE)
        _draw_tests(canvas, run, event.found if isinstance(event, Checked) else None)
    _draw_shares(canvas, run, about, decided=isinstance(event, Judged | Taken | Extended | Finish))
    return canvas.panel()


def _card(canvas: Canvas, place: int, title: str, text: str, mark: str, tone: Tone) -> None:
    box = canvas.area.row(place, _CARD_PITCH, _CARD_GAP)
    canvas.box(box, tone)
    canvas.text(box.x + 12, box.y + 20, title, tone, size=SMALL, width=box.width - 20)
    canvas.text(box.x + 12, box.y + 49, text, tone, bold=True, size=24, width=box.width - 56)
    canvas.text(box.right - 14, box.y + 49, mark, tone, bold=True, size=24, align="end")


def _draw_tests(canvas: Canvas, run: PeriodicRun, found: Periodicity | None) -> None:
    query = run.result.query
    rules = f"≥ {query.least_occurrences:,}", f"≤ {query.max_pr:,}", f"≤ {float(query.max_std):g}"
    for place, (measure, test) in enumerate(zip(_MEASURES, TESTS, strict=True)):
        title = f"{measure} ({test})"
        if found is None:
            _card(canvas, place, title, f"? {rules[place]}", "", Tone.PLAIN)
        elif place and not found.periods:
            _card(canvas, place, title, "no period", "", Tone.MUTED)
        else:
            mark, tone = verdict(passes(found)[place], Tone.WARN if found.bounded else Tone.BAD)
            _card(canvas, place, title, comparisons(run, found)[place], mark, tone)


def _draw_decisions(canvas: Canvas, run: PeriodicRun, event: Judged) -> None:
    if event.reported:
        _card(canvas, 0, "By RA", "reported", "✓", Tone.GOOD)
    else:
        _card(canvas, 0, "By RA", "not reported", "✗", Tone.WARN if event.extended else Tone.BAD)
    if not event.extended:
        _card(canvas, 1, "By boundRa", "dropped", "✗", Tone.BAD)
    elif len(event.itemset) == run.result.query.max_length:
        _card(canvas, 1, "At the maximum length", "not extended", "", Tone.MUTED)
    else:
        _card(canvas, 1, "By boundRa", "extended", "✓", Tone.GOOD)


def _draw_join(canvas: Canvas, run: PeriodicRun, about: Subject) -> None:
    """The two lists and what they share: sequence ids, or the positions in one sequence."""
    join, query, current = about.join, run.result.query, about.current
    assert join
    both: Numbers
    left: Numbers
    right: Numbers
    if current is None:
        left, right, both = join.left.sequences(), join.right.sequences(), about.sequences
    else:
        left, right = (positions_in(run, half, current) for half in (join.left, join.right))
        both = about.rows.of(current).positions

    def draw(place: int, title: str, tone: Tone, entries: Numbers) -> None:
        def chip(n: int) -> Chip:
            text = query.label(int(entries[n])) if current is None else str(entries[n])
            shared = entries[n] in both or not about.matched
            return Chip(text, tone if shared else Tone.MUTED, bold=shared, dashed=not shared)

        top, below = canvas.area.row(place, _CARD_PITCH).split(32)
        canvas.text(top.x, top.y + 14, title, tone, bold=True, width=top.width)
        empty = "None" if about.matched else "?"
        chips(canvas, below._replace(height=CHIP_HEIGHT), len(entries), chip, empty=empty)

    draw(0, f"● {full_name(run, join.left.itemset)}", Tone.FOCUS, left)
    draw(1, f"○ {full_name(run, join.right.itemset)}", Tone.OTHER, right)
    draw(2, "In both", Tone.PLAIN, both if about.matched else ())


def _draw_list(canvas: Canvas, run: PeriodicRun, about: Subject) -> None:
    def row(place: int) -> Row:
        found = about.rows.of(int(about.sequences[place]))
        label = Cell(run.result.query.label(found.sequence), Tone.MUTED)
        return Row([label, ", ".join(map(str, found.positions[:20]))])

    columns = [Column(96, heading="Sequence"), Column(heading="Positions")]
    table(canvas, canvas.area.split_foot(_SHARES_HEIGHT)[0], columns, len(about.sequences), row)


def _draw_shares(canvas: Canvas, run: PeriodicRun, about: Subject | None, decided: bool) -> None:
    """RA and boundRa as bars that grow towards minRa. Only a decision turns them green or red."""
    query, total = run.result.query, max(len(run.data), 1)
    area = canvas.area.split_foot(_SHARES_HEIGHT)[1]
    canvas.rule(area)
    periodic, bounded = about.so_far() if about else (0, 0)
    complete = about is not None and about.matched and about.tested == len(about.sequences)
    failed = Tone.WARN if bounded >= query.needed else Tone.BAD
    bound = "passes minSup and maxPr" if query.end_periods else "passes minSup and maxPr in part"
    shares = (
        ("RA", "passes all three tests", periodic, ""),
        ("boundRa", bound, bounded, f"minRa {percent(query.min_ra)}"),
    )
    for place, (name, meaning, count, label) in enumerate(shares):
        y = area.row(place, _SHARE_PITCH).y + 20
        tone = verdict(count >= query.needed, failed)[1] if decided else Tone.FOCUS
        canvas.text(area.x, y, name, bold=True)
        canvas.note(area.x, y + 23, meaning, width=area.width)
        if about:
            figure = f"= {percent(count / total)}" if complete else "so far"
            text = f"{count:,}/{total:,} {figure}"
            canvas.text(area.right, y, text, tone, align="end", width=area.width - 90)
        bar = Rect(area.x, y + 42, area.width, 22)
        meter(canvas, bar, count, total, float(query.min_ra * total), tone, label)

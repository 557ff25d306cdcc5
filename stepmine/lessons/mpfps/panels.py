"""MPFPS's pictures: the timelines, the tests and shares of one itemset, and the search."""

from collections.abc import Sequence

from mining.algorithms.mpfps import (
    FRONTIER,
    REPORTED,
    Checked,
    Extended,
    Finish,
    Judged,
    Listing,
    ListingItems,
    Measured,
    Taken,
    Waiting,
)
from mining.algorithms.periods import Measures, Periodicity
from mining.datasets import Integers, Itemset
from mining.words import percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH, Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.mpfps.lookup import Subject, subject, verdicts
from stepmine.lessons.mpfps.timelines import WIDTH, timelines_panel
from stepmine.lessons.mpfps.wording import (
    TESTS,
    PeriodicMoment,
    PeriodicRun,
    comparisons,
    frontier_name,
    full_name,
    passes,
)

_MIDDLE = 310
_SEARCH = STAGE_WIDTH - WIDTH - _MIDDLE - 2 * PANEL_GAP
_MEASURES = ("Occurrences", "Longest period", "Deviation")
_CARD = 76


def panels(moment: PeriodicMoment) -> Sequence[Panel]:
    about = subject(moment)
    return [timelines_panel(moment, about), _middle_panel(moment, about), _search_panel(moment)]


def _middle_panel(moment: PeriodicMoment, about: Subject | None) -> Panel:
    run, event = moment.run, moment.event
    if isinstance(event, Judged):
        canvas = Canvas("Two decisions", _MIDDLE)
        _draw_decisions(canvas, run, event)
    elif about and about.join and not isinstance(event, Checked):
        canvas = Canvas("Join by " + ("sequence" if about.current is None else "position"), _MIDDLE)
        _draw_join(canvas, run, about)
    elif about and isinstance(event, Listing | Taken | Extended | Finish):
        canvas = Canvas("Positions" if isinstance(event, Listing) else "PFPS-list", _MIDDLE)
        _draw_list(canvas, run, about)
    else:
        canvas = Canvas("The three tests", _MIDDLE)
        found = event.found if isinstance(event, Measured | Checked) else None
        _draw_tests(canvas, run, found if isinstance(event, Checked) else None)
    _draw_shares(canvas, run, about)
    return canvas.panel()


def _card(canvas: Canvas, place: int, title: str, text: str, mark: str, tone: Tone) -> None:
    box = Rect(canvas.area.x, canvas.area.y + place * (_CARD + 8), canvas.area.width, _CARD)
    canvas.box(box, tone)
    canvas.text(box.x + 12, box.y + 22, title, tone, size=SMALL, width=box.width - 20)
    canvas.text(box.x + 12, box.y + 52, text, tone, bold=True, size=24, width=box.width - 56)
    canvas.text(box.right - 14, box.y + 52, mark, tone, bold=True, size=24, align="end")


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
            failed = Tone.WARN if found.bounded else Tone.BAD
            mark, tone = ("✓", Tone.GOOD) if passes(found)[place] else ("✗", failed)
            _card(canvas, place, title, comparisons(run, found)[place], mark, tone)


def _draw_decisions(canvas: Canvas, run: PeriodicRun, event: Judged) -> None:
    if event.reported:
        _card(canvas, 0, "By RA", "reported", "✓", Tone.GOOD)
    else:
        _card(canvas, 0, "By RA", "not reported", "○", Tone.WARN)
    if not event.extended:
        _card(canvas, 1, "By boundRa", "not extended", "✗", Tone.BAD)
    elif len(event.itemset) == run.result.query.max_length:
        _card(canvas, 1, "At the maximum length", "not extended", "", Tone.MUTED)
    else:
        _card(canvas, 1, "By boundRa", "extended", "✓", Tone.GOOD)


def _draw_join(canvas: Canvas, run: PeriodicRun, about: Subject) -> None:
    """The two lists and what they share: sequence ids, or the positions in one sequence."""
    join, query, current = about.join, run.result.query, about.current
    assert join
    lists: list[Sequence[int] | Integers]
    if current is None:
        lists = [join.left.sequences(), join.right.sequences(), about.sequences]
    else:
        rows = [
            Measures(query, join.left.events()),
            Measures(query, join.right.events()),
            about.rows,
        ]
        lists = [each.of(current).positions for each in rows]
    titles = f"● {full_name(run, join.left.itemset)}", f"○ {full_name(run, join.right.itemset)}"
    looks = zip((*titles, "In both"), (Tone.FOCUS, Tone.OTHER, Tone.PLAIN), lists, strict=True)
    for place, (title, tone, entries) in enumerate(looks):
        top = canvas.area.y + place * (_CARD + 8)
        canvas.text(canvas.area.x, top + 14, title, tone, bold=True, width=canvas.area.width)

        def chip(n: int, entries: Sequence[int] | Integers = entries, tone: Tone = tone) -> Chip:
            text = query.label(int(entries[n])) if current is None else str(entries[n])
            shared = entries[n] in lists[2] or not about.matched
            return Chip(text, tone if shared else Tone.MUTED, bold=shared, dashed=not shared)

        if len(entries) and (about.matched or place < 2):
            chips(canvas, canvas.area._replace(y=top + 32, height=CHIP_HEIGHT), len(entries), chip)
        else:
            canvas.text(canvas.area.x, top + 48, "nothing" if about.matched else "?", Tone.MUTED)


def _draw_list(canvas: Canvas, run: PeriodicRun, about: Subject) -> None:
    def row(place: int) -> Row:
        found = about.rows.of(int(about.sequences[place]))
        label = Cell(run.result.query.label(found.sequence), Tone.MUTED)
        return Row([label, ", ".join(map(str, found.positions[:20]))])

    columns = [Column(96, heading="Sequence"), Column(heading="Positions")]
    table(canvas, canvas.area._replace(height=250), columns, len(about.sequences), row)


def _draw_shares(canvas: Canvas, run: PeriodicRun, about: Subject | None) -> None:
    """RA and boundRa as bars that grow towards the line of minRa."""
    area, query, total = canvas.area, run.result.query, max(len(run.data), 1)
    top = area.bottom - 192
    canvas.line([(area.x, top), (area.right, top)], Tone.MUTED)
    counts = about.so_far() if about else (0, 0)
    done = about is not None and about.matched and about.tested == len(about.sequences)
    x = area.x + area.width * float(query.min_ra)
    for place, (name, count) in enumerate(zip(("RA", "boundRa"), counts, strict=True)):
        y = top + 26 + 72 * place
        short = (Tone.WARN, Tone.BAD)[place] if done else Tone.FOCUS
        tone = Tone.GOOD if count >= query.needed else short
        canvas.text(area.x, y, name, bold=True)
        if about:
            figure = f"{count:,}/{total:,}" + (
                f" = {percent(count / total)}" if done else " so far"
            )
            canvas.text(area.right, y, figure, tone, align="end", width=area.width - 90)
        bar = Rect(area.x, y + 19, area.width, 22)
        canvas.box(bar, radius=3)
        if count:
            canvas.box(bar._replace(width=max(bar.width * count / total, 3)), tone, radius=3)
        canvas.line([(x, bar.y - 6), (x, bar.bottom + 6)], Tone.OTHER, weight=3)
    text = f"minRa {percent(query.min_ra)}"
    half = text_width(text, SMALL, bold=True) / 2
    middle = min(max(x, area.x + half), area.right - half)
    canvas.text(middle, top + 162, text, Tone.OTHER, bold=True, size=SMALL, align="middle")


def _search_panel(moment: PeriodicMoment) -> Panel:
    run = moment.run
    if isinstance(moment.event, Finish):
        canvas = Canvas("Periodic patterns", _SEARCH)
        _draw_reported(canvas, canvas.area, moment, run.result.in_order)
        return canvas.panel()
    stack = frontier_name(run) == "stack"
    canvas = Canvas("Stack, top first" if stack else "Queue, front first", _SEARCH)
    waiting, reported = moment.state[FRONTIER].get(None, Waiting()), moment.state[REPORTED]
    fresh = _kept_so_far(moment)
    old = [Chip(full_name(run, itemset), key=f"waits {itemset}") for itemset in waiting.first]
    new = [
        Chip(full_name(run, each), Tone.FOCUS, dashed=True, key=f"waits {each}") for each in fresh
    ]
    known = [*new, *old] if stack else [*old, *new * (len(old) == waiting.size)]
    top, rest = canvas.area.split(3 * CHIP_HEIGHT + 12, gap=14)
    total = waiting.size + len(fresh)
    chips(canvas, top, total, lambda place: known[place] if place < len(known) else Chip("…"))
    if not total:
        canvas.text(top.x, top.y + 17, "empty", Tone.MUTED)
    canvas.line([(rest.x, rest.y), (rest.right, rest.y)], Tone.MUTED)
    canvas.heading(rest.x, rest.y + 22, "Judged")
    judged = [itemset for itemset, (index, _) in verdicts(run).items() if index <= moment.index]
    unseen = (itemset for itemset in reported if itemset not in verdicts(run))
    _draw_reported(canvas, rest.split(40)[1], moment, [*judged, *unseen])
    return canvas.panel()


def _kept_so_far(moment: PeriodicMoment) -> list[Itemset]:
    """The itemsets that have passed boundRa, and will be added when their class is complete."""
    taken = moment.within(Taken)
    if not taken and not moment.within(ListingItems):
        return []
    prefix, longest = taken.mine.itemset if taken else (), moment.run.result.query.max_length
    return [
        itemset
        for itemset, (index, verdict) in verdicts(moment.run).items()
        if verdict.extended and index <= moment.index and itemset[:-1] == prefix
        if len(itemset) < longest
    ]


def _draw_reported(
    canvas: Canvas, area: Rect, moment: PeriodicMoment, itemsets: Sequence[Itemset]
) -> None:
    run, event, reported = moment.run, moment.event, moment.state[REPORTED]
    now = event.itemset if isinstance(event, Judged) else None

    def row(place: int) -> Row:
        itemset = itemsets[place]
        if itemset in reported:
            ra = percent(reported[itemset] / len(run.data))
            mark = Cell(f"✓ {ra if done else 'reported'}", Tone.GOOD)
        elif verdicts(run)[itemset][1].extended:
            mark = Cell("○ extended", Tone.WARN)
        else:
            mark = Cell("✗ dropped", Tone.BAD)
        tone = mark.tone if mark.tone and itemset == now else Tone.PLAIN
        return Row([full_name(run, itemset), mark], tone, boxed=itemset == now)

    done = isinstance(event, Finish)
    active = None if done else len(itemsets) - 1
    if now in verdicts(run) and now in itemsets:
        active = itemsets.index(now)
    table(
        canvas,
        area,
        [Column(), Column(84 if done else 110, "end")],
        len(itemsets),
        row,
        active,
        row_height=29,
    )

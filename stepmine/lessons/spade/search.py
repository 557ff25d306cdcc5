"""Pictures of the search: one pattern's joins, the patterns that wait, and the result."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from mining.algorithms.spade import Extending, Searching, joins_of
from mining.results.patterns import Pattern, extended, length
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.run import per_run
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade.lookup import (
    SpadeMoment,
    SpadeRun,
    join_kind,
    prefix,
    queue_or_stack,
    waiting_at,
)

Group = tuple[str, list[Pattern]]  # a heading, and the patterns under it

_LINE = 26
_ENTRY_GAP = 14
_MOST_GROUPS = 7  # in one column
_MOST_LISTED = 60  # patterns of one group, which is more than a panel holds


def extending_panel(moment: SpadeMoment, event: Extending, width: int) -> Panel:
    """The joins to be made, or their outcome where the finer steps are left out."""
    run, data, own = moment.run, moment.run.data, event.pattern
    canvas = Canvas(f"The joins of {full_name(data, own)}", width, main=True)
    top, foot = canvas.area.split_foot(68, gap=4)
    settled = run.steps[moment.index].cut
    joins = [
        (extended(own, right[-1][-1], together), right, together)
        for right, together in joins_of(own, event.members)
    ]
    if settled:
        joins.sort(key=lambda join: join[0] not in event.grown)

    def row(place: int) -> Row:
        pattern, right, together = joins[place]
        cells = [
            Cell(full_name(data, right), Tone.OTHER),
            Cell(join_kind(own, right, together), Tone.MUTED),
            Cell(full_name(data, pattern), bold=True),
        ]
        if settled:
            count = event.grown.get(pattern)
            cells.append(Cell(f"✓ {count:,}", Tone.GOOD) if count else Cell("✗ rare", Tone.WARN))
        return Row(cells)

    columns = [Column(180, heading="with"), Column(108, heading="join"), Column(heading="gives")]
    if settled:
        columns.append(Column(84, "end", "support"))
    if joins:
        pitch = min(max(top.height // (len(joins) + 1), 30), 46)
        table(canvas, top, columns, len(joins), row, None, pitch)
    else:
        canvas.paragraph(top, "There are none: " + _why_no_joins(run, own), size=20)
    _draw_waiting(canvas, foot, moment, event)
    return canvas.panel()


def _draw_waiting(canvas: Canvas, foot: Rect, moment: SpadeMoment, event: Extending) -> None:
    place = queue_or_stack(moment)
    title = f"{counted(event.waiting, 'pattern')} still in the {place}"
    if not event.waiting:
        title = f"The {place} is empty"
    elif event.waiting > 1:
        title += ", the next one first"
    canvas.rule(foot)
    canvas.text(foot.x, foot.y + 17, title, Tone.MUTED)

    def chip(index: int) -> Chip:
        name = full_name(moment.run.data, event.next_up[index])
        return Chip(name, key=f"waiting {name}")

    chips(canvas, Rect(foot.x, foot.y + 34, foot.width, CHIP_HEIGHT), event.waiting, chip)


def _why_no_joins(run: SpadeRun, pattern: Pattern) -> str:
    shared = full_name(run.data, prefix(pattern))
    return (
        f"no pattern {shared} → y is frequent, so there is no temporal join. No later item is "
        f"frequent in the last element of {shared} either, so there is no equality join."
    )


def waiting_panel(moment: SpadeMoment, phase: Searching, width: int) -> Panel:
    run = moment.run
    canvas = Canvas(f"The {queue_or_stack(moment)} by class, with support counts", width, main=True)
    groups = []
    for shared, members in groupby(waiting_at(run, phase, 5_000), prefix):
        title = f"Prefix {full_name(run.data, shared)}" if shared else "The frequent items"
        groups.append((title, list(members)))
    half = canvas.area._replace(width=canvas.area.width / 2 - 8)
    widest = max(_entry_width(run, members) for _, members in groups[: 2 * _MOST_GROUPS])
    if len(groups) > _MOST_GROUPS and widest <= half.width:  # many classes go in two columns
        middle = min(len(groups) // 2, _MOST_GROUPS)
        first, second = groups[:middle], groups[middle:]
        before = sum(len(members) for _, members in first)
        _draw_groups(canvas, half, run, first, before)
        _draw_groups(canvas, half._replace(x=half.right + 16), run, second, phase.waiting - before)
    else:
        _draw_groups(canvas, canvas.area, run, groups, phase.waiting)
    return canvas.panel()


def result_panel(run: SpadeRun, width: int) -> Panel:
    canvas = Canvas("Frequent patterns, with support counts", width, main=True)
    if not len(run.result):
        canvas.paragraph(canvas.area, run.result.why_empty(), size=20)
    by_length = [(size, list(same)) for size, same in groupby(run.result.in_order, length)]
    groups = [(f"Length {size}: {counted(len(same), 'pattern')}", same) for size, same in by_length]
    _draw_groups(canvas, canvas.area, run, groups, len(run.result))
    return canvas.panel()


@per_run
def _count_width(run: SpadeRun) -> float:
    return text_width(f"{run.result.supports.max(initial=0):,}", bold=True)


def _entry_width(run: SpadeRun, patterns: Sequence[Pattern]) -> float:
    """The room for any of these patterns with its support count, and the gap that follows."""
    names = (f"{full_name(run.data, pattern)}: " for pattern in patterns[:_MOST_LISTED])
    return max(map(text_width, names)) + _count_width(run) + _ENTRY_GAP + 4


def _draw_groups(
    canvas: Canvas, area: Rect, run: SpadeRun, groups: Sequence[Group], total: int
) -> None:
    """Patterns under headings, in columns. The longest groups give up lines until all fit."""
    groups = groups[:_MOST_GROUPS]
    rest = total - sum(len(patterns) for _, patterns in groups)
    widths = [min(_entry_width(run, patterns), area.width) for _, patterns in groups]
    columns = [int((area.width + _ENTRY_GAP) // width) for width in widths]
    lines = [
        ceil(min(len(patterns), _MOST_LISTED) / across)
        for (_, patterns), across in zip(groups, columns, strict=True)
    ]
    while (needed := sum(lines) + len(groups) + (rest > 0)) * _LINE > area.height:
        lines[lines.index(max(lines))] -= 1
    pitch = min(area.height / max(needed, 1), 44)
    y = area.y + pitch / 2
    for (title, patterns), width, across, down in zip(groups, widths, columns, lines, strict=True):
        canvas.note(area.x, y, title, width=area.width)
        room = across * down
        for place, pattern in enumerate(patterns[:room]):
            row, column = divmod(place, across)
            x, line = area.x + column * width, y + pitch * (row + 1)
            if place == room - 1 and len(patterns) > room:
                canvas.note(x, line, f"+ {len(patterns) - place:,}")
                continue
            name = f"{full_name(run.data, pattern)}:"
            used = canvas.text(x, line, name, width=width - _count_width(run) - _ENTRY_GAP - 6)
            support = f"{run.result.counts[pattern]:,}"
            canvas.text(used.right + 6, line, support, Tone.GOOD, bold=True)
        y += pitch * (down + 1)
    if rest:
        canvas.note(area.x, y, f"+ {counted(rest, 'more pattern')}")

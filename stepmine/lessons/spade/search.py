"""Pictures of the search: one pattern's joins, the frontier, and the result."""

from collections.abc import Sequence
from itertools import groupby

from mining.algorithms.spade import Extending, Searching, joins_of
from mining.results.patterns import Pattern, extended, length
from mining.words import counted
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_HEIGHT, Chip, chips
from stepmine.drawing.geometry import Rect
from stepmine.drawing.table import Cell, Column, Row, table
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.sequences.wording import full_name
from stepmine.lessons.spade.join_table import join_kind
from stepmine.lessons.spade.lookup import SpadeMoment, SpadeRun, is_depth_first, prefix, waiting_at

_LINE = 26
_MOST_GROUPS = 6
_MOST_LISTED = 60  # patterns of one group, which is more than a panel holds


def extending_panel(moment: SpadeMoment, event: Extending, width: int) -> Panel:
    """The joins to be made, or their outcome where the finer steps are left out."""
    run, data, own = moment.run, moment.run.data, event.pattern
    canvas = Canvas(f"The joins of {full_name(data, own)}", width, main=True)
    top, foot = canvas.area.split(canvas.area.height - 72, gap=4)
    settled = run.steps[moment.index].cut
    joins = [
        (extended(own, right[-1][-1], together), right, together)
        for right, together in joins_of(own, event.members)
    ]
    if settled:
        joins.sort(key=lambda join: join[0] not in event.grown)

    def row(place: int) -> Row:
        pattern, right, together = joins[place]
        outcome = Cell("?", Tone.MUTED)
        if settled:
            count = event.grown.get(pattern)
            outcome = Cell(f"✓ {count:,}", Tone.GOOD) if count else Cell("✗ rare", Tone.WARN)
        kind = Cell(join_kind(own, right, together).removesuffix(" join").lower(), Tone.MUTED)
        goal = Cell(full_name(data, pattern), bold=True)
        return Row([Cell(full_name(data, right), Tone.OTHER), kind, goal, outcome])

    columns = [Column(180, heading="with"), Column(96, heading="join"), Column(heading="gives")]
    if joins:
        pitch = min(max(top.height // (len(joins) + 1), 30), 46)
        table(canvas, top, [*columns, Column(84, "end", "support")], len(joins), row, None, pitch)
    else:
        canvas.paragraph(top, "There are none: " + _why_no_joins(run, own), size=20)

    frontier = "stack, top first" if is_depth_first(moment) else "queue, next first"
    title = f"Still in the {frontier}: {event.waiting:,}"
    canvas.line([(foot.x, foot.y), (foot.right, foot.y)], Tone.MUTED)
    canvas.text(foot.x, foot.y + 17, title, Tone.MUTED)

    def chip(place: int) -> Chip:
        name = full_name(data, event.next_up[place])
        return Chip(name, key=f"waiting {name}")

    chips(canvas, Rect(foot.x, foot.y + 34, foot.width, CHIP_HEIGHT), event.waiting, chip)
    return canvas.panel()


def _why_no_joins(run: SpadeRun, pattern: Pattern) -> str:
    shared = full_name(run.data, prefix(pattern))
    return (
        f"no pattern {shared} → y is frequent, so there is no temporal join. No later item is "
        f"frequent in the last element of {shared} either, so there is no equality join."
    )


def frontier_panel(run: SpadeRun, phase: Searching, width: int) -> Panel:
    frontier = "stack" if phase.length is None else "queue"
    canvas = Canvas(f"The {frontier} by class, with support counts", width, main=True)
    groups = []
    for shared, members in groupby(waiting_at(run, phase, 5_000), prefix):
        title = f"The class of {full_name(run.data, shared)}" if shared else "The frequent items"
        groups.append((title, list(members)))
    _draw_groups(canvas, run, groups, phase.waiting)
    return canvas.panel()


def result_panel(run: SpadeRun, width: int) -> Panel:
    canvas = Canvas("Frequent patterns, with support counts", width, main=True)
    if not len(run.result):
        canvas.paragraph(canvas.area, run.result.why_empty(), size=20)
    by_length = [(size, list(same)) for size, same in groupby(run.result.in_order, length)]
    groups = [(f"Length {size}: {counted(len(same), 'pattern')}", same) for size, same in by_length]
    _draw_groups(canvas, run, groups, len(run.result))
    return canvas.panel()


def _draw_groups(
    canvas: Canvas, run: SpadeRun, groups: Sequence[tuple[str, list[Pattern]]], total: int
) -> None:
    """Patterns under headings, in columns. The longest groups give up lines until all fit."""
    area, groups = canvas.area, groups[:_MOST_GROUPS]
    names = [[full_name(run.data, p) for p in group[:_MOST_LISTED]] for _, group in groups]
    figure = text_width(f"{max(run.result.supports, default=0):,}", bold=True) + 8
    widths = [min(max(map(text_width, some)) + figure + 20, area.width) for some in names]
    across = [int((area.width + 14) // width) for width in widths]
    lines = [-(-len(some) // count) for some, count in zip(names, across, strict=True)]
    rest = total - sum(len(group) for _, group in groups)
    while (needed := sum(lines) + len(groups) + (rest > 0)) * _LINE > area.height:
        lines[lines.index(max(lines))] -= 1
    pitch = min(area.height / max(needed, 1), 44)
    y = area.y + pitch / 2
    for (title, group), width, count, depth in zip(groups, widths, across, lines, strict=True):
        canvas.text(area.x, y, title, Tone.MUTED, size=SMALL, width=area.width)
        room = count * depth
        for place, pattern in enumerate(group[:room]):
            x, line = area.x + place % count * width, y + pitch * (place // count + 1)
            if place == room - 1 and len(group) > room:
                canvas.text(x, line, f"+ {len(group) - place:,}", Tone.MUTED, size=SMALL)
                continue
            used = canvas.text(
                x, line, f"{full_name(run.data, pattern)}:", width=width - figure - 12
            )
            support = f"{run.result.counts[pattern]:,}"
            canvas.text(used.right + 6, line, support, Tone.GOOD, bold=True)
        y += pitch * (depth + 1)
    if rest:
        canvas.text(area.x, y, f"+ {counted(rest, 'more pattern')}", Tone.MUTED, size=SMALL)

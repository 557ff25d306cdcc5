"""The second pass: a basket raw, filtered and sorted, and its way down the growing tree."""

from collections.abc import Sequence

from mining.algorithms.fp_growth import Inserted, Inserting, Placed
from mining.algorithms.fp_mining import BUILT
from mining.structures.fp_tree import ROOT
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.chips import CHIP_GAP, CHIP_HEIGHT, Chip, chip_list, chip_width, lines_height
from stepmine.drawing.table import tallies
from stepmine.drawing.theme import Tone
from stepmine.lessons.baskets.panels import draw_baskets
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun
from stepmine.lessons.fp_growth.header import SIDE_WIDTH, TREE_WIDTH, draw_header, header_canvas
from stepmine.lessons.fp_growth.lookup import (
    current_basket,
    filtered_basket,
    main_tree,
    sorted_basket,
)
from stepmine.lessons.fp_growth.trees import TreeView, tree_area
from stepmine.lessons.run import per_run

_STAGES = ("As given", "Without the rare items", "Sorted")
_LABEL_HEIGHT = 28
_MEASURED = 30  # baskets that decide how many lines a basket gets


def building_panels(moment: ItemsetMoment) -> Sequence[Panel]:
    run, event, built = moment.run, moment.event, moment.state[BUILT]
    tree, basket = main_tree(run), current_basket(moment)
    item = None
    end = last = ROOT  # the node that the basket has reached, and the one where it will stop
    tones: dict[int, Tone] = {}
    if basket is not None and not isinstance(event, Inserting):
        for step in sorted_basket(run, basket):
            last = tree.links[step][last]
    if isinstance(event, Placed):
        item, end, tones = tree.items[event.node], event.node, {event.node: Tone.CURRENT}
    elif isinstance(event, Inserted):
        end = last
    header = header_canvas()
    figures = [("Items inserted", sum(built.values())), ("Nodes", len(built))]
    link_from = draw_header(header, tallies(header, header.area, figures), run, tree.header, item)
    canvas = Canvas("FP-tree", TREE_WIDTH, main=True)
    view = TreeView(tree, built, end, heading_for=last, tones=tones, item=item, link_from=link_from)
    view.draw(canvas, tree_area(canvas), run)
    return [header.panel(), canvas.panel(), _basket_panel(moment, basket, item)]


@per_run
def _lines(run: ItemsetRun, width: float) -> int:
    def needs(basket: int) -> float:
        names = run.data.named(run.data.as_given(basket))
        return sum(chip_width(str(name)) + CHIP_GAP for name in names) - CHIP_GAP

    return 1 + any(needs(basket) > width for basket in range(min(len(run.data), _MEASURED)))


def _basket_panel(moment: ItemsetMoment, basket: int | None, placed: int | None) -> Panel:
    run = moment.run
    canvas = Canvas("Baskets", SIDE_WIDTH)
    chips_height = lines_height(_lines(run, canvas.area.width))
    stage_height = _LABEL_HEIGHT + chips_height + 2
    above, area = canvas.area.split_foot(len(_STAGES) * stage_height, gap=4)

    def tone_of(other: int) -> Tone:
        return Tone.MUTED if other < (basket or 0) else Tone.PLAIN

    pitch = max(28, min(34, above.height // max(1, len(run.data))))
    draw_baskets(canvas, above, run.data, basket, tone_of, as_given=True, row_height=pitch)
    rows = [] if basket is None else _stage_chips(moment, basket, placed)
    for stage, title in enumerate(_STAGES):
        label, strip = area.row(stage, stage_height, gap=2).split(_LABEL_HEIGHT)
        canvas.note(label.x, label.centre[1], title)
        if stage < len(rows):
            active = next((place for place, chip in enumerate(rows[stage]) if chip.bold), None)
            chip_list(canvas, strip, rows[stage], active, empty="nothing")
        else:
            canvas.chip(strip._replace(width=60, height=CHIP_HEIGHT), "?", Tone.MUTED, dashed=True)
    return canvas.panel()


def _stage_chips(moment: ItemsetMoment, basket: int, placed: int | None) -> list[list[Chip]]:
    run, names = moment.run, moment.run.data.items
    given = run.data.as_given(basket)
    if isinstance(moment.event, Inserting):
        return [[Chip(str(names[item])) for item in given]]
    path = sorted_basket(run, basket)
    waiting, raw = set(path), []
    for item in given:  # a repeat is struck out like a rare item
        kept = item in waiting
        raw.append(Chip(str(names[item]), Tone.PLAIN if kept else Tone.WARN, struck=not kept))
        waiting.discard(item)
    done = len(path) if isinstance(moment.event, Inserted) else 0
    if placed is not None:
        done = path.index(placed)
    return [
        raw,
        [Chip(str(names[item])) for item in filtered_basket(run, basket)],
        [
            Chip(str(names[item]), Tone.CURRENT, bold=True)
            if item == placed
            else Chip(str(names[item]), Tone.FOCUS if place < done else Tone.PLAIN)
            for place, item in enumerate(path)
        ],
    ]

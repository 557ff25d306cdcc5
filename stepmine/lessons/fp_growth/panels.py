"""FP-growth's pictures. The header table is on the left throughout, with its tree beside it."""

from collections.abc import Sequence

from mining.algorithms.fp_growth import Building
from mining.algorithms.fp_mining import Mining
from mining.results.itemsets import Finish
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import PANEL_GAP, STAGE_WIDTH
from stepmine.lessons.baskets.panels import result_panel
from stepmine.lessons.baskets.wording import ItemsetMoment
from stepmine.lessons.fp_growth.building import building_panels
from stepmine.lessons.fp_growth.counting import counting_panels
from stepmine.lessons.fp_growth.growing import growing_panels
from stepmine.lessons.fp_growth.header import TREE_WIDTH
from stepmine.lessons.fp_growth.lookup import main_tree
from stepmine.lessons.fp_growth.trees import TreeView, tree_area


def panels(moment: ItemsetMoment) -> Sequence[Panel]:
    match moment.path[0]:
        case Building():
            return building_panels(moment)
        case Mining():
            return growing_panels(moment)
        case Finish():
            canvas = Canvas("FP-tree", TREE_WIDTH)
            TreeView(main_tree(moment.run)).draw(canvas, tree_area(canvas), moment.run)
            return [canvas.panel(), result_panel(moment.run, STAGE_WIDTH - TREE_WIDTH - PANEL_GAP)]
    return counting_panels(moment)

"""Long lists show the part that matters, and count just what they hide."""

import re
from itertools import combinations

import pytest

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.chips import Chip, chips, lines_height
from stepmine.drawing.geometry import Rect
from stepmine.drawing.meter import meter
from stepmine.drawing.text import shorten, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.windows import rows_in_view
from tests.contract.layout import labels, overlap


def hidden(canvas):
    folds = (re.match(r"\+ ([\d,]+)", text) for text, _, _ in labels(canvas.panel()))
    return sum(int(fold[1].replace(",", "")) for fold in folds if fold)


def draw_rows(canvas, count, active):
    return rows_in_view(canvas, canvas.area, count, 40, active)


def draw_chips(canvas, count, active):
    area = canvas.area._replace(height=lines_height(3))
    return chips(canvas, area, count, lambda place: Chip("w" * (1 + place % 7)), active)


@pytest.mark.parametrize("draw", [draw_rows, draw_chips])
@pytest.mark.parametrize("count", [1, 11, 12, 13, 40, 2000])
def test_the_active_entry_is_in_view_and_the_others_are_shown_or_counted(draw, count):
    for active in {*range(0, count, count // 20 + 1), count - 1}:
        canvas = Canvas("", 500)
        places = draw(canvas, count, active)
        assert active in places
        assert len(places) + hidden(canvas) == count
        assert all(place.bottom <= canvas.area.bottom for place in places.values())


def test_a_note_in_the_corner_gives_way_to_the_title():
    canvas = Canvas("A title of some length", 400)
    canvas.corner("and a note that is far too long to fit beside it")
    (_, title, _), (note, place, _) = labels(canvas.panel())
    assert note.endswith("…") and not overlap(title, place)


def test_a_meter_fills_a_cell_for_each_unit():
    canvas = Canvas("", 400)
    meter(canvas, Rect(10, 100, 300, 20), 4, 6, 3, Tone.GOOD)
    markup = "".join(piece.markup for piece in canvas.panel().pieces)
    assert (markup.count("box-good"), markup.count("box-plain")) == (4, 2)


@pytest.mark.parametrize("width", range(200, 420, 20))
@pytest.mark.parametrize(
    "names",
    [
        ["Wholemeal sandwich bread", "Semi-skimmed milk", "Free-range eggs", "Unsalted butter"],
        ["temperature=hot", "temperature=mild", "temperature=cool", "humidity=high"],
    ],
)
def test_shortened_sets_fit_keep_their_counts_and_can_be_told_apart(names, width):
    sets = [f"{{{', '.join(some)}}}: 3" for size in (1, 2, 3) for some in combinations(names, size)]
    shown = [shorten(text, width) for text in sets]
    assert len(set(shown)) == len(sets)
    assert all(text.endswith("}: 3") and text_width(text) <= width + 0.1 for text in shown)


def test_a_list_of_numbers_is_cut_only_at_its_end():
    assert shorten("10000001, 10000002, 10000003", 200).startswith("10000001, 10000002")

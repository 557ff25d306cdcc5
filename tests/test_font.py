"""The bundled font keeps to its licence, and its marks cannot be taken for letters."""

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageFont

from stepmine.drawing.text import FONT_FAMILY, font_file, text_width


@pytest.mark.parametrize("bold", [False, True])
def test_the_changed_font_has_its_own_name_and_keeps_the_copyright(bold):
    names = TTFont(font_file(bold))["name"]
    assert names.getDebugName(1) == FONT_FAMILY
    assert not any("Source" in names.getDebugName(name) for name in (1, 3, 4, 6))
    assert "Adobe" in names.getDebugName(0)
    assert "Open Font License" in names.getDebugName(13)


def test_the_cross_is_far_heavier_than_a_letter_and_the_arrow_is_long():
    font = ImageFont.truetype(font_file(), 100)
    ink = {mark: sum(font.getmask(mark)) for mark in "✗xX"}
    assert ink["✗"] > 1.4 * max(ink["x"], ink["X"])
    assert text_width("⇒") > 1.4 * text_width("→")

"""Slides as a PowerPoint file: the headline is each slide's title, and the notes are filled in."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import compress, decompress

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from stepmine.drawing.geometry import MARGIN, SCREEN_HEIGHT, SCREEN_WIDTH, STAGE_WIDTH
from stepmine.drawing.text import printable, shorten
from stepmine.drawing.theme import LIGHT, Theme, Tone
from stepmine.export.picture import HEADLINE_MIDDLE, caption_size, regions
from stepmine.export.shapes import Drawing, emu
from stepmine.export.slides import Slide

_END_OF_SHAPES = b"</p:spTree>"
_TITLE_HEIGHT = 34


def to_pptx(slides: Iterable[Slide], title: str, theme: Theme = LIGHT) -> bytes:
    deck = _empty_deck(title, theme)
    layout = deck.slide_layouts[0]
    # python-pptx would search the whole file for a free name, once for each slide's notes.
    numbers = count(1)
    deck.part.package.next_partname = lambda pattern: PackURI(pattern % next(numbers))
    drawings: dict[str, bytes] = {}
    for slide in slides:
        page = deck.slides.add_slide(layout)
        _write_title(page.shapes.title, slide, theme)
        page.notes_slide.notes_text_frame.text = slide.notes
        shapes = "".join(map(Drawing(theme).markup, regions(slide.frame, slide.foot)))
        drawings[page.part.partname.membername] = compress(shapes.encode(), level=1)
    undrawn = BytesIO()
    deck.save(undrawn)
    return _with_drawings(undrawn, drawings)


def _with_drawings(undrawn: BytesIO, drawings: dict[str, bytes]) -> bytes:
    """Put each slide's shapes into the saved file. As XML trees they would take 1 MB a slide."""
    drawn = BytesIO()
    with ZipFile(undrawn) as source, ZipFile(drawn, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            if name in drawings:
                part = part.replace(_END_OF_SHAPES, decompress(drawings[name]) + _END_OF_SHAPES)
            target.writestr(name, part)
    return drawn.getvalue()


def _empty_deck(title: str, theme: Theme) -> Any:
    """python-pptx's template, made wide and left with one layout: a title and nothing else."""
    deck = Presentation()
    widening = emu(SCREEN_WIDTH) / (deck.slide_width or 1)
    deck.slide_width, deck.slide_height = emu(SCREEN_WIDTH), emu(SCREEN_HEIGHT)
    for shape in deck.slide_master.shapes:
        shape.left, shape.width = round(shape.left * widening), round(shape.width * widening)
    for layout in list(deck.slide_layouts):
        if layout.name != "Title Only":
            deck.slide_layouts.remove(layout)
    heading = deck.slide_layouts[0].placeholders[0]
    heading.left, heading.top = emu(MARGIN), emu(HEADLINE_MIDDLE - _TITLE_HEIGHT / 2)
    heading.width, heading.height = emu(STAGE_WIDTH), emu(_TITLE_HEIGHT)
    deck.slide_master.background.fill.solid()
    deck.slide_master.background.fill.fore_color.rgb = _colour(theme.page)
    _suit_keynote(deck)
    about = deck.core_properties  # the template has its maker's name and dates
    about.title, about.last_modified_by, about.comments = title, "", "Made with Stepmine"
    about.created = about.modified = datetime.now(UTC)
    return deck


def _suit_keynote(deck: Any) -> None:
    """Keynote refuses a deck that is said to be 4:3 and is not, or that lists no notes master."""
    del deck.element.sldSz.attrib["type"]
    link = deck.part.relate_to(deck.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    masters = parse_xml(f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>")
    deck.element.sldMasterIdLst.addnext(masters)


def _write_title(shape: Any, slide: Slide, theme: Theme) -> None:
    box, size = shape.text_frame, caption_size(slide.frame)
    box.margin_left = box.margin_right = box.margin_top = box.margin_bottom = 0
    box.vertical_anchor, box.auto_size = MSO_ANCHOR.MIDDLE, MSO_AUTO_SIZE.NONE
    box.paragraphs[0].alignment = PP_ALIGN.LEFT
    run = box.paragraphs[0].add_run()
    run.text = shorten(printable(slide.frame.headline), STAGE_WIDTH, size, bold=True)
    run.font.size, run.font.bold = emu(size), True
    run.font.color.rgb = _colour(theme.tones[Tone.PLAIN].ink)


def _colour(code: str) -> RGBColor:
    return RGBColor(*bytes.fromhex(code[1:]))  # type: ignore[no-untyped-call]

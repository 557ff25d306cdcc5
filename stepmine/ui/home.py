"""The home page: each lesson with a picture and one line, in teaching order."""

import logging
from dataclasses import replace

import streamlit as st

from stepmine import lessons, work
from stepmine.drawing.geometry import WIDEST_PANEL
from stepmine.drawing.theme import DARK, LIGHT
from stepmine.export.picture import panel_png
from stepmine.player.frames import tour_frames
from stepmine.ui.desk import current_theme
from stepmine.ui.site import page_file

_log = logging.getLogger(__name__)


def home_page() -> None:
    with st.container(key="welcome", gap=None):
        st.title("Stepmine", anchor=False)
        st.text("Data-mining algorithms, one decision at a time, on our examples or your own data.")
    pictures = {}
    with st.grid(4, min_column_width=240, key="lessons"):
        for name in lessons.NAMES:
            try:
                lesson = lessons.load(name)
            except Exception:  # site.title_of has logged it
                continue
            with st.container(key=f"card-{name}", gap="xsmall", height="stretch"):
                pictures[lesson] = st.container(key=f"picture-{name}")
                st.page_link(page_file(name), label=lesson.title)
                st.text(lesson.summary)
                with st.container(key=f"tour-{name}"):
                    st.page_link(page_file(name), label="Take the tour", query_params={"tour": "1"})
    # The pictures come last, so that the links work at once on a server that has just started.
    for lesson, place in pictures.items():
        try:
            picture = _picture(lesson.name, current_theme() is DARK)
        except Exception:
            _log.exception("The picture of %s cannot be drawn", lesson.name)
        else:
            place.image(
                picture, width="stretch", output_format="PNG", alt=f"A step of {lesson.title}"
            )


@st.cache_resource(show_spinner=False)
def _picture(name: str, dark: bool) -> bytes:
    """The main panel of the fullest stop on the lesson's tour."""
    lesson = lessons.load(name)
    stops = list(tour_frames(work.example_run(lesson, lesson.tour.example)))[1:-1]
    panels = [panel for frame in stops for panel in frame.panels if panel.main]
    panel = max(panels, key=lambda panel: sum(len(piece.markup) for piece in panel.pieces))
    shift = (WIDEST_PANEL - panel.width) / 2
    centred = tuple(piece._replace(x=piece.x + shift) for piece in panel.pieces)
    return panel_png(replace(panel, width=WIDEST_PANEL, pieces=centred), DARK if dark else LIGHT, 1)

"""What all pages have in common: the title, the logo, the style and the tidying up."""

import logging
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from stepmine import lessons
from stepmine.paths import app_folder
from stepmine.ui import jobs
from stepmine.ui.messages import errors_shown

_LOOK = Path(__file__).parent / "look"
_STYLE = f"<style>{(_LOOK / 'style.css').read_text(encoding='utf-8')}</style>"
_ICON = (_LOOK / "icon.svg").read_text(encoding="utf-8")

_log = logging.getLogger(__name__)


def page_file(name: str) -> Path:
    return app_folder() / "pages" / f"{name}.py"


def title_of(name: str) -> str:
    """A lesson's title. One that cannot be imported fails on its own page, and on no other."""
    try:
        return lessons.load(name).title
    except Exception:
        _complain(name)
        return name


@cache
def _complain(name: str) -> None:
    _log.exception("The lesson %s cannot be loaded", name)


def show(page: StreamlitPage) -> None:
    title = f"{page.title} · Stepmine" if page.url_path else "Stepmine"
    st.set_page_config(title, _ICON, layout="wide", initial_sidebar_state=290)
    st.logo(_ICON, size=28)
    st.html(_STYLE)
    if st.session_state.get("page") != page.url_path:
        st.session_state.update(page=page.url_path, arrived=True)
    jobs.begin_page()
    try:
        with errors_shown():
            page.run()
    except Exception:  # but not a rerun, which is no Exception and must leave the jobs running
        jobs.end_page()
        raise
    jobs.end_page()


def just_arrived() -> bool:
    """True once, on coming to a page. Later its address only echoes what the player shows."""
    return bool(st.session_state.pop("arrived", False))

"""Stepmine's pages. Start it with `stepmine`, or with `streamlit run app.py`."""

import streamlit as st

from stepmine import lessons
from stepmine.ui import routes, server, site


def main() -> None:
    # Navigation is set up in here, or a link to a freshly started server would skip this file.
    pages = [
        st.Page(site.page_file("home"), title="Home", default=True, visibility="hidden"),
        *(st.Page(site.page_file(name), title=site.title_of(name)) for name in lessons.NAMES),
        st.Page(site.page_file("compare"), title="Compare"),
    ]
    site.show(st.navigation(pages, position="top"))


server.keep_private()
app = st.App(main, routes=routes.ROUTES, lifespan=server.lifespan, on_script_error=server.apologise)

"""Drives the real app through Streamlit's AppTest, which runs no JavaScript."""

import gzip
import html
import json
import re

from streamlit.testing.v1 import AppTest

from stepmine.ui.site import page_file


class Visit:
    """One user's session."""

    def __init__(self, page, **address):
        # AppTest cannot start an st.App, so a script calls its main().
        self.app = AppTest.from_string("import app\napp.main()", default_timeout=120)
        self.app.run()
        self.go(page, **address)

    def go(self, page, **address):
        self.page = page
        self.app.query_params = address
        return self._then(self.app.switch_page(str(page_file(page))))

    def pick(self, title):
        return self._then(self.picker.select(title))

    def type(self, text):
        return self._then(self.box.set_value(text))

    def upload(self, name, content):
        return self._then(self.app.sidebar.file_uploader[0].upload(name, content))

    def set(self, name, value):
        return self._then(self.setting(name).set_value(value))

    def fill(self, label, text):
        return self._then(next(b for b in self.app.text_input if b.label == label).set_value(text))

    def click(self, label, which=0):
        return self._then([b for b in self.app.button if b.label == label][which].click())

    def setting(self, name):
        key = f"setting-{self.page}-{name}-"
        widgets = [*self.app.text_input, *self.app.selectbox, *self.app.toggle]
        return next(each for each in widgets if str(each.key).startswith(key))

    @property
    def picker(self):
        return self.app.sidebar.selectbox[0]

    @property
    def box(self):
        return self.app.sidebar.text_area[0]

    @property
    def texts(self):
        return [text.value for text in self.app.text]

    @property
    def messages(self):
        found = (re.search(r'"message">(.*)</p>', e.proto.body, re.S) for e in self.app.get("html"))
        return [html.unescape(match[1]) for match in found if match]

    @property
    def player(self):
        """What the player was sent, or None if the page has no player."""
        for component in self.app.get("bidi_component"):
            if component.proto.component_name == "stepmine_player":
                header, _, window = component.proto.bytes.partition(b"\n")
                return json.loads(header) | json.loads(
                    window if window[:1] == b"{" else gzip.decompress(window)
                )
        return None

    def _then(self, changed):
        changed.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        return self

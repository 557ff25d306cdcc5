"""The Upload button, which moves its files to the shelf."""

import csv
import io
from collections.abc import Sequence

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from mining.errors import MiningError
from mining.readers import read_documents
from mining.words import counted
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.source import Source
from stepmine.ui.place import place_in
from stepmine.ui.shelf import Sheet, shelf_of


def offer_upload(lesson: AnyLesson) -> None:
    # A new key empties the uploader once its file is on the shelf, where it outlives the page.
    uploads = st.session_state.setdefault("uploads", 0)
    key, several = f"upload-{lesson.kind}-{uploads}", lesson.kind == "documents"

    def take() -> None:
        given = st.session_state[key]
        files = [file for file in (given if several else [given]) if isinstance(file, UploadedFile)]
        if not files:
            return
        place_in(lesson).tour = None
        shelf_of(lesson.kind).add(_sheet_of(files))
        st.session_state["uploads"] = uploads + 1
        context = get_script_run_ctx()
        if context and isinstance(store := context.uploaded_file_mgr, MemoryUploadedFileManager):
            for file in files:
                store.remove_file(context.session_id, file.file_id)  # or all would be kept

    st.file_uploader(
        "Upload",
        accept_multiple_files=several,
        key=key,
        on_change=take,
        label_visibility="collapsed",
    )


def _sheet_of(files: Sequence[UploadedFile]) -> Sheet:
    """Several files become one table with a row for each, which a link can carry like any other."""
    if len(files) == 1:
        return Sheet(files[0].name, "upload", Source(files[0].getvalue(), files[0].name))
    title, table = counted(len(files), "file"), io.StringIO()
    try:
        documents = read_documents(list(files))
    except MiningError as error:
        return Sheet(title, "upload", Source(""), str(error))
    rows = [("name", "text"), *zip(documents.labels, documents.texts, strict=True)]
    csv.writer(table, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    options = {"header": "yes", "separator": "comma", "id_column": "name", "text_column": "text"}
    source = Source(table.getvalue(), "files.csv", options)
    return Sheet(title, "upload", source, " ".join(documents.reading.notices))

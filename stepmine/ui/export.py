"""The Export part of a lesson's page. Nothing is made until the user asks for it."""

from collections.abc import Hashable
from functools import partial

import streamlit as st

from mining.words import counted
from stepmine.export import files
from stepmine.export.files import Paper, Selection
from stepmine.export.progress import report_progress
from stepmine.export.worksheet import possible_tasks
from stepmine.ui import jobs
from stepmine.ui.desk import Desk
from stepmine.ui.player import position
from stepmine.ui.share import show_share
from stepmine.ui.widgets import choose_part

_ASKED = "export-asked"
_QUICK_STEPS = 20  # so few are drawn sooner than a worker would start

_make = partial(jobs.compute, deadline=90)  # seconds; the longest files take longer than a run may


def show_export(desk: Desk) -> None:
    parts = {
        "Slides": _slides,
        "Offline page": _offline_page,
        "This step": _picture,
        "Worksheet": _worksheet,
        "Link": show_share,
    }
    with st.container(key="export"):  # the player gives its position on any click in here
        choose_part("What to export", parts, "export-part")(desk)


def _slides(desk: Desk) -> None:
    st.caption("The same pictures as the player. PowerPoint slides can be edited, and have notes.")
    _offer_steps(desk, {".pdf": "Make a PDF", ".pptx": "Make a PowerPoint file"}, wanted_size=1)


def _offline_page(desk: Desk) -> None:
    st.caption("One file that holds the player, for a room with no network or for a course site.")
    _offer_steps(desk, {".html": "Make the page"}, len(desk.run.lesson.step_sizes) - 1)


def _picture(desk: Desk) -> None:
    st.caption("The step that the player is showing, as a picture.")
    number = min(position().step + 1, len(desk.run.steps))
    buttons = {".png": "Make a PNG", ".svg": "Make an SVG"}
    _offer(desk, Selection(desk.tour, first=number), buttons, f"step-{number}", desk.quick)


def _offer_steps(desk: Desk, buttons: dict[str, str], wanted_size: int) -> None:
    ending = next(iter(buttons))
    selection = _choose_steps(desk, ending, wanted_size)
    if selection.tour:
        _offer(desk, selection, buttons, "tour", quick=True)
    else:
        steps = files.checked_steps(desk.run, ending, selection)
        _offer(desk, selection, buttons, "steps", desk.quick and len(steps) <= _QUICK_STEPS)


def _choose_steps(desk: Desk, ending: str, wanted_size: int) -> Selection:
    run, lesson = desk.run, desk.run.lesson
    choices = {"This data": False, "The guided tour, on its own example": True}
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        chosen = st.radio(
            "Steps from",
            list(choices),
            index=int(desk.tour),
            horizontal=True,
            key=f"export-tour-{desk.tour}",
            persist_state="session",
        )
        if choices[chosen]:
            return Selection(tour=True)
        counts = [len(run.steps_at(size)) for size in range(len(lesson.step_sizes))]
        fitting = sum(count <= files.MOST_STEPS[ending] for count in counts)
        size = st.selectbox(
            "Step size",
            range(len(counts)),
            index=min(wanted_size, max(fitting - 1, 0)),
            format_func=lambda size: f"{lesson.step_sizes[size]} ({counted(counts[size], 'step')})",
            key=f"export-size{ending}-{desk.problem}",
            width=220,
            persist_state="session",
        )
        first, last = (
            st.number_input(
                label,
                1,
                len(run.steps),
                start,
                key=f"export-{label}-{desk.key}",
                width=140,
                persist_state="session",
            )
            for label, start in (("From step", 1), ("To step", len(run.steps)))
        )
    return Selection(size=size, first=first, last=last)


def _offer(
    desk: Desk, selection: Selection, buttons: dict[str, str], name: str, quick: bool
) -> None:
    """A button for each file ending, and the download of the one that was last pressed."""
    request = (desk.key, selection, desk.theme.page)
    row = st.container(horizontal=True)
    for ending, label in buttons.items():
        if row.button(label):
            st.session_state[_ASKED] = (request, ending)
    for ending in buttons:
        if _was_asked(key := (request, ending)):
            arguments = (desk.run, ending, selection, report_progress, desk.theme)
            made = _make(files.export, *arguments, key=key, quick=quick, label="Drawing")
            with row:
                _download(made, f"{desk.run.lesson.name}-{name}{ending}")


def _worksheet(desk: Desk) -> None:
    st.caption("An A4 worksheet, and an answer key with the worked solution.")
    paper = _choose_paper(desk)
    key, row = (desk.key, paper), st.container(horizontal=True)
    if row.button("Make the worksheet", disabled=not (paper.variants or paper.tasks)):
        st.session_state[_ASKED] = key
    if _was_asked(key):
        quick, label = desk.quick and not paper.variants, "Setting the tasks"
        made = _make(files.export_worksheet, desk.run, paper, key=key, quick=quick, label=label)
        name = desk.run.lesson.name
        with row:
            _download(made.questions, f"{name}-worksheet.pdf", "Download the worksheet")
            _download(made.key, f"{name}-key.pdf", "Download the key")
            _download(made.both, f"{name}-worksheet-and-key.pdf", "Download both in one file")


def _choose_paper(desk: Desk) -> Paper:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        chosen = st.radio(
            "Problems on",
            ["This data", "Fresh data"],
            horizontal=True,
            key="export-data",
            persist_state="session",
        )
        if chosen == "This data":
            titles = {task.name: task.title for task in desk.run.lesson.tasks}
            possible = jobs.compute(possible_tasks, desk.run, key=desk.key, quick=desk.quick)
            tasks = st.multiselect(
                "Tasks",
                possible,
                possible,
                format_func=titles.__getitem__,
                key=f"export-tasks-{desk.problem}",
                persist_state="session",
            )
            return Paper(tasks=tuple(tasks))
        variants = st.number_input(
            "Variants",
            1,
            files.MOST_VARIANTS,
            2,
            key="export-n",
            width=140,
            persist_state="session",
        )
        seed = st.number_input(
            "First seed",
            min_value=0,
            value=1,
            help="The same seed gives the same problem on every machine.",
            key="export-seed",
            width=140,
            persist_state="session",
        )
        return Paper(variants, seed)


def _was_asked(key: Hashable) -> bool:
    """Whether the last request was for just this. A file never outlives a changed choice."""
    return bool(st.session_state.get(_ASKED) == key)


def _download(content: bytes, file_name: str, label: str = "") -> None:
    label = label or f"Download {file_name}"
    st.download_button(label, content, file_name, type="primary", on_click="ignore")

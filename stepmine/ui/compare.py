"""The Compare page: two or three real runs on the data in the sidebar."""

from collections.abc import Sequence
from itertools import cycle

import streamlit as st

from mining.errors import MiningError
from stepmine import lessons
from stepmine.compare.charts import curve_chart, work_table
from stepmine.compare.comparisons import Comparison, Side, comparisons_for
from stepmine.compare.curve import Curve, curve
from stepmine.compare.report import Report, compare, compare_if_small
from stepmine.compare.trees import two_trees
from stepmine.export.picture import panel_png
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.settings import Values
from stepmine.ui import jobs, site
from stepmine.ui.data import Loaded, choose_data
from stepmine.ui.desk import current_theme
from stepmine.ui.figures import show_chart, show_table
from stepmine.ui.messages import show_message
from stepmine.ui.runs import problem_of
from stepmine.ui.settings import choose_settings
from stepmine.ui.widgets import choose_part
from stepmine.work import FEW_PATTERNS

_CURVE_PATTERNS = 50_000  # the most that a run for the curve may find in a worker


def compare_page() -> None:
    st.html('<h1 class="unseen">Compare</h1>')
    choices = st.container(horizontal=True, vertical_alignment="bottom")
    with choices:
        lesson = _choose_lesson()
    # The results have one container, which a long job takes over: nothing stale stays in view.
    with st.container(key="running"):
        if not (loaded := choose_data(lesson)):
            return
        with choices:
            comparison = _choose_comparison(lesson, loaded)
        values = choose_settings(lesson, loaded.sheet, loaded.data, _settings(lesson, comparison))
        try:
            with choices:
                second = _second(lesson, comparison, values, loaded)
            sides = comparison.sides(lesson, values, second)
            report, quick = _report(comparison, sides, loaded)
        except MiningError as error:
            show_message(error)
            return
    _show(comparison, sides, loaded, report, quick)


def _choose_lesson() -> AnyLesson:
    if site.just_arrived():  # open on the lesson, and so on the data, that the user came from
        st.session_state["compare-lesson"] = st.session_state.get("lesson", "apriori_t")
    name = st.selectbox(
        "Lesson",
        lessons.NAMES,
        format_func=site.title_of,
        key="compare-lesson",
        width=200,
        filter_mode=None,
        persist_state="session",
    )
    return lessons.load(name)


def _choose_comparison(lesson: AnyLesson, loaded: Loaded) -> Comparison:
    offered = comparisons_for(lesson, loaded.data, loaded.sheet.values(lesson))
    by_title = {comparison.title: comparison for comparison in offered}
    # Other data can bring other comparisons, and then an earlier choice must not carry over.
    return choose_part("Compare", by_title, f"compare-{lesson.name}-{offered[0].title}")


def _settings(lesson: AnyLesson, comparison: Comparison) -> list[str]:
    """Those for the sidebar: not the one that the comparison sets, nor those of the pictures."""
    return [
        setting.name
        for setting in lesson.settings
        if not setting.display_only
        and not (comparison.fixed and setting.name == comparison.setting)
    ]


def _second(lesson: AnyLesson, comparison: Comparison, values: Values, loaded: Loaded) -> str:
    if not comparison.ask:
        return ""
    try:
        offered = comparison.second(values, loaded.data)
    except MiningError:  # the run will report the first value, and this box must stay
        offered = ""
    typed = st.text_input(
        comparison.ask,
        key=f"second-{lesson.name}-{comparison.setting}",
        placeholder=offered,
        help="The first is in the sidebar.",
        width=170,
        autocomplete="off",
        persist_state="session",
    )
    return typed.strip() or offered


def _key(comparison: Comparison, sides: Sequence[Side], loaded: Loaded) -> tuple[str, ...]:
    return comparison.title, *(problem_of(side.lesson, loaded, side.values) for side in sides)


def _report(comparison: Comparison, sides: Sequence[Side], loaded: Loaded) -> tuple[Report, bool]:
    """The report, and whether the runs are so small that further ones need no worker."""
    arguments, key = (comparison, sides, loaded.data), _key(comparison, sides, loaded)
    if loaded.small and (report := jobs.compute(compare_if_small, *arguments, key=key, quick=True)):
        return report, True
    return jobs.compute(compare, *arguments, key=key, quick=False, label="Comparing"), False


def _show(
    comparison: Comparison, sides: Sequence[Side], loaded: Loaded, report: Report, quick: bool
) -> None:
    with st.container(gap="xxsmall"):
        with st.container(key="summary"):
            st.text(report.verdict)
        st.text(comparison.point)
    _show_notices(report)
    if comparison.trees and len(report.finished) == len(sides):
        _show_trees(comparison, sides, loaded, quick)
    work, patterns = st.columns(2, gap="medium")
    with work:
        st.subheader("Work done", anchor=False)
        st.html(work_table(report.finished, current_theme()))
    patterns.subheader(f"{report.noun.capitalize()}s against the threshold", anchor=False)
    _show_listings(report)
    with patterns:  # last, as it takes further runs
        curves = _curves(comparison, sides, loaded, report, quick)
        chart = curve_chart(
            curves, report.finished, comparison.threshold, report.noun, current_theme()
        )
        show_chart(chart, f"The number of {report.noun}s at each threshold")


def _show_notices(report: Report) -> None:
    for outcome in report.outcomes:
        if outcome.level is None:
            show_message(f"{outcome.label} was refused. {outcome.summary}", "warning")
    for notice in dict.fromkeys(one for outcome in report.outcomes for one in outcome.notices):
        whose = [outcome.label for outcome in report.finished if notice in outcome.notices]
        show_message(f"With “{whose[0]}”: " * (len(whose) < len(report.finished)) + notice, "info")


def _curves(
    comparison: Comparison, sides: Sequence[Side], loaded: Loaded, report: Report, quick: bool
) -> dict[int, Curve]:
    """One curve for all the runs or, if they differ at the same threshold, one for each."""
    done = [side for side, one in zip(sides, report.outcomes, strict=True) if one.level is not None]
    levels = [outcome.level for outcome in report.finished]
    return {
        run: jobs.compute(
            curve,
            comparison.threshold,
            done[run],
            loaded.data,
            min(level for level in levels if level is not None),
            FEW_PATTERNS if quick else _CURVE_PATTERNS,
            key=(_key(comparison, sides, loaded), run),
            quick=quick,
            label="Drawing the curve",
        )
        for run in range(len(done) if comparison.changes_patterns else 1)
    }


def _show_trees(comparison: Comparison, sides: Sequence[Side], loaded: Loaded, quick: bool) -> None:
    key = _key(comparison, sides, loaded)
    trees = jobs.compute(two_trees, sides, loaded.data, key=key, quick=quick, label="Drawing")
    st.text(trees.verdict)
    for column, panel in zip(st.columns(2, gap="medium"), trees.panels, strict=True):
        picture = panel_png(panel, current_theme())
        column.image(picture, width="stretch", output_format="PNG", alt=panel.title)


def _show_listings(report: Report) -> None:
    if not report.listings:
        return
    st.subheader("What differs", anchor=False)
    # Three tables side by side would cut their patterns short.
    columns = st.columns(min(len(report.listings), 2))
    for column, listing in zip(cycle(columns), report.listings):
        with column:
            st.text(listing.title)
            rows = max(map(len, listing.columns.values()))
            show_table(dict(listing.columns), rows, listing.title)

"""The Practice tab: ask why, have an answer marked, or get an exercise.

No box is in a form, which would lose what is typed when the student looks at another tab.
"""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from mining.words import counted
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.source import Source
from stepmine.practice import marking
from stepmine.practice.exercises import Exercise, exercise
from stepmine.practice.marking import Marks
from stepmine.practice.why import why
from stepmine.ui import jobs
from stepmine.ui.desk import Desk, load
from stepmine.ui.messages import errors_shown, show_message
from stepmine.ui.widgets import choose_part

_WHY, _CHECK, _EXERCISES = "Why (not)?", "Check my answer", "Exercises"
_PART = "practice-part"
_HALVES = [2, 3]  # the reply stands beside what was typed: below it, it would be out of view
_MOST_LISTED = 40
_LONGEST_ANSWER = 200_000  # characters


def show_practice(desk: Desk) -> None:
    parts = {_WHY: _ask_why, _CHECK: _check_answer, _EXERCISES: _offer_exercise}
    choose_part("Kind of practice", parts, _PART)(desk)


def _key(lesson: AnyLesson, *names: str) -> str:
    """Boxes are keyed by lesson and not by run, so that a changed setting loses no typing."""
    return "-".join(["practice", lesson.name, *names])


def _ask_why(desk: Desk) -> None:
    lesson = desk.run.lesson
    question, reply = st.columns(_HALVES, gap="medium")
    sample = lesson.why.sample(desk.run)
    asking = (lesson, desk.problem, sample)
    with question.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "Why is this in the result, or why not?",
            placeholder=sample,
            key=_key(lesson, "why"),
            on_change=_note_question,
            args=asking,
            persist_state="session",
        )
        st.button("Explain", type="primary", on_click=_note_question, args=asking)
    problem, asked = st.session_state.get(_key(lesson, "asked"), ("", ""))
    if problem == desk.problem:
        with reply, errors_shown():
            _explain(desk, asked)


def _note_question(lesson: AnyLesson, problem: str, sample: str) -> None:
    typed = st.session_state[_key(lesson, "why")].strip()
    st.session_state[_key(lesson, "asked")] = problem, typed or sample


def _explain(desk: Desk, asked: str) -> None:
    key = desk.problem, asked
    answer = jobs.compute(why, desk.run, asked, key=key, quick=desk.quick, label="Looking")
    reason = answer.reason
    reading = "" if reason.text.startswith(f"{answer.reading} ") else f"Read as {answer.reading}\n"
    show_message(reading + reason.text, "success" if reason.present else "info")
    st.button("Show the deciding step", on_click=desk.jump, args=(reason.step, answer.run))


def _check_answer(desk: Desk) -> None:
    lesson = desk.run.lesson
    tasks = {task.name: task for task in lesson.tasks}
    with st.container(horizontal=True):
        name = st.selectbox(
            "Task",
            list(tasks),
            format_func=lambda name: tasks[name].title,
            key=_key(lesson, "task"),
            width=380,
            persist_state="session",
        )
        task, argument = tasks[name], ""
        if task.argument:
            argument = st.text_input(
                task.argument,
                placeholder=task.sample(desk.run),
                key=_key(lesson, name, "argument"),
                width=300,
                persist_state="session",
            )
    spec, prompt = f"{name}:{argument}", st.container()
    answer, verdict = st.columns(_HALVES, gap="medium")
    typed = answer.text_area(
        "Your answer",
        placeholder=task.form,
        height=200,
        max_chars=_LONGEST_ANSWER,
        key=_key(lesson, name, "answer"),
        persist_state="session",
    )
    asked = (desk.problem, spec, typed)
    if answer.button("Mark it", type="primary"):
        st.session_state[_key(lesson, "marked")] = asked
    # The box is drawn first, so that it stays even when the task cannot be posed.
    compute = partial(jobs.compute, quick=desk.quick)
    with verdict, errors_shown():
        prompt.text(compute(marking.prompt_of, desk.run, spec, key=(desk.problem, spec)))
        if st.session_state.get(_key(lesson, "marked")) == asked:
            key = desk.key, spec, typed
            _show_marks(desk, compute(marking.check, desk.run, spec, typed, key=key))


def _show_marks(desk: Desk, marks: Marks) -> None:
    show_message(marks.summary(), "success" if marks.correct else "warning")
    if marks.correct:
        return
    for name, advice in marks.mistakes:
        show_message(f"Likely mistake: {name}.\n{advice}", "info")
    if marks.step is not None:
        label = f"Show step {marks.step + 1:,}, where your answer first differs"
        st.button(label, key="practice-parts-at", on_click=desk.jump, args=(marks.step,))
    # The short lists come first, or one slip would hide beneath all that is missing.
    faults = sorted(marks.faults().items(), key=lambda group: len(group[1]))
    with st.container(horizontal=True, gap="medium"):
        for heading, entries in faults + [("Right", marks.right)] * bool(marks.right):
            with st.container(width="content", gap="xxsmall"):
                st.markdown(f"**{heading}**")
                st.text(_lines(entries))


def _lines(entries: Sequence[str]) -> str:
    hidden = len(entries) - _MOST_LISTED
    more = [f"+ {counted(hidden, 'other')}"] if hidden > 0 else []
    return "\n".join([*entries[:_MOST_LISTED], *more])


def _offer_exercise(desk: Desk) -> None:
    lesson = desk.run.lesson
    problem, tasks = st.columns(_HALVES, gap="medium")
    problem.caption("A fresh problem, small enough for paper. A seed gives everyone the same one.")
    with problem.container(horizontal=True, vertical_alignment="bottom"):
        st.number_input(
            "Seed", 0, value=1, key=_key(lesson, "seed"), width=160, persist_state="session"
        )
        st.button("Load the exercise", type="primary", on_click=_load_exercise, args=(lesson,))
    made: Exercise | None = st.session_state.get(_key(lesson, "exercise"))
    if not made or desk.source.content != made.text:
        return
    if desk.run.values != lesson.values(made.values):
        show_message(
            "You have changed the exercise’s settings. Load it again to reset them.", "info"
        )
        return
    problem.code(made.text, language=None)
    tasks.text(lesson.captions.status(desk.run))
    for number, spec in enumerate(made.tasks, 1):
        with tasks.container(horizontal=True, vertical_alignment="center"):
            st.text(f"{number}. {marking.prompt_of(desk.run, spec)}", width="stretch")
            st.button(f"Answer task {number}", on_click=_open_task, args=(lesson, spec))


def _load_exercise(lesson: AnyLesson) -> None:
    seed = st.session_state[_key(lesson, "seed")]
    made = st.session_state[_key(lesson, "exercise")] = exercise(lesson, seed)
    load(lesson, Source(made.text, f"Exercise {seed}"), made.values)


def _open_task(lesson: AnyLesson, spec: str) -> None:
    name, _, argument = spec.partition(":")
    st.session_state[_PART] = _CHECK
    st.session_state[_key(lesson, "task")] = name
    st.session_state[_key(lesson, name, "argument")] = argument

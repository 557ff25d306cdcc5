"""The worksheet states the problem and nothing more; the key has the rest."""

import pytest

from mining.datasets import Baskets, Documents, Sequences
from mining.errors import LimitError, SettingError
from mining.trace import Trace
from stepmine import lessons
from stepmine.export.files import Paper, export_worksheet
from stepmine.export.solution import worked_solution
from stepmine.export.worksheet import possible_tasks, to_worksheet, variant_sheet
from stepmine.lessons.run import Run
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import pose
from tests.contract.cases import every_lesson, example_runs, subject
from tests.export.reading import MARKUP, awkward_run, page_texts, pages, squeezed


def whole_text(pdf):
    return "".join(page_texts(pdf))


def eclat(rows, **values):
    return Run.of(lessons.load("eclat"), Baskets.of(rows), values)


@every_lesson
def test_the_key_has_each_answer_and_the_worksheet_has_none(name):
    lesson, made = lessons.load(name), exercise(lessons.load(name), 7)
    run = made.run(lesson)
    sheet = export_worksheet(run, Paper(variants=1, seed=7))
    questions, key = whole_text(sheet.questions), whole_text(sheet.key)
    assert squeezed(made.point) in key and squeezed(made.point) not in questions
    for problem in (pose(run, spec) for spec in made.tasks):
        assert squeezed(problem.prompt) in questions
        answer = problem.written(problem.expected)
        assert all(squeezed(line) in key for line in answer.splitlines())
        figures = [problem.show(*entry) for entry in problem.expected.items() if entry[1]]
        assert [text for text in (answer, *figures) if squeezed(text) in questions] == []
    last = lesson.captions.caption(run.moment(len(run.steps) - 1)).headline
    assert squeezed(last) in key and squeezed(last) not in questions


@every_lesson
def test_not_even_the_room_to_write_depends_on_the_answers(name):
    sheet = variant_sheet(lessons.load(name), 1, 1)
    tasks = [{**task, "answer": [(0, "x")] * 90} for task in sheet["tasks"]]
    other = {**sheet, "tasks": tasks, "point": "", "solution": []}
    first, second = (pages(to_worksheet([each], "T").questions) for each in (sheet, other))
    assert [p.get_contents().get_data() for p in first] == [
        p.get_contents().get_data() for p in second
    ]


@every_lesson
def test_every_example_makes_a_worksheet(name):
    for run in example_runs(name).values():
        questions = whole_text(export_worksheet(run).questions)
        assert all(squeezed(pose(run, task).prompt) in questions for task in possible_tasks(run))


@every_lesson
def test_names_that_are_markup_come_out_as_text(name):
    sheet = export_worksheet(awkward_run(name))
    for pdf in (sheet.questions, sheet.key):
        first_page = squeezed(pages(pdf)[0].extract_text())
        assert [item for item in MARKUP if squeezed(item) not in first_page] == []


@every_lesson
def test_large_data_is_refused(name):
    run = Run.of(lessons.load(name), *subject(name).large_case(), Trace(0))
    with pytest.raises(LimitError, match="too large for paper"):
        export_worksheet(run)


def test_the_data_and_the_threshold_are_stated_as_they_were_typed():
    run = eclat(["cab", "bba", "c"], min_support="50%")
    (page,) = page_texts(export_worksheet(run, Paper(tasks=["itemsets"])).questions)
    assert "T1{c,a,b}T2{b,b,a}T3{c}Minimumsupport:50%1.List" in page


def test_sequences_are_named_as_the_key_names_them_and_keep_their_event_ids():
    spade = lessons.load("spade")
    timed = Run.of(spade, spade.read("7 10 2 a b\n7 15 1 c\n9 20 1 a\n"), {})
    assert "7(ab)at10→cat159aat20" in whole_text(export_worksheet(timed).questions)
    plain = Run.of(lessons.load("mpfps"), Sequences.of([["a", "a", "ab"], ["b", "a", "a"]]), {})
    assert "S0a→a→(ab)S1b→a→a" in whole_text(export_worksheet(plain).questions)


def test_each_variant_and_each_key_starts_on_a_new_a4_sheet():
    sheet = export_worksheet(example_runs("eclat")["five_invoices"], Paper(variants=3))
    texts = page_texts(sheet.both)
    for kind in ("Worksheet", "Answerkey"):
        for number in (1, 2, 3):
            title = f"{kind}·Variant{number}"
            assert next(n for n, text in enumerate(texts) if title in text) % 2 == 0
    assert whole_text(sheet.both) == whole_text(sheet.questions) + whole_text(sheet.key)
    sizes = {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages(sheet.both)}
    assert sizes == {(595, 842)}


def test_what_paper_cannot_hold_gets_a_message():
    with pytest.raises(LimitError, match="“All frequent itemsets” has 1,023 entries"):
        export_worksheet(eclat(["abcdefghij"] * 2))
    with pytest.raises(LimitError, match="too large for paper"):
        export_worksheet(Run.of(lessons.load("bag_of_words"), Documents(["word " * 3000]), {}))
    with pytest.raises(SettingError, match="from 1 to 40"):
        export_worksheet(eclat(["ab"]), Paper(variants=41))


@every_lesson
def test_the_worked_solution_has_every_caption_in_order(name):
    run = next(iter(example_runs(name).values()))
    lines = iter(worked_solution(run))
    for moment in run.moments():
        indent = "  " * run.steps[moment.index].depth
        start = indent + run.lesson.captions.caption(moment).headline
        assert any(line.startswith(start) for line in lines)


def test_the_worked_solution_says_where_steps_were_left_out():
    full = example_runs("eclat")["five_invoices"]
    cut = "\n".join(worked_solution(Run.of(full.lesson, full.data, full.values, Trace(4))))
    assert "[Only the first steps" in cut and cut.count("[Finer steps are left out") == 1
    coarse = list(worked_solution(full, size=0))
    assert coarse[1:4] == ["", "List", "----"]
    assert not any(line.startswith(("[", " ")) for line in coarse)

import gc
import sys

import pytest

from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.ui import jobs
from tests.app.inputs import HOMEWORK, WIDE_BASKET, picture
from tests.app.visiting import Visit


@pytest.fixture
def pool_jobs(monkeypatch):
    """The names of the functions that are sent to a worker."""
    sent, submit = [], jobs.POOL.submit

    def spy(function, *arguments, **named):
        sent.append(function.__name__)
        return submit(function, *arguments, **named)

    monkeypatch.setattr(jobs.POOL, "submit", spy)
    return sent


@pytest.mark.parametrize("name", lessons.NAMES)
def test_every_example_opens_on_its_first_step_with_no_worker(name, pool_jobs):
    lesson, visit = lessons.load(name), Visit(name)
    assert visit.picker.value == lesson.examples[0].title
    for example in lesson.examples:
        visit.pick(example.title)
        assert example.point in visit.texts
        assert visit.box.value == example.text()
        assert visit.player["start"]["step"] == 0
        assert visit.player["address"] == {"example": example.name}
        assert visit.app.get("plotly_chart") or visit.messages
    assert pool_jobs == []


def test_the_address_opens_a_step_of_an_example():
    visit = Visit("eclat", example="nine_baskets", step="12")
    assert visit.picker.value == "Nine baskets"
    assert visit.player["frames"][0]["index"] == visit.player["start"]["step"] == 12
    assert visit.set("min_support", "3").player["start"]["step"] == 0


@pytest.mark.parametrize("step", ["-1", "x", "²", "9" * 5000, "99999"])
def test_a_senseless_step_still_opens_the_lesson(step):
    player = Visit("eclat", step=step).player
    assert player["start"]["step"] in (0, len(player["outline"]["sizes"]) - 1)


def test_an_unknown_example_names_those_that_there_are():
    visit = Visit("eclat", example="![a](b)")
    assert "five_invoices" in visit.messages[0]
    assert visit.player


def test_a_threshold_shows_both_ways():
    visit = Visit("eclat", example="nine_baskets").set("min_support", "40%")
    assert "= minimum count 4 (44.4%)" in visit.texts


def test_own_data_and_its_threshold_follow_the_user_and_stay_out_of_the_address(pool_jobs):
    visit = Visit("eclat").type(HOMEWORK).set("min_support", "1")
    for name in ("apriori_t", "fp_growth", "eclat"):
        visit.go(name)
        assert (visit.box.value, visit.setting("min_support").value) == (HOMEWORK, "1")
        assert "7 frequent itemsets" in visit.texts
        assert visit.player["address"] == {}
    assert visit.go("spade").box.value != HOMEWORK
    assert Visit("eclat").box.value != HOMEWORK
    assert pool_jobs == []


def test_examples_tours_edits_and_uploads_never_lose_what_was_typed():
    visit = Visit("eclat").type(HOMEWORK).set("min_support", "3")
    mine = visit.picker.value
    assert visit.go("fp_growth", tour="1").player["outline"]["tour"]
    assert visit.go("eclat").box.value == HOMEWORK
    visit.pick("Nine baskets").type(visit.box.value + "T10: {milk}")
    visit.upload("a.csv", b"x,y\nx,z\n").upload("b.csv", b"x,y\nx,z\ny\n")
    yours = [title for title in visit.picker.options if title.startswith("Yours")]
    assert yours == ["Yours: b.csv", "Yours: Nine baskets, edited", mine]
    visit.pick(mine)
    assert (visit.box.value, visit.setting("min_support").value) == (HOMEWORK, "3")


def test_several_files_are_a_document_each():
    visit = Visit("bag_of_words")
    files = [("a.txt", b'Tea, "hot".\n\nMore tea.'), ("b.txt", b"Jam"), ("c.png", picture())]
    visit.app.sidebar.file_uploader[0].set_value([(*file, "text/plain") for file in files]).run()
    assert any(text.startswith("2 documents") for text in visit.texts)
    assert any(text.startswith("c.png was left out") for text in visit.texts)


def test_an_edit_keeps_the_settings_and_new_data_gets_suggested_ones():
    visit = Visit("eclat", example="higher_threshold")
    assert visit.type(visit.box.value + "\n").setting("min_support").value == "3"
    assert visit.type(HOMEWORK).setting("min_support").value == "2"
    visit.set("min_support", "75%")
    assert visit.type(HOMEWORK + ", jam").setting("min_support").value == "75%"


def test_a_setting_in_the_tour_ends_the_tour():
    visit = Visit("eclat", tour="1").set("min_support", "4")
    assert not visit.player["outline"]["tour"]
    assert visit.setting("min_support").value == "4"


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (picture(), "picture")])
def test_a_bad_file_gets_a_message_and_the_typed_data_is_still_there(content, cause):
    visit = Visit("eclat").type(HOMEWORK)
    mine = visit.picker.value
    visit.upload("shop.csv", content)
    assert cause in visit.messages[0]
    assert visit.player is None and not visit.app.main.dataframe
    assert visit.pick(mine).box.value == HOMEWORK


@pytest.mark.parametrize(
    ("text", "threshold", "cause"),
    [(HOMEWORK, "0", "above zero"), (WIDE_BASKET, "1", "more than 1,000,000")],
)
def test_an_impossible_job_gets_a_message_and_keeps_what_was_typed(text, threshold, cause):
    visit = Visit("eclat").type(text).set("max_length", "").set("min_support", threshold)
    assert cause in visit.messages[0]
    assert visit.player is None
    assert (visit.box.value, visit.setting("min_support").value) == (text, threshold)


def test_an_empty_result_says_why():
    visit = Visit("eclat").type(HOMEWORK).set("min_support", "9")
    assert "Lower the minimum support to 4" in visit.messages[0]
    assert not visit.app.main.dataframe


def test_an_ambiguity_shows_both_readings_and_asks():
    visit = Visit("eclat").type("T1 ACD\nT2 BCE\nT3 ABCE\nT4 BE")
    assert visit.player is None and len(visit.app.main.dataframe) == 2
    letters = next(text for text in visit.texts if "4 baskets" in text)
    assert "5 items" in letters
    assert "9 frequent itemsets" in visit.click("Read it this way").texts


def test_the_page_says_when_it_shows_a_part():
    visit = Visit("eclat").type(HOMEWORK).fill("First N records", "2")
    assert visit.messages[0].startswith("Only a part")
    assert not visit.click("Undo my choices").messages


def test_tiny_data_with_a_large_result_goes_to_a_worker(pool_jobs):
    visit = Visit("eclat").type(" ".join(WIDE_BASKET.split()[:13]) + "\ni0 i1")
    visit.set("max_length", "").set("min_support", "1")
    assert f"{2**13 - 1:,} frequent itemsets" in visit.texts
    assert "traced_run" in pool_jobs and "result_file" not in pool_jobs


def test_users_text_reaches_no_markdown():
    name = "![a](b)<img src=x>"
    visit = Visit("eclat").upload(f"{name}.tsv", f"{name}\tx\n{name}\ty\n{name}\n".encode())
    visit.set("min_support", "9")
    assert name in visit.messages[0]
    assert not any("<img" in each.proto.body for each in visit.app.get("html"))
    for kind in ("markdown", "caption", "error", "warning", "info", "success"):
        assert not any("![a]" in each.value for each in visit.app.get(kind))


def test_a_lesson_that_cannot_be_imported_takes_no_other_page_down(monkeypatch):
    monkeypatch.setitem(sys.modules, "stepmine.lessons.spade", None)
    visit = Visit("eclat")
    assert visit.player
    assert len(visit.go("home").app.get("page_link")) == 2 * (len(lessons.NAMES) - 1)


def test_runs_that_are_no_longer_shown_are_freed(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_BYTES", 0)
    monkeypatch.setattr(jobs, "_POLL", 0.001)  # so that every job shows its Stop button
    visit = Visit("eclat").type(" ".join(WIDE_BASKET.split()[:11]) + "\ni0 i1\nfreed")
    visit.set("min_support", "1")
    for length in "6789":
        visit.set("max_length", length)
    gc.collect()
    runs = [each for each in gc.get_objects() if type(each) is Run and len(each.result) > 1_000]
    assert [run.values["max_length"] for run in runs if "freed" in run.data.items] == ["9"]


def test_an_emptied_box_asks_for_data():
    visit = Visit("eclat").type(" ")
    assert visit.messages[0].startswith("In the sidebar, type some data") and not visit.player
    assert visit.type(HOMEWORK).player

import csv
import io
import json
import shlex
import subprocess
import sys

import pytest

from mining.limits import MAX_FILE_BYTES
from stepmine import lessons
from stepmine.cli import main
from stepmine.paths import app_folder
from tests.app.inputs import picture

INVOICES = app_folder() / "data" / "baskets" / "five_invoices.txt"
every_lesson = pytest.mark.parametrize("name", lessons.NAMES)


@pytest.fixture
def stepmine(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*words, status=0):
        code = main([str(word) for word in words])
        printed = capsys.readouterr()
        assert code == status, printed
        return printed

    return call


def example_file(name):
    return app_folder() / "data" / lessons.load(name).examples[0].file


def test_the_three_miners_print_the_same_json(stepmine):
    for miner in ("eclat", "apriori_t", "fp_growth"):
        printed = stepmine("run", miner, INVOICES, "--min-support", "60%", "--format", "json")
        assert json.loads(printed.out) == [
            {"items": ["bread"], "support": 4},
            {"items": ["eggs"], "support": 5},
            {"items": ["bread", "eggs"], "support": 4},
        ]


def test_standard_input_and_notices():
    command = [sys.executable, "-m", "stepmine", "read", "baskets", "-"]
    typed = "thé,Jam\njam,rye,thé\njam\n".encode()
    done = subprocess.run(command, input=typed, capture_output=True, check=True, cwd=app_folder())
    assert json.loads(done.stdout)["records"] == [["jam", "thé"], ["jam", "rye", "thé"], ["jam"]]
    assert b"Jam" in done.stderr


def test_csv_keeps_accents_and_holds_no_formula(stepmine, tmp_path):
    (tmp_path / "in.txt").write_text("=1+1 -> thé\n=1+1 -> thé\n", encoding="utf-8")
    printed = stepmine("run", "spade", "in.txt", "--format", "csv").out
    assert printed.startswith("\ufeff")
    patterns = [row[0] for row in csv.reader(io.StringIO(printed))][1:]
    assert patterns == ["'=1+1", "thé", "'=1+1 → thé"]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", [], "empty"),
        (b"a b\n", ["--min-support", "0"], "above zero"),
        (" ".join(map(str, range(40))).encode(), ["--min-support", "1"], "maximum length"),
        (b"a b c\na b c\n", ["--max-patterns", "6"], "more than 6"),
        (b"1,5\n1,7\n2,5\n3,7\n", [], "\n  --"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(stepmine, tmp_path, content, options, cause):
    (tmp_path / "in.csv").write_bytes(content)
    printed = stepmine("run", "fp_growth", "in.csv", *options, status=2)
    assert (printed.out, cause in printed.err) == ("", True)


def test_a_missing_file(stepmine):
    assert "nowhere.csv" in stepmine("run", "eclat", "nowhere.csv", status=2).err


def test_an_empty_result_says_what_to_change(stepmine):
    assert "to 5 or less" in stepmine("run", "eclat", INVOICES, "--min-support", "6").err


@every_lesson
def test_steps_as_text_and_as_json_tell_the_same_story(stepmine, name):
    text = stepmine("steps", name, example_file(name)).out
    lines = stepmine("steps", name, example_file(name), "--format", "json").out.splitlines()
    events = [json.loads(line) for line in lines]
    assert [event["step"] for event in events] == list(range(len(events)))
    assert " ".join(events[-1]["caption"].split()) in " ".join(text.split())


def test_why_gives_the_reading_the_reason_and_the_step(stepmine):
    reading, reason, step = stepmine("why", "eclat", INVOICES, "MILK cheese").out.splitlines()
    assert reading == "Read as: {cheese, milk}"
    assert "too rare" in reason and step.startswith("Decided at step")


@every_lesson
def test_an_exercises_own_instructions_mark_its_key_right(stepmine, tmp_path, name):
    printed = stepmine("exercise", name, "--seed", "7", "--key").out
    key = printed.split("\n1. ")[1].split("\n", 1)[1].split("\n\n")[0]
    assert key not in stepmine("exercise", name, "--seed", "7").out
    data = stepmine("exercise", name, "--seed", "7", "--data").out
    (tmp_path / "data.txt").write_text(data, encoding="utf-8")
    check = shlex.split(printed.splitlines()[-1])[1:]
    (tmp_path / "answer.txt").write_text(key, encoding="utf-16")
    assert stepmine(*check).out.startswith("Right")
    (tmp_path / "answer.txt").write_text("none")
    assert "Missing" in stepmine(*check, status=1).out


def test_an_answer_that_is_too_big_or_not_text_is_refused(stepmine, tmp_path):
    check = ("check", "eclat", INVOICES, "--task", "itemsets", "--answer", "answer")
    for content, cause in ((b" " * (MAX_FILE_BYTES + 1), "the limit"), (picture(), "a picture")):
        (tmp_path / "answer").write_bytes(content)
        assert cause in stepmine(*check, status=2).err


def test_a_port_that_cannot_exist_is_refused(stepmine):
    assert "from 1 to 65535" in stepmine("--port", "99999", status=2).err


@pytest.mark.parametrize(
    ("output", "start"), [("a.html", b"<!"), ("a.pdf", b"%PDF"), ("a.pptx", b"PK"), ("a.svg", b"<")]
)
def test_export_goes_by_the_ending(stepmine, tmp_path, output, start):
    stepmine("export", "eclat", INVOICES, "-o", output, "--step-size", "phase")
    assert (tmp_path / output).read_bytes().startswith(start)


def test_a_worksheet_and_its_key_are_two_files(stepmine, tmp_path):
    stepmine("export", "eclat", "--variants", "2", "-o", "sheet.pdf")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["sheet-key.pdf", "sheet.pdf"]
    assert ".pptx" in stepmine("export", "eclat", INVOICES, "-o", "a.doc", status=2).err

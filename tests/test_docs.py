"""The manual's examples run as they stand, and its links lead somewhere."""

import doctest
import re
import shutil
import subprocess
import sys

import pytest

from stepmine.paths import app_folder

PAGES = [app_folder() / "README.md", *sorted((app_folder() / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def pages_with(*languages):
    pages = [page for page in PAGES if any(blocks(page, language) for language in languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


@pytest.fixture(autouse=True)
def beside_the_data(tmp_path, monkeypatch):
    shutil.copytree(app_folder() / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(app_folder()))


@pages_with("python", "pycon")
def test_python_examples(page):
    """A page's blocks share their names, and what follows a >>> prompt must be what is printed."""
    names = {"__name__": "__main__"}
    for block in blocks(page, "(?:python|pycon)"):
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
            assert not runner.run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(block, names)


@pages_with("sh")
@pytest.mark.skipif(not shutil.which("bash"), reason="The shell examples need bash.")
def test_shell_examples(page):
    script = 'stepmine() { "$0" -m stepmine "$@"; }\n' + "\n".join(blocks(page, "sh"))
    done = subprocess.run(["bash", "-ec", script, sys.executable], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@every_page
def test_links_lead_to_files(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []

"""The wheel holds all that the app needs, and a clone runs under plain Streamlit."""

import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from stepmine import lessons
from tests.browser.driving import caption_on, open_lesson
from tests.browser.servers import ROOT, Server


def test_the_wheel_serves_its_examples_outside_the_checkout(page, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"  # `python -m` looks in the current folder first
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    script = "import mining, stepmine.paths as p; print(mining.__file__); print(p.app_folder())"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=site, text=True)
    assert found.splitlines() == [str(site / "mining" / "__init__.py"), str(site / "stepmine")]
    assert (site / "stepmine" / ".streamlit" / "config.toml").exists()
    with Server(folder=site) as server:
        for name in lessons.NAMES:
            open_lesson(page, server, name)
            expect(caption_on(page)).not_to_be_empty()


def test_streamlit_run_works_in_a_clone(page):
    command = ["streamlit", "run", "app.py", "--server.headless=true", "--server.port"]
    with Server(command) as server:
        expect(open_lesson(page, server, "eclat?step=3")).to_have_attribute("data-step", "3")

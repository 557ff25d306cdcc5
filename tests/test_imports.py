"""Data flows one way, and so do imports."""

import ast
import subprocess
import sys

import pytest

from stepmine import lessons
from stepmine.paths import app_folder


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(folder, *modules):
    return {
        path.relative_to(app_folder()).as_posix()
        for path in (app_folder() / folder).rglob("*.py")
        if any(f"{name}.".startswith(f"{module}.") for name in imports(path) for module in modules)
    }


def test_the_library_knows_nothing_of_the_app():
    assert importers("mining", "numpy")
    assert importers("mining", "streamlit", "plotly", "stepmine") == set()


def test_only_the_ui_imports_streamlit():
    found = importers("stepmine", "streamlit", "stepmine.ui")
    assert {path for path in found if not path.startswith("stepmine/ui/")} <= {"stepmine/launch.py"}


@pytest.mark.parametrize("name", lessons.NAMES)
def test_mining_from_the_command_line_loads_no_screen_code(name):
    data = app_folder() / "data" / lessons.load(name).examples[0].file
    script = (
        "import sys; from stepmine.cli import main;"
        f"assert main(['run', {name!r}, {str(data)!r}]) == 0;"
        "assert not {'streamlit', 'plotly', 'networkx', 'PIL'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

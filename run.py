"""Installs Stepmine into a virtual environment, then starts it or tests it.

    python run.py [OPTIONS]        start the app, or run any other `stepmine` command
    python run.py test [OPTIONS]   run the tests

The environment is `.venv`, or the folder that STEPMINE_VENV names. Once it is made, starting
needs no network.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("STEPMINE_VENV", PROJECT / ".venv")).resolve()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install the project, unless its dependencies are as they were the last time."""
    lists = b"".join(
        (PROJECT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")
    )
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(lists + extra.encode()).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Installing Stepmine in {ENVIRONMENT}. This takes a minute or two.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=PROJECT):
        sys.exit("The installation failed: see pip's message above.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before anything checks)
        sys.exit("Stepmine needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=PROJECT)
    install("")
    return subprocess.call([PYTHON, "-m", "stepmine", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

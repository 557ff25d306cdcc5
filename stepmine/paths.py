"""Where the app's files are."""

from pathlib import Path


def app_folder() -> Path:
    """The folder with `app.py`, `pages/` and `data/`: the package in a wheel, else its parent."""
    package = Path(__file__).resolve().parent
    return package if (package / "app.py").exists() else package.parent

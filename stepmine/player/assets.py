"""The player's HTML, CSS and JavaScript as text, for the app and the offline file alike."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from stepmine.drawing.text import FONT_FAMILY, font_file
from stepmine.drawing.theme import DARK, LIGHT, Theme

FONT_FILES = {weight: font_file(bold=weight == 700).with_suffix(".woff2") for weight in (400, 700)}

_WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


@cache
def markup() -> str:
    return _read("player.html")


@cache
def script(entry: str) -> str:
    """A module with all that it imports put before it. They share one scope for their names."""
    modules: dict[str, str] = {}

    def include(name: str) -> None:
        text = _read(name)
        for imported in _IMPORT.findall(text):
            include(imported)
        modules.setdefault(name, _IMPORT.sub("", text))

    include(entry)
    return "\n".join(modules.values())


@cache
def stylesheet() -> str:
    sheets = [_read(name) for name in ("player.css", "controls.css", "phone.css")]
    return "\n".join([*sheets, _colours("light", LIGHT), _colours("dark", DARK)])


@cache
def font_faces() -> str:
    """The font that Python measured the pictures in, for a file that must carry it."""
    return "".join(
        f"@font-face{{font-family:'{FONT_FAMILY}';font-weight:{weight};"
        f"src:url(data:font/woff2;base64,{b64encode(file.read_bytes()).decode()})}}"
        for weight, file in FONT_FILES.items()
    )


def _colours(name: str, theme: Theme) -> str:
    within = f".player[data-theme={name}]"
    variables = "".join(
        f"--{tone}-{part}:{colour};"
        for tone, colours in theme.tones.items()
        for part, colour in colours._asdict().items()
    )
    own = f"color-scheme:{name};--page:{theme.page};--panel:{theme.panel};{variables}"
    return f"{within}{{{own}}}{theme.stylesheet(within)}"


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")

"""A link that holds a whole screen, so that the server need store nothing. See docs/links.md."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote

from mining.errors import InputError, LimitError
from mining.readers import OPTIONS
from mining.trace import Address
from stepmine import lessons
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.settings import Values
from stepmine.lessons.source import Source
from stepmine.player.position import Position

PREFIX = "link="
VERSION = 1
LONGEST_ADDRESS = 8_000
MOST_UNPACKED = 2**20

_TOO_BIG = (
    f"This data is too big for a link, which can hold {LONGEST_ADDRESS:,} characters, or 1 MB "
    "unpacked. Share the offline HTML file from Export instead."
)
_DAMAGED = (
    "This link is cut off or damaged, so it cannot be opened. Mail and chat programs sometimes "
    "break a long link: copy all of it into the address bar, or ask for it again."
)


@dataclass(frozen=True)
class Screen:
    lesson: AnyLesson
    source: Source
    values: Values
    opened: tuple[Address, ...] = ()
    position: Position = field(default_factory=Position)


def to_link(screen: Screen, page: str) -> str:
    """The address that opens a screen. `page` is that of its lesson, on any server."""
    source, lesson = screen.source, screen.lesson
    content = "" if source.example else source.content
    if len(content) > MOST_UNPACKED:
        raise LimitError(_TOO_BIG)
    values = lesson.values(screen.values)
    header = {
        "lesson": lesson.name,
        "example": source.example,
        "name": "" if source.example else source.name,
        "text": isinstance(content, str),
        "options": dict(source.options),
        "settings": {each.name: values[each.name] for each in lesson.settings if each.in_app},
        "opened": screen.opened,
        "step": screen.position.step,
        "size": screen.position.size,
    }
    data = content.encode(errors="replace") if isinstance(content, str) else content
    body = json.dumps(header, separators=(",", ":")).encode() + b"\n" + data
    packed = urlsafe_b64encode(zlib.compress(body, 9)).decode().rstrip("=")
    # The last letter keeps a program that spots links in text from dropping a final - or _.
    link = f"{page}#{PREFIX}{VERSION}.{packed}.z"
    if len(body) > MOST_UNPACKED or len(link) > LONGEST_ADDRESS:
        raise LimitError(_TOO_BIG)
    return link


def from_link(link: str) -> Screen:
    """The screen in a link, or in its part after the #. Nothing in it is taken on trust."""
    line, _, data = _unpack(link.rpartition("#")[2]).partition(b"\n")
    try:
        header = json.loads(line)
        if not all(fits(header[name]) for name, fits in _FIELDS.items()):
            raise InputError(_DAMAGED)
        content = data.decode() if header["text"] else data
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(_DAMAGED) from None
    if header["lesson"] not in lessons.NAMES:
        raise InputError("This link is for a lesson that this Stepmine does not have.")
    lesson = lessons.load(header["lesson"])
    source = Source(content, header["name"])
    if header["example"]:
        source = Source.of_example(lesson.example(header["example"]))
    options = _known(header["options"], {option.name: "" for option in OPTIONS})
    defaults = {setting.name: setting.default for setting in lesson.settings if setting.in_app}
    size = header["size"]
    return Screen(
        lesson,
        replace(source, options=options),
        lesson.values(_known(header["settings"], defaults)),
        tuple(map(tuple, header["opened"])),
        Position(header["step"], size and min(size, len(lesson.step_sizes) - 1)),
    )


def _unpack(fragment: str) -> bytes:
    if len(fragment) > LONGEST_ADDRESS:
        raise LimitError(_TOO_BIG)
    version, _, rest = unquote(fragment).removeprefix(PREFIX).partition(".")
    if version != str(VERSION):
        if rest and version.isdecimal():
            raise InputError(
                "This link was made by a newer Stepmine. Update this one, or ask for the "
                "offline HTML file."
            )
        raise InputError(_DAMAGED)
    packed = rest.partition(".")[0]
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(b64decode(packed + "==", b"-_"), MOST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    if len(body) > MOST_UNPACKED:
        raise LimitError(_TOO_BIG)
    if not unpacker.eof:
        raise InputError(_DAMAGED)
    return body


def _known(given: Mapping[str, Any], samples: Mapping[str, object]) -> dict[str, Any]:
    """The given values, if each has a name that a link may set and the type of its sample."""
    for name, value in given.items():
        if name not in samples:
            raise InputError(f"This link sets “{name[:40]}”, which a link cannot set here.")
        if type(value) is not type(samples[name]) or not (type(value) is bool or _is_text(value)):
            raise InputError(_DAMAGED)
    return dict(given)


def _is_text(value: object) -> bool:
    """JSON can spell half of a surrogate pair, which no page could show."""
    return isinstance(value, str) and value.encode(errors="replace").decode() == value


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is_address(value: object) -> bool:
    return isinstance(value, list) and 0 < len(value) <= 200 and all(map(_is_count, value))


_FIELDS: dict[str, Callable[[Any], bool]] = {
    "lesson": _is_text,
    "example": _is_text,
    "name": _is_text,
    "text": lambda value: isinstance(value, bool),
    "options": lambda value: isinstance(value, dict) and all(map(_is_text, value)),
    "settings": lambda value: isinstance(value, dict) and all(map(_is_text, value)),
    "opened": lambda value: isinstance(value, list) and all(map(_is_address, value)),
    "step": _is_count,
    "size": lambda value: value is None or _is_count(value),
}

"""The first stage: a file's bytes become text, and the text becomes lines."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from mining.errors import InputError, LimitError, SettingError
from mining.limits import MAX_FILE_BYTES
from mining.readers.options import Decisions

MAX_LINES = MAX_ROW_LENGTH = 5_000_000
_CHUNK = 2**16
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1250"),
    *("cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "gb18030", "big5", "cp932"),
    "cp949",
)
_WEB_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html[\s>]|head>)", re.I)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 2**20
        raise LimitError(f"The file is larger than {megabytes} MB, the limit. Use a part of it.")


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise LimitError(f"There are more than {most:,} {things}, the limit. Use a part of it.")


def short_enough(text: str, what: str = "A line", most: int = MAX_ROW_LENGTH) -> str:
    if len(text) > most:
        raise LimitError(f"{what} is longer than {most:,} characters, the limit for one record.")
    return text


def decode(data: bytes, decisions: Decisions) -> str:
    encoding = decisions.given.get("encoding") or _detect(data, decisions)
    if encoding != "ascii":
        decisions.record("encoding", encoding, (*_ENCODINGS, "mac-roman", "cp850"))
    try:
        return data.decode(encoding)
    except (LookupError, ValueError) as error:
        raise SettingError(
            f"The file cannot be read as “{encoding}” text. "
            "Set the encoding option to another, such as utf-8 or cp1252."
        ) from error


def _detect(data: bytes, decisions: Decisions) -> str:
    import chardet

    usual, size = ("ascii", *_ENCODINGS), len(data) or 1
    found = chardet.detect(data, max_bytes=size, include_encodings=usual, compat_names=False)
    encoding = found["encoding"]
    if encoding is None:
        family, _, form = str(found["mime_type"]).partition("/")
        known = "a picture" if family == "image" else "a PDF" if form == "pdf" else "a binary file"
        raise InputError(f"This is {known}, not text or a workbook. Use a CSV or text file.")
    if not encoding.startswith(("ascii", "utf")):
        decisions.notice(f"The encoding was guessed as {encoding}. Change it if letters look odd.")
    return encoding


def plain(text: str) -> str:
    """The text with one kind of line end, and without a byte-order mark or Markdown fence."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _WEB_PAGE.match(text):
        raise InputError("This is a web page, not the data file. Download the raw file instead.")
    if text.startswith("{\\rtf"):
        raise InputError("This is a rich text (RTF) document. Save it as plain text.")
    check_count(text.count("\n"), MAX_LINES, "lines")
    return _FENCE.sub("", text) if "```" in text else text


def lines_of(text: str) -> Iterator[str]:
    """The lines, split a piece at a time so that they are never all in memory."""

    def pieces() -> Iterator[list[str]]:
        start = 0
        while start < len(text):
            end = text.find("\n", start + _CHUNK)
            end = len(text) if end < 0 else end
            yield text[start:end].split("\n")
            start = end + 1

    return chain.from_iterable(pieces())


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, trimmed, with their numbers."""
    return ((number, line) for number, line in enumerate(map(str.strip, lines_of(text)), 1) if line)


def sample_lines(text: str) -> list[str]:
    return [line[:2000] for _, line in islice(numbered_lines(text), 100)]


def without_top(text: str, lines: int) -> str:
    """Blank the first lines. The rest keep their numbers, which messages give."""
    if not lines:
        return text
    *top, rest = text.split("\n", lines)
    return "\n" * lines + rest if len(top) == lines else ""


def quoted(text: str) -> str:
    """A piece of the user's text, short enough for a message."""
    shown = " ".join(text[:200].split())
    return f"“{shown}”" if len(shown) <= 40 else f"“{shown[:39]}…”"

"""Lines of text, the limits on their size, and how messages quote them."""

from collections.abc import Iterator
from itertools import chain, islice

from mining.errors import LimitError
from mining.limits import MAX_FILE_BYTES

MAX_LINES = MAX_ROW_LENGTH = 5_000_000
_CHUNK = 2**16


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

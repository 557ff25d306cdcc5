"""Records that come as bracketed lists, on one line or many: `{{1,2},{2,3}}`, Python, JSON, R."""

import re
from collections.abc import Iterator
from itertools import islice

from mining.errors import InputError, LimitError
from mining.readers.items.lists import CLOSERS, OPENERS, QUOTED, unquote
from mining.readers.source import Source
from mining.readers.tables.rows import MARKUP
from mining.readers.text.lines import quoted
from mining.readers.values.cells import heading_id

Listing = Iterator[tuple[int, str, str]]  # each record's line, its id or "", and its text
MAX_DEPTH = 8
_TOKEN = re.compile(rf"(?<![^\s,:(\[{{])(?:{QUOTED})|->|=>|[][(){{}}<>⟨⟩〈〉〈〉‹›]")
_KEY = rf"(?:(?:{QUOTED}|\w[\w .]{{0,30}}+)\s*+(?:[:=]|<-)\s*+)?"
_CALL = r"(?:c|list|set|frozenset|(?:np\.)?array)"
_START = re.compile(rf"^[ \t]*+{_KEY}{_CALL}?(?=[{OPENERS}])", re.M)
_NESTED = re.compile(rf"[(\[{{]\s*+{_KEY}{_CALL}?([{OPENERS}])")
# In `[new] tea,jam` and `{{tea}},jam`, the brackets are part of a name.
_NAMED_WITH = re.compile(
    rf"[(\[{{]++\w[\w ']*+[)\]}}]++[,;\t ]++(?!{_KEY}{_CALL}?[(\[{{]|#)\S|.*(?:{MARKUP.pattern})"
)
_BETWEEN = re.compile(rf"(?:[\s,;.]|#.*+)*+(?:({QUOTED}|\w[\w .]{{0,30}}?)\s*+[:=]\s*+)?{_CALL}?")


def unbalanced(bracket: str, line: int) -> InputError:
    fault = "is never closed" if bracket in CLOSERS else "closes nothing"
    return InputError(f"The {bracket} on line {line} {fault}.")


def groups(text: str, line: int, angles: bool) -> Listing:
    """The outermost bracketed groups in a text that starts on the given line."""
    opened: list[int] = []
    end = counted_to = 0

    def line_of(position: int) -> int:
        return line + text.count("\n", counted_to, position)

    for token in _TOKEN.finditer(text):
        mark = token[0]
        if len(mark) > 1 or not (angles or mark in "()[]{}"):
            continue
        if mark in CLOSERS:
            opened.append(token.start())
            if len(opened) > MAX_DEPTH:
                where = f"The brackets on line {line_of(token.start())}"
                raise LimitError(f"{where} are more than {MAX_DEPTH} deep. Is each one closed?")
            continue
        if not opened:
            raise unbalanced(mark, line_of(token.start()))
        start = opened.pop()
        if CLOSERS[text[start]] != mark:
            raise unbalanced(text[start], line_of(start))
        if not opened:
            label = _label(text[end:start], line_of(start))
            line, counted_to, end = line_of(start), start, token.end()
            yield line, label, text[start:end]
    if opened:
        raise unbalanced(text[opened[-1]], line_of(opened[-1]))
    _label(text[end:], line_of(len(text.rstrip())))


def _label(between: str, line: int) -> str:
    found = _BETWEEN.fullmatch(between)
    if not found:
        raise InputError(f"Near line {line}, {quoted(between)} lies outside the brackets.")
    return unquote(found[1] or "")


def _start(source: Source) -> re.Match[str] | None:
    """Where the first list opens, if it is at the start of one of the first few lines."""
    found = _START.search(source.clean[:1000])
    return found if found and source.clean[: found.start()].strip().count("\n") < 3 else None


def is_list_of_lists(source: Source) -> bool:
    """Whether one list holds all the records, or several records share a line."""
    start = _start(source)
    if not start or "," in source.clean[: start.start()]:
        return False
    text = source.clean[start.end() : start.end() + 4000]
    first_line = text.partition("\n")[0]
    nested = _NESTED.match(text)
    if _NAMED_WITH.match(re.sub(QUOTED, "''", first_line)) or heading_id(first_line):
        return False
    if source.decisions.kind == "baskets":
        return bool(nested or re.match(rf"[(\[{{][^\n]*?[)\]}}][,; ]*+{_KEY}[(\[{{]", first_line))
    if re.match(rf"[<⟨][^<⟨]*[>⟩][,; ]*+{_KEY}[<⟨]", first_line):
        return True
    if not nested or (text[0] != "[" and nested[1] in "({" and "list" not in start[0]):
        return False
    # `[[a], [b]]` is the whole database only if no other such list follows it.
    return len(list(islice(groups(source.clean[start.end() :], 1, True), 2))) == 1


def listed_records(source: Source) -> Listing:
    start = _start(source)
    if not start:
        raise InputError("There is no list in brackets at the start of the data.")
    text, angles = source.clean, source.decisions.kind == "sequences"
    if title := text[: start.start()].strip():
        source.decisions.skipped_title(title)
    line = text.count("\n", 0, start.start()) + 1
    if not _NESTED.match(text, start.end()):
        yield from groups(text[start.start() :], line, angles)
        return
    for first_line, _, outer in groups(text[start.end() :], line, angles):
        yield from groups(outer[1:-1], first_line, angles)

"""The layouts of documents."""

import re
from collections.abc import Iterable
from itertools import islice

from mining.datasets import Documents
from mining.errors import InputError, LimitError
from mining.readers.items.lists import QUOTED, unquote
from mining.readers.layouts.listings import labels_of
from mining.readers.options import NONE
from mining.readers.source import Layout, Source
from mining.readers.tables.table import Column, Table
from mining.readers.text import prose
from mining.readers.text.lines import MAX_LINES, check_count, numbered_lines, quoted
from mining.readers.text.prose import is_wrapped
from mining.readers.values.cells import all_differ, shape, share
from mining.readers.values.roles import fit, is_header_line, is_heading, is_name_for

_NAME = r"(?:d|doc|document|sentence|text|review) ?\d{1,9}"
_LABEL = re.compile(rf"\(?({_NAME}(?= |[:.)=])|s?\d{{1,9}}(?= ?[:.)=](?!\S))) ?[-–:.)=]?\s*", re.I)
_COUNTER = re.compile(r"\(?((?:[^\W\d]{1,12} ?\d{1,9}|[a-z])(?=[:.)])|\d{1,9})[:.)]?\s+", re.I)
_CELL = re.compile(r'"((?:[^"]|"")*+)"[,;]*')  # as a spreadsheet saves one that holds a comma
_KEY = rf"(?:(?:\w++|{QUOTED})\s*+(?:[=:]|<-)\s*+)?"
_STRING = re.compile(rf"{_KEY}({QUOTED})")
_STRINGS = re.compile(
    rf"\s*+(?:{_KEY}c?[\[({{](?:\s*+{_STRING.pattern}\s*+,?)++\s*+[\])}}];?"
    rf"|(?:{_STRING.pattern}[,;]?(?:[ ]*+\n\s*+|$))++)\s*+"
)


def _documents(texts: Iterable[str]) -> Documents:
    found = list(islice(texts, MAX_LINES + 1))
    check_count(len(found), MAX_LINES, "documents")
    return Documents(found)


def _read_strings(source: Source) -> Documents:
    return _documents(unquote(found[1]) for found in _STRING.finditer(source.text))


def _is_table(source: Source) -> bool:
    """Commas are common in sentences, so a table must show a header or a column of labels."""
    if {"text_column", "separator"} & set(source.decisions.given) or source.separator:
        return True
    tops = [line for line in source.lines[:3] if len(line) < 200 and not re.search(r"\d", line)]
    headed = any(is_name_for(cell, "text") for line in tops for cell in re.split(r"[,;\t|]", line))
    try:
        table = source.table
    except (InputError, LimitError):
        if headed and re.search(r"[,;\t]", source.lines[0]):
            raise
        return False
    if table.separator == NONE:
        return False
    if len(table.header) == 1 or len(table.columns) < 2:
        return headed and bool(table.header) and table.regular
    if any(map(is_heading, table.header)) and not prose.ends_sentence(table.header[-1]):
        return table.regular or headed
    if not table.regular or len(table.sample) < 2:
        return False
    if table.separator in ("tab", "bar"):
        return True
    tight = share(source.lines, re.compile(r"[,;]\S").search) > 0.9
    ends = table.columns[0], table.columns[-1]
    labelled = any(c.holds(shape, 1) or (not c.unique and c.holds(str.isalnum, 1)) for c in ends)
    return tight and (labelled or bool(table.header))


def _text_column(table: Table) -> Column | None:
    def length(column: Column) -> int:
        return sum(map(str.isalpha, "".join(cell[:1000] for cell in column.cells)))

    words = [column for column in table.columns if not column.holds(shape)] or table.columns
    longest = max(words, key=length)
    return table.best("text", (c for c in words if length(c) * 3 > length(longest))) or longest


def _read_column(source: Source) -> Documents:
    table = source.table
    column = table.pick_one("text_column", _text_column(table))
    names = [c for c in table.front if c is not column and c.unique and c.is_named("id")]
    key = table.pick("id_column", next(iter(names), None))
    texts, labels, empty = [], [], 0
    for _, row in table.full_rows():
        if text := row[column.place].strip():
            texts.append(text)
            labels.append(row[key.place].strip() if key else "")
        else:
            empty += 1
    source.decisions.left_out(empty, "row", "with no text")
    return Documents(texts, labels_of(labels))


def _has_paragraphs(source: Source) -> bool:
    return is_wrapped(source.text) and len(list(islice(prose.paragraphs(source.text), 2))) > 1


def _read_paragraphs(source: Source) -> Documents:
    source.decisions.notice("Lines were joined, to give one document per paragraph.")
    return _documents(prose.paragraphs(source.text))


def _read_lines(source: Source) -> Documents:
    texts = [line for _, line in numbered_lines(source.clean)]
    decisions = source.decisions
    headed = len(texts) > 1 and is_name_for(texts[0], "text") and texts[0].strip('"').isalpha()
    if headed and decisions.choose("header", "yes", ("yes", "no")) == "yes":
        decisions.notice("The first line was read as a header.")
        del texts[0]
    if headed or source.name.lower().endswith(".csv") or all(map(_CELL.fullmatch, texts)):
        texts = [found[1].replace('""', '"') if (found := _CELL.fullmatch(t)) else t for t in texts]
    top = texts[0][:200] if len(texts) > 2 else ""
    named = " " in top and is_header_line(top) and fit(top, "text") and not _LABEL.match(top)
    if named and (fit(top, "class") or fit(top, "time")) and "layout" not in decisions.given:
        raise InputError(f"{quoted(top)} names columns. Put tabs or commas between them.")
    if named and all(map(_COUNTER.match, texts[1:])):  # as under `id text`
        return _labelled(texts[1:], _COUNTER)
    if 0 < len(top.split()) < 4 and not _LABEL.match(top) and all(map(_LABEL.match, texts[1:])):
        decisions.skipped_title(texts.pop(0))
    if share(texts[:200:2], _LABEL.fullmatch) == 1 and len(texts) % 2 == 0:  # each above its text
        texts = [f"{label} {text}" for label, text in zip(texts[::2], texts[1::2], strict=True)]
    return _labelled(texts, _COUNTER if _count_up(texts) else _LABEL)


def _labelled(texts: list[str], label: re.Pattern[str]) -> Documents:
    """Take off the labels, if each text starts with one of its own."""
    if len(texts) < 2 or not all(map(label.match, texts)):
        return Documents(texts)
    _, labels, rests = zip(*(label.split(text, 1) for text in texts), strict=True)
    if all(re.fullmatch(QUOTED, rest) for rest in rests):
        rests = tuple(map(unquote, rests))
    return Documents(list(rests), list(labels)) if all_differ(labels) else Documents(texts)


def _count_up(texts: list[str]) -> bool:
    """`Tweet 1:`, `a)` and a bare `1` are labels only if they count the texts."""
    for place, text in enumerate(texts, 1):
        if not (found := _COUNTER.match(text)):
            return False
        digits = re.sub(r"\D", "", found[1])
        if (int(digits) if digits else ord(found[1].lower()[0]) - ord("a") + 1) != place:
            return False
    return len(texts) > 2 or not any(text[0].isdigit() for text in texts)


def _read_sentences(source: Source) -> Documents:
    return _documents(prose.sentences(source.text))


LAYOUTS = (
    Layout("list", "a list of strings", _read_strings, lambda s: _STRINGS.fullmatch(s.text)),
    Layout("column", "one document per row", _read_column, _is_table),
    Layout("paragraphs", "one document per paragraph", _read_paragraphs, _has_paragraphs),
    Layout("sentences", "one document per sentence", _read_sentences, lambda s: is_wrapped(s.text)),
    Layout("lines", "one document per line", _read_lines),
    Layout("file", "one document per file", lambda source: Documents([source.text.strip()])),
)

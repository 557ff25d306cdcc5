"""The layouts of documents."""

import re
from collections.abc import Iterable
from itertools import islice

from mining.datasets import Documents
from mining.errors import InputError, LimitError
from mining.readers import prose
from mining.readers.cells import all_differ, shape, share
from mining.readers.items import QUOTED, unquote
from mining.readers.listings import labels_of
from mining.readers.options import NONE
from mining.readers.roles import fit, is_heading
from mining.readers.source import Layout, Source, always, never
from mining.readers.table import Column, Table
from mining.readers.text import MAX_LINES, numbered_lines
from mining.words import agree, counted

_LABEL = re.compile(r"((?:d|doc|document|s|sentence|text|review)? ?\d{1,9}) ?[:.)=]\s+", re.I)
_STRING_LIST = re.compile(
    rf"\s*+(?:\w+\s*+(?:=|<-)\s*+)?c?[\[(](?:\s*+(?:{QUOTED})\s*+,?)++\s*+[\])];?\s*+"
)


def _documents(texts: Iterable[str]) -> Documents:
    found = list(islice(texts, MAX_LINES + 1))
    if len(found) > MAX_LINES:
        raise LimitError(f"There are more than {MAX_LINES:,} documents, which is the limit.")
    return Documents(found)


def _read_strings(source: Source) -> Documents:
    strings = (found[0] for found in re.finditer(QUOTED, source.text))
    return _documents(map(unquote, strings))


def _is_table(source: Source) -> bool:
    """Commas are common in sentences, so a table must show a header or a column of labels."""
    if {"text_column", "separator"} & set(source.decisions.given) or source.separator:
        return True
    headed = any(
        len(line) < 200
        and any(fit(cell, "text") > 2 for cell in re.split(r"[,;\t|]", line))
        and not any(map(str.isdigit, line))
        for line in source.lines[:3]
    )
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
    if (
        table.header
        and any(map(is_heading, table.header))
        and not prose.ends_sentence(table.header[-1])
    ):
        return table.regular or headed
    if not table.regular or len(table.sample) < 2:
        return False
    if table.separator in ("tab", "bar"):
        return True
    tight = share(source.lines, re.compile(r"[,;]\S").search) > 0.9
    labelled = any(
        column.holds(shape, 1) or (not column.unique and column.holds(str.isalnum, 1))
        for column in (table.columns[0], table.columns[-1])
    )
    return tight and (labelled or bool(table.header))


def _text_column(table: Table) -> Column | None:
    def length(column: Column) -> int:
        return sum(map(len, column.cells))

    words = [column for column in table.columns if not column.holds(shape)] or table.columns
    longest = max(words, key=length)
    return table.best("text", (c for c in words if length(c) * 3 > length(longest))) or longest


def _read_column(source: Source) -> Documents:
    table = source.table
    column = table.pick_one("text_column", _text_column(table))
    names = [c for c in table.columns[:50] if c is not column and c.unique and c.fit("id") > 2]
    key = table.pick("id_column", next(iter(names), None))
    texts, labels, empty = [], [], 0
    for _, row in table.full_rows():
        if text := row[column.place].strip():
            texts.append(text)
            labels.append(row[key.place].strip() if key else "")
        else:
            empty += 1
    if empty:
        were = agree(empty, "was", "were")
        source.decisions.notice(f"{counted(empty, 'row')} with no text {were} left out.")
    return Documents(texts, labels_of(labels))


def _has_paragraphs(source: Source) -> bool:
    return prose.is_wrapped(source.text) and len(list(islice(prose.paragraphs(source.text), 2))) > 1


def _read_paragraphs(source: Source) -> Documents:
    source.decisions.notice("Lines were joined, to give one document per paragraph.")
    return _documents(prose.paragraphs(source.text))


def _read_lines(source: Source) -> Documents:
    texts = [line for _, line in numbered_lines(source.text)]
    decisions = source.decisions
    named = len(texts) > 1 and fit(texts[0], "text") > 2 and texts[0].strip('"').isalpha()
    if named and decisions.choose("header", "yes", ("yes", "no")) == "yes":
        decisions.notice("The first line was read as a header.")
        del texts[0]
    if named or source.name.lower().endswith(
        ".csv"
    ):  # a spreadsheet quotes a cell that holds a comma
        cell = re.compile(r'"((?:[^"]|"")*+)"[,;]*')
        texts = [found[1].replace('""', '"') if (found := cell.fullmatch(t)) else t for t in texts]
    if len(texts) > 1 and all(map(_LABEL.match, texts)):
        parts = [_LABEL.split(text, 1)[1:] for text in texts]
        if all_differ(labels := [label for label, _ in parts]):
            return Documents([text for _, text in parts], labels)
    return Documents(texts)


LAYOUTS = (
    Layout("list", "a list of strings", lambda s: _STRING_LIST.fullmatch(s.text), _read_strings),
    Layout("column", "one document per row", _is_table, _read_column),
    Layout("paragraphs", "one document per paragraph", _has_paragraphs, _read_paragraphs),
    Layout(
        "sentences",
        "one document per sentence",
        lambda source: prose.is_wrapped(source.text),
        lambda source: _documents(prose.sentences(source.text)),
    ),
    Layout("lines", "one document per line", always, _read_lines),
    Layout("file", "one document per file", never, lambda s: Documents([s.text.strip()])),
)

"""Records that are written down the page: in blocks of lines, or in columns."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, islice, pairwise

from mining.readers.items.brackets import Listing
from mining.readers.items.lists import may_be_names
from mining.readers.layouts.listings import note_left_out
from mining.readers.source import Source
from mining.readers.tables.table import Column, Table
from mining.readers.text import prose
from mining.readers.text.lines import lines_of, numbered_lines, quoted, sample_lines
from mining.readers.values.cells import (
    all_differ,
    heading_id,
    is_flag,
    is_id,
    is_whole,
    shape,
    share,
    stem,
    steps,
)
from mining.readers.values.roles import is_header_line, is_heading, is_plain_heading

_LIST = re.compile(r"[,;|\t，、{}<>→]")
_GAP = re.compile(r'^(?:""|[-=_*]{3,}+)$|(?<![,;\t])[,;\t]++$', re.M)  # a rule, or empty cells
_BETWEEN = {"baskets": ", ", "sequences": " → "}


def has_blocks(source: Source) -> bool:
    """Whether ids on lines of their own, or blank lines, gather the lines into records."""
    return _first_id(source.clean_lines) is not None or _has_gaps(source)


def _first_id(lines: list[str]) -> int | None:
    """The place of the first id, if each stands on a line above its record."""
    ids = list(filter(heading_id, lines))
    if 1 < len(ids) < 0.7 * len(lines) and lines.index(ids[0]) < 4 and all_differ(ids):
        words = re.findall(r"\w+", " ".join(line for line in lines if line not in ids))
        # `Ann:` over names heads a record, but `Data:` over lists heads a part of the question.
        coded = all(is_id(line.strip(" :")) or line[-1] != ":" for line in ids)
        named = not any(map(_LIST.search, lines)) and may_be_names(list(set(lines) - set(ids)))
        return lines.index(ids[0]) if (coded or named) and not set(words) & set(ids) else None
    # Bare numbers are ids only if they rise, and every second line is a list of something else.
    first = next((place for place, line in enumerate(lines[:4]) if is_whole(line)), 0)
    ids, records = lines[first::2], lines[first + 1 :: 2]
    rising = min(steps(ids), default=0) > 0 and len(ids) == len(records)
    lists = not all(map(str.isalnum, records))
    return first if rising and lists and not any(shape(r.split()[0]) for r in records) else None


def _has_gaps(source: Source) -> bool:
    """Whether blank lines part lists that have one item on each line."""
    _, text = _below_the_title(source.clean[:20_000])
    lines = sample_lines(text)
    if any(map(_LIST.search, lines)) or not may_be_names(lines):
        return False
    blocks = list(map(list, prose.blocks(text)))
    spaced = any(" " in line for line in lines)
    several = share(blocks, lambda block: len(block) > 1)
    if len(blocks) < 2 or several < 0.5 or (spaced and several == 0.5):
        return False
    recurring = not all_differ([line for block in blocks for line in set(block)])
    repeats = source.decisions.kind == "baskets" and not all(map(all_differ, blocks))
    letters = "".join(lines).isupper() and any(len(line) > 1 and line.isalpha() for line in lines)
    if spaced or repeats or letters or not recurring:
        question = "Do the blank lines part the records, or is each line a record?"
        source.decisions.doubt(question, "layout", "blocks", "rows" if spaced else "cell")
    return True


def _below_the_title(text: str) -> tuple[str, str]:
    """Any title or header word, and the text under it with its gaps as blank lines."""
    text = _GAP.sub("", text)
    first, _, rest = text.lstrip().partition("\n")
    set_apart = (
        rest.startswith("\n") and " " in first and first[0].isupper() and not first.istitle()
    )
    is_title = (set_apart or is_plain_heading(first)) and first not in sample_lines(rest)
    return (first, text.replace(first, "", 1)) if is_title else ("", text)


def block_listing(source: Source) -> Listing:
    """Each block as one record, as if its lines had been written along one."""
    between, first = _BETWEEN[source.decisions.kind], _first_id(source.clean_lines)
    if first is None:
        top, text = _below_the_title(source.clean)
        if top:
            source.decisions.skipped_title(top)
        return _between_gaps(text, between)
    title, start = source.clean_lines[:first], source.clean_lines[first]
    if not all(map(is_header_line, title)):
        source.decisions.skipped_title(" ".join(title))
    lines = islice(numbered_lines(source.clean), first, None)
    id_of = heading_id if heading_id(start) else lambda line: line if is_whole(line) else ""
    return _under_ids(lines, id_of, "" if start.startswith(">") else between)  # FASTA wraps


def _between_gaps(text: str, between: str) -> Listing:
    number = 1
    for filled, block in groupby(map(str.strip, lines_of(text)), bool):
        lines = list(block)
        if filled:
            yield number, "", between.join(lines)
        number += len(lines)


def _under_ids(
    lines: Iterator[tuple[int, str]], id_of: Callable[[str], str], between: str
) -> Listing:
    start, label = 0, ""
    record: list[str] = []
    for number, line in lines:
        if next_label := id_of(line):
            if label:
                yield start, label, between.join(record)
            start, label, record = number, next_label, []
        else:
            record.append(line)
    yield start, label, between.join(record)


def has_columns(source: Source) -> bool:
    """Whether each column is a record, under an id such as T1."""
    columns, first = _record_columns(source.table)[:50], source.table.columns[0]
    # A first column may number the rows or say what they hold, but not name records of its own.
    counts = not first.heading and steps(first.cells) == {1}
    if len(columns) < 2 or not (first in columns or counts or first.holds(is_heading)):
        return False
    cells = {cell.casefold() for column in columns for cell in column.cells}
    gaps = any(after and not before for c in columns for before, after in pairwise(c.cells))
    if gaps or (all(map(is_flag, cells)) and ("0" in cells or len(cells - {""}) < 3)):
        return False  # these are ticks, in a one-hot table
    if source.decisions.kind == "sequences" and stem(columns[0].heading) == "t":
        question = f"Is {quoted(columns[0].heading)} a sequence or a time?"
        source.decisions.doubt(question, "layout", "columns", "rows")
    return True


def _record_columns(table: Table) -> list[Column]:
    return [column for column in table.columns if is_id(column.heading)]


def column_listing(source: Source) -> Listing:
    """Each column as one record, as if its cells had been written along one line."""
    table, between = source.table, _BETWEEN[source.decisions.kind]
    columns = _record_columns(table) or table.columns
    note_left_out(table, [column for column in table.front[1:] if column not in columns])
    for column, cells in zip(columns, table.read(*columns), strict=True):
        texts = filter(None, map(cells.values.__getitem__, cells.codes.tolist()))
        yield 1, column.heading, between.join(texts)

"""The layouts of sequences."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from mining.datasets import Baskets, Integers, Sequences
from mining.errors import InputError
from mining.numbering import numbering
from mining.readers.items.brackets import Listing, is_list_of_lists, listed_records
from mining.readers.items.lists import splitter, unwrap
from mining.readers.items.names import MAX_BASKETS, baskets_from, sequences_from
from mining.readers.items.notation import read_notation
from mining.readers.layouts import spmf
from mining.readers.layouts.downwards import block_listing, column_listing, has_blocks, has_columns
from mining.readers.layouts.listings import cell_listing, guess_id, labels_of, spread_rows
from mining.readers.layouts.long import LongTable, group
from mining.readers.options import NONE, Decisions
from mining.readers.source import Layout, Source
from mining.readers.tables.column_roles import is_long, spread_items
from mining.readers.tables.rows import ARROW, BRACKETED, Row, filled
from mining.readers.tables.table import Column, Table
from mining.readers.text import prose
from mining.readers.text.lines import check_count, quoted, short_enough
from mining.readers.values.cells import all_differ, in_runs, is_whole, share, short_words, whole
from mining.words import counted


def _is_prose(source: Source) -> bool:
    wordy = share(source.lines, lambda line: line.count(" ") > 2 + 2 * sum(map(line.count, ",;")))
    ended = share(source.lines, lambda line: prose.ends_sentence(line) and line[-3:-1].isalpha())
    plain = not any(ARROW.search(line) or "\t" in line for line in source.clean_lines)
    sentences = plain and wordy > 0.5 and (ended > 0.5 or prose.is_wrapped(source.text))
    return sentences or source.name.lower().endswith(".text")


def _read_prose(source: Source) -> Sequences:
    from mining.tokens import words

    cut = lru_cache(2**16)(words)  # a word ends at a space, and most words come again

    def sentence(text: str) -> Iterator[str]:
        return chain.from_iterable(map(cut, short_enough(text, "A sentence").split()))

    rows = map(sentence, prose.sentences(source.text))
    found = baskets_from(rows, Decisions({"joined": "keep", "letter_case": "keep"}))
    cells, starts = found.given
    check_count(len(cells), MAX_BASKETS, "events")
    events = Baskets(found.items, cells, np.arange(len(cells) + 1))
    return Sequences.from_events(events, np.unique(starts))


def _from(listing: Callable[[Source], Listing]) -> Callable[[Source], Sequences]:
    return lambda source: read_notation(listing(source), source.decisions)


def _notation_column(source: Source) -> Column | None:
    """The column whose cells are whole sequences."""
    table = source.table
    if table.is_one_list:
        return table.columns[-1]
    key = guess_id(table)
    others = [column for column in table.front if column is not key]
    if not (table.regular and (not key or key.unique)) or spread_items(table):
        return None
    if not table.header and len(others) > 1:
        return None
    if len(others) == 1 and others[0].holds(lambda cell: cell.isalpha() and cell.isupper(), 1):
        return others[0] if table.separator == "space" else None  # such as ACGT
    for column in others:
        written = column.holds(lambda cell: ARROW.search(cell) or BRACKETED.fullmatch(cell), 0.3)
        listed = len(others) == 1 and column.holds(lambda cell: " " in cell or "," in cell, 0.3)
        if written or listed:
            return column
    return None


def _cell_listing(source: Source) -> Listing:
    return cell_listing(source.table, _notation_column(source))


# A row for each event: `sid eid size items`


def _has_sizes(table: Table) -> bool:
    def sized(row: Row) -> bool:
        if len(row) < 4 or not is_whole(row[2]):
            return False
        return whole(row[2]) in (len(row) - 3, len(" ".join(row[3:]).replace(",", " ").split()))

    return share(map(filled, table.sample), sized) >= 0.7


def _is_event_table(source: Source) -> bool:
    table = source.table
    rows = [filled(row) for row in table.sample]
    timed = share(rows, lambda row: len(row) > 2 and row[0].isalnum() and is_whole(row[1]))
    if table.header and timed > (0 if table.separator == "space" else 0.9):
        named = table.columns[1].fit("time") and not table.columns[0].fit("time")
        return bool(named and (not table.regular or table.columns[2].fit("size")))
    if timed < 0.9 or table.header:
        return False
    if _has_sizes(table) and (len(rows) > 1):
        return True
    rows = [row for row in rows if len(row) > 2 and is_whole(row[1])]
    rising = all(whole(a[1]) <= whole(b[1]) for a, b in pairwise(rows) if a[0] == b[0])
    if not (rising and in_runs([row[0] for row in rows])):
        return False
    if all(is_whole(row[2]) for row in rows):
        question = "Are a line’s first two numbers the ids of a sequence and an event, or items?"
        source.decisions.doubt(question, "layout", "events", "rows")
    return not table.regular or table.separator == "space"


def _read_event_table(source: Source) -> Sequences:
    table = source.table
    first = 3 if _has_sizes(table) else 2
    ids = numbering()
    owners, times = array("q"), array("q")

    def events() -> Iterator[Row]:
        for line, cells in table.numbered_rows():
            row = cells if table.separator == "space" and all(cells) else filled(cells)
            if len(row) < first or not all(map(is_whole, row[1:first])):
                wanted = ", an event id and a size" if first == 3 else " and an event id"
                raise InputError(f"Line {line} should start with a sequence id{wanted}.")
            items = row[first:]
            if first == 2 or len(items) != whole(row[2]) or "{" in row[-1] + row[first - len(row)]:
                text = unwrap(",".join(items) if table.separator != "space" else " ".join(items))
                spaced = table.separator == "space" or first == 3
                items = filled(text.replace(",", " ").split() if spaced else text.split(","))
            if first == 3 and len(items) != whole(row[2]):
                found = counted(len(items), "item")
                raise InputError(f"Line {line} gives the size {row[2]} but has {found}.")
            owners.append(ids[row[0]])
            times.append(whole(row[1]))
            yield items

    rows = baskets_from(events(), source.decisions)
    sids, eids = np.asarray(owners), np.asarray(times)
    event, first_rows = group(sids, eids)
    merged = Baskets.from_pairs(rows.items, event[rows.cell_rows()], rows.cells, len(first_rows))
    found = _in_sequences(merged, sids[first_rows], list(map(str, ids)))
    return replace(found, event_ids=eids[first_rows])


def _in_sequences(events: Baskets, owners: Integers, ids: list[str]) -> Sequences:
    """Gather events, which are sorted by owner, into sequences."""
    present, starts = np.unique(owners, return_index=True)
    found = Sequences.from_events(events, np.append(starts, len(owners)))
    return replace(found, labels=labels_of([ids[owner] for owner in present.tolist()]))


def _is_long(source: Source) -> bool:
    return "time_column" in source.decisions.given or is_long(source.table)


def _read_long(source: Source) -> Sequences:
    long = LongTable(source.table)
    owners, ids = long.owners()
    times = long.moments(source.decisions) if long.time_column else np.arange(len(owners))
    if not long.time_column:
        source.decisions.notice("With no column of times, the rows’ own order was used.")
    event_of_row, first_rows = group(owners, times)
    events = long.baskets(event_of_row, len(first_rows))
    found = _in_sequences(events, owners[first_rows], ids)
    counters = long.time_column and all(map(is_whole, long.times.used(long.kept)))
    return replace(found, event_ids=times[first_rows].astype(np.int64)) if counters else found


def _read_rows(source: Source) -> Sequences:
    table = source.table
    labels: list[str] = []
    cells = [cell for row in table.sample for cell in row[:50] if cell]
    grouped = any(BRACKETED.fullmatch(cell) or "," in cell for cell in cells)
    lists = list(map(unwrap, cells)) if grouped or all(map(short_words, cells)) else []
    parts = [part.strip() for cell in set(cells) for part in cell.split(",")]
    worded = [cell for cell in cells if "," in cell and " " in cell and unwrap(cell) == cell]
    if worded and all_differ(parts):  # no part is seen apart, so it may be a title
        question = f"Is {quoted(worded[0])} several items or one?"
        source.decisions.doubt(question, "item_separator", "comma", NONE)
    split = splitter(lists, source.decisions, "space" if lists else NONE)
    rows = spread_rows(table, labels)
    sequences = (map(split, filter(None, map(unwrap, row))) for row in rows)
    return replace(sequences_from(sequences, source.decisions), labels=labels_of(labels))


LAYOUTS = (
    Layout("spmf", "SPMF sequences", spmf.read_sequences, spmf.has_markers),
    Layout("blocks", "one sequence per block of lines", _from(block_listing), has_blocks),
    Layout("text", "one sequence of words per sentence", _read_prose, _is_prose),
    Layout("lists", "a list of sequences", _from(listed_records), is_list_of_lists),
    Layout("columns", "one sequence per column", _from(column_listing), has_columns),
    Layout("events", "one event per row", _read_event_table, _is_event_table),
    Layout("cell", "one written sequence per row", _from(_cell_listing), _notation_column),
    Layout("long", "one item per row", _read_long, _is_long),
    Layout("rows", "one sequence per row", _read_rows),
)

"""The layouts of baskets."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from mining.datasets import Baskets
from mining.errors import InputError
from mining.numbering import natural_key
from mining.readers.items.brackets import (
    Listing,
    groups,
    is_list_of_lists,
    listed_records,
    unbalanced,
)
from mining.readers.items.lists import (
    as_letters,
    check_spaces,
    is_list,
    letters,
    splitter,
    unwrap,
)
from mining.readers.items.names import baskets_from
from mining.readers.layouts import arff, spmf, wide
from mining.readers.layouts.downwards import block_listing, column_listing, has_blocks, has_columns
from mining.readers.layouts.listings import cell_listing, guess_id, labels_of, spread_rows
from mining.readers.layouts.long import LongTable, group
from mining.readers.options import NONE, Decisions
from mining.readers.source import Layout, Source
from mining.readers.tables.column_roles import is_long, spread_items
from mining.readers.tables.rows import BRACKETED
from mining.readers.tables.table import SAMPLE_ROWS, Column
from mining.readers.text.lines import quoted
from mining.readers.values.cells import all_differ, in_runs, is_whole, number, shape, share
from mining.readers.values.dates import is_date
from mining.words import counted

_TID = re.compile(r"\w+")
_INNER_LIST = re.compile(r"""(?:^|["']: ?)[\[{]""")


def _from(listing: Callable[[Source], Listing]) -> Callable[[Source], Baskets]:
    return lambda source: _read_listing(listing(source), source.decisions)


def _read_listing(records: Listing, decisions: Decisions) -> Baskets:
    """Baskets that each come as one piece of text, such as `{a, b}` or `a b` or `ACD`."""
    sample = list(islice(records, SAMPLE_ROWS))
    records = chain(sample, records)
    lists = [unwrap(text) for _, _, text in sample]
    spaces = NONE if decisions.given.get("separator") == NONE else "space"
    split = letters if as_letters(lists, decisions) else splitter(lists, decisions, spaces)
    labels = []

    def rows() -> Iterator[Iterable[str]]:
        for line, label, text in records:
            labels.append(label)
            inner = unwrap(text)
            if "{" in inner or "}" in inner or "[" in inner or "]" in inner:
                _check_brackets(text, inner, line)
            yield split(inner)

    return replace(baskets_from(rows(), decisions), labels=labels_of(labels))


def _check_brackets(text: str, inner: str, line: int) -> None:
    """Brackets within a name are fine. Unclosed ones, or a second list, are not."""
    if re.match(r"""[(\[<⟨] ?['"]?\w+['"]?, ?[\[{]""", text):
        raise InputError(f"Line {line} has an id inside its brackets. Write it as T1: {{a, b}}.")
    if text[0] in "[{":
        if len(list(islice(groups(text, line, angles=False), 2))) > 1 or _INNER_LIST.search(inner):
            raise InputError(f"Line {line} has several lists where one basket should be.")
    elif text.count("{") != text.count("}"):
        raise unbalanced("{" if text.count("{") > text.count("}") else "}", line)


# The basket in one cell


def _list_column(source: Source) -> Column | None:
    """The column whose cells are whole baskets."""
    table = source.table
    if table.is_one_list:
        return table.columns[-1]
    if not table.regular or spread_items(table):
        return None
    key = guess_id(table)
    others = [column for column in table.front if column is not key]
    if key and not key.unique:  # a long table, unless it plainly holds lists
        named = table.best("list", others)
        return (
            named if named and named.is_named("list") and named.holds(BRACKETED.fullmatch) else None
        )
    if len(others) == 1:
        only = others[0]
        marked = only.holds(is_list, 0.2) or only.holds(BRACKETED.fullmatch)
        spaced = key and (only.is_named("list") or not table.header)
        compact = all(map(str.isalpha, only.cells)) and only.fit("item") <= only.fit("list")
        return only if marked or spaced or compact else None
    lists = [c for c in others if table.header and c.holds(is_list, 0.4) and not c.holds(number)]
    # With no heading to go by, commas are too weak a sign: addresses and titles have them too.
    plain = (column for column in lists if column.holds(re.compile("[|;{]").search, 0.4))
    keyed = key or (others[0].unique and others[0].holds(is_date))
    unnamed = next(plain, None) if keyed else None
    return table.best("list", lists) or table.best("item", lists) or unnamed


def _cell_listing(source: Source) -> Listing:
    table, lists = source.table, _list_column(source)
    sizes = [str(cell.count(",") + 1) for cell in lists.cells] if lists else []
    counts = (c for c in table.columns[:3] if c.is_named("quantity") and c.cells != sizes)
    column = next((c for c in counts if c.holds(str.isdecimal, 1)), None)
    if column and table.pick("quantity_column", column):
        raise InputError(
            f"If {quoted(column.name)} says how often each basket occurs, write the basket on that "
            "many rows. If it does not, set the quantity column to none."
        )
    return cell_listing(table, lists)


# A row for each item


def _is_long(source: Source) -> bool:
    table = source.table
    if is_long(table):
        return True
    if len(table.columns) == 2 and table.regular and not table.header:
        first, second = (column.cells for column in table.columns)
        numbers = all(map(is_whole, first)) and not all_differ(first) and table.separator != "space"
        runs = in_runs(first) and len(first) > max(3, 1.5 * len(set(first)))
        names = runs and not set(first) & set(second) and all_differ([*map(str, table.sample)])
        if all(second) and (numbers or (names and not all(map(is_whole, first)))):
            question = "Is the first column a basket’s id or an item?"
            source.decisions.doubt(question, "layout", "long", "rows")
    return "item_column" in source.decisions.given


def _read_long(source: Source) -> Baskets:
    decisions = source.decisions
    long = LongTable(source.table)
    owners, ids = long.owners()
    times = long.visits()
    groups_of_rows, first_rows = group(owners, times)
    as_given = np.argsort(first_rows)
    rows = np.argsort(as_given)[groups_of_rows]
    first_rows = first_rows[as_given]
    labels = [ids[owner] for owner in owners[first_rows].tolist()]
    keys = [quoted(column.name) for column in (long.id_column, long.time_column) if column]
    if long.time_column:
        when = map(long.times.values.__getitem__, long.times.codes[long.kept][first_rows].tolist())
        labels = [f"{who} {time}".strip() for who, time in zip(labels, when, strict=True)]
        decisions.notice(f"There is one basket per {' and '.join(keys)}.")
    return replace(long.baskets(rows, len(labels)), labels=labels)


def _read_rows(source: Source) -> Baskets:
    if source.table.separator == "space":
        check_spaces([*map(" ".join, source.table.sample)], source.decisions, "separator")
    labels: list[str] = []
    baskets = baskets_from(spread_rows(source.table, labels), source.decisions)
    if labels and len(set(labels)) < len(labels):
        repeats = counted(len(labels) - len(set(labels)), "row")
        source.decisions.notice(f"Each row is a basket, though an id comes again in {repeats}.")
    return replace(baskets, labels=labels_of(labels))


# A row for each item, with the ids of its baskets


def _is_vertical(source: Source) -> bool:
    table = source.table
    rows = [table.header] if table.header and wide.is_one_hot(source) else table.sample
    tids = [word for row in rows for word in _TID.findall(" ".join(row[1:50])[:500])]
    marked = share(tids, re.compile(r"t(id)?\d+", re.I).fullmatch) == 1 and len(set(tids)) > 1
    headed = re.match(r"\W*item\w*\W+tid[ _-]?(?:set|list|s\b)", source.lines[0], re.I)
    named = len(table.sample) > 1 and table.columns[0].unique and not table.columns[0].holds(shape)
    return bool(headed or (marked and named))


def _read_vertical(source: Source) -> Baskets:
    if wide.is_one_hot(source):
        by_item = wide.read_one_hot(source)
        rows = ([by_item.label(n), *map(str, tids)] for n, tids in enumerate(by_item))
    else:
        table = source.table
        end = 2 if table.header[2:] and not spread_items(table) else None  # before a support
        lists = ((row[0], " ".join(row[1:end]).partition("}")[0]) for row in table.rows())
        rows = ([item, *_TID.findall(tids)] for item, tids in lists)
    baskets = defaultdict(list)
    for item, *tids in rows:
        for tid in tids:
            baskets[tid].append(item)
    labels = sorted(baskets, key=natural_key)
    return replace(baskets_from(map(baskets.__getitem__, labels), source.decisions), labels=labels)


LAYOUTS = (
    Layout("arff", "a Weka ARFF file", arff.read, arff.fits),
    Layout("blocks", "one basket per block of lines", _from(block_listing), has_blocks),
    Layout("spmf", "one basket of numbers per line", spmf.read_baskets, spmf.fits_baskets),
    Layout("lists", "a list of lists", _from(listed_records), is_list_of_lists),
    Layout("columns", "one basket per column", _from(column_listing), has_columns),
    Layout("vertical", "the baskets of one item per row", _read_vertical, _is_vertical),
    Layout("one-hot", "one column per item", wide.read_one_hot, wide.is_one_hot),
    Layout("cell", "one list of items per row", _from(_cell_listing), _list_column),
    Layout("long", "one item per row", _read_long, _is_long),
    Layout("attributes", "a table of attributes", wide.read_attributes, wide.is_attribute_table),
    Layout("rows", "one basket per row", _read_rows),
)

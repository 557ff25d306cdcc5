"""Finds where a table starts: below any title, and with or without a header."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mining.readers.tables.rows import ARROW, Row, filled
from mining.readers.values.cells import (
    MISSING,
    NO,
    YES,
    all_differ,
    is_flag,
    is_id,
    is_number,
    is_tick,
    shape,
    share,
)
from mining.readers.values.roles import is_heading, is_name_for, is_plain_heading, is_total

_DEEPEST_HEADER = 25
_TYPED_COLUMNS = 12  # enough to tell a header from a record


@dataclass(frozen=True)
class Top:
    row: int = 0  # the rows before this one are titles
    header: bool = False
    sure: bool = True


def find_top(rows: Sequence[Row], lines: Sequence[int]) -> Top:
    """Judge by header words, then by the sorts of values, then by what is never seen again."""
    used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
    rows = [[row[place] for place in used if place < len(row)] or [""] for row in rows]
    if top := _by_ids(rows) or _by_words(rows) or _by_shapes(rows):
        return top
    first = _title_rows(rows, lines)
    return Top(first, _names_columns(rows[first], rows[first + 1 :]))


def _seen_again(row: Row, below: Sequence[Row]) -> bool:
    cells = {cell.casefold() for cell in row if cell}
    if any(map(is_heading, row[:20])) and below.count(row) * 3 < len(below):
        below = [other for other in below if other != row]  # files joined end to end repeat it
    return any(cell.casefold() in cells for other in below for cell in other)


def _column_shapes(rows: Sequence[Row]) -> dict[int, str]:
    """The columns that nearly always hold one sort of value, such as dates."""
    shapes = {}
    for column in range(_TYPED_COLUMNS):
        cells = [row[column] for row in rows[:40] if len(row) > column]
        found = Counter(shape(cell) for cell in cells if cell.casefold() not in MISSING)
        for sort, count in found.most_common(1):
            if sort and count >= 0.6 * found.total() and len(cells) * 2 > len(rows[:40]):
                shapes[column] = sort
    return shapes


def _agreement(row: Row, shapes: dict[int, str]) -> list[bool]:
    known = [place for place in shapes if place < len(row) and row[place].casefold() not in MISSING]
    return [shape(row[place]) == shapes[place] for place in known]


def _is_record(row: Row, shapes: dict[int, str]) -> bool:
    return all(_agreement(row, shapes) or [False])


def _by_ids(rows: Sequence[Row]) -> Top | None:
    """Ids such as T1 and T2 head columns, if just one row has any."""
    places = [place for place, row in enumerate(rows) if any(map(is_id, row[:50]))]
    if len(places) != 1 or places[0] >= min(5, len(rows) - 1):
        return None
    row = filled(rows[places[0]])
    several = len(row) > 1 and all_differ(row) and share(row, is_id) > 0.6
    return Top(places[0], True) if several else None


def _by_words(rows: Sequence[Row]) -> Top | None:
    """The row with the most header words is the header, unless those words are really items."""
    tops = [row[:50] for row in rows[:_DEEPEST_HEADER]]
    counts = [0 if any(map(shape, row)) else sum(map(is_heading, row)) for row in tops]
    place = max(range(len(counts)), key=lambda place: (counts[place], len(filled(rows[place]))))
    above, row, below, words = rows[:place], rows[place], rows[place + 1 :], counts[place]
    if not words:
        return None
    if not below:
        return Top(place, True) if _stands_alone(above, row, words) else None
    wider = len(filled(below[0])) > len(filled(row))
    if wider and _agreement(below[0], _column_shapes(below[1:]))[:2] == [False, False]:
        return None  # the row only gathers the columns that the next one names
    if _heads_values(above, row, below, words):
        return Top(place, True)
    sure = any(map(is_plain_heading, row[:50])) or _names_columns(row, below) or len(below) > 20
    return Top(place, True, sure) if _heads_names(above, row, below, words) else None


def _stands_alone(above: Sequence[Row], row: Row, words: int) -> bool:
    """Whether a last row is a header with nothing under it."""
    clear = (words > 1 and words * 2 > len(row)) or is_name_for(row[0], "basket")
    titles = all(len(filled(other)) == 1 and not _seen_again(other, [row]) for other in above)
    return clear and titles and len(row) > 1 and all_differ(row)


def _heads_values(above: Sequence[Row], row: Row, below: Sequence[Row], words: int) -> bool:
    """Whether a row's words stand over numbers or dates, with no record above them."""
    shapes, width = _column_shapes(below), len(filled(row))
    usual = Counter(len(filled(other)) for other in below).most_common(1)[0][0]
    late = any(len(filled(other)) >= width and _is_record(other, shapes) for other in above)
    cells = {cell for other in below if other != row for cell in other}
    names = [c for c in row[:50] if not (is_heading(c) or is_flag(c) or is_total(c))]
    titles = [cell for other in above if len(filled(other)) == 1 for cell in filled(other)]
    if cells.intersection(names + titles) or all(c in cells for c in row[:50] if is_heading(c)):
        return False  # they are items
    return bool(_agreement(row, shapes)) and (width >= usual or width == words) and not late


def _heads_names(above: Sequence[Row], row: Row, below: Sequence[Row], words: int) -> bool:
    """Over mere names, a header must be made of words that are not seen again."""
    cells = [r if r[1:] else filled(ARROW.split(r[0][:2000])) for r in below]
    if not all_differ(filled(row)) or any(_seen_again(top, cells) for top in [*above, row]):
        return False
    numbered = row[-1][-1:].isdigit()
    alike = ([cell for cell in r[:20] if cell[-1:].isdigit() == numbered] for r in below[:20])
    if share(alike, lambda cells: any(map(is_heading, cells))) > 0.5:
        return False  # the items themselves are called item1, item2 and so on
    if words < 2 and above and (any(filled(r)[1:] for r in above) or not is_plain_heading(row[0])):
        return False
    enough = words * 2 >= len(row) or is_plain_heading(row[0])
    regular = enough and all(len(other) == len(row) for other in below)
    return regular or (words == len(filled(row[:50])) and (words > 1 or not above))


def _by_shapes(rows: Sequence[Row]) -> Top | None:
    """A header is the last row that disagrees with the numbers or dates under it."""
    if _numbers_columns(rows[0], rows[1:]) or _heads_ticks(rows[0], rows[1:]):
        return Top(0, True)
    shapes = _column_shapes(rows[min(len(rows) // 2, _DEEPEST_HEADER) :])
    first = next((place for place, row in enumerate(rows) if _is_record(row, shapes)), 0)
    above, below = rows[:first], rows[first:]
    if not 0 < first <= _DEEPEST_HEADER or any(_agreement(above[-1], shapes)):
        return None
    if share(below[:40], lambda row: _is_record(row, shapes)) < 0.7:
        return None
    if len(below) == len(shapes) == 1 and "date" not in shapes.values():
        return None  # one number is no pattern
    widths = Counter(map(len, below))
    shared = not all_differ([cell for row in above for cell in set(row) if cell])
    names = [[cell for cell in row if not shape(cell)] for row in above]
    if (shared and len(widths) > 1) or any(_seen_again(row, below) for row in names):
        return None  # they are baskets that happen to hold no number
    width, count = widths.most_common(1)[0]
    steady = count >= 0.9 * (len(below) - 1) and count * 2 > len(below)
    if steady and width - len(above[-1]) in (0, 1) and len(filled(above[-1])) > 1:
        top = above[-2] if first > 1 and not above[-1][0] else []  # then the last gives units
        return Top(first - 1 - (len(top) == width and all(top[1:])), True)
    return Top(first) if all(share(filled(row), shape) <= 0.34 for row in above) else None


def _heads_ticks(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of different names, numbers perhaps, stands over nothing but ticks."""
    marks = {cell.casefold() for other in below for cell in other[1:]}
    ticks = marks <= {"0", "1"} or marks == {"t", "?"} or marks == {"true", "false"}
    named = len(row) > 2 and all_differ(row) and not all(map(is_tick, row[1:]))
    return ticks and named and len(below) > 1 and all(len(other) == len(row) for other in below)


def _numbers_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is what pandas, R or Orange writes for columns that have no names."""
    names = filled(row)
    digits = [re.sub(r"^(?:V|X|Col(?:umn)?)[ ._]?", "", name, flags=re.I) for name in names]
    counting = any(digits == [str(n + start) for n in range(len(names))] for start in (0, 1))
    if not (counting and below and len(row) > 1) or any(len(r) != len(row) for r in below):
        return False
    if digits != names:
        return not _seen_again(row, below)
    return not row[0] or share((c for r in below for c in r if c), is_number) < 0.1


def _title_rows(rows: Sequence[Row], lines: Sequence[int]) -> int:
    """How many rows at the top are phrases set apart from the rest, and never seen again."""
    gaps = [place for place in range(1, len(rows)) if lines[place] > lines[place - 1] + 1]
    for count in range(min(4, len(rows) - 2), 0, -1):
        top, below = rows[:count], rows[count:]
        phrases = [" ".join(filled(row)) for row in top]
        spaced = not any(" " in cell for row in rows for cell in row)
        lone = all(len(filled(row)) == 1 for row in top)
        if any(_seen_again(row, below) for row in top) or not (lone or spaced):
            continue
        worded = all(re.search(r"[^\W\d]{4}", text) and " " in text for text in phrases)
        like_items = phrases[0].istitle() and any(cell[:1].isupper() for cell in below[0])
        styled = phrases[0][:1].isupper() and not like_items
        set_apart = gaps[:1] == [count] and len(gaps) * 3 < len(rows) + 2
        over_header = lone and _names_columns(below[0], below[1:])
        if (set_apart and worded and styled) or over_header or phrases[-1].endswith(":"):
            return count
    return 0


def _names_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of new words heads columns that each keep to a few values."""
    if len(row) < 2 or not below or any(len(other) != len(row) for other in below):
        return False
    if not all(row[1:]) or not all_differ(row) or any(map(shape, row)):
        return False
    columns = [[cell.casefold() for cell in column] for column in zip(*below, strict=True)]
    values = set().union(*columns[not all(map(is_flag, columns[0])) :])  # less any ids
    if all(map(is_flag, values)) and not all(map(is_flag, row[1:])) and one_kind_of_tick(values):
        return len(below) > 1
    if len(below) < 3 or _seen_again(row, below) or all(len(cell) < 2 for cell in row):
        return False
    few = share(columns, lambda column: len(set(column)) <= 0.75 * len(column))
    return few > 0.6 and keeps_to_columns(below) and all(all(other) for other in below[:3])


def one_kind_of_tick(values: set[str]) -> bool:
    """Whether values say yes or no. `x`, `y` and `t` together are more likely to be items."""
    letters = {value for value in values if len(value) == 1}
    return bool(values & YES) and len(letters & YES) < 2 and len(letters & NO) < 2


def is_units_row(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row under a header is only a rule, or gives units to columns of numbers."""
    if below and all(re.fullmatch(r"[-=:_* ]+", cell) for cell in filled(row)):
        return not _seen_again(row, below)
    shapes = _column_shapes(below)
    units = [n in shapes and not shape(cell) for n, cell in enumerate(row[:_TYPED_COLUMNS]) if cell]
    return len(below) > 1 and "" in row and all(units or [False]) and not _seen_again(row, below)


def keeps_to_columns(rows: Sequence[Row]) -> bool:
    """Whether values belong to their columns, as an attribute's do and a basket's items do not."""
    if any(not all_differ(filled(row)) for row in rows):
        return True
    places = {(cell, column) for row in rows for column, cell in enumerate(row) if cell}
    return len({cell for cell, _ in places}) >= 0.9 * len(places)

"""What a cell looks like, and what a sample of cells has in common."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from mining.readers.values.amounts import is_amount
from mining.readers.values.dates import CLOCK, is_date

T = TypeVar("T")

_YES = (
    "true t yes y x * + ✓ ✔ √ ✅ wahr ja vrai oui verdadero sí si sì vero waar verdadeiro sim ya "
    "да истина 是"
)
_NO = "false f no n ✗ ✘ × ❌ falsch nein faux non falso onwaar nee não tidak нет ложь 否"
YES, NO = frozenset(_YES.split()), frozenset(_NO.split())
MISSING = frozenset({"", "?", "-", "na", "n/a", "nan", "null"})
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:[.,]\d{1,30}|\.)?|\.\d{1,30})(?:[eE][-+]?\d\d?)?")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("’"): ord("'")}
_DIGIT = re.compile(r"\d")
_WHOLE = re.compile(r"[-+]?\d{1,18}(?:\.0*)?")
_CODE = re.compile(r"[^\W\d]{1,12}[ #_.-]{0,2}\d{1,18}")
ID_PREFIX = (
    r"(?:t|tid|tr|tx|txn|trans|transaction|basket|order|invoice|inv|receipt|customer|cust|user"
    r"|s|sid|seq|sequence|session|row)[ #_.-]{0,2}\d{1,18}"
)
_ID = re.compile(ID_PREFIX, re.I)
_HEADING_ID = re.compile(
    rf"({ID_PREFIX}) ?:?|(\w[\w ]{{0,24}}):|>(\w.{{0,80}})|\[\[(\d+)\]\]", re.I
)


def number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_whole(cell: str) -> bool:
    return bool(_WHOLE.fullmatch(cell))


def whole(cell: str) -> int:
    return int(cell.partition(".")[0])


def is_code(cell: str) -> bool:
    """A whole number, perhaps after a few letters: 7, A12, T100."""
    return is_whole(cell) or bool(_CODE.fullmatch(cell))


def is_id(cell: str) -> bool:
    """A code whose letters say that it names a record: T100, but not I2."""
    return bool(_ID.fullmatch(cell))


def heading_id(line: str) -> str:
    """The id on a line that holds nothing else: `T1`, `Ann:`, FASTA's `>name` or R's `[[1]]`."""
    found = _HEADING_ID.fullmatch(line)
    return found[found.lastindex or 0] if found else ""


def are_ids(firsts: Sequence[str], others: Iterable[str]) -> bool:
    """Whether codes that start the rows, such as T1 or B1, are unlike all that follows them."""
    stems = set(map(stem, firsts))
    rivals = {stem(cell) for cell in others if is_code(cell)} - {""}
    if share(firsts, is_id) > 0.7:
        return not rivals & stems
    series = len(stems) == 1 < len(firsts) and all(map(is_code, firsts)) and all_differ(firsts)
    return series and not rivals and not stems & {"", "i", "item"}


def may_be_ids(firsts: Sequence[str], others: Sequence[str], least_step: int = 1) -> bool:
    """Whether the first cells rise evenly, or are never seen again while the others repeat."""
    gaps, size = steps(firsts), len(firsts)
    if len(gaps) == 1 and min(gaps) >= least_step and size > (2 if min(gaps) > 9 else 3):
        return True
    if size < 3 or not all_differ(firsts) or set(firsts) & set(others) or not all(firsts):
        return False
    if gaps:
        return min(gaps) > 0 and all(is_whole(c) and whole(c) < whole(firsts[0]) for c in others)
    series = len(stems := set(map(stem, firsts))) == 1 and not stems & set(map(stem, others))
    return series or (size > 3 and 0 < len(set(others)) * 2 <= len(others))


def stem(code: str) -> str:
    return code.rstrip("0123456789").casefold()


def short_words(text: str) -> bool:
    """Whether spaces part items (`A B`, `10 20`, `I1 I2`) and not the words of a name."""
    return all(len(word) == 1 or is_code(word) for word in text[:200].split())


def folded(name: str) -> str:
    """A name without letter case, wide letters, curly apostrophes or a final full stop."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).translate(_NARROW)
    return name.casefold().removesuffix(".") or name


def is_tick(cell: str) -> bool:
    return cell in ("0", "1") or cell.casefold() in YES or cell.casefold() in NO


def is_flag(cell: str) -> bool:
    return is_tick(cell) or cell.casefold() in MISSING or is_number(cell)


def shape(cell: str) -> str:
    """The sort of value in a cell. Anything that could be a name gives ""."""
    if cell.casefold() in ("true", "false"):
        return "truth"
    if len(cell) > 50 or not _DIGIT.search(cell):
        return ""
    if is_number(cell):
        return "number"
    if is_date(cell) or CLOCK.fullmatch(cell):
        return "date"
    return "id" if is_id(cell) else "number" if is_amount(cell) and not is_code(cell) else ""


def share(things: Iterable[T], test: Callable[[T], object]) -> float:
    """The share of the things that pass a test: 0 if there are none."""
    results = [bool(test(thing)) for thing in things]
    return sum(results) / len(results) if results else 0


def all_differ(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells)


def in_runs(cells: Sequence[str]) -> bool:
    """Whether cells repeat, and equal ones lie together, as the ids of a sorted table do."""
    return len(cells) > len(set(cells)) == sum(1 for _ in groupby(cells))


def steps(cells: Sequence[str]) -> set[int]:
    """The differences between neighbours, if all are whole numbers."""
    if not all(map(is_whole, cells)):
        return set()
    return {after - before for before, after in pairwise(map(whole, cells))}

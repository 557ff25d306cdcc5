"""Sums of money as banks write them. One decimal mark holds for a whole column."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from mining.errors import InputError
from mining.readers.options import Decisions, LineFinder
from mining.readers.text.lines import quoted

_CODE = r"[A-Z]{3}(?! ?0\d)"  # `EUR 42`, but not `ATM 0042`
_CURRENCY = rf"(?:[A-Z]{{0,2}}[$€£¥₹₩₽₺]|{_CODE}|kr\.?|zł|Kč|R[sp]\.?|R(?=.*[.,]\d\d)|元|円|원)"
_AMOUNT = re.compile(
    rf"(?P<before>[-+(]?) ?{_CURRENCY}? ?(?P<sign>[-+(]?) ?"
    r"(?P<digits>[.,]?\d(?:[\d.,'’ ]{0,24}\d)?)(?P<power>[eE][-+]?\d\d?)?"
    rf"\)? ?{_CURRENCY}?\)? ?(?P<after>-|[DC][Rr]\.?|[SH])?"
)
_WRITTEN_WITH = {
    "point": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3})(?:\.\d+)?"),
    "comma": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d+)?"),
}


def _parts(cell: str) -> re.Match[str] | None:
    plain = unicodedata.normalize("NFKC", cell[:60]).replace("−", "-").replace("–", "-")
    plain = re.sub(r"\(([DC][Rr])\)", r"\1", plain)
    found = _AMOUNT.fullmatch(re.sub(r"(?<=\d[.,])-+", "00", plain))  # 25,- is 25,00
    fits = found and any(form.fullmatch(found["digits"]) for form in _WRITTEN_WITH.values())
    return found if fits else None


def is_amount(cell: str) -> bool:
    return _parts(cell) is not None


def _value(parts: re.Match[str], mark: str) -> Decimal | None:
    if not _WRITTEN_WITH[mark].fullmatch(parts["digits"]):
        return None
    digits = re.sub(r"[^\d.]" if mark == "point" else r"[^\d,]", "", parts["digits"])
    value = Decimal(digits.replace(",", ".") + (parts["power"] or ""))
    marks = parts["before"] + parts["sign"] + (parts["after"] or "")
    return -value if set(marks) & set("-(DS") else value


def read_amounts(
    cells: Iterable[str], decisions: Decisions, line_of: LineFinder, stored: bool
) -> dict[str, Decimal | None]:
    """The sum in each of a column's different cells. Those that hold none are left out.

    `stored` says that the numbers came from a workbook or a frame, which writes a point.
    """
    amounts = {cell: parts for cell in cells if (parts := _parts(cell))}
    marks = list(_WRITTEN_WITH)
    if "decimal" in decisions.given:
        marks = [decisions.choose("decimal", "point", marks)]
    values = {mark: {cell: _value(amounts[cell], mark) for cell in amounts} for mark in marks}
    misfits = {mark: [cell for cell in amounts if values[mark][cell] is None] for mark in marks}
    best = min(marks, key=lambda mark: len(misfits[mark]))
    if misfits[best]:
        cell = misfits[best][0]
        raise InputError(
            f"On line {line_of(cell)}, {quoted(cell)} is not an amount with a decimal {best}. "
            "Write all amounts with the same decimal mark."
        )
    if any(other != values[best] for other in values.values()):
        if not stored and not any(misfits.values()):
            example = next(cell for cell in amounts if values["comma"][cell] != values[best][cell])
            question = f"In amounts such as {example}, is the decimal mark a point or a comma?"
            decisions.doubt(question, "decimal", *marks)
        decisions.choose("decimal", best, _WRITTEN_WITH)
    return values[best]

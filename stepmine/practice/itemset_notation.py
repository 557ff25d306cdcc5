"""Reads lists of itemsets, with or without their counts, as textbooks and students write them."""

import re
from collections.abc import Iterator

from mining.datasets import Itemset
from stepmine.practice.names import Names
from stepmine.practice.notation import read_labelled, read_support, unwrapped

_SHARE = r"\d{0,9}\.?\d{1,9} ?%|\d{1,9} ?/ ?[1-9]\d{0,8}|\d?\.\d{1,20}"
_FIGURE = rf"(?:{_SHARE}|\d{{1,9}})"
_WORD = r"#?\b(?:sup|supp|support|support count|count)\b ?[:=]?"
_SIGN = rf"[:=|\t]|=>|->|→| [-\N{{EN DASH}}] |,? ?{_WORD}"
# The same support may follow as a share, as in "4 (44%)".
_COUNT = (
    rf"(?: ?(?:{_SIGN}) ?({_FIGURE})(?:[\s,=(]+(?:{_SHARE})\)?)?| ?\((?:{_WORD})? ?({_FIGURE})\))"
)
_COUNTED = re.compile(rf"(.+?){_COUNT}(?:[\s,;]+|$)", re.IGNORECASE)
_BRACKETED = r"[{(\[<⟨][^{}()\[\]<>⟨⟩]*[})\]>⟩]"
_GROUP = re.compile(rf"({_BRACKETED})(?:{_COUNT}(?! ?[:=])|,? ?({_FIGURE}))?(?:[\s,;]|and)*", re.I)
_COUNT_INSIDE = re.compile(rf"[{{(<⟨]([^{{}}()<>⟨⟩:]+): ?({_FIGURE}) ?[}})>⟩]")
_FUNCTION = re.compile(r"\b(?:frozenset(?=\()|(?:sup[a-z]*|count|[sσ])(?=\([^()]*\) ?=))(\(.*?\))")


def read_itemsets(text: str, names: Names, baskets: int = 0) -> dict[Itemset, int | None]:
    """Itemsets, one or several a line. With `baskets`, a support may be written as a share."""

    def read_line(label: str, line: str) -> Iterator[tuple[Itemset, int | None]]:
        return itemsets_on(line, names, baskets, label)

    return read_labelled(text, read_line)


def itemsets_on(
    line: str, names: Names, baskets: int = 0, label: str = ""
) -> Iterator[tuple[Itemset, int | None]]:
    """The itemsets of one line, whose label, such as `L1 =`, has been taken off."""
    for items, figure in _entries(re.sub(r"\s+", _one_space, line), names):
        if not figure and re.findall(r"\d+", label.replace("₁", "1")) == ["1"]:
            yield from (((item,), None) for item in names.in_order(items))  # L1 = {a, b}
        else:
            yield names.itemset(items), read_support(figure, baskets) if figure else None


def _one_space(gap: re.Match[str]) -> str:
    return "\t" if "\t" in gap[0] else " "


def _entries(line: str, names: Names) -> list[tuple[str, str]]:
    """The text of each itemset, and the figure after it if there is one."""
    if names.find(line) is not None:
        return [(line, "")]
    line = re.sub(r"(?<=[})])\.$", "", line.rstrip(",;"))
    if open_braces := line.count("{") - line.count("}"):  # a set of sets runs over several lines
        line = line.removeprefix("{") if open_braces > 0 else line.removesuffix("}")
    line = _FUNCTION.sub(lambda call: "{" + unwrapped(unwrapped(call[1])) + "}", line.strip())
    line = _COUNT_INSIDE.sub(
        lambda group: group[0] if names.find(group[0][1:-1]) is not None else _count_outside(group),
        line,
    )
    if re.fullmatch(r"(?:\([\d ,]+\)[\s,;]*)+", line):  # "(1) (2)" has no count
        return [(group, "") for group in re.findall(_BRACKETED, line)]
    lists = (
        _covering(form, text) for form in (_GROUP, _COUNTED) for text in (unwrapped(line), line)
    )
    readings = [found for found in lists if len(found) > 1 or (found and found[0][1])]
    if whole := re.fullmatch(rf"(.+)[:=] ?({_FIGURE})", line):  # "pack (6)" is a name
        readings.append([(whole[1], whole[2])])
    readings.append([_with_bare_count(piece, names) for piece in _pieces(line, names)])
    known = (found for found in readings if all(names.knows(items) for items, _ in found))
    return next(known, readings[0])


def _count_outside(group: re.Match[str]) -> str:
    return f"{{{group[1]}}}: {group[2]}"


def _covering(pattern: re.Pattern[str], text: str) -> list[tuple[str, str]]:
    """The matches that follow one another from end to end of the text, if there are such."""
    entries, start = [], 0
    while start < len(text):
        if not (found := pattern.match(text, start)):
            return []
        entries.append((found[1], "".join(filter(None, found.groups()[1:]))))
        start = found.end()
    return entries


def _pieces(line: str, names: Names) -> list[str]:
    """A line such as `ab; c`, `a, b, ab` or `ab ac` lists itemsets, and `a, b` is only one."""
    inner = unwrapped(line)
    if ";" in line and "{" not in line:
        return [piece.strip() for piece in line.split(";") if piece.strip()]
    pieces = [piece.strip() for piece in inner.split("," if "," in inner else " ")]
    if names.find(inner) is not None or not all(map(names.knows, pieces)):
        return [line]  # a name has been cut in two, or the last piece is a count
    return pieces if any(len(names.in_order(piece)) > 1 for piece in pieces) else [line]


def _with_bare_count(entry: str, names: Names) -> tuple[str, str]:
    """As in `a b 3`, unless the number is an item or ends the name of one."""
    spaced = re.fullmatch(rf"(.*[^\s,])[\s,]+({_FIGURE})", entry)
    if spaced and not names.knows(entry):
        return spaced[1], spaced[2]
    return entry, ""

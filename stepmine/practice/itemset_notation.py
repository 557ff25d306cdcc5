"""Reads lists of itemsets, with or without their counts, as textbooks and students write them."""

import re
from collections.abc import Iterator

from mining.datasets import Itemset
from mining.errors import InputError
from mining.words import counted
from stepmine.practice.itemset_tables import Columns
from stepmine.practice.names import Names
from stepmine.practice.notation import (
    FIGURE,
    SHARE,
    bare_lines,
    is_share_of,
    read_labelled,
    read_number,
    read_support,
    unwrapped,
)
from stepmine.practice.working import judged, without_other_levels

Entry = tuple[str, str]  # the text of an itemset, and the figure after it or ""

_WORD = r"#?\b(?:support count|sup|supp|support|count|freq|frequency|s(?= ?=))\b ?[:=]?"
_SIGN = rf"[:=|\t]|=>|->|→| [-\N{{EN DASH}}] |,? ?{_WORD}"
_SAME_AS_SHARE = rf"(?:[\s,=(]+{SHARE}\)?)?"  # as in "4 (44%)"
_COUNT = rf"(?: ?(?:{_SIGN}) ?({FIGURE}){_SAME_AS_SHARE}| ?\((?:{_WORD})? ?({FIGURE})\))"
_BRACKETED = r"[{(\[<⟨][^{}()\[\]<>⟨⟩]*[})\]>⟩]"

# The two forms of an entry in a list: "a b: 3", and "{a, b}" with or without a count.
_COUNTED = re.compile(rf"(?i)(.+?){_COUNT}(?:[\s,;]+|$)")
_GROUP = re.compile(rf"(?i)({_BRACKETED})(?:{_COUNT}(?! ?[:=])|,? ?({FIGURE}))?(?:[\s,;]|and)*")

_COUNT_INSIDE = re.compile(rf"(?i)[{{(<⟨](?!{_WORD})([^{{}}()<>⟨⟩:]+): ?({FIGURE}) ?[}})>⟩]")
_FUNCTION = re.compile(r"\b(?:frozenset(?=\()|(?:sup[a-z]*|count|[sσ])(?=\([^()]*\) ?=))(\(.*?\))")

# Looser ways to give a count, and what each stands for. A name may look like any of them, so
# they are tried only on a line that cannot be read as it is.
_LOOSER = (
    (r"(?<=\d) (?:baskets?|transactions?|times?)", ""),
    (r" (?:appears|occurs|is)(?: in)? (?=\d)", ": "),
    (r"(?<=[\s:=]0),(?=\d+$)", "."),  # 0,6
    (rf"(?<=[\s:=|])(\d{{1,9}})[\s,|(]+{SHARE}\)?", r"\1"),  # 3 (60%)
    (rf"(?<![\d.]){SHARE}[\s|(=]+(\d{{1,9}})\)?(?=[,;]|$)", r"\1"),  # 60% (3)
    (rf"\(({_BRACKETED}), ?({FIGURE})\)", r"\1: \2"),  # ({a, b}, 3)
    (rf"(?<=\D) ?[-\N{{EN DASH}}—] ?({FIGURE})(?=[,;]|$)", r": \1"),  # ab-3
    (rf"(?<=\w) ({FIGURE})(?=[ ,;]|$)", r": \1"),  # ab 3, ac 2
)


def read_itemsets(
    text: str, names: Names, baskets: int = 0, size: int | None = None, letter: str = ""
) -> dict[Itemset, int | None]:
    """Itemsets, one or several a line. With `baskets`, a support may be written as a share.

    Where items are numbers, the `size` that was asked for tells an item from a count. The `letter`
    is C if candidates were asked for, and L if frequent itemsets were.
    """
    text = without_other_levels(text, names, letter, size)
    rows = [row for line in bare_lines(text) for row, _ in judged(line, names)]
    columns = Columns.of(rows, names, size)

    def was_counted(itemset: Itemset, count: int | None) -> bool:
        """A candidate that is crossed out as too rare is still a candidate."""
        return letter == "C" and (count is not None or len(itemset) <= 2)

    def read_line(label: str, line: str) -> Iterator[tuple[Itemset, int | None]]:
        for row, rejected in judged(line, names):
            entries = list(itemsets_on(columns.rewritten(row), names, baskets, label))
            if rejected and len(entries) > 1:
                raise InputError("It is not clear which are crossed out. Put one on each line.")
            yield from (entry for entry in entries if not rejected or was_counted(*entry))

    return read_labelled(text, read_line)


def itemsets_on(
    line: str, names: Names, baskets: int = 0, label: str = ""
) -> Iterator[tuple[Itemset, int | None]]:
    """The itemsets of one line, whose label, such as `L1 =`, has been taken off."""
    lists_items = re.findall(r"\d+", label.replace("₁", "1")) == ["1"]
    for items, figure in _entries(re.sub(r"\s+", _one_space, line), names):
        if lists_items and not figure:  # L1 = {a, b}
            yield from (((item,), None) for item in names.in_order(items))
        else:
            yield names.itemset(items), read_support(figure, baskets) if figure else None
        if baskets and figure.isdecimal():
            _check_share(line, int(figure), baskets)


def _check_share(line: str, count: int, baskets: int) -> None:
    """A share that is written beside a count, as in `3 (60%)`, must be that count's."""
    beside = rf"(?<![\w./]){count}[\s=(|]+({SHARE})|({SHARE})[\s=(|]+{count}\)?$"
    for after, before in re.findall(beside, line):
        if not is_share_of(read_number(after or before, "support"), count, baskets):
            raise InputError(f"{count:,} of {counted(baskets, 'basket')} is not {after or before}.")


def _one_space(gap: re.Match[str]) -> str:
    return "\t" if "\t" in gap[0] else " "


def _entries(line: str, names: Names) -> list[Entry]:
    """The first reading of the line in which every name is an item."""
    if names.find(line) is not None:
        return [(line, "")]
    line = looser = _in_braces(line, names)
    readings = _readings(line, names)
    for pattern, meaning in _LOOSER:
        if any(_all_known(entries, names) for entries in readings):
            break
        looser, changes = re.subn(pattern, meaning, looser)
        readings += _readings(looser, names) if changes else []
    for entries in readings:
        if _all_known(entries, names):
            return entries
    if (start := _GROUP.match(line)) and names.knows(start[1]) and readings[0] == [(line, "")]:
        raise InputError(f"“{line[start.end() :][:30]}” is neither a count nor an itemset.")
    return readings[0]  # reading it will name the unknown item


def _all_known(entries: list[Entry], names: Names) -> bool:
    return all(names.knows(items) for items, _ in entries)


def _in_braces(line: str, names: Names) -> str:
    """The line with `sup(a) = 3` and `{a: 3}` as `{a}` and a count, and no unmatched brace."""

    def count_outside(group: re.Match[str]) -> str:
        is_name = names.find(unwrapped(group[0])) is not None
        return group[0] if is_name else f"{{{group[1]}}}: {group[2]}"

    line = re.sub(r"(?<=[})])\.$", "", line.rstrip(",;"))
    if open_braces := line.count("{") - line.count("}"):  # a set of sets runs over several lines
        line = line.removeprefix("{") if open_braces > 0 else line.removesuffix("}")
    line = _FUNCTION.sub(lambda call: "{" + unwrapped(unwrapped(call[1])) + "}", line.strip())
    return _COUNT_INSIDE.sub(count_outside, line)


def _readings(line: str, names: Names) -> list[list[Entry]]:
    """The ways to cut a line into entries, likeliest first."""
    if re.fullmatch(r"(?:\([\d ,]+\)[\s,;]*)+", line):  # "(1) (2)" has no count
        return [[(group, "") for group in re.findall(_BRACKETED, line)]]
    lists = (
        _covering(form, text) for form in (_GROUP, _COUNTED) for text in (unwrapped(line), line)
    )
    readings = [entries for entries in lists if len(entries) > 1 or (entries and entries[0][1])]
    if whole := re.fullmatch(rf"(.+)[:=] ?({FIGURE})", line):  # "pack (6)" is a name
        readings.append([(whole[1], whole[2])])
    return [*readings, [_with_bare_count(piece, names) for piece in _pieces(line, names)]]


def _covering(pattern: re.Pattern[str], text: str) -> list[Entry]:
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


def _with_bare_count(entry: str, names: Names) -> Entry:
    """As in `a b 3`, unless the number is an item or ends the name of one."""
    spaced = re.fullmatch(rf"(.*[^\s,])[\s,]+({FIGURE})", entry)
    if spaced and not names.knows(entry):
        return spaced[1], spaced[2]
    return entry, ""

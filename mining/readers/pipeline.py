"""Runs the stages in turn: container, text, layout, dataset, trimming."""

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from itertools import zip_longest

from mining.datasets import Dataset, Documents, Events, Kind
from mining.errors import InputError, LimitError, MiningError, SettingError
from mining.readers.options import KINDS, OPTIONS, Decisions, DoubtError
from mining.readers.source import Layout, Source
from mining.readers.text import check_size, decode, plain, without_top
from mining.readers.trimming import trim
from mining.readers.workbook import is_workbook, sheet_text
from mining.reading import AmbiguousInputError, Reading
from mining.words import listed

_MARKS = {",": "comma", ";": "semicolon", "\t": "tab", "\\t": "tab", "|": "bar", " ": "space"}


def read_data(kind: Kind, data: bytes | str, name: str, options: Mapping[str, str]) -> Dataset:
    check_size(len(data))
    options = checked(kind, options)
    try:
        return trimmed(_settle(open_source(kind, data, name, options)), options)
    except MemoryError:
        raise LimitError("There is not enough memory for this file. Use a part of it.") from None


def read_table(kind: Kind, text: str, options: Mapping[str, str]) -> Dataset:
    """Read comma-separated text that has no title, and that no file limit applies to."""
    return _settle(Source(kind, text, "", Decisions({"skip_lines": "0", **options}), "comma"))


def checked(kind: Kind, options: Mapping[str, str]) -> dict[str, str]:
    if kind not in KINDS:
        raise SettingError(f"The kind of data must be {listed(KINDS, last='or')}, not “{kind}”.")
    known = [option.name for option in OPTIONS if kind in option.kinds]
    given = {name: _MARKS.get(value, value.strip()) for name, value in options.items() if value}
    for name in given:
        if name not in known:
            raise SettingError(
                f"There is no option “{name}” for {kind}. Use {listed(known, most=30, last='or')}."
            )
    return {name: value for name, value in given.items() if value}


def open_source(kind: Kind, data: bytes | str, name: str, options: Mapping[str, str]) -> Source:
    decisions, tabbed = Decisions(options), False
    if isinstance(data, str):
        text = data.encode(errors="replace").decode()  # a pasted half of an emoji cannot be saved
    elif is_workbook(data):
        text, tabbed = sheet_text(data, decisions)
    else:
        text = decode(data, decisions)
    text = without_top(plain(text), decisions.number("skip_lines", 0) or 0)
    if not text.strip():
        skipped = "skip_lines" in decisions.given
        raise InputError(
            f"There is no data: {'no line is left' if skipped else 'the file is empty'}."
        )
    return Source(kind, text, name, decisions, "tab" if tabbed else "")


def _settle(source: Source, ask: bool = True) -> Dataset:
    """Read the source. In a doubt, read it each way, and ask only if the results differ."""
    try:
        return _read(source)
    except DoubtError as doubt:
        question, option, values = doubt.question, doubt.option, doubt.values
    readings, errors = {}, []
    for value in values:
        try:
            readings[value] = _settle(_afresh(source, **{option: value}), ask=False)
        except MiningError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    first, *others = readings.values()
    if ask and all(_same(first, other) for other in others):
        return _settle(_afresh(source, **{option: next(iter(readings))}))
    if ask:
        raise AmbiguousInputError(question, option, readings)
    return first


def _afresh(source: Source, **options: str) -> Source:
    """The same text, with none of the later stages' decisions made yet."""
    old = source.decisions
    decisions = Decisions({**old.given, **options}, dict(old.choices), list(old.notices))
    return replace(source, decisions=decisions)


def _same(one: Dataset, other: Dataset) -> bool:
    if isinstance(one, Events) or isinstance(other, Events):
        return False
    return all(mine == theirs for mine, theirs in zip_longest(one, other))


def layouts_of(kind: Kind) -> dict[str, Layout]:
    return {layout.name: layout for layout in import_module(f"mining.readers.{kind}").LAYOUTS}


def _read(source: Source) -> Dataset:
    layouts = layouts_of(source.kind)
    guess = source.decisions.given.get("layout")
    if not guess:
        trial = _afresh(source)  # layouts that do not fit must leave no notices behind
        guess = next(layout.name for layout in layouts.values() if layout.fits(trial))
    source = _afresh(source)
    decisions = source.decisions
    layout = layouts[decisions.choose("layout", guess, layouts)]
    dataset = layout.read(source)
    check_content(dataset)
    reading = Reading(
        layout.name, layout.description, tuple(decisions.notices), tuple(decisions.choices.values())
    )
    return replace(dataset, reading=reading)


def check_content(dataset: Dataset) -> None:
    if isinstance(dataset, Documents):
        if not any(any(map(str.isalnum, text)) for text in dataset):
            raise InputError("The text contains no words.")
    elif not len(dataset) or not (isinstance(dataset, Events) or dataset.items):
        raise InputError(f"No {dataset.kind} were found, or none with anything in them.")


def trimmed(dataset: Dataset, options: Mapping[str, str]) -> Dataset:
    decisions = Decisions(options, notices=list(dataset.reading.notices))
    part, which = trim(dataset, decisions)
    return replace(
        part, reading=replace(dataset.reading, notices=tuple(decisions.notices), part=which)
    )

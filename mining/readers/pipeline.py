"""Runs the stages in turn: container, text, layout, dataset, trimming."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib import import_module
from itertools import zip_longest
from typing import cast

import numpy as np

from mining.datasets import Baskets, Dataset, Documents, Events, Kind
from mining.errors import InputError, LimitError, MiningError, SettingError
from mining.readers.layouts import arff
from mining.readers.options import KINDS, OPTIONS, Decisions, DoubtError
from mining.readers.source import Layout, Source
from mining.readers.text.decoding import decode, plain, records_text
from mining.readers.text.lines import check_size, without_top
from mining.readers.text.workbook import is_workbook, sheet_text
from mining.readers.trimming import trim
from mining.reading import AmbiguousInputError, Reading
from mining.words import listed

_MARKS = {",": "comma", ";": "semicolon", "\t": "tab", "\\t": "tab", "|": "bar", " ": "space"}


def read_data(kind: Kind, data: bytes | str, name: str, options: Mapping[str, str]) -> Dataset:
    check_size(len(data))
    options = _checked(kind, options)
    try:
        return trim(_settle(_open_source(kind, data, name, options)), options)
    except MemoryError:
        raise LimitError("There is not enough memory for this file. Use a part of it.") from None


def read_table(kind: Kind, text: str, options: Mapping[str, str]) -> Dataset:
    """Read comma-separated text that has no title, and that no file limit applies to."""
    decisions = Decisions({"skip_lines": "0", **options}, kind=kind)
    return _settle(Source(text, "", decisions, "comma"))


def read_files(files: Iterable[tuple[bytes | str, str]], options: Mapping[str, str]) -> Documents:
    """Make one document of each file, given its content and its name."""
    options = _checked("documents", options)
    texts, names, notices, size = [], [], [], 0
    for data, name in files:
        check_size(size := size + len(data))
        try:
            source = _open_source("documents", data, name, options)
        except InputError as error:
            notices.append(f"{name} was left out. {error}")
            continue
        texts.append(source.text.strip())
        names.append(name or f"D{len(texts)}")
        notices += [f"{name}: {notice}" for notice in source.decisions.notices]
    documents = Documents(texts, names, Reading("file", "one document per file", tuple(notices)))
    _check_content(documents)
    return cast(Documents, trim(documents, options))


def _checked(kind: Kind, options: Mapping[str, str]) -> dict[str, str]:
    if kind not in KINDS:
        raise SettingError(f"The kind of data must be {listed(KINDS, last='or')}, not “{kind}”.")
    known = [option.name for option in OPTIONS if kind in option.kinds]
    given = {name: _MARKS.get(value, value.strip()) for name, value in options.items()}
    for name in given:
        if given[name] and name not in known:
            names = listed(known, most=30, last="or")
            raise SettingError(f"There is no option “{name}” for {kind}. Use {names}.")
    return {name: value for name, value in given.items() if value}


def _open_source(kind: Kind, data: bytes | str, name: str, options: Mapping[str, str]) -> Source:
    decisions, tabbed = Decisions(options, kind=kind), False
    if isinstance(data, str):
        text = data.encode(errors="replace").decode()  # a pasted half of an emoji cannot be saved
    elif is_workbook(data):
        text, tabbed = sheet_text(data, decisions)
    else:
        text = decode(data, decisions)
    text = without_top(plain(text), decisions.number("skip_lines", 0) or 0)
    if records := records_text(text):
        text, tabbed = records, True
    if not text.strip():
        why = "no line is left" if "skip_lines" in options else "the file is empty"
        raise InputError(f"There is no data: {why}.")
    if kind != "baskets" and arff.DECLARATION.search(text[:5000]) and "@data" in text.lower():
        raise InputError(f"An ARFF file holds baskets. For {kind}, save it from Weka as CSV.")
    return Source(text, name, decisions, "tab" if tabbed else "")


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
    if not ask:
        return first
    if all(_same(first, other) for other in others):
        return _settle(_afresh(source, **{option: next(iter(readings))}))
    raise AmbiguousInputError(question, option, readings)


def _afresh(source: Source, **options: str) -> Source:
    """The same text, with none of the later stages' decisions made yet."""
    old = source.decisions
    decisions = Decisions({**old.given, **options}, dict(old.choices), [*old.notices], old.kind)
    return replace(source, decisions=decisions)


def _same(one: Dataset, other: Dataset) -> bool:
    if isinstance(one, Events) or isinstance(other, Events):
        return False
    return all(mine == theirs for mine, theirs in zip_longest(one, other))


def layouts_of(kind: Kind) -> dict[str, Layout]:
    return {
        layout.name: layout for layout in import_module(f"mining.readers.layouts.{kind}").LAYOUTS
    }


def _read(source: Source) -> Dataset:
    layouts = layouts_of(source.decisions.kind)
    guess = source.decisions.given.get("layout")
    if not guess:
        trial = _afresh(source)  # layouts that do not fit must leave no notices behind
        guess = next(layout.name for layout in layouts.values() if layout.fits(trial))
    source = _afresh(source)
    decisions = source.decisions
    layout = layouts[decisions.choose("layout", guess, layouts)]
    dataset = layout.read(source)
    _check_content(dataset)
    if isinstance(dataset, Baskets) and len(dataset) > 2 and np.diff(dataset.starts).max() == 1:
        decisions.notice("No basket has more than one item. Check the preview if some should.")
    made = tuple(decisions.notices), tuple(decisions.choices.values())
    return replace(dataset, reading=Reading(layout.name, layout.description, *made))


def _check_content(dataset: Dataset) -> None:
    if isinstance(dataset, Documents):
        if not any(any(map(str.isalnum, text)) for text in dataset):
            raise InputError("The text contains no words.")
    elif not len(dataset) or not (isinstance(dataset, Events) or dataset.items):
        raise InputError(f"No {dataset.kind} were found, or none with anything in them.")

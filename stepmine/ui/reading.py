"""Shows how a file was read, and lets the user change each choice on the spot.

Anything that comes from the file is drawn by `st.text`, `st.dataframe` or as a select box's
option, none of which reads Markdown.
"""

from collections.abc import Mapping
from itertools import islice

import streamlit as st

from mining.datasets import Baskets, Dataset, Documents, Events, Kind
from mining.readers.options import BY_NAME, READING, TRIMMING, Option
from mining.readers.pipeline import layouts_of
from mining.reading import AmbiguousInputError, Choice
from mining.words import braced

PREVIEW_ROWS = 6
PREVIEW_WIDTH = 200


def show_reading(dataset: Dataset, options: Mapping[str, str], key: str) -> dict[str, str]:
    """Say how the data was read, and return the options as the user now wants them."""
    reading = dataset.reading
    how = f", read as {reading.description}" if reading.description else ""
    st.text(f"{dataset.summary()}{how}.", width="stretch")
    for notice in reading.notices:
        st.text(f"Note: {notice}", width="stretch")

    wanted = dict(options)
    panel = st.expander("Preview, reading and trimming", key=f"{key}-reading", on_change="rerun")
    with panel:
        with st.container():
            if panel.open:  # a browser draws a table even when it is folded away
                _preview(dataset)
        for choice in reading.choices:
            if choice.alternatives and (picked := _pick(choice, dataset.kind, key)) != choice.value:
                wanted = _changed(wanted, choice.option, picked)
        st.caption("Use only a part")
        for option in TRIMMING:
            needed = option.name != "sample_seed" or "sample" in options
            if dataset.kind in option.kinds and needed:
                wanted[option.name] = _type_in(option, options, key)
        if options and st.button("Undo my choices", key=f"{key}-undo"):
            return {}
    return {name: value for name, value in wanted.items() if value}


def ask_reading(error: AmbiguousInputError, key: str) -> str | None:
    """Show each possible reading side by side, and return the one that the user picks."""
    st.text(error.question, width="stretch")
    picked = None
    columns = st.columns(len(error.readings))
    for place, (value, dataset) in enumerate(error.readings.items()):
        with columns[place], st.container(border=True):
            if error.option == "layout":
                answer = f"Read as {dataset.reading.description}"
            else:
                answer = f"{BY_NAME[error.option].label}: {value}"
            st.text(f"{answer} ({dataset.summary()})")
            _preview(dataset)
            if st.button("Read it this way", key=f"{key}-answer-{place}", type="primary"):
                picked = value
    return picked


def rescue_reading(kind: Kind, options: Mapping[str, str], key: str) -> dict[str, str]:
    """After a failed reading, let the user change or drop any option."""
    with st.expander("Change how it is read", expanded=bool(options)):
        if options and st.button("Undo my choices", key=f"{key}-undo"):
            return {}
        offered = [option for option in READING + TRIMMING if kind in option.kinds]
        offered.sort(key=lambda option: option.name not in options)
        wanted = {
            option.name: _pick_layout(kind, options, key)
            if option.name == "layout"
            else _type_in(option, options, key)
            for option in offered
        }
    return {name: value for name, value in wanted.items() if value}


def _changed(options: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    """Set an option. Columns picked by name are forgotten when the columns themselves change."""
    new_columns = name in ("sheet", "separator", "skip_lines", "header", "encoding")
    kept = {old: options[old] for old in options if not (new_columns and old.endswith("_column"))}
    return kept | {name: value}


def _pick(choice: Choice, kind: Kind, key: str) -> str:
    layouts = layouts_of(kind) if choice.option == "layout" else {}
    # The value is part of the key, so that a box never remembers a choice made for other data.
    return st.selectbox(
        choice.label,
        (choice.value, *choice.alternatives),
        format_func=lambda value: layouts[value].description if value in layouts else value,
        key=f"{key}-{choice.option}-{choice.value}",
        help=_help(BY_NAME[choice.option]),
    )


def _pick_layout(kind: Kind, options: Mapping[str, str], key: str) -> str:
    """Any layout, for when no reading has narrowed them down."""
    value = options.get("layout", "")
    others = tuple(name for name in layouts_of(kind) if name != value)
    return _pick(Choice("layout", BY_NAME["layout"].label, value, others), kind, key)


def _type_in(option: Option, options: Mapping[str, str], key: str) -> str:
    value = options.get(option.name, "")
    typed = st.text_input(
        option.label, value, key=f"{key}-typed-{option.name}-{value}", help=_help(option)
    )
    return typed.strip()


def _help(option: Option) -> str:
    return f"{option.help[0].upper()}{option.help[1:]}."


def _preview(dataset: Dataset) -> None:
    shown = range(min(len(dataset), PREVIEW_ROWS))
    if isinstance(dataset, Events):
        columns = {"When": dataset.values, "Payee": dataset.payees, "Amount": dataset.amounts}
        table = {
            title: ["" if cell is None else str(cell) for cell in islice(cells, PREVIEW_ROWS)]
            for title, cells in columns.items()
            if cells
        }
    else:
        if isinstance(dataset, Documents):
            title, texts = "Text", [dataset.texts[row] for row in shown]
        elif isinstance(dataset, Baskets):
            title, texts = "Items", [braced(dataset.named(dataset.row(row))) for row in shown]
        else:
            title = "Events"
            texts = [" → ".join(map(braced, events)) for events in islice(dataset, PREVIEW_ROWS)]
        table = {
            "Id": [dataset.labels[row] if dataset.labels else str(row + 1) for row in shown],
            title: [text[:PREVIEW_WIDTH] for text in texts],
        }
    st.dataframe(table, hide_index=True)

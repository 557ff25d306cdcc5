"""A run's data as a table for paper."""

from collections.abc import Iterator, Sequence

from mining.datasets import Baskets, Dataset, Events, Sequences
from mining.errors import LimitError
from mining.words import braced
from stepmine.drawing.text import printable
from stepmine.lessons.run import AnyRun
from stepmine.lessons.sequences.wording import full_name

MOST_RECORDS = 200
MOST_CHARACTERS = 10_000


def data_table(run: AnyRun) -> tuple[list[str], list[list[str]]]:
    """The data as it was given: putting it in order is often part of the exercise."""
    data = run.data
    too_large = LimitError(
        f"This data ({data.summary()}) is too large for paper, which takes {MOST_RECORDS} rows "
        f"and {MOST_CHARACTERS:,} characters. Use a part of it, or variants on fresh data."
    )
    if len(data) > MOST_RECORDS:
        raise too_large
    table, characters = [], 0
    for row in _rows(run):
        if (characters := characters + sum(map(len, row))) > MOST_CHARACTERS:
            raise too_large
        table.append([printable(cell) for cell in row])
    return table[0], table[1:]


def _rows(run: AnyRun) -> Iterator[Sequence[str]]:
    """The headings, then a row for each record."""
    data: Dataset = run.data
    if isinstance(data, Baskets):
        yield "Basket", "Items"
        for basket in range(len(data)):
            yield data.label(basket), braced(data.named(data.as_given(basket)))
    elif isinstance(data, Sequences):
        yield "Sequence", "Events"
        for sequence in range(len(data)):
            name = data.labels[sequence] if data.labels else run.lesson.sequence_name(sequence)
            yield name, _events(data, sequence)
    elif isinstance(data, Events) and not (data.payees or data.amounts):
        yield ["Dates" if data.dated else "Day numbers"]
        yield [", ".join(map(str, data.values))]
    elif isinstance(data, Events):
        name = "Date" if data.dated else "Day"
        columns = {name: data.values, "Payee": data.payees, "Amount": data.amounts}
        filled = {heading: column for heading, column in columns.items() if column}
        yield list(filled)
        for row in zip(*filled.values(), strict=True):
            yield ["" if cell is None else str(cell) for cell in row]
    else:
        yield "Document", "Text"
        for number, text in enumerate(data):
            yield data.label(number), text


def _events(data: Sequences, sequence: int) -> str:
    """A sequence, with its events' ids unless they just count from 1."""
    events = data.row(sequence)
    if list(events) == list(range(1, len(events) + 1)):
        return full_name(data, tuple(events.values()))
    return " → ".join(f"{full_name(data, (event,))} at {at}" for at, event in events.items())

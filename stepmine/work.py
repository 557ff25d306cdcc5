"""The jobs that a lesson page may hand to a worker. None of them needs Streamlit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, islice
from typing import TYPE_CHECKING

from mining.errors import LimitError
from mining.results import Result
from mining.trace import Address, Trace
from mining.writers import WRITERS
from stepmine.drawing.theme import Theme
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun, Run
from stepmine.lessons.settings import PATTERN_LIMIT, Values
from stepmine.worker_process import report

if TYPE_CHECKING:
    import plotly.graph_objects as go
    import pyarrow as pa

FEW_PATTERNS = 1_000

_ROWS_AT_ONCE = 50_000


@cache
def example_run(lesson: AnyLesson, example: str) -> AnyRun:
    """One run for everyone, so that a class that opens the same link shares its layouts."""
    return Run.of_example(lesson, lesson.example(example))


def suggestion(lesson: AnyLesson, data: object) -> Values:
    return lesson.suggest(data)


def traced_run(
    lesson: AnyLesson, data: object, values: Values, opened: Iterable[Address]
) -> AnyRun:
    phases = count(1)
    trace = Trace(
        opened=opened, on_phase=lambda _: report(f"Running {lesson.title}, phase {next(phases)}")
    )
    return Run.of(lesson, data, values, trace)


def small_run(
    lesson: AnyLesson, data: object, values: Values, opened: Iterable[Address]
) -> AnyRun | None:
    """The run, unless it turns out large: even three short lines can hold a million patterns."""
    try:
        run = traced_run(lesson, data, {**values, PATTERN_LIMIT.name: str(FEW_PATTERNS)}, opened)
    except LimitError:
        return None
    return replace(run, values=lesson.values(values))


def result_table(result: Result) -> "pa.Table":
    """The result's rows in Arrow's compact form, which Streamlit can sort and page."""
    import pandas as pd
    import pyarrow as pa

    rows, parts = result.rows(), []
    while part := list(islice(rows, _ROWS_AT_ONCE)):
        parts.append(pd.DataFrame(part, columns=list(result.columns())))
        report("Making the table", len(parts) * _ROWS_AT_ONCE / len(result))
    table = pd.concat(parts)
    mixed = {name: str for name in table if table[name].dtype == object}
    return pa.Table.from_pandas(table.astype(mixed), preserve_index=False)


def result_file(result: Result, form: str) -> bytes:
    return WRITERS[form](result).encode(errors="replace")


def chart_options(run: AnyRun, chart: int) -> Sequence[str]:
    options = run.lesson.charts[chart].options
    return list(options(run)) if options else []


def chart_figure(run: AnyRun, chart: int, given: str, theme: Theme) -> "go.Figure":
    return run.lesson.charts[chart].draw(run, given, theme)

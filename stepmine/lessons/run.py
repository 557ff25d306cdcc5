"""One traced run of a lesson's algorithm. Everything that the app shows is read off it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from mining.state import Event, State
from mining.trace import Address, Step, Trace
from stepmine.lessons.lesson import D, Example, Lesson, R
from stepmine.lessons.settings import Values

E = TypeVar("E", bound=Event)
T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True, eq=False)
class Run(Generic[D, R]):
    lesson: Lesson[D, R]
    data: D
    values: Values
    result: R
    steps: Sequence[Step]
    memo: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "memo": {}}  # a worker process makes its own layouts

    @classmethod
    def of(
        cls, lesson: Lesson[D, R], data: D, values: Values, trace: Trace | None = None
    ) -> Run[D, R]:
        trace = trace or Trace()
        result = lesson.mine(data, values, trace)
        return cls(lesson, data, lesson.values(values), result, trace.steps)

    @classmethod
    def of_example(cls, lesson: Lesson[D, R], example: Example) -> Run[D, R]:
        return cls.of(lesson, lesson.read(example.text(), example.file), example.values)

    def moments(self, indices: Iterable[int] | None = None) -> Iterator[Moment[D, R]]:
        """The given steps, or all, in order. A moment's state holds until the next is taken."""
        state, folded = State(), 0
        for index in range(len(self.steps)) if indices is None else sorted(indices):
            for step in self.steps[folded : index + 1]:
                state.apply(step.event)
            folded = index + 1
            yield Moment(self, index, state)

    def moment(self, index: int) -> Moment[D, R]:
        return next(self.moments([index]))

    def events(self, kind: type[E], start: int = 0) -> Iterator[tuple[int, E]]:
        """Each event of one kind from step `start` on, with its index."""
        for index in range(start, len(self.steps)):
            if isinstance(event := self.steps[index].event, kind):
                yield index, event

    def first(self, kind: type[E]) -> E:
        """The first event of a kind that every run has."""
        return next(self.events(kind))[1]

    def by(self, kind: type[E], fact: str) -> Mapping[Any, tuple[int, E]]:
        """The events of one kind, with their indices, under the value of one of their facts."""
        return _events_by(self, kind, fact)

    def find(self, test: Callable[[Event], bool], start: int = 0) -> int | None:
        """The index of the first event that passes."""
        return next((index for index, event in self.events(Event, start) if test(event)), None)

    def index_of(self, address: Address) -> int:
        """The step at this address, or the first one after it."""
        place = bisect_left(self.steps, address, key=lambda step: step.address)
        return min(place, len(self.steps) - 1)

    def size(self, index: int) -> int:
        """The coarsest step size that stops at this step."""
        return min(self.lesson.size_of(self.steps[index]), len(self.lesson.step_sizes) - 1)

    def steps_at(self, size: int | None) -> list[int]:
        """The steps at which a step size stops. None is the finest."""
        return [step for step in range(len(self.steps)) if size is None or self.size(step) <= size]


@dataclass(frozen=True)
class Moment(Generic[D, R]):
    """One step of a run, with the state just after it."""

    run: Run[D, R]
    index: int
    state: State

    @property
    def event(self) -> Event:
        return self.run.steps[self.index].event

    @property
    def path(self) -> list[Event]:
        """The events that this step is part of, from its phase down to its own."""
        events: list[Event] = []
        index: int | None = self.index
        while index is not None:
            events.append(self.run.steps[index].event)
            index = self.run.steps[index].parent
        return events[::-1]

    def within(self, kind: type[E]) -> E | None:
        """The innermost event of this kind on the path, the step's own included."""
        return next((event for event in reversed(self.path) if isinstance(event, kind)), None)

    def next(self, kind: type[E]) -> E | None:
        """The first later event of this kind: how a question knows its answer."""
        return next((event for _, event in self.run.events(kind, self.index + 1)), None)


AnyRun = Run[Any, Any]
AnyMoment = Moment[Any, Any]
SomeRun = TypeVar("SomeRun", bound=AnyRun)


def per_run(
    work_out: Callable[Concatenate[SomeRun, P], T],
) -> Callable[Concatenate[SomeRun, P], T]:
    """Remember a layout or an index for as long as its run lives, and no longer."""

    @wraps(work_out)
    def remembered(run: SomeRun, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (work_out.__module__, work_out.__qualname__, arguments, *named.items())
        if key not in run.memo:
            run.memo[key] = work_out(run, *arguments, **named)
        return cast(T, run.memo[key])

    return remembered


@per_run
def _events_by(run: AnyRun, kind: type[E], fact: str) -> Mapping[Any, tuple[int, E]]:
    return {getattr(event, fact): (index, event) for index, event in run.events(kind)}

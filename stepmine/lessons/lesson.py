"""What a lesson declares, and the parts that its folder holds.

A lesson's `__init__.py` holds only its `LESSON`. The other parts load when they are first
needed, so that mining from the command line imports no drawing code.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar, cast

from mining import readers
from mining.datasets import Dataset, Kind
from mining.errors import SettingError
from mining.results import Result
from mining.state import Event
from mining.trace import Step, Trace
from mining.words import listed
from stepmine import lessons
from stepmine.lessons.settings import Setting, Values
from stepmine.paths import app_folder

if TYPE_CHECKING:
    from stepmine.charts.chart import Chart
    from stepmine.drawing.canvas import Panel
    from stepmine.lessons.run import AnyMoment, AnyRun
    from stepmine.lessons.tour import Tour
    from stepmine.practice.exercises import Dice, Exercise
    from stepmine.practice.marking import Task
    from stepmine.practice.questions import Question
    from stepmine.practice.why import Inquiry

D = TypeVar("D", bound=Dataset)
R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Example:
    name: str  # as in ?example=NAME
    title: str
    point: str  # one sentence on what to watch for
    file: str  # under data/
    values: Values = field(default_factory=dict)

    def text(self) -> str:
        return (app_folder() / "data" / self.file).read_text(encoding="utf-8")


class Line(NamedTuple):
    """A line of pseudocode, indented by two spaces a level. Captions point to its bookmark."""

    text: str
    bookmark: str = ""


class Caption(NamedTuple):
    headline: str  # what happens
    detail: str  # why
    bookmark: str


class Captions(Protocol):
    """captions.py"""

    @property
    def PSEUDOCODE(self) -> Sequence[Line]: ...  # noqa: N802

    def status(self, run: AnyRun) -> str:
        """The data and settings in a few words, for the corner of every frame."""

    def crumbs(self, run: AnyRun, event: Event) -> Sequence[str]:
        """What the event adds to the breadcrumb. A phase's first crumb names its chapter."""

    def caption(self, moment: AnyMoment) -> Caption: ...


class Why(Protocol):
    """why.py"""

    def sample(self, run: AnyRun) -> str:
        """A pattern of this data that is worth asking about, to show the notation."""

    def inquire(self, run: AnyRun, typed: str) -> Inquiry: ...


@dataclass(frozen=True, eq=False)
class Lesson(Generic[D, R]):
    name: str
    title: str
    summary: str  # one line for the home page
    kind: Kind
    algorithm: Callable[..., R]  # takes the data, the settings by name, and `trace`
    settings: Sequence[Setting]
    examples: Sequence[Example]  # the page opens on the first
    step_sizes: Sequence[str]  # coarsest first
    terms: Mapping[str, str]  # one-line definitions
    suggest: Callable[[D], Values] = lambda data: {}  # a good start on the user's own data
    size_of: Callable[[Step], int] = lambda step: step.depth  # the coarsest size that shows it
    sequence_name: Callable[[int], str] = lambda place: str(place + 1)  # where the data has no id

    def __reduce__(self) -> tuple[Callable[[str], AnyLesson], tuple[str]]:
        return lessons.load, (self.name,)  # a run crosses to a worker process by name

    def values(self, given: Values) -> Values:
        """Every setting: those given, and the defaults of the rest."""
        values = {
            setting.name: given.get(setting.name, setting.default) for setting in self.settings
        }
        for setting in self.settings:
            if setting.choices and values[setting.name] not in setting.choices:
                allowed = listed(setting.choices, most=9, last="or")
                raise SettingError(f"The setting “{setting.label}” must be {allowed}.")
        return values

    def mine(self, data: D, given: Values, trace: Trace | None = None) -> R:
        values = self.values(given)
        arguments = {
            setting.name: values[setting.name]
            for setting in self.settings
            if not setting.display_only and (setting.default or values[setting.name] != "")
        }
        return self.algorithm(data, trace=trace, **arguments)

    def read(self, text: str, name: str = "") -> D:
        return cast(D, readers.read(self.kind, text, name))

    def example(self, name: str) -> Example:
        for example in self.examples:
            if example.name == name:
                return example
        names = listed((example.name for example in self.examples), most=12, last="or")
        raise SettingError(f"{self.title} has no such example. Choose {names}.")

    @property
    def captions(self) -> Captions:
        return cast(Captions, self._part("captions"))

    def panels(self, moment: AnyMoment) -> Sequence[Panel]:
        """panels.py: the two or three panels of one step."""
        return cast("Sequence[Panel]", self._part("panels").panels(moment))

    def question(self, moment: AnyMoment) -> Question | None:
        """questions.py: what to ask at this step about the decision that comes next."""
        return cast("Question | None", self._part("questions").question(moment))

    @property
    def why(self) -> Why:
        return cast(Why, self._part("why"))

    @property
    def tasks(self) -> Sequence[Task]:
        """tasks.py: the homework that can be marked."""
        return cast("Sequence[Task]", self._part("tasks").TASKS)

    def exercise(self, dice: Dice) -> Exercise | None:
        """exercises.py: one try at a problem, or None if it misses its teaching point."""
        return cast("Exercise | None", self._part("exercises").exercise(dice))

    @property
    def tour(self) -> Tour:
        """tour.py"""
        return cast("Tour", self._part("tour").TOUR)

    @property
    def charts(self) -> Sequence[Chart]:
        """charts.py"""
        return cast("Sequence[Chart]", self._part("charts").CHARTS)

    def _part(self, module: str) -> Any:
        return import_module(f"{lessons.__name__}.{self.name}.{module}")


AnyLesson = Lesson[Any, Any]

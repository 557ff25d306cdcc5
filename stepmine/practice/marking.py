"""Marks homework. Every task is a set of entries, each with perhaps a value such as a count."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mining.errors import LimitError, MiningError, SettingError
from mining.words import counted, listed
from stepmine.lessons.run import AnyRun
from stepmine.practice.differences import difference, near_misses
from stepmine.practice.notation import NOTHING

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_ENTRIES = 100_000

# A value of None was not stated, as when a student lists itemsets without their counts.
Entries = Mapping[K, V | None]


@dataclass(frozen=True)
class Mistake(Generic[K, V]):
    """A known mistake. It is named only when making it gives what the student wrote."""

    name: str
    advice: str
    gives: Callable[[Entries[K, V]], Entries[K, V]]  # is handed the student's answer as a clue


@dataclass(frozen=True)
class Problem(Generic[K, V]):
    """One task, posed on one run."""

    prompt: str
    expected: Entries[K, V]
    read: Callable[[str], Entries[K, V]]  # raises InputError, naming the line
    show: Callable[[K, V | None], str]  # one entry
    step_of: Callable[[K], int | None]  # the step that settles an entry, right or wrong
    mistakes: Sequence[Mistake[K, V]] = ()
    write: Callable[[Entries[K, V]], str] | None = None  # if an answer is not an entry a line
    nearest: Callable[[Entries[K, V]], Entries[K, V]] | None = None  # if several are right
    parts_at: Callable[[Entries[K, V]], int | None] | None = None  # if entries change over steps
    remark: Callable[[Entries[K, V]], str] = lambda given: ""  # on which right answer was used
    part_of: Callable[[K], Hashable] = lambda key: None  # a student may leave whole parts out
    same: Callable[[V, V], bool] = lambda given, expected: given == expected
    # Where an entry is a list, these name its members, so that a fault can say which are wrong.
    value_members: Callable[[V], Sequence[str]] | None = None  # as in a basket list
    key_members: Callable[[K], Sequence[str]] | None = None  # as in a run of days

    def written(self, entries: Entries[K, V]) -> str:
        """Entries as an answer that `read` accepts."""
        if self.write and entries:
            return self.write(entries)
        return "\n".join(self.show(key, value) for key, value in entries.items()) or "none"

    def agrees(self, given: V | None, expected: V | None) -> bool:
        return given is None or expected is None or self.same(given, expected)


@dataclass(frozen=True)
class Task:
    name: str  # as in --task NAME, or NAME:ARGUMENT
    title: str
    form: str  # a short example of an answer
    pose: Callable[[AnyRun, str], Problem[Any, Any]]  # takes the argument, which may be empty
    argument: str = ""  # its label, if the task takes one
    sample: Callable[[AnyRun], str] = lambda run: ""  # a good argument for this run


@dataclass(frozen=True)
class Marks:
    right: Sequence[str]
    missing: Sequence[str]
    extra: Sequence[str]
    miscounted: Sequence[tuple[str, str]]  # as written, and as it should be
    wrong: Sequence[tuple[str, str]]  # a list as written, and what is missing or extra in it
    mistakes: Sequence[tuple[str, str]]  # the name and advice of each that explains the answer
    step: int | None  # the first at which the answer parts from the run
    unstated: int  # right entries whose value was not given, and so was not checked
    remark: str

    @property
    def correct(self) -> bool:
        return not (self.missing or self.extra or self.miscounted or self.wrong)

    def faults(self) -> dict[str, Sequence[str]]:
        """Each kind of fault that the answer has, with its entries."""
        groups = {
            "Missing": self.missing,
            "Extra": self.extra,
            "Miscounted": [f"{given}  (should be {right})" for given, right in self.miscounted],
            "Wrong": [f"{given}  ({fault})" for given, fault in self.wrong],
        }
        return {name: entries for name, entries in groups.items() if entries}

    def summary(self) -> str:
        if self.correct:
            unchecked = counted(self.unstated, "entry", "entries")
            verdict = "Right." + f" You gave no figure for {unchecked}." * (self.unstated > 0)
            return f"{verdict} {self.remark}".strip()
        groups = {"Right": self.right, **self.faults()}
        parts = [f"{len(entries):,} {name.lower()}" for name, entries in groups.items() if entries]
        return f"Not yet: {listed(parts)}. {self.remark}".strip()


def find_task(run: AnyRun, spec: str) -> tuple[Task, str]:
    """The task and argument that "NAME" or "NAME:ARGUMENT" stands for."""
    name, _, argument = spec.partition(":")
    for task in run.lesson.tasks:
        if task.name == name.strip():
            return task, argument.strip() or task.sample(run)
    names = listed((task.name for task in run.lesson.tasks), most=12, last="or")
    raise SettingError(f"{run.lesson.title} has no such task. Choose {names}.")


def pose(run: AnyRun, spec: str) -> Problem[Any, Any]:
    task, argument = find_task(run, spec)
    return task.pose(run, argument)


def prompt_of(run: AnyRun, spec: str) -> str:
    return pose(run, spec).prompt


def check(run: AnyRun, spec: str, answer: str) -> Marks:
    """Mark a typed answer. An unreadable one is an error that shows the form to use."""
    task, argument = find_task(run, spec)
    problem = task.pose(run, argument)
    if len(problem.expected) > MOST_ENTRIES:
        raise LimitError(
            f"The right answer has {len(problem.expected):,} entries, and at most {MOST_ENTRIES:,} "
            "can be marked. Use a part of the data, or stricter settings."
        )
    try:
        if not answer.strip():
            raise SettingError("The answer is empty. If there is nothing to list, write “none”.")
        given = {} if answer.strip(" .\r\n").lower() in NOTHING else problem.read(answer)
    except MiningError as error:
        raise type(error)(f"{error}\nWrite your answer like this:\n{task.form}") from None
    return mark(problem, given)


def mark(problem: Problem[K, V], given: Entries[K, V]) -> Marks:
    expected = problem.nearest(given) if problem.nearest else problem.expected
    missing = [key for key in expected if key not in given]
    extra = [key for key in given if key not in expected]
    shared = [key for key in expected if key in given]
    right = [key for key in shared if problem.agrees(given[key], expected[key])]
    differing = [key for key in shared if not problem.agrees(given[key], expected[key])]
    faults = [*missing, *extra, *differing]
    steps = [step for key in faults if (step := problem.step_of(key)) is not None]
    if faults and problem.parts_at and (first := problem.parts_at(given)) is not None:
        steps = [first]

    miscounted, wrong = [], []
    for key in differing:
        value, due = given[key], expected[key]
        if (members := problem.value_members) and value is not None and due is not None:
            wrong.append((problem.show(key, value), difference(members(value), members(due))))
        else:
            miscounted.append((problem.show(key, value), problem.show(key, due)))
    if members_of := problem.key_members:
        for key, meant in near_misses(extra, missing, members_of).items():
            fault = difference(members_of(key), members_of(meant))
            wrong.append((problem.show(key, given[key]), fault))
            extra.remove(key)
            missing.remove(meant)
    return Marks(
        right=[problem.show(key, expected[key]) for key in right],
        missing=[problem.show(key, expected[key]) for key in missing],
        extra=[problem.show(key, given[key]) for key in extra],
        miscounted=miscounted,
        wrong=wrong,
        mistakes=_named(problem, expected, given) if faults else [],
        step=min(steps, default=None),
        unstated=sum(given[key] is None and expected[key] is not None for key in right),
        remark=problem.remark(given),
    )


def _named(
    problem: Problem[K, V], expected: Entries[K, V], given: Entries[K, V]
) -> list[tuple[str, str]]:
    """The mistakes that give just this answer or, if none does, an answer that it is part of."""
    whole, partial = [], []
    for mistake in problem.mistakes:
        try:
            mistaken = mistake.gives(given)
        except MiningError:  # such as the pattern limit: nobody wrote that answer out
            continue
        if _not_in(problem, given, mistaken):
            continue
        if len(given) == len(mistaken):
            whole.append((mistake.name, mistake.advice))
        elif _shows_in_part(problem, expected, given, mistaken):
            partial.append((mistake.name, mistake.advice))
    return whole or partial


def _not_in(problem: Problem[K, V], entries: Entries[K, V], other: Entries[K, V]) -> list[K]:
    """The entries that the other answer lacks, or has with another value."""
    return [
        key
        for key, value in entries.items()
        if key not in other or not problem.agrees(value, other[key])
    ]


def _shows_in_part(
    problem: Problem[K, V], expected: Entries[K, V], given: Entries[K, V], mistaken: Entries[K, V]
) -> bool:
    """Whether an unfinished answer has enough of a mistake's traces not to be a plain slip."""
    begun = set(map(problem.part_of, given))
    right, wrong = (
        {key: value for key, value in entries.items() if problem.part_of(key) in begun}
        for entries in (expected, mistaken)
    )
    shown = len(_not_in(problem, given, right))
    if len(given) == len(wrong):
        return shown > 0 or len(given) < len(right)
    traces = len(_not_in(problem, wrong, right))
    return shown > 0 and (shown == traces or shown >= max(2, traces / 2))

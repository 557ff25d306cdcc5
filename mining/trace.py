"""The trace: what an algorithm did, as a tree of events.

An algorithm takes an optional *scope*. Calling a scope records an event and returns the scope
of that event's sub-steps. A scope that nobody listens to is false, so tracing that is off
costs one truth test:

    for candidate in candidates:
        step = level and level(Candidate(candidate))
        x_check(candidate, tree, step)
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, TypeVar

from mining.state import Event

DEFAULT_BUDGET = 2_000

Address = tuple[int, ...]  # an event's place among its siblings, after those of its ancestors
T = TypeVar("T")


class Step(NamedTuple):
    """A recorded event and its place in the run."""

    event: Event
    address: Address  # the same at every budget, unlike the step's index
    parent: int | None  # the index of the step that this one is part of
    cut: bool  # some of its sub-steps were left out

    @property
    def depth(self) -> int:
        return len(self.address) - 1


class Scope:
    """Records the sub-steps of one event."""

    __slots__ = ("_address", "_budget", "_children", "_cut", "_event", "_searching", "_seen")

    def __init__(self, event: Event, address: Address, budget: _Budget) -> None:
        self._event = event
        self._address = address
        self._budget = budget
        self._children: list[Scope] = []
        self._seen = 0
        self._cut = False
        self._searching = False  # for sub-steps that are kept whatever the budget

    def __bool__(self) -> bool:
        return not self._cut or self._searching

    def __call__(self, event: Event) -> Scope | None:
        budget, address = self._budget, (*self._address, self._seen)
        self._seen += 1
        if self._searching and (child := budget.trace.asked_for(event, address)) is not None:
            self._children.append(child)
            return child
        if self._cut or not budget.spend(self, len(address)):
            self._cut = True
            return None
        child = Scope(event, address, budget)
        self._children.append(child)
        return child

    def expect(self, steps: int) -> None:
        """Say how many sub-steps are coming, so that none is made if they cannot all be kept."""
        self._cut |= not self._budget.could_hold(steps, len(self._address) + 1)

    def expect_layers(self, *steps: int) -> None:
        """Say how many steps, at least, a phase has in each layer, to give up early on the rest."""
        for layer, total in enumerate(accumulate(steps), len(self._address) + 1):
            if not self._budget.could_hold(total, layer):
                self._budget.give_up(layer)
                return

    def follow(self, things: Iterable[T]) -> Iterator[T]:
        """Yield `things` for as long as this scope is listening."""
        for thing in things:
            if not self:
                return
            yield thing

    def each(self, events: Iterable[Event]) -> None:
        """Record events that have no sub-steps, making no more of them than are wanted."""
        for event in self.follow(events):
            self(event)


class _Budget:
    """Bounds the events under one phase, by giving up its deepest layer when it is full.

    The first layer is never given up. It is cut short instead, so that a huge phase still
    shows how it begins.
    """

    def __init__(self, trace: Trace, depth: int) -> None:
        self.trace = trace
        self._first_layer = depth + 1
        self._deepest_allowed = float("inf")
        self._parents = defaultdict[int, list[Scope]](list)  # by layer, once for each child kept
        self._spent = 0

    def could_hold(self, steps: int, layer: int) -> bool:
        fits = self._spent + steps <= self.trace.budget and layer <= self._deepest_allowed
        return fits or layer == self._first_layer or not steps

    def spend(self, parent: Scope, layer: int) -> bool:
        """Make room for one more child of `parent`, if there can be any in this layer."""
        if self._spent >= self.trace.budget and layer <= self._deepest_allowed:
            deepest = max([layer, *self._parents])
            if deepest == self._first_layer:
                return False
            self.give_up(deepest)
        if layer > self._deepest_allowed:
            return False
        self._parents[layer].append(parent)
        self._spent += 1
        return True

    def give_up(self, layer: int) -> None:
        self._deepest_allowed = layer - 1
        for parent in self._parents.pop(layer, []):
            parent._children.clear()
            parent._cut = True
            self._spent -= 1


class Trace(Scope):
    """The scope of a whole run. Pass one as an algorithm's `trace`, then read `steps`.

    Top-level events are *phases*. All are kept, with at most `budget` events under each.
    Two arguments reach what the budget would leave out:

    - `opened` holds the addresses of steps to step into. Each gets a budget of its own.
    - `wanted` picks events to keep whatever the budget. It is asked about the phases, and
      then about the sub-steps of each event that it picked.

    `on_phase` hears of each phase as it starts, for showing progress.
    """

    def __init__(
        self,
        budget: int = DEFAULT_BUDGET,
        opened: Iterable[Address] = (),
        wanted: Callable[[Event], bool] | None = None,
        on_phase: Callable[[Event], None] | None = None,
    ) -> None:
        super().__init__(Event(), (), _Budget(self, 0))
        self.budget = budget
        self.opened = set(opened)
        self.on_the_way = {step[:end] for step in self.opened for end in range(1, len(step))}
        self.wanted = wanted
        self.on_phase = on_phase
        self._searching = True

    def asked_for(self, event: Event, address: Address) -> Scope | None:
        """A scope with a budget of its own, if this step is a phase or is otherwise to be kept."""
        is_phase = len(address) == 1
        if is_phase and self.on_phase:
            self.on_phase(event)
        wanted = self.wanted is not None and self.wanted(event)
        searching = wanted or address in self.on_the_way
        if not (is_phase or searching or address in self.opened):
            return None
        scope = Scope(event, address, _Budget(self, len(address)))
        scope._searching = searching
        return scope

    @cached_property
    def steps(self) -> list[Step]:
        """Every recorded event, each before its sub-steps. Read it once the run is over."""
        steps: list[Step] = []
        waiting: list[tuple[Scope, int | None]] = [(phase, None) for phase in self._children[::-1]]
        while waiting:
            scope, parent = waiting.pop()
            if scope._children:
                waiting += [(child, len(steps)) for child in reversed(scope._children)]
            steps.append(Step(scope._event, scope._address, parent, scope._cut))
        return steps

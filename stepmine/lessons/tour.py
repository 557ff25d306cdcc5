"""A guided tour: chosen stops on one example, found by what happens in the trace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stepmine.lessons.run import AnyMoment, AnyRun, E


def on(
    kind: type[E], test: Callable[[E], bool] = lambda event: True
) -> Callable[[AnyMoment], bool]:
    """Pick a stop by its kind of event, and perhaps by the event's facts."""
    return lambda moment: isinstance(moment.event, kind) and test(moment.event)


@dataclass(frozen=True)
class Stop:
    at: Callable[[AnyMoment], bool]  # picks the first such step after the stop before
    headline: str  # the two lines of the teaching note, which take the caption's place
    detail: str
    predict: bool = False  # ask this step's question before going on


@dataclass(frozen=True)
class Tour:
    example: str
    stops: Sequence[Stop]  # the first opens with the question that the algorithm answers

    def locate(self, run: AnyRun) -> dict[int, Stop]:
        """Each stop by the index of its step, in the run of the tour's example."""
        found: dict[int, Stop] = {}
        for moment in run.moments():
            if len(found) < len(self.stops) and self.stops[len(found)].at(moment):
                found[moment.index] = self.stops[len(found)]
        if len(found) < len(self.stops):
            raise LookupError(f"No step fits the stop “{self.stops[len(found)].headline}”")
        return found

"""Recurring events: runs, the split, and calendar schedules."""

from mining.algorithms.recurring import recurring
from mining.algorithms.runs import Closed, Visited
from mining.algorithms.schedules import Followed, Ranking, Weighed
from mining.datasets import Events
from mining.results.recurrences import Recurrences, default_mode
from mining.trace import Step
from stepmine.lessons.lesson import Example, Lesson
from stepmine.lessons.settings import PATTERN_LIMIT, Setting, Values


def _size_of(step: Step) -> int:
    fine = isinstance(step.event, Visited | Closed | Followed | Ranking | Weighed)
    return 2 if fine else min(step.depth, 1)


def in_calendar(events: Events, values: Values) -> bool:
    mode = values.get("mode", "auto")
    return (default_mode(events) if mode == "auto" else mode) == "calendar"


def in_calendar_of_dates(events: Events, values: Values) -> bool:
    return events.dated and in_calendar(events, values)


LESSON = Lesson[Events, Recurrences](
    name="recurring",
    title="Recurring events",
    summary="Find the evenly spaced runs in a list of days, and the subscriptions in a statement.",
    kind="events",
    algorithm=recurring,
    settings=(
        Setting(
            "mode",
            "Mode",
            "auto",
            "Left to the data, it is calendar for dates, split for up to 60 day numbers, "
            "and runs for more.",
            choices={
                "auto": "To suit the data",
                "runs": "Runs: all that are evenly spaced",
                "split": "Split: runs that do not overlap",
                "calendar": "Calendar: real schedules",
            },
        ),
        Setting(
            "max_step",
            "Maximum step width",
            "31",
            "The widest equal gap to look for, in days. The calendar tries weeks and months "
            "whatever this is, so raise it there only for a cycle such as every 45 days.",
            advanced=in_calendar_of_dates,
        ),
        Setting(
            "max_late",
            "Days late",
            "3",
            "How long after its due date a monthly, quarterly or yearly payment may come.",
            applies=in_calendar_of_dates,
        ),
        Setting(
            "max_late_weekly",
            "Days late, weekly",
            "1",
            "The same for a payment every 7, 14 or 28 days.",
            advanced=True,
            applies=in_calendar,
        ),
        Setting(
            "min_length",
            "Minimum length",
            "3",
            "The fewest values in a run, or payments in a schedule.",
            advanced=True,
        ),
        Setting(
            "time_limit",
            "Time limit",
            "5",
            "The seconds that the search for the best split may take.",
            in_app=False,
        ),
        PATTERN_LIMIT,
    ),
    examples=(
        Example(
            "three_runs",
            "Three tangled runs",
            "Ntropy’s example, with 29 for its misprinted 28. Longest-first gets it wrong.",
            "events/three_runs.txt",
        ),
        Example(
            "nested",
            "A run inside a run",
            "Every other value of a run is evenly spaced too, and is not news.",
            "events/nested.txt",
            {"mode": "runs"},
        ),
        Example(
            "equal_gaps",
            "Two subscriptions, by equal gaps",
            "Months differ in length, so equal gaps find only 6 of these 24 payments.",
            "events/two_subscriptions.txt",
            {"mode": "runs"},
        ),
        Example(
            "two_subscriptions",
            "Two subscriptions, by the calendar",
            "The same payments, on the 2nd and the 15th, are two schedules of twelve.",
            "events/two_subscriptions.txt",
        ),
        Example(
            "month_end",
            "The end of the month",
            "Rent due on the 31st is paid on 29 February, and twice slips into the next month.",
            "events/month_end.txt",
        ),
        Example(
            "statement",
            "A messy bank statement",
            "An invented year, with two plans at one firm, a price rise, and a café that is "
            "only a habit.",
            "events/statement.csv",
        ),
    ),
    step_sizes=("Phase", "Width or payee", "Event"),
    terms={
        "run": "Three or more values with equal gaps between them, such as 9, 20, 31.",
        "step width": "The gap between each value of a run and the next. Width for short.",
        "open run": "A run that can still grow, because the scan has not passed its next value.",
        "split": "Runs that share no value, and cover the most values with the fewest runs.",
        "schedule": "Payments that keep to a cycle, such as the 2nd of every month.",
        "candidate": "Payments that look like a schedule, but may be so only by chance.",
        "luck": "About how often chance alone would give a schedule as good. Less is better.",
    },
    size_of=_size_of,
)

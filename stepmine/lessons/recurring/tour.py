"""A guided tour of the scan and the split, on Ntropy's three tangled runs."""

from mining.algorithms.recurring import RunsFound, Start
from mining.algorithms.runs import Closed, Hidden, Scan, Scanning, Visited
from mining.algorithms.split import Chosen, Grabbed, Solving
from stepmine.lessons.tour import Stop, Tour, on

TOUR = Tour(
    "three_runs",
    (
        Stop(
            on(Start),
            "Three subscriptions were paid on these ten days. Can we tell them apart?",
            "Each comes at equal gaps, its width, but on a statement they all look alike.",
        ),
        Stop(
            on(Scanning),
            "Fix the width, and the problem is easy. So try one width at a time.",
            "Of the 31 widths, only seven fit any three of these values.",
        ),
        Stop(
            on(Visited, lambda event: event.run[-1] == 11 and event.run.step == 5),
            "Take a width of 5. Any value may start a run, so each opens one.",
            "The hollow marks are the values that the open runs need: 14 and 16.",
        ),
        Stop(
            on(Visited, lambda event: event.run[-1] == 15),
            "The scan has passed 14, so the run that began at 9 is dropped.",
            "A run may not skip a value, so one miss is final. Next comes 16.",
            predict=True,
        ),
        Stop(
            on(Visited, lambda event: len(event.run) == 3),
            "One look-up in nexts finds the run that needs a value, however many are open.",
            "So a scan of N values costs N look-ups, and K widths cost N × K.",
        ),
        Stop(
            on(Closed),
            "A finished run drops into a lane. This one has five values.",
            "Remember its last value, 31: another run will want it too.",
        ),
        Stop(
            on(Scan, lambda event: event.step == 10),
            "Every width gets a fresh scan, and the lanes fill up.",
            "Only three runs were planted. The others are coincidences.",
        ),
        Stop(
            on(Closed),
            "A width of 10 gives [11, 21, 31].",
            "Compare it with the lanes above it.",
            predict=True,
        ),
        Stop(
            on(Hidden),
            "[11, 21, 31] is just every other value of a longer run, so it is hidden.",
            "That still leaves more runs than were planted, and they share values.",
        ),
        Stop(
            on(Grabbed),
            "To disentangle them, each value must go to one run. Try the longest first.",
            "It takes 31, and that breaks [9, 20, 31].",
        ),
        Stop(
            on(Solving),
            "Longest-first leaves 9 and 20 unexplained.",
            "A choice that looks best now can spoil a later one, so a solver weighs them together.",
            predict=True,
        ),
        Stop(
            on(Chosen, lambda event: event.run.step == 5),
            "The solver gives 31 to the run of width 11, and shortens the longest run.",
            "That is why parts of runs must be on offer too.",
        ),
        Stop(
            on(RunsFound),
            "These are the three planted runs, and every day is explained.",
            "Real months differ in length. For that, open the example “A messy bank statement”.",
        ),
    ),
)

"""A guided tour of MPFPS on three shoppers' weekly visits."""

from mining.algorithms.mpfps import (
    Checked,
    Finish,
    Joining,
    Judged,
    Listing,
    Measured,
    Searching,
    Start,
)
from stepmine.lessons.tour import Stop, Tour, on

TOUR = Tour(
    "weekly_shop",
    (
        Stop(
            on(Start),
            "What do at least two of these three shoppers buy at regular intervals?",
            "Each row is one shopper, and each box is one week’s visit.",
        ),
        Stop(
            on(Listing),
            "Take eggs, and look at one shopper at a time.",
            "The occurrences cut a sequence into stretches, whose lengths are the periods.",
            predict=True,
        ),
        Stop(
            on(Checked),
            "S0 buys eggs often enough, never waits too long, and keeps an even rhythm.",
            "The dashed end periods count too, so a habit has to last the whole sequence.",
        ),
        Stop(
            on(Measured),
            "S1 also buys eggs twice.",
            "Hold its periods against the three tests.",
            predict=True,
        ),
        Stop(
            on(Checked),
            "Two weeks in a row, and then never again: the last period is too long.",
            "Without the end periods, this would have passed for a habit.",
        ),
        Stop(
            on(Judged),
            "Eggs are periodic for one shopper in three. That share is RA, and it is too low.",
            "Adding an item only makes occurrences fewer and periods longer, so eggs are dropped.",
        ),
        Stop(
            on(Checked, lambda event: event.found.bounded and not event.found.periodic),
            "Jam fails in another way: its periods are short enough, but uneven.",
            "Adding an item would remove some occurrences, and the rest might be more even.",
        ),
        Stop(
            on(Checked, lambda event: event.found.periodic),
            "So a second share is kept, boundRa, which leaves out the deviation test.",
            "Jam is periodic for one shopper, and passes the other two tests for all three.",
            predict=True,
        ),
        Stop(
            on(Judged),
            "Jam is not reported, but it is extended. These are two different decisions.",
            "RA decides what is in the result, and boundRa decides where the search goes on.",
        ),
        Stop(
            on(Searching),
            "Three items wait in the queue. With a stack, the same loop would go depth first.",
            "The order changes, and the result does not.",
        ),
        Stop(
            on(Joining),
            "A pair’s list is made by joining two lists, first by sequence.",
            "A list holds only the sequences that counted for its boundRa.",
            predict=True,
        ),
        Stop(
            on(Measured),
            "Then by position. S2 is gone, since rye failed there.",
            "Jam’s last occurrence drops out, and its uneven periods go with it.",
        ),
        Stop(
            on(Judged),
            "Jam with rye is periodic for two shoppers, though jam alone is for only one.",
            "RA rose as the itemset grew. Pruning on RA would have lost this pattern.",
        ),
        Stop(
            on(Finish),
            "Four patterns are reported, and two of them hold an item that is not.",
            "Only a measure that cannot rise is safe to prune on.",
        ),
    ),
)

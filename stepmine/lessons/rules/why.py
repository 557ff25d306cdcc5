"""Why a rule was kept, too weak or never tested, and why an itemset is closed or not."""

from mining.algorithms.closed import Marked, Marking
from mining.algorithms.rules import Judged, Mined, Sizing, Splitting
from mining.datasets import Itemset
from mining.results.rules import Sides
from mining.state import Event
from stepmine.lessons.baskets.counts import baskets_holding
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.captions import arithmetic, marked_caption
from stepmine.lessons.rules.lookup import RulesRun, deciding_step, full_rule, marks, mined, whole
from stepmine.lessons.rules.notation import ARROW, read_rule
from stepmine.practice.names import names
from stepmine.practice.reasons import below_minimum, commonest
from stepmine.practice.why import Inquiry, Reason


def sample(run: RulesRun) -> str:
    """A rule between the two commonest items."""
    return " => ".join(full_name(run, [item]) for item in commonest(run.data.supports, 2))


def inquire(run: RulesRun, typed: str) -> Inquiry:
    if not ARROW.search(typed):
        return _about_itemset(run, names(run).itemset(typed))
    sides = read_rule(typed, names(run)).sides
    itemset = whole(sides)

    def wanted(event: Event) -> bool:
        match event:
            case Mined():
                return True
            case Sizing(size):
                return size == len(itemset)
            case Splitting():
                return event.itemset == itemset
        return isinstance(event, Judged) and set(event.consequent) <= set(sides[1])

    return Inquiry(full_rule(run, sides), wanted, lambda run: _explain(run, sides))


def _explain(run: RulesRun, sides: Sides) -> Reason:
    name = full_rule(run, sides)
    if absent := _not_frequent(run, whole(sides)):
        return absent._replace(text=f"{name} was never tested. {absent.text}")
    step = deciding_step(run, sides)
    verdict = run.steps[step].event
    assert isinstance(verdict, Judged)
    tested = verdict.antecedent, verdict.consequent
    if tested == sides:
        fate = "is kept" if verdict.confident else "was tested, and is too weak"
        return Reason(
            verdict.confident, f"{name} {fate}. Its confidence is {arithmetic(run, sides)}.", step
        )
    return Reason(
        False,
        f"{name} was pruned without a test. {full_rule(run, tested)} is too weak "
        f"({arithmetic(run, tested)}), and moving more items to the right cannot raise that.",
        step,
    )


def _not_frequent(run: RulesRun, itemset: Itemset) -> Reason | None:
    found, name = run.result.itemsets, full_name(run, itemset)
    if itemset in found.counts:
        return None
    if len(itemset) > found.query.max_length:
        text = (
            f"{name} has {len(itemset)} items, and the maximum length is {found.query.max_length}."
        )
    else:
        text = f"{name} {below_minimum(mined(run), len(baskets_holding(run, itemset)))}."
    return Reason(False, text, next(run.events(Mined))[0])


def _about_itemset(run: RulesRun, itemset: Itemset) -> Inquiry:
    """An itemset is not a rule, so the question is taken to be whether it is closed."""
    marks(run)  # refuses if there are none

    def wanted(event: Event) -> bool:
        return isinstance(event, Marking) or (
            isinstance(event, Marked) and event.itemset == itemset
        )

    def explain(run: RulesRun) -> Reason:
        if absent := _not_frequent(run, itemset):
            return absent
        step, event = next(each for each in run.events(Marked) if each[1].itemset == itemset)
        headline, detail, _ = marked_caption(run, event)
        return Reason(event.closed, f"{headline} {detail}", step)

    return Inquiry(full_name(run, itemset), wanted, explain)

"""Predictions about rules: which fraction is the confidence, and is an itemset closed?"""

from fractions import Fraction

from mining.algorithms.closed import Comparing
from mining.algorithms.rules import Trying
from mining.datasets import Itemset
from mining.results.rules import Sides
from mining.words import counted
from stepmine.lessons.baskets.wording import set_name
from stepmine.lessons.rules.captions import arithmetic
from stepmine.lessons.rules.lookup import RulesMoment, RulesRun, marks, measures, rule_name
from stepmine.practice.questions import Option, Question, multiple_choice


def question(moment: RulesMoment) -> Question | None:
    match moment.event:
        case Trying(antecedent, consequent):
            return _confidence(moment.run, (antecedent, consequent))
        case Comparing(itemset):
            return _kind(moment.run, itemset)
    return None


def _confidence(run: RulesRun, sides: Sides) -> Question | None:
    of, minimum = measures(run, sides), run.result.min_confidence
    rule = f"Divide by the left side’s count: {arithmetic(run, sides)}."

    def option(divisor: int, reply: str, strictly: bool = False) -> Option:
        share = Fraction(of.together, divisor)
        kept = share > minimum if strictly else share >= minimum
        return Option(f"{of.together:,} ÷ {divisor:,}: {'kept' if kept else 'too weak'}", reply)

    return multiple_choice(
        f"What is the confidence of {rule_name(run, sides)}, and is it enough?",
        option(of.antecedent, rule),
        option(of.antecedent, f"Exactly the minimum is enough: {arithmetic(run, sides)}.", True),
        option(of.consequent, f"That is the reverse rule. {rule}"),
        option(of.baskets, f"That is its support. {rule}"),
    )


def _kind(run: RulesRun, itemset: Itemset) -> Question:
    known = marks(run)
    if superset := known.superset.get(itemset):
        name, count = set_name(run, superset), counted(known.counts[superset], "basket")
        closed = known.is_closed(itemset)
        fact = f"{name} is frequent, and is in the same {count}."
        if closed:
            fact = f"{name} is frequent, but no superset is in more than {count}."
    else:
        fact = "None of its supersets is frequent."
    options = {
        "Maximal and closed": known.is_maximal(itemset),
        "Closed only": known.is_closed(itemset) and not known.is_maximal(itemset),
        "Neither": not known.is_closed(itemset),
    }
    return Question(
        f"Is {set_name(run, itemset)} closed, maximal, or neither?",
        [
            *(Option(text, fact, right) for text, right in options.items()),
            Option("Maximal only", "That cannot happen: a maximal itemset is always closed."),
        ],
    )

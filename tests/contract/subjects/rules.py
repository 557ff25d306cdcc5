from fractions import Fraction
from itertools import islice

from mining.algorithms.rules import KEPT
from mining.words import braced
from tests import oracle
from tests.contract.subjects import baskets


def random_case(rng):
    data, values = baskets.random_case(rng)
    return data, {**values, "min_confidence": rng.choice(["0%", "50%", "2/3", "75%", "100%"])}


def large_case():
    data, values = baskets.large_case()
    return data, {**values, "min_confidence": "50%"}


def brute_force(data, values):
    count, confidence = int(values["min_support"]), values["min_confidence"]
    return {
        (rule.antecedent, rule.consequent): (rule.support, float(rule.confidence), float(rule.lift))
        for rule in oracle.association_rules(list(data.rows()), count, confidence)
    }


def from_result(result):
    return {result.sides(place): tuple(rule[2:5]) for place, rule in enumerate(result)}


def from_state(moment):
    return from_result(moment.state[KEPT]["rules"])


def patterns(data, values, rng):
    rules = brute_force(data, values)
    for itemset in oracle.subsets(range(len(data.items))):
        for left in oracle.subsets(itemset):
            if right := tuple(item for item in itemset if item not in left):
                typed = f"{braced(data.named(left))} -> {braced(data.named(right))}"
                yield typed, (left, right) in rules


def loosened(values):
    return {**values, "min_support": "1", "min_confidence": "0%"}


def single_changes(task, problem):
    if not task.name.startswith("rules"):
        return None
    rules, changed = dict(problem.expected), []
    for (left, right), confidence in islice(rules.items(), 5):
        changed.append({sides: rules[sides] for sides in rules if sides != (left, right)})
        changed.append({**rules, (left, right): confidence - Fraction(1, 50)})
        if (right, left) not in rules:
            changed.append({**rules, (right, left): None})
    return map(problem.written, changed)

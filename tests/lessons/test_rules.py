"""Rules, their measures, and closed and maximal itemsets."""

import json
import math
import random
from fractions import Fraction
from pathlib import Path

import pytest

import mining
from mining.algorithms.rules import mine_rules
from mining.writers import WRITERS
from tests import oracle

ANSWERS = Path(__file__).parents[1] / "cases" / "answers"


def random_rows(seed):
    rng = random.Random(seed)
    return [rng.sample(range(7), rng.randint(1, 6)) for _ in range(rng.randint(2, 9))]


@pytest.mark.parametrize("confidence", ["0", "50%", "2/3", "0.75", "1"])
def test_rules_and_measures_equal_their_definitions(confidence):
    for seed in range(25):
        rows = random_rows(seed)
        rules = list(mining.association_rules(mining.apriori_t(rows, 2), confidence))
        found = {(rule.antecedent, rule.consequent): rule[2:] for rule in rules}
        expected = oracle.association_rules(rows, 2, confidence)
        assert len(found) == len(rules) == len(expected)
        for rule in expected:
            both, then = Fraction(rule.support, len(rows)), rule.confidence / rule.lift
            leverage = both - both / rule.confidence * then
            conviction = (1 - then) / (1 - rule.confidence) if rule.confidence < 1 else math.inf
            figures = (rule.support, rule.confidence, rule.lift, leverage, conviction)
            sides = frozenset(rule.antecedent), frozenset(rule.consequent)
            assert found[sides] == tuple(map(float, figures))


def test_lines_match_spmfs():
    answer = json.loads((ANSWERS / "format_itemsets.json").read_text())
    rules = mine_rules(mining.read_baskets(ANSWERS / answer["input"]), "22%", "60%")
    theirs = answer["FPGrowth_association_rules_with_lift 22% 60% 0"].splitlines()
    for ours, line in zip(sorted(rules.spmf_lines()), sorted(theirs), strict=True):
        (start, lift), (their_start, their_lift) = ours.split("#LIFT:"), line.split("#LIFT:")
        assert (start, float(lift)) == (their_start, pytest.approx(float(their_lift)))


def test_a_confidence_exactly_on_the_threshold_is_enough():
    found = mining.eclat([["p", "q"]] * 3 + [["p"], ["r"]], "60%")
    assert len(mining.association_rules(found, 0.75)) == 2
    assert len(mining.association_rules(found, "75.0000000000000000001%")) == 1


def test_json_is_valid_where_conviction_is_infinite():
    rules = mine_rules([["a", "b"], ["a", "b"], ["b"], ["c"]], 2, "100%")
    assert json.loads(WRITERS["json"](rules)) == [
        {
            "antecedent": ["a"],
            "consequent": ["b"],
            "support": 2,
            "confidence": 1,
            "lift": 4 / 3,
            "leverage": 0.125,
            "conviction": None,
        }
    ]
    assert rules.to_pandas().iloc[0].to_dict() == {
        "antecedents": {"a"},
        "consequents": {"b"},
        "antecedent support": 0.5,
        "consequent support": 0.75,
        "support": 0.5,
        "confidence": 1,
        "lift": 4 / 3,
        "leverage": 0.125,
        "conviction": math.inf,
        "count": 2,
    }


@pytest.mark.parametrize("items", [1, 9])
def test_json_written_in_pages_is_whole(items):
    rules = mine_rules([list(range(items))], 1)
    assert len(rules) == 3**items - 2 ** (items + 1) + 1
    assert WRITERS["json"](rules) == json.dumps(rules.to_json()) + "\n"


def test_a_weak_rule_prunes_every_larger_consequent():
    rules = mine_rules([list("abc")] * 2 + [list("ab")] * 3, 2, "60%")
    assert rules.work == {"rules tested": 6 + 4, "rules pruned": 2}


@pytest.mark.parametrize("max_length", [None, 1, 2, 3])
def test_closed_and_maximal_itemsets_hold_under_a_maximum_length(max_length):
    for seed in range(25):
        rows = random_rows(seed)
        counts = {frozenset(key): n for key, n in oracle.frequent_itemsets(rows, 2).items()}
        short = {key: n for key, n in counts.items() if len(key) <= (max_length or 9)}
        above = {key: [counts[other] for other in counts if other > key] for key in short}
        found = mining.apriori_t(rows, 2, max_length=max_length)
        assert dict(mining.closed_itemsets(found)) == {
            key: n for key, n in short.items() if n not in above[key]
        }
        assert dict(mining.maximal_itemsets(found)) == {
            key: n for key, n in short.items() if not above[key]
        }


def test_marks_past_the_limit_are_refused_and_the_rules_stand():
    rows = [list("abcdef")] * 2
    with pytest.raises(mining.LimitError, match="cannot be marked"):
        mining.closed_itemsets(mining.eclat(rows, 2, max_length=2, max_patterns=30))
    rules = mine_rules(rows, 2, max_length=2, max_patterns=30)
    assert (len(rules), rules.marks) == (30, None)
    assert "cannot be marked" in rules.notices[0]


def test_too_many_rules_are_refused():
    found = mining.eclat([list("abcd")], 1)
    assert len(mining.association_rules(found, max_patterns=50)) == 50
    with pytest.raises(mining.LimitError, match=r"more than 49 rules.*maximum length of 3"):
        mining.association_rules(found, max_patterns=49)


def test_rules_need_all_the_frequent_itemsets():
    closed = mining.closed_itemsets(mining.eclat([list("ab")], 1))
    for wrong in (closed, [list("ab")]):
        with pytest.raises(mining.InputError, match="all the frequent itemsets"):
            mining.association_rules(wrong)


@pytest.mark.parametrize(
    ("rows", "support", "remedy"),
    [
        (["ab", "ab", "a", "b"], 2, "minimum confidence to 66.6% or less"),
        (["ab", "ab", "a", "b"], 3, "minimum support to 2 or less"),
        (["ab", "ab", "a", "b"], 4, "minimum support to 2 or less"),
        (["a", "b"], 1, "no basket holds two"),
    ],
)
def test_no_rules_says_what_to_change(rows, support, remedy):
    assert remedy in mine_rules([list(row) for row in rows], support, "90%").why_empty()

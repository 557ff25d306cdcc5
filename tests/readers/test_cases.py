"""The files in tests/cases/inputs, each of which guards against one way of misreading."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import mining
from mining.errors import InputError, MiningError
from mining.readers import read
from mining.reading import AmbiguousInputError

INPUTS = Path(__file__).parents[1] / "cases" / "inputs"
CASES = json.loads((INPUTS / "cases.json").read_text(encoding="utf-8"))

# The cases give the cause or the notice loosely. These are the words that must convey it.
SAYS = {
    "b09": "Repeats .* 1 basket",
    "b18": "Quantities were read as present or absent",
    "b21": "first row was read as a header",
    "b22": "1 row with a negative quantity and 1 row with no item were left out",
    "b23": "one basket per “Member_number” and “Date”",
    "b26": "encoding was guessed",
    "b27": "encoding was guessed",
    "b28": "“Tea” and “tea” were read as one item",
    "b32": "header but no rows",
    "b33": "quote opened on line 2 is never closed",
    "b34": "zip archive",
    "b35": "web page",
    "s09": r"\( on line 2 is never closed",
    "d03": "line 1 .* day first.* line 2 .* month first",
    "d04": "skipped as a title.*skipped as a total.*“Buchungstag” was used",
    "d10": "line 2, “2023-02-29” is not a date",
    "t05": "one document per paragraph",
    "t06": "no words",
}


def having(key):
    return pytest.mark.parametrize(
        "case", [case for case in CASES if key in case], ids=lambda case: case["file"]
    )


def load(case, **options):
    return read(case["kind"], (INPUTS / case["file"]).read_bytes(), case["file"], options)


def records(dataset):
    if dataset.kind == "baskets":
        return [sorted(basket) for basket in dataset]
    if dataset.kind == "sequences":
        return [[sorted(event) for event in sequence] for sequence in dataset]
    return dataset.records()


def test_every_case_is_tested():
    outcomes = [{"expected", "must_refuse", "must_ask"} & set(case) for case in CASES]
    assert list(map(len, outcomes)) == [1] * 66


@having("expected")
def test_records(case):
    assert records(load(case)) == case["expected"]


@having("notice")
def test_notice(case):
    assert re.search(SAYS[case["file"][:3]], " ".join(load(case).reading.notices))


@having("labels")
def test_payees_and_amounts(case):
    events = load(case)
    order = sorted(range(len(events)), key=events.values.__getitem__)
    assert [events.payees[place] for place in order] == case["labels"]
    assert [f"{events.amounts[p]:.2f}" for p in order if events.amounts] == case.get("amounts", [])


@having("must_refuse")
def test_refusal(case):
    with pytest.raises(InputError, match=SAYS[case["file"][:3]]):
        load(case)


@having("must_ask")
def test_question_and_its_answers(case):
    with pytest.raises(AmbiguousInputError) as asked:
        load(case)
    error = asked.value
    wanted = list(case["alternatives"].values())
    assert list(map(records, error.readings.values())) == wanted
    assert [records(load(case, **{error.option: value})) for value in error.readings] == wanted


def test_one_basket_per_member():
    (case,) = (case for case in CASES if case["file"].startswith("b23"))
    assert records(load(case, time_column="none")) == case["alternatives"]["one basket per member"]


@having("expected")
def test_every_choice_can_be_confirmed_or_changed(case):
    dataset = load(case)
    for choice in dataset.reading.choices:
        assert records(load(case, **{choice.option: choice.value})) == case["expected"]
        for alternative in choice.alternatives:
            try:
                assert len(load(case, **{choice.option: alternative}))
            except MiningError as error:
                assert str(error)


def threshold(text):
    return int(text) if text.isdecimal() else text


def check_itemsets(dataset, task):
    for miner in (mining.eclat, mining.apriori_t, mining.fp_growth):
        if "must_refuse" in task:
            with pytest.raises(MiningError, match=r"more than 1,000,000|above|at least|0%"):
                miner(dataset, min_support=threshold(task["min_support"]))
            continue
        found = miner(dataset, min_support=threshold(task["min_support"]))
        if "answer_count" in task:
            assert len(found) == task["answer_count"]
        else:
            assert dict(found) == {frozenset(items): count for items, count in task["answer"]}


def check_rules(dataset, task):
    found = mining.fp_growth(dataset, min_support=threshold(task["min_support"]))
    rules = mining.association_rules(found, min_confidence=task["min_confidence"]).to_pandas()
    assert {
        (rule.antecedents, rule.consequents): rule.confidence for rule in rules.itertuples()
    } == pytest.approx(
        {
            (frozenset(rule["antecedent"]), frozenset(rule["consequent"])): rule["count"]
            / rule["antecedent_count"]
            for rule in task["answer"]
        }
    )


def check_sequences(dataset, task):
    found = mining.spade(dataset, min_support=threshold(task["min_support"]))
    assert dict(found) == {tuple(map(frozenset, p)): count for p, count in task["answer"]}


def check_runs(dataset, task):
    found = mining.recurring(dataset, mode="runs", max_step=task["max_gap"])
    assert sorted(list(run.values) for run in found) == task["answer"]


def check_monthly(dataset, task):
    (schedule,) = mining.recurring(dataset, mode="calendar")
    assert (schedule.step, len(schedule.values)) == ("monthly", len(dataset))
    assert max(day.day for day in schedule.values) == task["answer_day_of_month"]


def check_words(dataset, task):
    bag = mining.bag_of_words(dataset)
    counts = [+Counter(dict(zip(bag.vocabulary, row, strict=True))) for row in bag.matrix.toarray()]
    assert counts == task["answer"]


CHECKS = {
    "itemsets": check_itemsets,
    "rules": check_rules,
    "sequences": check_sequences,
    "even_runs": check_runs,
    "calendar_monthly": check_monthly,
    "word_counts": check_words,
}


@having("mining")
def test_mining_answers(case):
    for task in case["mining"]:
        CHECKS[task["task"]](load(case), task)

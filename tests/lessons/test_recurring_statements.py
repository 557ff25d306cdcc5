"""On a bank statement, the schedules are those that were planted."""

import random
import re
from calendar import FRIDAY, SATURDAY, WEDNESDAY, Calendar, monthrange
from datetime import date, timedelta
from decimal import Decimal

import pytest

import mining
from mining.payees import by_payee, payee_name
from stepmine.lessons.recurring import LESSON
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from tests.contract.layout import picture_faults, wording_faults
from tests.lessons.test_recurring import monthly, values

HOLIDAYS = {date(2025, 4, 18), date(2025, 4, 21), date(2025, 5, 5), date(2025, 12, 26)}


def statement(*plans):
    """One payee's payments, from pairs of dates and an amount."""
    rows = [(day, "Firm", Decimal(amount)) for days, amount in plans for day in days]
    return mining.Events(*zip(*rows, strict=True))


def on_working_days(days, way):
    """Each day moved forwards (1) or back (-1) off weekends and holidays."""

    def moved(day):
        return moved(day + timedelta(way)) if day.weekday() >= SATURDAY or day in HOLIDAYS else day

    return list(map(moved, days))


def every(step, first, count):
    return [first + timedelta(step * place) for place in range(count)]


def weekdays(weekday, place):
    """Such as the third Wednesday of each month."""
    return [
        [
            day
            for day in Calendar().itermonthdates(2025, month)
            if (day.month, day.weekday()) == (month, weekday)
        ][place]
        for month in range(1, 13)
    ]


MONTH_ENDS = [date(2025, month, monthrange(2025, month)[1]) for month in range(1, 13)]
PLANS = [
    (on_working_days(monthly(28), -1), "monthly on the 28th", date(2026, 1, 28)),
    (on_working_days(monthly(1), -1), "monthly on the 1st", date(2026, 1, 1)),
    (on_working_days(MONTH_ENDS, -1), "monthly on the 31st", date(2026, 1, 31)),
    (on_working_days(monthly(18), 1), "monthly on the 18th", date(2026, 1, 18)),
    (monthly(2, [*range(1, 10), 11, 12]), "monthly on the 2nd", date(2026, 1, 2)),
    (monthly(10, range(1, 13, 2)), "two-monthly on the 10th", date(2026, 1, 10)),
    ([date(2024, 8, 8), *monthly(8, (2, 8))], "half-yearly on the 8th", date(2026, 2, 8)),
    (weekdays(WEDNESDAY, 2), "monthly on the third Wednesday", date(2026, 1, 21)),
    (weekdays(FRIDAY, -1), "monthly on the last Friday", date(2026, 1, 30)),
    (on_working_days(every(30, date(2025, 1, 9), 12), 1), "every 30 days", date(2026, 1, 4)),
    (on_working_days(every(28, date(2025, 1, 13), 13), -1), "every 28 days", date(2026, 1, 12)),
    (every(42, date(2025, 1, 7), 9), "every 42 days", date(2026, 1, 20)),
    (on_working_days(monthly(15, range(1, 7)), -1), "monthly on the 15th", date(2025, 7, 15)),
    (
        [day for day in every(7, date(2025, 1, 3), 52) if day.month != 8],
        "every 7 days",
        date(2026, 1, 2),
    ),
]


@pytest.mark.parametrize(("days", "words", "next_due"), PLANS)
def test_a_plan_is_one_schedule_in_its_own_words_beside_a_refund(days, words, next_due):
    data = statement((days, "-20"), ([date(2025, 6, 23)], "20"))
    run = Run.of(LESSON, data, {})
    assert [(s.values, s.schedule, s.next_due, s.stopped) for s in run.result] == [
        (days, words, next_due, False)
    ]
    for frame in frames(run, {*range(0, len(run.steps), 3), len(run.steps) - 1}):
        assert [*picture_faults(frame), *wording_faults(frame)] == []


def test_pay_twice_a_month_keeps_both_dates_when_it_moves_back_from_weekends():
    data = statement((on_working_days(monthly(15) + MONTH_ENDS, -1), "900"))
    assert [s.schedule for s in mining.recurring(data)] == [
        "monthly on the 15th",
        "monthly on the 31st",
    ]


def test_with_no_lateness_allowed_every_payment_of_a_schedule_is_on_its_due_date():
    for days, _, _ in PLANS:
        found = mining.recurring(statement((days, "20")), max_late=0, max_late_weekly=0)
        assert not any(late for schedule in found for late in schedule.days_late)


def test_a_price_rise_among_other_purchases_is_still_one_schedule():
    for seed in range(20):
        rng = random.Random(seed)
        days = [day + timedelta(rng.randrange(5)) for day in monthly(10)]
        others = [([date(2025, month, rng.randint(18, 28))], str(month)) for month in (2, 3, 7)]
        found = mining.recurring(statement((days[:6], "20"), (days[6:], "22"), *others))
        assert values(found) == [days], seed


def test_a_fee_that_was_paid_only_twice_gets_a_notice():
    found = mining.recurring(statement(([date(2024, 9, 12), date(2025, 9, 12)], "95")))
    assert not found
    assert "Perhaps yearly" in found.notices[0]
    assert not mining.recurring(statement((monthly(12, (1, 9)), "95"))).notices


def test_at_most_one_shop_in_twenty_gets_a_schedule_although_weekends_post_on_mondays():
    rng, rows = random.Random(0), []
    shops = [f"Shop {first}{second}" for first in "abcdefghij" for second in "abcdefghij"]
    for shop in shops:
        visits = rng.choice([3, 4, 6, 12, 60, 120])
        days = [date(2025, 1, 1) + timedelta(rng.randrange(365)) for _ in range(visits)]
        rows += [(day, shop, Decimal(rng.choice([3, 4, 9]))) for day in on_working_days(days, 1)]
    found = mining.recurring(mining.Events(*zip(*rows, strict=True)))
    assert len({schedule.payee for schedule in found}) <= len(shops) / 20


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("DIRECT DEBIT PAYMENT TO AQUAVALE WATER REF 8812003, MANDATE NO 0003", "AQUAVALE WATER"),
        ("PURCHASE AUTHORIZED ON 03/14 MINTCELL S385072 CARD 4412", "MINTCELL"),
        ("BANK GIRO CREDIT REF 7Q2K81ZP CHILD BENEFIT", "CHILD BENEFIT"),
        ("Falkenwerk Gehalt März 2025", "Falkenwerk Gehalt"),
        ("Vidora.com Los Altos CA", "Vidora.com"),
        ("Pay.com *Vidora", "Pay.com Vidora"),
        ("Card Factory", "Card Factory"),
        ("Direct debit", "Direct debit"),
    ],
)
def test_a_payee_is_named_without_the_banks_own_words(line, name):
    assert payee_name(line) == name


def test_a_reference_with_no_digit_may_stand_before_the_name():
    lines = ["REF 7Q2K81ZP BENEFIT", "REF 11AB22CD BENEFIT", "REF QWJKHDFA BENEFIT"]
    assert by_payee(lines) == {"BENEFIT": [0, 1, 2]}


def test_amounts_tell_two_plans_on_one_day_apart():
    old, new = monthly(5, range(1, 7)), monthly(5, range(4, 13))
    found = mining.recurring(statement((old, "9.99"), (new, "4.99")))
    assert [(s.values, str(s.amount), s.stopped) for s in found] == [
        (old, "9.99", True),
        (new, "4.99", False),
    ]


@pytest.mark.parametrize("month", [2, 7, 12])
def test_a_price_rise_is_still_one_schedule(month):
    data = statement((monthly(5, range(1, month)), "9"), (monthly(5, range(month, 13)), "11"))
    assert [(s.values, s.amount) for s in mining.recurring(data)] == [(monthly(5), 11)]


def test_payees_are_grouped_without_case_or_references():
    lines = ["GYM #0412", "Gym 0977", "gym*8K2L19", "GYM5531", "GYM ref 7", "O2", "O3", "Rent May"]
    assert by_payee(lines) == {"GYM": [0, 1, 2, 3, 4], "O2": [5], "O3": [6], "Rent": [7]}


def test_a_reference_with_few_digits_or_none_is_still_a_reference():
    lines = ["Tv*2K4L90", "Tv*77AB12", "Tv*ABCDE7FG", "Tv*QWJKHDFA", "Tv PAB123456", "Tv Licence"]
    assert by_payee(lines) == {"Tv": [0, 1, 2, 3, 4], "Tv Licence": [5]}


@pytest.mark.parametrize("month", range(1, 13))
def test_one_overdue_payment_of_the_usual_amount_does_not_cut_a_schedule(month):
    days = [day + timedelta(6 * (day.month == month)) for day in monthly(1)]
    (found,) = mining.recurring(statement((days, "800")))
    assert (found.values, found.next_due, found.stopped) == (days, date(2026, 1, 1), False)


def test_another_amount_does_not_stand_in_for_a_missed_payment():
    before, after = monthly(1, range(1, 6)), monthly(1, range(7, 13))
    found = mining.recurring(statement((before + after, "800"), ([date(2025, 6, 7)], "35")))
    assert values(found) == [before + after]


@pytest.mark.parametrize(
    ("amounts", "found"), [((9, 9, 9), 1), ((50, 52, 47), 1), ((4, 60, 23), 0)]
)
def test_among_many_shops_three_regular_payments_count_only_if_they_are_alike(amounts, found):
    rows = [
        (day, "Firm", Decimal(n)) for day, n in zip(monthly(5, (1, 2, 3)), amounts, strict=True)
    ]
    uneven = [date(2025, 1, 4), date(2025, 1, 9), date(2025, 3, 20)]
    rows += [(day, f"Shop {name}", Decimal(day.day)) for name in "abcdefghijklmn" for day in uneven]
    assert len(mining.recurring(mining.Events(*zip(*rows, strict=True)))) == found


def test_the_statements_subscriptions_are_found_by_default():
    found = mining.recurring(LESSON.read(LESSON.example("statement").text()))
    assert [(s.payee.split()[0], s.schedule, len(s.values), s.stopped) for s in found] == [
        ("Brightwick", "quarterly on the 18th", 4, False),
        ("Greenbarrow", "monthly on the 16th", 12, False),
        ("IRONLEAF", "every 28 days", 13, False),
        ("Larchgate", "monthly on the 31st", 12, False),
        ("Nimbusflix", "monthly on the 5th", 12, False),
        ("Nimbusflix", "monthly on the 6th", 9, False),
        ("Pagecloud", "monthly on the 22nd", 6, True),
        ("QUILLON", "monthly on the 25th", 12, False),
        ("Tunewhistle", "monthly on the 11th", 12, False),
    ]


def test_two_references_that_look_like_a_name_and_a_number_do_not_split_a_payee():
    codes = ["JPM99885c", "JPM9916444", "JPM9913702", "JPM99c795", "JPM99f9c8", "JPM996b7f"]
    lines = [f"Zelle payment to Oak Lettings {code}" for code in codes]
    assert by_payee(lines) == {"Oak Lettings": list(range(6))}


def test_fares_on_most_working_days_are_no_schedule_but_three_fixed_days_a_week_are():
    working = [day for day in every(1, date(2025, 1, 6), 180) if day.weekday() < SATURDAY]
    chance = random.Random(1)
    commuters = [[day for day in working if chance.random() < 0.8] for _ in range(20)]
    assert sum(bool(mining.recurring(statement((days, "-2.90")))) for days in commuters) <= 1
    classes = [day for day in working if day.weekday() % 2 == 0]
    found = mining.recurring(statement((classes, "-8")))
    assert [(s.schedule, len(s.values)) for s in found] == [("every 7 days", 26)] * 3


def test_rent_that_is_a_few_days_late_is_seldom_taken_for_another_cycle():
    chance = random.Random(1)
    tenants = [
        [day + timedelta(chance.choice([0, 0, 1, 2, 4])) for day in monthly(1, range(1, 7))]
        for _ in range(40)
    ]
    found = [[s.schedule for s in mining.recurring(statement((days, "-900")))] for days in tenants]
    assert sum(bool(re.fullmatch(r"monthly on the \d\w+", ", ".join(each))) for each in found) >= 36

"""A fault in a list says which members are missing or extra."""

from stepmine.practice.marking import Problem, mark


def problem(expected, **members):
    return Problem("", expected, dict, lambda key, value: key, lambda key: None, **members)


def test_a_wrong_list_is_not_called_miscounted():
    periods = problem({"S0": "1223", "S1": "12"}, value_members=list)
    marks = mark(periods, {"S0": "1234", "S1": "21"})
    assert marks.summary() == "Not yet: 2 wrong."
    assert marks.faults() == {
        "Wrong": ["S0  (2 is missing; 4 is extra)", "S1  (the order should be 1, 2)"]
    }


def test_a_list_that_is_nearly_right_is_one_fault_and_not_two():
    runs = problem(dict.fromkeys(["abcd", "klm"]), key_members=list)
    marks = mark(runs, dict.fromkeys(["abc", "kyz"]))
    assert marks.faults() == {
        "Missing": ["klm"],
        "Extra": ["kyz"],
        "Wrong": ["abc  (d is missing)"],
    }
    assert not mark(runs, dict.fromkeys(["abc", "klm"])).correct

"""Typed patterns, reasons, marks and exercises in the SPADE lesson."""

import pytest

from mining.algorithms.spade import Joining, SequenceJoined
from mining.errors import InputError
from mining.results.patterns import written
from stepmine.lessons.run import Run
from stepmine.lessons.sequences.notation import read_pattern
from stepmine.lessons.sequences.pattern_lists import read_patterns
from stepmine.lessons.spade import LESSON
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import check, pose
from stepmine.practice.names import Names
from stepmine.practice.why import why
from tests import oracle
from tests.contract.cases import example_runs

ROWS, TOGETHER = "Rows counted in place of sequences", "(a b) taken for a → b"


@pytest.fixture
def lecture():
    return example_runs("spade")["lecture"]


def named(run, task, answer):
    marks = check(run, task, answer)
    assert not marks.correct
    return [name for name, _ in marks.mistakes]


def answer(run, counts):
    return "\n".join(f"{written(map(run.data.events.named, p))}: {n}" for p, n in counts.items())


@pytest.mark.parametrize(
    "typed",
    [
        "a → (b c)",
        "a->(c,b)",
        "A => BC",
        "a > {b, c}",
        "a then b c",
        "<a(bc)>",
        "⟨a (b c)⟩",
        "a(bc)",
        "<{a},{b,c}>",
        "(a), (b c)",
        "<(a)(bc)>",
        "<a -> (b c)>",
        "(a → (b c))",
        "[['a'], ['b', 'c']]",
        "{{a},{b,c}}",
        "a -1 b c -1 -2",
        "a | b c |",
        "<a, b&c>",
        "<a b & c>",
    ],
)
def test_one_pattern_in_every_usual_notation(typed):
    assert read_pattern(typed, Names("abc")) == ((0,), (1, 2))
    assert read_patterns(f"{typed}: 2", Names("abc")) == {((0,), (1, 2)): 2}
    assert read_patterns(typed, Names("abc")) == {((0,), (1, 2)): None}


@pytest.mark.parametrize(
    "typed",
    [
        "<ab>: 4, <(ab)>: 2",
        "Length 2: ab: 4; (ab): 2",
        "<ab> 4\n<(ab)> (2)",
        "a -1 b -1 #SUP: 4\na b -1 #SUP: 2",
        "1. a -> b (support 4)\n2. {a, b} = 2",
        "sup(a->b) = 4\nsup((ab)) = 2",
        "ab - 4\n(ab) - 2 sequences",
        "a –> b [4]\n(a b) [2]",
        "(<ab>, 4), (<(ab)>, 2)",
        "a->b 4\nab 2",
        "F2 = {a->b: 4, ab: 2}",
    ],
)
def test_lists_of_patterns(typed):
    assert read_patterns(typed, Names("ab")) == {((0,), (1,)): 4, ((0, 1),): 2}


def test_numbers_and_odd_names_as_items():
    assert read_patterns("1 -> 3\n<1 2> 3", Names("123")) == {((0,), (2,)): None, ((0,), (1,)): 3}
    items = ["green tea", "nuts, salted", "jam (red)", "a->b"]
    for pattern in [((0,), (1,)), ((0, 1), (2,)), ((2,), (0, 2)), ((3,), (0,)), ((1, 2),)]:
        typed = written([items[item] for item in element] for element in pattern)
        assert read_patterns(f"{typed}: 2", Names(items)) == {pattern: 2}


@pytest.mark.parametrize(
    ("typed", "reading", "reason"),
    [
        ("ab", "a → b, that is, a, later b", "is frequent. It is in 4 sequences"),
        ("(ab)", "(a b), that is, a and b together", "is frequent. It is in 2 sequences"),
        ("<ae>", "a → e", "too rare. It is in 1 sequence,"),
        ("<aeb>", "a → e → b", "never counted. Its part a → e is in 1 sequence"),
        ("g -> c", "g → c", "never counted. Its part g is in 1 sequence"),
        ("a -> q", "a -> q", "no item called “q”"),
    ],
)
def test_why_echoes_its_reading_and_gives_the_reason(lecture, typed, reading, reason):
    found = why(lecture, typed)
    assert found.reading.startswith(reading) and reason in found.reason.text


@pytest.mark.parametrize(
    "typed",
    [
        "(1, 3), (2, 4)",
        "SID EID\n1 3\n2 4",
        "| SID | EID |\n|---|---|\n| 2 | 4 |\n| 1 | 3 |",
        "1,3; 2,4\nsupport: 2",
        "S1: {3}\nS2: {4}",
        "[(1,3), (2,4)]",
        "1 1 2 3\n2 1 3 4",
        "1: 1, 2, 3\n2: 1, 3, 4",
        "1 3, 2 4",
        "1-3, 2-4",
        "(1;3) and (2;4)",
        "SID=1, EID=3\nSID=2, EID=4",
        "a -> b -> a\n1 -> 3\n2 -> 4",
        "1: {3}\n2: {4}\n3: {}\n4: -",
        "(1,3), (2,4) -> support is 2",
        "(1,3), (2,4)\nsup(aba) = 2/4 = 0.5",
    ],
)
def test_an_id_list_in_every_usual_form(lecture, typed):
    assert check(lecture, "id_list:aba", typed).correct


def test_a_lecture_row_must_be_a_real_match_and_a_wrong_row_leads_to_its_sequence(lecture):
    assert check(lecture, "id_list:ac", "1: 2, 3, 5\n2: 2, 3\n3: 4\n4: 4, 6").correct
    assert check(lecture, "id_list:aba", "1 1 2 3\n2 1 2 4").extra == ["(2, 1, 2, 4)"]
    marks = check(lecture, "id_list:ab", "(1,2) (2,3) (3,2) (3,5) (4,5)")
    event = lecture.steps[marks.step].event
    assert isinstance(event, SequenceJoined) and event.sequence == 2


@pytest.mark.parametrize(
    ("pattern", "typed", "mistakes"),
    [
        ("ab", "(1,2) (2,3) (3,2) (3,5) (4,5)", [TOGETHER]),
        ("ab", "(1,2) (3,2)", [TOGETHER]),
        ("(ab)", "(1,2) (2,3) (3,5) (4,5)", [TOGETHER]),
        ("aa", "(1,2) (1,3) (2,4) support: 3", [ROWS]),
        ("ab", "(1,1) (2,1) (3,2) (4,3)", ["The first element’s EID recorded"]),
        ("aa", "(1,2) (2,4)", ["Only one row for each sequence"]),
        ("aa", "(1,2) (1,3) (2,4) support: 4", []),
        ("ab", "(1,2) (2,3) (3,5)", []),
    ],
)
def test_mistakes_in_an_id_list(lecture, pattern, typed, mistakes):
    assert named(lecture, f"id_list:{pattern}", typed) == mistakes


def test_mistakes_in_the_patterns(lecture):
    right = lecture.result.counts
    rows = [lecture.data.row(sequence) for sequence in range(4)]
    a, b, c = (0,), (1,), (2,)

    def made(counts, task="patterns"):
        return named(lecture, task, answer(lecture, counts))

    assert made(oracle.sequential_patterns(rows, 3)) == ["> used for ≥"]
    assert made({p: len(oracle.id_list(rows, p)) for p in right}) == [ROWS]
    unrepeated = {p: n for p, n in right.items() if p[-2:] not in ((a, a), (c, c))}
    assert made(unrepeated) == ["a → a forgotten"]
    two = {p: n for p, n in right.items() if sum(map(len, p)) == 2}
    assert made({p: n for p, n in two.items() if len(p) == 2}, "patterns:2") == [TOGETHER]
    assert made({**right, (a, b): 3}) == []
    assert made({p: n for p, n in right.items() if p != (a, b)}) == []


def test_the_same_event_counted_as_later():
    run = example_runs("spade")["together_or_later"]
    typed = "(jam tea): 3\ntea → bread: 2\ntea → jam: 4\njam → tea: 3\njam → bread: 2"
    assert named(run, "patterns:2", typed) == [TOGETHER]


def test_a_share_taken_as_a_count(lecture):
    run = Run.of(LESSON, lecture.data, {"min_support": "0.6"})
    rows = [run.data.row(sequence) for sequence in range(4)]
    for count, mistake in ((1, "A share taken as a count"), (2, "The share rounded down")):
        items = {
            p: n
            for p, n in oracle.sequential_patterns(rows, count).items()
            if sum(map(len, p)) == 2
        }
        assert named(run, "patterns:2", answer(run, items)) == [mistake]


def test_a_question_comes_before_the_rows_that_it_asks_about(lecture):
    index = lecture.find(lambda e: isinstance(e, SequenceJoined) and e.sequence == 2) - 1
    options = {o.text: o.right for o in LESSON.question(lecture.moment(index)).options}
    assert options == {"(3, 5)": True, "(3, 2) and (3, 5)": False}
    index = lecture.find(lambda e: isinstance(e, Joining) and e.pattern == ((0,), (0,)))
    options = {o.text: o.right for o in LESSON.question(lecture.moment(index)).options}
    assert options["2: frequent"] and not options["3: frequent"]


@pytest.mark.parametrize("seed", range(8))
def test_each_exercise_holds_its_teaching_point(seed):
    problem = exercise(LESSON, seed)
    run = problem.run(LESSON)
    assert any(len(p) == 2 and p[0] == p[1] for p in run.result.counts)
    rows = pose(run, problem.tasks[0]).expected
    assert len(rows) > len({sequence for sequence, _ in rows})
    (first,), (second,) = read_pattern(problem.tasks[0].partition(":")[2], Names(run.data.items))
    assert any({first, second} <= set(event) for event in run.data.events.rows())


def test_a_seed_gives_the_same_exercise_everywhere():
    assert (
        exercise(LESSON, 1).text == "<(b c) b (c d)>\n<b c b d>\n<(c d) d (a d) (b d)>\n<a b a c>\n"
    )


def homework(text="<(a b) c a>\n<a (b c) a>\n<b a c>", **values):
    return Run.of(LESSON, LESSON.read(text), values)


@pytest.mark.parametrize(
    ("task", "typed"),
    [
        ("id_list:a->c", "1:2, 2:2, 3:3"),
        ("id_list:a->c", "L(a->c) = {<1,2>, <2,2>, <3,3>}"),
        ("id_list:a->c", "a → c: (s1,e2) (s2,e2) (s3,e3)\nsupport = 3/3"),
        ("id_list:a->c", "Sequence ID\tEvent ID\n1\t2\n2\t2\n3\t3\nsupport = 100%"),
        ("id_list:a", "<1,{1,3}>, <2,{1,3}>, <3,{2}>"),
        ("patterns:1", "F1 = {a, b, c}"),
        ("patterns:1", "{a}, {b}, {c}"),
        ("patterns:1", "<a> <b> <c>"),
        ("patterns:1", "a b c"),
        ("patterns:2", "aa ac ba bc ca"),
        ("patterns:2", "aa: 2/3 = 67%\nac 1.0\nba: 3 (100%)\nbc 0.67\nca"),
        ("patterns:2", "{a→a, a→c, b→a, b→c, c→a}"),
        ("patterns:2", "L2 = {<aa>, <ac>, <ba>, <bc>, <ca>}"),
        ("patterns:2", "aa(2), ac(3), ba(3), bc(2), ca(2)"),
        ("patterns:2", "aa:2 ac:3 ba:3 bc:2 ca:2"),
        ("patterns:2", "<{a},{a}> s=67%\n<a,c>: 3/3\nb → a | 3\nbc\nca"),
    ],
)
def test_answers_as_textbooks_write_them(task, typed):
    assert check(homework(), task, typed).correct


def test_an_answer_in_zakis_notation_is_read_his_way():
    zaki = example_runs("spade")["zaki"]
    typed = "ABF (3)\nBF->A (2)\nD->BF (2)\nD->B->A (2)\nD->F->A (2)"
    assert check(zaki, "patterns:3", typed).correct
    assert check(zaki, "patterns:3", typed.replace("ABF", "A->B->F")).extra == ["A → B → F: 3"]
    assert check(zaki, "patterns:3", typed.replace("D->BF", "D->(BF)")).extra == ["A → B → F: 3"]


def test_two_figures_for_one_support_must_agree():
    with pytest.raises(InputError, match="different supports"):
        check(homework(), "patterns:1", "a: 3 = 67%")


def test_the_length_asked_for_tells_a_count_from_a_numeric_item():
    run = homework("<{1},{2}>\n<{1},{2}>")
    assert check(run, "patterns:1", "1 2\n2 2").correct
    assert check(run, "patterns:2", "1 2").correct


def test_mistakes_are_named_in_part_of_an_answer_and_without_counts():
    assert named(homework(), "patterns:1", "a: 5") == [ROWS]
    assert named(homework(), "patterns:1", "a: 4") == []
    assert named(homework(), "patterns:2", "bc: 3") == [TOGETHER]
    assert named(homework(), "patterns:2", "aa, ac, ba, bc, ca, ab") == [TOGETHER]
    assert named(homework(), "patterns:2", "aa, ac, ba, bc, ca, cc") == []

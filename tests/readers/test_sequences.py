import pytest

from mining.errors import InputError
from mining.readers import read
from mining.reading import AmbiguousInputError
from tests.readers.shorthand import reads


@pytest.mark.parametrize(
    "text",
    [
        "<a(bc)d>\n<(ab)c>",
        "< a (bc) d >\n< (ab) c >",
        "<a (b c) d>\n<(a b) c>",
        "<(a)(b,c)(d)>\n<(a,b)(c)>",
        "⟨{a}, {b, c}, {d}⟩\n⟨{a, b}, {c}⟩",
        "a(bc)d\n(ab)c",
        "{a} {b c} {d}\n{a b} {c}",
        "(a), (b c), (d)\n(a b), (c)",
        "<a(bc)d>, <(ab)c>",
        "S1: <a(bc)d>\nS2: <(ab)c>",
        "SID\tsequence\n10\t<a(bc)d>\n20\t<(ab)c>",
        "SID,Sequence\n10,<{a},{b,c},{d}>\n20,<{a,b},{c}>",
        'SID,Sequence\n10,"<{a},{b,c},{d}>"\n20,"<{a,b},{c}>"',
        "Week 3 exercise\n\n10 <a(bc)d>\n20 <(ab)c>",
        "| SID | Sequence |\n|---|---|\n| 1 | <a(bc)d> |\n| 2 | <(ab)c> |",
        "a -> b, c -> d\na, b -> c",
        "a -> b c -> d\na b -> c",
        "{a} → {b, c} → {d}\n{a, b} → {c}",
        "db = [[['a'], ['b', 'c'], ['d']],\n      [['a', 'b'], ['c']]]",
        "[['a'], ['b', 'c'], ['d']]\n[['a', 'b'], ['c']]",
        "a,b c,d\na b,c",
        'a,"b,c",d\n"a,b",c',
        "a -1 b c -1 d -1 -2\na b -1 c -1 -2",
        "a,-1,b,c,-1,d,-1,-2\na,b,-1,c,-1,-2,,",
        "Exercise sheet\n\na -1 b c -1 d -1 -2\na b -1 c -1",
        "1 10 1 a\n1 20 2 b c\n1 30 1 d\n2 10 2 a b\n2 15 1 c",
        "1 30 1 d\n2 15 1 c\n1 10 1 a\n2 10 2 a b\n1 20 2 b c",
        "sequenceID eventID SIZE items\n1 10 1 a\n1 20 2 b c\n1 30 1 d\n2 10 2 a b\n2 15 1 c",
        "1,10,1,a,\n1,20,2,b,c\n1,30,1,d,\n2,10,2,a,b\n2,15,1,c,",
        "1 10 a\n1 20 b c\n1 30 d\n2 10 a b\n2 15 c",
        "SID EID Items\n1 10 a\n1 20 b c\n1 30 d\n2 10 a b\n2 15 c",
        "SID,EID,Items\n1,10,a\n1,20,b c\n1,30,d\n2,10,a b\n2,15,c",
        "SID\tTime\tItems\n1\t10\ta\n1\t20\tb, c\n1\t30\td\n2\t10\ta, b\n2\t15\tc",
        "Object Timestamp Events\nA 1 a\nA 2 b,c\nA 3 d\nB 1 a,b\nB 2 c",
        "Object Timestamp Events\nA 1 a\nA 2 b, c\nA 3 d\nB 1 a, b\nB 2 c",
        "id,date,time,item\n1,2024-01-01,10:00,b\n1,2024-01-01,10:00,c\n1,2024-01-01,09:00,a\n"
        "1,2024-01-02,08:00,d\n2,2024-01-01,09:00,a\n2,2024-01-01,09:00,b\n2,2024-01-01,09:01,c",
        "1,1,a\n1,2,b\n1,2,c\n1,3,d\n2,1,a\n2,1,b\n2,2,c",
        "page,timestamp,user\nd,2024-01-02 1:00 PM,u1\na,2024-01-02 9:00 AM,u1\n"
        "b,2024-01-02 12:00 PM,u1\nc,2024-01-02 12:00 PM,u1\n"
        "a,2024-01-01,u2\nb,2024-01-01,u2\nc,2024-01-02,u2",
        "customer,order,item\nx,1,a\nx,4,b\nx,4,c\nx,5,d\ny,2,a\ny,2,b\ny,3,c",
        "member,date,item\n1,01/01/2024,a\n1,01/02/2024,b\n1,01/02/2024,c\n1,01/03/2024,d\n"
        "2,01/01/2024,a\n2,01/01/2024,b\n2,01/02/2024,c",
    ],
)
def test_the_same_sequences_however_written(text):
    assert reads("sequences", text) == "a > b,c > d / a,b > c"


@pytest.mark.parametrize(
    "text",
    [
        "home,my cart,pay\nhome,pay",
        "u1,home,my cart,pay\nu2,home,pay\n",
        "home > my cart > pay\nhome > pay",
        "S1: home -> my cart -> pay\nS2: home -> pay",
        "session,path\n1,home -> my cart -> pay\n2,home -> pay",
        'session,pages\n1,"home, my cart, pay"\n2,"home, pay"',
        "<home, my cart, pay>\n<home, pay>",
        "[['home', 'my cart', 'pay'], ['home', 'pay']]",
        "user,page\nann,home\nbob,home\nann,my cart\nann,pay\nbob,pay",
        "id,step 1,step 2,step 3\n1,home,my cart,pay\n2,home,pay,",
    ],
)
def test_one_item_in_each_event(text):
    assert reads("sequences", text) == "home > my cart > pay / home > pay"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<(30)(90)>\n<(10)(30)>", "30 > 90 / 10 > 30"),
        ("<(tea)(jam)>\n<(rye)>", "tea > jam / rye"),
        ("<(tea jam) rye>", "jam,tea > rye"),
        ("<{a},{b,c}>", "a > b,c"),
        ("ABA\nCA", "A > B > A / C > A"),
        ("A-B-A\nC-A", "A > B > A / C > A"),
        ("<abc>\n<ba>", "a > b > c / b > a"),
        ("a b a\nb c", "a > b > a / b > c"),
        ("1 2 1\n2 3\n3 1 2 2", "1 > 2 > 1 / 2 > 3 / 3 > 1 > 2 > 2"),
        ("<0> 1 -1 <1> 2 3 -1 -2", "1 > 2,3"),
        ("<img src=x> -> b\nb -> ![a](b)", "<img src=x> > b / b > ![a](b)"),
        ("The cat sat down. It slept, at last.", "the > cat > sat > down / it > slept > at > last"),
    ],
)
def test_look_alikes(text, expected):
    assert reads("sequences", text) == expected


def test_a_text_file_is_read_by_sentence_and_word():
    sequences = read("sequences", b"Go, go! Stop", "story.text")
    assert sequences.records() == [[["go"], ["go"]], [["stop"]]]


def test_own_ids_are_kept():
    sequences = read("sequences", "7 10 1 a\n7 25 2 b c\n9 15 1 a")
    assert sequences.labels == ["7", "9"]
    assert sequences.event_ids.tolist() == [10, 25, 15]


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("AB -> C\nA -> BC", "items"),
        ("SID Time Items\n1 10 CD\n1 15 ABC\n2 15 ABF", "items"),
        ("1 10 3 4\n1 15 1\n2 15 6\n2 20 5 6 7", "layout"),
        ("member,date,item\n1,01/02/2024,a\n1,02/01/2024,b", "date_order"),
    ],
)
def test_a_real_doubt_is_a_question(text, option):
    with pytest.raises(AmbiguousInputError) as asked:
        read("sequences", text)
    assert asked.value.option == option


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<ab>\n<a(bc)d", "< on line 2 is never closed"),
        ("<ab>\n<abc)d>", r"\) on line 2 closes nothing"),
        ("1 1 1 a\n1 2 1 b\n1 3 1 b\n2 1 3 a b", "Line 4 gives the size 3 but has 2 items"),
        ("user,time,page\n1,1,a\n1,2,b\n1,3,b\n1,4,b\n1,soon,c", "line 6, “soon”"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read("sequences", text)

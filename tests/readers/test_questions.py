"""Files with two readings get a question, and rare forms that would mislead get a message."""

import pytest

from mining.errors import InputError
from mining.readers import read
from mining.reading import AmbiguousInputError
from tests.readers.shorthand import assert_asks, reads


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "whole milk\nbrown bread\nwhole milk\norange juice\n",
            "whole milk / brown bread / whole milk / orange juice",
        ),
        (
            "whole milk\nbread\nwhole milk\ntea\nice cream",
            "whole milk / bread / whole milk / tea / ice cream",
        ),
        ("T1: whole milk\nT2: rye bread\nT3: whole milk", "whole milk / rye bread / whole milk"),
        ("S1,milk,tea\nS1,jam\nS2,jam,tea\nS1,tea\n", "S1,milk,tea / S1,jam / S2,jam,tea / S1,tea"),
        ("C1,I1,I2\nC2,I2\nC3,I1,I3\n", "I1,I2 / I2 / I1,I3"),
        ("101,1,2\n102,2\n103,1,3\n", "1,2 / 2 / 1,3"),
        ("ticket,movie\npopcorn,cola\ncola,nachos\n", "ticket,movie / popcorn,cola / cola,nachos"),
        ("date\nfig,plum\nfig\n", "date / fig,plum / fig"),
        ("stock,carrot\nrice,peas\npeas,ham\n", "stock,carrot / rice,peas / peas,ham"),
        (
            "T1: milk and bread\nT2: milk\nT3: bread, jam and milk",
            "milk,bread / milk / bread,jam,milk",
        ),
        ("milk, jam, and bread\nmilk\nbread and jam", "milk,jam,bread / milk / bread,jam"),
        ("a, b, c\na b\nb, c", "a,b,c / a,b / b,c"),
        ("milk,bread\nmilk;jam\nbread,jam\ntea,jam", "milk,bread / milk,jam / bread,jam / tea,jam"),
        (
            "Ann,tea,jam\nBob,tea\nCy,jam,rye\nDi,tea,rye\nEd,rye,jam\nFlo,tea",
            "tea,jam / tea / jam,rye / tea,rye / rye,jam / tea",
        ),
        (
            "extra virgin oil\nolive oil\nrolls/buns\nwhole milk",
            "extra virgin oil / olive oil / rolls/buns / whole milk",
        ),
        ("a + b, c\nb, c\na + c", "a,b,c / b,c / a,c"),
        ("whole milk\nskimmed milk\ntea", "whole milk / skimmed milk / tea"),
        ("T1: whole milk\nT2: tea", "whole milk / tea"),
        ("whole milk\nrye bread\n\nrye bread\ntea", "whole milk,rye bread / rye bread,tea"),
        ("TID i(t)\n1 ABDE\n2 BCE\n3 ABDE", "A,B,D,E / B,C,E / A,B,D,E"),
        ("ACD\nBCE\n\nABCE\nBE", "A,C,D / B,C,E / A,B,C,E / B,E"),
        ("tea\njam\ntea\n\nrye\ntea", "tea / jam / tea / rye / tea"),
        ("Item\nwhole milk\nskimmed milk\ntea", "whole milk / skimmed milk / tea"),
        ("milk bread\n\neggs jam\ntea jam", "milk,bread / eggs,jam / tea,jam"),
        (
            "name,note\n[link](x),<b>{a}</b>\n(((,]]]\n<i>x</i>,{b",
            "name=[link](x),note=<b>{a}</b> / name=(((,note=]]] / name=<i>x</i>,note={b",
        ),
    ],
)
def test_baskets(text, expected):
    assert_asks("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("page,cart\nhome,search\nhome,pay", "page > cart / home > search / home > pay"),
        (
            "<(whole milk), (bread)>\n<(bread), (ice cream), (whole milk)>",
            "whole milk > bread / bread > ice cream > whole milk",
        ),
        ("<{green tea}, {jam}>\n<{jam}, {green tea}>", "green tea > jam / jam > green tea"),
        ("<(cba)(bac)(ca)>\n<bb>", "a,b,c > a,b,c > a,c / b > b"),
        ("T1,T2,T3\nhome,search,cart\nhome,pay,", "home > search > cart / home > pay"),
    ],
)
def test_sequences(text, expected):
    assert_asks("sequences", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("24-01-15\n24-02-15\n24-03-15", "2024-01-15 / 2024-02-15 / 2024-03-15"),
        (
            '日付,摘要,お支払金額,お預り金額,残高\n2024/1/15,ジム,"2,500",,"97,500"\n'
            '2024/1/28,給与,,"20,000","117,500"',
            "2024-01-15|ジム|-2500 / 2024-01-28|給与|20000",
        ),
        (
            "Päivä;Saaja;Pano;Otto\n15.01.2024;Gym;;25,00\n28.01.2024;Pay;20,00;",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
    ],
)
def test_events(text, expected):
    assert_asks("events", text, expected)


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("baskets", "TID & Items \\\\\n\\hline\n1 & a, b \\\\\n2 & b, c \\\\", "LaTeX"),
        ("sequences", "$\\langle a(bc)d \\rangle$\n$\\langle (ab)c \\rangle$", "LaTeX"),
        ("baskets", "a,b; b,c; a,c", "a line of its own"),
        ("baskets", "T1 bread, milk T2 bread, jam, tea T3 milk, tea", "a line of its own"),
        ("baskets", "<T1, {bread, milk}>\n<T2, {milk, tea}>", "id inside its brackets"),
        ("baskets", "[(1, ['bread', 'milk']), (2, ['tea'])]", "id inside its brackets"),
        ("baskets", 'Items,Count\n"bread,milk",2\n"bread,jam",1\n"milk,tea",3', "“Count” says"),
        ("sequences", "<(10, ab), (20, c)>\n<(30, b), (5, a)>", "line 2.*later time"),
        ("events", "950 1,100 1,250", "Write 1100 or 1, 100"),
        ("events", 'day\n970\n"1,000"\n"1,030"', "Write 1000"),
        ("events", "9 11 15 16\nk = 3", "line 2, “k”"),
        ("documents", "label text\nham see you soon\nspam win a prize now", "names columns"),
        ("documents", "Doc Words Class\n1 Chinese Beijing c\n2 Tokyo Japan j", "names columns"),
        ("documents", "DocID Date Review\n1 2024-01-02 good\n2 2024-01-03 loud", "names columns"),
    ],
)
def test_a_rare_form_is_not_misread(kind, text, words):
    with pytest.raises(InputError, match=words):
        read(kind, text)


def test_a_column_of_counts_can_be_set_aside():
    text = 'Items,Count\n"bread,milk",2\n"bread,jam",1'
    assert reads("baskets", text, quantity_column="none") == "bread,milk / bread,jam"


def test_a_title_with_a_comma_may_be_one_event():
    with pytest.raises(AmbiguousInputError) as asked:
        read("sequences", 'Up,"Monsters, Inc"\n"Monsters, Inc",Cars,Up')
    assert asked.value.readings["none"].items == ("Cars", "Monsters, Inc", "Up")

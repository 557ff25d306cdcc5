"""Names that look like ids, lists or markup, but are only names."""

import pytest

from mining.readers import read
from tests.readers.shorthand import assert_reads, readings_of


def assert_reads_quietly(kind, text, expected):
    assert assert_reads(kind, text, expected).reading.notices == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "TID Items\n1 Bread, Milk\n2 Bread, Diapers, Beer, Eggs\n3 Milk, Diapers, Beer, Cola",
            "bread,milk / bread,diapers,beer,eggs / milk,diapers,beer,cola",
        ),
        (
            "TID List of item IDs\nT100 I1, I2, I5\nT200 I2, I4\nT300 I2, I3",
            "I1,I2,I5 / I2,I4 / I2,I3",
        ),
        ("A,B,C\nB,C\nC,D\nD,E", "A,B,C / B,C / C,D / D,E"),
        ("a,x\nb,x,y\nc,y\nd,x,y\na,y", "a,x / b,x,y / c,y / d,x,y / a,y"),
        ("A1,B1,C2\nA2,B1\nA1,B2,C1", "A1,B1,C2 / A2,B1 / A1,B2,C1"),
        (
            "salt & vinegar crisps,cola\ncola,nuts\nnuts,salt & vinegar crisps",
            "salt & vinegar crisps,cola / cola,nuts / nuts,salt & vinegar crisps",
        ),
        ("fish and chips,tea\ntea,cake\ncake", "fish and chips,tea / tea,cake / cake"),
        ("C++,Java\nC#,Java\nC++,Python", "C++,Java / C#,Java / C++,Python"),
        ("rolls/buns,soda\nsoda,yogurt\nrolls/buns", "rolls/buns,soda / soda,yogurt / rolls/buns"),
        (
            "vitamin A,vitamin C\nvitamin C,zinc\nzinc",
            "vitamin A,vitamin C / vitamin C,zinc / zinc",
        ),
        (
            "age=young,income=high\nage=old,income=high\nage=young",
            "age=young,income=high / age=old,income=high / age=young",
        ),
        ("age>30,car\nage<=30,bike\nage>30,bike", "age>30,car / age<=30,bike / age>30,bike"),
        ("CS101,MA201\nCS101,PH100,MA201\nMA201", "CS101,MA201 / CS101,PH100,MA201 / MA201"),
        ("CS 101,MA 201\nCS 101\nMA 201,PH 100", "CS 101,MA 201 / CS 101 / MA 201,PH 100"),
        ("🍎,🍺\n🍎\n🍺,🍚", "🍎,🍺 / 🍎 / 🍺,🍚"),
        ("P1,P2,P3\nP2,P4\nP3,P4,P5", "P1,P2,P3 / P2,P4 / P3,P4,P5"),
        ("1,2,5\n2,4\n2,3\n1,2,4\n1,3", "1,2,5 / 2,4 / 2,3 / 1,2,4 / 1,3"),
        ("5,1,2\n6,2\n9,1,3\n2,3", "5,1,2 / 6,2 / 9,1,3 / 2,3"),
        ("Coca-Cola,T-shirt\nT-shirt,7-Up\n7-Up", "Coca-Cola,T-shirt / T-shirt,7-Up / 7-Up"),
        ("milk (2%),bread\nbread\nmilk (2%),eggs", "milk (2%),bread / bread / milk (2%),eggs"),
        (
            "Star Wars: A New Hope,Alien\nAlien,Heat\nHeat",
            "Star Wars: A New Hope,Alien / Alien,Heat / Heat",
        ),
        (
            "tea - green,jam\ncoffee - black,jam,tea - green",
            "tea - green,jam / coffee - black,jam,tea - green",
        ),
        (
            "bread,milk\nbread,diaper,beer,eggs\nmilk,diaper,beer,coke\n"
            "bread,milk,diaper,beer\nbread,milk,diaper,coke",
            "bread,milk / bread,diaper,beer,eggs / milk,diaper,beer,coke / bread,milk,diaper,"
            "beer / bread,milk,diaper,coke",
        ),
        (
            "M,O,N,K,E,Y\nD,O,N,K,E,Y\nM,A,K,E\nM,U,C,K,Y",
            "M,O,N,K,E,Y / D,O,N,K,E,Y / M,A,K,E / M,U,C,K,Y",
        ),
        (
            "apple,beer,rice\nmilk,beer,rice\npear,beer\ntea,rice\napple,rice",
            "apple,beer,rice / milk,beer,rice / pear,beer / tea,rice / apple,rice",
        ),
        ("Dr. No,Up\nMr. Bean,Up\nSt. Elmo,Heat", "Dr. No,Up / Mr. Bean,Up / St. Elmo,Heat"),
        ("Help,Imagine\n#1 Crush,Help\n#1 Crush", "Help,Imagine / #1 Crush,Help / #1 Crush"),
        ("CS 101,PHY 110\nBIO 150,CS 102\nPHY 110,", "CS 101,PHY 110 / BIO 150,CS 102 / PHY 110"),
        ("Item1,Item2\nmilk,Sum\nsoap,milk\nTotal,soap", "milk,Sum / soap,milk / Total,soap"),
        (
            "300,Dr. No,\n300,Up,Dr. No\nHer,Jaws,Dr. No\nDr. No,Up,300\n300,Heat,",
            "300,Dr. No / 300,Up,Dr. No / Her,Jaws,Dr. No / Dr. No,Up,300 / 300,Heat",
        ),
        ("Support: knee,tape\ntape,gel", "Support: knee,tape / tape,gel"),
        ("pen,ink\nbook,ink\nruler,pen", "pen,ink / book,ink / ruler,pen"),
        ("A,B\nA,C\nB,C\nA,B", "A,B / A,C / B,C / A,B"),
        ("TV,DVD\nTV\nDVD,PC", "TV,DVD / TV / DVD,PC"),
        ("Gin & Tonic,Gin,Nuts\nGin,Nuts\nNuts", "Gin & Tonic,Gin,Nuts / Gin,Nuts / Nuts"),
        ("a b c\nb c\nc d", "a,b,c / b,c / c,d"),
        ("I1 I2 I5\nI2 I4\nI3 I4", "I1,I2,I5 / I2,I4 / I3,I4"),
        ("A1 B1\nA2 B1 C1\nA1 C2", "A1,B1 / A2,B1,C1 / A1,C2"),
        ("bread milk\nbread beer eggs\nmilk beer", "bread,milk / bread,beer,eggs / milk,beer"),
        (
            "T1: bread milk\nT2: bread beer eggs\nT3: milk beer",
            "bread,milk / bread,beer,eggs / milk,beer",
        ),
        ("T1 - bread, milk\nT2 - bread\nT3 - milk, tea", "bread,milk / bread / milk,tea"),
    ],
)
def test_ordinary_baskets_get_no_question_or_notice(text, expected):
    assert_reads_quietly("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("SID sequence\n10 <a(abc)(ac)d>\n20 <(ad)c(bc)>", "a > a,b,c > a,c > d / a,d > c > b,c"),
        (
            "Customer Id Customer Sequence\n1 < (30) (90) >\n2 < (10 20) (30) (40 60 70) >",
            "30 > 90 / 10,20 > 30 > 40,60,70",
        ),
        (
            "/home,/cart,/home/sale\n/home,/sale,/cart",
            "/home > /cart > /home/sale / /home > /sale > /cart",
        ),
        ("order\norder -> pay\nhome -> order", "order / order > pay / home > order"),
        ("1\t47 -> 22\n2\t85\n3\t22 -> 20", "47 > 22 / 85 / 22 > 20"),
        ("wash then dry,fold\nfold,iron", "wash then dry > fold / fold > iron"),
        ("shop/tea,shop/jam,shop\nshop,shop/tea", "shop/tea > shop/jam > shop / shop > shop/tea"),
        (
            "home -> terms and conditions -> cart\nhome -> cart",
            "home > terms and conditions > cart / home > cart",
        ),
    ],
)
def test_nor_do_ordinary_sequences(text, expected):
    assert_reads_quietly("sequences", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "<b>tea</b>,[jam](http://x)\n{{rye}},<i>oil</i>\n<b>tea</b>,{{rye}}",
            "<b>tea</b>,[jam](http://x) / {{rye}},<i>oil</i> / <b>tea</b>,{{rye}}",
        ),
        (
            "[a](b),<script>x</script>\n[a](b),**bold**",
            "[a](b),<script>x</script> / [a](b),**bold**",
        ),
        (
            "<b>tea</b>,<i>jam</i>\n<b>tea</b>,<u>rye</u>",
            "<b>tea</b>,<i>jam</i> / <b>tea</b>,<u>rye</u>",
        ),
        (
            "[sale] tea,jam (large)\n[new] rye,jam (large)",
            "[sale] tea,jam (large) / [new] rye,jam (large)",
        ),
        ("[a](b),[c](d)\n[a](b),[e](f)", "[a](b),[c](d) / [a](b),[e](f)"),
        (
            "TID,Item\n1,<b>tea</b>\n1,[jam](x)\n2,{{rye}}\n2,<b>tea</b>",
            "<b>tea</b>,[jam](x) / {{rye}},<b>tea</b>",
        ),
        ("{{rye}},tea\n{{rye}},jam", "{{rye}},tea / {{rye}},jam"),
        (
            "<script>alert(1)</script>,![a](b)\n<img src=x onerror=alert(1)>,![a](b)\n"
            "[x](y),</style>",
            "<script>alert(1)</script>,![a](b) / <img src=x onerror=alert(1)>,![a](b) / [x](y),"
            "</style>",
        ),
    ],
)
def test_markup_in_baskets(text, expected):
    assert_reads("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "<b>tea</b>,[jam](x)\n[jam](x),<b>tea</b>",
            "<b>tea</b> > [jam](x) / [jam](x) > <b>tea</b>",
        ),
    ],
)
def test_markup_in_sequences(text, expected):
    assert_reads("sequences", text, expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("T1,tea\njam,T2\nrye", "“T1” was read as an item"),
        ("a -> b\nb -> c", "“->” was read as an item"),
        ("bread\nmilk\ntea", "No basket has more than one item"),
    ],
)
def test_signs_of_a_wrong_reading_are_pointed_out(text, words):
    assert words in " ".join(read("baskets", text).reading.notices)


def test_then_in_a_title_is_no_arrow():
    text = "user,title\n1,Now And Then Again\n1,Up\n2,Up"
    assert_reads("sequences", text, "Now And Then Again > Up / Up")


def test_parts_of_a_question_are_no_blocks():
    readings = readings_of("baskets", "Data:\na,b\nb,c\na,c\nTask:\na,c")
    assert {dataset.reading.layout for dataset in readings} == {"rows"}

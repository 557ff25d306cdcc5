"""Records as slides, textbooks, consoles and students write them."""

import pytest

from mining.errors import InputError
from mining.readers import read
from tests.readers.shorthand import assert_reads, written


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "milk bread\nbread butter\nmilk butter jam\nmilk",
            "milk,bread / bread,butter / milk,butter,jam / milk",
        ),
        ("S1 S2 S3\nS2 S3\nS3 S4\n", "S1,S2,S3 / S2,S3 / S3,S4"),
        ("T1 T2 T5\nT2 T4\nT3 T4\n", "T1,T2,T5 / T2,T4 / T3,T4"),
        ("T1,T2,T5\nT2,T4\nT3,T4\n", "T1,T2,T5 / T2,T4 / T3,T4"),
        ("B1 milk, tea\nB2 jam\nB3 jam, tea\n", "milk,tea / jam / jam,tea"),
        ("T1,S1,S2\nT2,S2\nT3,S1,S3\n", "S1,S2 / S2 / S1,S3"),
        (
            "T1: milk + bread\nT2: milk\nT3: rye bread + jam + milk",
            "milk,bread / milk / rye bread,jam,milk",
        ),
        ("T1: milk & bread\nT2: milk\nT3: bread & jam", "milk,bread / milk / bread,jam"),
        ("milk + bread\nmilk\nbread + jam", "milk,bread / milk / bread,jam"),
        (
            "T1: salt and pepper, tea\nT2: tea, jam\nT3: fish and chips",
            "salt and pepper,tea / tea,jam / fish and chips",
        ),
        ("T1: milk/bread\nT2: milk\nT3: bread/jam", "milk,bread / milk / bread,jam"),
        ("T1: milk - bread\nT2: milk\nT3: bread - jam", "milk,bread / milk / bread,jam"),
        ("1 2 3:10:2 3 5\n2 3:7:3 4\n1 4:9:4 5", "1,2,3 / 2,3 / 1,4"),
        (
            "    items                  \n[1] {citrus fruit,margarine}\n"
            "[2] {yogurt,coffee}        \n[3] {whole milk}",
            "citrus fruit,margarine / yogurt,coffee / whole milk",
        ),
        ("(a) milk, tea\n(b) tea, jam\n(c) jam", "milk,tea / tea,jam / jam"),
        ("Alice - milk, tea\nBob - tea, jam\nCy - jam", "milk,tea / tea,jam / jam"),
        ("T1: a, b; T2: b, c; T3: a", "a,b / b,c / a"),
        ("ann:tea,jam\nbo:tea\ncy:jam,rye", "tea,jam / tea / jam,rye"),
        ("a,b\nb,c\na,c\nFind all frequent itemsets with minimum support 2.", "a,b / b,c / a,c"),
        ("Consider the following transactions, with minsup 2.\na,b\nb,c\na,c", "a,b / b,c / a,c"),
        ('[{"id":1,"items":["a","b"]},{"id":2,"items":["b"]}]', "a,b / b"),
        ("tea,jam,NaN\ntea,rye,jam\njam,rye,NaN", "tea,jam / tea,rye,jam / jam,rye"),
        ("T1\tmilk, bread\nT2\tmilk\nT3\t-\nT4\tjam", "milk,bread / milk /  / jam"),
        ("a b c\na b\n...\nb c", "a,b,c / a,b / b,c"),
        ("1.\tBread, Milk\n2.\tBread\n3.\tMilk, Tea", "Bread,Milk / Bread / Milk,Tea"),
        ("T1 <a, b>\nT2 <b, c>\nT3 <a>", "a,b / b,c / a"),
        (
            "TID,Items\n1,Bread & Butter\n2,Bread\n3,Butter & Jam",
            "Bread,Butter / Bread / Butter,Jam",
        ),
        ("T1: a | b\nT2: b\nT3: a | c", "a,b / b / a,c"),
        ("0    [a, b]\n1       [b]\n2    [a, c]\nName: items, dtype: object", "a,b / b / a,c"),
        (
            "TID\tItems\n10\tA, C, D\n20\tB, C, E\n30\tA, B, C, E\n40\tB, E\nSupmin = 2",
            "A,C,D / B,C,E / A,B,C,E / B,E",
        ),
        ("#1 Bread, Milk\n#2 Bread\n#3 Milk, Tea", "bread,milk / bread / milk,tea"),
        ("A\tbread, milk\nB\tbread\nC\tmilk, tea", "bread,milk / bread / milk,tea"),
        ("i. bread, milk\nii. bread\niii. milk, tea", "bread,milk / bread / milk,tea"),
        ("'bread', 'milk'\n'bread'\n'milk', 'tea'", "bread,milk / bread / milk,tea"),
        ("bread, milk.\nbread.\nmilk, tea.", "bread,milk / bread / milk,tea"),
        ("bread,milk;\nbread;\nmilk,tea;", "bread,milk / bread / milk,tea"),
        ("bread\tmilk\nbread\nmilk\ttea\n\nSource: my notes", "bread,milk / bread / milk,tea"),
        (
            "Transaction ID\tItems Purchased\n1\tBread, Milk\n2\tBread, Jam, Tea\n3\tMilk, Tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Tid\tItems bought\r\n10\tBread, Milk\r\n20\tBread, Jam, Tea\r\n30\tMilk, Tea\r\n",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "t1 = {bread, milk}\nt2 = {bread, jam, tea}\nt3 = {milk, tea}",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Customer 1 bought bread, milk\nCustomer 2 bought bread, jam, tea\n"
            "Customer 3 bought milk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "T₁: bread, milk\nT₂: bread, jam, tea\nT₃: milk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "No;Transaksi\n1;bread, milk\n2;bread, jam, tea\n3;milk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Transação;Itens\n1;bread, milk\n2;bread, jam, tea\n3;milk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("交易号\t商品列表\n1\t面包、牛奶\n2\t面包、茶\n3\t茶", "面包,牛奶 / 面包,茶 / 茶"),
        (
            "    items           transactionID\n[1] {bread,milk}    1\n[2] {bread,jam,tea} 2\n"
            "[3] {milk,tea}      3",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            '"items"\n"1" "{bread,milk}"\n"2" "{bread,jam,tea}"\n"3" "{milk,tea}"',
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ('"MILK,BREAD"\n"BREAD,JAM,TEA"\n"MILK,TEA"', "bread,milk / bread,jam,tea / milk,tea"),
        (
            "Timestamp,What did you buy?\n2024/01/15 10:00:00,bread;milk\n"
            "2024/01/15 10:02:00,bread;jam;tea\n2024/01/15 10:05:00,milk;tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "1, bread, milk\n2, bread, jam, tea\n3, milk, tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "T1\u00a0bread,\u00a0milk\nT2\u00a0bread,\u00a0jam,\u00a0tea\nT3\u00a0milk,\u00a0tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "| **TID** | **Items** |\n|:--|:--|\n| T1 | bread, milk |\n"
            "| T2 | bread, jam, tea |\n| T3 | milk, tea |",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("خبز، حليب\nخبز، شاي\nشاي", "خبز,حليب / خبز,شاي / شاي"),
        ("tea\n\njam\n\ntea", "tea / jam / tea"),
        ("1 2\n2 3\n\n1 3\n2 3 4", "1,2 / 2,3 / 1,3 / 2,3,4"),
        ("a,b\nb\n\nb,c\nc", "a,b / b / b,c / c"),
        ("S1\nS1,S2\nS3\nS2,S3", "S1 / S1,S2 / S3 / S2,S3"),
        ("R1,R2\nR2,tea\ntea,R3", "R1,R2 / R2,tea / tea,R3"),
        (
            'TID,Items,Count\n1,"bread,milk",2\n2,"bread,jam,tea",3\n3,"milk,tea",2',
            "bread,milk / bread,jam,tea / milk,tea",
        ),
    ],
)
def test_baskets(text, expected):
    assert_reads("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("home>search>cart\nhome>cart", "home > search > cart / home > cart"),
        ("home - search - cart\nhome - cart", "home > search > cart / home > cart"),
        ("a,b;c;d\na;b,c", "a,b > c > d / a > b,c"),
        ("S1: a,b; c; d\nS2: a; b,c", "a,b > c > d / a > b,c"),
        ("S1: a b | c | d\nS2: a | b c", "a,b > c > d / a > b,c"),
        ("S1 S2 S1 S3\nS2 S3 S3\nS3 S1", "S1 > S2 > S1 > S3 / S2 > S3 > S3 / S3 > S1"),
        ("1[2] 2[3] -1 3[1] -1 -2 SUtility:6\n1[1] -1 3[4] -1 -2 SUtility:5", "1,2 > 3 / 1 > 3"),
        ("S1: milk + bread -> jam\nS2: milk -> jam + tea", "milk,bread > jam / milk > jam,tea"),
        ("Sequence ID Event Sequence\n1 <a b>\n2 <(a b) c>", "a > b / a,b > c"),
        ("Customer Visit Sequence\n1 home -> cart\n2 home -> pay", "home > cart / home > pay"),
        ("a then b and c\nb then a", "a > b,c / b > a"),
        ("a then b and c", "a > b,c"),
        ("1. tea then jam\n2. jam\n3. rye\n4. tea", "tea > jam / jam / rye / tea"),
        ("Customer 1 bought tea, then jam\nCustomer 2 bought jam and rye", "tea > jam / jam,rye"),
        ("first tea, then jam, finally rye\nfirst jam, then tea", "tea > jam > rye / jam > tea"),
        (
            "Ann: tea, then jam and rye, then oil\nBob: jam then tea",
            "tea > jam,rye > oil / jam > tea",
        ),
        (
            "milk followed by bread and jam.\nbread followed by milk.",
            "milk > bread,jam / bread > milk",
        ),
        (
            "The cat sat and then it slept.\nThe dog ran to the park.",
            "the > cat > sat > and > then > it > slept / the > dog > ran > to > the > park",
        ),
        (
            "Seq. ID\tSequence\n10\t<(bd)cb(ac)>\n20\t<(bf)(ce)b>",
            "b,d > c > b > a,c / b,f > c,e > b",
        ),
        ("s1 = ⟨{a, b}, {c}⟩\ns2 = ⟨{a}, {c}, {b}⟩", "a,b > c / a > c > b"),
        ("Id Sequence\ns1 CAGAAGT\ns2 TGACAG", "C > A > G > A > A > G > T / T > G > A > C > A > G"),
        ("1 2 -1 3 -1 -2 2 -1 1 -1 -2", "1,2 > 3 / 2 > 1"),
        ("  Sequence\n1 A-B-B-C\n2 A-C", "A > B > B > C / A > C"),
        ("<{1,2} {3}>\n<{1} {2,3} {4}>", "1,2 > 3 / 1 > 2,3 > 4"),
        ("《a(bc)d》\n《(ab)c》", "a > b,c > d / a,b > c"),
        ("<a（bc）d>\n<（ab）c>", "a > b,c > d / a,b > c"),
        (
            "I left then I ran home to bed.\nWe ate a meal and then we slept.",
            "i > left > then > i > ran > home > to > bed / we > ate > a > meal > and > then > "
            "we > slept",
        ),
        (
            "S1: whole milk then rye bread and jam\nS2: jam then whole milk",
            "whole milk > rye bread,jam / jam > whole milk",
        ),
    ],
)
def test_sequences(text, expected):
    assert_reads("sequences", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,100,200,300", "1 / 100 / 200 / 300"),
        ("days = [1, 8, 15]\nmax_step = 7", "1 / 8 / 15"),
        ("9 11 15\nGap: 7", "9 / 11 / 15"),
        ("Days: 9, 11, 15\nGap: 7", "9 / 11 / 15"),
        ("k = 3\n9 11 15", "9 / 11 / 15"),
        ("Gym: 3, 10\nGap: 7, 14", "3|Gym / 10|Gym / 7|Gap / 14|Gap"),
        ("Day 1\nDay 8\nDay 15", "1 / 8 / 15"),
        ("3, 10, 17 and 24", "3 / 10 / 17 / 24"),
        ("1. 5\n2. 12\n3. 19\n4. 26", "5 / 12 / 19 / 26"),
        (",0\n0,5\n1,12\n2,19", "5 / 12 / 19"),
        ('"","x"\n"1",5\n"2",12\n"3",19', "5 / 12 / 19"),
        (" [1]  5 12 19\n [4] 26 33", "5 / 12 / 19 / 26 / 33"),
        ("1,2,3\n10,100", "1 / 2 / 3 / 10 / 100"),
        ("10,100,200\n5,150", "10 / 100 / 200 / 5 / 150"),
        ("2024. 01. 15.\n2024. 02. 15.", "2024-01-15 / 2024-02-15"),
        ("2024년 1월 15일\n2024년 2월 15일", "2024-01-15 / 2024-02-15"),
        ('[1] "2024-01-15" "2024-02-15"\n[3] "2024-03-15"', "2024-01-15 / 2024-02-15 / 2024-03-15"),
        ("Gym: 3, 10, 17\nRent: 1, 31, 61", "3|Gym / 10|Gym / 17|Gym / 1|Rent / 31|Rent / 61|Rent"),
        ("array([ 9, 11, 15])", "9 / 11 / 15"),
        ("1st, 8th, 15th, 22nd", "1 / 8 / 15 / 22"),
        (
            "Gym: 2024-01-15, 2024-02-15\nRent: 2024-01-01",
            "2024-01-15|Gym / 2024-02-15|Gym / 2024-01-01|Rent",
        ),
        ("Week 1: 3, 5\nWeek 2: 10, 12", "3 / 5 / 10 / 12"),
        ("January 1st, 2024\nFebruary 2nd, 2024", "2024-01-01 / 2024-02-02"),
    ],
)
def test_events(text, expected):
    assert_reads("events", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Doc 1 new home sales top forecasts\nDoc 2 home sales rise in july",
            "new home sales top forecasts / home sales rise in july",
        ),
        ('d1 = "the cat sat"\nd2 = "the dog sat"', "the cat sat / the dog sat"),
        ("Document 1:\nThe cat sat.\n\nDocument 2:\nThe dog sat.", "The cat sat. / The dog sat."),
        (
            "(1) John likes films.\n(2) Mary likes football.",
            "John likes films. / Mary likes football.",
        ),
        ("Doc 1 - the cat sat\nDoc 2 - the dog sat", "the cat sat / the dog sat"),
        ('docs = {"d1": "the cat sat", "d2": "the dog sat"}', "the cat sat / the dog sat"),
        ('"the cat sat",\n"the dog sat",\n"a cat"', "the cat sat / the dog sat / a cat"),
        ('"Go on, then"\n"He said ""no"" twice"', 'Go on, then / He said "no" twice'),
        ("S3 is cheap\nS4 is dear", "S3 is cheap / S4 is dear"),
        ("Corpus:\nD1: the cat sat\nD2: the dog sat", "the cat sat / the dog sat"),
        ("text message\nhello there\nsend a text", "text message / hello there / send a text"),
        ("__label__1 Too loud\n__label__2 Good kettle", "Too loud / Good kettle"),
        ('[1] "the cat sat"\n[2] "the dog sat"', "the cat sat / the dog sat"),
        (
            "Review 1: “This film is long”\nReview 2: “This film is good”",
            "This film is long / This film is good",
        ),
        ("• the cat sat\n• the dog sat", "the cat sat / the dog sat"),
        ("a) the cat sat\nb) the dog sat", "the cat sat / the dog sat"),
        ("Tweet 1: the cat sat\nTweet 2: the dog sat", "the cat sat / the dog sat"),
        ("Dokument 1: die Katze\nDokument 2: der Hund", "die Katze / der Hund"),
        ("1 the cat sat\n2 the dog sat\n3 a cat ran", "the cat sat / the dog sat / a cat ran"),
        (
            "It rains. We eat fruit. It is fruit that we eat.",
            "It rains. We eat fruit. It is fruit that we eat.",
        ),
        (
            "Apollo 11: it landed\nApollo 13: it did not",
            "Apollo 11: it landed / Apollo 13: it did not",
        ),
        ("J. Lee wrote it\nK. Ng read it", "J. Lee wrote it / K. Ng read it"),
        ("1 cat sat\n2 dogs ran", "1 cat sat / 2 dogs ran"),
    ],
)
def test_documents(text, expected):
    assert_reads("documents", text, expected)


@pytest.mark.parametrize(
    "text", ["<(10, ab), (20, c)>\n<(5, b)>", "S1: (10, {a, b}) (20, {c})\nS2: (5, {b})"]
)
def test_the_times_of_events_become_their_ids(text):
    assert assert_reads("sequences", text, "a,b > c / b").event_ids.tolist() == [10, 20, 5]


def test_commas_cannot_both_part_numbers_and_mark_thousands():
    with pytest.raises(InputError, match="thousands"):
        read("events", "985,1,000,1,015")


def test_a_document_reads_alike_in_any_spelling_of_accents_and_spaces():
    text = "Un café noir. Le café est bon."
    typed = text.replace("é", "e\u0301").replace(" ", "\u00a0")
    plain, other = (read("sequences", t, options={"layout": "text"}) for t in (text, typed))
    assert written(other) == written(plain) == "un > café > noir / le > café > est > bon"


def test_a_line_among_payees_must_have_one():
    with pytest.raises(InputError, match="Line 101"):
        read("events", "Gym: 3, 10\n" * 100 + "17, 24")

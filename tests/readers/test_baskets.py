import pytest

from mining.errors import InputError
from mining.readers import read
from mining.reading import AmbiguousInputError
from tests.readers.shorthand import reads, written

SHOP = "jam,tea / rye / jam,rye,tea"
WAYS_TO_WRITE_THE_SHOP = [
    "tea jam\nrye\ntea rye jam",
    "tea;jam\nrye\ntea;rye;jam",
    "tea|jam\nrye\ntea|rye|jam",
    "tea\tjam\t\nrye\t\t\ntea\trye\tjam",
    "tea, jam,\nrye,\ntea, rye, jam,",
    '"tea" , "jam" \n"rye"\n"tea", "rye", "jam"',
    '"tea" "jam"\n"rye"\n"tea" "rye" "jam"',
    "tea,jam\n\nrye\n  \n,,\ntea,rye,jam\n,,\n",
    "```csv\ntea,jam\nrye\ntea,rye,jam\n```",
    "# exported on Monday, 3 May\ntea,jam\nrye\ntea,rye,jam",
    "Corner shop, week 3:\n\nT1: tea, jam\nT2: rye\nT3: tea, rye, jam",
    "Corner shop report,,\n,,\ntea,jam,\nrye,,\ntea,rye,jam",
    "Corner shop report\n\ntea jam\nrye\ntea rye jam",
    "Items\ntea,jam\nrye\ntea,rye,jam",
    'Products\n"tea,jam"\nrye\n"tea,rye,jam"',
    "T1 tea jam\nT2 rye\nT3 tea rye jam",
    "T1,tea,jam\nT2,rye\nT3,tea,rye,jam",
    "1,tea,jam\n2,rye\n3,tea,rye,jam",
    "1 tea jam\n2 rye\n3 tea rye jam",
    "100 tea, jam\n200 rye\n300 tea, rye, jam",
    "1. tea, jam\n2. rye\n3. tea, rye, jam",
    "1) tea jam\n2) rye\n3) tea rye jam",
    "1:tea,jam\n2:rye\n3:tea,rye,jam",
    "T1 - tea, jam\nT2 - rye\nT3 - tea, rye, jam",
    "- tea, jam\n- rye\n- tea, rye, jam",
    "• T1: tea, jam\n• T2: rye\n• T3: tea, rye, jam",
    "Transaction 1: tea, jam\nTransaction 2: rye\nTransaction 3: tea, rye, jam",
    "Ann: tea, jam\nBob: rye\nCy Lee: tea, rye, jam",
    "TID    Items bought\n1      tea, jam\n2      rye\n3      tea, rye, jam",
    "TID Items\nT1 {tea, jam}\nT2 {rye}\nT3 {tea, rye, jam}",
    "TID\nItems\nT1\ntea, jam\nT2\nrye\nT3\ntea, rye, jam",
    "TID,Items\n1,tea,jam\n2,rye\n3,tea,rye,jam",
    "TID,Items\n1,tea jam\n2,rye\n3,tea rye jam",
    "TID,Items\n1,tea;jam\n2,rye\n3,tea;rye;jam",
    "TID,Items\nT1,{tea,jam}\nT2,{rye}\nT3,{tea,rye,jam}",
    "1,tea|jam\n2,rye\n3,tea|rye|jam",
    "1;tea,jam\n2;rye\n3;tea,rye,jam",
    'Items,TID\n"tea,jam",1\nrye,2\n"tea,rye,jam",3',
    'TID,Items,Remarks\n1,"tea,jam",checked\n2,rye,checked\n3,"tea,rye,jam",checked',
    '"transactionID","items"\n"1","{tea,jam}"\n"2","{rye}"\n"3","{tea,rye,jam}"',
    "Transaction_ID,Date,Customer_Name,Product,Total_Cost\n"
    "1,2024-01-02,Ann Lee,\"['tea', 'jam']\",3.50\n2,2024-01-02,Bo Li,['rye'],1.00\n"
    "3,2024-01-03,Cy Ng,\"['tea', 'rye', 'jam']\",4.50",
    "+-----+---------------+\n| TID | Items |\n+-----+---------------+\n| 1 | tea, jam |\n"
    "| 2 | rye |\n| 3 | tea, rye, jam |\n+-----+---------------+",
    "Customer ID Transaction ID Items\n1 0001 {tea, jam}\n1 0024 {rye}\n2 0012 {tea, rye, jam}",
    "TID date items\nT1 10/15/99 {tea, jam}\nT2 10/15/99 {rye}\nT3 10/19/99 {tea, rye, jam}",
    "Database D\nTID Items\n10 tea, jam\n20 rye\n30 tea, rye, jam\nMinimum support: 50%",
    "T1 -> tea, jam\nT2 -> rye\nT3 -> tea, rye, jam",
    "user,drink,land\n1,tea,UK\n1,jam,UK\n2,rye,FR\n3,tea,UK\n3,rye,UK\n3,jam,UK",
    "movieId,title,tags\n1,Up,tea|jam\n2,Heat,rye\n3,Big,tea|rye|jam",
    "{tea, jam}\n{rye}\n{tea, rye, jam}",
    "(tea, jam)\n(rye)\n(tea, rye, jam)",
    "{tea, jam}, {rye}, {tea, rye, jam}",
    "T1={tea,jam}; T2={rye}; T3={tea,rye,jam}",
    "['tea', 'jam'],\n['rye'],\n['tea', 'rye', 'jam'],",
    '[\n  [\n    "tea",\n    "jam"\n  ],\n  ["rye"],\n  ["tea", "rye", "jam"]\n]',
    "db = {'T1': ['tea', 'jam'], 'T2': ['rye'], 'T3': ['tea', 'rye', 'jam']}",
    "db = [[‘tea’, ‘jam’], [‘rye’], [‘tea’, ‘rye’, ‘jam’]]",
    "db = [\n  ['tea', 'jam'],  # first\n  ['rye'],\n  {'tea', 'rye', 'jam'},\n]",
    'db <- list(c("tea","jam"), c("rye"), c("tea","rye","jam"))',
    '"","V1","V2","V3"\n"1","tea","jam",""\n"2","rye","",""\n"3","tea","rye","jam"',
    '"V1","V2","V3"\n"tea","jam",NA\n"rye",NA,NA\n"tea","rye","jam"',
    "0,1,2\ntea,jam,\nrye,,\ntea,rye,jam",
    "Item(s),Item 1,Item 2,Item 3\n2,tea,jam,\n1,rye,,\n3,tea,rye,jam",
    "Date,Product1,Product2,Product3\n2024-01-02,tea,jam,\n2024-01-02,rye,,\n2024-01-03,tea,rye,jam",
    "tea,jam,rye\n1,1,0\n0,0,1\n1,1,1",
    "tea jam rye\n1 1 0\n0 0 1\n1 1 1",
    "tea;jam;rye\nx;x;\n;;x\nx;x;x",
    "tea,jam,rye\nYes,Yes,No\nNo,No,Yes\nYes,Yes,Yes",
    "tea,jam,rye\nt,t,?\n?,?,t\nt,t,t",
    "tea,jam,rye\n1.0,1.0,\n,,1.0\n1.0,1.0,1.0",
    "TID tea jam rye\nT1 1 1 0\nT2 0 0 1\nT3 1 1 1",
    "rye,jam,tea,TID\n0,1,1,1\n1,0,0,2\n1,1,1,3",
    "Name,tea,jam,rye\nAnn,1,1,0\nBob,0,0,1\nCy,1,1,1",
    "TID,Date,tea,jam,rye\n1,2024-01-02,1,1,0\n2,2024-01-02,0,0,1\n3,2024-01-03,1,1,1",
    "TID,tea,jam,rye,Remarks\n1,1,1,0,checked\n2,0,0,1,checked\n3,1,1,1,checked",
    "Shop report\n\nTID,tea,jam,rye\nT1,1,1,0\nT2,0,0,1\nT3,1,1,1\nTotal,2,2,2",
    "     tea    jam    rye\n0   True   True  False\n"
    "1  False  False   True\n2   True   True   True",
    "1,tea\n1,jam\n2,rye\n3,tea\n3,rye\n3,jam",
    "1 tea\n1 jam\n2 rye\n3 tea\n3 rye\n3 jam",
    "T1\ttea\nT1\tjam\nT2\trye\nT3\ttea\nT3\trye\nT3\tjam",
    "PRODUCT;ORDERID\ntea;1\njam;1\nrye;2\ntea;3\nrye;3\njam;3",
    "Bon,Ware\n1,tea\n1,jam\n2,rye\n3,tea\n3,rye\n3,jam",
    "Order,Item\n1,tea\n,jam\n2,rye\n3,tea\n,rye\n,jam",
    "Order,Item\n1,tea\n1,jam\nOrder,Item\n2,rye\n3,tea\n3,rye\n3,jam",
    "Date,Time,Transaction,Item\n2016-10-30,09:58,1,tea\n2016-10-30,09:59,1,jam\n"
    "2016-10-30,10:05,2,rye\n2016-10-30,10:07,3,tea\n"
    "2016-10-30,10:07,3,rye\n2016-10-30,10:07,3,jam",
    "Row ID,Order ID,Order Date,Customer Name,Product ID,Product Name,Item Price\n"
    + "".join(
        f"{row},CA-2016-{order},11/8/2016,Ann Lee,P-{row},{item},2.50\n"
        for row, (order, item) in enumerate(
            zip("112333", ["tea", "jam", "rye", "tea", "rye", "jam"], strict=True)
        )
    ),
    "BillNo;Itemname;Quantity;Date;Price\n"
    + "".join(
        f"{bill};{item};6;01.12.2010 08:26;2,55\n"
        for bill, item in zip("112333", ["tea", "jam", "rye", "tea", "rye", "jam"], strict=True)
    ),
    "7,2024-01-02,tea\n7,2 Jan 2024,jam\n8,2024-01-02,rye\n"
    "7,2024-01-03,tea\n7,2024-01-03,rye\n7,2024-01-03,jam",
    "@relation r\n@attribute tea {n,y}\n@attribute jam {n,y}\n@attribute rye {n,y}\n@data\n"
    "y, y, n\n% a remark\nn, n, y\n'y','y','y'",
    "@ITEM=1=tea\n@ITEM=2=jam\n@ITEM=3=rye\n1 2\n3\n1 3 2",
]


@pytest.mark.parametrize("text", WAYS_TO_WRITE_THE_SHOP)
def test_the_same_baskets_however_written(text):
    assert reads("baskets", text) == SHOP


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("date,fig\nfig,plum\ndate", "date,fig / fig,plum / date"),
        ("date,fig,plum\nrye,tea\njam", "date,fig,plum / rye,tea / jam"),
        ("item1,item2\nitem3,item4\nitem5", "item1,item2 / item3,item4 / item5"),
        ("tea,jam\nrye,oil\nrye,egg\noil,egg", "jam,tea / oil,rye / egg,rye / egg,oil"),
        ("I1,I2,I5\nI2,I4\nI3", "I1,I2,I5 / I2,I4 / I3"),
        ("I1 I2 I5\nI2 I4\nI3 I4", "I1,I2,I5 / I2,I4 / I3,I4"),
        ("f a c\nb f\nt y n", "a,c,f / b,f / n,t,y"),
        ("a,b\nx,y\nx,y\nt,f", "a,b / x,y / x,y / f,t"),
        ("milk bread\n\nbread jam\ntea jam", "bread,milk / bread,jam / jam,tea"),
        ("a b\n\u3000\nb", "a,b / b"),
        ("1 5\n1 7\n2 5", "1,5 / 1,7 / 2,5"),
        ("1,2,5\n2,4\n2,3", "1,2,5 / 2,4 / 2,3"),
        ("1,2.0,5.0\n2,4.0,", "1,2,5 / 2,4"),
        ("1\t1 2 5\n2\t2 4", "1,2,5 / 2,4"),
        ("Data for week 3, part 2\n1 2 5\n2 4\n2 3\n1 3", "1,2,5 / 2,4 / 2,3 / 1,3"),
        ("order_id,product_id,reordered\n1,49302,1\n1,11109,0\n2,11109,0", "11109,49302 / 11109"),
        ("userId,movieId,rating\n1,31,2.5\n1,10,3.0\n2,10,4.0", "10,31 / 10"),
        ("1,0,1\n0,1,1\n0,0,0", "1,3 / 2,3 / "),
        ("age=young,sex=f\nage=old,sex=f", "age=young,sex=f / age=old,sex=f"),
        ("#sun,#sea\n#sun", "#sea,#sun / #sun"),
        ("T1: {milk (1l), tea}\nT2: ∅", "milk (1l),tea / "),
        ("T1: cook's salt, baker's yeast\nT2: tea", "baker's yeast,cook's salt / tea"),
        ("[['a, b', \"c's\"], ['caf\\u00e9']]", "a, b,c's / café"),
        ("T1: whole milk\nT2: rye bread, tea", "whole milk / rye bread,tea"),
        ("tea,jam", "jam,tea"),
        ("tea,jam\n" * 4, " / ".join(["jam,tea"] * 4)),
        ("T1: a, b.\nT2: c.", "a,b / c"),
        ("tea\njam\ntea", "tea / jam / tea"),
        ("![a](b),<img src=x>\n![a](b)", "![a](b),<img src=x> / ![a](b)"),
        ("id,age,buys\n1,young,yes\n2,old,no", "age=young,buys=yes / age=old,buys=no"),
        ("RID age student\n1 old no\n2 old no", "age=old,student=no / age=old,student=no"),
        ("Customer,Sex,Age,Product\n1,f,22,tea", "Age=22,Product=tea,Sex=f"),
        ("name,age,sex\nAnn,22,f\nBob,31,m", "age=22,name=Ann,sex=f / age=31,name=Bob,sex=m"),
        ("@relation r\n@attribute c {red,blue}\n@data\n{}\n{0 blue}", "c=red / c=blue"),
    ],
)
def test_look_alikes(text, expected):
    assert reads("baskets", text) == expected


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("100,1,3\n200,2\n300,1,2", ["1,3 / 2 / 1,2", "1,3,100 / 2,200 / 1,2,300"]),
        (
            "ann,tea\nann,jam\nbob,tea\nbob,rye",
            ["jam,tea / rye,tea", "ann,tea / ann,jam / bob,tea / bob,rye"],
        ),
        ("a,b,c\na,,c\n,b,", ["a,c / b", "a,b,c / a,c / b"]),
        ("ACD\nBC", ["A,C,D / B,C", "ACD / BC"]),
        ("10,ACD\n20,BC", ["A,C,D / B,C", "ACD / BC"]),
        ("TID Items\n10 acd\n20 bc", ["a,c,d / b,c", "acd / bc"]),
    ],
)
def test_two_readings_are_both_shown(text, readings):
    with pytest.raises(AmbiguousInputError) as asked:
        read("baskets", text)
    assert list(map(written, asked.value.readings.values())) == readings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('[{"id": 1, "items": ["a", "b"]}]', "several lists"),
        (",,\n,,", "no data"),
        ("T1: {a, b}\nT2: {a, c\nT3: {b}", "{ on line 2 is never closed"),
        ("T1: a, b\nT2: c\nb, c\nT4: a", "Line 3 .* no id"),
        ("[['a', 'b'],\n ['c',\n ['d']]", "line 1 is never closed"),
        ("1 -1 2 3 -1 -2\n2 -1 -2", "sequences"),
        ("<a(bc)d>\n<(ab)c>", "sequences"),
        ("Order,Item\n" + "1,tea\n" * 300 + "2,nuts, salted", "Line 302 has 3 cells"),
        ("tea,jam\n" + "1,0\n" * 300 + "1,perhaps", "line 302, “perhaps”"),
        ("@relation r\n@attribute a {t}\n@attribute b {t}\n@data\nt", "Line 5 has 1 value"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read("baskets", text)


def test_ids_and_the_order_typed_are_kept():
    baskets = read("baskets", "T100 c a c\nT200 b")
    assert baskets.labels == ["T100", "T200"]
    assert baskets.named(baskets.as_given(0)) == ("c", "a", "c")
    assert baskets.repeats == {2: 1}


def test_letter_case_can_be_kept():
    assert reads("baskets", "Tea,jam\ntea\ntea") == "jam,tea / tea / tea"
    assert reads("baskets", "Tea,jam\ntea\ntea", letter_case="keep") == "jam,Tea / tea / tea"


def test_columns_are_chosen_by_name_or_number():
    text = "Invoice,Code,Description,Customer\n1,A,tea,7\n2,B,jam,7\n2,A,tea,7"
    assert reads("baskets", text) == "tea / jam,tea"
    assert reads("baskets", text, item_column="code") == "A / A,B"
    assert reads("baskets", text, id_column="4") == "jam,tea"

"""Tables as spreadsheets, R, Weka and data sites save them."""

import pytest

from mining.readers import read
from tests.readers.shorthand import assert_reads


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            ",tea,jam,rye\n,cups,jars,loaves\n0,1,0,1\n1,0,1,1\n2,1,1,0\n",
            "tea,rye / jam,rye / tea,jam",
        ),
        (
            ",tea,jam,rye\n,(0/1),(0/1),(0/1)\nT1,1,0,1\nT2,0,1,1\nT3,1,1,0\n",
            "tea,rye / jam,rye / tea,jam",
        ),
        (
            "id;té;pan;queso\n1;VERDADERO;FALSO;VERDADERO\n2;FALSO;VERDADERO;VERDADERO\n"
            "3;FALSO;FALSO;VERDADERO",
            "té,queso / pan,queso / queso",
        ),
        ("id;thee;brood;kaas\n1;WAAR;ONWAAR;WAAR\n2;ONWAAR;WAAR;WAAR", "thee,kaas / brood,kaas"),
        ("id;té;pan;queso\n1;sí;no;sí\n2;no;sí;sí\n3;no;no;sí", "té,queso / pan,queso / queso"),
        (
            "TID,Bread,Milk,Eggs\n1,1,0,1\n2,0,1,1\n3,1,1,1\nSupport,2,2,3",
            "Bread,Eggs / Milk,Eggs / Bread,Milk,Eggs",
        ),
        (
            "TID,Bread,Milk,Eggs\n1,1,0,1\n2,0,1,1\n3,1,1,1\n,2,2,3",
            "Bread,Eggs / Milk,Eggs / Bread,Milk,Eggs",
        ),
        (",T1,T2,T3\nBread,1,0,1\nMilk,0,1,1\nEggs,1,1,0", "Bread,Eggs / Milk,Eggs / Bread,Milk"),
        ("TID,Item1,Item2,Item3\n1,a,b,-\n2,a,-,-\n3,b,c,d", "a,b / a / b,c,d"),
        ("TID,Bread,Milk\n1,1,0\n2,1,1\n3,2,1", "Bread / Bread,Milk / Bread,Milk"),
        ('item,tidset\na,"1,2"\nb,"2,3"\nc,"1,3"', "a,c / a,b / b,c"),
        ("bread: T1, T2\nmilk: T2, T3\njam: T1", "bread,jam / bread,milk / milk"),
        ("Item TID_set\nI1 {T100, T400}\nI2 {T100, T200}", "I1,I2 / I2 / I1"),
        ("TID,bread,milk,tea\n1,*,*,\n2,*,,\n3,,*,*", "bread,milk / bread / milk,tea"),
        ("TID,bread,milk,tea\n1,+,+,-\n2,+,-,-\n3,-,+,+", "bread,milk / bread / milk,tea"),
        ('Item,TID set,Support\na,"1,2",2\nb,"2,3,4",3', "a / a,b / b / b"),
        ("Item TID-list Support\na {T1, T2} 2\nb {T2} 1", "a / a,b"),
        ("Чек;Товар\n1;хлеб\n1;чай\n2;хлеб\n3;сок\n3;чай", "хлеб,чай / хлеб / сок,чай"),
        (
            '"";"bread";"milk";"jam";"tea"\n"1";TRUE;TRUE;FALSE;FALSE\n'
            '"2";TRUE;FALSE;TRUE;TRUE\n"3";FALSE;TRUE;FALSE;TRUE',
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            ",Bread,Milk,Jam,Tea\n0,True,True,False,False\n1,True,False,True,True\n"
            "2,False,True,False,True",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "TransactionNo,Items,DateTime,Daypart,DayType\n"
            "1,Bread,2016-10-30 09:58:11,Morning,Weekend\n"
            "1,Milk,2016-10-30 09:58:11,Morning,Weekend\n"
            "2,Bread,2016-10-30 10:05:34,Morning,Weekend\n"
            "2,Jam,2016-10-30 10:05:34,Morning,Weekend\n"
            "2,Tea,2016-10-30 10:05:34,Morning,Weekend\n"
            "3,Milk,2016-10-30 10:07:57,Morning,Weekend\n"
            "3,Tea,2016-10-30 10:07:57,Morning,Weekend",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "0,1,2,3\nBread,Milk,,\nBread,Jam,Tea,\nMilk,Tea,,",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "2000-01-01,1,bread\n2000-01-01,1,milk\n2000-01-01,2,bread\n2000-01-01,2,jam\n"
            "2000-01-01,2,tea\n2000-01-02,3,milk\n2000-01-02,3,tea",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "% shop\n@RELATION shop\n\n@ATTRIBUTE bread {TRUE, FALSE}\n"
            "@ATTRIBUTE milk {TRUE, FALSE}\n@ATTRIBUTE jam {TRUE, FALSE}\n"
            "@ATTRIBUTE tea {TRUE, FALSE}\n\n@DATA\nTRUE,TRUE,FALSE,FALSE\n"
            "TRUE,FALSE,TRUE,TRUE\nFALSE,TRUE,FALSE,TRUE",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "@relation shop\n@attribute bread numeric\n@attribute milk numeric\n"
            "@attribute jam numeric\n@attribute tea numeric\n@data\n1,1,0,0\n1,0,1,1\n0,1,0,1",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "@relation shop\n@attribute TID {T1,T2,T3}\n@attribute bread {0,1}\n"
            "@attribute milk {0,1}\n@attribute jam {0,1}\n@attribute tea {0,1}\n@data\n"
            "T1,1,1,0,0\nT2,1,0,1,1\nT3,0,1,0,1",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Row Labels,bread,jam,milk,tea,Grand Total\n1,1,,1,,2\n2,1,1,,1,3\n3,,,1,1,2\n"
            "Grand Total,2,1,2,2,7",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "Count of Item,Column Labels,,,,\nRow Labels,bread,jam,milk,tea,Grand Total\n"
            "T1,1,,1,,2\nT2,1,1,,1,3\nT3,,,1,1,2\nGrand Total,2,1,2,2,7",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "TID,bread,milk,jam,tea\n1,√,√,,\n2,√,,√,√\n3,,√,,√",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "TID,bread,milk,jam,tea\n1,✓,✓,×,×\n2,✓,×,✓,✓\n3,×,✓,×,✓",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        (
            "No,bread,milk,jam,tea\n1,Ya,Ya,Tidak,Tidak\n2,Ya,Tidak,Ya,Ya\n3,Tidak,Ya,Tidak,Ya",
            "bread,milk / bread,jam,tea / milk,tea",
        ),
        ("TID,Items,,\n,tea,jam,rye\n1,1,0,1\n2,0,1,1\n3,1,1,0", "tea,rye / jam,rye / tea,jam"),
        ("S1,S2,S3\n1,0,1\n0,1,1\n1,1,0", "S1,S3 / S2,S3 / S1,S2"),
        ("S1,S2,S3\n2,,1\n,3,1\n1,1,", "S1,S3 / S2,S3 / S1,S2"),
        ("Invoice,Item\n1,tea\nNA,rye\n1,jam\nNA,oil\n2,tea", "tea,jam / tea"),
    ],
)
def test_baskets(text, expected):
    assert_reads("baskets", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Object Timestamp Events\nA 10 2, 3, 5\nA 20 6, 1\nA 23 1\nB 11 4, 5, 6\nB 17 2",
            "2,3,5 > 6,1 > 1 / 4,5,6 > 2",
        ),
        (
            "SID Time(EID) Items\n1 10 C D\n1 15 A B C\n2 15 A B F\n2 20 E",
            "C,D > A,B,C / A,B,F > E",
        ),
        (
            "  items   sequenceID eventID SIZE\n1 {C,D}   1          10      2\n"
            "2 {A,B,C} 1          15      3\n3 {E}     2          20      1",
            "C,D > A,B,C / E",
        ),
        (
            "timestamp,visitorid,event,itemid,transactionid\n1433221332117,257,view,355,\n"
            "1433224214164,992,view,248,\n1433221999827,257,addtocart,318,",
            "355 > 318 / 248",
        ),
        ("Customer,Jan,Feb,Mar\nAnn,tea,jam,tea\nBob,jam,,rye", "tea > jam > tea / jam > rye"),
        (
            "Customer ID\tTransaction Time\tItems Bought\n1\tJune 25 '93\t30\n"
            "1\tJune 30 '93\t90\n2\tJune 10 '93\t10, 20\n2\tJune 15 '93\t30\n"
            "2\tJune 20 '93\t40, 60, 70",
            "30 > 90 / 10,20 > 30 > 40,60,70",
        ),
        (
            "event_time,event_type,product_id,price,user_id,user_session\n"
            "2019-10-01 00:00:00 UTC,view,44,35.79,541,72d7-a\n"
            "2019-10-01 00:00:05 UTC,cart,39,33.20,541,72d7-a\n"
            "2019-10-01 00:00:01 UTC,view,17,543.10,519,566b-c",
            "44 > 39 / 17",
        ),
        (
            "case:concept:name,concept:name,time:timestamp\nc1,register,2024-01-01 09:00\n"
            "c1,pay,2024-01-02 09:00\nc2,register,2024-01-01 10:00\nc2,cancel,2024-01-03 10:00",
            "register > pay / register > cancel",
        ),
        (
            "Case ID;Activity;Resource;Timestamp\n1;register;Pete;30-12-2010 11:02\n"
            "1;check;Sue;31-12-2010 10:06\n2;register;Mike;30-12-2010 11:32\n"
            "2;pay;Pete;31-12-2010 12:12",
            "register > check / register > pay",
        ),
        (
            "userId,movieId,rating,timestamp\n1,31,2.5,1260759144\n1,10,3.0,1260759100\n"
            "2,10,4.0,835355493",
            "10 > 31 / 10",
        ),
        (
            "Student,Semester,Course\nAnn,1,Maths\nAnn,1,Art\nAnn,2,Logic\nBob,1,Maths\nBob,2,Art",
            "Maths,Art > Logic / Maths > Art",
        ),
        (
            "Customer,Month,Item\nAnn,Feb,jam\nAnn,Jan,tea\nAnn,Jan,rye\nBob,Mar,tea",
            "tea,rye > jam / tea",
        ),
        (
            "Customer,Day,Item\nAnn,Monday,tea\nAnn,Monday,rye\nAnn,Tuesday,jam\nBob,Monday,tea",
            "tea,rye > jam / tea",
        ),
        ("SID,T1,T2,T3\n1,home,search,cart\n2,home,pay,", "home > search > cart / home > pay"),
        ("user,day,item\nZoe\u0308,1,tea\nZoë,2,jam", "tea > jam"),
        ("user,time,page\n1,10:05,cart\n1,9:30,home\n2,11:00,home", "home > cart / home"),
        ("patient,visit,symptom\nP1,V10,rash\nP1,V2,cough\nP2,V1,rash", "cough > rash / rash"),
        ("1 10 a, b\n1 20 c\n2 10 a\n2 15 b, c", "a,b > c / a > b,c"),
    ],
)
def test_sequences(text, expected):
    assert_reads("sequences", text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '{"text": "the cat sat", "label": 1}\n{"text": "the dog sat", "label": 0}',
            "the cat sat / the dog sat",
        ),
        (",0\n0,the cat sat\n1,the dog sat", "the cat sat / the dog sat"),
        ("id text\n1 the cat sat\n2 the dog sat on it", "the cat sat / the dog sat on it"),
        (
            'review,sentiment\n"Good, very good.<br />Yes",positive\nToo long,negative',
            "Good, very good.<br />Yes / Too long",
        ),
        (
            '"0","1467810369","Mon Apr 06 22:19:45 PDT 2009","NO_QUERY","ann","the cat sat, '
            'all day, on the mat by the door"\n'
            '"4","1467810672","Mon Apr 06 22:19:49 PDT 2009","NO_QUERY","bob","dog days"',
            "the cat sat, all day, on the mat by the door / dog days",
        ),
        (
            "i feel glad;joy\ni feel low today;sadness\ni feel fine;joy",
            "i feel glad / i feel low today / i feel fine",
        ),
        ('"","x"\n"1","the cat sat"\n"2","the dog sat"', "the cat sat / the dog sat"),
        ("Nr;Bewertung;Sterne\n1;Gut, sehr gut;5\n2;Zu laut;2", "Gut, sehr gut / Zu laut"),
        ("Sr. No. Sentence\n1 the cat sat\n2 the dog sat", "the cat sat / the dog sat"),
        ("Doc ID Text\n1 the cat sat\n2 the dog sat", "the cat sat / the dog sat"),
        ("No Sentence\n1. the cat sat\n2. the dog sat", "the cat sat / the dog sat"),
    ],
)
def test_documents(text, expected):
    assert_reads("documents", text, expected)


def test_an_arff_id_names_the_basket():
    text = "@attribute TID {T7,T9}\n@attribute tea {t}\n@attribute jam {t}\n@data\nT7,t,?\nT9,t,t"
    assert read("baskets", text).labels == ["T7", "T9"]

"""Files as students, textbooks, R and banks write them. Each reading was decided beforehand."""

import numpy as np
import pandas as pd
import pytest

from mining.coerce import as_baskets, as_events, as_sequences
from mining.errors import InputError
from mining.readers import read
from mining.reading import AmbiguousInputError
from tests.readers.shorthand import written

READ = [
    (
        "baskets",
        "milk bread\nbread butter\nmilk butter jam\nmilk",
        "milk,bread / bread,butter / milk,butter,jam / milk",
    ),
    ("baskets", "S1 S2 S3\nS2 S3\nS3 S4\n", "S1,S2,S3 / S2,S3 / S3,S4"),
    ("baskets", "T1 T2 T5\nT2 T4\nT3 T4\n", "T1,T2,T5 / T2,T4 / T3,T4"),
    ("baskets", "T1,T2,T5\nT2,T4\nT3,T4\n", "T1,T2,T5 / T2,T4 / T3,T4"),
    ("baskets", "B1 milk, tea\nB2 jam\nB3 jam, tea\n", "milk,tea / jam / jam,tea"),
    ("baskets", "T1,S1,S2\nT2,S2\nT3,S1,S3\n", "S1,S2 / S2 / S1,S3"),
    (
        "baskets",
        "T1: milk + bread\nT2: milk\nT3: rye bread + jam + milk",
        "milk,bread / milk / rye bread,jam,milk",
    ),
    ("baskets", "T1: milk & bread\nT2: milk\nT3: bread & jam", "milk,bread / milk / bread,jam"),
    ("baskets", "milk + bread\nmilk\nbread + jam", "milk,bread / milk / bread,jam"),
    (
        "baskets",
        "T1: salt and pepper, tea\nT2: tea, jam\nT3: fish and chips",
        "salt and pepper,tea / tea,jam / fish and chips",
    ),
    ("baskets", "T1: milk/bread\nT2: milk\nT3: bread/jam", "milk,bread / milk / bread,jam"),
    ("baskets", "T1: milk - bread\nT2: milk\nT3: bread - jam", "milk,bread / milk / bread,jam"),
    ("baskets", "1 2 3:10:2 3 5\n2 3:7:3 4\n1 4:9:4 5", "1,2,3 / 2,3 / 1,4"),
    (
        "baskets",
        ",tea,jam,rye\n,cups,jars,loaves\n0,1,0,1\n1,0,1,1\n2,1,1,0\n",
        "tea,rye / jam,rye / tea,jam",
    ),
    (
        "baskets",
        ",tea,jam,rye\n,(0/1),(0/1),(0/1)\nT1,1,0,1\nT2,0,1,1\nT3,1,1,0\n",
        "tea,rye / jam,rye / tea,jam",
    ),
    (
        "baskets",
        "TID & Items \\\\\n\\hline\n1 & a, b \\\\\n2 & b, c \\\\\n3 & a, c \\\\",
        "a,b / b,c / a,c",
    ),
    (
        "baskets",
        "    items                  \n[1] {citrus fruit,margarine}\n[2] {yogurt,"
        "coffee}        \n[3] {whole milk}",
        "citrus fruit,margarine / yogurt,coffee / whole milk",
    ),
    (
        "baskets",
        "id;té;pan;queso\n1;VERDADERO;FALSO;VERDADERO\n2;FALSO;VERDADERO;VERDADERO\n3;"
        "FALSO;FALSO;VERDADERO",
        "té,queso / pan,queso / queso",
    ),
    (
        "baskets",
        "id;thee;brood;kaas\n1;WAAR;ONWAAR;WAAR\n2;ONWAAR;WAAR;WAAR",
        "thee,kaas / brood,kaas",
    ),
    (
        "baskets",
        "id;té;pan;queso\n1;sí;no;sí\n2;no;sí;sí\n3;no;no;sí",
        "té,queso / pan,queso / queso",
    ),
    ("baskets", "(a) milk, tea\n(b) tea, jam\n(c) jam", "milk,tea / tea,jam / jam"),
    ("baskets", "Alice - milk, tea\nBob - tea, jam\nCy - jam", "milk,tea / tea,jam / jam"),
    ("baskets", "T1: a, b; T2: b, c; T3: a", "a,b / b,c / a"),
    ("baskets", "ann:tea,jam\nbo:tea\ncy:jam,rye", "tea,jam / tea / jam,rye"),
    (
        "baskets",
        "a,b\nb,c\na,c\nFind all frequent itemsets with minimum support 2.",
        "a,b / b,c / a,c",
    ),
    (
        "baskets",
        "Consider the following transactions, with minsup 2.\na,b\nb,c\na,c",
        "a,b / b,c / a,c",
    ),
    ("baskets", '[{"id":1,"items":["a","b"]},{"id":2,"items":["b"]}]', "a,b / b"),
    (
        "baskets",
        "TID,Bread,Milk,Eggs\n1,1,0,1\n2,0,1,1\n3,1,1,1\nSupport,2,2,3",
        "Bread,Eggs / Milk,Eggs / Bread,Milk,Eggs",
    ),
    (
        "baskets",
        "TID,Bread,Milk,Eggs\n1,1,0,1\n2,0,1,1\n3,1,1,1\n,2,2,3",
        "Bread,Eggs / Milk,Eggs / Bread,Milk,Eggs",
    ),
    (
        "baskets",
        ",T1,T2,T3\nBread,1,0,1\nMilk,0,1,1\nEggs,1,1,0",
        "Bread,Eggs / Milk,Eggs / Bread,Milk",
    ),
    ("baskets", "TID,Item1,Item2,Item3\n1,a,b,-\n2,a,-,-\n3,b,c,d", "a,b / a / b,c,d"),
    ("baskets", "tea,jam,NaN\ntea,rye,jam\njam,rye,NaN", "tea,jam / tea,rye,jam / jam,rye"),
    ("baskets", "T1\tmilk, bread\nT2\tmilk\nT3\t-\nT4\tjam", "milk,bread / milk /  / jam"),
    ("baskets", "a b c\na b\n...\nb c", "a,b,c / a,b / b,c"),
    ("baskets", "1.\tBread, Milk\n2.\tBread\n3.\tMilk, Tea", "Bread,Milk / Bread / Milk,Tea"),
    ("baskets", "T1 <a, b>\nT2 <b, c>\nT3 <a>", "a,b / b,c / a"),
    (
        "sequences",
        "Object Timestamp Events\nA 10 2, 3, 5\nA 20 6, 1\nA 23 1\nB 11 4, 5, 6\nB 17 2",
        "2,3,5 > 6,1 > 1 / 4,5,6 > 2",
    ),
    (
        "sequences",
        "SID Time(EID) Items\n1 10 C D\n1 15 A B C\n2 15 A B F\n2 20 E",
        "C,D > A,B,C / A,B,F > E",
    ),
    (
        "sequences",
        "  items   sequenceID eventID SIZE\n1 {C,D}   1          10      2\n2 {A,B,"
        "C} 1          15      3\n3 {E}     2          20      1",
        "C,D > A,B,C / E",
    ),
    (
        "sequences",
        "timestamp,visitorid,event,itemid,transactionid\n1433221332117,257,view,355,\n"
        "1433224214164,992,view,248,\n1433221999827,257,addtocart,318,",
        "355 > 318 / 248",
    ),
    ("sequences", "home>search>cart\nhome>cart", "home > search > cart / home > cart"),
    ("sequences", "home - search - cart\nhome - cart", "home > search > cart / home > cart"),
    ("sequences", "a,b;c;d\na;b,c", "a,b > c > d / a > b,c"),
    ("sequences", "S1: a,b; c; d\nS2: a; b,c", "a,b > c > d / a > b,c"),
    ("sequences", "S1: a b | c | d\nS2: a | b c", "a,b > c > d / a > b,c"),
    ("sequences", "S1 S2 S1 S3\nS2 S3 S3\nS3 S1", "S1 > S2 > S1 > S3 / S2 > S3 > S3 / S3 > S1"),
    (
        "sequences",
        "1[2] 2[3] -1 3[1] -1 -2 SUtility:6\n1[1] -1 3[4] -1 -2 SUtility:5",
        "1,2 > 3 / 1 > 3",
    ),
    (
        "sequences",
        "Customer,Jan,Feb,Mar\nAnn,tea,jam,tea\nBob,jam,,rye",
        "tea > jam > tea / jam > rye",
    ),
    (
        "sequences",
        "S1: milk + bread -> jam\nS2: milk -> jam + tea",
        "milk,bread > jam / milk > jam,tea",
    ),
    ("events", "970\n985\n1,000\n1,015\n", "970 / 985 / 1000 / 1015"),
    ("events", "970, 985, 1,000, 1,015", "970 / 985 / 1000 / 1015"),
    ("events", "1,100,200,300", "1 / 100 / 200 / 300"),
    ("events", 'day\n970\n"1,000"\n"1,030"', "970 / 1000 / 1030"),
    ("events", "Day 1\nDay 8\nDay 15", "1 / 8 / 15"),
    ("events", "3, 10, 17 and 24", "3 / 10 / 17 / 24"),
    ("events", "1. 5\n2. 12\n3. 19\n4. 26", "5 / 12 / 19 / 26"),
    ("events", ",0\n0,5\n1,12\n2,19", "5 / 12 / 19"),
    ("events", '"","x"\n"1",5\n"2",12\n"3",19', "5 / 12 / 19"),
    ("events", " [1]  5 12 19\n [4] 26 33", "5 / 12 / 19 / 26 / 33"),
    (
        "events",
        "Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit\n"
        "2024-01-15,2024-01-16,1234,GYM,Health,25.00,\n2024-01-28,2024-01-29,1234,TV,Fun,"
        "9.99,",
        "2024-01-15|GYM|-25 / 2024-01-28|TV|-9.99",
    ),
    (
        "events",
        '"Auftragskonto";"Buchungstag";"Valutadatum";"Buchungstext";"Verwendungszweck";'
        '"Glaeubiger ID";"Lastschrift Ursprungsbetrag";"Beguenstigter/Zahlungspflichtiger";'
        '"Kontonummer/IBAN";"Betrag";"Waehrung"\n"DE001";"15.01.24";"15.01.24";'
        '"LASTSCHRIFT";"Beitrag 1";"DE9";"";"Fit GmbH";"DE02";"-25,00";"EUR"\n"DE001";'
        '"28.01.24";"28.01.24";"LOHN";"Lohn";"";"";"Acme";"DE03";"2.000,00";"EUR"',
        "2024-01-15|Fit GmbH|-25 / 2024-01-28|Acme|2000",
    ),
    (
        "events",
        '"Girokonto";"DE001"\n""\n"Kontostand vom 31.01.2024:";"2.975,00 €"\n""\n'
        '"Buchungsdatum";"Wertstellung";"Status";"Zahlungspflichtige*r";'
        '"Zahlungsempfänger*in";"Verwendungszweck";"Umsatztyp";"IBAN";"Betrag (€)"\n'
        '"15.01.24";"15.01.24";"Gebucht";"Ich";"Fit GmbH";"Beitrag";"Ausgang";"DE02";'
        '"-25"\n"28.01.24";"28.01.24";"Gebucht";"Ich";"Strom AG";"Abschlag";"Ausgang";'
        '"DE03";"-1.000,5"',
        "2024-01-15|Fit GmbH|-25 / 2024-01-28|Strom AG|-1000.5",
    ),
    (
        "events",
        "Bezeichnung Auftragskonto;IBAN Auftragskonto;Bankname Auftragskonto;Buchungstag;"
        "Valutadatum;Name Zahlungsbeteiligter;Verwendungszweck;Betrag;Saldo nach Buchung\n"
        "Giro;DE01;VR Bank;15.01.2024;15.01.2024;Fit GmbH;Beitrag;-25,00;975,00\nGiro;DE01;"
        "VR Bank;28.01.2024;28.01.2024;Acme;Lohn;2000,00;2975,00",
        "2024-01-15|Fit GmbH|-25 / 2024-01-28|Acme|2000",
    ),
    (
        "events",
        "123456789\tEUR\t20240115\t1000,00\t975,00\t20240115\t-25,00\tSEPA Sport BV\n"
        "123456789\tEUR\t20240128\t975,00\t2975,00\t20240128\t2000,00\tSEPA Acme",
        "2024-01-15|SEPA Sport BV|-25 / 2024-01-28|SEPA Acme|2000",
    ),
    (
        "events",
        "Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,"
        "Closing Balance\n********,*****,****,****,****,****,****\n15/01/24,UPI-GYM,0001,"
        '15/01/24,"2,500.00",,"97,500.00"\n28/01/24,NEFT ACME,0002,28/01/24,,"1,20,000.00",'
        '"2,17,500.00"',
        "2024-01-15|UPI-GYM|-2500 / 2024-01-28|NEFT ACME|120000",
    ),
    (
        "events",
        "Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL\n15-01-2024,-,UPI GYM,2500.00,,97500.00,"
        "12\n28-01-2024,-,NEFT ACME,,120000.00,217500.00,12",
        "2024-01-15|UPI GYM|-2500 / 2024-01-28|NEFT ACME|120000",
    ),
    (
        "events",
        "S No.,Value Date,Transaction Date,Cheque Number,Transaction Remarks,"
        "Withdrawal Amount (INR ),Deposit Amount (INR ),Balance (INR )\n1,16/01/2024,"
        "15/01/2024,-,UPI GYM,2500.0,0.0,97500.0\n2,29/01/2024,28/01/2024,-,ACME,0.0,"
        "1200.0,98700.0",
        "2024-01-15|UPI GYM|-2500 / 2024-01-28|ACME|1200",
    ),
    (
        "events",
        'Date,Description,Amount\n15-Jan-2024,GYM,"2,500.00(Dr)"\n28-Jan-2024,ACME,"1,200.00(Cr)"',
        "2024-01-15|GYM|-2500 / 2024-01-28|ACME|1200",
    ),
    (
        "events",
        '"Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net",'
        '"Shipping and Handling Amount","Balance"\n"15/01/2024","08:00:00","GMT","Tunes",'
        '"Payment","Completed","GBP","-9.99","0.00","-9.99","0.00","0.00"\n"28/01/2024",'
        '"08:00:00","GMT","Shop","Payment","Completed","GBP","-20.00","0.00","-20.00",'
        '"2.00","0.00"',
        "2024-01-15|Tunes|-9.99 / 2024-01-28|Shop|-20",
    ),
    (
        "events",
        "01/15/2024,GYM,25.00,,975.00\n01/28/2024,ACME,,2000.00,2975.00",
        "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
    ),
    (
        "events",
        "Date,Description,Out,In,Balance\n15/01/2024,GYM,25.00,,975.00\n28/01/2024,ACME,,"
        "2000.00,2975.00",
        "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
    ),
    (
        "events",
        "Date,Description,Income,Expense\n15/01/2024,GYM,,25.00\n28/01/2024,ACME,2000.00,",
        "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
    ),
    (
        "events",
        "Datum;Text;Belastung;Gutschrift;Saldo\n15.01.2024;Fit;25.00;;975.00\n28.01.2024;"
        "Acme;;2'000.00;2'975.00",
        "2024-01-15|Fit|-25 / 2024-01-28|Acme|2000",
    ),
    (
        "events",
        "15 Jan 2024 Gym 25.00 975.00\n28 Jan 2024 Acme Ltd 20.00 955.00",
        "2024-01-15|Gym|25 / 2024-01-28|Acme Ltd|20",
    ),
    (
        "documents",
        "Doc 1 new home sales top forecasts\nDoc 2 home sales rise in july",
        "new home sales top forecasts / home sales rise in july",
    ),
    ("documents", 'd1 = "the cat sat"\nd2 = "the dog sat"', "the cat sat / the dog sat"),
    (
        "documents",
        "Document 1:\nThe cat sat.\n\nDocument 2:\nThe dog sat.",
        "The cat sat. / The dog sat.",
    ),
    (
        "documents",
        "(1) John likes films.\n(2) Mary likes football.",
        "John likes films. / Mary likes football.",
    ),
    ("documents", "Doc 1 - the cat sat\nDoc 2 - the dog sat", "the cat sat / the dog sat"),
    (
        "documents",
        '{"text": "the cat sat", "label": 1}\n{"text": "the dog sat", "label": 0}',
        "the cat sat / the dog sat",
    ),
    ("documents", 'docs = {"d1": "the cat sat", "d2": "the dog sat"}', "the cat sat / the dog sat"),
    ("documents", '"the cat sat",\n"the dog sat",\n"a cat"', "the cat sat / the dog sat / a cat"),
    ("documents", ",0\n0,the cat sat\n1,the dog sat", "the cat sat / the dog sat"),
    ("baskets", "TID,Bread,Milk\n1,1,0\n2,1,1\n3,2,1", "Bread / Bread,Milk / Bread,Milk"),
    ("baskets", 'item,tidset\na,"1,2"\nb,"2,3"\nc,"1,3"', "a,c / a,b / b,c"),
    ("baskets", "bread: T1, T2\nmilk: T2, T3\njam: T1", "bread,jam / bread,milk / milk"),
    ("baskets", "Item TID_set\nI1 {T100, T400}\nI2 {T100, T200}", "I1,I2 / I2 / I1"),
    (
        "baskets",
        "TID,Items\n1,Bread & Butter\n2,Bread\n3,Butter & Jam",
        "Bread,Butter / Bread / Butter,Jam",
    ),
    ("baskets", "T1: a | b\nT2: b\nT3: a | c", "a,b / b / a,c"),
    (
        "baskets",
        "0    [a, b]\n1       [b]\n2    [a, c]\nName: items, dtype: object",
        "a,b / b / a,c",
    ),
    (
        "baskets",
        "TID\tItems\n10\tA, C, D\n20\tB, C, E\n30\tA, B, C, E\n40\tB, E\nSupmin = 2",
        "A,C,D / B,C,E / A,B,C,E / B,E",
    ),
    ("sequences", "Sequence ID Event Sequence\n1 <a b>\n2 <(a b) c>", "a > b / a,b > c"),
    (
        "sequences",
        "Customer Visit Sequence\n1 home -> cart\n2 home -> pay",
        "home > cart / home > pay",
    ),
    ("events", "1,2,3\n10,100", "1 / 2 / 3 / 10 / 100"),
    ("events", "10,100,200\n5,150", "10 / 100 / 200 / 5 / 150"),
    (
        "events",
        "1. 2024-01-15\n2. 2024-02-15\n3. 2024-03-15",
        "2024-01-15 / 2024-02-15 / 2024-03-15",
    ),
    (
        "events",
        '[{"date":"2024-01-15","name":"Gym","amount":-25.5},{"date":"2024-02-15",'
        '"name":"Gym","amount":-25.5}]',
        "2024-01-15|Gym|-25.5 / 2024-02-15|Gym|-25.5",
    ),
    (
        "events",
        "Date,Payee,Withdrawal (Dr)/Deposit (Cr),Balance\n15/01/2024,Gym,25.00(Dr),"
        "1.00(Cr)\n28/01/2024,Pay,5.00(Cr),6.00(Cr)",
        "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
    ),
    (
        "events",
        "Date,Description,Debit/Credit\n15/01/2024,Gym,-25.00\n28/01/2024,Pay,5.00",
        "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
    ),
    (
        "events",
        "Datum;Naam;Af;Bij\n15-01-2024;Gym;25,00;\n28-01-2024;Pay;;5,00",
        "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
    ),
    (
        "events",
        "Date,Value Date,Description\n15/01/2024,15/01/2024,Gym\n28/01/2024,28/01/2024,Pay",
        "2024-01-15|Gym / 2024-01-28|Pay",
    ),
    ("documents", '"Go on, then"\n"He said ""no"" twice"', 'Go on, then / He said "no" twice'),
    ("documents", "S3 is cheap\nS4 is dear", "S3 is cheap / S4 is dear"),
    ("documents", "Corpus:\nD1: the cat sat\nD2: the dog sat", "the cat sat / the dog sat"),
    ("baskets", "#1 Bread, Milk\n#2 Bread\n#3 Milk, Tea", "bread,milk / bread / milk,tea"),
    ("baskets", "A\tbread, milk\nB\tbread\nC\tmilk, tea", "bread,milk / bread / milk,tea"),
    ("baskets", "i. bread, milk\nii. bread\niii. milk, tea", "bread,milk / bread / milk,tea"),
    ("baskets", "'bread', 'milk'\n'bread'\n'milk', 'tea'", "bread,milk / bread / milk,tea"),
    ("baskets", "bread, milk.\nbread.\nmilk, tea.", "bread,milk / bread / milk,tea"),
    ("baskets", "bread,milk;\nbread;\nmilk,tea;", "bread,milk / bread / milk,tea"),
    ("baskets", "TID,bread,milk,tea\n1,*,*,\n2,*,,\n3,,*,*", "bread,milk / bread / milk,tea"),
    ("baskets", "TID,bread,milk,tea\n1,+,+,-\n2,+,-,-\n3,-,+,+", "bread,milk / bread / milk,tea"),
    (
        "baskets",
        "bread\tmilk\nbread\nmilk\ttea\n\nSource: my notes",
        "bread,milk / bread / milk,tea",
    ),
    (
        "events",
        "Date,Name,Amount,Income/Expense\n15/01/2024,Gym,25,Expense\n28/01/2024,Pay,5,Income",
        "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
    ),
    ("baskets", 'Item,TID set,Support\na,"1,2",2\nb,"2,3,4",3', "a / a,b / b / b"),
    ("baskets", "Item TID-list Support\na {T1, T2} 2\nb {T2} 1", "a / a,b"),
]
ASKED = [
    (
        "baskets",
        "whole milk\nbrown bread\nwhole milk\norange juice\n",
        "whole milk / brown bread / whole milk / orange juice",
    ),
    (
        "baskets",
        "whole milk\nbread\nwhole milk\ntea\nice cream",
        "whole milk / bread / whole milk / tea / ice cream",
    ),
    (
        "baskets",
        "T1: whole milk\nT2: rye bread\nT3: whole milk",
        "whole milk / rye bread / whole milk",
    ),
    (
        "baskets",
        "S1,milk,tea\nS1,jam\nS2,jam,tea\nS1,tea\n",
        "S1,milk,tea / S1,jam / S2,jam,tea / S1,tea",
    ),
    ("baskets", "C1,I1,I2\nC2,I2\nC3,I1,I3\n", "I1,I2 / I2 / I1,I3"),
    ("baskets", "101,1,2\n102,2\n103,1,3\n", "1,2 / 2 / 1,3"),
    (
        "baskets",
        "ticket,movie\npopcorn,cola\ncola,nachos\n",
        "ticket,movie / popcorn,cola / cola,nachos",
    ),
    ("baskets", "date\nfig,plum\nfig\n", "date / fig,plum / fig"),
    ("baskets", "stock,carrot\nrice,peas\npeas,ham\n", "stock,carrot / rice,peas / peas,ham"),
    (
        "baskets",
        "T1: milk and bread\nT2: milk\nT3: bread, jam and milk",
        "milk,bread / milk / bread,jam,milk",
    ),
    ("baskets", "milk, jam, and bread\nmilk\nbread and jam", "milk,jam,bread / milk / bread,jam"),
    ("baskets", "a, b, c\na b\nb, c", "a,b,c / a,b / b,c"),
    (
        "baskets",
        "milk,bread\nmilk;jam\nbread,jam\ntea,jam",
        "milk,bread / milk,jam / bread,jam / tea,jam",
    ),
    (
        "baskets",
        "Ann,tea,jam\nBob,tea\nCy,jam,rye\nDi,tea,rye\nEd,rye,jam\nFlo,tea",
        "tea,jam / tea / jam,rye / tea,rye / rye,jam / tea",
    ),
    ("sequences", "page,cart\nhome,search\nhome,pay", "page > cart / home > search / home > pay"),
    (
        "sequences",
        "<(whole milk), (bread)>\n<(bread), (ice cream), (whole milk)>",
        "whole milk > bread / bread > ice cream > whole milk",
    ),
    ("events", "950 1,100 1,250", "950 / 1100 / 1250"),
    ("events", "24-01-15\n24-02-15\n24-03-15", "2024-01-15 / 2024-02-15 / 2024-03-15"),
    ("events", "10, 40, 70,100, 130", "10 / 40 / 70 / 100 / 130"),
]
ORDINARY = [
    (
        "baskets",
        "TID Items\n1 Bread, Milk\n2 Bread, Diapers, Beer, Eggs\n3 Milk, Diapers, Beer, Cola",
        "bread,milk / bread,diapers,beer,eggs / milk,diapers,beer,cola",
    ),
    (
        "baskets",
        "TID List of item IDs\nT100 I1, I2, I5\nT200 I2, I4\nT300 I2, I3",
        "I1,I2,I5 / I2,I4 / I2,I3",
    ),
    (
        "sequences",
        "SID sequence\n10 <a(abc)(ac)d>\n20 <(ad)c(bc)>",
        "a > a,b,c > a,c > d / a,d > c > b,c",
    ),
    (
        "sequences",
        "Customer Id Customer Sequence\n1 < (30) (90) >\n2 < (10 20) (30) (40 60 70) >",
        "30 > 90 / 10,20 > 30 > 40,60,70",
    ),
    ("baskets", "A,B,C\nB,C\nC,D\nD,E", "A,B,C / B,C / C,D / D,E"),
    ("baskets", "a,x\nb,x,y\nc,y\nd,x,y\na,y", "a,x / b,x,y / c,y / d,x,y / a,y"),
    ("baskets", "A1,B1,C2\nA2,B1\nA1,B2,C1", "A1,B1,C2 / A2,B1 / A1,B2,C1"),
    (
        "baskets",
        "salt & vinegar crisps,cola\ncola,nuts\nnuts,salt & vinegar crisps",
        "salt & vinegar crisps,cola / cola,nuts / nuts,salt & vinegar crisps",
    ),
    ("baskets", "fish and chips,tea\ntea,cake\ncake", "fish and chips,tea / tea,cake / cake"),
    ("baskets", "C++,Java\nC#,Java\nC++,Python", "C++,Java / C#,Java / C++,Python"),
    (
        "baskets",
        "rolls/buns,soda\nsoda,yogurt\nrolls/buns",
        "rolls/buns,soda / soda,yogurt / rolls/buns",
    ),
    (
        "baskets",
        "vitamin A,vitamin C\nvitamin C,zinc\nzinc",
        "vitamin A,vitamin C / vitamin C,zinc / zinc",
    ),
    (
        "baskets",
        "age=young,income=high\nage=old,income=high\nage=young",
        "age=young,income=high / age=old,income=high / age=young",
    ),
    ("baskets", "age>30,car\nage<=30,bike\nage>30,bike", "age>30,car / age<=30,bike / age>30,bike"),
    ("baskets", "CS101,MA201\nCS101,PH100,MA201\nMA201", "CS101,MA201 / CS101,PH100,MA201 / MA201"),
    ("baskets", "CS 101,MA 201\nCS 101\nMA 201,PH 100", "CS 101,MA 201 / CS 101 / MA 201,PH 100"),
    ("baskets", "🍎,🍺\n🍎\n🍺,🍚", "🍎,🍺 / 🍎 / 🍺,🍚"),
    ("baskets", "P1,P2,P3\nP2,P4\nP3,P4,P5", "P1,P2,P3 / P2,P4 / P3,P4,P5"),
    ("baskets", "1,2,5\n2,4\n2,3\n1,2,4\n1,3", "1,2,5 / 2,4 / 2,3 / 1,2,4 / 1,3"),
    ("baskets", "5,1,2\n6,2\n9,1,3\n2,3", "5,1,2 / 6,2 / 9,1,3 / 2,3"),
    ("baskets", "Coca-Cola,T-shirt\nT-shirt,7-Up\n7-Up", "Coca-Cola,T-shirt / T-shirt,7-Up / 7-Up"),
    (
        "baskets",
        "milk (2%),bread\nbread\nmilk (2%),eggs",
        "milk (2%),bread / bread / milk (2%),eggs",
    ),
    (
        "baskets",
        "Star Wars: A New Hope,Alien\nAlien,Heat\nHeat",
        "Star Wars: A New Hope,Alien / Alien,Heat / Heat",
    ),
    (
        "baskets",
        "tea - green,jam\ncoffee - black,jam,tea - green",
        "tea - green,jam / coffee - black,jam,tea - green",
    ),
    (
        "baskets",
        "bread,milk\nbread,diaper,beer,eggs\nmilk,diaper,beer,coke\nbread,milk,diaper,"
        "beer\nbread,milk,diaper,coke",
        "bread,milk / bread,diaper,beer,eggs / milk,diaper,beer,coke / bread,milk,diaper,"
        "beer / bread,milk,diaper,coke",
    ),
    (
        "baskets",
        "M,O,N,K,E,Y\nD,O,N,K,E,Y\nM,A,K,E\nM,U,C,K,Y",
        "M,O,N,K,E,Y / D,O,N,K,E,Y / M,A,K,E / M,U,C,K,Y",
    ),
    (
        "baskets",
        "apple,beer,rice\nmilk,beer,rice\npear,beer\ntea,rice\napple,rice",
        "apple,beer,rice / milk,beer,rice / pear,beer / tea,rice / apple,rice",
    ),
    ("baskets", "pen,ink\nbook,ink\nruler,pen", "pen,ink / book,ink / ruler,pen"),
    ("baskets", "A,B\nA,C\nB,C\nA,B", "A,B / A,C / B,C / A,B"),
    ("baskets", "TV,DVD\nTV\nDVD,PC", "TV,DVD / TV / DVD,PC"),
    ("baskets", "Gin & Tonic,Gin,Nuts\nGin,Nuts\nNuts", "Gin & Tonic,Gin,Nuts / Gin,Nuts / Nuts"),
    ("baskets", "a b c\nb c\nc d", "a,b,c / b,c / c,d"),
    ("baskets", "I1 I2 I5\nI2 I4\nI3 I4", "I1,I2,I5 / I2,I4 / I3,I4"),
    ("baskets", "A1 B1\nA2 B1 C1\nA1 C2", "A1,B1 / A2,B1,C1 / A1,C2"),
    (
        "baskets",
        "bread milk\nbread beer eggs\nmilk beer",
        "bread,milk / bread,beer,eggs / milk,beer",
    ),
    (
        "baskets",
        "T1: bread milk\nT2: bread beer eggs\nT3: milk beer",
        "bread,milk / bread,beer,eggs / milk,beer",
    ),
    ("baskets", "T1 - bread, milk\nT2 - bread\nT3 - milk, tea", "bread,milk / bread / milk,tea"),
    (
        "sequences",
        "/home,/cart,/home/sale\n/home,/sale,/cart",
        "/home > /cart > /home/sale / /home > /sale > /cart",
    ),
    (
        "sequences",
        "shop/tea,shop/jam,shop\nshop,shop/tea",
        "shop/tea > shop/jam > shop / shop > shop/tea",
    ),
    (
        "sequences",
        "home -> terms and conditions -> cart\nhome -> cart",
        "home > terms and conditions > cart / home > cart",
    ),
]


def parsed(kind, shorthand):
    """The records, with no regard to the order or letter case of items, or to trailing zeros."""
    records = shorthand.split(" / ")
    if kind in ("baskets", "sequences"):
        return [[set(e.lower().split(",")) for e in record.split(" > ")] for record in records]
    if kind == "events":
        return [record.split("|") for record in records]
    return records


def found(dataset):
    if dataset.kind != "events":
        return parsed(dataset.kind, written(dataset))
    amounts = [f"{amount.normalize():f}" for amount in dataset.amounts]
    columns = filter(None, (dataset.values, dataset.payees, amounts))
    return [list(map(str, event)) for event in zip(*columns, strict=True)]


@pytest.mark.parametrize(("kind", "text", "expected"), READ)
def test_it_is_read_rightly(kind, text, expected):
    assert found(read(kind, text)) == parsed(kind, expected)


@pytest.mark.parametrize(("kind", "text", "expected"), ASKED)
def test_a_doubt_is_asked_and_the_answer_holds(kind, text, expected):
    with pytest.raises(AmbiguousInputError) as asked:
        read(kind, text)
    answers = [read(kind, text, options={asked.value.option: v}) for v in asked.value.readings]
    assert parsed(kind, expected) in map(found, answers)


@pytest.mark.parametrize(("kind", "text", "expected"), ORDINARY)
def test_ordinary_homework_gets_no_question_or_notice(kind, text, expected):
    dataset = read(kind, text)
    assert (found(dataset), dataset.reading.notices) == (parsed(kind, expected), ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("whole milk\nskimmed milk\ntea", "read as two items"),
        ("T1: whole milk\nT2: tea", "read as two items"),
        ("T1,T2,T3\nbread,milk,jam\neggs,bread,milk", "“T1” was read as an item"),
        ("a -> b\nb -> c", "“->” was read as an item"),
        ("bread\nmilk\n\nbread\ntea", "No basket has more than one item"),
        ("a,b; b,c; a,c", "one basket"),
        ("T1 bread, milk T2 bread T3 tea", "one basket"),
    ],
)
def test_signs_of_a_wrong_reading_are_pointed_out(text, words):
    assert words in " ".join(read("baskets", text).reading.notices)


def test_commas_cannot_both_part_numbers_and_mark_thousands():
    with pytest.raises(InputError, match="thousands"):
        read("events", "985,1,000,1,015")


def test_a_document_reads_alike_in_any_spelling_of_accents_and_spaces():
    text = "Un café noir. Le café est bon."
    typed = text.replace("é", "e\u0301").replace(" ", "\u00a0")
    plain, other = (read("sequences", t, options={"layout": "text"}) for t in (text, typed))
    assert written(other) == written(plain) == "un > café > noir / le > café > est > bon"


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        (pd.crosstab(pd.Series([1, 1, 1, 2]), pd.Series([10, 10, 20, 20])), [[10, 20], [20]]),
        (pd.DataFrame({"id": [0, 1], "a": [True, False], "b": [True, True]}), [["a", "b"], ["b"]]),
        (pd.DataFrame([["a", "b"], ["b", ""]]), [["a", "b"], ["b"]]),
        (pd.DataFrame([["a", "b"], ["b", 0]]), [["a", "b"], ["b"]]),
    ],
)
def test_frames_of_baskets(frame, expected):
    assert as_baskets(frame).records() == expected


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (np.array([[1, 0, 1], [0, 1, 1]]), "one-hot"),
        (
            pd.DataFrame([["jam", None], ["rye", "tea"], ["tea", "jam"]], columns=["tea", "jam"]),
            "header=None",
        ),
    ],
)
def test_a_table_that_would_be_misread_is_refused(data, words):
    with pytest.raises(InputError, match=words):
        as_baskets(data)


def test_a_frame_with_a_list_for_each_event():
    frame = pd.DataFrame(
        {"sid": [1, 1, 2], "eid": [20, 10, 5], "items": [["a", "b"], ["c"], ["a"]]}
    )
    assert written(as_sequences(frame)) == "c > a,b / a"


def test_an_index_of_dates_gives_the_dates():
    series = pd.Series([-25, -30], index=pd.to_datetime(["2024-01-01", "2024-02-01"]))
    assert written(as_events(series)) == "2024-01-01 -25 / 2024-02-01 -30"

"""Statements as banks in several countries export them."""

import pytest

from mining.errors import InputError
from mining.readers import read
from tests.readers.shorthand import assert_reads


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit\n"
            "2024-01-15,2024-01-16,1234,GYM,Health,25.00,\n"
            "2024-01-28,2024-01-29,1234,TV,Fun,9.99,",
            "2024-01-15|GYM|-25 / 2024-01-28|TV|-9.99",
        ),
        (
            '"Auftragskonto";"Buchungstag";"Valutadatum";"Buchungstext";"Verwendungszweck";'
            '"Glaeubiger ID";"Lastschrift Ursprungsbetrag";"Beguenstigter/Zahlungspflichtiger";'
            '"Kontonummer/IBAN";"Betrag";"Waehrung"\n"DE001";"15.01.24";"15.01.24";'
            '"LASTSCHRIFT";"Beitrag 1";"DE9";"";"Fit GmbH";"DE02";"-25,00";"EUR"\n'
            '"DE001";"28.01.24";"28.01.24";"LOHN";"Lohn";"";"";"Acme";"DE03";"2.000,00";"EUR"',
            "2024-01-15|Fit GmbH|-25 / 2024-01-28|Acme|2000",
        ),
        (
            '"Girokonto";"DE001"\n""\n"Kontostand vom 31.01.2024:";"2.975,00 €"\n""\n'
            '"Buchungsdatum";"Wertstellung";"Status";"Zahlungspflichtige*r";'
            '"Zahlungsempfänger*in";"Verwendungszweck";"Umsatztyp";"IBAN";"Betrag (€)"\n'
            '"15.01.24";"15.01.24";"Gebucht";"Ich";"Fit GmbH";"Beitrag";"Ausgang";"DE02";'
            '"-25"\n"28.01.24";"28.01.24";"Gebucht";"Ich";"Strom AG";"Abschlag";"Ausgang";'
            '"DE03";"-1.000,5"',
            "2024-01-15|Fit GmbH|-25 / 2024-01-28|Strom AG|-1000.5",
        ),
        (
            "Bezeichnung Auftragskonto;IBAN Auftragskonto;Bankname Auftragskonto;Buchungstag;"
            "Valutadatum;Name Zahlungsbeteiligter;Verwendungszweck;Betrag;Saldo nach Buchung\n"
            "Giro;DE01;VR Bank;15.01.2024;15.01.2024;Fit GmbH;Beitrag;-25,00;975,00\n"
            "Giro;DE01;VR Bank;28.01.2024;28.01.2024;Acme;Lohn;2000,00;2975,00",
            "2024-01-15|Fit GmbH|-25 / 2024-01-28|Acme|2000",
        ),
        (
            "123456789\tEUR\t20240115\t1000,00\t975,00\t20240115\t-25,00\tSEPA Sport BV\n"
            "123456789\tEUR\t20240128\t975,00\t2975,00\t20240128\t2000,00\tSEPA Acme",
            "2024-01-15|SEPA Sport BV|-25 / 2024-01-28|SEPA Acme|2000",
        ),
        (
            "Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing "
            "Balance\n********,*****,****,****,****,****,****\n"
            '15/01/24,UPI-GYM,0001,15/01/24,"2,500.00",,"97,500.00"\n'
            '28/01/24,NEFT ACME,0002,28/01/24,,"1,20,000.00","2,17,500.00"',
            "2024-01-15|UPI-GYM|-2500 / 2024-01-28|NEFT ACME|120000",
        ),
        (
            "Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL\n"
            "15-01-2024,-,UPI GYM,2500.00,,97500.00,12\n"
            "28-01-2024,-,NEFT ACME,,120000.00,217500.00,12",
            "2024-01-15|UPI GYM|-2500 / 2024-01-28|NEFT ACME|120000",
        ),
        (
            "S No.,Value Date,Transaction Date,Cheque Number,Transaction Remarks,Withdrawal "
            "Amount (INR ),Deposit Amount (INR ),Balance (INR )\n"
            "1,16/01/2024,15/01/2024,-,UPI GYM,2500.0,0.0,97500.0\n"
            "2,29/01/2024,28/01/2024,-,ACME,0.0,1200.0,98700.0",
            "2024-01-15|UPI GYM|-2500 / 2024-01-28|ACME|1200",
        ),
        (
            'Date,Description,Amount\n15-Jan-2024,GYM,"2,500.00(Dr)"\n'
            '28-Jan-2024,ACME,"1,200.00(Cr)"',
            "2024-01-15|GYM|-2500 / 2024-01-28|ACME|1200",
        ),
        (
            '"Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net",'
            '"Shipping and Handling Amount","Balance"\n"15/01/2024","08:00:00","GMT","Tunes",'
            '"Payment","Completed","GBP","-9.99","0.00","-9.99","0.00","0.00"\n"28/01/2024",'
            '"08:00:00","GMT","Shop","Payment","Completed","GBP","-20.00","0.00","-20.00",'
            '"2.00","0.00"',
            "2024-01-15|Tunes|-9.99 / 2024-01-28|Shop|-20",
        ),
        (
            "01/15/2024,GYM,25.00,,975.00\n01/28/2024,ACME,,2000.00,2975.00",
            "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
        ),
        (
            "Date,Description,Out,In,Balance\n15/01/2024,GYM,25.00,,975.00\n"
            "28/01/2024,ACME,,2000.00,2975.00",
            "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
        ),
        (
            "Date,Description,Income,Expense\n15/01/2024,GYM,,25.00\n28/01/2024,ACME,2000.00,",
            "2024-01-15|GYM|-25 / 2024-01-28|ACME|2000",
        ),
        (
            "Datum;Text;Belastung;Gutschrift;Saldo\n15.01.2024;Fit;25.00;;975.00\n"
            "28.01.2024;Acme;;2'000.00;2'975.00",
            "2024-01-15|Fit|-25 / 2024-01-28|Acme|2000",
        ),
        (
            "15 Jan 2024 Gym 25.00 975.00\n28 Jan 2024 Acme Ltd 20.00 955.00",
            "2024-01-15|Gym|25 / 2024-01-28|Acme Ltd|20",
        ),
        ("1. 2024-01-15\n2. 2024-02-15\n3. 2024-03-15", "2024-01-15 / 2024-02-15 / 2024-03-15"),
        (
            '[{"date":"2024-01-15","name":"Gym","amount":-25.5},{"date":"2024-02-15",'
            '"name":"Gym","amount":-25.5}]',
            "2024-01-15|Gym|-25.5 / 2024-02-15|Gym|-25.5",
        ),
        (
            "Date,Payee,Withdrawal (Dr)/Deposit (Cr),Balance\n"
            "15/01/2024,Gym,25.00(Dr),1.00(Cr)\n28/01/2024,Pay,5.00(Cr),6.00(Cr)",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
        ),
        (
            "Date,Description,Debit/Credit\n15/01/2024,Gym,-25.00\n28/01/2024,Pay,5.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
        ),
        (
            "Datum;Naam;Af;Bij\n15-01-2024;Gym;25,00;\n28-01-2024;Pay;;5,00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
        ),
        (
            "Date,Value Date,Description\n15/01/2024,15/01/2024,Gym\n28/01/2024,28/01/2024,Pay",
            "2024-01-15|Gym / 2024-01-28|Pay",
        ),
        (
            "Date,Name,Amount,Income/Expense\n15/01/2024,Gym,25,Expense\n28/01/2024,Pay,5,Income",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|5",
        ),
        (
            "Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,"
            "Balance\nCARD_PAYMENT,Current,2024-01-15 08:00:00,2024-01-15 09:00:00,Gym,-25.00,"
            "0.00,GBP,COMPLETED,75.00\nTOPUP,Current,2024-01-28 08:00:00,2024-01-28 08:00:01,"
            "Pay,20.00,0.00,GBP,COMPLETED,95.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Transaction ID,Date,Time,Type,Name,Emoji,Category,Amount,Currency,Local amount,"
            "Local currency,Notes and #tags,Address,Receipt,Description,Category split,Money "
            "Out,Money In\ntx_01,15/01/2024,08:00:00,Card payment,Gym,,Bills,-25.00,GBP,-25.00,"
            "GBP,,,,GYM LONDON,,-25.00,\ntx_02,28/01/2024,09:00:00,Faster payment,Pay,,Income,"
            "20.00,GBP,20.00,GBP,,,,WAGE,,,20.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            '"Datum","Naam / Omschrijving","Rekening","Tegenrekening","Code","Af Bij","Bedrag '
            '(EUR)","Mutatiesoort","Mededelingen"\n'
            '"20240115","Gym","NL01INGB01","NL02","IC","Af","25,00","Incasso","Naam: Gym"\n'
            '"20240128","Pay","NL01INGB01","NL03","OV","Bij","20,00","Overschrijving","Loon"',
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Data;Lançamento;Valor (R$);Saldo (R$)\n15/01/2024;Gym;-1.025,00;75,00\n"
            "28/01/2024;Pay;20,00;95,00",
            "2024-01-15|Gym|-1025 / 2024-01-28|Pay|20",
        ),
        (
            "Data contabile;Data valuta;Descrizione;Entrate;Uscite\n"
            "15/01/2024;15/01/2024;Gym;;25,00\n28/01/2024;28/01/2024;Pay;20,00;",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Bokföringsdag;Text;Belopp;Saldo\n2024-01-15;Gym;-1 025,00;75,00\n"
            "2024-01-28;Pay;20,00;95,00",
            "2024-01-15|Gym|-1025 / 2024-01-28|Pay|20",
        ),
        (
            "#Data operacji;#Opis operacji;#Rachunek;#Kategoria;#Kwota;\n"
            "2024-01-15;Gym;eKonto 1111;Sport i hobby;-25,00 PLN;\n"
            "2024-01-28;Pay;eKonto 1111;Wynagrodzenie;20,00 PLN;",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "交易时间,交易类型,交易对方,商品,收/支,金额(元),支付方式\n"
            "2024-01-15 08:00:00,商户消费,健身房,月卡会员费,支出,¥25.00,零钱\n"
            "2024-01-28 09:00:00,转账,小李,转账备注,收入,¥20.00,零钱",
            "2024-01-15|健身房|-25 / 2024-01-28|小李|20",
        ),
        (
            "Дата;Описание;Сумма\n15.01.2024;Зал;-1 025,00 ₽\n28.01.2024;Зарплата;20,00 ₽",
            "2024-01-15|Зал|-1025 / 2024-01-28|Зарплата|20",
        ),
        (
            'Description,,Summary Amt.\nBeginning balance as of 01/01/2024,,"100.00"\n'
            'Total credits,,"20.00"\nTotal debits,,"-25.00"\n'
            'Ending balance as of 01/31/2024,,"95.00"\n\nDate,Description,Amount,Running Bal.\n'
            '01/15/2024,Gym,"-25.00","75.00"\n01/28/2024,Pay,"20.00","95.00"',
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            '15/01/2024,"-25.00","Gym","+75.00"\n28/01/2024,"+20.00","Pay","+95.00"',
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Transaction Date,Transaction Type,Sort Code,Account Number,Transaction "
            "Description,Debit Amount,Credit Amount,Balance\n"
            "15/01/2024,DD,'11-22-33,12345678,Gym,25.00,,75.00\n"
            "28/01/2024,FPI,'11-22-33,12345678,Pay,,20.00,95.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Number,Date,Account,Amount,Subcategory,Memo\n"
            ",15/01/2024,20-11-22 12345678,-25.00,Direct Debit,Gym\n"
            ",28/01/2024,20-11-22 12345678,20.00,Counter Credit,Pay",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Date,Description,Amount\n15/01/2024,Gym,-25.00\n,Tea,-3.00\n28/01/2024,Pay,20.00",
            "2024-01-15|Gym|-25 / 2024-01-15|Tea|-3 / 2024-01-28|Pay|20",
        ),
        (
            "Fecha;Concepto;Ingresos;Gastos\n15/01/2024;Gym;;25,00\n28/01/2024;Pay;20,00;",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Date,Description,Amount\n15/01/2024,Gym,R-25.00\n28/01/2024,Pay,R20.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
        (
            "Tanggal;Keterangan;Jumlah\n15/01/2024;Gym;-Rp 25.000,00\n28/01/2024;Pay;Rp 20.000,00",
            "2024-01-15|Gym|-25000 / 2024-01-28|Pay|20000",
        ),
        (
            "Datum;Text;Betrag\n15.01.2024;Gym;-25,-\n28.01.2024;Pay;20,50",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20.5",
        ),
        (
            "15/01/2024,GYM   LONDON,-25.00\n28/01/2024,ACME  LTD,20.00",
            "2024-01-15|GYM LONDON|-25 / 2024-01-28|ACME LTD|20",
        ),
        (
            "Date,Description,Amount\n15/01/2024,Gym,-25.00\n,Total for the day,-25.00\n"
            "28/01/2024,Pay,20.00\n,Net change,-5.00",
            "2024-01-15|Gym|-25 / 2024-01-28|Pay|20",
        ),
    ],
)
def test_statements(text, expected):
    assert_reads("events", text, expected)


@pytest.mark.parametrize("text", ["!Type:Bank\nD01/15/2024\nT-25.00\n^", "OFXHEADER:100\n<OFX>"])
def test_a_format_that_is_no_table_is_named(text):
    with pytest.raises(InputError, match="QIF or OFX"):
        read("events", text)

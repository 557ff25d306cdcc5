import pytest

from mining.errors import InputError
from mining.readers import read
from mining.reading import AmbiguousInputError
from tests.readers.shorthand import reads


@pytest.mark.parametrize(
    "text",
    [
        "9 20 11",
        "9,20,11",
        "9\n20\n11\n",
        "9.0\n20.0\n11.0",
        "day\n9\n20\n11",
        "Days: 9, 20, 11",
        "Days of May 2024\n\n9; 20; 11",
        "days <- c(9, 20, 11)",
        "{9, 20,\n 11}",
        ",day\n0,9\n1,20\n2,11",
    ],
)
def test_day_numbers(text):
    assert reads("events", text) == "9 / 20 / 11"


@pytest.mark.parametrize(
    "text",
    [
        "2024-01-31, 2024-02-03",
        "2024-01-31 2024-02-03",
        "['2024-01-31', '2024-02-03']",
        "Date\n31/01/2024\n3/2/2024",
        "1/31/24\n2/3/24",
        "31.01.2024\n2024/02/03",
        "20240131\n20240203",
        "Wednesday, January 31st, 2024\nSat 3rd Feb 2024",
        "31 janv. 2024\n3. Februar 2024",
        "2024年1月31日\n2024年2月3日",
        "31JAN2024\n03FEB2024",
        "1/31/2024 11:59:00 PM\n2024-02-03T00:10:00.000+1300",
        "Rent payments\n\n2024-01-31\n2024-02-03",
        "id,date\n1,45322\n2,45325",
        "date\n45322\n45325",
        "id,timestamp\n1,1706700000\n2,1706950000",
    ],
)
def test_dates(text):
    assert reads("events", text) == "2024-01-31 / 2024-02-03"


@pytest.mark.parametrize(
    "text",
    [
        '2024-01-31,Rent Co,"-1,250.00"\n2024-02-03,Pay,20.50',
        "amount,payee,date\n-1250.00,Rent Co,2024-01-31\n20.50,Pay,2024-02-03",
        "Date\tPayee\tAmount\n31 Jan 2024\tRent Co\t(£1,250.00)\n3 Feb 2024\tPay\t£20.50",
        "Date;Libellé;Débit;Crédit\n31/01/2024;Rent Co;1 250,00;\n03/02/2024;Pay;;20,50",
        "Datum;Text;Betrag (EUR)\n31.01.2024;Rent Co;1.250,00-\n03.02.2024;Pay;20,50",
        "Päivä;Saaja;Määrä\n31.1.2024;Rent Co;−1250,00\n3.2.2024;Pay;+20,50",
        "Tili;123\nJakso;1.1.2024\nPäivä;Saaja;Määrä\n"
        "31.1.2024;Rent Co;-1250,00\n3.2.2024;Pay;20,50",
        "Account:,12345678\nBalance:,100.00\n\nDate,Type,Description,Paid out,Paid in,Balance\n"
        "31/01/2024,DD,Rent Co,1250.00,,79.50\n03/02/2024,BAC,Pay,,20.50,100.00\n"
        "Closing balance,,,,,100.00",
        "Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #\n"
        "DEBIT,01/31/2024,Rent Co,-1250.00,ACH_DEBIT,79.50,,\n"
        "CREDIT,02/03/2024,Pay,20.50,ACH_CREDIT,100.00,,",
        "Date,Description,Amount,Transaction Type\n"
        "1/31/2024,Rent Co,1250.00,debit\n2/3/2024,Pay,20.50,credit",
        "Date,Narration,Chq No,Withdrawal Amt.,Deposit Amt.,Closing Balance\n"
        "31/01/24,Rent Co,0001,1250.00,0.00,79.50\n03/02/24,Pay,0002,0.00,20.50,100.00",
        '"01/31/2024","-1250.00","*","","Rent Co"\n"02/03/2024","20.50","*","","Pay"',
        "Date,Payee,Amount\n,,GBP\n2024-01-31,Rent Co,1250.00 DR\n2024-02-03,Pay,20.50 CR",
        "Rent Co 31 Jan 2024 -1,250.00\nPay 3 Feb 2024 20.50",
        "31 Jan 2024 Rent Co -1,250.00\n3 Feb 2024 Pay 20.50",
        "Date        Payee     Amount\n2024-01-31  Rent Co  -1250.00\n"
        "2024-02-03  Pay         20.50",
        "| Date | Payee | Amount |\n|--|--|--:|\n| 2024-01-31 | Rent Co | -1250.00 |\n"
        "| 2024-02-03 | Pay | 20.50 |",
    ],
)
def test_statements(text):
    assert reads("events", text) == "2024-01-31 Rent Co -1250.00 / 2024-02-03 Pay 20.50"


def test_day_numbers_in_a_table():
    assert reads("events", "day,amount\n2,5\n15,7") == "2 5 / 15 7"
    assert reads("events", "2,Gym\n15,Rent") == "2 Gym / 15 Rent"


def test_the_decimal_mark_is_asked_for_only_if_nothing_shows_it():
    text = "Date;Amount\n2024-01-31;1.250\n"
    with pytest.raises(AmbiguousInputError, match="decimal"):
        read("events", text)
    assert reads("events", text, decimal="comma") == "2024-01-31 1250"
    assert reads("events", text + "2024-02-01;3,5") == "2024-01-31 1250 / 2024-02-01 3.5"


def test_the_order_of_a_date_can_be_set():
    assert reads("events", "03/02/01", date_order="year-first") == "2003-02-01"
    assert reads("events", "03/02/01", date_order="month-first") == "2001-03-02"


def test_a_row_with_no_date_is_left_out_aloud():
    events = read("events", "Date,Payee\nPending,Gym\n2024-01-31,Gym\n2024-02-29,Gym")
    assert len(events) == 2
    assert "line 2 (“Pending”)" in events.reading.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9 11 15 1b 20", "line 1, “1b”"),
        ("9\n11\n15.5\n20\n21", "line 3, “15.5”"),
        ("tea,jam\nrye", "No dates"),
        ("Year,Month,Day\n2024,1,15", "one cell"),
        ("3 May\n3 June", "year"),
        ("Date,Payee\n2024-01-31,a\n2024-02-01,a\n2024-13-45,a", "line 4, “2024-13-45”"),
        ("Date,Payee\n2024-01-31,a\n2024-02-01,a\n3 Mxy 2024,a", "line 4, “3 Mxy 2024”"),
        ("Date;Amount\n2024-01-31;1.25\n2024-02-01;1,25", "decimal mark"),
        ("Date,Payee,Amount\n2024-01-31,Gym,-25,50\n2024-02-01,Pay,20", "Line 2 has 4 cells"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read("events", text)

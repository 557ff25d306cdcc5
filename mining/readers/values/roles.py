"""The words that headers use, by the role of their column. Earlier words are preferred."""

import re
import unicodedata
from functools import cache

WORDS = {
    "basket": "tid invoice transaction trans txn order receipt bill basket ticket cart session "
    "rechnung bestellung transaktion facture commande factura pedido transaccion transaksi 订单",
    "owner": "sid sequence seq customer cust member user client session visitor patient student "
    "shopper person object sensor cid uid kunde cliente 用户 客户",
    "id": "id rid no nr srno slno number index row rowlabels key doc document unnamed 编号",
    "item": "item product description article goods itemset sku stock page action activity event "
    "movie title course symptom artikel produkt produit producto articulo produk barang 商品",
    "list": "items products itemset itemsets articles goods list basket sequence sequences "
    "transactions events pages path",
    "action": "action event",
    "time": "transactiondate date buchungstag datum fecha data datetime timestamp time ts posted "
    "posting booking completed started day days when eid event visit step position week semester "
    "month valuta tag jour tanggal 日期 时间",
    "quantity": "quantity qty units count menge anzahl quantite cantidad 数量",
    "size": "size length",
    "payee": "payee merchant counterparty beneficiary zahlungsempfangerin empfanger beguenstigter "
    "namezahlungsbeteiligter auftraggeber beneficiaire naam name description narrative narration "
    "details particulars libelle concepto descripcion descrizione omschrijving verwendungszweck "
    "opis keterangan memo reference label 对方",
    "amount": "amount betrag umsatz montant importe importo bedrag valor gross value sum price "
    "cost total kwota belopp jumlah 金额",
    "debit": "debit debits withdrawal withdrawals paidout moneyout outflow out expense dr soll "
    "belastung cargo gastos uscite addebiti",
    "credit": "credit credits deposit deposits paidin moneyin inflow income cr haben gutschrift "
    "abono ingresos entrate accrediti",
    "balance": "balance bal saldo solde kontostand",
    "text": "text review message tweet sentence document comment content body abstract sms "
    "description headline words texte texto 文本",
    "class": "label class category sentiment rating stars type",
    "column": "column col v x field",
}
_FILLERS = "id ids sr no nr num number name code of bought purchased s"
_PLAIN = re.compile(r"ids?\b|item|produ|trans|seq|cust|basket|order|user|col|arti|[^ -~]|\d", re.I)
_NOTATION = re.compile(r"[][{}<>⟨⟩→,;=]|^[(/]|^[^(]*\)|\d\W+\w")
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|summe?|gesamt|合计|总计|(?:closing |ending )?balance|\w*saldo"
    r"|support(?: count)?|frequency)\W*",
    re.I,
)


def _words(name: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKD", name[:60]))
    return tuple(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", spaced).casefold()))


@cache
def _only(roles: tuple[str, ...]) -> re.Pattern[str]:
    """Matches these roles' words run together, perhaps with fillers, as in "invoiceno"."""
    words = "|".join(word for role in roles for word in WORDS[role].split())
    fillers = _FILLERS.replace(" ", "|")
    return re.compile(f"(?:listof)?(?:{words}){{1,2}}(?:{fillers}){{0,2}}")


def is_heading(cell: str) -> bool:
    """Whether a cell holds nothing but header words.

    >>> is_heading("Member_number"), is_heading("INVOICENO"), is_heading("date syrup")
    (True, True, False)
    """
    letters = "" if _NOTATION.search(cell[:60]) else "".join(_words(cell))
    return len(letters) > 1 and bool(_only(tuple(WORDS)).fullmatch(letters))


def is_plain_heading(cell: str) -> bool:
    """Whether a header word is one that no item would have as its name, as `ticket` might."""
    return is_heading(cell) and bool(_PLAIN.search(cell) or len(_words(cell)) > 1)


def is_header_line(line: str) -> bool:
    """Whether a line such as `TID List of items` is made of header words."""
    return all(is_heading(word) or word in _FILLERS.split() for word in _words(line) or ["?"])


def fit(name: str, role: str) -> float:
    """How well a column's name suits a role: 0 not at all, over 1 in part, over 2 wholly."""
    words = _words(name)
    letters = "".join(words)
    main = "".join(_words(re.split("[(/]", name[:60])[0]))  # less any unit, or other name
    whole = any(map(_only((role,)).fullmatch, (letters, main)))
    for place, word in enumerate(WORDS[role].split()):
        if word in words or (word in letters and (whole or len(word) > 5 or not word.isascii())):
            return 1 + whole + 1 / (place + 2)
    return 0


def is_name_for(name: str, *roles: str) -> bool:
    """Whether a column's name wholly suits one of these roles."""
    return any(fit(name, role) > 2 for role in roles)


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell))

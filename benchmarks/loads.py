"""What to time: seeded data, and the files of a folder."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import mining
from benchmarks import generate
from mining.datasets import Kind

# The thresholds that the literature uses for the public data sets, by file name.
USUAL_SUPPORT = {
    "baskets": {
        "groceries.csv": "0.2%",
        "chess.dat": "70%",
        "mushroom.dat": "20%",
        "retail.dat": "0.5%",
        "T10I4D100K.dat": "0.5%",
    },
    "sequences": {"SIGN.txt": "30%", "LEVIATHAN.txt": "10%", "arulesSequences_test.txt": "5%"},
}
_MANY_DOCUMENTS = 50_000


class Load(NamedTuple):
    name: str
    records: list[Any]  # plain lists, as a student's script would hold them
    support: str = ""


def loads(kind: Kind, folder: Path | None, others: dict[str, str]) -> Iterator[Load]:
    """The generated loads of a kind, then the folder's. `others` gives more files' thresholds."""
    if kind == "baskets":
        yield Load("generated, sparse", generate.baskets(50_000), "0.3%")
        yield Load("generated, dense", generate.dense_baskets(5_000), "45%")
    elif kind == "sequences":
        yield Load("generated", generate.sequences(3_000), "8%")
    else:
        yield Load("generated", generate.documents(_MANY_DOCUMENTS))
    usual = {"alice.txt": ""} if kind == "documents" else USUAL_SUPPORT[kind]
    for name, support in {**usual, **others}.items():
        if folder and (folder / name).exists():
            records = getattr(mining, f"read_{kind}")(folder / name).records()
            if kind == "documents" and (copies := -(-_MANY_DOCUMENTS // len(records))) > 1:
                name, records = f"{name} × {copies}", records * copies
            yield Load(name, records, support)

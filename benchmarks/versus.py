"""Times Stepmine beside its peers, checks that the answers agree, and prints the ratios.

Each time runs from plain lists in memory to every pattern read out with its names. A ratio
above 1 means that Stepmine is quicker.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import mining
from benchmarks import peers
from benchmarks.loads import Load, loads
from benchmarks.timing import Timed, best_of, milliseconds, print_heading, print_row
from mining.datasets import Kind
from mining.thresholds import min_count

_MINERS = ("eclat", "apriori_t", "fp_growth")
_CONFIDENCE = "60%"
_LOOSE = 10**6  # a maxPr and maxStd that every pattern meets, where SPMF and Stepmine agree


def _agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"The answers differ: {what}")


def _ratio(theirs: Timed[Any] | None, ours: Timed[Any]) -> str:
    return f"{theirs.seconds / ours.seconds:.1f}×" if theirs else "–"


def _numbered(items: Iterable[str]) -> dict[str, int]:
    return {item: number for number, item in enumerate(sorted(set(items)), 1)}


def _spmf_share(count: int, records: int) -> str:
    return f"{(count - 0.5) / records:.12f}"  # SPMF rounds a share up


def itemsets(load: Load, jar: Path | None, ratios: dict[str, list[float]]) -> None:
    baskets, count = load.records, min_count(load.support, len(load.records))
    apriori, fpgrowth = (peers.mlxtend(baskets, count, miner) for miner in ("apriori", "fpgrowth"))
    rivals: dict[str, Timed[Any] | None] = {
        "mlxtend’s quicker miner": min(apriori, fpgrowth, key=lambda timed: timed.seconds),
        "mlxtend’s fpgrowth": fpgrowth,
        "SPMF’s FP-growth": _spmf_itemsets(jar, baskets, count) if jar else None,
        "pyfim": peers.pyfim(baskets, count) if find_spec("fim") else None,
    }
    for name in _MINERS:
        mine = getattr(mining, name)
        ours = best_of(lambda mine=mine: dict(mine(baskets, count).items()))  # type: ignore[misc]
        for rival, theirs in rivals.items():
            if theirs:
                _agree(f"{name} and {rival} on {load.name}", ours.answer, theirs.answer)
                ratios[f"{name} against {rival}"].append(theirs.seconds / ours.seconds)
        figures = [_ratio(theirs, ours) for theirs in rivals.values()]
        about = f"{load.name} {load.support}", f"{len(ours.answer):,}"
        print_row(*about, name, milliseconds(ours.seconds), *figures)


def _spmf_itemsets(jar: Path, baskets: list[list[str]], count: int) -> Timed[peers.Counts]:
    numbers = _numbered(item for basket in baskets for item in basket)
    names = {str(number): item for item, number in numbers.items()}
    lines = (" ".join(map(str, sorted(numbers[item] for item in basket))) for basket in baskets)
    seconds, output = peers.spmf(jar, "FPGrowth_itemsets", lines, _spmf_share(count, len(baskets)))
    parts = (line.split("#SUP:") for line in output)
    return Timed(seconds, {frozenset(map(names.get, items.split())): int(n) for items, n in parts})


def rules(load: Load, jar: Path | None, ratios: dict[str, list[float]]) -> None:
    """Both sides start from their own frequent itemsets, and end with a pandas frame."""
    from mlxtend.frequent_patterns import association_rules

    found = mining.eclat(load.records, load.support, max_length=4)
    frame, total = found.to_pandas()[["support", "itemsets"]], len(load.records)
    ours = best_of(lambda: mining.association_rules(found, _CONFIDENCE).to_pandas())
    theirs = best_of(lambda: association_rules(frame, total, min_threshold=0.6 - 1e-9))
    sides = [
        set(zip(t.answer.antecedents, t.answer.consequents, strict=True)) for t in (ours, theirs)
    ]
    _agree(f"rules on {load.name}", *sides)
    about = f"{load.name} {load.support}", f"{len(ours.answer):,}"
    print_row(*about, milliseconds(ours.seconds), _ratio(theirs, ours))


def _spmf_sequences(sequences: list[list[list[str]]]) -> tuple[Iterator[str], dict[str, str]]:
    numbers = _numbered(item for sequence in sequences for event in sequence for item in event)
    events = ((sorted(numbers[item] for item in event) for event in s) for s in sequences)
    lines = ("".join(" ".join(map(str, event)) + " -1 " for event in s) + "-2" for s in events)
    return lines, {str(number): item for item, number in numbers.items()}


def spade(load: Load, jar: Path | None, ratios: dict[str, list[float]]) -> None:
    count = min_count(load.support, len(load.records))
    ours, theirs = best_of(lambda: dict(mining.spade(load.records, count).items())), None
    if jar:
        lines, names = _spmf_sequences(load.records)
        theirs = peers.spmf(jar, "SPADE", lines, _spmf_share(count, len(load.records)))
        patterns = {
            tuple(frozenset(map(names.get, event.split())) for event in events): int(n.split()[1])
            for *events, n in (line.split("-1") for line in theirs.answer)
        }
        _agree(f"SPADE on {load.name}", ours.answer, patterns)
    about = f"{load.name} {load.support}", f"{len(ours.answer):,}"
    print_row(*about, milliseconds(ours.seconds), _ratio(theirs, ours))


def mpfps(load: Load, jar: Path | None, ratios: dict[str, list[float]]) -> None:
    def job() -> Any:
        return mining.mpfps(load.records, 2, _LOOSE, _LOOSE, "1%").to_json()

    ours, theirs = best_of(job), None
    if jar:
        lines, names = _spmf_sequences(load.records)
        theirs = peers.spmf(jar, "MPFPS-BFS", lines, _LOOSE, 0.01, _LOOSE, 2)
        parts = (line.split("#SIDOCC")[0].split("#RA:") for line in theirs.answer)
        shares = {frozenset(map(names.get, items.split())): float(ra) for items, ra in parts}
        own = {frozenset(pattern["items"]): pattern["ra"] for pattern in ours.answer}
        _agree(f"MPFPS on {load.name}", own, shares)
    print_row(load.name, f"{len(ours.answer):,}", milliseconds(ours.seconds), _ratio(theirs, ours))


def bag_of_words(load: Load, jar: Path | None, ratios: dict[str, list[float]]) -> None:
    from sklearn.feature_extraction.text import CountVectorizer

    from mining.tokens import words

    def vectorise(vectoriser: Any) -> tuple[list[str], Any]:
        matrix = vectoriser.fit_transform(load.records)
        return list(vectoriser.get_feature_names_out()), matrix

    def job() -> tuple[list[str], Any]:
        bag = mining.bag_of_words(load.records)
        return list(bag.vocabulary), bag.matrix

    ours, theirs = best_of(job), best_of(lambda: vectorise(CountVectorizer()))
    terms, matrix = vectorise(CountVectorizer(analyzer=words, vocabulary=ours.answer[0]))
    _agree(f"vectors of {load.name}", (matrix != ours.answer[1]).nnz, 0)
    print_row(load.name, f"{len(terms):,}", milliseconds(ours.seconds), _ratio(theirs, ours))


Contest = Callable[[Load, Path | None, dict[str, list[float]]], None]

_CONTESTS: dict[Contest, tuple[Kind, list[str]]] = {
    itemsets: (
        "baskets",
        ["Itemsets", "Miner", "Time", "mlxtend, quicker", "mlxtend fpgrowth", "SPMF", "pyfim"],
    ),
    rules: ("baskets", ["Rules", "Time", "mlxtend"]),
    spade: ("sequences", ["Patterns", "Time", "SPMF SPADE"]),
    mpfps: ("sequences", ["Patterns", "Time", "SPMF MPFPS-BFS"]),
    bag_of_words: ("documents", ["Terms", "Time", "CountVectorizer"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, help="also time the public data sets found here")
    parser.add_argument(
        "--file",
        nargs=3,
        action="append",
        default=[],
        metavar=("KIND", "NAME", "SUPPORT"),
        help="another file of the folder, such as: baskets shop.csv 1%%",
    )
    parser.add_argument("--spmf", type=Path, metavar="JAR", help="the path of spmf.jar")
    parser.add_argument("--only", nargs="+", choices=[contest.__name__ for contest in _CONTESTS])
    arguments = parser.parse_args()
    for contest, (kind, headings) in _CONTESTS.items():
        if arguments.only and contest.__name__ not in arguments.only:
            continue
        ratios: dict[str, list[float]] = defaultdict(list)
        print_heading("Load", *headings)
        others = {name: support for its_kind, name, support in arguments.file if its_kind == kind}
        for load in loads(kind, arguments.folder, others):
            contest(load, arguments.spmf, ratios)
        for pair, figures in ratios.items():
            print(f"Geometric mean, {pair}: {geometric_mean(figures):.1f}×")


if __name__ == "__main__":
    main()

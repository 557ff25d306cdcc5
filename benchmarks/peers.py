"""The programs that a student would otherwise use, each at its best settings.

None is a dependency of Stepmine: `pip install mlxtend scikit-learn pyfim`, and Java for SPMF.
"""

import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import Timed, best_of

Counts = dict[frozenset[Any], int]
_DENSE_CELLS = 200_000_000  # above this, a dense one-hot frame takes gigabytes


def mlxtend_frame(baskets: Sequence[Sequence[Any]], count: int, miner: str, sparse: bool) -> Any:
    import pandas as pd
    from mlxtend import frequent_patterns
    from mlxtend.preprocessing import TransactionEncoder

    encoder = TransactionEncoder().fit(baskets)
    table = encoder.transform(baskets, sparse=sparse)
    make: Any = pd.DataFrame.sparse.from_spmatrix if sparse else pd.DataFrame  # type: ignore[attr-defined]
    frame = make(table, columns=encoder.columns_)
    options = {"low_memory": True} if miner == "apriori_low_memory" else {}
    mine = getattr(frequent_patterns, miner.removesuffix("_low_memory"))
    return mine(frame, (count - 0.5) / len(baskets), use_colnames=True, **options)


def mlxtend(baskets: Sequence[Sequence[Any]], count: int, miner: str) -> Timed[Counts]:
    """The quickest of dense and sparse input and, for Apriori, of its two memory modes."""
    from collections import Counter

    supports = Counter(item for basket in baskets for item in basket)
    frequent = sum(support >= count for support in supports.values())
    forms = [True, False] if len(baskets) * len(supports) < _DENSE_CELLS else [True]
    miners = [miner]
    if miner == "apriori":  # its usual mode holds a byte for every basket and candidate
        miners = ["apriori_low_memory"] + [miner] * (frequent**2 * len(baskets) < 10 * _DENSE_CELLS)

    def timed(name: str, sparse: bool) -> Timed[Counts]:
        def job() -> Counts:
            found = mlxtend_frame(baskets, count, name, sparse)
            counts = (found["support"] * len(baskets)).round().astype(int)
            return dict(zip(found["itemsets"], counts.tolist(), strict=True))

        return best_of(job, repeats=3)

    tries = [timed(name, sparse) for name in miners for sparse in forms]
    return min(tries, key=lambda attempt: attempt.seconds)


def pyfim(baskets: Sequence[Sequence[Any]], count: int) -> Timed[Counts]:
    import fim

    def timed(mine: Any) -> Timed[Counts]:
        return best_of(lambda: {frozenset(items): n for items, n in mine(baskets, supp=-count)})

    best = min(map(timed, (fim.eclat, fim.fpgrowth)), key=lambda attempt: attempt.seconds)
    for item in set(baskets[0]).intersection(*baskets):  # pyfim omits an item that is everywhere
        best.answer.setdefault(frozenset([item]), len(baskets))
    return best


def spmf(jar: Path, algorithm: str, lines: Iterable[str], *settings: object) -> Timed[list[str]]:
    """SPMF's output lines, and the least time that it reports in three runs."""
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text("\n".join(lines))
        command = ["java", "-jar", jar, "run", algorithm, source, target, *map(str, settings)]
        times = []
        for _ in range(3):
            report = subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout
            found = re.search(r"(?i)total time\D*([\d.]+)\s*ms", report)
            if not found:
                raise RuntimeError(f"SPMF reported no time:\n{report}")
            times.append(float(found[1]) / 1000)
        return Timed(min(times), list(filter(str.strip, target.read_text().splitlines())))

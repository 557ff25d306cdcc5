"""Short names for the nodes of a lattice of itemsets."""

from collections.abc import Sequence

from mining.datasets import Itemset
from stepmine.lessons.baskets.wording import BasketRun, item_name


class Codes:
    """A letter or two for each of a few items: the start of its name, or else A, B, C…."""

    def __init__(self, run: BasketRun, items: Sequence[int]) -> None:
        names = [str(run.data.items[item]) for item in items]
        choices = [[name[:length] for name in names] for length in (1, 2)]
        if all(len(name) <= 2 for name in names):
            del choices[0]
        choices.append([chr(ord("A") + place) for place in range(len(names))])
        codes = next(codes for codes in choices if len(set(codes)) == len(names))
        self._codes = dict(zip(items, codes, strict=True))
        meanings = (f"{self._codes[item]} = {item_name(run, item)}" for item in items)
        self.legend = "" if codes == names else ",  ".join(meanings)

    def __call__(self, itemset: Itemset) -> str:
        return " ".join(code for item, code in self._codes.items() if item in itemset)

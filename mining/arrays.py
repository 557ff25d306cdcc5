"""NumPy idioms that the batched kernels share."""

import numpy as np

from mining.datasets import Integers


def ranges(firsts: Integers, lengths: Integers) -> Integers:
    """Many ranges end to end, each given by its first number and its length.

    >>> ranges(np.array([10, 3]), np.array([2, 3])).tolist()
    [10, 11, 3, 4, 5]
    """
    numbers = np.repeat(firsts - (np.cumsum(lengths) - lengths), lengths)
    numbers += np.arange(len(numbers))
    return numbers

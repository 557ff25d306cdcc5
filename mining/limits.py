"""The stated limits. A job past one is refused: a result is never cut short."""

from mining.errors import LimitError

MAX_FILE_BYTES = 50 * 2**20
MAX_WORKBOOK_BYTES = 100 * 2**20
MAX_PATTERNS = 1_000_000
MAX_CANDIDATES = 5_000_000


def too_many(patterns: str, limit: int, remedy: str) -> LimitError:
    """The refusal of a result with more than `limit` patterns."""
    return LimitError(f"There are more than {limit:,} {patterns}, which is the limit. {remedy}")

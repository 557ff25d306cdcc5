"""Reads a pattern base as the textbooks write it, by turning its paths into itemsets."""

import re
from collections.abc import Callable
from contextlib import suppress

from mining.errors import InputError
from stepmine.lessons.baskets.tasks import Counts
from stepmine.practice.notation import reading_line

_COUNT = r": ?(\d{1,9})\b"
_ARROW = r" ?(?:-+>|→) ?"
_TITLE = r"(?:CPB|(?:conditional )?(?:pattern base|(?:FP-)?tree))(?: of| for)?"
_NAME = r"[^{}()<>⟨⟩:,;\n]+"
_BETWEEN_NODES = re.compile(rf"(?m){_ARROW}(?! *\d+ *$)|(?<=\d)-(?=[\d-]+[}})]? ?:)")  # 2-3-5: 1
# A path with a count at every node: in brackets, or joined by arrows.
_COUNTED_NODES = re.compile(
    rf"[(<⟨]((?:,?{_NAME}{_COUNT}){{2,}}) ?[)>⟩]"
    rf"|(?<![^{{(,;\n])({_NAME}{_COUNT}(?:{_ARROW}{_NAME}{_COUNT})+)"
)


def without_suffix(text: str, suffix: str) -> str:
    """Books name the suffix before its base or tree, or after a bar.

    >>> without_suffix("p: cb:1", "p"), without_suffix("{(c:3)}|p", "p")
    ('cb:1', '{(c:3)}')
    """
    name = re.escape(suffix)
    title = rf"(?:{_TITLE} ?\(?{name}\)?|{name})"
    return re.sub(rf"(?i)\A\s*{title} ?[:=|](?! ?\d+\b(?![,:])) *|\| ?{name}\s*\Z", "", text)


def read_base(text: str, read_itemsets: Callable[[str], Counts]) -> Counts:
    """A name may itself hold an arrow or a colon, so the text is also tried as it is."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        with reading_line(number, line):
            lines.append(_COUNTED_NODES.sub(_with_one_count, line))
    with suppress(InputError):
        return read_itemsets(_BETWEEN_NODES.sub(" ", "\n".join(lines)))
    return read_itemsets(text)


def _with_one_count(path: re.Match[str]) -> str:
    """`(a:2, b:2)` becomes `{a, b}: 2`."""
    count, *others = set(re.findall(_COUNT, path[0]))
    if others:
        raise InputError(
            f"The nodes of “{path[0].strip()[:60]}” have different counts. A prefix path has one "
            "count: that of the node below it."
        )
    return f"{{{re.sub(_COUNT, '', path[1] or path[3])}}}: {count}"

"""Working that students leave in an answer: rows ticked or crossed out, and other levels."""

import re
from collections.abc import Iterator

from stepmine.practice.names import Names
from stepmine.practice.notation import FIGURE

KEPT = r"[✓✔✅]|\b(?:frequent|strong|kept|keep|accept(?:ed)?|select(?:ed)?|valid|yes)\b"
REJECTED = (
    r"[✗✘❌]|\b(?:(?:not |non-|in)frequent|not strong|(?:too )?(?:rare|weak)|pruned?"
    r"|(?:reject|discard)(?:ed)?|dropped|removed|eliminated|no|x)\b"
)

_BELOW_MINIMUM = rf"(?<=[\d%]) ?< ?{FIGURE}"
_REACHES_MINIMUM = rf"(?<=[\d%]) ?(?:≥|>=) ?{FIGURE}"
_LEAD_IN = r"(?:[\s,:|(→–-]{1,9}(?:> |is )?|(?=[✓✔✅✗✘❌]))"
_ONE = rf"{_BELOW_MINIMUM}|{_REACHES_MINIMUM}|{_LEAD_IN}(?:{REJECTED}|{KEPT})\)?"
_REASON = r",? \(?(?:because|since|as)\b.*"
_VERDICT = re.compile(rf"(?i)((?:{_ONE}){{1,3}})(?:{_REASON})?(?:[,;]\s*|\.?$)")
_LEVEL = re.compile(r"(?i)[#*\s]*(([CLF])_?(\d{1,3}))\**\s*(?:[:=]\**(.*)|$)")
_SUBSCRIPTS = str.maketrans("₁₂₃₄₅₆₇₈₉", "123456789")


def crossed(line: str) -> str:
    """The line with a cross after whatever Markdown strikes through."""
    return re.sub(r"~~([^~]+)~~", r"\1 ✗", line)


def judged(line: str, names: Names) -> Iterator[tuple[str, bool]]:
    """The parts of a line without their verdicts, each with whether it is rejected.

    >>> list(judged("ab: 3 ✓, ac: 1 < 2 (pruned), bc: 2", Names("abc")))
    [('ab: 3', False), ('ac: 1', True), ('bc: 2', False)]
    """
    line, start = crossed(line), 0
    for verdict in _VERDICT.finditer(line):
        if not _ends_a_name(line[: verdict.end(1)], names):
            rejected = re.search(f"(?i)<|{REJECTED}", verdict[1])
            yield line[start : verdict.start()].strip(), bool(rejected)
            start = verdict.end()
    if start < len(line):
        yield line[start:], False


def _ends_a_name(text: str, names: Names) -> bool:
    """An item may be called “no” or “tea, weak”."""
    last_word = re.split(r"[\s,;|(]", text.rstrip(")"))[-1]
    return names.find(last_word) is not None or names.knows(re.split("[,;{]", text)[-1])


def without_other_levels(text: str, names: Names, letter: str, size: int | None) -> str:
    r"""Where the level that was asked for is labelled, the other labelled levels are working.

    `letter` is C or L. The working's lines are left blank, so that errors name the right line.

    >>> without_other_levels("C2:\nab\nac\nL2 = {ab}", Names("abc"), "L", 2)
    '\n\n\nL2 = {ab}'
    """
    kept, is_working, has_answer, runs_on = [], False, False, False
    for line in text.splitlines():
        label = _LEVEL.fullmatch(line.translate(_SUBSCRIPTS))
        if label and names.find(label[1]) is None:
            same_kind = label[2].upper().replace("F", "L") == letter
            is_working = not (same_kind and size in (None, int(label[3])))
            has_answer |= not is_working
            rest = (label[4] or "").strip()
            runs_on = not rest or rest.endswith(",") or rest.count("{") > rest.count("}")
        elif not runs_on:
            is_working = False
        kept.append("" if is_working else line)
    return "\n".join(kept) if has_answer else text

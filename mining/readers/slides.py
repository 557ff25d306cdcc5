"""Takes away what comes along when data is copied from a slide, a question or a console."""

import re

from mining.readers.cells import ID_PREFIX, all_differ, is_id, is_whole, shape, share, steps
from mining.readers.options import Decisions
from mining.readers.text import sample_lines

_FLAGS = re.M | re.I
_BULLET = re.compile(r"^[ \t]*+(?:[•‣◦▪●][ \t]*|[-*–][ \t]+|#(?=\d+ ))", _FLAGS)
_R_INDEX = re.compile(r"^ *+\[\d+\] ++(?!\[)", _FLAGS)  # R prints `[1] ` before a line
_LATEX = re.compile(r"\\(?:(?:begin|end)\{tabular.*|hline|[a-z]+rule|\\|(?=[{}]))|\$")
_FINAL_STOP = re.compile(r"^([^;\n]*[^;.\n])[.;] *$", _FLAGS)
_LONE_ID = re.compile(rf"^[ \t]*+({ID_PREFIX}|\d{{1,18}})[ \t]*+(\n++)", _FLAGS)
_ID_AND_ARROW = re.compile(rf"^({ID_PREFIX}) *+(?:->|=>|→)", _FLAGS)
_NEXT_ID = re.compile(rf"[;,.] (?=(?:{ID_PREFIX}) ?: )", _FLAGS)  # in `T1: a; T2: b`
# `Ann - tea, jam`, `(a) tea, jam` or `ann:tea,jam`
_NAME = re.compile(r"^\(?([^\W\d][\w ]{0,24}?)(?:[.)] | [-–] |:)(?=[^-–:()\t\n]*+$)", _FLAGS)
_THRESHOLD = r"(?:min(?:imum)?[ _.]{0,2}(?:sup|conf)|sup_?min|support|confidence)"
# A remark, a threshold, an ellipsis, what pandas prints under a series, or the question itself
_COMMENT = re.compile(
    rf"^(?:(?:#|%|//) (?![,;|])|{_THRESHOLD}[a-z _]{{0,30}}[:=][ \d.]|(?:\.\.\.|…)$"
    r"|(?:Name: .{0,60})?dtype: \w+$|(?:source|note): "
    rf"|(?:[a-z]++ ){{3}}[^\t\n]{{0,200}}?\b(?:min\w*+ ?sup|minsup|frequent item)).*",
    _FLAGS,
)


def cleaned(text: str, decisions: Decisions) -> str:
    lines, kind = sample_lines(text), decisions.kind
    if kind == "documents":
        return text
    for mark in (_BULLET, _R_INDEX):
        if share(lines[len(lines) > 1 :], mark.match) > 0.6:
            text = mark.sub("", text)
    if share(lines, lambda line: "&" in line and "\\\\" in line) > 0.3:
        text = _LATEX.sub("", text).replace("&", "\t")
    if kind == "baskets" and share(lines, _FINAL_STOP.match) > 0.6:
        text = _FINAL_STOP.sub(r"\1", text)
    if _has_a_cell_per_line(lines):
        text = _LONE_ID.sub(r"\2\1: ", text)
    if kind == "baskets" and any(map(_ID_AND_ARROW.match, lines)):
        text = _ID_AND_ARROW.sub(r"\1:", text)
    if kind != "events" and any(map(_NEXT_ID.search, lines)):
        text = _NEXT_ID.sub("\n", text)
    names = [found[1] for found in map(_NAME.match, lines) if found]
    if kind != "events" and len(names) == len(lines) > 1 and all_differ(names) and "," in text:
        text = _NAME.sub(r"\1: ", text)
    if any(mark in text for mark in ("# ", "% ", "// ")) or _COMMENT.search(text[:9000]):
        rest, comments = _COMMENT.subn("", text)
        if rest.strip():
            decisions.left_out(comments, "comment line", how="skipped")
            return rest
    return text


def _has_a_cell_per_line(lines: list[str]) -> bool:
    """A table copied from a slide may come with each id on the line above its record."""
    first = next((n for n, line in enumerate(lines[:4]) if is_id(line) or is_whole(line)), 0)
    ids, records = lines[first::2], lines[first + 1 :: 2]
    named = all(map(is_id, ids)) or min(steps(ids), default=0) > 0
    spread = any(not record.isalnum() for record in records)
    typed = any(shape(record.split()[0]) for record in records)
    return named and spread and len(ids) == len(records) > 1 and not typed

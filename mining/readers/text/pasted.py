"""Takes away what comes along when data is copied from a slide, a question or a console.

Each step looks at a sample of the lines, and rewrites the text only if they show its habit.
"""

import re
from collections.abc import Callable

from mining.datasets import Kind
from mining.errors import InputError
from mining.readers.options import Decisions
from mining.readers.text.lines import MAX_ROW_LENGTH, sample_lines
from mining.readers.values.cells import ID_PREFIX, all_differ, heading_id, share

Step = Callable[[str, list[str]], str]  # from the text and a sample of its lines
_FLAGS = re.M | re.I
# A bullet, R's `[1] `, or fastText's label
_BULLET = re.compile(r"^[ \t]*+(?:[•‣◦▪●][ \t]*|[-*–][ \t]+|\[\d+\] ++(?!\[)|__label__\w+ )", re.M)
_LATEX = re.compile(r"\\(?:begin\{tabular|hline|langle)\b|&.*+(?<=\\\\)")
_FINAL_STOP = re.compile(r"^([^;\n]*[^;.\n])[.;] *$", _FLAGS)
_THEN = re.compile(r",? (?:and )?(?:then|followed by|finally|after that),? ")  # a title has Then
_PARTED = re.compile(r"\w[,;]\w|->|→")  # then words are not what parts the events
_FIRST = re.compile(r"(?:^|(?<=: ))first ", _FLAGS)
_AND = re.compile(r",? and ", _FLAGS)
_RUN_ON = re.compile(rf"(?:{ID_PREFIX}) (?!{ID_PREFIX}).* (?:{ID_PREFIX}) (?!{ID_PREFIX})", _FLAGS)
_NAME = re.compile(r"^\(?([^\W\d][\w ]{0,24}?)(?:[.)] | [-–] |:)(?=[^-–:()\t\n]*+$)", _FLAGS)
_THRESHOLD = r"min(?:imum)?[ _.]{0,2}(?:sup|conf)|sup_?min|max[ _]?(?:step|gap)|support|confidence"
_COMMENTS = (
    r"(?:#|%|//) (?![,;|])",
    rf"(?:{_THRESHOLD})[a-z _]{{0,30}}[:=] *+[\d.]++(?!,? ?\d)",
    r"(?:gap|step|period|interval|tolerance) ?[:=] ?\d++(?: days?)?$",
    r"(?:\.\.\.|…)$",
    r"(?:Name: .{0,60})?dtype: \w+$",  # pandas prints this under a series
    r"(?:source|note): ",
    r"(?:[a-z]++ ){3}[^\t\n]{0,200}?\b(?:min\w*+ ?sup|minsup|frequent item)",  # the question
)
_COMMENT = re.compile(f"^(?:{'|'.join(_COMMENTS)}).*", _FLAGS)


def cleaned(text: str, decisions: Decisions) -> str:
    for step in _STEPS[decisions.kind]:
        text = step(text, sample_lines(text))
    if decisions.kind == "documents":
        return text
    if "layout" not in decisions.given:
        _refuse_misleading(text, sample_lines(text), decisions.kind)
    if any(mark in text for mark in ("# ", "% ", "// ")) or _COMMENT.search(text[:9000]):
        rest, comments = _COMMENT.subn("", text)
        if rest.strip():
            decisions.left_out(comments, "comment line", how="skipped")
            return rest
    return text


def _refuse_misleading(text: str, lines: list[str], kind: Kind) -> None:
    """Turn away two rare forms that would pass for something else."""
    if share(lines, _LATEX.search) > 0.3:
        raise InputError("This is LaTeX source. Copy the data from the finished page instead.")
    line = lines[0] if len(lines) == 1 and len(text) <= MAX_ROW_LENGTH else ""
    lists = kind == "baskets" and ";" in line and share(line.split(";"), lambda s: "," in s) > 0.5
    if (lists or _RUN_ON.match(line)) and not re.search(r"[)\]}] ?;", line):
        raise InputError("One line seems to hold all the records. Put each on a line of its own.")


def _habit(pattern: str, new: str, least: float = 0) -> Step:
    """A step that rewrites a pattern, if more than this share of the lines show it."""
    form = re.compile(pattern, _FLAGS)
    return lambda text, lines: form.sub(new, text) if share(lines, form.search) > least else text


def _bullets(text: str, lines: list[str]) -> str:
    """`• a, b` becomes `a, b`."""
    body = [line for line in lines[1:] or lines if not heading_id(line)]
    return _BULLET.sub("", text) if share(body, _BULLET.match) > 0.6 else text


def _brackets(text: str, lines: list[str]) -> str:
    """`《a（bc）》` becomes `<a(bc)>`."""
    closed = share(lines, lambda line: line[-1] in ">》") >= 0.5
    return text.translate(str.maketrans("《》（）", "<>()")) if closed else text


def _words_for_order(text: str, lines: list[str]) -> str:
    """`a then b and c` becomes `a → b, c`, unless what lies between such words is prose."""
    if share(lines, _THEN.search) < 0.2 or any(map(_PARTED.search, lines)):
        return text
    records = (_THEN.sub(",", _AND.sub(",", line.rpartition(":")[2])) for line in lines)
    names = [name for record in records for name in record.split(",")]
    if share(names, lambda name: len(name.split()) < 3) < 0.8:
        return text
    return _AND.sub(", ", _THEN.sub(" → ", _FIRST.sub("", _FINAL_STOP.sub(r"\1", text))))


def _names(text: str, lines: list[str]) -> str:
    """`Ann - a, b`, `(i) a, b` and `ann:a,b` become `Ann: a, b`."""
    names = [found[1] for found in map(_NAME.match, lines) if found]
    named = len(names) == len(lines) > 1 and all_differ(names) and "," in text
    # In a CSV file, `Dr. No,Up` starts with a title, unless what follows `Dr.` comes again.
    rows = [_NAME.sub("", line).strip().split(",") for line in lines]
    items = [item for row in rows for item in row]
    apart = any(items.count(row[0]) > 1 for row in rows) or ", " in text
    return _NAME.sub(r"\1: ", text) if named and apart else text


_stops = _habit(_FINAL_STOP.pattern, r"\1", 0.6)  # a, b.
_verbs = _habit(rf"^({ID_PREFIX}) (?:bought|buys|purchased|visited):? ", r"\1: ")  # T1 bought a
_run_on = _habit(rf"[;,.] (?=(?:{ID_PREFIX}) ?: )", "\n")  # T1: a; T2: b
_arrows = _habit(rf"^({ID_PREFIX}) *+(?:->|=>|→)", r"\1:")  # T1 -> a
_ids_last = _habit(r"^ *+(\{[^{}\n]*+\}) ++(\w++) *+$", r"\2: \1", 0.6)  # {a} T1
_STEPS: dict[Kind, tuple[Step, ...]] = {
    "baskets": (_bullets, _stops, _verbs, _run_on, _arrows, _ids_last, _names),
    "sequences": (_bullets, _brackets, _verbs, _words_for_order, _run_on, _names),
    "events": (_bullets,),
    "documents": (_bullets,),
}

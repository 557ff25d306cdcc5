"""Takes away what comes along when data is copied from a slide, a question or a console.

Each step looks at a sample of the lines, and rewrites the text only if they show its habit.
"""

import re

from mining.readers.options import Decisions
from mining.readers.text.lines import MAX_ROW_LENGTH, sample_lines
from mining.readers.values.cells import ID_PREFIX, all_differ, heading_id, is_code, shape, share
from mining.readers.values.roles import fit, is_heading

_FLAGS = re.M | re.I
# A bullet, R's `[1] `, or fastText's label
_BULLET = re.compile(
    r"^[ \t]*+(?:[•‣◦▪●][ \t]*|[-*–][ \t]+|#(?=\d+ )|\[\d+\] ++(?!\[)|__label__\w+ )", _FLAGS
)
_LATEX = re.compile(r"\\(?:(?:begin|end)\{tabular.*|hline|[a-z]+rule|\\|(?=[{}]))|\$")
_OTHER_BRACKETS = {"\\langle": "<", "\\rangle": ">", "《": "<", "》": ">", "（": "(", "）": ")"}
_FINAL_STOP = re.compile(r"^([^;\n]*[^;.\n])[.;] *$", _FLAGS)
_THEN = re.compile(r",? (?:and )?(?:then|followed by|finally|after that),? ")  # a title has Then
_FIRST = re.compile(r"(?:^|(?<=: ))first ", _FLAGS)
_AND = re.compile(r",? and ", _FLAGS)
_NEXT_ID = re.compile(rf"[;,.] (?=(?:{ID_PREFIX}) ?: )", _FLAGS)
_NEXT_BARE_ID = re.compile(rf"[;,.]? (?=(?:{ID_PREFIX}) (?!{ID_PREFIX}))", _FLAGS)
# Other ways to write `T1: a, b`, in each of which the rest of the line is the record
_ID_AND_VERB = re.compile(rf"^({ID_PREFIX}) (?:bought|buys|purchased|visited):? ", _FLAGS)
_ID_AND_ARROW = re.compile(rf"^({ID_PREFIX}) *+(?:->|=>|→)", _FLAGS)
_ID_LAST = re.compile(r"^ *+(\{[^{}\n]*+\}) ++(\w++) *+$", _FLAGS)
_NAME = re.compile(r"^\(?([^\W\d][\w ]{0,24}?)(?:[.)] | [-–] |:)(?=[^-–:()\t\n]*+$)", _FLAGS)
_THRESHOLD = (
    r"(?:min(?:imum)?[ _.]{0,2}(?:sup|conf)|sup_?min|max[ _]?(?:step|gap)|support|confidence)"
)
_COMMENTS = (
    r"(?:#|%|//) (?![,;|])",
    rf"{_THRESHOLD}[a-z _]{{0,30}}[:=][ \d.]",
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
    if any(mark in text for mark in ("# ", "% ", "// ")) or _COMMENT.search(text[:9000]):
        rest, comments = _COMMENT.subn("", text)
        if rest.strip():
            decisions.left_out(comments, "comment line", how="skipped")
            return rest
    return text


def _bullets(text: str, lines: list[str]) -> str:
    """`• a, b` becomes `a, b`."""
    body = [line for line in lines[1:] or lines if not heading_id(line)]
    return _BULLET.sub("", text) if share(body, _BULLET.match) > 0.6 else text


def _latex(text: str, lines: list[str]) -> str:
    """The rows of a LaTeX table become cells between tabs."""
    is_table = share(lines, lambda line: "&" in line and "\\\\" in line) > 0.3
    return _LATEX.sub("", text).replace("&", "\t") if is_table else text


def _brackets(text: str, lines: list[str]) -> str:
    """`《a（bc）》`, or the same in LaTeX, becomes `<a(bc)>`."""
    if share(lines, re.compile(r"(?:[>》]|\\rangle\W*)$").search) < 0.5:
        return text
    for other, usual in _OTHER_BRACKETS.items():
        text = text.replace(other, usual)
    return _LATEX.sub("", text) if lines[-1].endswith("$") else text


def _final_stops(text: str, lines: list[str]) -> str:
    """`a, b.` becomes `a, b`."""
    return _FINAL_STOP.sub(r"\1", text) if share(lines, _FINAL_STOP.match) > 0.6 else text


def _words_for_order(text: str, lines: list[str]) -> str:
    """`a then b and c` becomes `a → b, c`, unless what lies between such words is prose."""
    if share(lines, _THEN.search) < 0.2:
        return text
    records = (_THEN.sub(",", _AND.sub(",", line.rpartition(":")[2])) for line in lines)
    names = [name for record in records for name in record.split(",")]
    if share(names, lambda name: len(name.split()) < 3) < 0.8:
        return text
    return _AND.sub(", ", _THEN.sub(" → ", _FIRST.sub("", _FINAL_STOP.sub(r"\1", text))))


def _run_on_records(text: str, lines: list[str]) -> str:
    """`T1: a; T2: b` and `T1 a, b T2 c` become a line for each record."""
    if any(map(_NEXT_ID.search, lines)):
        return _NEXT_ID.sub("\n", text)
    if _is_one_line(text, lines) and _NEXT_BARE_ID.match(" " + lines[0]):
        return _NEXT_BARE_ID.sub("\n", text)
    return text


def _semicolons(text: str, lines: list[str]) -> str:
    """`a, b; b, c` becomes a line for each basket, if it is all there is."""
    parts = lines[0].split(";") if _is_one_line(text, lines) else []
    return text.replace(";", "\n") if share(parts, lambda part: "," in part) > 0.5 else text


def _is_one_line(text: str, lines: list[str]) -> bool:
    return len(lines) == 1 and len(text) <= MAX_ROW_LENGTH  # a longer one is refused later


def _verbs(text: str, lines: list[str]) -> str:
    """`Customer 1 bought a` becomes `Customer 1: a`."""
    return _ID_AND_VERB.sub(r"\1: ", text) if any(map(_ID_AND_VERB.match, lines)) else text


def _ids(text: str, lines: list[str]) -> str:
    """`T1 -> a` and `{a} T1` become `T1: a`."""
    if any(map(_ID_AND_ARROW.match, lines)):
        return _ID_AND_ARROW.sub(r"\1:", text)
    return _ID_LAST.sub(r"\2: \1", text) if share(lines, _ID_LAST.match) > 0.6 else text


def _names(text: str, lines: list[str]) -> str:
    """`Ann - a, b`, `(i) a, b` and `ann:a,b` become `Ann: a, b`."""
    names = [found[1] for found in map(_NAME.match, lines) if found]
    named = len(names) == len(lines) > 1 and all_differ(names) and "," in text
    return _NAME.sub(r"\1: ", text) if named else text


def _spaced_columns(text: str, lines: list[str]) -> str:
    """Under a header such as `id text class`, one word for each other column is set off by tabs."""
    headings = re.split(r"\s+(?!(?:id|no)\b)", "".join(lines[:1]), flags=re.I)
    if not 1 < len(headings) < 6 or "\t" in lines[0] or not all(map(is_heading, headings)):
        return text
    main = max(range(len(headings)), key=lambda place: fit(headings[place], "text"))
    cells = [r"(\S.*?)" if place == main else r"(\S++)" for place in range(len(headings))]
    row = re.compile(rf"^ *+{'(?<! ) ++'.join(cells)} *+$", re.M)
    rows = [found.groups() for found in map(row.match, lines[1:]) if found]
    is_table = len(rows) == len(lines) - 1 > 0 and all(
        place == main
        or fit(headings[place], "class")
        or all(is_code(c) or shape(c) for c in column)
        for place, column in enumerate(zip(*rows, strict=True))
    )
    if not (is_table and fit(headings[main], "text")):
        return text
    top, _, body = text.partition(lines[0])
    return top + "\t".join(headings) + row.sub(lambda found: "\t".join(found.groups()), body)


_STEPS = {
    "baskets": (_bullets, _latex, _final_stops, _verbs, _run_on_records, _semicolons, _ids, _names),
    "sequences": (_bullets, _latex, _brackets, _verbs, _words_for_order, _run_on_records, _names),
    "events": (_bullets, _latex),
    "documents": (_bullets, _spaced_columns),
}

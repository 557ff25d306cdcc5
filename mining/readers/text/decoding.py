"""Turns bytes into plain text, and turns away files that hold no data."""

import csv
import io
import json
import re

from mining.errors import InputError, SettingError
from mining.readers.options import Decisions
from mining.readers.text.lines import MAX_LINES, check_count

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1250"),
    *("cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "gb18030", "big5", "cp932"),
    "cp949",
)
# How each kind of file starts, and what to do instead
_NOT_DATA = {
    r"(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html[\s>]|head>)": (
        "This is a web page, not the data file. Download the raw file instead."
    ),
    r"\{\\rtf": "This is a rich text (RTF) document. Save it as plain text.",
    r"!Type:|(?:<\?xml[^>]*>\s*<\?OFX )?OFXHEADER": (
        "This is a QIF or OFX statement. Download it from the bank as CSV instead."
    ),
}
_NEXT_RECORD = re.compile(r"[\s,]*+(?=\{)")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)


def decode(data: bytes, decisions: Decisions) -> str:
    encoding = decisions.given.get("encoding") or _detect(data, decisions)
    if encoding != "ascii":
        decisions.record("encoding", encoding, (*_ENCODINGS, "mac-roman", "cp850"))
    try:
        return data.decode(encoding)
    except (LookupError, ValueError) as error:
        raise SettingError(
            f"The file cannot be read as “{encoding}” text. "
            "Set the encoding option to another, such as utf-8 or cp1252."
        ) from error


def _detect(data: bytes, decisions: Decisions) -> str:
    import chardet

    usual, size = ("ascii", *_ENCODINGS), len(data) or 1
    found = chardet.detect(data, max_bytes=size, include_encodings=usual, compat_names=False)
    encoding = found["encoding"]
    if encoding is None:
        family, _, form = str(found["mime_type"]).partition("/")
        known = "a picture" if family == "image" else "a PDF" if form == "pdf" else "a binary file"
        raise InputError(f"This is {known}, not text or a workbook. Use a CSV or text file.")
    if not encoding.startswith(("ascii", "utf")):
        decisions.notice(f"The encoding was guessed as {encoding}. Change it if letters look odd.")
    return encoding


def plain(text: str) -> str:
    """The text with one kind of line end, and without a byte-order mark or Markdown fence."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\0", "")  # fixed-width exports pad with it
    for start, message in _NOT_DATA.items():
        if re.match(rf"\s*+(?:{start})", text, re.I):
            raise InputError(message)
    check_count(text.count("\n"), MAX_LINES, "lines")
    return _FENCE.sub("", text) if "```" in text else text


def records_text(text: str) -> str:
    """JSON objects with the same keys, in a list or one to a line, as rows between tabs."""
    if not (start := re.match(r'\s*+\[?\s*+(?=\{\s*+"[^"]*+"\s*+:)', text)):
        return ""
    decode, table, at = json.JSONDecoder(parse_float=str).raw_decode, io.StringIO(), start.end()
    try:
        first, end = decode(text[: at + 10**6], at)
        writer = csv.DictWriter(table, list(first), delimiter="\t", lineterminator="\n")
        writer.writeheader()
        while following := _NEXT_RECORD.match(text, at):
            record, at = decode(text, following.end())
            writer.writerow(record)
    except (ValueError, RecursionError, csv.Error):
        return ""
    whole = at > end and not text[at:].strip("] \t\n")
    return table.getvalue().encode(errors="replace").decode() if whole else ""

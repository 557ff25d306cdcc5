"""What the user may decide about a reading, and the record of what was decided."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from mining.datasets import Kind
from mining.errors import SettingError
from mining.readers.text.lines import quoted
from mining.reading import Choice
from mining.words import agree, counted, listed

KINDS: tuple[Kind, ...] = ("baskets", "sequences", "events", "documents")
_ITEMS: tuple[Kind, ...] = ("baskets", "sequences")
NONE = "none"
LineFinder = Callable[[str], int]  # the first line that holds a value, for a message


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    help: str
    kinds: tuple[Kind, ...] = KINDS


READING = (
    Option("layout", "Layout", "how the records are laid out, such as rows, long or one-hot"),
    Option("encoding", "Encoding", "the text's encoding, such as utf-8 or cp1252"),
    Option("sheet", "Sheet", "the name of a workbook's sheet"),
    Option("separator", "Separator", "between cells, such as comma, semicolon, tab or space"),
    Option("skip_lines", "Title lines to skip", "how many lines to skip at the top"),
    Option("header", "Header row", "whether the first row names the columns: yes or no"),
    Option("id_column", "Id column", "the name or number of the column of ids, or none",
           (*_ITEMS, "documents")),
    Option("item_column", "Item column", "the name or number of the column of items", _ITEMS),
    Option("time_column", "Time column", "the name or number of the column of times, or none",
           (*_ITEMS, "events")),
    Option("quantity_column", "Quantity column", "the column of quantities, or none", _ITEMS),
    Option("payee_column", "Payee column", "the column of payees, or none", ("events",)),
    Option("amount_column", "Amount column", "the column of amounts, or none", ("events",)),
    Option("debit_column", "Money-out column", "the column of money paid out, or none",
           ("events",)),
    Option("text_column", "Text column", "the column that holds the documents", ("documents",)),
    Option("date_order", "Date order", "day-first, month-first or year-first",
           ("sequences", "events")),
    Option("decimal", "Decimal mark", "in amounts: point or comma", ("events",)),
    Option("item_separator", "Between items", "within one cell: comma, space or none", _ITEMS),
    Option("items", "Items are", "letters (three items) or words (one item)", _ITEMS),
    Option("joined", "Joined names", "split names such as “tea & jam”, or keep them", _ITEMS),
    Option("letter_case", "Letter case", "merge names that differ only in case, or keep", _ITEMS),
)  # fmt: skip
TRIMMING = (
    Option("first", "First N records", "keep only the first N records"),
    Option("sample", "N random records", "keep only N records, picked at random"),
    Option("sample_seed", "Random seed", "picks another random sample"),
    Option("commonest", "K commonest items", "keep only the K commonest items", _ITEMS),
    Option("leave_out", "Items to leave out", "their names, with commas between them", _ITEMS),
)
OPTIONS = READING + TRIMMING
BY_NAME = {option.name: option for option in OPTIONS}


class DoubtError(Exception):
    """A stage cannot choose between these values of an option. `read` tries each, then asks."""

    def __init__(self, question: str, option: str, values: tuple[str, ...]) -> None:
        self.question, self.option, self.values = question, option, values


@dataclass
class Decisions:
    """The options given, and the choices and notices that one reading has made so far."""

    given: Mapping[str, str]
    choices: dict[str, Choice] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    kind: Kind = "baskets"

    def choose(self, option: str, guess: str, alternatives: Iterable[str]) -> str:
        """The user's value for an option if there is one, or else the guess."""
        allowed = tuple(dict.fromkeys(alternatives))
        value = self.given.get(option, guess)
        matches = [name for name in allowed if name.casefold() == value.casefold()]
        if not matches:
            names = listed(allowed, most=12, last="or")
            raise SettingError(f"The {option} option cannot be “{value}” here. Use {names}.")
        return self.record(option, value if value in matches else matches[0], allowed)

    def doubt(self, question: str, option: str, *values: str) -> None:
        """Stop to ask, unless the user has already answered."""
        if option not in self.given:
            raise DoubtError(question, option, values)

    def record(self, option: str, value: str, alternatives: Iterable[str]) -> str:
        others = tuple(name for name in dict.fromkeys(alternatives) if name != value)
        self.choices[option] = Choice(option, BY_NAME[option].label, value, others)
        return value

    def number(self, option: str, least: int = 1) -> int | None:
        """The whole number given for an option, if any."""
        text = self.given.get(option)
        if text and not (text.isdecimal() and len(text) < 19 and int(text) >= least):
            wanted = f"a whole number, {least} or more"
            raise SettingError(f"The {option} option must be {wanted}, not “{text}”.")
        return int(text) if text else None

    def left_out(self, count: int, noun: str, rest: str = "", how: str = "left out") -> None:
        """Say that, for instance, “2 rows with no date were left out.”"""
        if count:
            were = agree(count, "was", "were")
            self.notice(" ".join(filter(None, [counted(count, noun), rest, were, how])) + ".")

    def skipped_title(self, text: str) -> None:
        self.notice(f"The text at the top ({quoted(text)}) was skipped as a title.")

    def notice(self, sentence: str) -> None:
        if sentence not in self.notices:
            self.notices.append(sentence)

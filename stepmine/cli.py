"""The `stepmine` command's arguments. Options come from the lessons' and readers' declarations."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction
from collections.abc import Callable, Sequence
from typing import get_args

from mining import AmbiguousInputError, MiningError, readers
from mining.datasets import Kind
from mining.trace import DEFAULT_BUDGET
from mining.writers import WRITERS
from stepmine import commands, lessons
from stepmine.lessons.lesson import AnyLesson

_BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # also when piped on Windows
    arguments = _parser(words).parse_args(words)
    try:
        status: int = arguments.command(arguments) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except AmbiguousInputError as error:
        problem = commands.both_readings(error)
    except MiningError as error:
        problem = str(error)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    print(f"stepmine: {problem}", file=sys.stderr)
    return _BAD_INPUT


def _parser(words: Sequence[str]) -> ArgumentParser:
    parser = ArgumentParser(
        prog="stepmine",
        description="Step through data-mining algorithms. With no command, start the app.",
    )
    parser.add_argument("--port", type=int, help="the port to listen on")
    parser.add_argument("--host", default="127.0.0.1", help="the address (default: %(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(command=commands.serve)
    actions = parser.add_subparsers(title="commands", metavar="COMMAND")

    read = actions.add_parser("read", help=commands.read.__doc__, description=commands.read.__doc__)
    read.set_defaults(command=commands.read)
    kinds = read.add_subparsers(title="kinds", dest="kind", required=True)
    for kind in get_args(Kind):
        _add_file(kinds.add_parser(kind), kind)

    for command, add_arguments in _LESSON_COMMANDS.items():
        about = command.__doc__
        action = actions.add_parser(command.__name__, help=about, description=about)
        action.set_defaults(command=command)
        choices = action.add_subparsers(title="lessons", dest="lesson", required=True)
        for name in lessons.NAMES:
            lesson_parser = choices.add_parser(name, description=about)
            if name in words and command.__name__ in words:  # load no other lesson
                add_arguments(lesson_parser, lessons.load(name))
    return parser


def _add_file(parser: ArgumentParser, kind: Kind, optional: bool = False) -> None:
    about = "the data, or - for standard input"
    parser.add_argument("file", metavar="FILE", nargs="?" if optional else None, help=about)
    group = parser.add_argument_group("reading the file")
    for option in readers.OPTIONS:
        if kind in option.kinds:
            group.add_argument(
                commands.flag(option.name), metavar="VALUE", help=_literal(option.help)
            )


def _add_data(parser: ArgumentParser, lesson: AnyLesson, optional: bool = False) -> None:
    group = parser.add_argument_group("settings")
    for setting in lesson.settings:
        name, default = commands.flag(setting.name), setting.default
        about = _literal(setting.help + f" Default: {default}." * (default != ""))
        if isinstance(default, bool):
            group.add_argument(name, action=BooleanOptionalAction, default=SUPPRESS, help=about)
        elif setting.choices:
            choices = [choice for choice in setting.choices if choice]
            group.add_argument(name, choices=choices, default=SUPPRESS, help=about)
        else:
            group.add_argument(name, metavar="VALUE", default=SUPPRESS, help=about)
    _add_file(parser, lesson.kind, optional)


def _add_step_size(parser: ArgumentParser, lesson: AnyLesson) -> None:
    sizes = [size.lower() for size in lesson.step_sizes]
    parser.add_argument("--step-size", choices=sizes, help="leave out finer steps")


def _run(parser: ArgumentParser, lesson: AnyLesson) -> None:
    _add_data(parser, lesson)
    parser.add_argument("--format", choices=list(WRITERS), default="text")


def _steps(parser: ArgumentParser, lesson: AnyLesson) -> None:
    _add_data(parser, lesson)
    _add_step_size(parser, lesson)
    parser.add_argument("--format", choices=["text", "json"], default="text")
    parser.add_argument(
        "--budget", default=DEFAULT_BUDGET, help="the most steps in a phase (default: %(default)s)"
    )


def _why(parser: ArgumentParser, lesson: AnyLesson) -> None:
    _add_data(parser, lesson)
    parser.add_argument("pattern", metavar="PATTERN", help="in the lesson's notation")


def _check(parser: ArgumentParser, lesson: AnyLesson) -> None:
    _add_data(parser, lesson)
    tasks = ", ".join(
        task.name + f"[:{task.argument.upper()}]" * bool(task.argument) for task in lesson.tasks
    )
    parser.add_argument("--task", required=True, help=_literal(f"one of {tasks}"))
    parser.add_argument("--answer", required=True, metavar="FILE", help="or - for standard input")


def _exercise(parser: ArgumentParser, lesson: AnyLesson) -> None:
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same problem")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--key", action="store_true", help="add the answers")
    part.add_argument("--data", action="store_true", help="print only the data, to save as a file")


def _export(parser: ArgumentParser, lesson: AnyLesson) -> None:
    _add_data(parser, lesson, optional=True)
    about = "the file to write: .html, .pdf, .pptx, .svg or .png"
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=about)
    _add_step_size(parser, lesson)
    parser.add_argument("--from-step", type=int, default=1, metavar="N", help="numbered from 1")
    parser.add_argument("--to-step", type=int, metavar="N")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--tour", action="store_true", help="the guided tour, which needs no FILE")
    what.add_argument("--worksheet", action="store_true", help="OUT.pdf, and OUT-key.pdf beside it")
    about = "a worksheet of N fresh exercises, which needs no FILE"
    what.add_argument("--variants", type=int, default=0, metavar="N", help=about)
    parser.add_argument("--seed", type=int, default=1, help="the seed of the first variant")


def _literal(help_text: str) -> str:
    return help_text.replace("%", "%%")


_LESSON_COMMANDS: dict[commands.Command, Callable[[ArgumentParser, AnyLesson], None]] = {
    commands.run: _run,
    commands.steps: _steps,
    commands.why: _why,
    commands.check: _check,
    commands.exercise: _exercise,
    commands.export: _export,
}

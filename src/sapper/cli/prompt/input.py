"""Reads what a player types at the prompt, and says what is wrong with it."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from sapper.cli.output import notice, wrapped
from sapper.errors import InvalidArgument, SapperError
from sapper.i18n import _
from sapper.rules.checks import quoted
from sapper.rules.printable import printable
from sapper.rules.prose import sentence

MAX_LINE = 10_000

_COMMAND = re.compile(r"([a-z?]*)((?:[\s,;:()\[\]]*-?\d{1,20}(?!\d))*)[\s,;.()\[\]]*")
_QUITS = ("q", "quit", "exit")
_SHORT_FORMS = {word[0]: word for word in ("board", "help", "look", "odds", "pause", "undo")}


class Quit(Exception):
    """The player has had enough, or the input has ended."""


def prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Windows would read a pipe in its old code page, and a BOM as three letters.
        encoding = None if sys.stdin.isatty() else "utf-8"
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if _is_interactive():
        with suppress(ImportError):
            import readline  # noqa: F401 (gives `input` line editing and a history)


def ask(prompt: str) -> str:
    """The next line, tidied. Raises Quit at the end of input, and for `quit`."""
    try:
        line = input(prompt) if _is_interactive() else _read_piped(prompt)
    except EOFError:
        print()
        raise Quit from None
    except KeyboardInterrupt:
        print()
        raise
    line = _tidy(line)
    if line.lower() in _QUITS:
        raise Quit
    return line


def parse_command(line: str) -> tuple[str, tuple[int, ...]]:
    """A word in lower case, which is empty for a bare cell, and the numbers after it."""
    if (match := _COMMAND.fullmatch(line.lower())) is None:
        raise not_understood(line)
    word = "help" if match[1] == "?" else _SHORT_FORMS.get(match[1], match[1])
    return word, tuple(map(int, re.findall(r"-?\d+", match[2])))


def not_understood(line: str) -> InvalidArgument:
    return InvalidArgument(
        _("{text} is not a move: type a row and a column, such as 3 4, or help", text=quoted(line))
    )


@contextmanager
def exchange(notices: Iterable[str] = ()) -> Iterator[None]:
    """One question and its answer. Notices come first, and a refused answer is only told."""
    for message in notices:
        sys.stdout.flush()
        notice(message)
    try:
        yield
    except SapperError as error:
        print(wrapped(sentence(str(error))))


def _is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _read_piped(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while len(rest) == MAX_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE)
        line = line[:70] + " (cut)"  # the start of a longer line must not pass for a move
    # No terminal has echoed it, and a transcript should read like a game.
    print(printable(_tidy(line)[:80]))
    return line


def _tidy(line: str) -> str:
    # Besides a BOM, this drops all that UTF-16 from a Windows pipe adds to plain letters.
    line = line.removeprefix("\ufffd\ufffd").replace("\0", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize("NFKC", line).split())

"""Where commands write: results to stdout, everything else to stderr."""

import json
import sys
from typing import TYPE_CHECKING

from sapper.rules.printable import printable

if TYPE_CHECKING:
    from rich.console import Console

BAD_INPUT = 2


def console(*, stderr: bool = False) -> "Console":
    """A console that takes strings as plain text. Colour comes from `rich.text.Text` alone."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(result: object) -> None:
    print(json.dumps(result, allow_nan=False))


def notice(message: str) -> None:
    print("sapper:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def complain(message: str) -> int:
    """Report bad input, and return the exit status for it."""
    notice(message)
    return BAD_INPUT

"""What `auto` and `bench` share: the choice of a player, which may be the user's own code."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

PlayerOption: TypeAlias = Annotated[
    str,
    typer.Option(
        "--player",
        metavar="PLAYER",
        help="random, fast, strong, deep, or your own: module:function or file.py:function.",
    ),
]
StartOption: TypeAlias = Annotated[
    str | None,
    typer.Option("--start", metavar="ROW,COL", help="The first cell; by default the player picks."),
]


@contextmanager
def users_code() -> Iterator[None]:
    """Find modules in the current folder too, and keep what they print out of the result."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    with redirect_stdout(sys.stderr):
        yield

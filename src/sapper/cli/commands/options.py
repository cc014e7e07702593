"""Arguments that several commands share."""

import os
import re
from enum import StrEnum
from typing import Annotated, TypeAlias

import typer

from sapper.errors import InvalidArgument
from sapper.rules.checks import quoted
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell

LEVEL_HELP = "beginner, intermediate, advanced, expert or WIDTHxHEIGHT/MINES."

LevelArgument: TypeAlias = Annotated[str, typer.Argument(metavar="LEVEL", help=LEVEL_HELP)]
SeedOption: TypeAlias = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same boards.")
]
FirstClickOption: TypeAlias = Annotated[
    FirstClick,
    typer.Option(
        "--first-click",
        case_sensitive=False,
        help="The first reveal is never a mine (safe), always a zero (opening), or anything.",
    ),
]
JobsOption: TypeAlias = Annotated[
    int | None, typer.Option("--jobs", metavar="N", min=1, help="Cores to use; all by default.")
]
JsonOption: TypeAlias = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


class BoardFormat(StrEnum):
    """What `generate` writes."""

    TEXT = "text"
    JSON = "json"
    CODE = "code"
    SVG = "svg"


def parse_cell(text: str) -> Cell:
    """Read `ROW,COL`. Whether it is on the board is for the rules to say."""
    match = re.fullmatch(r"[\s(\[]*(-?\d{1,20})(?:\s*[,;]\s*|\s+)(-?\d{1,20})[\s)\]]*", text)
    if match is None:
        raise InvalidArgument(f"a cell is ROW,COL, such as 3,4, not {quoted(text)}")
    return int(match[1]), int(match[2])


def names_game(source: str) -> bool:
    """Whether this is `last` or a saved game's id. A file of that name comes first."""
    is_name = re.fullmatch(r"last|[0-9a-f]{6,64}", source, re.I) is not None
    return is_name and not os.path.lexists(source)

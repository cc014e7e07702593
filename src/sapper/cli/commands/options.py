"""Arguments that several commands share."""

import inspect
import re
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, TypeAlias

import typer

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.rules.checks import MAX_CELLS, quoted
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.store.options import options_of
from sapper.store.settings import Settings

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
        help="The first cell is never a mine (safe), always a zero (opening), or anything.",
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


def with_game_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Make a flag of each game option but the level. The command takes them as `**flags`."""
    signature = inspect.signature(command)
    *parameters, _flags = signature.parameters.values()
    for name, option in options_of(Settings).items():
        if name == "level":
            continue
        notes = {it.value: it.note for it in option.choices if it.value is not None}
        choices = " ".join(f"{value}: {note}" for value, note in notes.items())
        flag = typer.Option(
            f"--{name.replace('_', '-')}",
            metavar=option.example or "|".join(notes),
            help=f"{option.label}. {option.note}{choices}",
        )
        entry = bool if isinstance(option.default, bool) else str
        annotation = command.__annotations__[name] = Annotated[entry | None, flag]
        kind = inspect.Parameter.KEYWORD_ONLY
        parameters.append(inspect.Parameter(name, kind, default=None, annotation=annotation))
    command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return command


def parse_cell(text: str) -> Cell:
    """Read `ROW,COL`. Whether it is on the board is for the rules to say."""
    match = re.fullmatch(r"[\s(\[]*(-?\d{1,20})(?:\s*[,;]\s*|\s+)(-?\d{1,20})[\s)\]]*", text)
    if match is None:
        raise InvalidArgument(_("a cell is ROW,COL, such as 3,4, not {text}", text=quoted(text)))
    return int(match[1]), int(match[2])


def parse_range(text: str) -> range:
    """Read `N`, `MIN-MAX`, `MIN-` or `-MAX`. Any other text gives an empty range."""
    match = re.fullmatch(r"(\d{0,9})(?:\s*(-|\u2013|\.\.|:|,)\s*(\d{0,9}))?", text.strip())
    if not (match and (match[1] or match[3])):
        return range(0)
    least = int(match[1] or 0)
    return range(least, (int(match[3] or MAX_CELLS) if match[2] else least) + 1)

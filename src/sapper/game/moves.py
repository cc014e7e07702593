"""Moves as data, and the states of a game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sapper.rules.checks import check_choice
from sapper.rules.grid import Cell


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class MoveKind(StrEnum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"


@dataclass(frozen=True, slots=True)
class Move:
    """A move, and the time on the game's clock when it was made."""

    kind: MoveKind
    cell: Cell
    seconds: float = 0.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", check_choice(MoveKind, self.kind, "kind of move"))


class Clicks(NamedTuple):
    """Attempts at each kind of move, those that changed nothing included."""

    reveal: int = 0
    flag: int = 0
    chord: int = 0

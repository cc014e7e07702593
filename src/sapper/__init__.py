"""Minesweeper: the rules, an exact solver, a bot, a coach and the community's files.

The names below and those in `sapper.env` are public. Every other module is private.
"""

from importlib import import_module
from typing import Any

from sapper.errors import (
    Contradiction,
    InvalidArgument,
    LimitExceeded,
    NoBoardFound,
    ParseError,
    SapperError,
    Undecided,
)
from sapper.game.game import Game, Mode
from sapper.game.moves import Move, MoveKind, Status
from sapper.game.replay import Replay
from sapper.rules.dealing import FirstClick
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.matrix import count_adjacent_mines, update_board
from sapper.rules.position import Position

__all__ = [
    "Contradiction",
    "FirstClick",
    "Game",
    "InvalidArgument",
    "Layout",
    "Level",
    "LimitExceeded",
    "Mode",
    "Move",
    "MoveKind",
    "NoBoardFound",
    "ParseError",
    "Position",
    "Replay",
    "SapperError",
    "Status",
    "Undecided",
    "count_adjacent_mines",
    "update_board",
]

_UPPER_LAYERS = {
    "solver.analysis": ("analyze", "Analysis"),
    "solver.explanation": ("explain", "Step", "Technique"),
    "bot.players": ("best_move", "BestMove"),
    "bench.runner": ("run_bench", "BenchResult"),
    "generator.generation": ("generate",),
    "generator.grading": ("grade", "Grade"),
    "formats.files": ("load", "save"),
    "coach.hints": ("hint", "Hint"),
    "coach.reviewing": ("review", "Review", "Verdict", "Outcome"),
}


def __getattr__(name: str) -> Any:
    for module, names in _UPPER_LAYERS.items():
        if name in names:
            return getattr(import_module(f"sapper.{module}"), name)
    raise AttributeError(f"module 'sapper' has no attribute {name!r}")

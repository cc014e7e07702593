"""A game as the store keeps it."""

import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from sapper.game.game import Game, restore, state_of
from sapper.game.moves import Clicks, Move, MoveKind, Status
from sapper.game.replay import Replay
from sapper.rules.checks import check_cell
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.store.settings import Settings

# Part of the stored format: a move is its kind's place in _KINDS, row, column and seconds.
_MOVE = struct.Struct("<BIId")
_KINDS = (MoveKind.REVEAL, MoveKind.FLAG, MoveKind.CHORD)


class Advantage(StrEnum):
    """Why a game sets no record."""

    HINTS = "hints"
    ODDS = "odds"
    BOT = "bot"
    UNDO = "undo"
    KNOWN_BOARD = "known-board"


@dataclass(frozen=True)
class SavedGame:
    """`revision` counts the saves. `continues` is the lost game that an undo took up again."""

    id: str
    revision: int
    continues: str | None
    settings: Settings
    advantages: frozenset[Advantage]
    seed: int
    layout: Layout | None
    moves: tuple[Move, ...]
    status: Status
    seconds: float
    undos: int
    clicks: Clicks

    @classmethod
    def of(
        cls,
        game: Game,
        game_id: str,
        revision: int,
        continues: str | None,
        settings: Settings,
        advantages: frozenset[Advantage],
    ) -> Self:
        undos, clicks = state_of(game).undos, state_of(game).clicks
        state = (game.seed, game.layout, game.moves, game.status, game.seconds, undos, clicks)
        return cls(game_id, revision, continues, settings, advantages, *state)

    def restore(self, clock: Callable[[], float]) -> Game:
        game = self.settings.new_game(clock, self.seed)
        restore(game, self.layout, self.moves, self.seconds, self.undos, self.clicks)
        return game

    @property
    def replay(self) -> Replay | None:
        return self.restore(lambda: 0.0).replay

    def to_row(self) -> dict[str, object]:
        settings = self.settings
        return {
            "id": self.id,
            "revision": self.revision,
            "continues": self.continues,
            "level": str(settings.level),
            "mode": settings.mode,
            "grade": settings.grade,
            "first_click": settings.first_click,
            "seed": str(self.seed),  # SQLite's integers are one bit too short
            "seed_given": settings.seed is not None,
            "board": settings.board.code if settings.board else None,
            "marks": " ".join(sorted(self.advantages)),
            "status": self.status,
            "seconds": self.seconds,
            "undos": self.undos,
            "reveals": self.clicks.reveal,
            "flags": self.clicks.flag,
            "chords": self.clicks.chord,
            "bbbv": self.layout.bbbv if self.layout else None,
            "layout": self.layout.code if self.layout else None,
            "moves": b"".join(
                _MOVE.pack(_KINDS.index(move.kind), *move.cell, move.seconds) for move in self.moves
            ),
        }

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        """Raises ValueError if the row is damaged."""
        try:
            level, seed = Level.parse(row["level"]), int(row["seed"])
            board = Layout.parse(row["board"]) if row["board"] else None
            layout = Layout.parse(row["layout"]) if row["layout"] else None
            given_seed = seed if row["seed_given"] else None
            moves = tuple(
                Move(_KINDS[kind], check_cell(cell, level.rows, level.cols), seconds)
                for kind, *cell, seconds in _MOVE.iter_unpack(row["moves"])
            )
            needs_layout = any(move.kind is not MoveKind.FLAG for move in moves)
            if layout.level != level if layout else needs_layout:
                raise ValueError("the layout does not go with the game")
            return cls(
                row["id"],
                int(row["revision"]),
                row["continues"],
                Settings(level, row["mode"], row["grade"], row["first_click"], given_seed, board),
                frozenset(map(Advantage, row["marks"].split())),
                seed,
                layout,
                moves,
                Status(row["status"]),
                float(row["seconds"]),
                int(row["undos"]),
                Clicks(int(row["reveals"]), int(row["flags"]), int(row["chords"])),
            )
        except (TypeError, IndexError, AttributeError, struct.error) as error:
            raise ValueError(str(error)) from error

"""All that changes as a game is played."""

from collections import Counter

from sapper.game.field import Field
from sapper.game.moves import Clicks, Move, MoveKind


class GameState:
    """A Game keeps one, and is alone in changing it. The package reads it through `state_of`."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.moves: list[Move] = []
        self.idle_clicks: list[Move] = []  # those that changed nothing; it only grows
        self.attempts: Counter[MoveKind] = Counter()
        self.undos = 0
        # What the clock read at the first reveal; None until then.
        self.started_at: float | None = None

    @property
    def clicks(self) -> Clicks:
        return Clicks(*(self.attempts[kind] for kind in MoveKind))

    @property
    def has_revealed(self) -> bool:
        return any(move.kind is not MoveKind.FLAG for move in self.moves)

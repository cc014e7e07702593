"""One way of going through a game, with a comment on the position before each move."""

from dataclasses import dataclass, field

from sapper.game.moves import MoveKind
from sapper.game.replay import Replay
from sapper.present.elements import Badge, Marks
from sapper.present.steps import StepView
from sapper.rules.grid import Cell
from sapper.rules.prose import say


@dataclass(frozen=True)
class Remark:
    """Every cell that the words name is marked, but for the move's own."""

    texts: list[str] = field(default_factory=list)
    steps: list[StepView] = field(default_factory=list)
    marks: Marks = field(default_factory=dict)


@dataclass(frozen=True)
class Comment:
    """Where a safe move was there to be found, `remark` only says so, and `answer` shows it."""

    heading: str
    badge: Badge | None = None
    remark: Remark = field(default_factory=Remark)
    answer: Remark | None = None
    is_guess: bool = False


@dataclass(frozen=True)
class Moment:
    """A move that is worth a look. One that `is_plotted` gets a sign on the timeline."""

    index: int
    badge: Badge
    is_plotted: bool = True


class Topic:
    """Index `i` is the position before move `i`, and the one after the last is the end.

    Comments are worked out when asked for, since a game may have a million.
    """

    name: str
    moments: list[Moment]

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.first_shown = 0
        self._flags_off: set[int] = set()
        flags: set[Cell] = set()
        for index, move in enumerate(replay.moves):
            if move.kind is MoveKind.FLAG:
                flags ^= {move.cell}
                if move.cell not in flags:
                    self._flags_off.add(index)

    def comment(self, index: int) -> Comment:
        if index == len(self.replay.moves):
            return Comment("The end", remark=Remark(self._closing()))
        move = self.replay.moves[index]
        name = "Flag off" if index in self._flags_off else move.kind.capitalize()
        return self._on_move(index, say("{} {}", name, move.cell))

    def _on_move(self, index: int, heading: str) -> Comment:
        raise NotImplementedError

    def _closing(self) -> list[str]:
        raise NotImplementedError

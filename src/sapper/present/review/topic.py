"""One way of going through a game, with a comment on the position before each move."""

from dataclasses import dataclass, field

from sapper.game.moves import MoveKind
from sapper.game.replay import Replay
from sapper.present.elements import Badge, Marks
from sapper.present.walkthrough import GuessQuestion, SlideView
from sapper.rules.position import Position
from sapper.rules.prose import say


@dataclass(frozen=True)
class Remark:
    """Every cell that the words name is marked. Any `slides` are drawn in place of the marks."""

    texts: list[str] = field(default_factory=list)
    marks: Marks = field(default_factory=dict)
    slides: list[SlideView] = field(default_factory=list)


@dataclass(frozen=True)
class Comment:
    """The `answer`, with its proof, takes the remark's place when the player asks by `offer`.

    Until then, a safe move that was there to be found is not given away.
    """

    heading: str
    badge: Badge | None = None
    remark: Remark = field(default_factory=Remark)
    answer: Remark | None = None
    offer: str = ""
    had_safe_move: bool = False
    question: GuessQuestion | None = None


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

    def comment(self, index: int, position: Position) -> Comment:
        if index == len(self.replay.moves):
            return Comment("The end", remark=Remark(self.closing()))
        move = self.replay.moves[index]
        is_removal = move.kind is MoveKind.FLAG and position[move.cell] == "F"
        name = "Flag off" if is_removal else move.kind.capitalize()
        return self._on_move(index, position, say("{} {}", name, move.cell))

    def _on_move(self, index: int, position: Position, heading: str) -> Comment:
        raise NotImplementedError

    def closing(self) -> list[str]:
        raise NotImplementedError

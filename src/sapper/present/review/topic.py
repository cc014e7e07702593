"""One way of going through a game, with a comment on the position before each move."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal

from sapper.game.moves import MoveKind
from sapper.game.replay import Replay
from sapper.i18n import N_, _
from sapper.present.elements import Badge, MarkKind, Marks, merged
from sapper.present.review.pace import Curve, pace_of
from sapper.present.walkthrough import GuessQuestion, SlideView
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import Words, say

_MOVES = {
    MoveKind.REVEAL: N_("Open {cell}"),
    MoveKind.FLAG: N_("Flag {cell}"),
    MoveKind.CHORD: N_("Chord on {cell}"),
}
# For a screen that cannot draw pins.
_PIN_MARKS: dict[str, MarkKind] = {
    "stall": "guess",
    "waste": "area",
    "reveal": "safe",
    "flag": "mines",
    "chord": "clues",
}


@dataclass(frozen=True)
class Pin:
    """A sign over a cell. A stall's `size` is its seconds."""

    cell: Cell
    kind: Literal["stall", "waste", "reveal", "flag", "chord"]
    label: str = ""
    size: float = 1


@dataclass(frozen=True)
class Remark:
    """Every cell that the words name is marked.

    A screen that can draw `pins` does so in place of the marks. Any `slides` replace all the rest.
    """

    texts: list[Words] = field(default_factory=list)
    marks: Marks = field(default_factory=dict)
    slides: list[SlideView] = field(default_factory=list)
    pins: list[Pin] = field(default_factory=list)


def pinned(texts: list[str], pins: list[Pin]) -> Remark:
    return Remark(texts, merged(*({_PIN_MARKS[it.kind]: [it.cell]} for it in pins)), pins=pins)


@dataclass(frozen=True)
class Comment:
    """The `answer`, with its proof, takes the remark's place when the player asks by `offer`.

    Until then, a safe move that was there to be found is not given away.
    """

    heading: Words
    badge: Badge | None = None
    remark: Remark = field(default_factory=Remark)
    answer: Remark | None = None
    offer: str = ""
    had_safe_move: bool = False
    question: GuessQuestion | None = None


@dataclass(frozen=True)
class KeyMoment:
    """A move that is worth a look. One that `is_plotted` gets a sign on the timeline."""

    index: int
    badge: Badge
    is_plotted: bool = True


class Topic(ABC):
    """Index `i` is the position before move `i`, and the one after the last is the end.

    Comments are worked out when asked for, since a game may have a million.
    """

    name: str
    moments: list[KeyMoment]

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.first_shown = len(replay.moves)

    def comment(self, index: int, position: Position) -> Comment:
        if index == len(self.replay.moves):
            return Comment(_("The end"), remark=self.closing())
        move = self.replay.moves[index]
        is_removal = move.kind is MoveKind.FLAG and position[move.cell] == "F"
        message = N_("Take the flag off {cell}") if is_removal else _MOVES[move.kind]
        return self._on_move(index, position, say(message, cell=move.cell))

    def curve(self) -> Curve:
        return pace_of(self.replay, _("3BV solved"))

    @abstractmethod
    def _on_move(self, index: int, position: Position, heading: str) -> Comment: ...

    @abstractmethod
    def closing(self) -> Remark: ...

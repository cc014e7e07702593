"""From mouse events to moves: the one state machine behind every replay format."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from sapper.game.field import Field
from sapper.game.moves import Clicks, Move, MoveKind, Status
from sapper.game.replay import Replay
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import FLAG, Cell
from sapper.rules.layout import Layout


class Mouse(StrEnum):
    """The kinds of event, under the names that RAWVF gives them."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    TOGGLE_MARKS = "mt"


# RMV and EVF number the first seven alike.
NUMBERED = dict(enumerate(list(Mouse)[:7], 1))
CELL_SIZE = 16

# The kind, the time in milliseconds, and the pointer's x and y in pixels.
Event: TypeAlias = tuple[Mouse, int, int, int]


@dataclass(frozen=True)
class Recording:
    """A game as other programs store it. `events` may be a stream that can be read only once."""

    layout: Layout
    events: Iterable[Event]
    player: str = ""
    cell_size: int = CELL_SIZE
    question_marks: bool = False
    first_click: FirstClick = FirstClick.SAFE


def click(kind: MoveKind, time: int, x: int, y: int) -> Iterator[Event]:
    """The press and release that make a move."""
    press, release = {
        MoveKind.REVEAL: (Mouse.LEFT_DOWN, Mouse.LEFT_UP),
        MoveKind.FLAG: (Mouse.RIGHT_DOWN, Mouse.RIGHT_UP),
        MoveKind.CHORD: (Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP),
    }[kind]
    yield press, time, x, y
    yield release, time, x, y


def middle_of(cell: Cell, cell_size: int) -> tuple[int, int]:
    """The x and y of a cell's centre."""
    return cell[1] * cell_size + cell_size // 2, cell[0] * cell_size + cell_size // 2


def play_back(recording: Recording) -> Replay:
    """Play the events. Those after the end are ignored, but still read, so that damage shows."""
    hand = _Hand(recording)
    time = 0
    moved = Mouse.MOVE
    for kind, time, x, y in recording.events:
        if kind is not moved and not hand.field.is_over:
            hand.handle(kind, time, x, y)
    return hand.replay(time)


class _Hand:
    """The buttons that are held, and the game that they have played so far."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.field = Field(recording.layout.level, recording.layout)
        self.left = self.right = self.shift = False
        self.armed = False  # letting go of the left button would reveal
        self.idle_mark = False  # the right button is down, and pressing it changed nothing
        self.question_marks = recording.question_marks
        self.questioned: set[Cell] = set()
        self.moves: list[Move] = []
        self.clicks: Counter[MoveKind] = Counter()
        self.started_at: int | None = None
        self.seconds = 0.0

    def handle(self, kind: Mouse, time: int, x: int, y: int) -> None:
        level, size = self.field.level, self.recording.cell_size
        row, col = y // size, x // size
        cell = (row, col) if 0 <= row < level.rows and 0 <= col < level.cols else None
        match kind:
            case Mouse.LEFT_DOWN | Mouse.SHIFT_LEFT_DOWN:
                self.left = self.armed = True
                self.shift |= kind is Mouse.SHIFT_LEFT_DOWN
            case Mouse.LEFT_UP:
                if self.right or self.shift:
                    self._chord(cell, time)
                elif self.armed:
                    self._attempt(MoveKind.REVEAL, cell, time)
                self.left = self.armed = self.shift = False
            case Mouse.RIGHT_DOWN:
                if not self.left:
                    self.idle_mark = not self._mark(cell, time)
                self.right = True
            case Mouse.RIGHT_UP:
                if self.left:
                    self._chord(cell, time)
                self.right = self.armed = self.shift = self.idle_mark = False
            case Mouse.MIDDLE_UP:
                self._chord(cell, time)
            case Mouse.TOGGLE_MARKS:
                self.question_marks = not self.question_marks

    def replay(self, last_event_at: int) -> Replay:
        if not self.field.is_over:
            self._set_clock(last_event_at)
        lost_at_once = self.field.status is Status.LOST and not self.field.open_count
        return Replay(
            self.recording.layout,
            self.moves,
            self.seconds,
            clicks=Clicks(*(self.clicks[kind] for kind in MoveKind)),
            first_click=FirstClick.ANY if lost_at_once else self.recording.first_click,
            player=self.recording.player,
        )

    def _chord(self, cell: Cell | None, time: int) -> None:
        if self.idle_mark:  # it was only the first half of this chord
            self.clicks[MoveKind.FLAG] -= 1
            self.idle_mark = False
        self._attempt(MoveKind.CHORD, cell, time)

    def _mark(self, cell: Cell | None, time: int) -> bool:
        """Go round flag, question mark, bare. To the rules, a question mark is a bare cell."""
        if cell and cell in self.questioned and self.field.targets(MoveKind.FLAG, cell):
            self.questioned.remove(cell)
            self.clicks[MoveKind.FLAG] += 1
            return True
        if cell and self.question_marks and self.field.shown(cell) == FLAG:
            self.questioned.add(cell)
        return self._attempt(MoveKind.FLAG, cell, time)

    def _attempt(self, kind: MoveKind, cell: Cell | None, time: int) -> bool:
        """Every attempt counts as a click, even one off the board."""
        self.clicks[kind] += 1
        if cell is None or not self.field.apply(kind, cell):
            return False
        if self.started_at is None and kind is MoveKind.REVEAL:
            self.started_at = time
        self._set_clock(time)
        self.moves.append(Move(kind, cell, self.seconds))
        return True

    def _set_clock(self, time: int) -> None:
        # Some recorders' times step back by a few milliseconds; a replay's never do.
        if self.started_at is not None:
            self.seconds = max(self.seconds, (time - self.started_at) / 1000)

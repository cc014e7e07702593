"""One position to be answered: what counts as right, and what follows a wrong answer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from sapper.bot.players import BestMove
from sapper.coach.guesses import best_guess
from sapper.coach.reviewing.judge import Verdict, judge_move
from sapper.errors import Undecided
from sapper.game.field import Field
from sapper.game.moves import MoveKind
from sapper.rules.checks import check_cell
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.layout import Layout
from sapper.rules.position import Position, view_grid
from sapper.solver.analysis import Analysis, analyze
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step
from sapper.solver.themes import Theme, theme_of

_TIMEOUT = 5.0


class Phase(StrEnum):
    LOOKING = "looking"  # for a safe cell
    GUESSING = "guessing"  # the player knows that there is none
    SOLVED = "solved"
    FAILED = "failed"


class Fault(StrEnum):
    """What was wrong with an answer."""

    MINE = "mine"
    UNPROVED = "unproved"
    MISSED_SAFE_CELL = "missed-safe-cell"
    POOR_GUESS = "poor-guess"


class Remark(StrEnum):
    """Why an answer was neither right nor wrong."""

    NEEDS_A_CHORD = "needs-a-chord"
    UNAVOIDABLE_GUESS = "unavoidable-guess"  # a good move in a game, but a safe cell is asked for


@dataclass(frozen=True)
class WrongAnswer:
    fault: Fault
    cell: Cell | None = None
    safety: float = 0.0


class Exercise:
    """Answers get a review's verdict, from the position alone: a lucky cell is as wrong as a mine.

    With a `layout`, a right answer opens its cells, and the exercise goes on until the `goal` is
    open. Flags are the player's notes. Each method returns whether it changed anything.
    """

    area: Sequence[Cell] = ()  # the part of the board that matters, if not all of it does
    clock = 0.0  # the seconds from when it was shown to the answer in hand

    def __init__(
        self,
        position: Position,
        layout: Layout | None = None,
        tries: int = 2,
        by_chords: bool = False,
    ) -> None:
        self.phase = Phase.LOOKING
        self.wrong_answers: list[WrongAnswer] = []
        self.answer: tuple[Cell, ...] = ()
        self.safety = 1.0  # of the answer, which may be a good guess
        self.is_retrying = False  # the last answer was wrong
        self.remark: Remark | None = None  # on the last answer
        self.goal = position.hidden.difference(layout.mines) if layout else frozenset()
        self._field = Field(position.level, layout)
        self._field.view[:] = view_grid(position)
        self._tries, self._by_chords = tries, by_chords
        self.analysis: Analysis = analyze(position)

    @property
    def position(self) -> Position:
        return self._field.position

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.SOLVED, Phase.FAILED)

    @property
    def is_out_of_tries(self) -> bool:
        return len(self.wrong_answers) >= self._tries

    @property
    def is_right(self) -> bool | None:
        """Whether it was solved at the first try; None until that is known."""
        if self.wrong_answers or self.phase is Phase.FAILED:
            return False
        return True if self.is_over else None

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The easiest proof, given the flags that the board came with. Empty if there is none."""
        position = self.analysis.position
        cells = self.goal & self.analysis.safe
        return easiest_proof(position, cells, position.flags & self.analysis.mines)

    @property
    def cells_left(self) -> int:
        return sum(self._field.shown(cell) >= HIDDEN for cell in self.goal)

    @property
    def theme(self) -> Theme:
        return theme_of(self.steps)

    @cached_property
    def best_guess(self) -> BestMove:
        return best_guess(self.analysis, FirstClick.SAFE)

    def open(self, cell: Cell) -> bool:
        """Answer with a hidden cell, or with all that a chord on a clue would open."""
        cell = check_cell(cell, self.position.rows, self.position.cols)
        kind = MoveKind.REVEAL if self._field.shown(cell) >= HIDDEN else MoveKind.CHORD
        targets = self._field.targets(kind, cell)
        if self.is_over or not targets:
            return False
        riskiest = max(targets, key=lambda target: self.analysis.probabilities[target])
        judged = judge_move(Explainer(self.position, _TIMEOUT), cell, targets, _TIMEOUT)
        self.remark = None
        match judged.verdict, self.phase:
            case Verdict.PROVED, _ if self._by_chords and kind is MoveKind.REVEAL:
                self.remark = Remark.NEEDS_A_CHORD
            case Verdict.PROVED, _:
                self._accept(targets)
            case Verdict.BLUNDER, _:
                return self._reject(WrongAnswer(Fault.MINE, riskiest))
            case Verdict.GOOD_GUESS, Phase.GUESSING:
                self.phase, self.answer, self.safety = Phase.SOLVED, (riskiest,), judged.safety
            case Verdict.GOOD_GUESS, _ if self.analysis.safe:
                self.remark = Remark.UNAVOIDABLE_GUESS
            case _:
                fault = Fault.UNPROVED if self.phase is Phase.LOOKING else Fault.POOR_GUESS
                return self._reject(WrongAnswer(fault, riskiest, judged.safety))
        return True

    def flag_or_chord(self, cell: Cell) -> bool:
        """Flag the cells around a clue if they must all be mines, and otherwise open."""
        hidden = self.position.neighbors(cell) & self.position.hidden
        unflagged = hidden - self.position.flags
        if unflagged and self.position[cell] == str(len(hidden)):
            return all(map(self.flag, unflagged))
        return self.open(cell)

    def flag(self, cell: Cell) -> bool:
        cell = check_cell(cell, self.position.rows, self.position.cols)
        return not self.is_over and self._field.apply(MoveKind.FLAG, cell)

    def say_nothing_is_safe(self) -> bool:
        if self.phase is not Phase.LOOKING:
            return False
        self.remark = None
        if self.analysis.safe:
            return self._reject(WrongAnswer(Fault.MISSED_SAFE_CELL))
        self.phase, self.is_retrying = Phase.GUESSING, False
        return True

    def give_up(self) -> bool:
        if self.is_over:
            return False
        self.phase = Phase.FAILED
        return True

    def _accept(self, cells: Sequence[Cell]) -> None:
        if self._field.layout:
            self._field.apply_to(MoveKind.REVEAL, cells)
            self.wrong_answers.clear()
            if self.cells_left:
                self.analysis = analyze(self.position)
                vars(self).pop("steps", None)
                return
        self.phase, self.answer = Phase.SOLVED, tuple(cells)

    def _reject(self, answer: WrongAnswer) -> bool:
        if answer in self.wrong_answers:  # a double click must not use up the second try
            return False
        self.wrong_answers.append(answer)
        self.is_retrying = True
        if self.is_out_of_tries:
            self.phase = Phase.FAILED
        return True


class Challenge(Exercise, ABC):
    """A board to clear within a target. It is right only if no answer on the way was wrong."""

    has_slipped = False

    @property
    @abstractmethod
    def has_met_the_target(self) -> bool: ...

    @property
    def is_right(self) -> bool | None:
        return False if self.has_slipped else super().is_right

    def _accept(self, cells: Sequence[Cell]) -> None:
        self.has_slipped |= bool(self.wrong_answers)
        super()._accept(cells)
        if self.is_over and (self.has_slipped or not self.has_met_the_target):
            self.phase = Phase.FAILED


def easiest_proof(
    position: Position, cells: Collection[Cell], known_mines: Collection[Cell]
) -> tuple[Step, ...]:
    """Of one of these cells, or with none given, of any safe cell. Empty if there is none."""
    try:
        explainer = Explainer(position, _TIMEOUT)
        return tuple(explainer.one_of(cells, known_mines) or explainer.any_safe_cell(known_mines))
    except Undecided:
        return ()

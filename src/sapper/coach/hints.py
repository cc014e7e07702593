"""Hints in three stages: whether a safe move exists, where to look, the move and why."""

from dataclasses import dataclass

from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.steps import Step


@dataclass(frozen=True, slots=True)
class Stage:
    """What to say, and what to mark: clues to read, proved cells, and an `area` to look at."""

    text: str
    clues: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    area: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """Advice on one position.

    `cell` is the cell to reveal and `safety` its chance of being safe, 1.0 only when that is
    certain; both are None if there is nothing to advise. `steps` prove it, less those that the
    player's correct flags already show. `wrong_flag` is a flag on a cell proved safe, and is then
    the same as `cell`. `exact` is False if the solver ran out of time.
    """

    stages: tuple[Stage, Stage, Stage]
    steps: list[Step]
    cell: Cell | None
    safety: float | None
    wrong_flag: Cell | None = None
    exact: bool = True


def hint(position: Position, first_click: FirstClick | str = "safe", timeout: float = 2.0) -> Hint:
    raise NotImplementedError

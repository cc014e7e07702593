"""How a guess compares with the best one."""

from dataclasses import dataclass

from sapper.bot.players import COACH, BestMove, think
from sapper.bot.styles import STYLES
from sapper.rules import grid
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.analysis import analyze
from sapper.solver.engines import check_solvable


@dataclass(frozen=True)
class Judgement:
    """`ratio` is the guess's chance of winning as a share of the best move's, and 1 at most.

    It is exact in a solved endgame, and otherwise the player's opinion.
    """

    best: BestMove
    ratio: float


def judge_guess(position: Position, cell: Cell) -> Judgement:
    """Judge a hidden cell, in a position where no cell is proved safe."""
    check_solvable(position)
    brain = STYLES[COACH].brain(position.rows, position.cols)
    best = think(brain, position)
    if cell == best.cell:
        return Judgement(best, 1.0)
    safety = 1 - float(analyze(position).probabilities[cell])
    if safety == 0 or best.safety == 1 or not best.exact:
        return Judgement(best, min(safety / best.safety, 1.0))
    return Judgement(best, min(brain.worth_of(grid.spot_of(cell, position.cols), safety), 1.0))


def is_unavoidable(position: Position, cell: Cell) -> bool:
    """Whether the cell is in a 50/50 that nothing could ever resolve."""
    check_solvable(position)
    brain = STYLES[COACH].brain(position.rows, position.cols)
    spot = grid.spot_of(cell, position.cols)
    return bool(brain.is_unavoidable(position._view, position.level.mine_count, spot))

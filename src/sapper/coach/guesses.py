"""The guess that the coach advises, and how it is put."""

import math

import numpy as np

from sapper.bot.players import COACH, BestMove, best_move
from sapper.coach.telling import percent
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.words import cell_name
from sapper.solver.analysis import Analysis

ALMOST_CERTAIN = math.nextafter(1.0, 0.0)


def best_guess(analysis: Analysis, rule: FirstClick) -> BestMove:
    """The coach's move; or, once the time has run out on counting, the cell that looks safest."""
    if analysis.exact:
        return best_move(analysis.position, COACH, rule)
    return BestMove(*safest_cell(analysis), reason="No other cell looks safer.", exact=False)


def safest_cell(analysis: Analysis) -> tuple[Cell, float]:
    """The hidden cell that looks safest, and its safety, which an estimate never makes 1."""
    position = analysis.position
    risks = np.where(position._cells >= HIDDEN, analysis.probabilities, np.inf)
    cell = divmod(int(risks.argmin()), position.cols)
    return cell, min(1.0 - float(risks[cell]), ALMOST_CERTAIN)


def guess_text(move: BestMove) -> str:
    return f"The best guess is {cell_name(move.cell)}, {odds_and_reason(move)}"


def odds_and_reason(move: BestMove) -> str:
    """With the chance of winning too, in a solved endgame."""
    text = f"{percent(move.safety)} safe{'' if move.exact else ' (an estimate)'}. {move.reason}"
    if move.win_chance is None:
        return text
    return f"{text} With best play, the chance of winning from here is {percent(move.win_chance)}."

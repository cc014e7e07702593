"""The guess that the coach advises, and how it is put."""

import numpy as np

from sapper.bot.players import COACH, BestMove, best_move
from sapper.coach.telling import percent
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import HIDDEN
from sapper.solver.analysis import Analysis
from sapper.solver.reasoning.phrases import cell_name


def best_guess(analysis: Analysis, rule: FirstClick) -> BestMove:
    """The coach's move; or, once the time has run out on counting, the cell that looks safest."""
    position = analysis.position
    if analysis.exact:
        return best_move(position, COACH, rule)
    risks = np.where(position._cells >= HIDDEN, analysis.probabilities, np.inf)
    cell = divmod(int(risks.argmin()), position.cols)
    safety = min(1.0 - float(risks[cell]), float(np.nextafter(1.0, 0.0)))
    reason = "No other cell looks safer."
    return BestMove(cell=cell, safety=safety, reason=reason, win_chance=None, exact=False)


def guess_text(move: BestMove) -> str:
    return f"The best guess is {cell_name(move.cell)}, {odds_and_reason(move)}"


def odds_and_reason(move: BestMove) -> str:
    """With the chance of winning too, in a solved endgame."""
    text = f"{percent(move.safety)} safe{'' if move.exact else ' (an estimate)'}. {move.reason}"
    if move.win_chance is None:
        return text
    return f"{text} With best play, the chance of winning from here is {percent(move.win_chance)}."

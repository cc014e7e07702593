"""The guess that the coach advises, and the figures behind it."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sapper.bot.judging import GuessFacts, guess_facts, judge_guess
from sapper.bot.players import COACH, BestMove, Reason, move_and_reason
from sapper.i18n import N_, _
from sapper.rules import grid
from sapper.rules.dealing import FirstClick
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, hidden_grid, shown_grid
from sapper.rules.prose import joined, listing, say
from sapper.rules.words import percent
from sapper.solver.analysis import Analysis
from sapper.solver.pieces import assumed_density

ALMOST_CERTAIN = math.nextafter(1.0, 0.0)

# A forced guess is good if it is worth at least this share of the best one.
_GOOD_ENOUGH = 0.9
_MOST_PARTNERS = 3
# Why a safer cell was passed over, when its figures do not show it.
_DESPITE = {
    Reason.SCORED: N_("But the bot rates what follows it lower."),
    Reason.ENDGAME: N_("But it wins no more often."),
}


def best_guess(analysis: Analysis, rule: FirstClick) -> BestMove:
    """The coach's move; or, once the time has run out on counting, the cell that looks safest."""
    move, comparison = guess_and_comparison(analysis, rule)
    return replace(move, reason=joined([move.reason, comparison]))


def guess_and_comparison(analysis: Analysis, rule: FirstClick) -> tuple[BestMove, str]:
    """The same, and apart from its reason, how the safest cell compares if that is another."""
    if not analysis.exact:
        reason = _("No other cell looks safer.")
    elif density := assumed_density(analysis.position):
        reason = _(
            "No cell is safer, assuming that {share} of a board is mines.", share=percent(density)
        )
    elif analysis.position.doubts:
        reason = _("No cell is safer.")
    else:
        return _with_figures(*move_and_reason(analysis.position, COACH, rule), analysis)
    return BestMove(*_safest_cell(analysis), reason=reason, exact=analysis.exact), ""


def weigh_guess(
    analysis: Analysis, cell: Cell, safety: float, discount: float = 1.0
) -> tuple[bool, BestMove]:
    """Whether a forced guess is good, and the best one.

    `safety` is that of the whole move. A chord pays by `discount` for the risk of its other cells.
    """
    if not analysis.exact:
        best = best_guess(analysis, FirstClick.ANY)
        return safety / best.safety >= _GOOD_ENOUGH, best
    best, ratio = judge_guess(analysis.position, cell, 1 - float(analysis.probabilities[cell]))
    return ratio * discount >= _GOOD_ENOUGH, best


def is_cleared(analysis: Analysis) -> bool:
    """Whether every hidden cell is a mine, which leaves nothing to advise."""
    return bool((analysis.probabilities[hidden_grid(analysis.position)] == 1).all())


def cleared_text(position: Position) -> str:
    if position.doubts:
        return _("No cell that could be read is left to open.")
    if position.cut:
        return _("Every safe cell is open: the piece is cleared.")
    return _("Every safe cell is open: the board is cleared.")


def _with_figures(move: BestMove, reason: Reason, analysis: Analysis) -> tuple[BestMove, str]:
    """A guess with a reason that a player can weigh, and how the safest cell compares.

    If the figures are slow to count, the bot's own reason stands.
    """
    if reason is Reason.FIRST_MOVE or not (own := guess_facts(analysis.position, move.cell)):
        return move, ""
    reasons = joined(_reasons(move, reason, own, analysis.position))
    safest, most_safety = _safest_cell(analysis)
    if percent(most_safety) == percent(move.safety):
        no_safer = "" if own.fifty_fifty else _("No cell is safer.")
        return replace(move, reason=joined([reasons, no_safer])), ""
    safety = percent(most_safety)
    comparison = say("The safest cell, {cell}, is {safety} safe.", cell=safest, safety=safety)
    other = guess_facts(analysis.position, safest)
    drawback = _drawback(other, own, reason) if other else ""
    return replace(move, reason=reasons), joined([comparison, drawback])


def _safest_cell(analysis: Analysis) -> tuple[Cell, float]:
    """The hidden cell that looks safest, and its safety, which an estimate never makes 1.

    Of equals it takes a corner or an edge, which is likelier to open an area.
    """
    position = analysis.position
    risks = np.where(hidden_grid(position), analysis.probabilities, np.inf)
    edges = np.zeros(risks.shape, np.int8)
    for edge, line in zip(ALL_EDGES, (edges[0], edges[-1], edges[:, 0], edges[:, -1]), strict=True):
        line += edge not in position.cut
    merit = np.where(risks <= risks.min() * (1 + 1e-9), edges, -1)
    cell = grid.cells_where(merit == merit.max())[0]
    return cell, min(1.0 - float(risks[cell]), ALMOST_CERTAIN)


def guess_text(move: BestMove) -> str:
    return joined([say("The best guess is {cell}.", cell=move.cell), odds_and_reason(move)])


def odds_and_reason(move: BestMove) -> str:
    """With the chance of winning too, in a solved endgame."""
    safety, chance = percent(move.safety), ""
    if move.exact:
        odds = _("It is {safety} safe.", safety=safety)
    else:
        odds = _("It is {safety} safe (an estimate).", safety=safety)
    if move.win_chance is not None:
        chance = _("With best play, you win {share} of the time.", share=percent(move.win_chance))
    return joined([odds, move.reason, chance])


def _reasons(move: BestMove, reason: Reason, own: GuessFacts, position: Position) -> Iterator[str]:
    is_last = np.count_nonzero(shown_grid(position) >= HIDDEN) - 1 == position.mine_count
    if 1 < len(own.fifty_fifty) <= _MOST_PARTNERS + 1:
        partners = listing(sorted(own.fifty_fifty - {move.cell}))
        yield say("Nothing can ever settle its 50/50 with {cells}, so take it now.", cells=partners)
    elif own.fifty_fifty:
        yield _("Nothing can ever settle this 50/50, so take it now.")
    elif reason in (Reason.PSEUDO, Reason.REGION, Reason.UNAVOIDABLE):
        yield move.reason
    elif own.is_dead and not is_last:
        yield _("It can show only one number, so that number tells nothing new.")
    yield _("If it is safe, the game is won.") if is_last else _leads(own)


def _drawback(safest: GuessFacts, own: GuessFacts, reason: Reason) -> str:
    if safest.is_dead:
        return _("But it can show only one number, so that number tells nothing new.")
    if safest.safety * safest.progress < own.safety * own.progress:
        return joined([_("But it helps less."), _leads(safest)])
    return joined([_leads(safest), _(_DESPITE[reason]) if reason in _DESPITE else ""])


def _leads(facts: GuessFacts) -> str:
    if facts.progress == 0:
        return _("It never leads straight to a safe move.")
    if math.isclose(facts.progress, 1):
        return _("It leads to a safe move whenever it is safe.")
    share = percent(facts.safety * facts.progress)
    return _("It leads to a safe move {share} of the time.", share=share)

"""The best move in a position, and the reason for it."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto

from sapper.bot.candidates import TOO_TANGLED, Guess
from sapper.bot.comparing import rank_guesses
from sapper.bot.kernel.picker import MovePicker
from sapper.bot.kernel.tracker import Tracker
from sapper.bot.opening import first_cell
from sapper.bot.safe_cells import next_safe_cell
from sapper.bot.styles import STYLES
from sapper.bot.styles import Player as Player
from sapper.errors import InvalidArgument, LimitExceeded, Undecided
from sapper.i18n import N_, _
from sapper.rules import grid
from sapper.rules.checks import check_choice, check_type
from sapper.rules.dealing import FirstClick, as_first_click
from sapper.rules.grid import HIDDEN, Cell, Grid
from sapper.rules.level import Level
from sapper.rules.position import Position, assuming, view_grid
from sapper.solver.analysis import analyze
from sapper.solver.assumptions import fitting_assumptions
from sapper.solver.contradictions import refuse_impossible
from sapper.solver.engines import check_solvable

# The strongest player that keeps the time limits of hints and reviews.
COACH = Player.STRONG
# Of the bench runs that the tests repeat, so any change in a player's play must change its entry.
SIGNATURES = {
    Player.FAST: "ad77119e713d62ee",
    Player.STRONG: "532a55b2e162adb7",
    Player.DEEP: "c979893815b65f08",
}


class Reason(IntEnum):
    """Why a move was chosen. Up to NO_MOVE they are as in `kernel/records.pxd`."""

    PROVED = 0
    SAFEST = auto()
    SCORED = auto()
    UNAVOIDABLE = auto()
    PSEUDO = auto()
    REGION = auto()
    ENDGAME = auto()
    ESTIMATED = auto()
    NO_MOVE = auto()
    FIRST_MOVE = auto()
    PLAYED_OUT = auto()


_WORDS = {
    Reason.PROVED: N_("It is proved safe."),
    Reason.SAFEST: N_("No cell is safer."),
    Reason.SCORED: N_("It best combines safety with what its number is likely to tell."),
    Reason.UNAVOIDABLE: N_("Nothing can ever resolve this 50/50, so it is as well taken now."),
    Reason.PSEUDO: N_("It is either safe or part of a 50/50, so waiting would gain nothing."),
    Reason.REGION: N_("Nothing outside can help in this region, and best play in it starts here."),
    Reason.ENDGAME: N_("A search of every way to finish shows that no move wins more often."),
    Reason.ESTIMATED: N_("The position is too tangled to count; by estimate, no cell is safer."),
    Reason.PLAYED_OUT: N_("When the leading guesses are played out, it comes out best."),
}
# For these reasons no other move can be better.
_PROOFS = Reason.PROVED, Reason.REGION, Reason.ENDGAME


@dataclass(frozen=True)
class BestMove:
    """A cell to reveal, and its chance of being safe, which is an estimate unless `exact`.

    In a solved endgame, `win_chance` is the chance of winning with best play.
    """

    cell: Cell
    safety: float
    reason: str
    win_chance: float | None = None
    exact: bool = True


def best_move(
    position: Position, player: Player | str = "strong", first_click: FirstClick | str = "safe"
) -> BestMove:
    """The cell that a player would reveal. Flags are ignored.

    The same arguments always give the same move. Raises Contradiction if no layout fits, and
    InvalidArgument if every safe cell is already open.
    """
    player = check_choice(Player, player, "player")
    return move_and_reason(position, player, as_first_click(first_click))[0]


def compare_guesses(position: Position) -> list[Guess]:
    """The leading guesses with their chances of winning, best first; or one safe cell, if any is.

    It takes about a second on expert, and always gives the same answer. Flags are ignored. Raises
    what `best_move` does, and Undecided if the position is too tangled to play out.
    """
    return guesses_beside(position, None)


def guesses_beside(position: Position, cell: Cell | None) -> list[Guess]:
    """The same, with a given cell among them too, unless it is a mine."""
    if check_type(position, Position, "the position").doubts:
        raise InvalidArgument(
            "guesses can be compared only once the position has no doubts: settle its walls with "
            "as_piece, its count with with_mine_count, and its cells in its text"
        )
    move, reason = move_and_reason(position, Player.STRONG, FirstClick.ANY)
    if reason is Reason.ESTIMATED:
        raise Undecided(_(TOO_TANGLED))
    return rank_guesses(position, move.cell, reason in _PROOFS, cell)


def move_and_reason(
    position: Position, player: Player, rule: FirstClick
) -> tuple[BestMove, Reason]:
    check_solvable(check_type(position, Position, "the position"))
    if position.doubts:
        return _move_despite_doubts(position, player, rule)
    level = position.level
    if view_grid(position).min() >= HIDDEN:
        return _first_move(level, rule), Reason.FIRST_MOVE
    if cell := next_safe_cell(position, level.mine_count):
        return BestMove(cell, 1.0, _(_WORDS[Reason.PROVED])), Reason.PROVED
    move, reason = pick_move(STYLES[player].picker(level.rows, level.cols), position)
    if player is Player.DEEP and (guess := deep_guess(position, move.cell, reason)):
        if guess.margin == 0:
            reason = Reason.ENDGAME
        elif reason is Reason.SCORED:
            reason = Reason.PLAYED_OUT
        win_chance = None if guess.margin else guess.win_chance
        move = BestMove(guess.cell, guess.safety, _(_WORDS[reason]), win_chance)
    return move, reason


def best_moves(
    position_now: Callable[[], Position], view: Grid, player: Player, rule: FirstClick
) -> Iterator[BestMove]:
    """`best_move` throughout a game, without the cost of a `Position` for each safe cell.

    `view` is the game's own grid. The caller reveals each cell before it asks for the next.
    """
    yield best_move(position_now(), player, rule)
    level = position_now().level
    tracker = Tracker(level.rows, level.cols)
    tracker.see(view, level.mine_count)
    while True:
        if spot := tracker.safe_spot(True):
            move = BestMove(grid.cell_at(spot, level.cols), 1.0, _(_WORDS[Reason.PROVED]))
        else:
            move = best_move(position_now(), player, rule)
        yield move
        tracker.see_reveal(view, grid.spot_of(move.cell, level.cols))


def deep_guess(position: Position, choice: Cell, reason: Reason) -> Guess | None:
    """What `deep` plays, given `strong`'s choice. None if that is to stand without a comparison."""
    if reason not in (*_PROOFS, Reason.ESTIMATED):
        with suppress(LimitExceeded, Undecided):
            return rank_guesses(position, choice, False, first_only=True)[0]
    return None


def pick_move(picker: MovePicker, position: Position) -> tuple[BestMove, Reason]:
    choice = picker.choose_in(view_grid(position), position.mine_count)
    reason = Reason(choice["reason"])
    if reason is Reason.NO_MOVE:
        analyze(position)  # raises if that is because no layout fits
        raise InvalidArgument(_("there is no move to make: every safe cell is open"))
    if reason is Reason.ESTIMATED:
        refuse_impossible(position, view_grid(position), math.inf)
    move = BestMove(
        grid.cell_at(choice["spot"], position.cols),
        1.0 if reason is Reason.PROVED else min(choice["safety"], 1 - 2**-53),
        _(_WORDS[reason]),
        choice["worth"] if reason is Reason.ENDGAME else None,
        exact=reason is not Reason.ESTIMATED,
    )
    return move, reason


def _move_despite_doubts(
    position: Position, player: Player, rule: FirstClick
) -> tuple[BestMove, Reason]:
    """A cell proved safe from what was seen, or else the likeliest reading's move, as a guess."""
    seen = analyze(position)
    if seen.safe:
        return BestMove(min(seen.safe), 1.0, _(_WORDS[Reason.PROVED])), Reason.PROVED
    risks = {cell: float(seen.probabilities[cell]) for cell in seen.position.hidden - seen.mines}
    if not risks:
        raise InvalidArgument(_("there is no move to make: no cell that was read is left to open"))
    cell = min(sorted(risks), key=risks.__getitem__)
    likely = assuming(position, fitting_assumptions(position))
    with suppress(InvalidArgument):  # the reading that fits may be a piece, or have no move left
        if not likely.doubts and (best := best_move(likely, player, rule).cell) in risks:
            cell = best
    safety = min(1 - risks[cell], 1 - 2**-53)
    words = _("It is the best cell on the likeliest reading of the board, which may be wrong.")
    return BestMove(cell, safety, words, exact=False), Reason.ESTIMATED


def _first_move(level: Level, rule: FirstClick) -> BestMove:
    cell = first_cell(level, rule)
    if rule is FirstClick.OPENING:
        return BestMove(cell, 1.0, _("The first cell always opens an area, and this one is good."))
    if rule is FirstClick.SAFE:
        words = _("The first cell is always safe, and a corner is the likeliest to open an area.")
        return BestMove(cell, 1.0, words)
    words = _("All cells are equally safe, and a corner is the likeliest to open an area.")
    return BestMove(cell, 1 - level.density, words)

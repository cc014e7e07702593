"""The best move in a position, and the reason for it."""

from dataclasses import dataclass
from enum import IntEnum, auto

from sapper.bot.kernel.picker import MovePicker
from sapper.bot.opening import first_cell
from sapper.bot.styles import STYLES
from sapper.bot.styles import Player as Player
from sapper.errors import InvalidArgument
from sapper.rules import grid
from sapper.rules.checks import check_choice, check_type
from sapper.rules.dealing import FirstClick, as_first_click
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.level import Level
from sapper.rules.position import Position, shown_grid, view_grid
from sapper.solver.analysis import analyze
from sapper.solver.engines import check_solvable

# The strongest player that keeps the time limits of hints and reviews.
COACH = Player.STRONG


class Reason(IntEnum):
    """Why a move was chosen. All but the last are as in `kernel/records.pxd`."""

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


_WORDS = {
    Reason.PROVED: "It is proved safe.",
    Reason.SAFEST: "No cell is safer.",
    Reason.SCORED: "It best combines safety with what its number is likely to tell.",
    Reason.UNAVOIDABLE: "Nothing can ever resolve this 50/50, so it is as well taken now.",
    Reason.PSEUDO: "It is either safe or part of a 50/50, so waiting would gain nothing.",
    Reason.REGION: "Nothing outside can help in this region, and best play in it starts here.",
    Reason.ENDGAME: "A search of every way to finish shows that no move wins more often.",
    Reason.ESTIMATED: "The position is too tangled to count; by estimate, no cell is safer.",
}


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
    return move_and_reason(position, as_player(player), as_first_click(first_click))[0]


def move_and_reason(
    position: Position, player: Player, rule: FirstClick
) -> tuple[BestMove, Reason]:
    check_solvable(check_type(position, Position, "the position"))
    if shown_grid(position).min() >= HIDDEN:
        return _first_move(position.level, rule), Reason.FIRST_MOVE
    return pick_move(STYLES[player].picker(position.rows, position.cols), position)


def as_player(player: Player | str) -> Player:
    return check_choice(Player, player, "player")


def pick_move(picker: MovePicker, position: Position) -> tuple[BestMove, Reason]:
    choice = picker.choose_in(view_grid(position), position.mine_count)
    reason = Reason(choice["reason"])
    if reason is Reason.NO_MOVE:
        analyze(position)  # raises if that is because no layout fits
        raise InvalidArgument("there is no move to make: every safe cell is open")
    move = BestMove(
        grid.cell_at(choice["spot"], position.cols),
        1.0 if reason is Reason.PROVED else min(choice["safety"], 1 - 2**-53),
        _WORDS[reason],
        choice["worth"] if reason is Reason.ENDGAME else None,
        exact=reason is not Reason.ESTIMATED,
    )
    return move, reason


def _first_move(level: Level, rule: FirstClick) -> BestMove:
    cell = first_cell(level, rule)
    if rule is FirstClick.OPENING:
        return BestMove(
            cell, 1.0, "The first click always opens an area, and this is a good place."
        )
    corner = "a corner is the likeliest to open an area."
    if rule is FirstClick.SAFE:
        return BestMove(cell, 1.0, f"The first click is always safe, and {corner}")
    return BestMove(cell, 1 - level.density, f"All cells are equally safe, and {corner}")

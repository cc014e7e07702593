"""Whole games in the kernel, on the boards that `Game` deals. The caller checks the settings."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sapper.bot.kernel.playouts import Playouts
from sapper.bot.kernel.simulator import Simulator
from sapper.bot.opening import first_cell
from sapper.bot.players import Reason, deep_guess
from sapper.bot.styles import STYLES, Player, Style
from sapper.rules import grid
from sapper.rules.dealing import CLEARANCE, FirstClick
from sapper.rules.grid import Cell, Grid
from sapper.rules.level import Level, as_level
from sapper.rules.position import position_from_play


class Results(NamedTuple):
    """For each game: the result, the guesses after the first move, and a digest of the moves.

    `estimates`, if asked for, have the win rate as their mean: see `kernel/playouts.py`.
    """

    won: NDArray[np.bool_]
    guesses: NDArray[np.int64]
    digests: NDArray[np.uint64]
    estimates: NDArray[np.float64]


def play_games(
    level: Level | str,
    player: Player | str,
    first_click: FirstClick | str,
    start: Cell | None,
    seed: int,
    first_index: int,
    count: int,
    estimate: bool = False,
) -> Results:
    """Play games `first_index` onwards of a run. Game i has the seed `child_seed(seed, i)`."""
    simulator = simulator_for(level, Player(player), first_click, start)
    if estimate:
        records, estimates = Playouts(simulator).play_many(seed, first_index, count)
    else:
        records, estimates = simulator.play_many(seed, first_index, count), np.zeros(count)
    won, guesses, digests = records.T
    return Results(won.astype(np.bool_), guesses.astype(np.int64), digests.copy(), estimates)


def simulator_for(
    level: Level | str,
    player: Player | Style,
    first_click: FirstClick | str,
    start: Cell | None = None,
) -> Simulator:
    level, rule = as_level(level), FirstClick(first_click)
    row, col = start or first_cell(level, rule)
    style = player if isinstance(player, Style) else STYLES[player]
    picker = style.picker(level.rows, level.cols)
    reconsider = partial(_as_deep, level) if player is Player.DEEP else None
    return Simulator(picker, level.mine_count, row * level.cols + col, CLEARANCE[rule], reconsider)


def _as_deep(level: Level, view: Grid, choice: dict[str, Any]) -> dict[str, Any]:
    position = position_from_play(view, level.mine_count)
    guess = deep_guess(position, grid.cell_at(choice["spot"], level.cols), Reason(choice["reason"]))
    if guess is None:
        return choice
    return choice | {"spot": grid.spot_of(guess.cell, level.cols), "safety": guess.safety}

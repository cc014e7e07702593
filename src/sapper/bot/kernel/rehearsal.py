"""Games that never end on a mine, for comparing players and guesses with fewer games.

When a guess would hit a mine, the layout is redrawn among those in which it is safe. The product
of the safeties of a game's guesses then has the win rate as its mean, and varies far less than a
win or a loss does. A solved endgame counts for its exact chance.
"""

from typing import Any

import cython
import numpy as np
from cython import p_uchar
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.sapper.bot.kernel.brain import Brain
from cython.cimports.sapper.bot.kernel.records import ENDGAME
from cython.cimports.sapper.bot.kernel.table import Table
from cython.cimports.sapper.rules.kernel.board import add_mine
from cython.cimports.sapper.rules.kernel.codes import MINE, const_uchar
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix, next_below
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.sampler import draw

WORK = cython.declare(cython.longlong, 1 << 40)


def win_chances(table: Table, seed: uint64_t, first_index: uint64_t, count: cython.int) -> Any:
    """An unbiased estimate of the win rate from each game of a run."""
    chances = np.zeros(count)
    for game in range(count):
        game_seed = child_seed(seed, first_index + game)
        if table.start(game_seed):
            chances[game] = _finish(table, game_seed, {})
    return chances


def playouts(
    table: Table, view: const_uchar[:, ::1], spots: list[int], rounds: cython.int, state: uint64_t
) -> Any:
    """Try guesses in a view with no safe cell, all on the same random layouts, and play on.

    For each spot and layout: the number that it showed, and the chance of winning from there.
    """
    brain: Brain = table.brain
    size = table.shape.size
    brain.choose_in(view, table.mine_count)
    before = brain.knowledge.change_count
    safe_left = brain.knowledge.unknown_count - brain.knowledge.mines_left
    layouts: cython.uchar[:, ::1] = np.empty((rounds, size), np.uint8)
    brain.engine.count(WORK)
    for index in range(rounds):
        draw(brain.counter, cython.address(state), cython.address(layouts[index, 0]))

    results = np.empty((len(spots), rounds, 2), np.float32)
    known: dict[Any, float] = {}
    for rank, spot in enumerate(spots):
        for index in range(rounds):
            memcpy(table.truth, cython.address(layouts[index, 0]), size)
            memcpy(table.view, cython.address(view[0, 0]), size)
            table.safe_left, table.move_count, brain.next_change = safe_left, 0, before
            seed = child_seed(state, index)
            _reveal_safely(table, spot, seed)
            results[rank, index] = table.view[spot], _finish(table, seed, known)
            brain.knowledge.rewind(before)
    return results


@cython.cfunc
def _finish(table: Table, seed: uint64_t, known: dict[Any, float]) -> cython.double:
    """Play to the end. Different guesses often lead to the same game, which `known` remembers."""
    if not table.play_proofs():
        return 1
    key = seed, table.view[: table.shape.size], table.truth[: table.shape.size]
    if key not in known:
        table.brain.guess()
        choice = table.brain.choice
        if choice.reason == ENDGAME:
            known[key] = choice.worth
        else:
            _reveal_safely(table, choice.spot, seed)
            known[key] = choice.safety * _finish(table, seed, known)
    return known[key]


@cython.cfunc
def _reveal_safely(table: Table, spot: cython.int, seed: uint64_t) -> cython.void:
    if table.truth[spot] & MINE:
        _redraw(table, spot, mix(seed + spot))
    table.reveal(spot)


@cython.cfunc
def _redraw(table: Table, spot: cython.int, state: uint64_t) -> cython.void:
    brain: Brain = table.brain
    before = brain.knowledge.change_count
    brain.knowledge.mark(spot, SAFE)
    if brain.engine.count(WORK) != COUNTED:
        raise RuntimeError("a position was too tangled to redraw")
    old = cython.cast(p_uchar, table.opened)  # free between floods
    memcpy(old, table.truth, table.shape.size)
    draw(brain.counter, cython.address(state), table.truth)
    _keep_floating_mines(table, old, state)
    brain.knowledge.rewind(before)


@cython.cfunc
def _keep_floating_mines(table: Table, old: p_uchar, state: uint64_t) -> cython.void:
    """Put the floating mines back where they were, adding or taking away a few at random.

    They stay uniform, and two players who guess differently go on to meet the same luck.
    """
    squares, truth = table.brain.knowledge.squares, table.truth
    surplus: cython.int = 0
    for spot in range(table.shape.size):
        if squares[spot].state == UNKNOWN and not squares[spot].clues:
            surplus += (old[spot] & MINE) - (truth[spot] & MINE)
        else:
            old[spot] = truth[spot]
    while surplus:
        spot = next_below(cython.address(state), table.shape.size)
        floats: cython.bint = squares[spot].state == UNKNOWN and not squares[spot].clues
        if floats and (old[spot] & MINE != 0) == (surplus > 0):
            surplus += -MINE if surplus > 0 else MINE
            old[spot] ^= MINE
    memset(truth, 0, table.shape.size)
    for spot in range(table.shape.size):
        if old[spot] & MINE:
            add_mine(cython.address(table.shape), truth, spot)

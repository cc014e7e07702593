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
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.bot.kernel.records import ENDGAME
from cython.cimports.sapper.bot.kernel.simulator import Simulator
from cython.cimports.sapper.rules.kernel.board import add_mine
from cython.cimports.sapper.rules.kernel.codes import MINE, const_uchar
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix, next_below
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.sampler import draw

WORK = cython.declare(cython.longlong, 1 << 40)


def win_chances(
    simulator: Simulator, seed: uint64_t, first_index: uint64_t, count: cython.int
) -> Any:
    """An unbiased estimate of the win rate from each game of a run."""
    chances = np.zeros(count)
    for game in range(count):
        game_seed = child_seed(seed, first_index + game)
        if simulator.start(game_seed):
            chances[game] = _finish(simulator, game_seed, {})
    return chances


def playouts(
    simulator: Simulator,
    view: const_uchar[:, ::1],
    spots: list[int],
    rounds: cython.int,
    state: uint64_t,
) -> Any:
    """Try guesses in a view with no safe cell, all on the same random layouts, and play on.

    For each spot and layout: the number that it showed, and the chance of winning from there.
    """
    picker: MovePicker = simulator.picker
    size = simulator.shape.size
    picker.choose_in(view, simulator.mine_count)
    before = picker.knowledge.change_count
    safe_left = picker.knowledge.unknown_count - picker.knowledge.mines_left
    layouts: cython.uchar[:, ::1] = np.empty((rounds, size), np.uint8)
    picker.engine.count(WORK)
    for index in range(rounds):
        draw(picker.counter, cython.address(state), cython.address(layouts[index, 0]))

    results = np.empty((len(spots), rounds, 2), np.float32)
    known: dict[Any, float] = {}
    for rank, spot in enumerate(spots):
        for index in range(rounds):
            memcpy(simulator.truth, cython.address(layouts[index, 0]), size)
            memcpy(simulator.view, cython.address(view[0, 0]), size)
            simulator.safe_left, simulator.move_count, picker.next_change = safe_left, 0, before
            seed = child_seed(state, index)
            _reveal_safely(simulator, spot, seed)
            results[rank, index] = simulator.view[spot], _finish(simulator, seed, known)
            picker.knowledge.rewind(before)
    return results


@cython.cfunc
def _finish(simulator: Simulator, seed: uint64_t, known: dict[Any, float]) -> cython.double:
    """Play to the end. Different guesses often lead to the same game, which `known` remembers."""
    if not simulator.play_proofs():
        return 1
    key = seed, simulator.view[: simulator.shape.size], simulator.truth[: simulator.shape.size]
    if key not in known:
        simulator.picker.guess()
        choice = simulator.picker.choice
        if choice.reason == ENDGAME:
            known[key] = choice.worth
        else:
            _reveal_safely(simulator, choice.spot, seed)
            known[key] = choice.safety * _finish(simulator, seed, known)
    return known[key]


@cython.cfunc
def _reveal_safely(simulator: Simulator, spot: cython.int, seed: uint64_t) -> cython.void:
    if simulator.truth[spot] & MINE:
        _redraw(simulator, spot, mix(seed + spot))
    simulator.reveal(spot)


@cython.cfunc
def _redraw(simulator: Simulator, spot: cython.int, state: uint64_t) -> cython.void:
    picker: MovePicker = simulator.picker
    before = picker.knowledge.change_count
    picker.knowledge.mark(spot, SAFE)
    if picker.engine.count(WORK) != COUNTED:
        raise RuntimeError("a position was too tangled to redraw")
    old = cython.cast(p_uchar, simulator.opened)  # free between floods
    memcpy(old, simulator.truth, simulator.shape.size)
    draw(picker.counter, cython.address(state), simulator.truth)
    _keep_floating_mines(simulator, old, state)
    picker.knowledge.rewind(before)


@cython.cfunc
def _keep_floating_mines(simulator: Simulator, old: p_uchar, state: uint64_t) -> cython.void:
    """Put the floating mines back where they were, adding or taking away a few at random.

    They stay uniform, and two players who guess differently go on to meet the same luck.
    """
    squares, truth = simulator.picker.knowledge.squares, simulator.truth
    surplus: cython.int = 0
    for spot in range(simulator.shape.size):
        if squares[spot].state == UNKNOWN and not squares[spot].clues:
            surplus += (old[spot] & MINE) - (truth[spot] & MINE)
        else:
            old[spot] = truth[spot]
    while surplus:
        spot = next_below(cython.address(state), simulator.shape.size)
        floats: cython.bint = squares[spot].state == UNKNOWN and not squares[spot].clues
        if floats and (old[spot] & MINE != 0) == (surplus > 0):
            surplus += -MINE if surplus > 0 else MINE
            old[spot] ^= MINE
    memset(truth, 0, simulator.shape.size)
    for spot in range(simulator.shape.size):
        if old[spot] & MINE:
            add_mine(cython.address(simulator.shape), truth, spot)

"""Games that never end on a mine, for training and for comparing players with fewer games.

When a guess would hit a mine, the layout is redrawn among those in which it is safe. The product
of the safeties of a game's guesses then has the win rate as its mean, and varies far less than a
win or a loss does. A solved endgame counts for its exact chance.
"""

from typing import Any

import cython
import numpy as np
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.bot.kernel.brain import Brain
from cython.cimports.sapper.bot.kernel.records import ENDGAME, FEATURE_COUNT, REGION, SCORED
from cython.cimports.sapper.bot.kernel.table import Table
from cython.cimports.sapper.rules.kernel.codes import MINE
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix, next_below, next_fraction
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE
from cython.cimports.sapper.solver.kernel.sampler import draw

WORK = cython.declare(cython.longlong, 1 << 40)


def win_chances(table: Table, seed: uint64_t, first_index: uint64_t, count: cython.int) -> Any:
    """An unbiased estimate of the win rate from each game of a run."""
    games = range(count)
    return np.array([_rehearse(table, child_seed(seed, first_index + i), 0, None) for i in games])


def lessons(table: Table, seed: uint64_t, count: cython.int, curiosity: float) -> Any:
    """A row for each scored guess: the features of the position after it, and how that went.

    With a chance of `curiosity` the guess is any of the candidates, so that the lessons include
    positions that the player would avoid.
    """
    rows: list[list[float]] = []
    for game in range(count):
        steps: list[Any] = []
        result = _rehearse(table, child_seed(seed, game), curiosity, steps)
        # Going backwards, `result` is the worth of what followed. Taking the surprise in each
        # value off the guess's score removes the luck of which number it happened to show.
        result = steps.pop() if result else 0
        for features, value, safety, best_score in reversed(steps):
            if features:
                rows.append([*features, result])
            result = best_score + safety * (result - value) if best_score else safety * result
    return np.array(rows, np.float32).reshape(-1, FEATURE_COUNT + 1)


@cython.cfunc
def _rehearse(table: Table, seed: uint64_t, curiosity: cython.double, steps: Any) -> cython.double:
    brain: Brain = table.brain
    state = mix(seed)
    chance: cython.double = table.start(seed)
    ending: cython.double = 1
    while chance and table.play_proofs():
        choice = brain.choice
        if choice.reason == ENDGAME:
            ending = choice.worth
            break
        is_scored: cython.bint = choice.reason < REGION
        if (
            choice.reason == SCORED
            and curiosity
            and next_fraction(cython.address(state)) < curiosity
        ):
            rank = next_below(cython.address(state), brain.guesser.candidate_count)
            choice.spot = brain.guesser.candidates[rank].spot
            choice.safety = brain.guesser.candidates[rank].safety
        chance *= choice.safety
        if table.truth[choice.spot] & MINE:
            _redraw(table, choice.spot, mix(seed + choice.spot))
        if steps is not None and is_scored and brain.guesser.scorer.learned:
            value = _value_after(table, choice.spot)
            features = [brain.guesser.outlook.features[i] for i in range(FEATURE_COUNT)]
            steps.append((features if value < 1 else None, value, choice.safety, choice.worth))
        elif steps is not None:
            steps.append((None, 0, choice.safety, 0))
        table.reveal(choice.spot)
    if steps is not None:
        steps.append(ending)
    return chance * ending


@cython.cfunc
def _redraw(table: Table, spot: cython.int, state: uint64_t) -> cython.void:
    brain: Brain = table.brain
    before = brain.knowledge.change_count
    brain.knowledge.mark(spot, SAFE)
    if brain.engine.count(WORK) != COUNTED:
        raise RuntimeError("a position was too tangled to redraw")
    draw(brain.counter, cython.address(state), table.truth)
    brain.knowledge.rewind(before)


@cython.cfunc
def _value_after(table: Table, spot: cython.int) -> cython.double:
    """The player's value of the position once the spot shows its number. Leaves its features."""
    brain: Brain = table.brain
    before = brain.knowledge.change_count
    brain.guesser.suppose(spot)
    brain.knowledge.uncover(spot, table.truth[spot])
    brain.engine.count(WORK)
    value = brain.guesser.scorer.value(0)
    brain.knowledge.rewind(before)
    return value

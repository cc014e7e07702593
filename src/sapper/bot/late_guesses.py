"""Settles a close call late in a game, where scores err most and playouts cost least.

It is a small, fixed form of the race in `comparing.py`, in arithmetic that rounds alike everywhere.
"""

from collections.abc import Callable
from math import fsum, sqrt
from typing import Any

import numpy as np

from sapper.bot.kernel.picker import MovePicker
from sapper.bot.kernel.playouts import Playouts
from sapper.bot.kernel.simulator import Simulator
from sapper.errors import Undecided
from sapper.rules.kernel.rng import child_seed

# The standard error of the gap between two scores, as a share of the best.
SCORE_ERROR = 0.05

_SEED = 23
_STAGES = (8, 8, 16, 32)  # rounds of playouts
_ROUNDS_WORTH_A_SCORE = 40


class LateGuesses:
    """For one size of board. The finisher, which plays out the games, is made when it is needed."""

    def __init__(self, new_finisher: Callable[[], MovePicker]) -> None:
        self._new_finisher = new_finisher
        self._playouts: dict[int, Playouts] = {}

    def best(self, view: bytes, stride: int, mine_count: int, rivals: list[dict[str, Any]]) -> int:
        """The place of the best among scored candidates."""
        if mine_count not in self._playouts:
            self._playouts = {mine_count: Playouts(Simulator(self._new_finisher(), mine_count))}
        grid = np.frombuffer(view, np.uint8).reshape(-1, stride)
        wins = dict.fromkeys(range(len(rivals)), 0.0)
        leader = played = 0
        for rounds in _STAGES:
            spots, seed = [rivals[place]["spot"] for place in wins], child_seed(_SEED, played)
            try:
                results = self._playouts[mine_count].try_guesses(grid, spots, rounds, seed)
            except Undecided:
                break
            for place, chances in zip(wins, results[..., 1].tolist(), strict=True):
                wins[place] += rivals[place]["safety"] * fsum(chances)
            played += rounds

            trust = played / (played + _ROUNDS_WORTH_A_SCORE)
            scale = fsum(wins.values()) / fsum(rivals[place]["score"] for place in wins)
            worths = {
                place: trust * wins[place] + (1 - trust) * scale * rivals[place]["score"]
                for place in wins
            }
            leader = max(worths, key=worths.__getitem__)
            bar = worths[leader] * (1 - SCORE_ERROR * sqrt(1 - trust))
            wins = {place: wins[place] for place in wins if worths[place] >= bar}
            if len(wins) == 1:
                break
        return leader

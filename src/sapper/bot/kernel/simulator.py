"""Whole games in the kernel. It holds the layout, and tells the picker only what opens."""

from typing import Any

import cython
import numpy as np
from cython import p_int, p_uchar, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.rules.kernel.board import cover, deal, flood, spot_of
from cython.cimports.sapper.rules.kernel.codes import MINE
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix
from cython.cimports.sapper.solver.kernel.memory import Memory


class Simulator:
    def __init__(self, picker: MovePicker, mine_count: int, first: int, clearance: int) -> None:
        """Games that begin on cell number `first`. The mines must fit beside the clearance."""
        self.picker = picker
        self.shape = picker.knowledge.shape
        self.mine_count, self.first, self.clearance = mine_count, first, clearance
        self.memory = memory = Memory()
        self.truth = cython.cast(p_uchar, memory.take(self.shape.size))
        self.view = cython.cast(p_uchar, memory.take(self.shape.size))
        self.opened = cython.cast(p_int, memory.take(self.shape.size * sizeof(cython.int)))
        self.moves = cython.cast(p_int, memory.take(self.shape.size * sizeof(cython.int)))

    def start(self, seed: uint64_t) -> cython.bint:
        """Deal, and make the first move. False if it hits a mine."""
        shape = cython.address(self.shape)
        deal(shape, self.truth, self.mine_count, self.first, self.clearance, cython.address(seed))
        cover(shape, self.view)
        self.picker.begin(self.mine_count)
        self.safe_left = shape.rows * shape.cols - self.mine_count
        self.move_count = self.guess_count = 0
        return self.reveal(spot_of(shape, self.first))

    def reveal(self, spot: cython.int) -> cython.bint:
        """False on a mine."""
        self.moves[self.move_count] = spot
        self.move_count += 1
        if self.truth[spot] & MINE:
            return False
        count = flood(cython.address(self.shape), self.truth, self.view, spot, self.opened)
        self.safe_left -= count
        for index in range(count):
            self.picker.knowledge.uncover(self.opened[index], self.view[self.opened[index]])
        return True

    def play_proofs(self) -> cython.int:
        """Play until the game is won (False) or a guess is needed (True)."""
        while self.safe_left and self.picker.prove():
            self.reveal(self.picker.choice.spot)
        return self.safe_left > 0

    def play(self, seed: uint64_t) -> cython.int:
        """Play a game to its end, and say whether it was won."""
        alive = self.start(seed)
        while alive and self.play_proofs():
            self.picker.guess()
            self.guess_count += 1
            alive = self.reveal(self.picker.choice.spot)
        return alive

    def play_many(self, seed: uint64_t, first_index: uint64_t, count: cython.int) -> Any:
        """For each game of a run: whether it was won, its guesses, and a digest of its moves."""
        results = np.empty((count, 3), np.uint64)
        rows: uint64_t[:, ::1] = results
        with cython.nogil:
            for game in range(count):
                rows[game, 0] = self.play(child_seed(seed, first_index + game))
                rows[game, 1] = self.guess_count
                digest: uint64_t = 0
                for move in range(self.move_count):
                    digest = mix(digest + self.moves[move])
                rows[game, 2] = digest
                self.picker.engine.budget.spend(10 * self.shape.size)  # lets Ctrl-C through
        return results

    def trace(self, seed: uint64_t) -> list[int]:
        """The spots that one game reveals."""
        self.play(seed)
        return [self.moves[move] for move in range(self.move_count)]

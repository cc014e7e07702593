"""Whole games in the kernel. It holds the layout, and tells the picker only what opens."""

from typing import Any

import cython
import numpy as np
from cython import p_int, p_uchar, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.bot.kernel.records import ENDGAME, ESTIMATED, Memo
from cython.cimports.sapper.rules.kernel.board import cover, deal, flood, spot_of
from cython.cimports.sapper.rules.kernel.codes import MINE
from cython.cimports.sapper.rules.kernel.moves import PLAYING, WON, status_of
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix
from cython.cimports.sapper.solver.kernel.memory import Memory

MEMO_BITS = cython.declare(cython.int, 15)
HASH_FACTOR = cython.declare(uint64_t, 0x9E3779B97F4A7C15)


class Simulator:
    def __init__(
        self,
        picker: MovePicker,
        mine_count: int,
        first: int = 0,
        clearance: int = 0,
        reconsider: Any = None,
    ) -> None:
        """Games that begin on cell number `first`. The mines must fit beside the clearance.

        `reconsider`, if given, takes the view and the picker's guess, and returns the one to play.
        """
        self.picker = picker
        self.reconsider = reconsider
        self.shape = picker.knowledge.shape
        self.mine_count, self.first, self.clearance = mine_count, first, clearance
        self.memory = memory = Memory()
        self.truth = cython.cast(p_uchar, memory.take(self.shape.size))
        self.view = cython.cast(p_uchar, memory.take(self.shape.size))
        self.memos = cython.cast(pointer[Memo], memory.take(sizeof(Memo) << MEMO_BITS))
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
        while status_of(self.safe_left, False) == PLAYING and self.picker.prove():
            self.reveal(self.picker.choice.spot)
        return status_of(self.safe_left, False) == PLAYING

    def guess(self, key: uint64_t) -> cython.int:
        """Leave the guess to play in the picker's `choice`. `key` is the digest of the view.

        Positions near the start or the end come up again and again, so guesses are remembered.
        """
        memo = self.memo_for(key)
        if memo.key != key:
            self.picker.guess()
            if self.reconsider is not None:
                with cython.gil:
                    self.picker.choice = self.reconsider(self.copy_view(), self.picker.choice)
            memo[0] = Memo(key, self.picker.choice)
        self.picker.choice = memo.choice
        return 0

    def memo_for(self, key: uint64_t) -> pointer[Memo]:
        return self.memos + (key >> (64 - MEMO_BITS))

    def digest(self, grid: p_uchar, digest: uint64_t) -> uint64_t:
        size = self.shape.size
        for start in range(0, size, 8):
            word: uint64_t = 0
            if start + 8 <= size:
                memcpy(cython.address(word), grid + start, 8)
            else:
                memcpy(cython.address(word), grid + start, size - start)
            digest = (digest ^ word) * HASH_FACTOR
            digest ^= digest >> 29
        return mix(digest)

    def copy_view(self) -> Any:
        view = np.frombuffer(self.view[: self.shape.size], np.uint8)
        return view.reshape(-1, self.shape.stride)

    def play(self, seed: uint64_t, row: pointer[uint64_t]) -> cython.int:
        """Play a game, and say if it was won. `row` gets that, its guesses, and its digest."""
        alive = self.start(seed)
        self.chance, self.is_solved = alive, False
        while alive and self.play_proofs():
            self.guess(self.digest(self.view, 0))
            choice = self.picker.choice
            self.guess_count += 1
            alive = self.reveal(choice.spot)
            if choice.reason == ESTIMATED:
                choice.safety = alive
            if not self.is_solved:
                self.is_solved = choice.reason == ENDGAME
                self.chance *= choice.worth if self.is_solved else choice.safety
        won: cython.bint = status_of(self.safe_left, not alive) == WON
        digest: uint64_t = 0
        for move in range(self.move_count):
            digest = mix(digest + self.moves[move])
        row[0], row[1], row[2] = won, self.guess_count, digest
        self.picker.engine.budget.spend(10 * self.shape.size)  # lets Ctrl-C through
        return won

    def play_many(self, seed: uint64_t, first_index: uint64_t, count: cython.int) -> Any:
        """The record of each game of a run."""
        records = np.empty((count, 3), np.uint64)
        rows: uint64_t[:, ::1] = records
        with cython.nogil:
            for game in range(count):
                self.play(child_seed(seed, first_index + game), cython.address(rows[game, 0]))
        return records

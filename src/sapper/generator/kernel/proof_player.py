"""Plays a layout by proof alone, always using up easier reasoning before harder.

The solver's knowledge never holds the layout: it is told a cell's number only once it has proved
the cell safe. Each kind of reasoning only gains from more knowledge, so the order of the moves
cannot change the grade.
"""

from typing import Any

import cython
from cython import longlong
from cython.cimports.sapper.generator.kernel.proof_player import EASY, HARD, MEDIUM, STUCK
from cython.cimports.sapper.solver.kernel.engine import Engine
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE

WORK_FOR_A_CELL = cython.declare(longlong, 20)  # in the budget's units


class ProofPlayer:
    """Plays the truth in `grid`, which may be changed between games, from the spot `start`."""

    def __init__(self, grid: Any, mine_count: int, start: int, work: int, deadline: float) -> None:
        cells: cython.uchar[:, ::1] = grid
        self.grid = grid
        self.truth = cython.address(cells[0, 0])
        self.engine = Engine(cells.shape[0] - 2, cells.shape[1] - 2)
        self.engine.budget.stop_at(deadline)
        self.knowledge = self.engine.knowledge
        self.shape = cython.address(self.knowledge.shape)
        self.mine_count = mine_count
        self.start = start
        self.work = work

    def grade(self) -> int | None:
        """The grade; 0 if a guess is needed; None if that could not be decided."""
        with cython.nogil:
            result = self.play(HARD)
        return None if result == STUCK and self.gave_up else int(result)

    def play(self, limit: cython.int) -> cython.int:
        """The grade of a game with no reasoning harder than `limit`, or STUCK."""
        self.begin()
        return self.advance(limit)

    def begin(self) -> cython.void:
        self.knowledge.reset(self.mine_count)
        self.knowledge.mark(self.start, SAFE)
        self.safe_left = self.shape.rows * self.shape.cols - self.mine_count
        self.cursor = 0
        self.hardest = EASY

    def advance(self, limit: cython.int) -> cython.int:
        """Play on until the game is won, and return its grade; or STUCK."""
        self.gave_up = False
        while True:
            before = self.cursor
            self._open_proved()
            if self.safe_left == 0:
                return self.hardest
            work = WORK_FOR_A_CELL * (self.cursor - before + 1) + self.knowledge.word_count
            self.engine.budget.spend(work)
            if self.out_of_time():
                self.gave_up = True
                return STUCK
            if self.knowledge.mines_left == 0:
                self.knowledge.mark_all(SAFE)
            elif limit >= MEDIUM and self.knowledge.apply_pairs():
                self.hardest = max(self.hardest, MEDIUM)
            elif limit == HARD and self.prove_by_counting():
                self.hardest = HARD
            else:
                return STUCK

    def out_of_time(self) -> cython.bint:
        return self.engine.budget.timed_out

    def _open_proved(self) -> cython.void:
        """Uncover what is proved safe, and what then follows from single clues."""
        self.knowledge.apply_singles()
        while self.cursor < self.knowledge.change_count:
            spot = self.knowledge.changes[self.cursor].spot
            self.cursor += 1
            if self.knowledge.squares[spot].state == SAFE:
                self.knowledge.uncover(spot, self.truth[spot])
                self.safe_left -= 1
                if self.knowledge.settled_count:
                    self.knowledge.apply_singles()

    def prove_by_counting(self) -> cython.int:
        """Weigh all the clues and the mine count together. Says whether a cell is proved safe."""
        counted: cython.bint = self.engine.count(self.work) == COUNTED
        if counted:
            self.engine.counter.find_chances()
            self.engine.counter.apply_proofs()
        for index in range(self.cursor, self.knowledge.change_count):
            if self.knowledge.squares[self.knowledge.changes[index].spot].state == SAFE:
                return True
        self.gave_up = not counted
        return False

"""Picks a move: proofs first, cheapest first; then an exact endgame if it can; then a scored guess.

It sees nothing but its knowledge of the position, and its guesses do not depend on how it came
by that. All its work is bounded by counts, never by the clock.
"""

from collections.abc import Callable
from typing import Any

import cython
from cython.cimports.sapper.bot.kernel.endgame import Endgame
from cython.cimports.sapper.bot.kernel.guesser import Guesser
from cython.cimports.sapper.bot.kernel.listing import Listing
from cython.cimports.sapper.bot.kernel.network import Network
from cython.cimports.sapper.bot.kernel.records import (
    ANY_CELL,
    COUNTING_WORK,
    ENDGAME,
    ESTIMATED,
    PROVED,
    REGION,
    SCORED,
    SCORING_WORK,
    Choice,
    Style,
    no_choice,
)
from cython.cimports.sapper.rules.kernel.board import cover
from cython.cimports.sapper.rules.kernel.codes import const_uchar
from cython.cimports.sapper.solver.kernel.engine import Engine
from cython.cimports.sapper.solver.kernel.estimator import Estimator
from cython.cimports.sapper.solver.kernel.records import (
    CLASH,
    COUNTED,
    MINED,
    SAFE,
    TOO_HARD,
    UNKNOWN,
)

# The network was trained on boards within these limits.
LEARNED_CELLS = cython.declare(cython.int, 600)
LEAST_LEARNED_DENSITY = cython.declare(cython.double, 0.12)
MOST_LEARNED_DENSITY = cython.declare(cython.double, 0.24)


class MovePicker:
    def __init__(self, rows: int, cols: int, style: Style, network: Network | None) -> None:
        self.style = style
        self.engine = Engine(rows, cols)
        self.knowledge = self.engine.knowledge
        self.counter = self.engine.counter
        self.listing = Listing(self.counter, self.style.endgame_layouts)
        self.endgame = Endgame(self.listing, self.engine.budget)
        self.guesser = Guesser(self.counter, style, network)
        self.estimator = Estimator(self.knowledge)
        self.has_network = network is not None

    def play_out_late_guesses(self, style: Style, best_of_rivals: Callable[..., int]) -> None:
        """Late in a game, score the cells in this style, and let `LateGuesses.best` choose."""
        self.late_style, self.best_of_rivals = style, best_of_rivals

    def begin(self, mine_count: cython.int) -> cython.void:
        """Start a game. The caller tells the knowledge of each square that opens."""
        self.knowledge.reset(mine_count)
        self.next_change = 0
        cells = self.knowledge.shape.rows * self.knowledge.shape.cols
        self.guesser.scorer.learned = (
            self.has_network
            and cells <= LEARNED_CELLS
            and LEAST_LEARNED_DENSITY * cells <= mine_count <= MOST_LEARNED_DENSITY * cells
        )

    def prove(self) -> cython.int:
        """Choose a square that is proved safe. False if there is none."""
        self.choice = no_choice()
        while self.knowledge.apply_singles():
            if self._take_safe_square():
                return True
            if self.knowledge.apply_pairs():
                continue
            known = self.knowledge.change_count
            self.outcome = self.engine.count(COUNTING_WORK)
            if self.outcome == COUNTED:
                self.counter.find_chances()
                self.counter.apply_proofs()
            elif self.outcome != TOO_HARD:
                return False
            if self.knowledge.change_count == known:
                return False
        self.outcome = CLASH
        return False

    def guess(self) -> cython.int:
        """Choose a guess, once `prove` has failed."""
        if self.outcome == TOO_HARD:
            self._take_estimate()
        elif self.outcome == COUNTED and self.knowledge.unknown_count:
            self._guess_by_counts()
        return 0

    def choose_in(self, view: const_uchar[:, ::1], mine_count: cython.int) -> dict[str, Any]:
        """The choice in a view; NO_MOVE if no safe square is left, or no layout fits."""
        with cython.nogil:
            self.begin(mine_count)
            self.knowledge.load(cython.address(view[0, 0]), mine_count)
            self.choice = no_choice()
            # A safe cell is no move to offer if the position contradicts itself elsewhere.
            outcome = self.engine.count(SCORING_WORK)
            if (outcome in (COUNTED, TOO_HARD)) and not self.prove():
                self.guess()
        return dict(self.choice)

    def _take_safe_square(self) -> cython.bint:
        while self.next_change < self.knowledge.change_count:
            spot = self.knowledge.changes[self.next_change].spot
            self.next_change += 1
            if self.knowledge.squares[spot].state == SAFE:
                self.choice = Choice(spot, PROVED, 1, 0)
                return True
        return False

    def _guess_by_counts(self) -> cython.int:
        limit = self.style.endgame_layouts
        if limit:
            if self.listing.list_board(limit) and self._solve_listed(ENDGAME):
                return 0
            for index in range(self.counter.frontier.component_count):
                if self.listing.list_region(index, limit) and self._solve_listed(REGION):
                    return 0
        self.engine.budget.allow(SCORING_WORK)
        is_late: cython.bint = (
            self.guesser.scorer.learned and self.knowledge.unknown_count <= self.style.late_cells
        )
        self.guesser.style = self.late_style if is_late else self.style
        self.guesser.choose(cython.address(self.choice))
        if is_late and self.choice.reason == SCORED and self.guesser.rival_count > 1:
            with cython.gil:
                self._play_out_rivals()
        return 0

    def _play_out_rivals(self) -> cython.int:
        shape, mine_count = cython.address(self.knowledge.shape), self.knowledge.mines_left
        view = bytearray(shape.size)
        cells: cython.p_uchar = view
        cover(shape, cells)
        for index in range(self.knowledge.change_count):
            change = self.knowledge.changes[index]
            mine_count += self.knowledge.squares[change.spot].state == MINED
            if change.state_before == SAFE:
                cells[change.spot] = change.clue
        rivals = [self.guesser.candidates[rank] for rank in range(self.guesser.rival_count)]
        best: cython.int = self.best_of_rivals(view, shape.stride, mine_count, rivals)
        self.choice.spot = self.guesser.candidates[best].spot
        self.choice.safety = self.guesser.candidates[best].safety
        return 0

    def _solve_listed(self, reason: cython.int) -> cython.int:
        """Choose the best move among the listed layouts. False if the search gave up."""
        self.engine.budget.allow(self.style.endgame_work)
        self.endgame.begin()
        wins: cython.double = self.endgame.solve(ANY_CELL)
        if wins:
            spot = self.listing.spots[self.endgame.best_cell]
            self.choice = Choice(
                spot, reason, 1 - self.counter.chance(spot), wins / self.listing.count
            )
        return wins > 0

    def _take_estimate(self) -> cython.int:
        self.engine.budget.allow(COUNTING_WORK)
        self.estimator.estimate(self.engine.budget)
        for spot in range(self.knowledge.shape.size):
            if self.knowledge.squares[spot].state == UNKNOWN:
                safety = 1 - self.estimator.chance(spot)
                if safety > self.choice.safety or not self.choice.spot:
                    self.choice = Choice(spot, ESTIMATED, safety, 0)
        return 0

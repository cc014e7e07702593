"""Games that never end on a mine, for comparing players and guesses with fewer games.

When a guess would hit a mine, the layout is redrawn among those in which it is safe. The product
of the safeties of a game's guesses then has the win rate as its mean, and varies far less than a
win or a loss does. A solved endgame counts for its exact chance. A guess whose safety is only an
estimate takes its luck.
"""

from typing import Any

import cython
import numpy as np
from cython import p_uchar
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.sapper.bot.kernel.records import COUNTING_WORK, ENDGAME, ESTIMATED, Memo
from cython.cimports.sapper.bot.kernel.simulator import Simulator
from cython.cimports.sapper.rules.kernel.board import add_mine
from cython.cimports.sapper.rules.kernel.codes import MINE, const_uchar
from cython.cimports.sapper.rules.kernel.rng import child_seed, mix, next_below
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.sampler import draw

from sapper.errors import Undecided

# In the budget's units: to open a cell and follow its clue, and to go over a spot of the board.
WORK_FOR_A_CELL = cython.declare(cython.int, 30)
WORK_FOR_A_SPOT = cython.declare(cython.int, 2)
TOO_TANGLED = "the position is too large or tangled to play out"


class Playouts:
    """Raises Undecided once it has done `most_work` in all, or meets a count that is too hard."""

    def __init__(self, simulator: Simulator, most_work: int = 1 << 62) -> None:
        self.simulator = simulator
        self.picker = simulator.picker
        self.budget = self.picker.engine.budget
        self.most_work = most_work

    def work_done(self) -> int:
        return int(self.budget.spent)

    def play_many(self, seed: uint64_t, first_index: uint64_t, count: cython.int) -> Any:
        """The simulator's record of each game of a run, and the estimates of its win rate.

        A game is played as it was dealt, and only then goes on past the mine that ended it.
        """
        records, estimates = np.empty((count, 3), np.uint64), np.empty(count)
        rows: uint64_t[:, ::1] = records
        chances: cython.double[::1] = estimates
        with cython.nogil:
            for game in range(count):
                game_seed = child_seed(seed, first_index + game)
                won = self.simulator.play(game_seed, cython.address(rows[game, 0]))
                chances[game] = self.simulator.chance
                if chances[game] and not won and not self.simulator.is_solved:
                    chances[game] *= self._try(self.picker.choice.spot, game_seed)
        return records, estimates

    def try_guesses(
        self, view: const_uchar[:, ::1], spots: list[int], rounds: cython.int, state: uint64_t
    ) -> Any:
        """Open each spot of a view, on the same random layouts, and play on.

        For each spot and layout: the number that it showed, and the chance of winning from there.
        """
        simulator, knowledge, size = self.simulator, self.picker.knowledge, view.size
        self.picker.begin(simulator.mine_count)
        knowledge.load(cython.address(view[0, 0]), simulator.mine_count)
        while knowledge.apply_singles() and knowledge.apply_pairs():
            pass
        if self.picker.engine.count(COUNTING_WORK) != COUNTED:
            raise Undecided(TOO_TANGLED)
        layouts: cython.uchar[:, ::1] = np.empty((rounds, size), np.uint8)
        for index in range(rounds):
            draw(self.picker.counter, cython.address(state), cython.address(layouts[index, 0]))

        before = knowledge.change_count
        first_safe = before
        safe_left = knowledge.unknown_count - knowledge.mines_left
        for index in range(before):
            if knowledge.squares[knowledge.changes[index].spot].state == SAFE:
                first_safe = min(first_safe, index)
                safe_left += 1

        results = np.empty((len(spots), rounds, 2))
        cells: cython.double[:, :, ::1] = results
        tried: cython.int[::1] = np.array(spots, np.intc)
        with cython.nogil:
            for index in range(rounds):
                for rank in range(tried.shape[0]):
                    memcpy(simulator.truth, cython.address(layouts[index, 0]), simulator.shape.size)
                    memcpy(simulator.view, cython.address(view[0, 0]), simulator.shape.size)
                    simulator.safe_left, simulator.move_count = safe_left, 0
                    self.picker.next_change = first_safe
                    cells[rank, index, 1] = self._try(tried[rank], child_seed(state, index))
                    cells[rank, index, 0] = simulator.view[tried[rank]]
                    knowledge.rewind(before)
        return results

    def _try(self, spot: cython.int, seed: uint64_t) -> cython.double:
        """Open a spot, sparing it if need be, and play to the end."""
        if self.simulator.truth[spot] & MINE:
            self._redraw(spot, mix(seed + spot))
        self.simulator.reveal(spot)
        return self._finish(seed)

    def _finish(self, seed: uint64_t) -> cython.double:
        """Different guesses often lead to the same game, whose result is remembered."""
        size, safe_left = self.simulator.shape.size, self.simulator.safe_left
        needs_a_guess = self.simulator.play_proofs()
        opened = safe_left - self.simulator.safe_left
        self.budget.spend(WORK_FOR_A_CELL * opened + WORK_FOR_A_SPOT * size)
        if self.budget.spent > self.most_work:
            with cython.gil:
                raise Undecided(TOO_TANGLED)
        if not needs_a_guess:
            return 1

        position_key = self.simulator.digest(self.simulator.view, 0)
        game_key = self.simulator.digest(self.simulator.truth, position_key + seed)
        memo = self.simulator.memo_for(game_key)
        if memo.key != game_key:
            self.simulator.guess(position_key)
            choice = self.picker.choice
            if choice.reason == ESTIMATED:
                choice.safety = not self.simulator.truth[choice.spot] & MINE
            if choice.reason != ENDGAME:
                choice.worth = choice.safety * self._try(choice.spot, seed) if choice.safety else 0
            memo[0] = Memo(game_key, choice)
        return memo.choice.worth

    def _redraw(self, spot: cython.int, state: uint64_t) -> cython.int:
        before = self.picker.knowledge.change_count
        self.picker.knowledge.mark(spot, SAFE)
        if self.picker.engine.count(10 * COUNTING_WORK) != COUNTED:
            with cython.gil:
                raise Undecided(TOO_TANGLED)
        old = cython.cast(p_uchar, self.simulator.opened)  # free between floods
        memcpy(old, self.simulator.truth, self.simulator.shape.size)
        draw(self.picker.counter, cython.address(state), self.simulator.truth)
        self._keep_floating_mines(old, state)
        self.picker.knowledge.rewind(before)
        return 0

    def _keep_floating_mines(self, old: p_uchar, state: uint64_t) -> cython.void:
        """Put the floating mines back where they were, adding or taking away a few at random.

        They stay uniform, and two players who guess differently go on to meet the same luck.
        """
        squares, truth = self.picker.knowledge.squares, self.simulator.truth
        shape = cython.address(self.simulator.shape)
        surplus: cython.int = 0
        for spot in range(shape.size):
            if squares[spot].state == UNKNOWN and not squares[spot].clues:
                surplus += (old[spot] & MINE) - (truth[spot] & MINE)
            else:
                old[spot] = truth[spot]
        while surplus:
            spot = next_below(cython.address(state), shape.size)
            floats: cython.bint = squares[spot].state == UNKNOWN and not squares[spot].clues
            if floats and (old[spot] & MINE != 0) == (surplus > 0):
                surplus += -MINE if surplus > 0 else MINE
                old[spot] ^= MINE
        memset(truth, 0, shape.size)
        for spot in range(shape.size):
            if old[spot] & MINE:
                add_mine(shape, truth, spot)

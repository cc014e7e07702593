"""Scores a guess by supposing each number that it could show, and valuing what would follow."""

import cython
from cython.cimports.sapper.bot.kernel.features import Features
from cython.cimports.sapper.bot.kernel.network import Network
from cython.cimports.sapper.bot.kernel.records import ONE_GUESS, Cutoff, no_cutoff
from cython.cimports.sapper.solver.kernel.bits import count_bits
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE
from cython.cimports.sapper.solver.kernel.wide import Wide, ratio

# The rarest, highest numbers are taken to be worth the mean of the others.
RARE = cython.declare(cython.double, 0.004)
PROGRESS_BONUS = cython.declare(cython.double, 0.004)
# The network was not trained on what follows a second guess, so that only nudges its verdict.
SECOND_GUESS_WEIGHT = cython.declare(cython.double, 0.3)


class Scorer:
    def __init__(self, features: Features, network: Network | None) -> None:
        self.features = features
        self.next_moves = features.next_moves
        self.counter = features.counter
        self.knowledge = features.knowledge
        self.network: Network = network
        self.learned = False

    def suppose(self, guess: cython.int) -> cython.void:
        """Make ready for the positions that follow a guess in the real one."""
        self.guess = guess
        self.first_change = self.knowledge.change_count

    def expect(
        self,
        spot: cython.int,
        total: Wide,
        safety: cython.double,
        cutoff: Cutoff,
        depth: cython.int,
    ) -> cython.double:
        """The mean value after opening a spot, in a position of `total` layouts; a mine is worth 0.

        Returns 0 early if the cutoff says so.
        """
        before = self.knowledge.change_count
        self.knowledge.mark(spot, SAFE)
        self.knowledge.apply_singles()
        supposed = self.knowledge.change_count
        square = self.knowledge.squares[spot]
        score: cython.double = 0
        unseen = safety
        numbers: cython.int = 0
        for more in range(count_bits(square.unknown) + 1):
            if score + unseen * cutoff.hope <= cutoff.bar:
                score = 0
                break
            self.knowledge.uncover(spot, more - square.lack)
            if self.counter.count() == COUNTED:
                chance = ratio(self.counter.total, total)
                score += chance * self._value(depth)
                unseen -= chance
                numbers += 1
            self.knowledge.rewind(supposed)
            if numbers and unseen < (RARE * safety if numbers > 1 else 1e-12):
                score *= safety / (safety - unseen)
                break
        self.knowledge.rewind(before)
        self.numbers = numbers
        return score

    def survey(self) -> cython.void:
        """Mark what the position just counted proves, and sum up the next moves in it."""
        self.counter.find_chances()
        self.counter.apply_proofs()
        self.knowledge.apply_singles()
        self.next_moves.survey(self.first_change)

    def _value(self, depth: cython.int) -> cython.double:
        """The worth of the position just counted. At TWO_GUESSES, a guess is tried in it too."""
        self.survey()
        living = self.next_moves.living_safe_count
        if not self.learned:
            return self.next_moves.next_safety() * (1 - PROGRESS_BONUS / (1 + living))
        if self.knowledge.unknown_count == 0:
            return 1
        value = self.network.win_chance(self.features.describe(self.guess, self.first_change))
        second = self.next_moves.guesses[0]
        if depth == ONE_GUESS or living or not second.spot:
            return value
        if self.counter.floating_count and self.counter.floating_chance <= second.risk:
            return value
        onward = self.expect(
            second.spot, self.counter.total, 1 - second.risk, no_cutoff(), ONE_GUESS
        )
        return value + SECOND_GUESS_WEIGHT * (onward - value)

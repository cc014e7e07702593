"""Scores a guess by supposing each number that it could show, and valuing what would follow."""

import cython
from cython.cimports.sapper.bot.kernel.features import Features
from cython.cimports.sapper.bot.kernel.network import Network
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
        self.outlook = features.outlook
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
        bar: cython.double,
        hope: cython.double,
        deep: cython.bint,
    ) -> cython.double:
        """The mean value after opening a spot, in a position of `total` layouts; a mine is worth 0.

        Returns 0 early if it would not pass `bar` even were the other numbers all worth `hope`.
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
            if score + unseen * hope <= bar:
                score = 0
                break
            self.knowledge.uncover(spot, more - square.lack)
            if self.counter.count() == COUNTED:
                chance = ratio(self.counter.total, total)
                score += chance * self._value(deep)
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
        """Mark what the position just counted proves, and let the outlook sum it up."""
        self.counter.find_chances()
        self.counter.apply_proofs()
        self.knowledge.apply_singles()
        self.outlook.survey(self.first_change)

    def _value(self, deep: cython.bint) -> cython.double:
        """The worth of the position just counted. If `deep`, a second guess is tried in it too."""
        self.survey()
        living = self.outlook.living_safe_count
        if not self.learned:
            return self.outlook.next_safety() * (1 - PROGRESS_BONUS / (1 + living))
        if self.knowledge.unknown_count == 0:
            return 1
        value = self.network.win_chance(self.features.describe(self.guess, self.first_change))
        second = self.outlook.guesses[0]
        if not deep or living or not second.spot:
            return value
        if self.counter.floating_count and self.counter.floating_chance <= second.risk:
            return value
        onward = self.expect(second.spot, self.counter.total, 1 - second.risk, -1, 1, False)
        return value + SECOND_GUESS_WEIGHT * (onward - value)

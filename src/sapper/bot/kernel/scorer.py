"""Scores a guess by supposing each number that it could show, and valuing what would follow."""

import cython
from cython.cimports.sapper.bot.kernel.network import Network
from cython.cimports.sapper.bot.kernel.outlook import Outlook
from cython.cimports.sapper.solver.kernel.bits import count_bits
from cython.cimports.sapper.solver.kernel.records import COUNTED, SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.wide import Wide, ratio

# The rarest, highest numbers are taken to be worth the mean of the others.
RARE = cython.declare(cython.double, 0.004)
PROGRESS_BONUS = cython.declare(cython.double, 0.004)


class Scorer:
    def __init__(self, outlook: Outlook, network: Network | None) -> None:
        self.outlook = outlook
        self.counter = outlook.counter
        self.knowledge = outlook.knowledge
        self.network = network

    def expect(
        self,
        spot: cython.int,
        total: Wide,
        safety: cython.double,
        bar: cython.double,
        hope: cython.double,
        depth: cython.int,
    ) -> cython.double:
        """The mean value after opening a spot, in a position of `total` layouts; a mine is worth 0.

        Returns 0 early if it would not pass `bar` even were the other numbers all worth `hope`.
        """
        before = self.knowledge.change_count
        if self.knowledge.squares[spot].state == UNKNOWN:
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
                score += chance * self.value(depth)
                unseen -= chance
                numbers += 1
            self.knowledge.rewind(supposed)
            if numbers and unseen < (RARE * safety if numbers > 1 else 1e-12):
                score *= safety / (safety - unseen)
                break
        self.knowledge.rewind(before)
        self.numbers = numbers
        return score

    def value(self, depth: cython.int) -> cython.double:
        """The worth of the position just counted, looking `depth` more moves ahead."""
        self.counter.find_chances()
        self.counter.apply_proofs()
        self.knowledge.apply_singles()
        self.outlook.survey(self.first_change)
        if not self.learned:
            progress = self.outlook.living_safe_count / (1.0 + self.outlook.living_safe_count)
            return self.outlook.next_safety() * (1 - PROGRESS_BONUS * (1 - progress))
        if self.knowledge.unknown_count == 0:
            return 1
        if depth and self.outlook.living_safe_count:
            return self.expect(self.outlook.best_safe_spot, self.counter.total, 1, -1, 1, depth - 1)
        self.outlook.describe(self.fifty_risk)
        return self.network.win_chance(self.outlook.features)

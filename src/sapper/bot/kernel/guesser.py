"""Chooses a guess where the position is too large to solve: nominate some cells, and score them."""

import cython
from cython import pointer
from cython.cimports.sapper.bot.kernel.fifties import Fifties
from cython.cimports.sapper.bot.kernel.network import Network
from cython.cimports.sapper.bot.kernel.outlook import Outlook
from cython.cimports.sapper.bot.kernel.records import (
    PSEUDO,
    SAFEST,
    SCORED,
    UNAVOIDABLE,
    Candidate,
    Choice,
)
from cython.cimports.sapper.bot.kernel.scorer import Scorer
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import UNKNOWN

# Chances that are equal can differ by rounding.
TIE = cython.declare(cython.double, 1e-9)
# A dead cell is never a better guess than every living one, so it is put far behind them.
DEAD_FACTOR = cython.declare(cython.double, 0.01)
# Floating cells often look exactly alike, and one of a kind is enough to score.
SAME_MERIT = cython.declare(cython.double, 1e-12)


class Guesser:
    def __init__(self, counter: Counter, network: Network | None) -> None:
        self.counter = counter
        self.knowledge = counter.knowledge
        self.outlook = Outlook(counter)
        self.fifties = Fifties(counter)
        self.scorer = Scorer(self.outlook, network)
        self.memory = Memory()
        self.candidates = cython.cast(
            pointer[Candidate], self.memory.take(65 * cython.sizeof(Candidate))
        )

    def choose(self, choice: pointer[Choice]) -> cython.int:
        """Choose in the position just counted, whose chances were found and proved nothing."""
        self.total = self.counter.total
        self.candidate_count = 0
        self.outlook.read_chances()
        choice.reason = SAFEST
        if not self.style.safest_only:
            is_chain = self.fifties.find_chain()
            chain = cython.declare(cython.int[64])
            length = self.fifties.forced_count
            for index in range(length):
                chain[index] = self.fifties.forced[index]
            self.fifties.weigh_patterns()
            choice.reason = (
                UNAVOIDABLE if is_chain else PSEUDO if self.fifties.forced_count else SCORED
            )
            for index in range(length):
                self._nominate(chain[index], self.outlook.promise(chain[index]))
            for index in range(0 if is_chain else self.fifties.forced_count):
                spot = self.fifties.forced[index]
                self._nominate(spot, self.outlook.promise(spot))
        if not self.candidate_count:
            self._nominate_all()
        best = self.candidates[self._look_deeper(self._score_candidates())]
        choice.spot, choice.safety, choice.worth = best.spot, best.safety, best.score
        return 0

    def score(
        self,
        spot: cython.int,
        safety: cython.double,
        bar: cython.double,
        hope: cython.double,
        depth: cython.int,
    ) -> cython.double:
        """The worth of a guess in the position of the last choice, or 0 if it is below `bar`."""
        factor = 1 if self.scorer.learned else self._relief_factor(spot, safety)
        self.suppose(spot)
        return factor * self.scorer.expect(spot, self.total, safety, bar / factor, hope, depth)

    def suppose(self, spot: cython.int) -> cython.void:
        """Make the scorer ready for positions that follow a guess."""
        self.scorer.fifty_risk = max(self.fifties.risk - self.fifties.relief[spot], 0)
        self.scorer.first_change = self.knowledge.change_count

    def _nominate_all(self) -> cython.void:
        least: cython.double = 1
        if self.style.safest_only:
            if self.counter.floating_count:
                least = self.counter.floating_chance
            for index in range(self.counter.frontier.group_count):
                least = min(least, self.counter.frontier.groups[index].chance)
        leading: cython.double = 0
        for spot in range(self.knowledge.shape.size):
            if self.knowledge.squares[spot].state != UNKNOWN:
                continue
            safety = 1 - self.outlook.chance(spot)
            if self.style.safest_only and 1 - safety > least + TIE:
                continue
            if self.candidate_count:
                leading = self.candidates[0].merit
            most = safety * self._relief_factor(spot, safety) * (1 + self.style.promise_weight)
            if most > leading * self.style.merit_bar:
                self._nominate(spot, self.outlook.promise(spot))
        while (
            self.candidates[self.candidate_count - 1].merit
            < self.candidates[0].merit * self.style.merit_bar
        ):
            self.candidate_count -= 1

    def _nominate(self, spot: cython.int, promise: cython.double) -> cython.void:
        """Put a spot among the candidates if it has merit enough."""
        safety = 1 - self.outlook.chance(spot)
        merit = safety * self._relief_factor(spot, safety)
        merit *= 1 + self.style.promise_weight * promise if promise >= 0 else DEAD_FACTOR
        rank = self.candidate_count
        while rank and self.candidates[rank - 1].merit < merit - SAME_MERIT:
            rank -= 1
        if rank and not self.knowledge.squares[spot].clues:
            if self.candidates[rank - 1].merit < merit + SAME_MERIT:
                return
        for index in range(self.candidate_count, rank, -1):
            self.candidates[index] = self.candidates[index - 1]
        self.candidates[rank] = Candidate(spot, safety, merit, 0)
        self.candidate_count = min(self.candidate_count + 1, self.style.max_candidates)

    def _relief_factor(self, spot: cython.int, safety: cython.double) -> cython.double:
        """Risk that would have to be faced in a 50/50 anyway is mostly refunded."""
        if self.style.safest_only:
            return 1
        factor = 1 + self.style.relief_weight * self.fifties.relief[spot]
        return max(0.5, min(factor, 1 / max(safety, TIE)))

    def _score_candidates(self) -> cython.int:
        """The index of the best."""
        leader: cython.int = 0
        bar: cython.double = 0
        hope: cython.double = 1
        if self.style.safest_only and self.candidate_count == 1:
            return 0
        for index in range(self.candidate_count):
            candidate = self.candidates + index
            candidate.score = self.score(candidate.spot, candidate.safety, bar, hope, 0)
            if self.scorer.numbers == 1:
                candidate.score *= DEAD_FACTOR
            if candidate.score > self.candidates[leader].score or index == 0:
                leader = index
                bar = candidate.score * (1 - self.style.second_ply_margin)
                if self.scorer.learned and self.scorer.numbers > 1:
                    hope = min(1, self.style.hope * candidate.score / candidate.safety)
        return leader

    def _look_deeper(self, leader: cython.int) -> cython.int:
        """Score the leader and its close rivals again, one move further on. Returns the best."""
        if not self.scorer.learned or self.style.second_ply_candidates < 2:
            return leader
        bar = self.candidates[leader].score * (1 - self.style.second_ply_margin)
        rivals = cython.declare(cython.int[64])
        count: cython.int = 0
        for index in range(self.candidate_count):
            if self.candidates[index].score > bar:
                rank = count
                while (
                    rank and self.candidates[rivals[rank - 1]].score < self.candidates[index].score
                ):
                    rivals[rank] = rivals[rank - 1]
                    rank -= 1
                rivals[rank] = index
                count += 1
        if count < 2:
            return leader
        for rank in range(min(count, self.style.second_ply_candidates)):
            rival = self.candidates + rivals[rank]
            rival.score = self.score(rival.spot, rival.safety, 0, 1, 1)
            if rank == 0 or rival.score > self.candidates[leader].score:
                leader = rivals[rank]
        return leader

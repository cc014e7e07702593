"""Chooses a guess where the position is too large to solve: nominate some cells, and score them."""

import cython
from cython import pointer
from cython.cimports.sapper.bot.kernel.features import Features
from cython.cimports.sapper.bot.kernel.fifties import Fifties
from cython.cimports.sapper.bot.kernel.network import Network
from cython.cimports.sapper.bot.kernel.next_moves import NextMoves
from cython.cimports.sapper.bot.kernel.records import (
    MAX_CANDIDATES,
    MAX_FORCED,
    ONE_GUESS,
    PSEUDO,
    SAFEST,
    SCORED,
    TWO_GUESSES,
    UNAVOIDABLE,
    Candidate,
    Choice,
    Cutoff,
    Style,
    no_cutoff,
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
MAX_RIVALS = cython.declare(cython.int, 4)


class Guesser:
    def __init__(self, counter: Counter, style: Style, network: Network | None) -> None:
        self.style = style
        self.counter = counter
        self.knowledge = counter.knowledge
        self.next_moves = NextMoves(counter)
        self.fifties = Fifties(counter)
        self.scorer = Scorer(Features(self.next_moves, self.fifties), network)
        self.memory = Memory()
        self.candidates = cython.cast(
            pointer[Candidate], self.memory.take((MAX_CANDIDATES + 1) * cython.sizeof(Candidate))
        )

    def choose(self, choice: pointer[Choice]) -> cython.int:
        """Choose in the position just counted, whose chances were found and proved nothing."""
        choice.reason = self.nominate()
        self.rival_count = 1
        if self.candidate_count > 1:
            self._score_candidates()
            self._look_deeper()
        choice.spot, choice.safety = self.candidates[0].spot, self.candidates[0].safety
        return 0

    def nominate(self) -> cython.int:
        """Find the candidates, and return the reason for which one of them will be chosen."""
        self.total = self.counter.total
        self.candidate_count = 0
        self.next_moves.read_chances()
        reason = SAFEST if self.style.safest_only else self._nominate_fifty_fifty()
        if not self.candidate_count:
            self.nominate_all()
        return reason

    def score(
        self, spot: cython.int, safety: cython.double, cutoff: Cutoff, depth: cython.int
    ) -> cython.double:
        """The worth of a guess in the position of the last choice, or 0 if it is cut off."""
        factor = 1 if self.scorer.learned else self._relief_factor(spot, safety)
        cutoff.bar /= factor
        self.scorer.suppose(spot)
        return factor * self.scorer.expect(spot, self.total, safety, cutoff, depth)

    def _nominate_fifty_fifty(self) -> cython.int:
        """Weigh the 50/50s, and nominate any that is as well taken now. Returns the reason."""
        is_chain = self.fifties.find_chain()
        chain = cython.declare(cython.int[MAX_FORCED])
        length = self.fifties.forced_count
        for index in range(length):
            chain[index] = self.fifties.forced[index]
        self.fifties.weigh_patterns()
        for index in range(length if is_chain else self.fifties.forced_count):
            self._nominate(chain[index] if is_chain else self.fifties.forced[index])
        return UNAVOIDABLE if is_chain else PSEUDO if self.candidate_count else SCORED

    def nominate_all(self) -> cython.void:
        """Make the cells of most merit the candidates, whether or not a 50/50 is due."""
        self.candidate_count = 0
        least: cython.double = 1
        if self.style.safest_only:
            if self.counter.floating_count:
                least = self.counter.floating_chance
            for index in range(self.counter.frontier.group_count):
                least = min(least, self.counter.frontier.groups[index].chance)
        leading: cython.double = 0
        has_met_remote: cython.bint = False
        # Backwards, since the first of equal cells wins: after the top left corner, playouts
        # favour the opposite one.
        for spot in range(self.knowledge.shape.size - 1, 0, -1):
            if self.knowledge.squares[spot].state != UNKNOWN:
                continue
            safety = 1 - self.next_moves.chance(spot)
            if self.style.safest_only and 1 - safety > least + TIE:
                continue
            if self.candidate_count:
                leading = self.candidates[0].merit
            most = safety * self._relief_factor(spot, safety) * (1 + self.style.promise_weight)
            if most > leading * self.style.merit_bar:
                is_remote = self._is_remote(spot)
                if not (is_remote and has_met_remote):
                    self._nominate(spot)
                has_met_remote |= is_remote
        while (
            self.candidates[self.candidate_count - 1].merit
            < self.candidates[0].merit * self.style.merit_bar
        ):
            self.candidate_count -= 1

    def _is_remote(self, spot: cython.int) -> cython.bint:
        """Whether it and its eight neighbours all float. Such cells have the same merit."""
        square = self.knowledge.squares + spot
        if square.unknown != 255 or self.fifties.relief[spot]:
            return False
        clues: cython.uint = 0
        for side in range(8):
            clues |= square[self.knowledge.shape.around[side]].clues
        return not clues

    def _nominate(self, spot: cython.int) -> cython.void:
        """Put a spot among the candidates if it has merit enough."""
        safety = 1 - self.next_moves.chance(spot)
        promise = self.next_moves.prospect(spot, 1 - safety).promise
        merit = safety * self._relief_factor(spot, safety)
        merit *= 1 + self.style.promise_weight * promise if promise >= 0 else DEAD_FACTOR
        rank = self.candidate_count
        while rank and self.candidates[rank - 1].merit < merit - SAME_MERIT:
            rank -= 1
        floats: cython.bint = not self.knowledge.squares[spot].clues
        if floats and rank and self.candidates[rank - 1].merit < merit + SAME_MERIT:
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
        cutoff = no_cutoff()
        best: cython.double = 0
        for index in range(self.candidate_count):
            candidate = self.candidates + index
            candidate.score = self.score(candidate.spot, candidate.safety, cutoff, ONE_GUESS)
            if self.scorer.numbers == 1:
                candidate.score *= DEAD_FACTOR
            if candidate.score > best:
                best = candidate.score
                cutoff.bar = best * (1 - self.style.close_margin)
                if self.scorer.learned and self.scorer.numbers > 1:
                    cutoff.hope = min(1, self.style.hope * best / candidate.safety)
        self._sort_by_score(self.candidate_count)
        return 0

    def _look_deeper(self) -> cython.int:
        """Score the leader and its close rivals again, with a second guess where one is needed."""
        bar = self.candidates[0].score * (1 - self.style.close_margin)
        count: cython.int = 1
        while count < min(self.candidate_count, MAX_RIVALS) and self.candidates[count].score > bar:
            count += 1
        if self.scorer.learned and count > 1:
            for index in range(count):
                rival = self.candidates + index
                rival.score = self.score(rival.spot, rival.safety, no_cutoff(), TWO_GUESSES)
            self._sort_by_score(count)
            self.rival_count = count
        return 0

    def _sort_by_score(self, count: cython.int) -> cython.void:
        """Of equal candidates, the one of more merit stays ahead."""
        for index in range(1, count):
            candidate = self.candidates[index]
            rank = index
            while rank and self.candidates[rank - 1].score < candidate.score:
                self.candidates[rank] = self.candidates[rank - 1]
                rank -= 1
            self.candidates[rank] = candidate

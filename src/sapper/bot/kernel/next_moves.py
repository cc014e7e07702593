"""Sums up how good a counted position is for the player: its safe cells, and its next guesses.

A cell is *dead* if it can show only one number, and so tells nothing; otherwise it is *living*.
Sets of cells near a spot are bitsets of the 7x7 square around it.
"""

import cython
from cython import p_double, p_int, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.bot.kernel.next_moves import MIDDLE, REACH, ROW, WINDOW_MIDDLE
from cython.cimports.sapper.bot.kernel.records import Prospect
from cython.cimports.sapper.solver.kernel.bits import bit, count_bits, lowest_bit, window
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import SAFE, is_proved

DEAD = cython.declare(cython.double, -1)
MAX_SAFE_CELLS = cython.declare(cython.int, 6)  # more than this many add little
PROMISE_WEIGHT = cython.declare(cython.double, 0.12)
HIGH_PROMISE = cython.declare(cython.double, 0.6)  # few cells have more
EVEN_RISK = cython.declare(cython.double, 0.5)  # stands in for a guess that there is not
BEST_SHARE = cython.declare(cython.double, 0.8)
SECOND_SHARE = cython.declare(cython.double, 0.2)


class NextMoves:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.knowledge = counter.knowledge
        shape = self.knowledge.shape
        self.memory = memory = Memory()
        self.chances = cython.cast(p_double, memory.take(shape.size * sizeof(cython.double)))
        self.least_risks = cython.cast(p_double, memory.take(3 * sizeof(cython.double)))
        self.safe_cells = cython.cast(pointer[Prospect], memory.take(2 * sizeof(Prospect)))
        self.guesses = cython.cast(pointer[Prospect], memory.take(2 * sizeof(Prospect)))
        self.steps = cython.cast(p_int, memory.take(64 * sizeof(cython.int)))
        for place in range(64):
            self.steps[place] = (place // ROW - REACH) * shape.stride + place % ROW - REACH

    def read_chances(self) -> cython.void:
        """Take in the counter's chances, for `chance` and `prospect`."""
        self.chances[0] = self.counter.floating_chance
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            for member in range(group.size):
                self.chances[group.spots[member]] = group.chance

    def chance(self, spot: cython.int) -> cython.double:
        """Of a mine on an unknown square."""
        return self.chances[spot if self.knowledge.squares[spot].clues else 0]

    def is_dead(self, spot: cython.int) -> cython.bint:
        """Whether the spot can show only one number, as its neighbours make up whole clues."""
        news = cells = _around(MIDDLE, self.knowledge.squares[spot].unknown)
        clues = self._clues_beside(spot, cells)
        while clues:
            news = _without_whole(news, self._seen_by(spot, lowest_bit(clues)))
            clues &= clues - 1
        return not news

    def prospect(self, spot: cython.int, risk: cython.double) -> Prospect:
        """Its promise is the chance of the likeliest deduction with one clue, or with none."""
        news = cells = _around(MIDDLE, self.knowledge.squares[spot].unknown)
        clues = self._clues_beside(spot, cells)
        best: cython.double = 0
        can_be_zero: cython.bint = True
        while clues:
            place = lowest_bit(clues)
            clues &= clues - 1
            lack = self.knowledge.squares[spot + self.steps[place]].lack
            seen = self._seen_by(spot, place)
            news = _without_whole(news, seen)
            own, theirs = cells & ~seen, seen & ~cells
            can_be_zero &= count_bits(theirs) >= lack
            chance: cython.double = 0
            if own and count_bits(theirs) <= lack:
                chance += self.all_are(spot, own, False) * self.all_are(spot, theirs, True)
            if theirs and count_bits(seen & cells) >= lack:
                chance += self.all_are(spot, theirs, False) * self.all_are(spot, own, True)
            best = max(best, chance)
        if not news:
            return Prospect(spot=spot, risk=risk, promise=DEAD, news=0, merit=0)
        if can_be_zero or news != cells:
            best = max(best, self.all_are(spot, news, False))
        best = min(best, 1)
        return Prospect(spot, risk, best, news, (1 - risk) * (1 + PROMISE_WEIGHT * best))

    def survey(self, first_change: cython.int) -> cython.void:
        """Look over a position whose proofs were marked, from this change on."""
        self.read_chances()
        self._survey_safe_cells(first_change)
        self._survey_guesses()

    def next_safety(self) -> cython.double:
        """After a survey: the chance of surviving the next move, by David Hill's blend."""
        if self.living_safe_count >= 2:
            return 1
        if self.living_safe_count == 1:
            return 1 - SECOND_SHARE * self.least_risks[0]
        return 1 - BEST_SHARE * self.least_risks[0] - SECOND_SHARE * self.least_risks[1]

    def all_are(self, spot: cython.int, cells: uint64_t, mined: cython.bint) -> cython.double:
        """The chance that cells around a spot are all mines, or all safe, were they independent."""
        product: cython.double = 1
        while cells:
            chance = self.chance(spot + self.steps[lowest_bit(cells)])
            product *= chance if mined else 1 - chance
            cells &= cells - 1
        return product

    def _survey_safe_cells(self, first_change: cython.int) -> cython.void:
        self.safe_cells[0] = self.safe_cells[1] = Prospect(
            spot=0, risk=0, promise=0, news=0, merit=-1
        )
        self.living_safe_count = 0
        self.stall_chance = 1
        for index in range(first_change, self.knowledge.change_count):
            spot = self.knowledge.changes[index].spot
            square = self.knowledge.squares[spot]
            if square.state != SAFE or not square.unknown:
                continue
            if self.living_safe_count >= MAX_SAFE_CELLS:
                self.living_safe_count += 1
                continue
            prospect = self.prospect(spot, 0)
            if prospect.promise != DEAD:
                self.living_safe_count += 1
                self.stall_chance *= 1 - prospect.promise
                _rank(self.safe_cells, prospect)

    def _survey_guesses(self) -> cython.void:
        self.least_risks[0] = self.least_risks[1] = self.least_risks[2] = EVEN_RISK
        self.guesses[0] = self.guesses[1] = Prospect(
            spot=0, risk=EVEN_RISK, promise=0, news=0, merit=0
        )
        floats: cython.bint = (
            self.counter.floating_can_be_safe and self.counter.floating_can_be_mined
        )
        for _ in range(min(self.counter.floating_count, 3) if floats else 0):
            self._offer_risk(self.counter.floating_chance)
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            if is_proved(group):
                continue
            likely_merit = (1 - group.chance) * (1 + HIGH_PROMISE * PROMISE_WEIGHT)
            for member in range(group.size):
                if group.chance < self.least_risks[2] or likely_merit > self.guesses[1].merit:
                    prospect = self.prospect(group.spots[member], group.chance)
                    if prospect.promise != DEAD:
                        _rank(self.guesses, prospect)
                        self._offer_risk(group.chance)
        if not floats and not self.guesses[0].spot:
            # Nothing is left to learn, so no guess is worse for it.
            self.least_risks[0] = self.least_risks[1] = self.least_risks[2] = 0

    def _offer_risk(self, risk: cython.double) -> cython.void:
        for rank in range(3):
            higher = max(risk, self.least_risks[rank])
            self.least_risks[rank] = min(risk, self.least_risks[rank])
            risk = higher

    def _seen_by(self, spot: cython.int, place: cython.int) -> uint64_t:
        """The unknown cells, other than the spot, that touch the clue at a place near it."""
        clue = self.knowledge.squares[spot + self.steps[place]]
        return _around(place, clue.unknown) & ~bit(MIDDLE)

    def _clues_beside(self, spot: cython.int, cells: uint64_t) -> uint64_t:
        clues: uint64_t = 0
        while cells:
            place = lowest_bit(cells)
            cells &= cells - 1
            clues |= _around(place, self.knowledge.squares[spot + self.steps[place]].clues)
        return clues


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _around(place: cython.int, sides: uint64_t) -> uint64_t:
    """The places on these sides of one."""
    return window(sides) << (place - WINDOW_MIDDLE)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _without_whole(cells: uint64_t, part: uint64_t) -> uint64_t:
    """Take a part away if all of it is there."""
    return cells & ~(0 if part & ~cells else part)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _rank(best_two: pointer[Prospect], prospect: Prospect) -> cython.void:
    if prospect.merit > best_two[0].merit:
        best_two[1] = best_two[0]
        best_two[0] = prospect
    elif prospect.merit > best_two[1].merit:
        best_two[1] = prospect

"""Sums up how good a counted position is for the player: its safe cells, and its next guesses."""

import cython
from cython import p_double, p_float, p_int, pointer, sizeof
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.bot.kernel.records import FEATURE_COUNT, Prospect
from cython.cimports.sapper.solver.kernel.bits import bit, count_bits, lowest_bit, window
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.wide import log10_of

DEAD = cython.declare(cython.double, -1)
MIDDLE = cython.declare(cython.int, 27)  # of a 7x7 square with 8 bits to a row
MAX_SAFE_CELLS = cython.declare(cython.int, 6)  # more than this many add little
PROMISE_WEIGHT = cython.declare(cython.double, 0.12)


class Outlook:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.knowledge = counter.knowledge
        shape = self.knowledge.shape
        self.memory = memory = Memory()
        self.chances = cython.cast(p_double, memory.take(shape.size * sizeof(cython.double)))
        self.least_risks = cython.cast(p_double, memory.take(3 * sizeof(cython.double)))
        self.prospects = cython.cast(pointer[Prospect], memory.take(2 * sizeof(Prospect)))
        self.features = cython.cast(p_float, memory.take(FEATURE_COUNT * sizeof(cython.float)))
        self.steps = cython.cast(p_int, memory.take(64 * sizeof(cython.int)))
        for place in range(64):
            self.steps[place] = (place // 8 - 3) * shape.stride + place % 8 - 3

    def read_chances(self) -> cython.void:
        """Take in the counter's chances, for `chance` and `promise`."""
        self.chances[0] = self.counter.floating_chance
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            for member in range(group.size):
                self.chances[group.spots[member]] = group.chance

    def chance(self, spot: cython.int) -> cython.double:
        """Of a mine on an unknown square."""
        return self.chances[spot if self.knowledge.squares[spot].clues else 0]

    def promise(self, spot: cython.int) -> cython.double:
        """A rough chance that opening the spot proves another cell safe; negative if it is dead.

        A dead cell can show only one number. The test finds those whose neighbours are made up of
        whole clues. The chance is that of the likeliest deduction with one clue, or with none.
        """
        squares = self.knowledge.squares
        cells = window(squares[spot].unknown) << 18
        clues: uint64_t = 0
        rest = cells
        while rest:
            place = lowest_bit(rest)
            rest &= rest - 1
            clues |= window(squares[spot + self.steps[place]].clues) << (place - 9)

        best: cython.double = 0
        can_be_zero: cython.bint = True
        uncovered = cells
        while clues:
            place = lowest_bit(clues)
            clues &= clues - 1
            clue = squares[spot + self.steps[place]]
            seen = window(clue.unknown) << (place - 9) & ~bit(MIDDLE)
            own, theirs = cells & ~seen, seen & ~cells
            if not seen & ~uncovered:
                uncovered &= ~seen
            can_be_zero &= count_bits(theirs) >= clue.lack
            chance: cython.double = 0
            if own and count_bits(theirs) <= clue.lack:
                chance += self._all_are(spot, own, False) * self._all_are(spot, theirs, True)
            if theirs and count_bits(seen & cells) >= clue.lack:
                chance += self._all_are(spot, theirs, False) * self._all_are(spot, own, True)
            best = max(best, chance)
        if not uncovered:
            return DEAD
        return min(max(best, self._all_are(spot, cells, False)) if can_be_zero else best, 1)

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
            return 1 - 0.2 * self.least_risks[0]
        return 1 - 0.8 * self.least_risks[0] - 0.2 * self.least_risks[1]

    def describe(self, fifty_risk: cython.double) -> cython.void:
        """After a survey, complete the features that the learned value reads."""
        features, squares = self.features, self.knowledge.squares
        for rank in range(3):
            features[8 + rank] = self.least_risks[rank]
        for rank in range(2):
            features[11 + 2 * rank] = self.prospects[rank].risk
            features[12 + 2 * rank] = self.prospects[rank].promise

        unknown: cython.double = self.knowledge.unknown_count
        floating: cython.double = self.counter.floating_count
        density = self.knowledge.mines_left / (unknown + 1e-9)
        features[15] = self.counter.floating_chance if floating else density
        features[16] = density
        features[17] = sqrt(unknown)
        features[18] = sqrt(floating)
        features[19] = 1 / (1 + floating / 4)
        features[20] = sqrt(max(log10_of(self.counter.total), 0))
        features[21] = self.counter.frontier.component_count
        features[22] = fifty_risk

        # The frontier: its size, its doubt, and the doubt in cells that few others can see.
        cells: cython.double = 0
        doubt: cython.double = 0
        cramped_doubt: cython.double = 0
        edge_doubt: cython.double = 0
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            variance = group.chance * (1 - group.chance)
            for member in range(group.size if variance > 1e-12 else 0):
                spot = group.spots[member]
                cells += 1
                room = count_bits(squares[spot].unknown)
                doubt += variance
                cramped_doubt += variance / (1 + room * room)
                edge_doubt += variance * -squares[spot].lack
        features[23] = sqrt(cells)
        features[24] = sqrt(doubt)
        features[25] = cramped_doubt
        features[26] = edge_doubt
        features[27] = sqrt(cython.cast(cython.double, self.counter.frontier.group_count))

        # The board's rim, where 50/50s form, and its corners, which are the best fresh starts.
        rows, cols, stride = (
            self.knowledge.shape.rows,
            self.knowledge.shape.cols,
            self.knowledge.shape.stride,
        )
        rim: cython.int = 0
        for col in range(1, cols + 1):
            rim += squares[stride + col].state == UNKNOWN
            rim += squares[rows * stride + col].state == UNKNOWN
        for row in range(2, rows):
            rim += squares[row * stride + 1].state == UNKNOWN
            rim += squares[row * stride + cols].state == UNKNOWN
        corners: cython.int = 0
        fresh_corners: cython.int = 0
        for corner in range(4):
            square = squares[(rows if corner & 2 else 1) * stride + (cols if corner & 1 else 1)]
            corners += square.state == UNKNOWN
            fresh_corners += square.state == UNKNOWN and not square.clues
        features[28] = sqrt(cython.cast(cython.double, rim))
        features[29] = corners
        features[30] = fresh_corners
        features[31] = fresh_corners > 0

    def _survey_safe_cells(self, first_change: cython.int) -> cython.void:
        """Count the living safe cells, and fill in the first eight features."""
        living: cython.int = 0
        stall: cython.double = 1
        best: cython.double = DEAD
        neighbors: cython.int = 0
        floating_neighbors: cython.int = 0
        for index in range(first_change, self.knowledge.change_count):
            spot = self.knowledge.changes[index].spot
            square = self.knowledge.squares[spot]
            if square.state != SAFE or not square.unknown:
                continue
            if living >= MAX_SAFE_CELLS:
                living += 1
                continue
            promise = self.promise(spot)
            if promise == DEAD:
                continue
            living += 1
            stall *= 1 - promise
            if promise > best:
                best, self.best_safe_spot = promise, spot
            sides: cython.uint = square.unknown
            neighbors += count_bits(sides)
            while sides:
                neighbor = spot + self.knowledge.shape.around[lowest_bit(sides)]
                floating_neighbors += not self.knowledge.squares[neighbor].clues
                sides &= sides - 1
        self.living_safe_count = living
        self.features[0] = living >= 1
        self.features[1] = living >= 2
        self.features[2] = 1 / (1.0 + living)
        self.features[3] = stall
        self.features[4] = sqrt(stall)
        self.features[5] = max(best, 0)
        self.features[6] = sqrt(cython.cast(cython.double, neighbors))
        self.features[7] = sqrt(cython.cast(cython.double, floating_neighbors))

    def _survey_guesses(self) -> cython.void:
        for rank in range(3):
            self.least_risks[rank] = 0.5
        self.prospects[0] = self.prospects[1] = Prospect(0, 0.5, 0)
        floating = self.counter.floating_chance
        if self.counter.floating_can_be_safe and self.counter.floating_can_be_mined:
            both_safe = (1 - floating) * (1 - floating)  # a typical one has four neighbours
            for _ in range(min(self.counter.floating_count, 3)):
                self._offer(floating, both_safe * both_safe)
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            if group.options == 1 or group.options == 1 << group.size:
                continue
            for member in range(group.size):
                could_lead: cython.bint = (1 - group.chance) * (
                    1 + 0.6 * PROMISE_WEIGHT
                ) > self.prospects[1].merit
                if group.chance < self.least_risks[2] or could_lead:
                    promise = self.promise(group.spots[member])
                    if promise != DEAD:
                        self._offer(group.chance, promise)
        if self.prospects[0].merit == 0:  # nothing is left to learn, so no guess is worse for it
            self.least_risks[0] = self.least_risks[1] = self.least_risks[2] = 0

    def _offer(self, risk: cython.double, promise: cython.double) -> cython.void:
        """Enter a guess in the two rankings."""
        prospect = Prospect((1 - risk) * (1 + PROMISE_WEIGHT * promise), risk, promise)
        for rank in range(2):
            if prospect.merit > self.prospects[rank].merit:
                displaced = self.prospects[rank]
                self.prospects[rank] = prospect
                prospect = displaced
        for rank in range(3):
            higher = max(risk, self.least_risks[rank])
            self.least_risks[rank] = min(risk, self.least_risks[rank])
            risk = higher

    def _all_are(self, spot: cython.int, cells: uint64_t, mined: cython.bint) -> cython.double:
        """The chance that cells around a spot are all mines, or all safe, were they independent."""
        product: cython.double = 1
        while cells:
            chance = self.chance(spot + self.steps[lowest_bit(cells)])
            product *= chance if mined else 1 - chance
            cells &= cells - 1
        return product

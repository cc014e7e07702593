"""Sums up the shape of all that is still hidden, for the network: where guesses may lie ahead."""

import cython
from cython import pointer, sizeof
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memset
from cython.cimports.sapper.bot.kernel.description import Description
from cython.cimports.sapper.bot.kernel.next_moves import NextMoves
from cython.cimports.sapper.solver.kernel.bits import count_bits, lowest_bit
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import OUTSIDE, SAFE, UNKNOWN, Component

LOW_RISK = cython.declare(cython.double, 0.2)


class HiddenArea:
    def __init__(self, next_moves: NextMoves) -> None:
        self.next_moves = next_moves
        self.counter = next_moves.counter
        self.knowledge = next_moves.knowledge
        self.memory = Memory()
        self.description = cython.cast(pointer[Description], self.memory.take(sizeof(Description)))

    def describe(self) -> cython.void:
        """Begin a new `description`, with its doubts, pockets, rim and census."""
        memset(self.description, 0, sizeof(Description))
        for index in range(self.counter.frontier.component_count):
            self._add_component(self.counter.frontier.components + index)
        doubts = cython.address(self.description.doubts)
        doubts.cells = sqrt(doubts.cells)
        doubts.doubt = sqrt(doubts.doubt)
        doubts.low_risks = sqrt(doubts.low_risks)
        self._count_other_cells()
        self._count_clues()
        self._describe_rim()

    def outlets(self, spot: cython.int) -> cython.int:
        """The floating cells beside a spot."""
        square = self.knowledge.squares + spot
        unclued: cython.int = 0
        for side in range(8):
            unclued |= (square[self.knowledge.shape.around[side]].clues == 0) << side
        return count_bits(unclued & square.unknown)

    def _add_component(self, component: pointer[Component]) -> cython.void:
        risk: cython.double = 0.5
        doubt: cython.double = 0
        outlets: cython.double = 0
        by_safe_cell: cython.bint = False
        for index in range(component.first_group, component.end_group):
            group = self.counter.frontier.groups + index
            if self.knowledge.squares[group.spots[0]].state != UNKNOWN:
                continue
            risk = min(risk, group.chance)
            doubt += group.size * group.chance * (1 - group.chance)
            for member in range(group.size):
                outlets += self._add_frontier_cell(group.spots[member], group.chance)
                by_safe_cell = by_safe_cell or self._touches_safe_cell(group.spots[member])
            if group.size == 2 and group.options == 0b10:
                self._add_pair(group.spots[0], group.spots[1])

        pockets = cython.address(self.description.pockets)
        if by_safe_cell:
            pockets.risk_by_safe_cell += risk
            pockets.doubt_by_safe_cell += doubt
        elif doubt:
            pockets.sealed_risk += risk * (outlets == 0)
            pockets.sealed_doubt += sqrt(doubt) * (outlets == 0)
            pockets.risk_per_outlet += risk / (1 + outlets)
            pockets.risk_per_root_outlet += risk / sqrt(1 + outlets)
            pockets.doubt_per_outlet += doubt / (1 + outlets)

    def _add_frontier_cell(self, spot: cython.int, chance: cython.double) -> cython.int:
        """Returns its outlets."""
        doubts, square = cython.address(self.description.doubts), self.knowledge.squares[spot]
        room, outlets = count_bits(square.unknown), self.outlets(spot)
        doubt = chance * (1 - chance)
        doubts.cells += 1
        doubts.doubt += doubt
        doubts.cramped += doubt / (1 + room * room)
        doubts.among_mines += doubt * -square.lack
        doubts.enclosed += doubt * (outlets == 0)
        doubts.exposed += doubt * (outlets >= 3)
        doubts.low_risks += max(LOW_RISK - chance, 0)
        if not outlets and self.next_moves.is_dead(spot):
            doubts.dead += doubt
            doubts.dead_cells += 1

        # The cell is shared between the two nearest bins, which are narrower at low chances.
        bins = self.description.census.frontier[min((outlets + 1) // 2, 2)][self._is_on_rim(spot)]
        place = 5.999 * sqrt(chance)
        lower = cython.cast(cython.int, place)
        bins[lower] += 1 - (place - lower)
        bins[lower + 1] += place - lower
        return outlets

    def _add_pair(self, first: cython.int, second: cython.int) -> cython.void:
        """It is a 50/50 if every cell that touches just one of the two is a mine."""
        squares, stride = self.knowledge.squares, self.knowledge.shape.stride
        blindness: cython.double = 1
        for _ in range(2):
            for side in range(8):
                observer = first + self.knowledge.shape.around[side]
                gap = abs(observer - second)
                if gap <= 1 or stride - 1 <= gap <= stride + 1:
                    continue
                if squares[observer].state == SAFE:
                    blindness = 0
                elif squares[observer].state == UNKNOWN:
                    blindness *= self.next_moves.chance(observer)
            first, second = second, first
        doubts = cython.address(self.description.doubts)
        doubts.pairs += 1
        doubts.blind_pairs += blindness
        doubts.half_blind_pairs += sqrt(blindness)

    def _count_other_cells(self) -> cython.void:
        """The safe cells, and the floating cells that have less than full room."""
        census, squares = cython.address(self.description.census), self.knowledge.squares
        for spot in range(self.knowledge.shape.size):
            square = squares[spot]
            if square.state == SAFE and square.unknown:
                census.safe[min(count_bits(square.unknown), 5) - 1][self.outlets(spot) > 0] += 1
            elif (square.state == UNKNOWN) & (square.clues == 0) & (square.unknown != 255):
                room = count_bits(square.unknown)
                census.floating[max(room - 2, 0)][self._is_on_rim(spot)] += 1

    def _count_clues(self) -> cython.void:
        census = cython.address(self.description.census)
        for word in range(self.knowledge.word_count):
            active = self.knowledge.active[word]
            while active:
                clue = self.knowledge.squares[64 * word + lowest_bit(active)]
                active &= active - 1
                census.clues[min(count_bits(clue.unknown), 6) - 2][min(clue.lack, 3) - 1] += 1

    def _describe_rim(self) -> cython.void:
        rim, shape = cython.address(self.description.rim), cython.address(self.knowledge.shape)
        census = cython.address(self.description.census)
        cells: cython.double = 0
        for room in range(6):
            cells += census.floating[room][True]
        for outlets in range(3):
            for chance in range(7):
                cells += census.frontier[outlets][True][chance]
        rim.root_cells = sqrt(cells)
        rim.share = cells / (1 + self.knowledge.unknown_count)
        for corner in range(4):
            spot = (shape.rows if corner & 2 else 1) * shape.stride
            spot += shape.cols if corner & 1 else 1
            square = self.knowledge.squares[spot]
            if square.state != UNKNOWN:
                rim.stuck_corners += square.state != SAFE and count_bits(square.unknown) == 3
                continue
            rim.corners += 1
            if not square.clues:
                promise = self.next_moves.prospect(spot, 0).promise
                rim.fresh_corners += 1
                rim.any_fresh_corner = 1
                rim.best_corner_promise = max(rim.best_corner_promise, promise)

    def _touches_safe_cell(self, spot: cython.int) -> cython.bint:
        square = self.knowledge.squares + spot
        touches: cython.bint = False
        for side in range(8):
            touches |= square[self.knowledge.shape.around[side]].state == SAFE
        return touches

    def _is_on_rim(self, spot: cython.int) -> cython.bint:
        square, diagonal = self.knowledge.squares + spot, self.knowledge.shape.stride + 1
        return (square[-diagonal].state == OUTSIDE) | (square[diagonal].state == OUTSIDE)

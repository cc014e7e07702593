"""Describes a surveyed position for the network. `description.pxd` says what each number means."""

import cython
from cython import p_float, pointer, sizeof
from cython.cimports.libc.math import sqrt
from cython.cimports.sapper.bot.kernel.description import Description, NextCell, Place
from cython.cimports.sapper.bot.kernel.fifties import Fifties
from cython.cimports.sapper.bot.kernel.hidden_area import HiddenArea
from cython.cimports.sapper.bot.kernel.next_moves import NextMoves
from cython.cimports.sapper.bot.kernel.records import Prospect
from cython.cimports.sapper.solver.kernel.bits import count_bits, lowest_bit
from cython.cimports.sapper.solver.kernel.records import MINED
from cython.cimports.sapper.solver.kernel.wide import log10_of

FEATURE_COUNT = sizeof(Description) // sizeof(cython.float)


class Features:
    def __init__(self, next_moves: NextMoves, fifties: Fifties) -> None:
        self.next_moves = next_moves
        self.fifties = fifties
        self.counter = next_moves.counter
        self.knowledge = next_moves.knowledge
        self.hidden_area = HiddenArea(next_moves)
        self.description = self.hidden_area.description

    def describe(self, guess: cython.int, first_change: cython.int) -> p_float:
        """The position that follows a guess, whose changes begin at `first_change`."""
        self.hidden_area.describe()
        self._describe_moves()
        self._describe_guess(guess, first_change)
        self._describe_totals()
        return cython.cast(p_float, self.description)

    def _describe_moves(self) -> cython.void:
        moves = cython.address(self.description.moves)
        living = self.next_moves.living_safe_count
        moves.one_safe_cell = living >= 1
        moves.two_safe_cells = living >= 2
        moves.few_safe_cells = 1 / (1.0 + living)
        moves.stall_chance = self.next_moves.stall_chance
        moves.root_stall_chance = sqrt(self.next_moves.stall_chance)
        moves.stall_risk = self.next_moves.stall_chance * self.next_moves.least_risks[0]
        moves.next_safety = self.next_moves.next_safety()
        for rank in range(3):
            moves.least_risks[rank] = self.next_moves.least_risks[rank]
        for rank in range(2):
            self._describe_cell(moves.safe_cells + rank, self.next_moves.safe_cells[rank])
            self._describe_cell(moves.guesses + rank, self.next_moves.guesses[rank])

    def _describe_cell(self, cell: pointer[NextCell], prospect: Prospect) -> cython.void:
        spot = prospect.spot
        cell.risk = prospect.risk
        if not spot:
            return
        cell.place = self._place(spot)
        cell.promise = prospect.promise
        cell.news_safe = self.next_moves.all_are(spot, prospect.news, False)
        cell.news_mined = self.next_moves.all_are(spot, prospect.news, True)
        cell.news_share = 1.0 / count_bits(prospect.news)
        cell.least_risk_around = 1
        sides: cython.uint = self.knowledge.squares[spot].unknown
        while sides:
            neighbor = spot + self.knowledge.shape.around[lowest_bit(sides)]
            sides &= sides - 1
            chance = self.next_moves.chance(neighbor)
            cell.least_risk_around = min(cell.least_risk_around, chance)
            cell.doubt_around += (
                chance * (1 - chance) * (self.knowledge.squares[neighbor].clues > 0)
            )

    def _describe_guess(self, spot: cython.int, first_change: cython.int) -> cython.void:
        guess, squares = cython.address(self.description.guess), self.knowledge.squares
        mines: cython.double = 0
        for index in range(first_change, self.knowledge.change_count):
            mines += squares[self.knowledge.changes[index].spot].state == MINED
        guess.place = self._place(spot)
        guess.place.mines_around = 0  # an open square no longer counts them
        guess.safety = 1 - self.fifties.chances[spot]
        guess.lack = squares[spot].lack
        guess.clues_around = count_bits(squares[spot].clues)
        guess.root_mines_proved = sqrt(mines)
        guess.fifty_relief = self.fifties.relief[spot]
        guess.fifty_risk = max(self.fifties.risk - self.fifties.relief[spot], 0)

    def _describe_totals(self) -> cython.void:
        totals = cython.address(self.description.totals)
        unknown: cython.double = self.knowledge.unknown_count
        floating: cython.double = self.counter.floating_count
        groups: cython.double = self.counter.frontier.group_count
        digits = max(log10_of(self.counter.total), 0)
        totals.density = self.knowledge.mines_left / max(unknown, 1)
        totals.floating_chance = self.counter.floating_chance if floating else totals.density
        totals.root_unknown = sqrt(unknown)
        totals.root_floating = sqrt(floating)
        totals.few_floating = 1 / (1 + floating / 4)
        totals.root_digits = sqrt(digits)
        totals.few_digits = 1 / (1 + digits)
        totals.components = self.counter.frontier.component_count
        totals.root_groups = sqrt(groups)

    def _place(self, spot: cython.int) -> Place:
        shape, square = cython.address(self.knowledge.shape), self.knowledge.squares[spot]
        row, col = spot // shape.stride, spot % shape.stride
        to_end, to_side = min(row - 1, shape.rows - row), min(col - 1, shape.cols - col)
        near, far = min(to_end, to_side), max(to_end, to_side)
        room, outlets = count_bits(square.unknown), self.hidden_area.outlets(spot)
        return Place(room, outlets, -square.lack, near == 0, min(near, 3), min(far, 4))

"""Finds everything that one clue or two can prove, for the whole board at once."""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.rules.grid import BORDER, HIDDEN, Cell
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals

Spots: TypeAlias = NDArray[np.intp]
Masks: TypeAlias = NDArray[np.uint8]  # one bit for each of a clue's neighbours

_MARGIN = 2  # clues that share a cell are at most this far apart
_AROUND = [(row, col) for row in (-1, 0, 1) for col in (-1, 0, 1) if row or col]
_PARTNERS = [(row, col) for row in range(-2, 3) for col in range(-2, 3) if row or col]


@cache
def _shared_mask(row: int, col: int) -> int:
    """The neighbours of a clue that also touch the clue at this offset from it."""
    return sum(
        1 << bit for bit, (r, c) in enumerate(_AROUND) if abs(r - row) <= 1 and abs(c - col) <= 1
    )


class DeductionArrays(NamedTuple):
    """Deductions as columns: `mines` lie around the clue `high`, `safe` cells around `low`.

    For a single clue, `low` and `high` are the same.
    """

    low: Spots
    high: Spots
    safe: Masks
    mines: Masks


class SettledCells:
    """What is settled so far, and which deduction settled it."""

    def __init__(self, board: Board, given: Facts, goals: Goals) -> None:
        self._stride: int = board.extended.shape[1] + 2 * _MARGIN
        self._top, self._left = (start - _MARGIN for start in board.corner)
        self._around = np.array([row * self._stride + col for row, col in _AROUND])
        self._shown = np.pad(board.extended, _MARGIN, constant_values=BORDER).ravel()
        self._is_unknown = (self._shown >= HIDDEN) & (self._shown != BORDER)
        self._is_mine = np.zeros_like(self._is_unknown)
        self._is_goal = self._is_unknown.copy() if goals is None else self._is_mine.copy()
        self._is_goal[[self._spot(cell) for cell in goals or ()]] = True
        self._mines_are_goals = goals is not None
        # For each settled spot: the round (0 if given), and the two clues of a simple deduction.
        self._sources = np.zeros((3, len(self._shown)), np.int32)
        self._hard_sources: dict[int, Deduction] = {}
        self._round = 0
        self._live = np.flatnonzero(self._shown < HIDDEN)
        self._settle(given)

    def singles(self) -> DeductionArrays:
        """The clues that have all their mines, or need all their cells."""
        unknown, need = self._survey()
        is_met, is_full = need == 0, need == np.bitwise_count(unknown)
        fires = is_met | is_full
        clues = self._live[fires]
        return DeductionArrays(clues, clues, (unknown * is_met)[fires], (unknown * is_full)[fires])

    def pairs(self) -> DeductionArrays:
        """The pairs in which one clue exceeds the other by all the cells that it has alone."""
        unknown, need = self._survey()
        unknown_at, need_at = np.zeros_like(self._shown), np.zeros(len(self._shown), np.int8)
        unknown_at[self._live], need_at[self._live] = unknown, need
        found = []
        for row, col in _PARTNERS:
            high = self._live + (row * self._stride + col)
            safe = unknown & (255 - _shared_mask(row, col))
            mines = unknown_at[high] & (255 - _shared_mask(-row, -col))
            fires = need_at[high] - need == np.bitwise_count(mines)
            fires &= (safe != unknown) & (unknown_at[high] != 0) & ((safe | mines) != 0)
            found.append((self._live[fires], high[fires], safe[fires], mines[fires]))
        return DeductionArrays(*(np.concatenate(column) for column in zip(*found, strict=True)))

    def reaching_a_goal(
        self, found: DeductionArrays, most: int, near: Cell | None
    ) -> list[Deduction]:
        """Deductions that settle a goal; `most` that lean on the fewest proved cells.

        With `near`, the nearer go first, and the very nearest are added whatever they lean on.
        """
        goals = found.safe & self._masks(self._is_goal, found.low)
        if self._mines_are_goals:
            goals |= found.mines & self._masks(self._is_goal, found.high)
        low, high = found.low[goals != 0], found.high[goals != 0]
        is_proved = self._sources[0] > 0
        leaned_on = np.bitwise_count([self._masks(is_proved, low), self._masks(is_proved, high)])
        distance = np.zeros(len(low))
        if near:
            distance = np.minimum(self._distances(low, near), self._distances(high, near))
        fewer_goals = 8 - np.bitwise_count(goals[goals != 0])
        chosen = np.lexsort((fewer_goals, distance, leaned_on.sum(axis=0)))[:most].tolist()
        if near:
            chosen += distance.argsort(kind="stable")[: most // 2].tolist()
        return [self._deduction(int(low[at]), int(high[at])) for at in dict.fromkeys(chosen)]

    def record(self, found: DeductionArrays) -> None:
        self._round += 1
        for clues, masks, is_mine in (
            (found.low, found.safe, False),
            (found.high, found.mines, True),
        ):
            index, bit = np.unpackbits(masks[:, None], axis=1, bitorder="little").nonzero()
            spots = clues[index] + self._around[bit]
            self._is_unknown[spots], self._is_mine[spots] = False, is_mine
            self._sources[0, spots] = self._round
            self._sources[1:, spots] = found.low[index], found.high[index]

    def record_hard(self, deduction: Deduction, facts: Facts) -> None:
        self._round += 1
        self._hard_sources[self._round] = deduction
        self._settle(facts)

    def round_of(self, cell: Cell) -> int:
        """The round in which a cell was proved; 0 if it is given or unsettled."""
        return int(self._sources.item(0, self._spot(cell)))

    def source(self, proved_cell: Cell) -> Deduction:
        round_, low, high = self._sources[:, self._spot(proved_cell)].tolist()
        return self._hard_sources.get(round_) or self._deduction(low, high)

    def known(self) -> Facts:
        is_hidden = (self._shown >= HIDDEN) & (self._shown != BORDER)
        spots = np.flatnonzero(is_hidden & ~self._is_unknown)
        return dict(zip(self._cells(spots), self._is_mine[spots].tolist(), strict=True))

    def live_clues(self) -> list[Cell]:
        """The clues that touch an unsettled cell."""
        self._survey()
        return self._cells(self._live)

    def _survey(self) -> tuple[Masks, NDArray[np.int8]]:
        """Drop the finished clues; give the others' unsettled neighbours, and their need."""
        unknown = self._masks(self._is_unknown, self._live)
        self._live = self._live[unknown != 0]
        found = np.bitwise_count(self._masks(self._is_mine, self._live))
        return unknown[unknown != 0], (self._shown[self._live] - found).astype(np.int8)

    def _masks(self, marked: NDArray[np.bool_], clues: Spots) -> Masks:
        return np.packbits(marked[clues[:, None] + self._around], bitorder="little")

    def _settle(self, facts: Facts) -> None:
        spots = [self._spot(cell) for cell in facts]
        self._is_unknown[spots], self._is_mine[spots] = False, list(facts.values())
        self._sources[0, spots] = self._round

    def _deduction(self, low: int, high: int) -> Deduction:
        return Deduction(tuple(self._cells(np.array(sorted({low, high})))))

    def _distances(self, spots: Spots, cell: Cell) -> NDArray[np.float64]:
        rows, cols = np.divmod(spots, self._stride)
        return np.asarray(np.hypot(rows + self._top - cell[0], cols + self._left - cell[1]))

    def _spot(self, cell: Cell) -> int:
        return (cell[0] - self._top) * self._stride + cell[1] - self._left

    def _cells(self, spots: Spots) -> list[Cell]:
        rows, cols = np.divmod(spots, self._stride)
        return list(zip((rows + self._top).tolist(), (cols + self._left).tolist(), strict=True))

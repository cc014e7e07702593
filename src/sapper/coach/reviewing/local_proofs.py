"""What has been proved so far in a game. A proof holds for ever, so most moves need no solver."""

from collections.abc import Sequence

import numpy as np

from sapper.game.field import Field
from sapper.rules import grid
from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.solver.analysis import Analysis

_SAFE, _MINE = 1, 2
_LEAST_CHANCE = 0.001


class LocalProofs:
    """Follows a field as it is played, and sees only what the player sees."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._cols = field.level.cols
        self._facts = np.zeros_like(field.view)
        # Python reads a memoryview several times as fast as an array.
        self._shown, self._known = field.view.ravel().data, self._facts.ravel().data
        centre = grid.spot_of((1, 1), self._cols)
        self._around = [
            grid.spot_of(it, self._cols) - centre for it in grid.neighbors((1, 1), 3, 3)
        ]

    def learn(self, analysis: Analysis) -> None:
        facts = grid.inside(self._facts)
        facts[analysis.probabilities == 0] = _SAFE
        facts[analysis.probabilities == 1] = _MINE

    def are_safe(self, cells: Sequence[Cell]) -> bool:
        """True if earlier proofs and the clues nearby show it. False proves nothing."""
        spots = (grid.spot_of(cell, self._cols) for cell in cells)
        return all(self._known[spot] == _SAFE or self._local_chance(spot) == 0 for spot in spots)

    def rough_chance(self, cell: Cell) -> float:
        """The chance of a mine, by the clues beside a cell alone. 0 and 1 are proofs."""
        spot = grid.spot_of(cell, self._cols)
        return 0.0 if self._known[spot] == _SAFE else self._local_chance(spot)

    def _local_chance(self, spot: int) -> float:
        chances = []
        for clue in self._clues_around(spot):
            covered = self._covered_around(clue)
            mines = [near for near in covered if self._is_mine(near)]
            if spot in mines:
                return 1.0
            if len(mines) == self._shown[clue]:
                return 0.0
            unknown = sum(self._known[near] != _SAFE for near in covered) - len(mines)
            chances.append((self._shown[clue] - len(mines)) / unknown)
        if self._known[spot] == _MINE:
            return 1.0
        level = self._field.level
        density = level.mine_count / (level.rows * level.cols - self._field.open_count)
        return min(max(max(chances, default=density), _LEAST_CHANCE), 1 - _LEAST_CHANCE)

    def _is_mine(self, spot: int) -> bool:
        if not self._known[spot] and any(map(self._is_full, self._clues_around(spot))):
            self._known[spot] = _MINE
        return bool(self._known[spot] == _MINE)

    def _is_full(self, clue: int) -> bool:
        """Whether every neighbour that could be a mine must be one."""
        possible = sum(self._known[near] != _SAFE for near in self._covered_around(clue))
        return bool(possible == self._shown[clue])

    def _clues_around(self, spot: int) -> list[int]:
        return [spot + step for step in self._around if self._shown[spot + step] < HIDDEN]

    def _covered_around(self, spot: int) -> list[int]:
        return [spot + step for step in self._around if HIDDEN <= self._shown[spot + step] <= FLAG]

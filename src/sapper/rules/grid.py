"""Cells, and the grids with a border that the kernels work on (see `kernel/codes.pxd`)."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
Grid: TypeAlias = NDArray[np.uint8]

MINE = 16
HIDDEN = 9
FLAG = 10
BORDER = 11


def inside(grid: Grid) -> Grid:
    """The grid without its border, sharing its memory."""
    return grid[1:-1, 1:-1]


def bordered(cells: Grid) -> Grid:
    """The view that shows these cells."""
    return np.pad(cells, 1, constant_values=BORDER)


def spot_of(cell: Cell, cols: int) -> int:
    return (cell[0] + 1) * (cols + 2) + cell[1] + 1


def cell_at(spot: int, cols: int) -> Cell:
    row, col = divmod(spot, cols + 2)
    return row - 1, col - 1


def cells_where(mask: NDArray[np.bool_]) -> list[Cell]:
    """The marked cells, in reading order."""
    rows, cols = mask.nonzero()
    return list(zip(rows.tolist(), cols.tolist(), strict=True))


def neighbors(cell: Cell, rows: int, cols: int) -> Iterator[Cell]:
    for row in range(max(cell[0] - 1, 0), min(cell[0] + 2, rows)):
        for col in range(max(cell[1] - 1, 0), min(cell[1] + 2, cols)):
            if (row, col) != cell:
                yield row, col

"""Adds up the neighbours of every cell at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def around(table: NDArray[Any]) -> NDArray[Any]:
    """The sum of each cell's neighbours, or of a mask their count. Cells are the first two axes."""
    values = table.view(np.int8) if table.dtype == bool else table
    columns = values.copy()
    columns[1:] += values[:-1]
    columns[:-1] += values[1:]
    total: NDArray[Any] = columns - values
    total[:, 1:] += columns[:, :-1]
    total[:, :-1] += columns[:, 1:]
    return total

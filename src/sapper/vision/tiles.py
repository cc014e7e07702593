"""Cuts a picture into tiles: one small image of a fixed size for each cell, with a margin."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.floating]
Mask: TypeAlias = NDArray[np.bool_]

SIZE = 24
MARGIN = 2
"""The samples on each side of a tile that lie outside its cell."""
CELL = SIZE - 2 * MARGIN

_PLACES = (np.arange(SIZE) + 0.5 - MARGIN) / CELL


def cut_tiles(pixels: Pixels, ys: Floats, xs: Floats) -> Floats:
    """The tiles between lines at `ys` and `xs`, by row, column, y, x and colour."""
    (top, bottom), (left, right) = _reach(ys, pixels.shape[0]), _reach(xs, pixels.shape[1])
    strips = _resample(pixels[top:bottom, left:right], ys - top)
    mosaic = _resample(np.ascontiguousarray(strips.swapaxes(0, 1)), xs - left)
    tiles = mosaic.reshape(len(xs) - 1, SIZE, len(ys) - 1, SIZE, 3)
    return np.ascontiguousarray(tiles.transpose(2, 0, 3, 1, 4))


def _reach(lines: Floats, length: int) -> tuple[int, int]:
    spare = float(np.diff(lines).max()) / 6 + 2
    start = min(max(int(lines[0] - spare), 0), length - 1)
    return start, max(min(int(lines[-1] + spare), length), start + 1)


def _resample(image: Pixels | Floats, lines: Floats) -> Floats:
    """Average the rows that each sample covers. Past the picture's edge, its last row goes on."""
    heights = np.diff(lines)
    span = max(float(heights.mean()) / CELL, 1.0)
    starts = (lines[:-1, None] + heights[:, None] * _PLACES).ravel() - span / 2
    total = np.zeros((len(starts), *image.shape[1:]), np.float32)
    for step in range(math.ceil(span) + 1):
        rows = np.floor(starts) + step
        shares = (np.minimum(rows + 1, starts + span) - np.maximum(rows, starts)).clip(0) / span
        taken = image[rows.clip(0, len(image) - 1).astype(int)]
        total += taken * shares.astype(np.float32)[:, None, None]
    return total

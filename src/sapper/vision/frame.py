"""Tells at which edges a board ends, and at which the picture cuts it off."""

import numpy as np

from sapper.rules.edges import Cut
from sapper.vision.locating import Lines
from sapper.vision.looks import distances
from sapper.vision.tiles import CELL, MARGIN, Floats, Pixels, cut_tiles

_THINNEST_FRAME = 0.1
_DEPTH = 0.35
"""How far beyond an edge to look, in cells."""


def tiles_and_cut(pixels: Pixels, lines: Lines) -> tuple[Floats, Cut]:
    """The board's tiles, and its edges that have no frame."""
    ys, xs = (np.pad(at, 1, "reflect", reflect_type="odd") for at in lines)
    tiles = cut_tiles(pixels, ys, xs)
    cells = tiles[:, :, MARGIN:-MARGIN, MARGIN:-MARGIN]
    turned = cells.transpose(1, 0, 3, 2, 4)
    height, width = ys[1] - ys[0], xs[1] - xs[0]
    # Each edge is turned to the bottom, and comes with the room beyond it.
    edges = {
        "top": (cells[::-1, :, ::-1], ys[1] / height),
        "bottom": (cells, (pixels.shape[0] - ys[-2]) / height),
        "left": (turned[::-1, :, ::-1], xs[1] / width),
        "right": (turned, (pixels.shape[1] - xs[-2]) / width),
    }
    return tiles[1:-1, 1:-1], tuple(name for name, edge in edges.items() if _goes_on(*edge))


def _goes_on(cells: Floats, room: float) -> bool:
    """A frame is the same all along the edge. Parts of further cells look like the board's."""
    if room < _THINNEST_FRAME:
        return True
    depth = int(min(room, _DEPTH) * CELL)
    beyond = cells[-1, 1:-1, :depth]
    as_cells = distances(beyond, np.concatenate(cells[1:-1, 1:-1, :depth])).min(axis=1)
    as_frame = np.sqrt(
        ((beyond - np.median(beyond, axis=(0, 2))[:, None]) ** 2).mean(axis=(1, 2, 3))
    )
    if room < 1:
        return bool(np.median(as_cells) < 1.5 * np.median(as_frame) + 3)
    return bool(np.median(as_cells) < 0.6 * np.median(as_frame) - 1)

"""Draws a board as an RGB image. Its glyphs are its own, so the pixels are the same everywhere."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL.ImageColor import getrgb

from sapper.rules.svg import BLAST, CLUE_COLORS, COVERED, OPEN

SIDE = 24  # pixels; even, as video encoders require
_DOT = 2

# The clues from 1 to 8 and a mine, 7 dots high and 8 apart.
_GLYPHS = """
...##....####....####......##...######....###...######...####......#....
..###...##..##..##..##....###...##.......##.........##..##..##...#####..
...##.......##......##...####...#####...##.........##...##..##...#.###..
...##......##.....###...##.##.......##..#####......##....####...#######.
...##.....##........##..######......##..##..##....##....##..##...#####..
...##....##.....##..##.....##...##..##..##..##....##....##..##...#####..
..####..######...####......##....####....####.....##.....####......#....
"""


def draw(picture: str) -> NDArray[np.uint8]:
    """The image of rows of `0`-`8`, `.` (hidden), `*` (a mine) and `X` (an exploded one)."""
    symbols = np.array([list(line.encode()) for line in picture.splitlines()])
    rows, cols = symbols.shape
    tiles: NDArray[np.uint8] = _tiles()[symbols]
    return tiles.transpose(0, 2, 1, 3, 4).reshape(rows * SIDE, cols * SIDE, 3)


@cache
def _tiles() -> NDArray[np.uint8]:
    """A tile for each character code."""
    dots = np.array([list(line) for line in _GLYPHS.split()]) == "#"
    glyphs = np.hsplit(dots.repeat(_DOT, 0).repeat(_DOT, 1), 9)
    tiles = np.full((128, SIDE, SIDE, 3), 255, np.uint8)
    for symbol in "012345678.*X":
        tile = tiles[ord(symbol)]
        tile[1:-1, 1:-1] = getrgb({".": COVERED, "X": BLAST}.get(symbol, OPEN))
        if symbol in "*X":
            tile[5:19, 5:21][glyphs[8]] = getrgb("#111")
        elif symbol not in "0.":
            tile[5:19, 6:22][glyphs[int(symbol) - 1]] = getrgb(CLUE_COLORS[int(symbol) - 1])
    return tiles

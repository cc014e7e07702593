"""A small convolutional network that looks at one tile. `vision_weights/` trains it."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sapper.vision.tiles import SIZE, Floats

GLYPHS = " 012345678F*?"
CONVOLUTIONS = ((4, 2, 24), (3, 2, 48), (3, 1, 48), (3, 2, 64))
"""The kernel size, stride and channels of each. Two dense layers follow."""
WEIGHTS_FILE = "weights.npz"
_BATCH = 128


class Predictions(NamedTuple):
    """What the network makes of each tile."""

    glyphs: Floats
    """The log-probability of each of `GLYPHS`, supposing that the tile is a cell."""
    is_cell: Floats
    """The probability that it is one cell, and not surroundings or parts of several."""
    is_hidden: Floats
    """The log-odds that a cell with no glyph is hidden. One tile says little about that."""

    @property
    def has_clue(self) -> Floats:
        """The probability of a digit from 1 to 8."""
        chance: Floats = np.exp(self.glyphs[..., GLYPHS.index("1") : GLYPHS.index("F")]).sum(
            axis=-1
        )
        return chance


def judge_tiles(tiles: Floats) -> Predictions:
    flat = tiles.reshape(-1, SIZE, SIZE, 3)
    batches = [_forward(normalized(flat[at : at + _BATCH])) for at in range(0, len(flat), _BATCH)]
    outputs = np.concatenate(batches).reshape(*tiles.shape[:-3], -1)
    glyphs = outputs[..., :-2] - np.logaddexp.reduce(outputs[..., :-2], axis=-1, keepdims=True)
    return Predictions(glyphs, (1 + np.tanh(outputs[..., -2] / 2)) / 2, outputs[..., -1])


def normalized(tiles: Floats) -> Floats:
    """Without their mean colour and their contrast, so that dark and faint skins read alike."""
    count = len(tiles)
    mean = np.full(SIZE * SIZE, SIZE**-2, np.float32) @ tiles.reshape(count, -1, 3)
    centred = tiles.reshape(count, -1) - np.tile(mean, SIZE * SIZE)
    contrast = np.sqrt(np.einsum("ij,ij->i", centred, centred) / centred.shape[1])
    scaled: Floats = centred / (contrast[:, None] + 3)
    return scaled.reshape(tiles.shape)


def _forward(signal: Floats) -> Floats:
    *convolutions, dense, last = _layers()
    for (size, stride, _), layer in zip(CONVOLUTIONS, convolutions, strict=True):
        padded = np.pad(signal, ((0, 0), (1, 1), (1, 1), (0, 0)))
        windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        patches = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(layer) - 1)
        signal = np.maximum(patches @ layer[:-1] + layer[-1], 0).reshape(*windows.shape[:3], -1)
    signal = np.maximum(signal.reshape(len(signal), -1) @ dense[:-1] + dense[-1], 0)
    outputs: Floats = signal @ last[:-1] + last[-1]
    return outputs


@cache
def _layers() -> list[Floats]:
    """A matrix for each layer, whose last row is the bias."""
    with (files(__package__) / WEIGHTS_FILE).open("rb") as file, np.load(file) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]

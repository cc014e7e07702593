"""Where a picture's colour changes: the raw material for finding a grid."""

from typing import NamedTuple

import numpy as np

from sapper.vision.tiles import Floats, Pixels

_BAND = 5
_MOST_BANDS = 320
_SURROUNDINGS = 11


class Edges(NamedTuple):
    """The edges that one meets when moving along one axis, in bands a few pixels wide."""

    strength: Floats
    """By band and place: how far the edge before that pixel stands out from those near it."""
    band: int

    def profile(self, start: float, end: float) -> Floats:
        """The mean of the bands between two places on the other axis."""
        first = min(max(int(start / self.band), 0), len(self.strength) - 1)
        mean: Floats = self.strength[first : max(int(end / self.band), first + 1)].mean(axis=0)
        return mean


def find_edges(pixels: Pixels) -> tuple[Edges, Edges]:
    """Those met going down, and those met going across."""
    return _across(pixels.swapaxes(0, 1)), _across(pixels)


def _across(pixels: Pixels) -> Edges:
    # Averaging a band first keeps straight lines, and weakens noise and lettering.
    band = max(_BAND, -(-len(pixels) // _MOST_BANDS))
    end = len(pixels) // band * band
    total = pixels[0:end:band].astype(np.float32)
    for row in range(1, band):
        total += pixels[row:end:band]
    steps = np.abs(np.diff(total, axis=1, prepend=total[:, :1]))
    step = np.maximum(np.maximum(steps[..., 0], steps[..., 1]), steps[..., 2]) / band
    # On this scale a faint chequerboard counts for a good part of what black on white does.
    strength = np.ascontiguousarray(np.log1p(step / 3))
    return Edges(smoothed(strength, 2, 3) - smoothed(strength, 1, _SURROUNDINGS), band)


def smoothed(rows: Floats, peak: int, width: int) -> Floats:
    """A running mean along the last axis, in which the middle value counts `peak` times."""
    padded = np.pad(rows, [(0, 0)] * (rows.ndim - 1) + [(width // 2, width // 2)], "edge")
    total = rows * (peak - 1)
    for at in range(width):
        total += padded[..., at : at + rows.shape[-1]]
    return total / (width + peak - 1)

"""Evenly spaced lines along one axis, and how they are fitted to a picture's edges."""

import math
from typing import NamedTuple

import numpy as np

from sapper.vision.tiles import Floats

_MOST_MISSING = 0.25
"""The share of a cell that may lie past the picture's edge."""


class Ruler(NamedTuple):
    """Line number n lies at `origin + n * pitch` pixels."""

    origin: float
    pitch: float

    def lines(self, first: int, last: int) -> Floats:
        return self.origin + self.pitch * np.arange(first, last + 1)

    def nearest(self, place: float) -> int:
        return round((place - self.origin) / self.pitch)

    def phase(self, place: float) -> float:
        """How far past the nearest line a place is, in cells."""
        return (place - self.origin) / self.pitch - self.nearest(place)

    def limits(self, length: int) -> tuple[int, int]:
        """The first and last lines that are in a picture of this length, or nearly."""
        return (
            math.ceil(-self.origin / self.pitch - _MOST_MISSING),
            math.floor((length - self.origin) / self.pitch + _MOST_MISSING),
        )


def fit_ruler(profile: Floats, span: tuple[float, float], pitch: float) -> Ruler:
    """Refine a pitch, and put the lines where the repeated pattern is most nearly symmetric.

    That is either between the cells or through their middles.
    """
    start = min(max(int(span[0]), 0), len(profile) - 1)
    part = profile[start : max(int(span[1]), start + 1)]
    # A few strong edges, such as a frame, must not outweigh many faint ones.
    even = np.sign(part) * np.sqrt(np.abs(part))
    length = 1 << (32 * len(part)).bit_length()
    spectrum = np.fft.rfft(even - even.mean(), length)
    pitches = pitch * np.linspace(0.975, 1.025, 201)
    orders = np.arange(1, min(int(pitch / 2.1), 12) + 1)
    harmonics = spectrum[np.rint(length * orders / pitches[:, None]).astype(int)]
    best = int((np.abs(harmonics) ** 2).sum(axis=1).argmax())
    phases = np.linspace(0, 0.5, 50, endpoint=False)
    turns = np.exp(4j * np.pi * orders * phases[:, None])
    pattern = np.exp(-2j * np.pi * orders[:, None] * np.arange(len(part)) / pitches[best]) @ part
    symmetry = (turns @ (pattern**2 / np.sqrt(orders))).real
    return Ruler(float(start + phases[symmetry.argmax()] * pitches[best]), float(pitches[best]))

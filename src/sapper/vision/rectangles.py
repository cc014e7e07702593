"""The best rectangle in a table of scores."""

from typing import TypeAlias

import numpy as np

from sapper.vision.tiles import Floats

Rectangle: TypeAlias = tuple[slice, slice]


def best_rectangle(scores: Floats) -> Rectangle:
    """The rows and columns whose scores have the greatest sum."""
    sums = np.pad(scores, ((1, 0), (1, 0))).cumsum(axis=0, dtype=float).cumsum(axis=1)
    best, found = -np.inf, (slice(0, 1), slice(0, 1))
    for top in range(len(scores)):
        running = sums[top + 1 :] - sums[top]
        gains = running[:, 1:] - np.minimum.accumulate(running[:, :-1], axis=1)
        height, right = divmod(int(gains.argmax()), gains.shape[1])
        if gains[height, right] > best:
            best, left = gains[height, right], int(running[height, : right + 1].argmin())
            found = slice(top, top + height + 1), slice(left, right + 1)
    return found

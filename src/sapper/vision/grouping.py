"""Sorts a board's cells into groups that look alike, and links the groups that are closest."""

import numpy as np
from numpy.typing import NDArray

from sapper.vision.looks import distances, looks_of, middles_of
from sapper.vision.network import Predictions, judge_tiles
from sapper.vision.tiles import Floats, Mask

_MOST_GROUPS = 120
_LEAST_SCALE, _MOST_SCALE = 2, 60


class Groups:
    """Apart from `of_cell`, each array has an entry for each group."""

    def __init__(self, tiles: Floats) -> None:
        flat = np.concatenate(tiles)
        looks, predictions = looks_of(flat), judge_tiles(flat)
        numbers = _numbered(looks, predictions.glyphs.argmax(axis=1))
        self.of_cell = numbers.reshape(tiles.shape[:2])
        self.sizes = np.bincount(numbers)
        shares = (numbers == np.arange(len(self.sizes))[:, None]) / self.sizes[:, None]
        self.predictions = Predictions(*(shares @ member for member in predictions))
        self.looks = shares @ looks
        self.gaps = distances(self.looks, self.looks)
        glyphs = self.predictions.glyphs.argmax(axis=1)
        self.is_blank: Mask = glyphs == 0
        nearest = np.where(glyphs[:, None] != glyphs, self.gaps, _MOST_SCALE).min(axis=1)
        self.scale = max(float(np.median(np.repeat(nearest, self.sizes))), _LEAST_SCALE)
        """How far a cell usually is from the nearest that has another glyph."""
        self.links = _spanning_tree(self.gaps)
        self.kin = ((self.gaps < 0.5 * self.scale) & (glyphs[:, None] == glyphs)) @ self.sizes
        """How many cells have the group's glyph and much its look, its own included."""

    def closeness(self) -> Floats:
        """For each link, the logarithm of how much closer its ends are than two unlike cells."""
        # Two digits in one colour differ by less than a hidden cell does from either.
        contrast = np.sqrt(middles_of(self.looks).var(axis=-2).mean(axis=-1))
        scales = np.where(self.is_blank, self.scale, np.minimum(0.45 * contrast + 1, self.scale))
        ratios: Floats = scales[self.links].min(axis=1) / (self.gaps[*self.links.T] + 0.5)
        return np.log(ratios).clip(0)

    def strangers(self) -> Mask:
        """Single tiles that look like no cell and no other tile: something may cover them."""
        found: Mask = (self.kin == 1) & (self.predictions.is_cell < 0.5)
        return found

    def families(self) -> Mask:
        """Sets of groups that may well have one symbol: all that arise as the links join them."""
        families = list(np.eye(len(self.sizes), dtype=bool))
        latest = np.arange(len(self.sizes))
        for a, b in self.links:
            families.append(families[latest[a]] | families[latest[b]])
            latest[families[-1]] = len(families) - 1
        return np.concatenate([families, self._blank_areas()])

    def look_alikes(self, labels: NDArray[np.int8]) -> NDArray[np.intp]:
        """A number that each group shares with those that a person would call the same."""
        numbers = np.arange(len(labels))
        for a, b in self.links:
            if labels[a] == labels[b] and self.gaps[a, b] < 0.6 * self.scale:
                numbers[numbers == numbers[b]] = numbers[a]
        return np.unique(numbers, return_inverse=True)[1]

    def _blank_areas(self) -> Mask:
        """Sets of blank groups that touch. Each is all hidden or all empty, whatever the light."""
        joined, cells = np.diag(self.is_blank), self.of_cell
        for a, b in ((cells[1:], cells[:-1]), (cells[:, 1:], cells[:, :-1])):
            joined[a, b] = joined[b, a] = self.is_blank[a] & self.is_blank[b]
        for _ in range(len(joined).bit_length()):
            joined = (joined.astype(np.float32) @ joined) > 0
        return np.unique(joined[self.is_blank], axis=0)


def _numbered(looks: Floats, glyphs: NDArray[np.intp]) -> NDArray[np.intp]:
    """Each group has one glyph, and begins at the look furthest from all that have begun one."""
    looks = looks.astype(float)
    squares = (looks * looks).sum(axis=1)
    numbers, gaps = np.zeros(len(looks), np.intp), np.full(len(looks), np.inf)
    for number in range(_MOST_GROUPS):
        leader = int(gaps.argmax())
        if gaps[leader] < looks.shape[1]:  # they differ by less than one level of brightness
            break
        gap = squares + squares[leader] - 2 * (looks @ looks[leader])
        joins = (gap < gaps) & (glyphs == glyphs[leader])
        numbers[joins], gaps[joins] = number, gap[joins]
    return numbers


def _spanning_tree(gaps: Floats) -> NDArray[np.intp]:
    """The shortest links that join everything, shortest first (Prim's algorithm)."""
    nearest, gap = np.zeros(len(gaps), int), gaps[0].copy()
    outside = np.arange(len(gaps)) > 0
    links = []
    while outside.any():
        new = int(np.where(outside, gap, np.inf).argmin())
        links.append((int(nearest[new]), new))
        outside[new] = False
        closer = gaps[new] < gap
        nearest[closer], gap[closer] = new, gaps[new, closer]
    return np.array(sorted(links, key=lambda link: gaps[link]), np.intp).reshape(-1, 2)

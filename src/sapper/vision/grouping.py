"""Sorts a board's cells into groups that look alike, and links the groups that are closest."""

import numpy as np
from numpy.typing import NDArray

from sapper.solver.neighbors import around
from sapper.vision.familiarity import familiar
from sapper.vision.looks import distances, looks_of, middles_of, rims_of
from sapper.vision.network import GLYPHS, Predictions, judge_tiles
from sapper.vision.tiles import Floats, Mask

_MOST_GROUPS = 120
_LEAST_SCALE, _MOST_SCALE = 2, 60


class Groups:
    """Apart from `of_cell`, each array has an entry for each group."""

    def __init__(self, tiles: Floats) -> None:
        flat = np.concatenate(tiles)
        looks, predictions = looks_of(flat), judge_tiles(flat)
        is_familiar, is_spoiled = familiar(flat, predictions, tiles.shape[1])
        numbers = _numbered(looks, 2 * predictions.glyphs.argmax(axis=1) + is_familiar)
        self.of_cell = numbers.reshape(tiles.shape[:2])
        self.sizes = np.bincount(numbers)
        self.is_familiar: Mask = np.bincount(numbers, is_familiar) == self.sizes
        self.is_spoiled: Mask = np.bincount(numbers, is_spoiled) > 0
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
        is_clue = self.is_familiar & (self.predictions.has_clue > 0.9)
        self.touching = np.bincount(
            numbers.repeat(around(is_clue[self.of_cell]).ravel()), None, len(glyphs)
        )
        """How often the group's cells touch a number. Those of a bar or a dialog seldom do."""
        self.rim_gaps = self._rim_gaps(is_clue)
        """How unlike a number's rim each group's is: 1 for the blank cells that differ most."""

    def closeness(self) -> Floats:
        """For each link, the logarithm of how much closer its ends are than two unlike cells."""
        # Two digits in one colour differ by less than a hidden cell does from either.
        contrast = np.sqrt(middles_of(self.looks).var(axis=-2).mean(axis=-1))
        scales = np.where(self.is_blank, self.scale, np.minimum(0.45 * contrast + 1, self.scale))
        ratios: Floats = scales[self.links].min(axis=1) / (self.gaps[*self.links.T] + 0.5)
        return np.log(ratios).clip(0)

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

    def _rim_gaps(self, is_clue: Mask) -> Floats:
        weights = self.touching * (self.is_blank & self.is_familiar)
        if not weights.any():
            return np.full(len(weights), np.inf)
        rims = rims_of(self.looks)
        gaps: Floats = distances(rims, rims[is_clue]).min(axis=1)
        # Nearly every position has hidden cells, and they are the least like numbers.
        widest = np.quantile(gaps.repeat(weights), 0.95)
        # If flags stand on all of them, the flags show how a hidden cell's rim differs.
        is_flag = self.is_familiar & (self.predictions.glyphs.argmax(axis=1) == GLYPHS.index("F"))
        of_flags = min(np.median(gaps[is_flag]), 0.6 * self.scale) if is_flag.any() else 0
        return gaps / float(max(widest, of_flags, 0.3 * self.scale))

    def _blank_areas(self) -> Mask:
        """Sets of blank groups that touch. Each is all hidden or all empty, whatever the light."""
        is_blank = self.is_blank & self.is_familiar
        touches, cells = np.diag(is_blank), self.of_cell
        for a, b in ((cells[1:], cells[:-1]), (cells[:, 1:], cells[:, :-1])):
            touches[a, b] = touches[b, a] = is_blank[a] & is_blank[b]
        return np.unique(joined(touches)[is_blank], axis=0)


def joined(links: Mask) -> Mask:
    """Which things are linked, directly or through others."""
    for _ in range(len(links).bit_length()):
        links = (links.astype(np.float32) @ links) > 0
    return links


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

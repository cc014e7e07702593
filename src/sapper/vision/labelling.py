"""Chooses a symbol for every cell, weighing the network against the looks and the rules.

Cells that look alike form a group, which gets one symbol. A labelling has a cost, in units of
log-probability, for going against the network, for giving two symbols to similar groups, and for
clues that do not suit their neighbours. It is improved by the best change until none helps.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.rules.edges import ALL_EDGES, Cut
from sapper.rules.grid import FLAG, HIDDEN
from sapper.vision.looks import SIDE, distances, group_alike, looks_of, rims_of, spanning_tree
from sapper.vision.neighbors import around
from sapper.vision.network import GLYPHS, Opinions, judge_tiles
from sapper.vision.tiles import Floats

SYMBOLS = "012345678.F*"
Labels: TypeAlias = NDArray[np.int8]
"""For each group, an index into `SYMBOLS`."""

_MOST_GROUPS = 120
_MOST_CHANGES = 60
_MOST_SURPRISE = 14.0
"""The most that the network's opinion of one tile can cost."""
_UNMET_CLUE = 7.0
_CLUE_NEEDS_BEYOND_FRAME = 2.0
_CLUE_NEEDS_BEYOND_CUT = 0.2
_COVERED_BESIDE_ZERO = 1.5
_SURPLUS_FLAG = 1.0
_SAFE_YET_COVERED = 0.25
_BATCH_CELLS = 2**20


class Changes(NamedTuple):
    """Labellings that are one change away from another, the cheapest first."""

    labels: Labels
    extra_costs: Floats


class Labeller:
    def __init__(self, tiles: Floats, cut: Cut) -> None:
        shape = tiles.shape[:2]
        tiles = np.concatenate(tiles)
        looks, opinions = looks_of(tiles), judge_tiles(tiles)
        groups = group_alike(looks, opinions.glyphs.argmax(axis=1), _MOST_GROUPS)
        self.groups = groups.reshape(shape)
        self.sizes = np.bincount(groups)
        shares = (groups == np.arange(len(self.sizes))[:, None]) / self.sizes[:, None]
        opinions = Opinions(*(shares @ member for member in opinions))
        looks = shares @ looks.reshape(len(looks), -1)
        self._gaps = distances(looks, looks)
        self._scale = _typical_gap(self._gaps, opinions.glyphs.argmax(axis=1), self.sizes)
        is_alone = np.sort(self._gaps, axis=1)[:, :2].sum(axis=1) > 0.6 * self._scale
        self.is_strange = is_alone & (self.sizes == 1) & (opinions.is_cell < 0.5)
        """The groups that look like no cell, perhaps because something covers them."""

        # The network errs alike on cells that look alike, so many of them do not add up in full.
        self._weights = self.sizes / np.sqrt((self._gaps < 0.5 * self._scale) @ self.sizes)
        self._beyond = {edges: _cells_beyond(shape, edges)[..., None] for edges in (cut, ALL_EDGES)}
        self._cut = cut
        odds = 0.3 * opinions.is_hidden.clip(-3, 3) + self._odds_from_ground(looks, opinions)
        self._own_costs = _symbol_costs(opinions, odds) * self._weights[:, None]
        self._links = np.array(spanning_tree(self._gaps), int).reshape(-1, 2)
        self._link_gaps = self._gaps[self._links[:, 0], self._links[:, 1]]
        # Two digits in one colour differ by less than a hidden cell does from either.
        middles = looks.reshape(-1, SIDE, SIDE, 3)[:, 2:-2, 2:-2]
        contrast = np.sqrt(middles.var(axis=(1, 2)).mean(axis=1))
        scales = np.where(opinions.glyphs.argmax(axis=1) == 0, np.inf, 0.45 * contrast + 1)
        self._link_scales = np.minimum(scales[self._links].min(axis=1), self._scale)
        self._link_costs = 3 * np.log(self._link_scales / (self._link_gaps + 0.5)).clip(0)
        self._families = np.concatenate(
            [
                _families(self._links, len(self.sizes)),
                _blank_areas(self.groups, opinions.glyphs.argmax(axis=1) == 0),
            ]
        )

    def best(self) -> tuple[Labels, Changes]:
        costs = self._own_costs.copy()
        costs[:, 0] += 6 * self._weights  # blank cells begin as hidden, which breaks no rule
        labels = costs.argmin(axis=1).astype(np.int8)
        for _ in range(_MOST_CHANGES):
            changes = self.changes(labels)
            if changes.extra_costs[0] > -1e-6:
                break
            labels = changes.labels[0]
        return labels, changes

    def changes(self, labels: Labels) -> Changes:
        """Give one symbol to a family of similar groups, in every way that is at all plausible."""
        own = self._own_costs[np.arange(len(labels)), labels]
        surprise = self._families @ (self._own_costs - own[:, None])
        weight = self._families @ self._weights
        family, symbol = np.nonzero(
            surprise < (_MOST_SURPRISE - 2) * np.sqrt(weight)[:, None] + weight[:, None]
        )
        options = np.where(self._families[family], symbol[:, None].astype(np.int8), labels)
        options = options[(options != labels).any(axis=1)]
        step = _BATCH_CELLS // self.groups.size + 1
        costs = np.concatenate(
            [self._costs(options[at : at + step]) for at in range(0, len(options), step)]
        )
        order = costs.argsort(kind="stable")
        return Changes(options[order], costs[order] - self._costs(labels[None]))

    def look_alikes(self, labels: Labels) -> NDArray[np.intp]:
        """For each cell, a number that it shares with those that a person would call the same."""
        numbers = np.arange(len(labels))
        for (a, b), gap in zip(self._links, self._link_gaps, strict=True):
            if labels[a] == labels[b] and gap < 0.6 * self._scale:
                numbers[numbers == numbers[b]] = numbers[a]
        return np.unique(numbers, return_inverse=True)[1][self.groups]

    def _odds_from_ground(self, looks: Floats, opinions: Opinions) -> Floats:
        """The log-odds that a blank cell is hidden. An empty one tends to have a clue's ground."""
        is_blank, is_clue = opinions.glyphs.argmax(axis=1) == 0, opinions.has_clue > 0.9
        if not is_blank.any() or not is_clue.any():
            return np.full(len(looks), 2.0)
        rims = rims_of(looks)
        gaps = distances(rims, rims[is_clue]).min(axis=1)
        # Nearly every position has hidden cells, and they are the least like clues.
        widest = np.quantile(np.repeat(gaps[is_blank], self.sizes[is_blank]), 0.95)
        odds: Floats = (3 * gaps / (widest + 1) - 2).clip(max=0.5) * widest / (widest + 3)
        return odds

    def _costs(self, options: Labels) -> Floats:
        costs: Floats = self._own_costs[np.arange(options.shape[1]), options].sum(axis=1)
        costs += (options[:, self._links[:, 0]] != options[:, self._links[:, 1]]) @ self._link_costs
        boards = np.ascontiguousarray(options.T)[self.groups]
        covered = around(boards >= HIDDEN)
        flagged = around(boards >= FLAG)
        is_clue, is_zero = (boards > 0) & (boards < HIDDEN), boards == 0
        for cost, amounts in (
            (_UNMET_CLUE, is_clue & (boards > covered + self._beyond[ALL_EDGES])),
            (_CLUE_NEEDS_BEYOND_FRAME, is_clue & (boards > covered + self._beyond[self._cut])),
            (_CLUE_NEEDS_BEYOND_CUT, is_clue & (boards > covered)),
            (_COVERED_BESIDE_ZERO, is_zero * covered),
            (_SURPLUS_FLAG, flagged > boards),
            (_SAFE_YET_COVERED, is_clue * (covered - boards).clip(0)),
        ):
            costs += cost * amounts.sum(axis=(0, 1), dtype=np.int32)
        return costs


def _symbol_costs(opinions: Opinions, hidden_odds: Floats) -> Floats:
    chances = dict(zip(GLYPHS, np.exp(opinions.glyphs).T, strict=True))
    hidden = 1 / (1 + np.exp(-hidden_odds))
    chances["0"] = chances["0"] + chances[" "] * (1 - hidden)
    # Some skins decorate their hidden cells.
    chances["."] = chances[" "] * hidden + chances["?"] + 0.005 * (chances["F"] + chances["*"])
    chances["*"] = 0.2 * chances["*"]  # only a game that is over shows any
    table = np.stack([chances[symbol] for symbol in SYMBOLS], axis=1)
    costs: Floats = -np.log(table + np.exp(-_MOST_SURPRISE))
    return costs


def _typical_gap(gaps: Floats, glyphs: NDArray[np.intp], sizes: NDArray[np.intp]) -> float:
    """How far a cell usually is from the nearest that has another glyph."""
    nearest = np.where(glyphs[:, None] != glyphs, gaps, 60).min(axis=1)
    return max(float(np.median(np.repeat(nearest, sizes))), 2)


def _cells_beyond(shape: tuple[int, ...], cut: Cut) -> NDArray[np.int8]:
    """How many neighbours each cell has past the cut edges."""
    is_outside = np.pad(np.zeros(shape, bool), 1, constant_values=True)
    lines = is_outside[0], is_outside[-1], is_outside[:, 0], is_outside[:, -1]
    for edge, line in zip(ALL_EDGES, lines, strict=True):
        line &= edge in cut
    return around(is_outside)[1:-1, 1:-1]


def _blank_areas(groups: NDArray[np.intp], is_blank: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Sets of blank groups that touch. Each is all hidden or all empty, as a rule."""
    joined = np.diag(is_blank)
    for a, b in ((groups[1:], groups[:-1]), (groups[:, 1:], groups[:, :-1])):
        joined[a, b] = joined[b, a] = is_blank[a] & is_blank[b]
    for _ in range(len(is_blank).bit_length()):
        joined = (joined.astype(np.float32) @ joined) > 0
    return np.unique(joined[is_blank], axis=0)


def _families(links: NDArray[np.intp], count: int) -> NDArray[np.bool_]:
    """Each group by itself, and each set of groups that arises as the links join them in turn."""
    families = list(np.eye(count, dtype=bool))
    latest = np.arange(count)
    for a, b in links:
        families.append(families[latest[a]] | families[latest[b]])
        latest[families[-1]] = len(families) - 1
    return np.array(families)

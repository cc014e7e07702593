"""Finds the board: which of the proposed lattices is right, and how far its cells reach."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from sapper.vision.edges import Edges, find_edges
from sapper.vision.extent import board_rectangle
from sapper.vision.lattice import LEAST_PITCH, Proposal, Ruler, fit_ruler, propose
from sapper.vision.network import judge_tiles
from sapper.vision.snapping import snapped
from sapper.vision.tiles import Floats, Pixels, cut_tiles

LEAST_SIDE = 3
_SAMPLED_SIDE = 5
_MOST_MISSING = 0.25
"""The share of a cell that may lie past the picture's edge."""


class Lines(NamedTuple):
    """Where the cells begin and end, in pixels."""

    ys: Floats
    xs: Floats


def find_board(pixels: Pixels) -> Lines | None:
    if min(pixels.shape[:2]) < LEAST_SIDE * LEAST_PITCH:
        return None
    edges = find_edges(pixels)
    tried = sorted((_aligned(pixels, each) for each in propose(edges)), key=lambda t: -t[0])
    best, found = 0.0, None
    for promise, proposal in tried[:3]:
        if promise < max(0.7 * tried[0][0], 0.25):
            break
        worth, lines = _grown(pixels, edges, proposal)
        if worth > best and min(map(len, lines)) > LEAST_SIDE:
            best, found = worth, lines
    return found


def _aligned(pixels: Pixels, proposal: Proposal) -> tuple[float, Proposal]:
    """Try a few tiles on the lines as they are and shifted by half a cell, and keep the best."""
    options = [(r, Ruler(r.origin + r.pitch / 2, r.pitch)) for r in proposal.rulers]
    trials = []
    for rulers in product(*options):
        lines = []
        for ruler, centre, length in zip(rulers, proposal.centre, pixels.shape, strict=False):
            least, most = _limits(ruler, length)
            first = ruler.nearest(centre - ruler.pitch * _SAMPLED_SIDE / 2)
            first = max(min(first, most - _SAMPLED_SIDE), least)
            lines.append(ruler.lines(first, max(min(first + _SAMPLED_SIDE, most), first + 1)))
        opinions = judge_tiles(cut_tiles(pixels, *lines))
        promise = float((opinions.is_cell * (1 + opinions.has_clue)).mean())
        trials.append((promise, proposal._replace(rulers=(rulers[0], rulers[1]))))
    return max(trials, key=lambda trial: trial[0])


def _limits(ruler: Ruler, length: int) -> tuple[int, int]:
    """The first and last lines that are in the picture, or nearly."""
    return (
        math.ceil(-ruler.origin / ruler.pitch - _MOST_MISSING),
        math.floor((length - ruler.origin) / ruler.pitch + _MOST_MISSING),
    )


def _grown(pixels: Pixels, edges: tuple[Edges, Edges], proposal: Proposal) -> tuple[float, Lines]:
    """Widen a window until the board in it has something else on every side."""
    rulers, spans = list(proposal.rulers), list(proposal.spans)
    spare = np.full((2, 2), 2)
    for attempt in range(8):
        limits = np.array([_limits(rulers[axis], pixels.shape[axis]) for axis in (0, 1)])
        window = np.array([[rulers[axis].nearest(at) for at in spans[axis]] for axis in (0, 1)])
        window = (window + spare * (-1, 1)).clip(limits[:, :1], limits[:, 1:])
        lines = [rulers[axis].lines(*window[axis]) for axis in (0, 1)]
        if min(map(len, lines)) <= LEAST_SIDE:
            return 0, Lines(*lines)
        lines = [snapped(edges[a].profile(*spans[1 - a]), lines[a], spans[a]) for a in (0, 1)]
        worth, box = board_rectangle(cut_tiles(pixels, *lines))
        lines = [at[part.start : part.stop + 1] for at, part in zip(lines, box, strict=True)]
        spans = [(at[0], at[-1]) for at in lines]
        rulers = [_refitted(edges[axis], spans, axis, rulers[axis]) for axis in (0, 1)]
        ends = np.array([(part.start, part.stop) for part in box]) + window[:, :1]
        is_open = (ends == window) & (window != limits)
        if attempt and not is_open.any():
            break
        spare = np.where(is_open, 4 << attempt, 1)
    return worth, Lines(*lines)


def _refitted(edges: Edges, spans: list[tuple[float, float]], axis: int, old: Ruler) -> Ruler:
    """The ruler that fits the board found so far, unless it strays far from the old one."""
    start, end = spans[axis]
    inner = start + old.pitch / 4, end - old.pitch / 4
    new = fit_ruler(edges.profile(*spans[1 - axis]), inner, old.pitch)
    middle = old.origin + old.pitch * old.nearest((start + end) / 2)
    shift = ((new.origin - middle) / new.pitch + 0.25) % 0.5 - 0.25
    return Ruler(middle + shift * new.pitch, new.pitch) if abs(shift) < 0.15 else old

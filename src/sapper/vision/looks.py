"""How alike tiles look."""

import numpy as np
from numpy.typing import NDArray

from sapper.vision.tiles import MARGIN, SIZE, Floats

SIDE = (SIZE - 2 * MARGIN) // 2


def looks_of(tiles: Floats) -> Floats:
    """Each cell without its margin and at half the size, so that a slight shift matters little."""
    cells = tiles[..., MARGIN:-MARGIN, MARGIN:-MARGIN, :]
    halved = cells[..., ::2, :, :] + cells[..., 1::2, :, :]
    return (halved[..., ::2, :] + halved[..., 1::2, :]) / 4


def rims_of(looks: Floats) -> Floats:
    """The part of each look that a digit leaves free."""
    is_rim = np.ones((SIDE, SIDE), bool)
    is_rim[1:-1, 2:-2] = False
    return looks.reshape(-1, SIDE, SIDE, 3)[:, is_rim]


def distances(some: Floats, others: Floats) -> Floats:
    """The root mean square difference of each of some looks from each of the others."""
    a, b = (looks.reshape(len(looks), -1).astype(float) for looks in (some, others))
    squares = (a * a).sum(axis=1)[:, None] + (b * b).sum(axis=1) - 2 * a @ b.T
    roots: Floats = np.sqrt(squares.clip(0) / a.shape[1])
    return roots


def group_alike(looks: Floats, kinds: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """Number up to `most` groups of look-alikes, none of which mixes kinds.

    Each new group begins at the look that is furthest from all that have begun one.
    """
    flat = looks.reshape(len(looks), -1).astype(float)
    squares = (flat * flat).sum(axis=1)
    groups, gaps = np.zeros(len(flat), np.intp), np.full(len(flat), np.inf)
    for number in range(most):
        leader = int(gaps.argmax())
        if gaps[leader] < flat.shape[1]:  # they differ by less than one level of brightness
            break
        gap = squares + squares[leader] - 2 * (flat @ flat[leader])
        joins = (gap < gaps) & (kinds == kinds[leader])
        groups[joins], gaps[joins] = number, gap[joins]
    return groups


def spanning_tree(gaps: Floats) -> list[tuple[int, int]]:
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
    return sorted(links, key=lambda link: gaps[link])

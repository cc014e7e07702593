"""Sorts the labelled cells into the seen, the doubtful and the unknown."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sapper.errors import Contradiction
from sapper.rules import grid
from sapper.rules.edges import ALL_EDGES, Cut
from sapper.rules.grid import FLAG, HIDDEN
from sapper.rules.position import Position, position_from_view
from sapper.solver.analysis import analyze
from sapper.solver.neighbors import around
from sapper.vision.grouping import Groups, joined
from sapper.vision.labelling import Labeller, Labels
from sapper.vision.looks import distances, middles_of
from sapper.vision.tiles import Mask

_SURE_MARGIN = 3.0
"""A cell is sure if every reading that differs there costs this much more."""
_SAME_LOOK = 14
"""How far apart two colours of one look may be, in a chequered skin or in uneven light."""
_SOLVER_SECONDS = 0.25


class Checked(NamedTuple):
    labels: Labels
    board: NDArray[np.int8]
    """Each cell's likeliest symbol, as an index into `SYMBOLS`."""
    is_doubtful: Mask
    is_unknown: Mask
    """The doubtful cells that have no likeliest symbol. They are hidden in `board`."""


def check(labeller: Labeller) -> Checked:
    """The edges are taken as cut here, so that a wrong idea of them can change no cell."""
    groups = labeller.groups
    labels, changes = labeller.best()
    rivals = changes.labels[changes.extra_costs < _SURE_MARGIN]
    is_unsure = (rivals != labels).any(axis=0) | ~groups.is_familiar
    # An empty cell has the rim of a number. A hidden one has not, unless it is held down.
    of_empty = groups.rim_gaps[groups.of_cell][((labels == 0) & ~is_unsure)[groups.of_cell]]
    least = min(0.1 + 1.5 * np.median(of_empty), 0.45) if len(of_empty) else 0.45
    is_unsure |= (labels == HIDDEN) & groups.is_blank & (groups.rim_gaps < least)
    is_unsure |= _odd_blanks(groups, labels, is_unsure)
    labels, is_unknown = _read_through(groups, labels)
    board, is_doubtful = labels[groups.of_cell], is_unsure[groups.of_cell]

    # A zero opens its neighbours, so one beside a hidden cell is a hidden cell that is held down.
    is_held = (board == 0) & (around((board == HIDDEN) & ~is_doubtful) > 0)
    is_suspect = is_held | (around(is_held | ((board >= FLAG) & ~is_doubtful)) > 0)
    is_doubtful |= (board == 0) & (is_suspect | _may_be_covered(groups, board))
    board[is_held] = HIDDEN
    is_doubtful |= _may_be_empty(board, is_doubtful)
    # Any number of a clash may be the misread one, or any open cell that it touches.
    while (clash := _clash(np.where(is_doubtful, HIDDEN, board))).any():
        is_doubtful |= clash | ((around(clash) > 0) & (board < HIDDEN))
    return Checked(labels, board, is_doubtful, is_unknown[groups.of_cell])


def _odd_blanks(groups: Groups, labels: Labels, is_unsure: Mask) -> Mask:
    """A skin has one look for hidden cells and one for empty ones: those that the numbers touch.

    Blank tiles of another colour are a bar, a dialog or a highlight.
    """
    colours = middles_of(groups.looks).mean(axis=1)
    # Some skins shade their cells from corner to corner, but give them all one relief.
    reliefs = groups.looks.reshape(len(labels), -1, 3).mean(axis=2)
    reliefs -= reliefs.mean(axis=1, keepdims=True)
    reliefs /= np.hypot(np.linalg.norm(reliefs, axis=1, keepdims=True), 20)
    is_alike = (distances(colours, colours) < _SAME_LOOK) | (reliefs @ reliefs.T > 0.93)
    found = np.zeros(len(labels), bool)
    for symbol in (0, HIDDEN):
        members = groups.is_blank & ~is_unsure & (labels == symbol)
        alike = joined(is_alike & members & members[:, None])
        found |= members & ~alike[(alike @ (groups.touching + groups.sizes / 4)).argmax()]
    return found


def _may_be_covered(groups: Groups, board: NDArray[np.int8]) -> Mask:
    """A zero has no glyph to tell it from a patch of a dialog, and in some skins no lines either.

    So it is suspect amid unfamiliar tiles, or if plain patches join it to one.
    """
    is_strange = ~groups.is_familiar[groups.of_cell]
    is_plain = (board == 0) & (groups.predictions.is_cell < 0.5)[groups.of_cell]
    found: Mask = around(is_strange) > 4
    while (more := is_plain & ~found & (around(is_strange | (found & is_plain)) > 0)).any():
        found |= more
    return found


def _may_be_empty(board: NDArray[np.int8], is_doubtful: Mask) -> Mask:
    """With no empty cell to compare, hidden ones that few numbers need may be the empty ones."""
    is_hidden, is_open = ~is_doubtful & (board == HIDDEN), ~is_doubtful & (board < HIDDEN)
    is_beside = is_open & (around(is_hidden) > 0)
    is_met = is_beside & (board <= around(~is_hidden & ~is_open & (board >= HIDDEN)))
    is_suspect = not (board[is_open] == 0).any() and is_met.sum() > 3 + 0.5 * is_beside.sum()
    found: Mask = is_hidden & (around(is_met) > 0) & is_suspect
    return found


def _read_through(groups: Groups, labels: Labels) -> tuple[Labels, Mask]:
    """An illegible tile gets the symbol of those that most of it matches, or else is unknown."""
    looks, known = groups.looks.reshape(len(labels), -1, 3), labels[groups.is_familiar]
    result, is_unknown = labels.copy(), np.zeros(len(labels), bool)
    sureness = np.exp(groups.predictions.glyphs.max(axis=1))
    is_legible = ~groups.is_spoiled & (groups.predictions.is_cell > 0.8)
    for group in np.flatnonzero(~groups.is_familiar & ~(is_legible & (sureness > 0.9))):
        gaps = np.abs(looks[groups.is_familiar] - looks[group]).max(axis=2)
        mismatch = np.minimum(gaps / (2 * groups.scale), 1).mean(axis=1)
        near = np.unique(known[mismatch < min(mismatch.min(initial=1) + 0.02, 0.45)])
        if len(near) == 1:
            result[group] = near[0]
        elif not is_legible[group]:
            result[group], is_unknown[group] = HIDDEN, True
    return result, is_unknown


def as_position(board: NDArray[np.int8], cut: Cut) -> Position:
    """A mine that is shown stays a hidden cell, as in the position of a lost game."""
    cells = np.where(board > FLAG, HIDDEN, board).astype(np.uint8)
    return position_from_view(grid.bordered(cells), None, cut)


def contradiction_in(position: Position) -> Contradiction | None:
    try:
        analyze(position, timeout=_SOLVER_SECONDS)
    except Contradiction as error:
        return error
    return None


def _clash(board: NDArray[np.int8]) -> Mask:
    """Some numbers that no layout fits, if there are any."""
    mask = np.zeros(board.shape, bool)
    if error := contradiction_in(as_position(board, ALL_EDGES)):
        mask[tuple(np.transpose(error.clues))] = True
    return mask

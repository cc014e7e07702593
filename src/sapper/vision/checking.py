"""Puts a reading to the solver, and looks for the nearest one whose clues fit together."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sapper.errors import Contradiction
from sapper.rules import grid
from sapper.rules.edges import ALL_EDGES, Cut
from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.rules.position import Position, position_from_view
from sapper.solver.analysis import analyze
from sapper.vision.grouping import Groups
from sapper.vision.labelling import Labeller, Labels
from sapper.vision.neighbors import around
from sapper.vision.tiles import Mask

_SURE_MARGIN = 3.0
"""A cell is sure if every reading that differs there costs this much more."""
_MOST_REPAIR_COST = 9.0
_MOST_TRIALS = 24
_SOLVER_SECONDS = 0.25


class Checked(NamedTuple):
    labels: Labels
    is_doubtful: Mask
    fits: bool


def check(labeller: Labeller) -> Checked:
    """The edges are taken as cut here, so that a wrong idea of them can change no cell."""
    likeliest, changes = labeller.best()
    groups = labeller.groups.of_cell
    labels, clash, trials = likeliest, _clash(likeliest[groups]), 0
    suspects = np.zeros(groups.shape, bool)
    while clash:
        involved = _marked(clash, groups.shape)
        near = np.unique(groups[involved | (around(involved) > 0)])
        options = changes.labels[changes.extra_costs < _MOST_REPAIR_COST]
        options = options[(options != likeliest)[:, near].any(axis=1)]
        for option in options[: _MOST_TRIALS - trials]:
            trials += 1
            tried = np.where(option != likeliest, option, labels)
            if not set(left := _clash(tried[groups])) & set(clash):
                labels, clash = tried, left
                break
        else:
            suspects = involved
            break

    rivals = changes.labels[changes.extra_costs < _SURE_MARGIN]
    is_unsure = (rivals != labels).any(axis=0) | (labels != likeliest) | labeller.groups.strangers()
    if not clash and (is_flag := _flags_without_glyph(labeller.groups, labels)).any():
        labels, is_unsure = np.where(is_flag, np.int8(FLAG), labels), is_unsure | is_flag
    board = labels[groups]
    # A zero opens its neighbours, though not flagged ones.
    suspects |= (board == 0) & (around(board == HIDDEN) > 0)
    is_doubtful = is_unsure[groups] | suspects
    # With so much in doubt, the rest has no neighbours to vouch for it.
    return Checked(labels, is_doubtful | (is_doubtful.mean() > 0.5), not clash)


def _flags_without_glyph(groups: Groups, labels: Labels) -> Mask:
    """Where no flag is seen, a second look for hidden cells that only mines have is the flag."""
    found = np.zeros(len(labels), bool)
    numbers = groups.look_alikes(labels)
    kinds = np.unique(numbers[labels == HIDDEN])
    if len(kinds) < 2 or (labels >= FLAG).any():
        return found
    position = as_position(labels[groups.of_cell], ALL_EDGES)
    chances = analyze(position, timeout=_SOLVER_SECONDS).probabilities
    for kind in kinds:
        members = chances[numbers[groups.of_cell] == kind]
        found |= (numbers == kind) & (len(members) > 1 and members.mean() > 0.8)
    return found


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


def _clash(board: NDArray[np.int8]) -> tuple[Cell, ...]:
    error = contradiction_in(as_position(board, ALL_EDGES))
    return error.clues if error else ()


def _marked(cells: tuple[Cell, ...], shape: tuple[int, ...]) -> Mask:
    mask = np.zeros(shape, bool)
    mask[tuple(np.transpose(cells))] = True
    return mask

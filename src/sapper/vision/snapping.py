"""Moves evenly spaced lines to where they really are: some programs make a few cells wider."""

import numpy as np

from sapper.vision.tiles import Floats

# All in cells.
_SHIFTS = np.linspace(-0.25, 0.25, 41)
_PLACES = np.linspace(-0.1, 1.1, 48)
_COST_OF_SHIFT = 1.5
_COST_OF_STRETCH = 40


def snapped(profile: Floats, lines: Floats, span: tuple[float, float]) -> Floats:
    """Shift each cell to match the mean cell within `span`, but little against its neighbours."""
    pitch = lines[1] - lines[0]
    starts = lines[:-1]
    is_typical = (starts > span[0] - pitch / 2) & (starts < span[1] - pitch / 2)
    if is_typical.sum() < 4:
        return lines
    places = starts[:, None, None] + pitch * (_SHIFTS[:, None] + _PLACES)
    seen = np.interp(places, np.arange(len(profile)), profile)
    typical = seen[is_typical, len(_SHIFTS) // 2].mean(axis=0)
    typical -= typical.mean()
    sizes = np.linalg.norm(seen[:, len(_SHIFTS) // 2], axis=1)
    sizes = np.maximum(sizes, np.median(sizes[is_typical]))
    match = seen @ typical / (sizes[:, None] * np.linalg.norm(typical) + 1e-9)
    match = (match - 0.4).clip(0) / 0.6  # what is no cell at all must not pull at the others
    shifts = _SHIFTS[_cheapest_path(_COST_OF_SHIFT * _SHIFTS**2 - match)]
    moved: Floats = lines + pitch * np.convolve(np.pad(shifts, 1, "edge"), [0.5, 0.5], "valid")
    return moved


def _cheapest_path(costs: Floats) -> list[int]:
    """A shift for each cell, by Viterbi's algorithm."""
    steps = _COST_OF_STRETCH * (_SHIFTS[:, None] - _SHIFTS) ** 2
    total, choices = costs[0], []
    for cost in costs[1:]:
        ways = total + steps
        choices.append(ways.argmin(axis=1))
        total = ways.min(axis=1) + cost
    path = [int(total.argmin())]
    for choice in reversed(choices):
        path.append(int(choice[path[-1]]))
    return path[::-1]

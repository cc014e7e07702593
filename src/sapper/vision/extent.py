"""Tells the tiles of a board from those of its surroundings."""

import numpy as np
from numpy.typing import NDArray

from sapper.vision.labelling import around
from sapper.vision.looks import distances, looks_of, rims_of
from sapper.vision.network import judge_tiles
from sapper.vision.rectangles import Rectangle, best_rectangle
from sapper.vision.tiles import SIZE, Floats

_SAME_COLOUR = 7
_MOST_EXAMPLES = 400


def board_rectangle(tiles: Floats) -> tuple[float, Rectangle]:
    """The rectangle of tiles that is most like a board, and how much speaks for it."""
    opinions = judge_tiles(tiles)
    scores = opinions.is_cell - 0.5
    core = best_rectangle(scores + 0.5 * opinions.is_cell * opinions.has_clue - 0.1)
    looks = looks_of(tiles)
    inside = np.zeros(scores.shape, bool)
    inside[core] = True

    # A blank cell has its like further inside the board.
    inner = looks[core][1:-1, 1:-1]
    if min(inner.shape[:2]) > 1:
        rims = rims_of(looks).reshape(*scores.shape, -1)
        is_inner = np.zeros(scores.shape, bool)
        is_inner[core][1:-1, 1:-1] = True
        inner_rims = rims[is_inner][:: is_inner.sum() // _MOST_EXAMPLES + 1]
        usual = np.quantile(np.sort(distances(inner_rims, inner_rims))[:, 1], 0.75)
        is_blank = opinions.glyphs.argmax(axis=2) == 0
        scores -= 0.45 * (is_blank & (_nearest(rims, inner_rims) > 2 * usual + 3))

    # Without lines, a cell may be a patch of plain colour. Only that colour tells it from a wall.
    middles = looks[:, :, 2:-2, 2:-2].reshape(*scores.shape, -1, 3)
    colours = middles.mean(axis=2)
    is_plain = middles.std(axis=2).max(axis=2) < _SAME_COLOUR
    has_clue = inside & (opinions.has_clue * opinions.is_cell > 0.7)
    seamless = inside & is_plain & _is_seamless(tiles, colours, inside)
    if has_clue.any() and seamless.sum() > 0.25 * (inside & is_plain).sum():
        grounds = np.median(looks[has_clue][:, 1:-1, [1, -2]], axis=(1, 2))
        is_ground = _nearest(colours, grounds) < _SAME_COLOUR
        covers = colours[seamless & ~is_ground]
        if (seamless & is_ground).any():
            # Empty cells may have the colour of all that lies around the board.
            scores = np.where(is_plain & is_ground, np.maximum(scores, -0.1), scores)
            scores[_nearest(looks, looks[has_clue]) < 3] += 1
        if len(covers):
            scores[is_plain & ~is_ground & (_nearest(colours, covers) < _SAME_COLOUR)] = 0.5
            is_hidden = is_plain & ~is_ground & (scores == 0.5)
            scores[is_plain & is_ground & (around(is_hidden.view(np.int8)) > 0)] = -0.5
    box = best_rectangle(scores)
    return float((opinions.is_cell * (1 + 2 * opinions.has_clue) - 0.5)[box].clip(-0.1).sum()), box


def _nearest(table: Floats, examples: Floats) -> Floats:
    """For each entry of a table of looks or colours, the distance to the closest example."""
    examples = examples[:: len(examples) // _MOST_EXAMPLES + 1]
    gaps: Floats = distances(np.concatenate(table), examples).min(axis=1)
    return gaps.reshape(table.shape[:2])


def _is_seamless(tiles: Floats, colours: Floats, inside: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which tiles run into a neighbour on the board with no line or change of colour."""
    middle, half = slice(SIZE // 2 - 3, SIZE // 2 + 3), SIZE // 2
    seamless = np.zeros(inside.shape, bool)
    for turned, paths, colour, within in (
        (seamless, tiles[:, :, middle].mean(axis=2), colours, inside),
        (
            seamless.T,
            tiles[:, :, :, middle].mean(axis=3).swapaxes(0, 1),
            colours.swapaxes(0, 1),
            inside.T,
        ),
    ):
        path = np.concatenate([paths[:, :-1, half:], paths[:, 1:, :half]], axis=2)
        is_even = np.abs(path - colour[:, :-1, None]).max(axis=(2, 3)) < _SAME_COLOUR
        turned[:, :-1] |= is_even & within[:, 1:]
        turned[:, 1:] |= is_even & within[:, :-1]
    return seamless

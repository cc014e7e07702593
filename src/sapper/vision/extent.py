"""Tells the tiles of a board from those of its surroundings.

The network knows a cell by its lines or its glyph. Without those a cell is a patch of plain
colour, and only the colours of the cells around the clues tell it from a plain wall.
"""

import numpy as np

from sapper.solver.neighbors import around
from sapper.vision.looks import distances, lacks_lines, looks_of, middles_of, sides_of
from sapper.vision.network import GLYPHS, Predictions, judge_tiles
from sapper.vision.rectangles import Rectangle, best_rectangle
from sapper.vision.tiles import SIZE, Floats, Mask

_SAME_COLOUR = 7
_MOST_EXAMPLES = 400


def board_rectangle(tiles: Floats) -> tuple[float, Rectangle]:
    """The rectangle of tiles that is most like a board, and how much speaks for it."""
    predictions, looks = judge_tiles(tiles), looks_of(tiles)
    clue_chances = predictions.is_cell * predictions.has_clue
    is_core = np.zeros(clue_chances.shape, bool)
    is_core[best_rectangle(predictions.is_cell + clue_chances - 0.6)] = True
    is_clue = is_core & (clue_chances > 0.7)
    middles = middles_of(looks)
    colours, grounds = middles.mean(axis=2), np.median(sides_of(looks), axis=2)
    is_ground = _nearest(colours, grounds[is_clue]) < _SAME_COLOUR

    # A blank cell is likely to have its like further inside the board.
    is_blank = predictions.glyphs.argmax(axis=2) == 0
    is_inner = around(is_core) == 8
    is_stranger = is_blank & ~is_ground & (_nearest(colours, colours[is_inner]) > _SAME_COLOUR)
    scores = predictions.is_cell - 0.5 - 0.4 * (is_stranger & is_inner.any())

    is_plain = middles.std(axis=2).max(axis=2) < _SAME_COLOUR
    is_seamless = is_plain & _runs_into_neighbor(tiles, colours)
    is_empty = is_plain & is_ground
    if (is_seamless & is_empty & (around(is_clue) > 2)).any():
        # Empty cells may have the colour of all that lies around the board.
        scores[is_empty] = np.maximum(scores[is_empty], -0.1)
        scores[_nearest(looks, looks[is_clue]) < 0.2 * middles[is_clue].std(axis=1).mean()] += 1
    covers = colours[is_seamless & ~is_ground & _needed(predictions, is_clue, is_empty)]
    is_hidden = is_plain & ~is_ground & (_nearest(colours, covers) < _SAME_COLOUR)
    scores[is_hidden] = 0.5
    scores[is_empty & is_seamless & (around(is_hidden) > 0)] = -0.5  # it would have opened them

    is_bare = lacks_lines(tiles, is_clue)
    scores[is_bare & is_blank] = -0.25

    box = best_rectangle(scores)
    # A whole row or column with no lines across it is a gap between two boards.
    scores[box][
        (is_bare[box].mean(axis=0) > 0.8) | (is_bare[box].mean(axis=1) > 0.8)[:, None]
    ] = -99
    box = best_rectangle(scores)
    return float((predictions.is_cell + 2 * clue_chances - 0.5)[box].clip(-0.1).sum()), box


def _needed(predictions: Predictions, is_clue: Mask, is_empty: Mask) -> Mask:
    """The tiles that must be cells: those among the clues, or beside one that lacks neighbours."""
    is_among = np.outer(*(_between(is_clue.sum(axis=axis) > 0) for axis in (1, 0)))
    clues = predictions.glyphs.argmax(axis=2) - GLYPHS.index("0")
    is_lacking = is_clue & (clues > around(is_among & ~is_clue & ~is_empty))
    needed: Mask = is_among | (around(is_lacking) > 1)
    return needed


def _between(mask: Mask) -> Mask:
    return np.logical_or.accumulate(mask) & np.logical_or.accumulate(mask[::-1])[::-1]


def _nearest(table: Floats, examples: Floats) -> Floats:
    """For each entry of a table of looks or colours, the distance to the closest example."""
    if not len(examples):
        return np.full(table.shape[:2], np.inf)
    examples = examples[:: len(examples) // _MOST_EXAMPLES + 1]
    gaps: Floats = distances(np.concatenate(table), examples).min(axis=1)
    return gaps.reshape(table.shape[:2])


def _runs_into_neighbor(tiles: Floats, colours: Floats) -> Mask:
    """Whether a tile's colour goes on to the middle of one beside it, with no line between."""
    found = np.zeros(tiles.shape[:2], bool)
    half = SIZE // 2
    for _ in range(2):
        paths = tiles[:, :, half - 3 : half + 3].mean(axis=2)
        path = np.concatenate([paths[:, :-1, half:], paths[:, 1:, :half]], axis=2)
        is_even = np.abs(path - colours[:, :-1, None]).max(axis=(2, 3)) < _SAME_COLOUR
        found[:, :-1] |= is_even
        found[:, 1:] |= is_even
        found, tiles, colours = found.T, tiles.transpose(1, 0, 3, 2, 4), colours.swapaxes(0, 1)
    return found

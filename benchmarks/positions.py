"""Positions from play, for the benchmarks and for the tests that compare with ms-toollib."""

from itertools import count

import numpy as np

from sapper import Game, Position, analyze


def stalled_positions(level: str, wanted: int, seed: int, a_game: int = 1000) -> list[Position]:
    """Positions in which no single clue proves a safe cell, at most `a_game` from each game.

    Each game goes on from them with the proved cells, or else with the safest.
    """
    positions: list[Position] = []
    for number in count():
        game = Game(level, seed=seed * 1_000_000 + number, first_click="opening")
        game.reveal((3, 3))
        met = []
        while game.status == "playing":
            position = game.position
            safe = _safe_by_single_clues(position)
            if not safe:
                met.append(position)
                analysis = analyze(position)
                chances = analysis.probabilities
                safe = sorted(analysis.safe) or [min(sorted(position.hidden), key=chances.item)]
            for cell in safe:
                game.reveal(cell)
        positions += met[:: -(-len(met) // a_game) or 1]
        if len(positions) >= wanted:
            break
    return positions[:wanted]


def for_ms_toollib(position: Position) -> list[list[int]]:
    clues = position.clues
    return [
        [clues.get((row, col), 10) for col in range(position.cols)] for row in range(position.rows)
    ]


def _safe_by_single_clues(position: Position) -> list[tuple[int, int]]:
    symbols = np.array([list(line) for line in str(position).splitlines()[1:]])
    hidden = symbols == "."
    clues = np.where(hidden, -1, symbols.view(np.int32) - ord("0"))
    mines = hidden & (_around(clues == _around(hidden)) > 0)
    safe = hidden & ~mines & (_around(clues == _around(mines)) > 0)
    return [(int(row), int(col)) for row, col in np.argwhere(safe)]


def _around(mask: np.ndarray) -> np.ndarray:
    """How many of each cell's neighbours are marked."""
    padded = np.pad(mask, 1).astype(np.int8)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - mask

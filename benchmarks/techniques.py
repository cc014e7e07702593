"""What each of `strong`'s techniques is worth: `python -m benchmarks.techniques [GAMES]`.

The variants play the same expert boards from a safe corner, in games that never end on a mine
(see `bot/kernel/playouts.py`). Games in which two never differ add no noise to their difference.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.common import print_table
from sapper import Player
from sapper.bot.kernel.playouts import Playouts
from sapper.bot.selfplay import simulator_for
from sapper.bot.styles import STYLES, WEIGHTS, Style

SEED = 4_000_000
CHUNK = 1000

# Each adds to those before it, from `fast` up to `strong`.
STEPS = {
    "`fast`": {},
    "50/50s, and 12 candidates scored by two-move survival": {
        "safest_only": False,
        "max_candidates": 12,
    },
    "exact endgames and regions, to 1,000 layouts": {"endgame_layouts": 1000},
    "the learned value": {"weights": WEIGHTS},
    "20 candidates": {"max_candidates": 20, "merit_bar": 0.87},
    "a second guess among close rivals": {"close_margin": 0.01},
    "endgames to 4,000 layouts": {"endgame_layouts": 4000},
    "playouts of close calls, with at most 64 cells undecided": {"late_cells": 64},
}


def play(style: Style, first: int) -> tuple[np.ndarray, float]:
    began = time.process_time()
    _, chances = Playouts(simulator_for("expert", style, "safe")).play_many(SEED, first, CHUNK)
    return chances, time.process_time() - began


def rows(games: int) -> Iterator[list[str]]:
    style, before, unit = STYLES[Player.FAST], None, 0.0
    with ProcessPoolExecutor() as pool:
        for name, change in STEPS.items():
            style = replace(style, **change)
            parts, spans = zip(*pool.map(partial(play, style), range(0, games, CHUNK)), strict=True)
            points, unit = 100 * np.concatenate(parts), unit or sum(spans)
            gain = "" if before is None else _with_interval(points - before)
            yield [name, gain, f"{sum(spans) / unit:.1f}"]
            before = points
    assert style == STYLES[Player.STRONG], "STEPS is out of date"


def _with_interval(differences: np.ndarray) -> str:
    margin = 1.96 * differences.std() / len(differences) ** 0.5
    return f"{differences.mean():+.3f} ±{margin:.3f}"


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    print_table(["adding", "points gained", "time, as a multiple of `fast`'s"], rows(count))

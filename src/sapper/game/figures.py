"""Figures of a game that are not members of Replay. Each is None where it is undefined."""

import math
from collections.abc import Sequence

import numpy as np

from sapper.game.pointer import SCALE
from sapper.game.replay import Replay, dealt_clicks, details_of


def best_efficiency(replay: Replay, fewest_clicks: int | None) -> float | None:
    """That of a win in so many clicks from the game's start."""
    dealt = dealt_clicks(replay.layout, replay.moves)
    return replay.layout.bbbv / (fewest_clicks + dealt) if fewest_clicks else None


def correctness(replay: Replay) -> float | None:
    """The share of clicks that changed something."""
    return min(len(replay.moves) / sum(replay.clicks), 1.0) if any(replay.clicks) else None


def throughput(replay: Replay) -> float | None:
    """Solved 3BV for each click that changed something."""
    dealt = dealt_clicks(replay.layout, replay.moves)
    return replay.bbbv_solved / (len(replay.moves) + dealt) if replay.moves else None


def projected_seconds(replay: Replay) -> float | None:
    """The time that the whole board would have taken at this pace, if the game was not won."""
    if replay.won or not (replay.bbbv_solved and replay.seconds):
        return None
    return replay.seconds * replay.layout.bbbv / replay.bbbv_solved


def path_length(replay: Replay) -> float | None:
    """How far the pointer went over the board, in cells, from the first reveal on."""
    return next(iter(path_lengths(replay, [math.inf])), None)


def path_lengths(replay: Replay, times: Sequence[float]) -> list[float]:
    """The length of the path by each of these times. Empty if it was not recorded."""
    if (track := details_of(replay).pointer) is None:
        return []
    # Samples from before the start all have the time 0, and the last is where it began.
    track = track[max(np.count_nonzero(track[:, 0] == 0) - 1, 0) :]
    places = track[:, 1:3] / SCALE
    # Some formats have one place for everywhere off the board.
    is_on_board = ((places >= 0) & (places < (replay.layout.cols, replay.layout.rows))).all(1)
    lengths = np.append(0, np.hypot(*np.diff(places[is_on_board], axis=0).T).cumsum())
    steps = np.searchsorted(track[is_on_board, 0][1:] / 1000, times, side="right")
    return list(lengths[steps].tolist())

"""Figures of a game that are not members of Replay. Each is None where it is undefined."""

from sapper.game.moves import KINDS, Clicks, Move, count_by_kind
from sapper.game.replay import Replay
from sapper.rules.layout import Layout, zini_clicks


def effective_clicks(replay: Replay) -> Clicks:
    """The part of `replay.clicks` that changed something and was not undone."""
    return count_by_kind(replay.moves)


def correctness(replay: Replay) -> float | None:
    """The share of clicks that changed something."""
    return min(len(replay.moves) / sum(replay.clicks), 1.0) if any(replay.clicks) else None


def throughput(replay: Replay) -> float | None:
    """Solved 3BV for each click that changed something."""
    return replay.bbbv_solved / len(replay.moves) if replay.moves else None


def projected_seconds(replay: Replay) -> float | None:
    """The time that the whole board would have taken at this pace, if the game was not won."""
    if replay.won or not (replay.bbbv_solved and replay.seconds):
        return None
    return replay.seconds * replay.layout.bbbv / replay.bbbv_solved


def zini_line(layout: Layout, *, human: bool = False) -> Replay:
    """The clicks that `layout.zini` or `layout.human_zini` counts, as a game of one a second."""
    clicks = zini_clicks(layout, human=human)
    moves = [Move(KINDS[kind], cell, number) for number, (kind, cell) in enumerate(clicks)]
    return Replay(layout.with_start(None), moves, moves[-1].seconds)

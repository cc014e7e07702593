"""The figures of one game. A line added here shows in all three front ends."""

from sapper.game.replay import Replay
from sapper.present.elements import Figure
from sapper.present.formatting import duration, rate, ratio


def main_figures(replay: Replay) -> list[Figure]:
    bbbv = replay.layout.bbbv
    figures = [
        Figure("Time", duration(replay.seconds)),
        Figure("3BV", str(bbbv) if replay.won else f"{replay.bbbv_solved}/{bbbv}"),
    ]
    if replay.bbbv_per_second is not None:
        figures.append(Figure("3BV/s", rate(replay.bbbv_per_second)))
    if replay.efficiency is not None:
        figures.append(Figure("Efficiency", ratio(replay.efficiency)))
    return figures

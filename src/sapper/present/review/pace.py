"""How much of a board was solved at each time, to set one game beside another."""

from bisect import bisect_right
from dataclasses import dataclass

from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, field_at_start
from sapper.i18n import _
from sapper.present.formatting import duration


@dataclass(frozen=True)
class Curve:
    """From each of the `times` on, it stands at that one of the `shares`, from 0 to 1."""

    label: str
    times: list[float]
    shares: list[float]

    def at(self, seconds: float) -> float:
        return self.shares[bisect_right(self.times, seconds) - 1]

    def time_of(self, share: float) -> float | None:
        """When it first got so far."""
        return next((time for time in self.times if self.at(time) >= share), None)


def pace_of(replay: Replay, label: str) -> Curve:
    """The share of the board's 3BV that was solved: at first, and after each move."""
    field, bbbv = field_at_start(replay), replay.layout.bbbv
    times, shares = [0.0], [field.bbbv_solved / bbbv]
    for move in replay.moves:
        opened = field.apply(move.kind, move.cell) and move.kind is not MoveKind.FLAG
        times.append(move.seconds)
        shares.append(round(field.bbbv_solved / bbbv, 5) if opened else shares[-1])
    return Curve(label, times, shares)


def best_pace(best: Replay | None) -> Curve | None:
    return pace_of(best, _("Your best, {time}", time=duration(best.seconds))) if best else None

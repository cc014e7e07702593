"""How much of a board was solved at each time, to set one game beside another."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Self

from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, field_at_start
from sapper.present.formatting import duration


@dataclass(frozen=True)
class Pace:
    """From each of the `times` on, that one of the `shares` of the board's 3BV was solved."""

    label: str
    times: list[float]
    shares: list[float]

    @classmethod
    def of(cls, replay: Replay, label: str = "This game") -> Self:
        field, bbbv = field_at_start(replay), replay.layout.bbbv
        times, shares = [0.0], [field.bbbv_solved / bbbv]
        for move in replay.moves:
            opened = field.apply(move.kind, move.cell) and move.kind is not MoveKind.FLAG
            times.append(move.seconds)
            shares.append(round(field.bbbv_solved / bbbv, 4) if opened else shares[-1])
        return cls(label, times, shares)

    def at(self, seconds: float) -> float:
        return self.shares[bisect_right(self.times, seconds) - 1]


def best_pace(best: Replay | None) -> Pace | None:
    return Pace.of(best, f"Your best, {duration(best.seconds)}") if best else None

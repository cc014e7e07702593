"""What a review says: a verdict on each move, and a summary of the game."""

import math
from collections import Counter
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from sapper.coach.reviewing.clicks import QUICK_TIMEOUT, click_line, idle_click_count
from sapper.coach.reviewing.commentator import Pause, ReviewedMove
from sapper.coach.reviewing.effort import accuracy_of, hard_moves
from sapper.coach.reviewing.judge import Verdict
from sapper.coach.reviewing.timing import TimePart, split_time
from sapper.game import figures
from sapper.game.replay import Replay
from sapper.solver.steps import step_record


class Outcome(StrEnum):
    WON = "won"
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Review:
    """The verdicts on a game. `headline` sums it up in a sentence; `pauses` are longest first."""

    replay: Replay = field(repr=False)
    outcome: Outcome
    headline: str
    moves: tuple[ReviewedMove, ...] = field(repr=False)
    pauses: tuple[Pause, ...] = field(repr=False)

    @property
    def key_moments(self) -> tuple[ReviewedMove, ...]:
        """Every guess and blunder, and the fatal move, in the order of play."""
        routine = (Verdict.FIRST, Verdict.PROVED)
        return tuple(move for move in self.moves if move.fatal or move.verdict not in routine)

    @property
    def time(self) -> tuple[TimePart, ...]:
        """Where the time went, in parts that add up to `replay.seconds`, costliest first."""
        return split_time(self.moves, self.replay.seconds).parts

    @cached_property
    def figures(self) -> dict[str, float | None]:
        """Every figure that a screen shows; None if undefined. Those of clicks take a second."""
        replay, layout = self.replay, self.replay.layout
        line, idle = click_line(replay, first_timeout=QUICK_TIMEOUT), idle_click_count(replay)
        fewest = line.totals[0] if line.totals else None
        return {
            "seconds": replay.seconds,
            "bbbv": layout.bbbv,
            "bbbv_solved": replay.bbbv_solved,
            "bbbv_per_second": replay.bbbv_per_second,
            "efficiency": replay.efficiency,
            "projected_seconds": figures.projected_seconds(replay),
            "clicks": sum(replay.clicks),
            **dict(zip(("reveals", "flags", "chords"), replay.clicks, strict=True)),
            "idle_clicks": idle,
            "path_length": figures.path_length(replay),
            "zini": layout.zini,
            "human_zini": layout.human_zini,
            "fewest_clicks": fewest,
            "best_efficiency": figures.best_efficiency(replay, fewest),
            "lost_clicks": idle + sum(it.clicks for it in line.losses) if line.exact else None,
            "savable_clicks": idle + sum(it.savable for it in line.losses) if line.exact else None,
            "correctness": figures.correctness(replay),
            "throughput": figures.throughput(replay),
            "rqp": replay.rqp,
            "stnb": replay.stnb,
            "hard_moves": accuracy_of(hard_moves(replay, self.moves)),
            "luck": self.luck,
        }

    @property
    def counts(self) -> dict[Verdict, int]:
        counts = Counter(move.verdict for move in self.moves)
        return {verdict: counts[verdict] for verdict in Verdict}

    @property
    def accuracy(self) -> float | None:
        """The share of moves after the first that were proved or good guesses; None with none."""
        return accuracy_of([move for move in self.moves if move.verdict is not Verdict.FIRST])

    @property
    def luck(self) -> float:
        """The chance of surviving the guesses that the player survived: the lower, the luckier."""
        return math.prod((move.safety for move in self.moves if not move.fatal), start=1.0)

    @property
    def bbbv_per_second(self) -> float | None:
        return self.replay.bbbv_per_second

    @property
    def efficiency(self) -> float | None:
        return self.replay.efficiency

    @property
    def exact(self) -> bool:
        return all(move.exact for move in self.moves)


def review_record(review: Review) -> dict[str, Any]:
    """A review as data for JSON."""
    plain = "outcome", "headline", "exact", "accuracy", "luck", "bbbv_per_second", "efficiency"
    return {name: getattr(review, name) for name in (*plain, "counts", "figures")} | {
        "seconds": review.replay.seconds,
        "time": [asdict(part) for part in review.time],
        "moves": [_record(move) for move in review.moves],
        "pauses": [_record(pause) for pause in review.pauses],
    }


def _record(item: ReviewedMove | Pause) -> dict[str, Any]:
    steps = [step_record(step) for step in item.steps]
    return {name: getattr(item, name) for name in item.__slots__} | {"steps": steps}

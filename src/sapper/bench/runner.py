"""Hands out a match in chunks, and adds up what comes back."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from sapper.bench.bots import Contestant
from sapper.bench.checkpoint import Checkpoint
from sapper.bench.match import Match, Totals, play_chunk
from sapper.bench.results import BenchResult, result_of
from sapper.bench.workers import Workers, borrowed_workers, core_count
from sapper.bot.players import Player
from sapper.errors import InvalidArgument, LimitExceeded
from sapper.rules.checks import check_integer, check_path, check_type
from sapper.rules.dealing import FirstClick
from sapper.rules.level import Level

MAX_GAMES = 10**15
_CHUNK_SECONDS = 0.4
_MAX_CHUNK_GAMES = 50_000
_SAVE_SECONDS = 1.0


def run_bench(
    level: Level | str,
    player: Contestant,
    games: int,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    first_click: FirstClick | str = "safe",
    start: Sequence[int] | None = None,
    against: Contestant | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
) -> BenchResult:
    """Play `games` games. All but the timings depends on the arguments alone, not on `executor`.

    A player is a name, `"package.module:function"`, or a function from a position to a cell.
    Without an executor, the built-in players use every core and a Python bot uses one.
    """
    match = Match.checked(level, player, against, first_click, start, seed)
    path = None if checkpoint is None else Path(check_path(checkpoint))
    # The kernel runs without the GIL, and threads ask nothing of the caller's script.
    in_kernel = all(isinstance(one, Player) for one in match.players)
    with ThreadPoolExecutor(core_count() if in_kernel else 1) as threads:
        chosen = threads if executor is None else check_type(executor, Executor, "the executor")
        run = RunningMatch(match, games, path, seed is None)
        with borrowed_workers(chosen) as workers:
            run.play(workers)
    return run.result()


class RunningMatch:
    """A match in progress. Its totals always cover the first so many games, with no gaps.

    Lost games are the shorter ones, so counting whatever came back first would be biased.
    """

    def __init__(self, match: Match, games: int, path: Path | None, adopt_seed: bool) -> None:
        self.games = check_integer(games, "the number of games", 1)
        if self.games > MAX_GAMES:
            raise LimitExceeded(f"a bench plays at most {MAX_GAMES:,} games")
        self._checkpoint = Checkpoint(path, match, adopt_seed) if path else None
        self.match = self._checkpoint.match if self._checkpoint else match
        fresh = tuple(Totals() for _ in match.players)
        self.totals = self._checkpoint.totals if self._checkpoint else fresh
        if self.played > self.games:
            raise InvalidArgument(
                f"{path} already holds {self.played:,} games: ask for at least as many"
            )
        self._save()

    @property
    def played(self) -> int:
        return self.totals[0].games

    def result(self) -> BenchResult:
        return result_of(self.match, self.totals, complete=self.played == self.games)

    def play(self, workers: Workers, on_progress: Callable[[], None] = lambda: None) -> None:
        """Play the games that are left. However it ends, the checkpoint is brought up to date."""
        saved_at = time.monotonic()
        try:
            for more in workers.map(partial(play_chunk, self.match), self._chunks(workers)):
                self.totals = tuple(old + new for old, new in zip(self.totals, more, strict=True))
                on_progress()
                if time.monotonic() - saved_at >= _SAVE_SECONDS:
                    self._save()
                    saved_at = time.monotonic()
        finally:
            self._save()

    def _chunks(self, workers: Workers) -> Iterator[range]:
        """The games' numbers: few at a time until the pace is known, and few again near the end."""
        first = self.played
        while first < self.games:
            spent = sum(totals.cpu_seconds for totals in self.totals)
            count = min(
                int(_CHUNK_SECONDS * self.played / max(spent, 1e-3)),
                (self.games - first) // (2 * max(workers.size(), 1)),
                8 * self.played,
                _MAX_CHUNK_GAMES,
            )
            yield range(first, first + max(count, 1))
            first += max(count, 1)

    def _save(self) -> None:
        if self._checkpoint:
            self._checkpoint.write(self.totals)

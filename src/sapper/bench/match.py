"""What a bench plays, and one chunk of its games. Game `i` depends on the match and `i` alone."""

import hashlib
import operator
import shlex
import time
from contextlib import nullcontext
from dataclasses import astuple, dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sapper.bench.bots import (
    RANDOM,
    BotFailed,
    Contestant,
    borrowed_randomness,
    check_contestant,
    moves_of,
)
from sapper.bench.referee import Referee
from sapper.bot.players import Player
from sapper.bot.selfplay import Results, play_games
from sapper.game.game import Game
from sapper.game.moves import Status
from sapper.rules.checks import check_cell, check_seed, check_size
from sapper.rules.dealing import FirstClick, as_first_click, check_room
from sapper.rules.grid import Cell
from sapper.rules.kernel.rng import child_seed
from sapper.rules.level import Level, as_level
from sapper.solver.engines import MAX_SOLVER_CELLS

ESTIMATE_UNIT = 2**-40


@dataclass(frozen=True)
class Match:
    """One player, or two, on the boards of one seed."""

    level: Level
    players: tuple[Contestant, ...]
    first_click: FirstClick
    start: Cell | None
    seed: int
    estimate: bool = False  # whether games go on past a mine, for a low-variance estimate

    @classmethod
    def checked(
        cls, level: Any, player: Any, against: Any, first_click: Any, start: Any, seed: Any
    ) -> Self:
        level, rule = as_level(level), as_first_click(first_click)
        check_size(level.rows, level.cols, MAX_SOLVER_CELLS, "the bench")
        if start is not None:
            start = check_cell(start, level.rows, level.cols, "start")
        check_room(level, start or (0, 0), rule)
        players = (player,) if against is None else (player, against)
        return cls(level, tuple(map(check_contestant, players)), rule, start, check_seed(seed))


@dataclass(frozen=True)
class Totals:
    """One player's sums over some games. They add up the same however the games were split."""

    games: int = 0
    wins: int = 0
    sole_wins: int = 0  # on boards that the other player, if any, lost
    guesses: int = 0
    digest: int = 0
    cpu_seconds: float = 0.0
    # In ESTIMATE_UNITs, since sums of floats would depend on their order.
    estimates: int = 0
    estimate_squares: int = 0
    difference_squares: int = 0  # of the estimate less the first player's

    def __add__(self, other: "Totals") -> "Totals":
        total = Totals(*map(operator.add, astuple(self), astuple(other)))
        return replace(total, digest=total.digest % 2**64)


def play_chunk(match: Match, games: range) -> tuple[Totals, ...]:
    """Each player's totals over the games with these consecutive numbers."""
    played = []
    for player in match.players:
        began = time.thread_time()
        played.append((_play(match, player, games), time.thread_time() - began))
    winners = sum(results.won.astype(int) for results, _ in played)
    # Odd weights tie each digest to its game, so that equal games do not cancel or swap.
    weights = 2 * np.arange(games.start, games.stop, dtype=np.uint64) + 1
    return tuple(
        Totals(
            len(games),
            int(won.sum()),
            int((won & (winners == 1)).sum()),
            int(guesses.sum()),
            int((digests * weights).sum()),
            cpu_seconds,
            _sum_in_units(estimates),
            _sum_in_units(estimates**2),
            _sum_in_units((estimates - played[0][0].estimates) ** 2),
        )
        for (won, guesses, digests, estimates), cpu_seconds in played
    )


def _sum_in_units(values: NDArray[np.float64]) -> int:
    return int(np.rint(values / ESTIMATE_UNIT).astype(np.int64).sum())


def _play(match: Match, player: Contestant, games: range) -> Results:
    if isinstance(player, Player):
        settings = match.level, player, match.first_click, match.start, match.seed
        return play_games(*settings, games.start, len(games), match.estimate)
    with nullcontext() if player == RANDOM else borrowed_randomness():
        rows = [_play_in_python(match, player, child_seed(match.seed, it)) for it in games]
    won, guesses, digests, estimates = zip(*rows, strict=True)
    return Results(
        np.array(won), np.array(guesses), np.array(digests, np.uint64), np.array(estimates)
    )


def _play_in_python(match: Match, player: Contestant, seed: int) -> tuple[bool, int, int, float]:
    game = Game(match.level, seed, match.first_click)
    if match.start:
        game.reveal(match.start)
    referee = Referee(game, moves_of(player, game))
    try:
        referee.play()
    except BotFailed as error:
        if not isinstance(player, str):
            raise
        raise BotFailed(f"{error}\nRepeat it with: {_command(match, player, seed)}") from error
    cells = np.array([move.cell for move in game.moves], "<u4")
    digest = int.from_bytes(hashlib.blake2b(cells.tobytes(), digest_size=8).digest())
    won, guesses = game.status is Status.WON, referee.guesses
    return won, guesses, digest, referee.estimate() if match.estimate else 0.0


def _command(match: Match, player: str, seed: int) -> str:
    words = ["sapper", "auto", match.level.name, "--player", player, "--seed", str(seed)]
    if match.first_click is not FirstClick.SAFE:
        words += ["--first-click", match.first_click]
    if match.start:
        words += ["--start", f"{match.start[0]},{match.start[1]}"]
    return shlex.join(words)

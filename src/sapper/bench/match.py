"""What a bench plays, and one chunk of its games. Game `i` depends on the match and `i` alone."""

import hashlib
import shlex
import time
from dataclasses import astuple, dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sapper.bench.bots import (
    BotFailed,
    Contestant,
    borrowed_randomness,
    check_contestant,
    moves_of,
)
from sapper.bot.players import Player
from sapper.bot.selfplay import play_games
from sapper.game.game import Game
from sapper.game.moves import Status
from sapper.rules.checks import check_cell, check_seed, check_size
from sapper.rules.dealing import FirstClick, as_first_click, check_room
from sapper.rules.grid import Cell
from sapper.rules.kernel.rng import child_seed
from sapper.rules.level import Level, as_level
from sapper.solver.analysis import analyze
from sapper.solver.engines import MAX_SOLVER_CELLS


@dataclass(frozen=True)
class Match:
    """One player, or two, on the boards of one seed."""

    level: Level
    players: tuple[Contestant, ...]
    first_click: FirstClick
    start: Cell | None
    seed: int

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

    def __add__(self, other: "Totals") -> "Totals":
        sums = (one + two for one, two in zip(astuple(self), astuple(other), strict=True))
        games, wins, sole_wins, guesses, digest, cpu_seconds = sums
        return Totals(games, wins, sole_wins, guesses, digest % 2**64, cpu_seconds)


def play_chunk(match: Match, first: int, count: int) -> tuple[Totals, ...]:
    """Each player's totals over `count` games from game `first` on."""
    played = []
    for player in match.players:
        began = time.thread_time()
        played.append((*_play(match, player, first, count), time.thread_time() - began))
    winners = sum(won.astype(int) for won, *_ in played)
    # Odd weights tie each digest to its game, so that equal games do not cancel or swap.
    weights = 2 * np.arange(first, first + count, dtype=np.uint64) + 1
    return tuple(
        Totals(
            count,
            int(won.sum()),
            int((won & (winners == 1)).sum()),
            int(guesses.sum()),
            int((digests * weights).sum()),
            cpu_seconds,
        )
        for won, guesses, digests, cpu_seconds in played
    )


def _play(
    match: Match, player: Contestant, first: int, count: int
) -> tuple[NDArray[np.bool_], NDArray[Any], NDArray[np.uint64]]:
    if isinstance(player, Player):
        results = play_games(
            match.level, player, match.first_click, match.start, match.seed, first, count
        )
        return results.won, results.guesses, results.digests
    with borrowed_randomness():
        seeds = (child_seed(match.seed, index) for index in range(first, first + count))
        games = [_play_in_python(match, player, seed) for seed in seeds]
    won, guesses, digests = zip(*games, strict=True)
    return np.array(won), np.array(guesses), np.array(digests, np.uint64)


def _play_in_python(match: Match, player: Contestant, seed: int) -> tuple[bool, int, int]:
    game = Game(match.level, seed, match.first_click)
    if match.start:
        game.reveal(match.start)
    moves = moves_of(player, game)
    guesses = 0
    safe: frozenset[Cell] = frozenset()
    while game.status not in (Status.WON, Status.LOST):
        try:
            cell = next(moves)
        except BotFailed as error:
            if not isinstance(player, str):
                raise
            raise BotFailed(f"{error}\nRepeat it with: {_command(match, player, seed)}") from error
        if game.status is Status.PLAYING and cell not in safe:
            safe = analyze(game.position).safe
            guesses += cell not in safe
        game.reveal(cell)
    cells = np.array([move.cell for move in game.moves], "<u4")
    digest = int.from_bytes(hashlib.blake2b(cells.tobytes(), digest_size=8).digest())
    return game.status is Status.WON, guesses, digest


def _command(match: Match, player: str, seed: int) -> str:
    words = ["sapper", "auto", match.level.name, "--player", player, "--seed", str(seed)]
    if match.first_click is not FirstClick.SAFE:
        words += ["--first-click", match.first_click]
    if match.start:
        words += ["--start", f"{match.start[0]},{match.start[1]}"]
    return shlex.join(words)

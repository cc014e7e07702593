"""Keeps each review's summary. They are worked out when first wanted, a few at a time."""

import json
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from sapper.errors import SapperError
from sapper.store.database import StoreUnusable
from sapper.store.saved import SavedGame
from sapper.store.settings import fits_screen
from sapper.store.store import Store

if TYPE_CHECKING:
    from sapper.coach.summary import Summary

# Raise it when verdicts, themes or the split of time change: summaries are then made again.
VERSION = 2
SUMMARY_OF_GAME = f"game = games.id AND version = {VERSION}"

BATCH_GAMES = 40
_BATCH_SECONDS = 0.5


class Summarized(NamedTuple):
    """`summary` is None for a game that is damaged, or too large to be reviewed in passing."""

    id: str
    summary: "Summary | None"
    bbbv_solved: int | None


def next_batch(store: Store, ids: Sequence[str]) -> dict[str, SavedGame | None]:
    """None stands for a damaged game. The review of one in progress would give its mines away."""
    games = {game_id: store.game(game_id) for game_id in ids[:BATCH_GAMES]}
    return {game_id: game for game_id, game in games.items() if not (game and game.can_resume)}


def summarize_batch(batch: dict[str, SavedGame | None]) -> list[Summarized]:
    """The first games, for about half a second. Solver work, which needs no store."""
    from sapper.coach.summary import summarize

    done, deadline = [], time.monotonic() + _BATCH_SECONDS
    for game_id, game in batch.items():
        replay, summary = game.replay if game else None, None
        if replay and fits_screen(replay.layout.level):
            with suppress(SapperError):
                summary = summarize(replay)
        done.append(Summarized(game_id, summary, replay.bbbv_solved if replay else None))
        if time.monotonic() > deadline:
            break
    return done


def keep(store: Store, done: Iterable[Summarized]) -> bool:
    """False if the database cannot be written, which is no loss worth a warning."""

    def write(connection: sqlite3.Connection) -> None:
        for game_id, summary, bbbv_solved in done:
            outcome, missed, won, costs, clicks = summary or (None, (), False, {}, None)
            values = VERSION, outcome, len(missed), " ".join(missed), won, json.dumps(costs), clicks
            sql = "REPLACE INTO summaries SELECT id, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?"
            connection.execute(sql, (*values, game_id))
            # The first release did not keep this for a loss.
            connection.execute(
                "UPDATE games SET bbbv_solved = ? WHERE id = ? AND bbbv_solved IS NULL",
                (bbbv_solved, game_id),
            )

    try:
        store.database.run(write, writing=True)
    except StoreUnusable:
        return False
    return True


def summarize_some(store: Store, ids: Sequence[str]) -> int:
    """Do one batch of these games, and return how many of them need no more work."""
    done = summarize_batch(next_batch(store, ids))
    return len(done) if done and keep(store, done) else len(ids)

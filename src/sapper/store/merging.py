"""Takes in games from elsewhere, within a transaction, and loses no move.

A game that was played on in two places has several versions. Which are kept, and under what ids,
depends on the versions alone, so two stores agree whatever the order in which they met them.
"""

import hashlib
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from operator import eq

from sapper.game.moves import Move, MoveKind, Status
from sapper.store import games
from sapper.store.games import KNOWN, Merged
from sapper.store.packing import MOVE_BYTES, pack
from sapper.store.rows import Row
from sapper.store.saved import ID_BYTES, SavedGame

_ROUNDING_SECONDS = 0.011  # some replay formats keep only hundredths


def merge(connection: sqlite3.Connection, game: SavedGame) -> Merged:
    """A second time changes nothing. A stored game that is damaged is replaced."""
    for twin in twins_of(connection, game, imported=not game.origin):
        if game.origin:
            return Merged.KNOWN
        games.delete(connection, twin.id)
    stored = _versions(connection, game)
    if deletion := _deletion(connection, game):
        game = _doubted(game, deletion[0])
    kept = _settle(connection, [*stored.values(), game])
    for game_id in stored.keys() - kept.keys():
        games.delete(connection, game_id)
    for game_id, version in kept.items():
        if version != stored.get(game_id):
            connection.execute("DELETE FROM attachments WHERE game = ?", (game_id,))
            games.put(connection, version)
    if any(_goes_on_from(it, game) for it in stored.values()):
        return Merged.KNOWN
    if any(_goes_on_from(game, it) for it in stored.values()):
        return Merged.UPDATED
    return Merged.COPIED if stored else Merged.ADDED


def merge_deletion(connection: sqlite3.Connection, row: Row) -> bool:
    """False unless the game is here. It then stays, but its mines may have been seen elsewhere."""
    game = games.find(connection, row["game"])
    if game and (doubted := _doubted(game, row["revision"])) != game:
        games.put(connection, doubted)
    return game is not None


def holds(connection: sqlite3.Connection, game: SavedGame) -> bool:
    """Whether the store has all of this game, but for what the player undid or deleted."""
    return bool(
        any(
            _goes_on_from(it, game) or (it.undos > game.undos and not game.is_over)
            for it in _versions(connection, game).values()
        )
        or _deletion(connection, game)
        or (game.origin and twins_of(connection, game, imported=False))
    )


def twins_of(connection: sqlite3.Connection, game: SavedGame, imported: bool) -> list[SavedGame]:
    """The imported replays, or else the player's own games, that are this game in another form."""
    if (layout := game.layout) is None:
        return []
    # A format that has no start cell gives it as the first move.
    starts = {None, next(iter(game.moves)).cell} if game.origin and game.moves else {None}
    starts -= {layout.start, *(layout.mines if game.origin else ())}
    codes = [layout.code, *(layout.with_start(start).code for start in starts)]
    clause = (
        f"layout IN ({', '.join('?' * len(codes))}) AND imported = ? "
        f"AND (abs(seconds - ?) < {_ROUNDING_SECONDS} OR status NOT IN ('won', 'lost') OR ?)"
    )
    alike = games.find_all(connection, clause, *codes, imported, game.seconds, not game.is_over)
    return [
        it for it in alike if (_is_replay_of(game, it) if game.origin else _is_replay_of(it, game))
    ]


def id_from(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).digest()[:ID_BYTES].hex()


def _versions(connection: sqlite3.Connection, game: SavedGame) -> dict[str, SavedGame]:
    found = games.find_all(connection, "id = ?1 OR version_of = ?1", game.original_id)
    return {it.id: it for it in found}


def _settle(connection: sqlite3.Connection, versions: list[SavedGame]) -> dict[str, SavedGame]:
    """The versions that no other goes on from, by id, with the time and help of the rest."""
    original_id = versions[-1].original_id
    sql = "SELECT 1 FROM games WHERE continues = ? AND status IN ('won', 'lost')"
    finished_again = connection.execute(sql, (original_id,)).fetchone()
    is_replaced = bool(finished_again) or any(it.is_replaced for it in versions)
    latest: list[SavedGame] = []
    for game in sorted(versions, key=lambda it: it.played_at):
        if not any(_goes_on_from(it, game) for it in latest):
            latest = [*(it for it in latest if not _goes_on_from(game, it)), game]
    kept, previous = {}, None
    for game in sorted(latest, key=lambda it: pack(it.moves)):
        for earlier in versions:
            if earlier is not game and _goes_on_from(game, earlier):
                game = game.seen(earlier.seconds, earlier.advantages)
                game = _with_attachments_of(game, earlier)
        if len(latest) > 1:  # each may have been played knowing the other
            game = game.seen(0, KNOWN)
        game_id = original_id if previous is None else _id_beside(previous, game)
        kept[game_id] = replace(
            game,
            id=game_id,
            version_of=None if previous is None else original_id,
            is_replaced=is_replaced and game.status is Status.LOST,
        )
        previous = game
    return kept


def _id_beside(other: SavedGame, game: SavedGame) -> str:
    """Made from the first move that the other version lacks, so it stays as the game goes on."""
    shared = sum(takewhile(bool, map(eq, other.moves, game.moves)))
    return id_from([game.original_id.encode(), pack(game.moves)[: (shared + 1) * MOVE_BYTES]])


def _goes_on_from(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether `later` has all that was played in `earlier`."""
    if later.moves and not earlier.moves:
        return True
    return later.undos >= earlier.undos and pack(later.moves).startswith(pack(earlier.moves))


def _with_attachments_of(game: SavedGame, earlier: SavedGame) -> SavedGame:
    """Of two attachments with one name, the longer is kept."""
    both = [*game.attachments.items(), *earlier.attachments.items()]
    return replace(game, attachments=dict(sorted(both, key=lambda it: (len(it[1]), it[1]))))


def _deletion(connection: sqlite3.Connection, game: SavedGame) -> tuple[int | None] | None:
    sql = "SELECT revision FROM deletions WHERE game = ?"
    found: tuple[int | None] | None = connection.execute(sql, (game.id,)).fetchone()
    return found


def _doubted(game: SavedGame, deleted_revision: int | None) -> SavedGame:
    """A deleted game may have shown its mines before this version of it was finished."""
    is_same_end = game.is_over and deleted_revision in (None, game.revision)
    return game if is_same_end or game.origin else game.seen(0, KNOWN)


def _is_replay_of(replay: SavedGame, game: SavedGame) -> bool:
    """Whether an imported replay was saved from a game on the same mines, at its end or earlier."""
    if game.origin and replay.origin and game.origin.player != replay.origin.player:
        return False
    starts = {it.layout.start for it in (replay, game) if it.layout}

    def after_start(moves: Iterable[Move]) -> list[Move]:
        return [it for it in moves if not (it.kind is MoveKind.REVEAL and it.cell in starts)]

    copied, played = after_start(replay.moves), after_start(game.moves)
    return len(copied) <= len(played) and all(
        (a.kind, a.cell) == (b.kind, b.cell) and abs(a.seconds - b.seconds) < _ROUNDING_SECONDS
        for a, b in zip(copied, played, strict=False)
    )

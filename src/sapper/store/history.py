"""The list of all games: filtered, sorted and cut into pages."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from sapper.errors import InvalidArgument
from sapper.game.modes import Mode, as_mode
from sapper.i18n import _
from sapper.rules.checks import quoted, unknown_choice
from sapper.rules.level import Level
from sapper.store.games import RACE
from sapper.store.saved import SavedGame
from sapper.store.schema import CLICKS, LISTED, MINE, ORDERS
from sapper.store.settings import level_rank
from sapper.store.store import Store
from sapper.store.summaries import SUMMARY_OF_GAME

LAST = "last"

_ID = re.compile(r"[0-9a-f]{6,64}", re.I)
_SUMMARY = f"FROM summaries WHERE {SUMMARY_OF_GAME}"
_PARSERS: dict[str, Callable[[str], Any]] = {
    "level": Level.parse,
    "mode": as_mode,
    "status": lambda text: _choice(text, ("won", "lost", "unfinished"), "status"),
    "order": lambda text: _choice(text, tuple(ORDERS), "order"),
}


@dataclass(frozen=True)
class Selection:
    """Which games, and in what order. A filter that is None lets all through.

    `mine` keeps the games played here, and the imported ones that the player has claimed.
    """

    level: Level | None = None
    mode: Mode | None = None
    status: str | None = None
    imported: bool | None = None
    order: str = "date"
    player: str | None = None
    mine: bool = False

    def narrowed(self, **typed: str | None) -> Self:
        """With the filters and the order that these texts name. Raises InvalidArgument."""
        read = {name: _PARSERS[name](text) for name, text in typed.items() if text is not None}
        return replace(self, **read)

    def where(self) -> tuple[str, list[object]]:
        """The SQL condition, and its values."""
        wanted = {
            "level = ?": self.level and str(self.level),
            "mode = ?": self.mode,
            "CASE WHEN status IN ('won', 'lost') THEN status ELSE 'unfinished' END = ?": (
                self.status
            ),
            "imported = ?": self.imported,
            "imported AND player = ?": self.player,
        }
        chosen = {test: value for test, value in wanted.items() if value is not None}
        return " AND ".join([LISTED, *chosen, *[MINE] * self.mine]), list(chosen.values())


class Entry(NamedTuple):
    """A game in the list. While it can be resumed, its 3BV is a secret.

    `outcome` and `mistakes` are its review's, and None until `is_summarized`.
    """

    id: str
    played_at: float
    level: Level
    mode: Mode
    grade: str | None
    status: str
    seconds: float
    bbbv: int | None
    bbbv_solved: int | None
    clicks: int
    advantages: list[str]
    imported: bool
    player: str
    file: str
    outcome: str | None
    mistakes: int | None
    is_summarized: bool
    is_daily: bool
    is_mine: bool
    race: bytes | None

    @property
    def can_resume(self) -> bool:
        return self.status not in ("won", "lost") and not self.imported

    @property
    def bbbv_per_second(self) -> float | None:
        solved = self.bbbv_solved
        return solved / self.seconds if solved is not None and self.seconds > 1e-15 else None

    @property
    def efficiency(self) -> float | None:
        solved = self.bbbv_solved
        return solved / self.clicks if solved is not None and self.clicks else None


def count_games(store: Store, selection: Selection) -> int:
    condition, values = selection.where()
    sql = f"SELECT count(*) FROM games INDEXED BY games_by_date WHERE {condition}"
    return sum(count for (count,) in store.rows(sql, *values))


def list_games(
    store: Store, selection: Selection, limit: int | None = None, offset: int = 0
) -> list[Entry]:
    condition, values = selection.where()
    # The filters need only the index, so no row before the page is read. A join would read them.
    sql = f"""
        SELECT id, played_at, level, mode, grade, status, seconds, bbbv, bbbv_solved,
            {CLICKS}, marks, imported, player, source,
            (SELECT outcome {_SUMMARY}), (SELECT mistakes {_SUMMARY}), EXISTS (SELECT 1 {_SUMMARY}),
            EXISTS (SELECT 1 FROM dailies WHERE dailies.board = games.board), {MINE},
            (SELECT CAST(data AS BLOB) FROM attachments WHERE game = games.id AND name = '{RACE}')
        FROM games INDEXED BY games_by_{selection.order} WHERE {condition}
        ORDER BY {ORDERS[selection.order]} LIMIT ? OFFSET ?
    """
    store.name_all_damaged()
    entries = []
    for row in store.rows(sql, *values, -1 if limit is None else limit, offset):
        try:
            entries.append(_checked(Entry(*row)))
        except ValueError:
            store.name_damaged(row[0])
    return entries


def levels_played(store: Store) -> list[Level]:
    sql = f"SELECT DISTINCT level FROM games INDEXED BY games_by_date WHERE {LISTED}"
    levels = set()
    for (text,) in store.rows(sql):
        with suppress(ValueError):  # a list that meets the game names it
            levels.add(Level.parse(text))
    return sorted(levels, key=level_rank)


def game_named(store: Store, name: str) -> SavedGame:
    """`last`, an id, or enough of its beginning. Raises InvalidArgument."""
    if name.lower() == LAST:
        if game := store.last_game():
            return game
        raise InvalidArgument(_("there is no finished game yet: play one, or name a replay file"))
    sql = "SELECT id FROM games WHERE id GLOB ? AND move_count <> 0 LIMIT 2"
    found = store.rows(sql, f"{name.lower()}*") if _ID.fullmatch(name) else []
    if len(found) > 1:
        raise InvalidArgument(_("several games begin with {id}: give more of the id", id=name))
    if found and (game := store.game(found[0][0])):
        return game
    raise InvalidArgument(
        _("no saved game has the id {id}: `sapper history` lists them", id=quoted(name))
    )


def _checked(raw: Entry) -> Entry:
    """Of the values as SQLite gave them."""
    words = (raw.grade or "", raw.player, raw.file, raw.outcome or "")
    if not all(isinstance(word, str) for word in words):
        raise ValueError("a name is not text")
    return raw._replace(
        level=Level.parse(str(raw.level)),
        mode=as_mode(raw.mode),
        bbbv=None if raw.can_resume else raw.bbbv,
        advantages=str(raw.advantages).split(),
        imported=bool(raw.imported),
        mistakes=raw.mistakes if raw.outcome and isinstance(raw.mistakes, int) else None,
        is_summarized=bool(raw.is_summarized),
        is_daily=bool(raw.is_daily),
        is_mine=bool(raw.is_mine),
    )


def _choice(word: str, choices: tuple[str, ...], name: str) -> str:
    chosen = word.strip().lower()
    if chosen not in choices:
        raise unknown_choice(name, word, choices)
    return chosen

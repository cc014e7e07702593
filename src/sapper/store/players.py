"""Whose the imported replays are. Those that the player has claimed count as their own."""

import re
import time
from collections.abc import Iterable

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.rules.checks import quoted
from sapper.rules.printable import printable
from sapper.store.schema import CLAIMED, IMPORTED
from sapper.store.store import Store

# What other programs write until their player gives a name.
_NO_NAME = re.compile(r"\s*(anonymous\b.*|匿名.*|双击设置姓名)?\s*", re.I | re.S)
_MOST_LISTED = 10


def is_named(player: str) -> bool:
    return not _NO_NAME.fullmatch(player)


def claim_key(player: str, game_id: str) -> str:
    """What to claim for a replay. Nameless ones are claimed singly, since they may be anyone's."""
    return player if is_named(player) else game_id


def claim(store: Store, keys: Iterable[str], is_me: bool = True) -> None:
    """Raises StoreUnusable."""
    # Exports are merged by the time of the claim, so it must advance even if the clock has not.
    sql = (
        "REPLACE INTO players SELECT :name, :is_me, "
        "max(:now, coalesce((SELECT changed_at + 0.001 FROM players WHERE name = :name), 0))"
    )
    rows = [{"name": key, "is_me": is_me, "now": time.time()} for key in keys]
    store.database.run(lambda it: it.executemany(sql, rows), writing=True)


def players_of(store: Store) -> dict[str, bool]:
    """Each name in the imported replays, and whether it is the player's own."""
    sql = f"SELECT DISTINCT player, player IN {CLAIMED} FROM games WHERE {IMPORTED}"
    rows = store.rows(sql)
    named = [
        (name, bool(is_me)) for name, is_me in rows if isinstance(name, str) and is_named(name)
    ]
    return dict(sorted(named, key=lambda it: it[0].casefold()))


def player_named(store: Store, typed: str) -> str:
    """The name itself, in any letter case, or a part that no other name has."""
    names, wanted = list(players_of(store)), typed.strip().casefold()
    alike = [name for name in names if wanted in name.casefold()]
    same = [name for name in alike if wanted == name.strip().casefold()]
    found = [typed] if typed in names else same or alike
    if len(found) == 1:
        return found[0]
    if not names:
        raise InvalidArgument(
            _("no imported replay has a player's name: `sapper import` adds some")
        )
    raise InvalidArgument(
        _(
            "{name} does not name one player of the imported replays, such as: {names}",
            name=quoted(typed),
            names=", ".join(map(printable, (found or names)[:_MOST_LISTED])),
        )
    )

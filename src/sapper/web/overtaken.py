"""Saves what a tab of the static site could not store before another tab stored something else."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from sapper.store.salvage import carry_over
from sapper.store.store import Store

# Merging every game would take long, and would bring back those that the other tab has deleted.
# The trigger goes first, since it would note each of these rows as deleted by the player.
_KEEP_ONLY_NEWS = """
    DROP TRIGGER IF EXISTS main.forget_game;
    DELETE FROM main.games WHERE id IN (
        SELECT id FROM (SELECT * FROM main.games INTERSECT SELECT * FROM stored.games)
        UNION SELECT id FROM main.games JOIN stored.deletions ON game = id
        WHERE deletions.revision = games.revision OR status IN ('ready', 'playing')
    );
"""


def merge_overtaken(store: Store, file: Path) -> None:
    """`file` is the tab's database as it was, and is used up. The store has the other tab's."""
    with closing(sqlite3.connect(file)) as own:
        own.execute("ATTACH ? AS stored", (str(store.database.path),))
        own.executescript(_KEEP_ONLY_NEWS)
    store.database.run(partial(carry_over, file), writing=True)
    file.unlink()

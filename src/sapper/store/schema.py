"""The tables of the store. `PRAGMA user_version` is the number of migrations applied.

All SQL must run on SQLite 3.26, which has no `iif`, FILTER, RETURNING or UPDATE FROM.
"""

import sqlite3

from sapper.game.replay import dealt_clicks
from sapper.rules.layout import Layout
from sapper.store.packing import PackedMoves

APPLICATION_ID = 0x53415052  # "SAPR"

# The games that a history lists, those that can be resumed, and those that statistics count.
# SQLite uses a partial index only for a query that repeats its condition.
LISTED = "sound AND move_count > 0"
UNFINISHED = f"{LISTED} AND status IN ('ready', 'playing') AND NOT imported"
COUNTED = "sound AND counted"
IMPORTED = f"{LISTED} AND imported"
# The games that were played here, and the imported ones that the player has claimed.
CLAIMED = "(SELECT name FROM players WHERE is_me)"
MINE = f"(NOT imported OR player IN {CLAIMED} OR games.id IN {CLAIMED})"

# What efficiency divides by.
CLICKS = "(reveals + flags + chords + dealt_clicks)"

_FILTERS = "level, mode, status, imported, sound, move_count"
# Each order of the history has an index that also holds the filters, so no page reads the table.
# Wins come first where a loss would win the order by ending early.
ORDERS = {
    "date": "played_at DESC",
    "time": "status <> 'won', seconds",
    "3bv": "status IN ('ready', 'playing'), bbbv",
    "speed": "status <> 'won', bbbv_solved / seconds DESC",
    "efficiency": f"status <> 'won', 1.0 * bbbv_solved / {CLICKS} DESC",
}

# All that a query over many games relies on. `row_types` checks the rest of one game.
_CHECK_ROWS = """
    UPDATE games SET sound = NOT sound WHERE sound IS NOT coalesce(
        typeof(id) = 'text' AND status IN ('ready', 'playing', 'won', 'lost')
        AND played_at BETWEEN 0 AND 1e10 AND seconds BETWEEN 0 AND 1e15
        AND level GLOB '[1-9]*x[1-9]*/[0-9]*' AND level NOT GLOB '*[^0-9x/]*'
        AND typeof(seed) = 'text' AND seed NOT GLOB '*[^0-9]*' AND typeof(marks) = 'text'
        AND typeof(moves) = 'blob' AND length(moves) % 17 = 0
        AND (length(moves) = 17 * move_count OR status IN ('ready', 'playing'))
        AND move_count BETWEEN 0 AND 1e15 AND reveals BETWEEN 0 AND 1e15
        AND flags BETWEEN 0 AND 1e15 AND chords BETWEEN 0 AND 1e15
        AND coalesce(bbbv_solved, 0) BETWEEN 0 AND 1e15
        AND (bbbv BETWEEN 0 AND 1e15 OR status = 'ready'), 0)
"""

# Rows are only ever added. The rating and the schedule of mistakes are worked out from them.
_ATTEMPTS = """
    CREATE TABLE attempts (
        id TEXT NOT NULL PRIMARY KEY,
        at REAL NOT NULL CHECK (at BETWEEN 0 AND 1e11),
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1e6 AND (score <= 1 OR kind = 'run')),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e11),
        difficulty INTEGER CHECK (difficulty BETWEEN 0 AND 10000)
    ) WITHOUT ROWID
"""


def _index_for_order(name: str) -> str:
    return f"CREATE INDEX games_by_{name} ON games ({ORDERS[name]}, {_FILTERS}) WHERE {LISTED}"


# Append only: players' databases have been through every released step. An index or a trigger that
# a later step replaces is left out of the step that first made it.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """
        CREATE TABLE games (
            id TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            continues TEXT,
            played_at REAL NOT NULL,   -- of the last move, in Unix time
            counted INTEGER NOT NULL,  -- finished, and not replaced by a game that continues it
            level TEXT NOT NULL,
            mode TEXT NOT NULL,
            grade TEXT,
            first_click TEXT NOT NULL,
            seed TEXT NOT NULL,
            seed_given INTEGER NOT NULL,
            marks TEXT NOT NULL,       -- its advantages
            status TEXT NOT NULL,
            seconds REAL NOT NULL,
            undos INTEGER NOT NULL,
            reveals INTEGER NOT NULL,
            flags INTEGER NOT NULL,
            chords INTEGER NOT NULL,
            bbbv INTEGER,
            board TEXT,                -- the code of the layout that was given, if one was
            layout TEXT,               -- the code of the layout in play, once it is dealt
            moves BLOB NOT NULL
        )
        """,
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # From this version on `revision` is random, and tells only who saved a game last.
        "ALTER TABLE games ADD COLUMN move_count INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN idle_clicks BLOB NOT NULL DEFAULT x''",
        "ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN bbbv_solved INTEGER",  # of a game that is over
        # Another program's replay: its player, its file, and its details as compressed JSON.
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN details BLOB",
        """
        UPDATE games SET move_count = length(moves) / 17,
            bbbv_solved = CASE WHEN status = 'won' THEN bbbv END
        """,
        # A damaged row is not sound, and so drops out of every index but `damaged_games`.
        "ALTER TABLE games ADD COLUMN sound INTEGER NOT NULL DEFAULT 1",
        _CHECK_ROWS,
        *(
            f"CREATE TRIGGER check_on_{event} AFTER {event} ON games "
            f"BEGIN {_CHECK_ROWS} AND rowid = new.rowid; END"
            for event in ("insert", "update")
        ),
        # Appending to `moves` would rewrite them all, so until a game is over each save is a row.
        """
        CREATE TABLE changes (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            kept INTEGER NOT NULL,  -- how many of the earlier moves stand
            moves BLOB NOT NULL,
            idle_clicks BLOB NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID
        """,
        # What a review found. Any row may be dropped: it is worked out again.
        """
        CREATE TABLE summaries (
            game TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            outcome TEXT,  -- NULL if the game cannot be reviewed
            mistakes INTEGER NOT NULL,
            missed TEXT NOT NULL,  -- a word for each mistake: the kind of step that avoids it
            won_without_mistakes INTEGER NOT NULL
        ) WITHOUT ROWID
        """,
        *(f"DROP INDEX IF EXISTS {it}" for it in ("games_by_time", "unfinished_games", "results")),
        "CREATE INDEX damaged_games ON games (id) WHERE NOT sound",
        f"CREATE INDEX unfinished_games ON games (played_at) WHERE {UNFINISHED}",
        *map(_index_for_order, ("date", "time", "3bv", "speed")),
        _ATTEMPTS,
        # These two may be emptied together: they are worked out again from the games.
        "CREATE TABLE searched_games (game TEXT PRIMARY KEY) WITHOUT ROWID",
        """
        CREATE TABLE mistakes (
            game TEXT NOT NULL,
            id TEXT NOT NULL,
            cause TEXT NOT NULL,
            theme TEXT NOT NULL,
            position TEXT NOT NULL,
            UNIQUE (game, id)
        )
        """,
        """
        CREATE TABLE dailies (
            day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day > '0002'),
            level TEXT NOT NULL CHECK (level IN ('beginner', 'intermediate', 'advanced', 'expert')),
            board TEXT NOT NULL,  -- its code
            game TEXT,            -- the game of the attempt that was played last
            began_at REAL,
            status TEXT NOT NULL DEFAULT 'unplayed'
                CHECK (status IN ('unplayed', 'playing', 'won', 'lost', 'given-up')),
            seconds REAL NOT NULL DEFAULT 0 CHECK (seconds BETWEEN 0 AND 1e15),
            marks TEXT NOT NULL DEFAULT '',
            cleared REAL NOT NULL DEFAULT 0 CHECK (cleared BETWEEN 0 AND 1),  -- a share of 3BV
            PRIMARY KEY (day, level)
        ) WITHOUT ROWID
        """,
        "CREATE INDEX dailies_by_board ON dailies (board)",
    ),
    (
        # Schema 2 was released with these triggers, and with `iif` in them and in `attempts`.
        *(
            f"DROP TRIGGER IF EXISTS {name}"
            for name in ("daily_added", "daily_played", "forget_game_in_training", "forget_game")
        ),
        "CREATE TEMP TABLE old_attempts AS SELECT * FROM attempts",
        "DROP TABLE attempts",
        _ATTEMPTS,
        "INSERT OR IGNORE INTO attempts SELECT * FROM old_attempts",
        "DROP TABLE old_attempts",
        "ALTER TABLE dailies ADD COLUMN ended_at REAL",
        # The id of the game of which this is another version. See `merging`.
        "ALTER TABLE games ADD COLUMN version_of TEXT",
        "CREATE INDEX versions ON games (version_of) WHERE version_of IS NOT NULL",
        "CREATE INDEX continuations ON games (continues) WHERE continues IS NOT NULL",
        "CREATE INDEX games_by_layout ON games (layout, imported)",
        # Data that belongs to a game and travels with it, but that play does not need.
        """
        CREATE TABLE attachments (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (game, name)
        )
        """,
        # JSON: what each theme cost in the game.
        "ALTER TABLE summaries ADD COLUMN costs TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE summaries ADD COLUMN lost_clicks INTEGER",  # of a win
        "CREATE INDEX games_by_player ON games (player, imported, sound, move_count) "
        f"WHERE {IMPORTED}",
        # Whether a name in imported replays, or the id of a nameless one, is the player's own.
        # The latest claim or disclaimer counts.
        """
        CREATE TABLE players (
            name TEXT NOT NULL PRIMARY KEY,
            is_me INTEGER NOT NULL,
            changed_at REAL NOT NULL
        ) WITHOUT ROWID
        """,
        """
        CREATE TABLE deletions (
            game TEXT NOT NULL PRIMARY KEY,
            revision INTEGER  -- NULL unless the game had ended, or had an advantage
        ) WITHOUT ROWID
        """,
        """
        CREATE TRIGGER forget_deletion AFTER INSERT ON games
        BEGIN DELETE FROM deletions WHERE game = new.id; END
        """,
        """
        CREATE TRIGGER forget_game AFTER DELETE ON games BEGIN
            DELETE FROM changes WHERE game = old.id;
            DELETE FROM summaries WHERE game = old.id;
            DELETE FROM searched_games WHERE game = old.id;
            DELETE FROM mistakes WHERE game = old.id;
            DELETE FROM attachments WHERE game = old.id;
            UPDATE games SET counted = 1 WHERE (id = old.continues OR version_of = old.continues)
                AND status = 'lost' AND old.counted;
            REPLACE INTO deletions SELECT old.id,
                CASE WHEN old.status IN ('won', 'lost') OR old.marks <> '' THEN old.revision END
            WHERE old.move_count > 0 OR old.undos > 0;
        END
        """,
    ),
    (
        *(f"DROP INDEX IF EXISTS {it}" for it in ("results", "games_by_efficiency")),
        "ALTER TABLE games ADD COLUMN dealt_clicks INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET dealt_clicks = 1 "
        "WHERE (board IS NOT NULL OR imported) AND dealt_clicks_of(CAST(layout AS BLOB), moves)",
        f"""
        CREATE INDEX results ON games (
            level, mode, played_at, status, marks, seconds, first_click, grade, bbbv,
            reveals, flags, chords, dealt_clicks, id, sound, counted
        ) WHERE {COUNTED}
        """,
        _index_for_order("efficiency"),
    ),
]


def _dealt_clicks_of(code: bytes | None, moves: bytes) -> int:
    try:
        layout = Layout.parse((code or b"").decode())
        return dealt_clicks(layout, PackedMoves(moves, layout.level))
    except (ValueError, TypeError):  # a damaged game must not keep the others from opening
        return 0


def migrate(connection: sqlite3.Connection, version: int, target: int | None = None) -> None:
    """From one version of the schema to another, or to the latest."""
    connection.create_function("dealt_clicks_of", 2, _dealt_clicks_of)
    for migration in MIGRATIONS[version:target]:
        for statement in migration:
            connection.execute(statement)


def blank_database() -> sqlite3.Connection:
    """The latest tables, empty and in memory."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    migrate(connection, 0)
    connection.commit()
    return connection

"""The part of the second migration that is the trainer's and the daily board's."""

# Triggers keep the first attempt at a daily board however its game is saved, resumed or imported.
# A second game on the board ends a first attempt that was left unfinished.
_FOLLOW_DAILY = """
    WHEN new.board IS NOT NULL AND new.move_count > 0 AND new.sound BEGIN
        UPDATE dailies SET status = 'given-up'
        WHERE board = new.board AND status = 'playing' AND game <> new.id;
        UPDATE dailies SET game = new.id, began_at = coalesce(began_at, new.played_at),
            status = iif(new.status IN ('won', 'lost'), new.status, 'playing'),
            seconds = new.seconds, marks = new.marks,
            cleared = min(coalesce(1.0 * new.bbbv_solved / new.bbbv, 0), 1)
        WHERE board = new.board AND status IN ('unplayed', 'playing');
    END
"""

STATEMENTS = (
    # Rows are only ever added. The rating and the schedule of mistakes are worked out from them.
    """
    CREATE TABLE attempts (
        id TEXT NOT NULL PRIMARY KEY,
        at REAL NOT NULL CHECK (at BETWEEN 0 AND 1e11),
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        score INTEGER NOT NULL CHECK (score BETWEEN 0 AND iif(kind = 'run', 1e6, 1)),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e11),
        difficulty INTEGER CHECK (difficulty BETWEEN 0 AND 10000)
    ) WITHOUT ROWID
    """,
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
        game TEXT,            -- the first attempt, which the rest describe
        began_at REAL,
        status TEXT NOT NULL DEFAULT 'unplayed'
            CHECK (status IN ('unplayed', 'playing', 'won', 'lost', 'given-up')),
        seconds REAL NOT NULL DEFAULT 0 CHECK (seconds BETWEEN 0 AND 1e15),
        marks TEXT NOT NULL DEFAULT '',
        cleared REAL NOT NULL DEFAULT 0 CHECK (cleared BETWEEN 0 AND 1),  -- the share of its 3BV
        PRIMARY KEY (day, level)
    ) WITHOUT ROWID
    """,
    "CREATE INDEX dailies_by_board ON dailies (board)",
    f"CREATE TRIGGER daily_added AFTER INSERT ON games {_FOLLOW_DAILY}",
    f"CREATE TRIGGER daily_played AFTER UPDATE OF status, move_count ON games {_FOLLOW_DAILY}",
    """
    CREATE TRIGGER forget_game_in_training AFTER DELETE ON games BEGIN
        DELETE FROM searched_games WHERE game = old.id;
        DELETE FROM mistakes WHERE game = old.id;
        UPDATE dailies SET status = 'given-up'
        WHERE board = old.board AND game = old.id AND status = 'playing';
    END
    """,
)

# Of two first attempts, the earlier stands; of two copies of one, that which has gone further.
MERGE_DAILIES = """
    DO UPDATE SET game = excluded.game, began_at = excluded.began_at, status = excluded.status,
        seconds = excluded.seconds, marks = excluded.marks, cleared = excluded.cleared
    WHERE excluded.game IS NOT NULL AND (game IS NULL OR iif(game = excluded.game,
        status = 'playing' AND excluded.status <> 'playing', excluded.began_at < began_at))
"""

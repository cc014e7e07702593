"""The tables of the store. `PRAGMA user_version` is the number of migrations applied."""

APPLICATION_ID = 0x53415052  # "SAPR"

# Append only: players' databases have been through every released step.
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
            marks TEXT NOT NULL,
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
        "CREATE INDEX games_by_time ON games (played_at)",
        """
        CREATE INDEX unfinished_games ON games (played_at)
        WHERE status IN ('ready', 'playing') AND length(moves) > 0
        """,
        # It holds all that the statistics need, so that they never read a game's moves.
        """
        CREATE INDEX results ON games (level, mode, played_at, status, marks, seconds, counted)
        WHERE counted
        """,
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
]

"""What is kept on disk, in SQLite: games, statistics and the last settings."""

"""The SQLite file, and everything that can go wrong with it. Nothing here stops a game."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from sapper.store.schema import APPLICATION_ID, MIGRATIONS

Result = TypeVar("Result")

_BUSY_SECONDS = 2.0
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Foreign(sqlite3.DatabaseError):
    """A database, but not one of ours."""


class _Newer(sqlite3.DatabaseError):
    """A database that a later release has migrated."""


class Database:
    """Runs work on the file, from any thread. Trouble becomes a warning, and the result None."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._file_id: tuple[int, int] | None = None
        self._is_writable = False
        self._warnings: list[str] = []
        self._has_failed = False

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """None also if there is no file yet: reading never creates one."""
        return self._run(work, writing=False)

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """The work is one transaction."""
        return self._run(work, writing=True)

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def take_warnings(self) -> list[str]:
        taken, self._warnings = self._warnings, []
        return taken

    def close(self) -> None:
        with self._lock:
            if self._connection:
                with suppress(sqlite3.Error):
                    self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], Result], writing: bool) -> Result | None:
        with self._lock:
            try:
                try:
                    return self._attempt(work, writing)
                except (sqlite3.Error, UnicodeDecodeError) as error:
                    if not _is_damage(error):
                        raise
                    self._set_aside()
                    return self._attempt(work, writing)
            except _Newer:
                self.close()
                self._fail(f"{self.path} is from a newer release of sapper and is left untouched")
            except OSError as error:
                self._fail(f"cannot use {self.path}: {error.strerror}")
            except sqlite3.DataError as error:
                self.warn(f"{self.path}: {error}")
            except sqlite3.Error as error:
                self._fail(f"cannot use {self.path}: {error}")
            return None

    def _attempt(
        self, work: Callable[[sqlite3.Connection], Result], writing: bool
    ) -> Result | None:
        # Another copy may have set the file aside, or a read-only disk may have been mended.
        if self._file_id != _file_id(self.path) or (writing and not self._is_writable):
            self.close()
        if self._connection is None:
            if not writing and _file_id(self.path) is None:
                return None
            self._open(writing)
        assert self._connection is not None
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            return work(connection) if _version(connection) == len(MIGRATIONS) else None

    def _open(self, writing: bool) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._is_writable = False
        try:
            _prepare(self._connect("mode=rwc"))
            self._is_writable = True
        except sqlite3.OperationalError:
            self.close()
            if writing:
                raise
            # Where the write-ahead log cannot be made, this is the only way to read.
            self._connect("immutable=1")

    def _connect(self, options: str) -> sqlite3.Connection:
        self._connection = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?{options}",
            # Once warned, the player should not wait at every move for a lock that stays.
            timeout=0.05 if self._has_failed else _BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        self._file_id = _file_id(self.path)
        return self._connection

    def _set_aside(self) -> None:
        self.close()
        if self._file_id != _file_id(self.path):  # another copy was quicker
            return
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (f"{self.path.name}.damaged-{stamp}-{number}" for number in count(1))
        aside = next(path for path in map(self.path.with_name, names) if not path.exists())
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.warn(f"the saved games were damaged; the file is set aside as {aside}")

    def _fail(self, reason: str) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.close()
            self.warn(f"{reason}; games are not being saved")


def _prepare(connection: sqlite3.Connection) -> None:
    version = _version(connection)
    # With a write-ahead log, a commit survives a killed process without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    _use_write_ahead_log(connection)
    if version < len(MIGRATIONS):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[_version(connection) :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When two copies switch a new file at once, SQLite fails one of them and does not wait."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _version(connection: sqlite3.Connection) -> int:
    version, owner, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise _Newer
    is_blank = not (version or tables)
    if not is_blank and (owner != APPLICATION_ID or version < 1):
        raise _Foreign("it is not a database of sapper's")
    return int(version)


def _is_damage(error: Exception) -> bool:
    return (
        isinstance(error, _Foreign | UnicodeDecodeError)
        or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES
        or str(error).startswith(("no such table", "no such column", "Could not decode"))
    )


def _file_id(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino

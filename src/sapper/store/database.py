"""The SQLite file, and everything that can go wrong with it. Nothing here stops a game."""

import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from sapper.errors import SapperError
from sapper.i18n import _, ngettext
from sapper.store.schema import APPLICATION_ID, MIGRATIONS, migrate

Result = TypeVar("Result")

_BUSY_SECONDS = 2.0
# Once warned, the player should not wait at every move for a lock that stays.
_BUSY_SECONDS_AGAIN = 0.05
_SYNC_SECONDS = 1.0
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreUnusable(SapperError):
    """The file cannot be read or written just now."""


class _NotOurs(sqlite3.DatabaseError):
    """Another program's database."""


class Database:
    """Runs work on the file, from any thread. Each piece of work is one transaction.

    `read` and `write` turn trouble into a warning and the result None; `run` raises it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self.file_id: tuple[int, int] | None = None
        self._warnings: list[str] = []
        self._told: set[str] = set()
        self._is_failing = False
        self._owes_checkpoint = False
        self._is_sync_due = False

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """None also if there is no file yet: reading never creates one."""
        with self.lock:
            try:
                return self.run(work, writing=False) if self.exists() else None
            except StoreUnusable as error:
                if not self._is_failing and str(error) not in self._told:
                    self._told.add(str(error))
                    self.warn(str(error))
                return None

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        with self.lock:
            try:
                result = self.run(work, writing=True)
            except StoreUnusable as error:
                if not self._is_failing:
                    with suppress(ValueError):  # replace a failed read's shorter warning
                        self._warnings.remove(str(error))
                    self.warn(_("{reason}; games are not being saved", reason=error))
                    self._told.add(str(error))
                self._is_failing = True
                return None
            if self._is_failing:
                self.warn(_("games are being saved again"))
            self._is_failing = False
            self._sync_soon()
            return result

    def run(self, work: Callable[[sqlite3.Connection], Result], writing: bool) -> Result:
        """Raises StoreUnusable. If the file proves damaged, the work runs again on a new one."""
        with self.lock:
            try:
                try:
                    return self._attempt(work, writing)
                except (sqlite3.Error, UnicodeDecodeError) as error:
                    if not _is_damage(error):
                        raise
                    self._set_aside()
                    return self._attempt(work, writing)
            except sqlite3.Error as error:
                self.close()
                raise StoreUnusable(
                    _("cannot use {file}: {reason}", file=self.path, reason=error)
                ) from None

    def checkpoint(self, only_if_owed: bool = False) -> None:
        """Move the write-ahead log into the named file, so that a copy of that alone is whole.

        It does not wait for other processes. If one blocks it, `Store.retry` tries again later.
        """
        with self.lock, suppress(sqlite3.Error):
            if self._connection and (self._owes_checkpoint or not only_if_owed):
                self._owes_checkpoint = True
                is_busy, pages, moved = self._connection.execute("PRAGMA wal_checkpoint").fetchone()
                self._owes_checkpoint = bool(is_busy or moved < pages)

    def exists(self) -> bool:
        return self._find_file() is not None

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def take_warnings(self) -> list[str]:
        taken, self._warnings = self._warnings, []
        return taken

    def close(self) -> None:
        with self.lock:
            if self._connection:
                with suppress(sqlite3.Error):
                    self._connection.close()
            self._connection = None

    def _sync_soon(self) -> None:
        """Put the write-ahead log safe from a power cut, on a thread, so that no move waits."""

        def sync() -> None:
            self._is_sync_due = False
            # SQLite locks the other files only, so closing this one drops no lock.
            with suppress(OSError), Path(f"{self.path}-wal").open("r+b") as log:
                os.fsync(log.fileno())

        if not self._is_sync_due and sys.platform != "emscripten":
            self._is_sync_due = True
            timer = threading.Timer(_SYNC_SECONDS, sync)
            timer.daemon = True  # closing makes a checkpoint, which syncs too
            timer.start()

    def _attempt(self, work: Callable[[sqlite3.Connection], Result], writing: bool) -> Result:
        if self.file_id != self._find_file():  # another process has set it aside
            self.close()
        try:
            connection = self._connection or self._open()
        except sqlite3.OperationalError:
            self.close()
            if writing:
                raise
            with closing(self._open_to_read()) as reader:  # not kept: writing may work next time
                return work(reader)
        connection.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if connection.execute("PRAGMA user_version").fetchone()[0] != len(MIGRATIONS):
                self._version(connection)  # another program has changed the file since it opened
            return work(connection)

    @property
    def _patience(self) -> float:
        return _BUSY_SECONDS_AGAIN if self._is_failing else _BUSY_SECONDS

    def _open(self) -> sqlite3.Connection:
        with _as_database_error():
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = connection = self._connect("mode=rwc")
        try:
            version = self._version(connection)
        except StoreUnusable:
            self.close()
            raise
        _choose_journal(connection, self._patience)
        if version < len(MIGRATIONS):
            self._migrate(connection)
        return connection

    def _open_to_read(self) -> sqlite3.Connection:
        """Open a file that cannot be written. One of an older release is migrated in memory."""
        connection = self._connect("mode=ro")
        try:
            version = self._version(connection)
        except sqlite3.OperationalError as error:
            connection.close()
            if _code(error) == sqlite3.SQLITE_BUSY:  # a locked file may be read out of date
                raise
            # Where the write-ahead log cannot be made, this is the only way to read.
            connection = self._connect("immutable=1")
            version = self._version(connection)
        if version == len(MIGRATIONS):
            return connection
        copy = self._connect("mode=memory")
        with closing(connection):
            connection.backup(copy)
        self._migrate(copy)
        return copy

    def _connect(self, options: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            # From Python 3.14, `as_uri` would import the whole HTTP client.
            f"file:{quote(bytes(self.path.absolute()), safe='')}?{options}",
            timeout=self._patience,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        # Text that is not UTF-8 must fail the checks of its own row, and not the whole query.
        connection.text_factory = lambda data: data.decode(errors="replace")
        self.file_id = self._find_file()
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(MIGRATIONS):
            raise StoreUnusable(
                _("{file} is from a newer release of sapper and is left untouched", file=self.path)
            )
        is_blank = not (version or tables)
        if not is_blank and (owner != APPLICATION_ID or version < 1):
            raise _NotOurs(_("this is not a database of sapper's"))
        return int(version)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            migrate(connection, self._version(connection))
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _set_aside(self) -> None:
        self.close()
        if self.file_id != self._find_file():  # another process was quicker
            return
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (f"{self.path.name}.damaged-{stamp}-{number}" for number in count(1))
        with _as_database_error():
            aside = next(path for path in map(self.path.with_name, names) if not path.exists())
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.warn(_("the saved games were damaged; the file is set aside as {file}", file=aside))
        from sapper.store.salvage import carry_over  # it would add 7 ms to every start

        with _as_database_error():
            games = self._attempt(lambda connection: carry_over(aside, connection), writing=True)
        self.checkpoint()
        self.warn(
            ngettext(
                "{count} game could be read, and is carried over with your progress",
                "{count} games could be read, and are carried over with your progress",
                games,
            )
            if games
            else _("no game could be read from it")
        )

    def _find_file(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:  # it may be there: opening it will say what is wrong
            return 0, 0
        return status.st_dev, status.st_ino


@contextmanager
def _as_database_error() -> Iterator[None]:
    """For work on the database's own files. An OSError elsewhere is the caller's to report."""
    try:
        yield
    except OSError as error:
        raise sqlite3.OperationalError(error.strerror) from None


def _choose_journal(connection: sqlite3.Connection, patience: float) -> None:
    if sys.platform == "emscripten":
        # The page copies the one file to the browser's storage after each commit.
        connection.execute("PRAGMA journal_mode = MEMORY")
        return
    # With a write-ahead log, a commit survives a killed process without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # When two processes switch a new file at once, SQLite fails one and does not wait.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _is_damage(error: Exception) -> bool:
    # SQLite's complaint about a garbled definition quotes its bytes, which may not decode.
    return isinstance(error, _NotOurs | UnicodeDecodeError) or _code(error) in _DAMAGE_CODES


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF

"""`sapper import`: finds the files that it is given, and tells how each went."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from sapper.cli.output import notice, progress_bar
from sapper.cli.sources import files_in
from sapper.cli.storage import open_store
from sapper.errors import InvalidArgument
from sapper.formats import disk, files
from sapper.i18n import _
from sapper.present.transfer import claim_sentence, import_sentence
from sapper.rules.checks import check_path
from sapper.store.exporting import is_export
from sapper.store.players import claim
from sapper.store.salvage import is_database
from sapper.store.store import Store
from sapper.store.transfer import Imported, import_steps


def run(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="An export, a sapper.db, a replay, a folder of them, or -."
        ),
    ],
    as_me: Annotated[
        bool | None,
        typer.Option(
            "--as-me/--not-me", help="Count these replays, and their names, as your own; or stop."
        ),
    ] = None,
) -> None:
    # One bad file does not stop the rest. If nothing could be read, that is an error.
    names: list[str] = []
    tally = Imported()
    for path in map(check_path, paths):
        if path != disk.STANDARD_STREAM and os.path.isdir(path):  # noqa: PTH112 (is_dir can raise)
            found = files_in(Path(path), tally.skipped.append)
            names += (str(it.absolute() if str(it) == "-" else it) for it in found)
        else:
            names.append(path)
    with open_store() as store, progress_bar(_("files"), len(names)) as show:
        for done, name in enumerate(names):
            show(done, "")
            with tally.skipping(), _opened(name, store) as file:
                date = None if name == disk.STANDARD_STREAM else os.fstat(file.fileno()).st_mtime
                for part in import_steps(store, file, name, date, tally):
                    show(done, f"{part:.0%}")
        if as_me is not None and tally.players:
            claim(store, tally.players, as_me)
    if not (tally.games or tally.exports) and len(tally.skipped) == 1:
        raise InvalidArgument(tally.skipped[0])
    for problem in tally.skipped:
        notice(_("skipped {error}", error=problem))
    if not (tally.games or tally.exports):
        raise InvalidArgument(_("there is no export or replay here that sapper can read"))
    print(import_sentence(tally))
    if as_me is not None and tally.players:
        print(claim_sentence(tally, as_me))


@contextmanager
def _opened(name: str, store: Store) -> Iterator[IO[bytes]]:
    """A pipe is copied to a file first, since what it holds is told from its start."""
    # Closing a second handle on one of these files would drop this process's locks on it.
    in_use = os.path.realpath(store.database.path)
    if os.path.realpath(name) in (in_use, f"{in_use}-wal", f"{in_use}-shm"):
        raise InvalidArgument(_("{file}: these are your saved games already", file=name))
    with ExitStack() as stack:
        with files.naming(name), disk.read_errors():
            if name != disk.STANDARD_STREAM:
                file: IO[bytes] = stack.enter_context(Path(name).open("rb"))
            elif sys.stdin:
                file = sys.stdin.buffer
            else:
                raise InvalidArgument(_("it is closed"))
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                file = _copied(file, stack.enter_context(tempfile.TemporaryFile()))
        yield file


def _copied(pipe: IO[bytes], copy: IO[bytes]) -> IO[bytes]:
    """Only an export or a database may be of any size, so a device that never ends is cut off."""
    while copy.tell() <= disk.MAX_FILE_BYTES and (piece := pipe.read(2**20)):
        copy.write(piece)
    if is_export(copy) or is_database(copy):
        copy.seek(0, os.SEEK_END)
        shutil.copyfileobj(pipe, copy)
    return copy

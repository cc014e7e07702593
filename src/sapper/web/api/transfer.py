"""Moves games between the page and files."""

import io
from collections.abc import Generator
from dataclasses import dataclass
from typing import IO

from sapper.errors import InvalidArgument
from sapper.formats.contents import Contents
from sapper.formats.writing import encode
from sapper.i18n import _
from sapper.present.transfer import import_sentence
from sapper.store import transfer
from sapper.store.store import Store
from sapper.web.api.jobs import Steps
from sapper.web.api.tabs import Tab
from sapper.web.api.uploads import Upload
from sapper.web.api.validation import FileName, Word


@dataclass
class ImportReport:
    """`told` sums up all the files since the first. `skipped` concerns only this one."""

    told: str
    skipped: list[str]


def save_game(tab: Tab, game: Word, extension: Word) -> bytes:
    saved = tab.store.game(game)
    # The file of a game in progress would give its mines away.
    if saved is None or saved.can_resume or (replay := saved.replay) is None:
        raise InvalidArgument(_("there is no such finished game"))
    return encode(Contents.of_replay("json", replay), extension)


def export(tab: Tab) -> Steps[bytes]:
    def steps() -> Generator[None, None, bytes]:
        file = io.BytesIO()
        for piece in transfer.export_pieces(tab.store, gzipped=True):
            file.write(piece)
            yield
        return file.getvalue()

    return Steps(steps())


def import_part(
    tab: Tab, data: bytes, name: FileName, offset: int, size: int, date: float, first: bool
) -> Steps[ImportReport] | None:
    """A file's last part imports it."""
    if tab.upload is None or (first and offset == 0):
        tab.upload = Upload()
    file, tally = tab.upload.add(data, offset, size), tab.upload.tally
    return Steps(_import(tab.store, file, name, date, tally)) if file else None


def _import(
    store: Store, file: IO[bytes], name: str, date: float, tally: transfer.Imported
) -> Generator[float, None, ImportReport]:
    earlier = len(tally.skipped)
    with file, tally.skipping():
        yield from transfer.import_steps(store, file, name, date, tally)
    return ImportReport(import_sentence(tally), tally.skipped[earlier:])

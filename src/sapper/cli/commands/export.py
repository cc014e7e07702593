"""`sapper export`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sapper.cli.output import notice
from sapper.errors import InvalidArgument
from sapper.rules.printable import printable


def run(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="Compressed if its name ends in .gz; - for stdout."),
    ],
    force: Annotated[
        bool, typer.Option("--force", help="Replace FILE even if it is not an export.")
    ] = False,
) -> None:
    """Write all your games and progress to one file, for `sapper import`."""
    from sapper.cli.storage import open_store
    from sapper.formats import disk, files
    from sapper.rules.checks import check_path
    from sapper.rules.words import amount
    from sapper.store.transfer import export

    name = check_path(file)
    overwrite = force or _is_an_export(name)

    def write(pieces: Iterator[bytes]) -> None:
        with files.naming(name):
            disk.write_pieces(name, pieces, overwrite=overwrite)

    with open_store() as store:
        try:
            count = export(store, write, gzipped=files.extension_of(name) == ".gz")
        except FileExistsError:
            raise InvalidArgument(
                f"{name} exists and is not an export: add --force to replace it"
            ) from None
    if name == disk.STANDARD_STREAM:
        notice(f"exported {amount(count, 'game')}")
    else:
        print(f"Exported {amount(count, 'game')} to {printable(name)}.")


def _is_an_export(name: str) -> bool:
    """Or an empty file, such as `mktemp` leaves."""
    from sapper.store.exporting import is_export

    try:
        if not Path(name).is_file():
            return False
        with Path(name).open("rb") as file:
            return is_export(file) or not file.read(1)
    except OSError:
        return False

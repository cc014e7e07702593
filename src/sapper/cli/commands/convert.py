"""`sapper convert`: write a board or a replay in another format."""

from typing import Annotated

import typer

from sapper.cli.output import notice
from sapper.errors import InvalidArgument


def run(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="A board or replay, a board code, or - for stdin.")
    ],
    target: Annotated[
        str,
        typer.Argument(
            metavar="OUT", help="A file ending in .json, .rawvf, .mbf, .mine or .txt; - for stdout."
        ),
    ],
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Write a board or a replay in the format that OUT's extension names."""
    from sapper.cli.sources import read
    from sapper.formats import files, writing

    contents = read(source)
    try:
        files.write(contents, target, overwrite=force)
    except FileExistsError:
        raise InvalidArgument(f"{target} exists: add --force to replace it") from None
    if lost := writing.left_out(contents, files.extension_of(target)):
        notice(f"the new format does not keep {' or '.join(lost)}")

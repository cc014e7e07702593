"""`sapper show`: print a board or a replay, perhaps after some clicks."""

from typing import Annotated

import typer

from sapper.cli.commands.options import JsonOption, parse_cell
from sapper.cli.output import print_json
from sapper.cli.rendering.contents import clicked, print_contents, record_of
from sapper.cli.sources import read_all
from sapper.i18n import _


def run(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A board, picture or replay, a board code or link, or - for stdin."
        ),
    ],
    click: Annotated[
        list[str] | None,
        typer.Option(
            "--click", metavar="ROW,COL", help="Open this cell first; may be given many times."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    clicks = [parse_cell(text) for text in click or ()]
    entries = read_all(file)
    boards = (entries.read(index) for index in range(entries.size))
    if as_json:
        records = [record_of(it, clicked(it, clicks)) for it in boards]
        print_json(records if entries.size > 1 else records[0])
        return
    for number, contents in enumerate(boards, 1):
        field = clicked(contents, clicks)
        if entries.size > 1:
            heading = _("Board {number} of {count}", number=number, count=entries.size)
            print(f"\n{heading}" if number > 1 else heading)
        print_contents(contents, field)

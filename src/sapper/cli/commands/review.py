"""`sapper review`: was it me, or was it luck?"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.commands.options import JsonOption
from sapper.cli.output import print_json
from sapper.errors import InvalidArgument

if TYPE_CHECKING:
    from sapper.play.reviewed import ReviewedGame


def run(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="A replay, a folder of them, or -. By default, your last game."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Judge every move of a game, or sum up the mistakes in a folder of games."""
    from sapper.cli.rendering import review_folder
    from sapper.cli.rendering.review import print_review
    from sapper.coach.reviewing.results import review_record
    from sapper.formats.files import load_replay
    from sapper.play.reviewed import ReviewedGame

    if file and file != "-" and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir can raise)
        review_folder.run(Path(file), as_json)
        return
    game = _last_game() if file is None else ReviewedGame.of_file(load_replay(file))
    if as_json:
        print_json(review_record(game.ending.review()))
    else:
        print_review(game)


def _last_game() -> "ReviewedGame":
    from sapper.cli.storage import open_store
    from sapper.play.reviewed import ReviewedGame

    with open_store() as store:
        if saved := store.last_game():
            return ReviewedGame.of_saved(store, saved)
    raise InvalidArgument("there is no finished game yet: play one, or name a replay file")

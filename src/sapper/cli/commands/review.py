"""`sapper review`: was it me, or was it luck?"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sapper.cli.commands.options import JsonOption
from sapper.cli.output import notice, print_blocks, print_csv, print_json
from sapper.cli.rendering.review import print_review
from sapper.cli.sources import files_in
from sapper.cli.storage import open_store
from sapper.coach.reviewing import Review, review
from sapper.coach.reviewing.results import review_record
from sapper.errors import InvalidArgument, SapperError
from sapper.formats import files
from sapper.i18n import _
from sapper.play.reviewed import ReviewedGame
from sapper.present.review.folder import FolderReview
from sapper.store.loading import open_game
from sapper.store.names import names_game


def run(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A replay, a folder of them, a game's id, or -. By default, your last game.",
        ),
    ] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row for each move.")] = False,
) -> None:
    is_folder = file != "-" and os.path.isdir(file or "")  # noqa: PTH112 (Path.is_dir can raise)
    if as_csv and (as_json or is_folder):
        raise InvalidArgument(_("--csv takes one game, and cannot go with --json"))
    if file and is_folder:
        _review_folder(Path(file), as_json)
    elif as_json:
        print_json(review_record(_find_game(file).review))
    elif as_csv:
        names = ("seconds", "think_seconds", "theme", "verdict", "safety", "exact", "fatal")
        rows = (
            [move.index, move.kind, *move.cell, *(getattr(move, it) for it in names)]
            for move in _find_game(file).review.moves
        )
        print_csv(["index", "kind", "row", "col", *names], rows)
    else:
        print_review(_find_game(file))


def _find_game(source: str | None) -> ReviewedGame:
    if source is not None and not names_game(source):
        return ReviewedGame.of_file(files.load_replay(source))
    with open_store() as store:
        return ReviewedGame.of_saved(store, open_game(store, source or "last"))


def _review_folder(folder: Path, as_json: bool) -> None:
    found = FolderReview()
    for path in files_in(folder):
        for name, result in _reviews(path, str(path.relative_to(folder))):
            if isinstance(result, SapperError):
                notice(_("skipped {error}", error=result))
                found.skipped.append({"file": name, "error": str(result)})
            else:
                found.add(name, result)
    if not found.games:
        message = _("{folder}: there is no replay that sapper can read in it", folder=folder)
        raise InvalidArgument(message)
    if as_json:
        print_json(found.record())
    else:
        print_blocks(found.blocks())


def _reviews(path: Path, name: str) -> Iterator[tuple[str, Review | SapperError]]:
    """A file may hold many games, and one that is damaged does not stop the rest."""
    try:
        entries = files.read_all(path.absolute() if str(path) == "-" else path)
    except SapperError as error:
        yield name, error
        return
    for index in range(entries.size):
        label, contents = name if entries.size == 1 else f"{name}#{index + 1}", None
        try:
            contents = entries.read(index)
            with files.naming(path):
                yield label, review(contents.as_replay())
        except SapperError as error:
            yield label, error
            if contents and contents.replay is None:  # a file of boards, perhaps thousands
                return

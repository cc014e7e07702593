"""`sapper stats`."""

from dataclasses import asdict, fields
from typing import Annotated

import typer

from sapper.cli.commands.options import JsonOption
from sapper.cli.output import print_blocks, print_csv, print_json
from sapper.cli.storage import open_store
from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.present.statistics import statistics_blocks
from sapper.store.statistics import LevelStatistics

_SERIES = ("recent_seconds", "win_rates", "records", "imported_records")


def run(
    as_json: JsonOption = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print a CSV row for each level and mode.")
    ] = False,
) -> None:
    if as_json and as_csv:
        raise InvalidArgument(_("choose one of {flag} and --csv", flag="--json"))
    with open_store() as store:
        entries, unfinished = store.statistics(), store.unfinished_count()
        if not (as_json or as_csv):
            print_blocks(statistics_blocks(store, entries, unfinished))
    if as_json:
        games, wins = sum(it.games for it in entries), sum(it.wins for it in entries)
        levels = list(map(asdict, entries))
        for level in levels:
            del level["imported_records"]
        print_json({"games": games, "wins": wins, "unfinished": unfinished, "levels": levels})
    elif as_csv:
        names = [field.name for field in fields(LevelStatistics) if field.name not in _SERIES]
        print_csv(names, ([getattr(it, name) for name in names] for it in entries))

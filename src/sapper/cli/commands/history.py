"""`sapper history`: the games as a table, as JSON and as CSV, and what costs a player most."""

import json
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Annotated

import typer

from sapper.cli.commands.options import LEVEL_HELP, JsonOption
from sapper.cli.output import print_blocks, print_csv, print_json, progress_bar
from sapper.cli.storage import open_store
from sapper.errors import InvalidArgument
from sapper.game.modes import Mode
from sapper.i18n import _
from sapper.present.blocks import Text
from sapper.present.history import PAGE_GAMES, delete_question, history_report, pending_in
from sapper.present.progress import progress_report
from sapper.store.costs import Costs, read_costs
from sapper.store.history import Entry, Selection, count_games, game_named, list_games
from sapper.store.players import player_named
from sapper.store.store import Store
from sapper.store.summaries import summarize_some
from sapper.trainer.advice import costliest, series_for

_MOST = 10**9
# A list does not wait for thousands of reviews. The next one goes on where this one stopped.
_REVIEW_SECONDS = 2.0
_KEYS = (
    "id", "played_at", "level", "mode", "grade", "status", "seconds", "bbbv", "bbbv_solved",
    "bbbv_per_second", "efficiency", "outcome", "mistakes", "help", "imported", "player", "file",
)  # fmt: skip


def run(
    level: Annotated[str | None, typer.Option("--level", metavar="L", help=LEVEL_HELP)] = None,
    mode: Annotated[Mode | None, typer.Option(case_sensitive=False, help="Only this mode.")] = None,
    status: Annotated[
        str | None, typer.Option("--status", metavar="S", help="won, lost or unfinished.")
    ] = None,
    imported: Annotated[
        bool | None,
        typer.Option("--imported/--own", help="Only imported replays, or only games played here."),
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player's imported replays.")
    ] = None,
    sort: Annotated[
        str, typer.Option(metavar="KEY", help="date, time, 3bv, speed or efficiency.")
    ] = "date",
    limit: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=_MOST, help="Games on a page: 20, or all in JSON and CSV."
        ),
    ] = None,
    page: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=_MOST, help="Which page, from 1.")
    ] = None,
    costs: Annotated[
        bool, typer.Option("--costs", help="Show what costs you most, in place of the list.")
    ] = False,
    delete: Annotated[
        str | None, typer.Option(metavar="ID", help="Delete this game, after a question.")
    ] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a CSV row for each game.")] = False,
) -> None:
    if as_csv and (as_json or costs):
        flag = "--json" if as_json else "--costs"
        raise InvalidArgument(_("choose one of {flag} and --csv", flag=flag))
    selection = Selection(imported=imported).narrowed(
        level=level, mode=mode, status=status, order=sort
    )
    with open_store() as store:
        if player is not None:
            selection = replace(selection, player=player_named(store, player))
        if delete is not None:
            _delete(store, delete)
        elif costs:
            _print_costs(store, selection, as_json)
        elif as_json or as_csv:
            limit = PAGE_GAMES if page and limit is None else limit
            offset = ((page or 1) - 1) * (limit or 0)
            _print_records(store, selection, limit, offset, as_csv)
        elif limit != 0:
            _print_page(store, selection, page or 1, limit or PAGE_GAMES)


def _delete(store: Store, name: str) -> None:
    game = game_named(store, name)
    question = delete_question(game.settings.title, game.status, game.seconds)
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline(100) if sys.stdin else b""
    if answer.strip().lower() not in (b"y", b"yes"):
        print(_("The game is kept."))
    elif store.delete(game.id):
        print(_("The game is deleted."))
    else:
        raise InvalidArgument(_("the game could not be deleted"))


def _print_page(store: Store, selection: Selection, page: int, size: int) -> None:
    report = history_report(store, selection, page, size, with_ids=True)
    if report.pending:
        _summarize(store, report.pending, _REVIEW_SECONDS)
        report = history_report(store, selection, page, size, with_ids=True)
    notes = []
    if page * size < (total := count_games(store, selection)):
        notes.append(_("Add --page {page} for more.", page=page + 1))
    if total:
        notes.append(
            _("`sapper review ID` reviews a game, and `sapper play --resume ID` resumes one.")
        )
    print_blocks([*report.blocks, *(Text(note, "note") for note in notes)])


def _print_records(
    store: Store, selection: Selection, limit: int | None, offset: int, as_csv: bool
) -> None:
    entries = list_games(store, selection, limit, offset)
    if pending := pending_in(entries):
        _summarize(store, pending, _REVIEW_SECONDS)
        entries.clear()
        entries = list_games(store, selection, limit, offset)
    if as_csv:
        print_csv(_KEYS, (_record(entry).values() for entry in entries))
        return
    sys.stdout.write("[")
    for number, entry in enumerate(entries):
        sys.stdout.write(", " * bool(number) + json.dumps(_record(entry), allow_nan=False))
    print("]")


def _print_costs(store: Store, selection: Selection, as_json: bool) -> None:
    if as_json:
        _summarize(store, read_costs(store, selection).pending)
        print_json(_costs_record(read_costs(store, selection)))
        return
    if (report := progress_report(store, selection)).pending:
        _summarize(store, report.pending)
        report = progress_report(store, selection)
    notes = []
    if selection.player is None and (costs := costliest(read_costs(store, selection))):
        command = f"sapper train {series_for(costs[0].theme)}"
        notes.append(Text(_("`{command}` practises what costs you most.", command=command)))
    print_blocks([*report.blocks, *notes])


def _costs_record(costs: Costs) -> dict[str, object]:
    parts = [
        {
            "theme": it.theme,
            "count": round(it.total.moves),
            "seconds": round(it.total.seconds, 3),
            "extra_seconds": round(it.total.extra_seconds, 3),
            "mistakes": round(it.total.mistakes),
            "losses": round(it.total.losses),
            "trend": it.trend,
        }
        for it in sorted(costs.themes, key=lambda it: -it.total.extra_seconds)
    ]
    record = {key: it for key, it in asdict(costs).items() if key not in ("themes", "boards")}
    return record | {"pending": len(costs.pending), "time": parts}


def _summarize(store: Store, ids: Sequence[str], seconds: float = float("inf")) -> None:
    if not ids:
        return
    done, deadline = 0, time.monotonic() + seconds
    with progress_bar(_("games reviewed"), len(ids)) as show:
        while done < len(ids) and time.monotonic() < deadline:
            done += summarize_some(store, ids[done:])
            show(done, "")


def _record(entry: Entry) -> dict[str, object]:
    written: dict[str, object] = {
        "played_at": datetime.fromtimestamp(entry.played_at, UTC).isoformat("T", "milliseconds"),
        "level": entry.level.name,
        "help": entry.advantages,
    }
    return {key: written[key] if key in written else getattr(entry, key) for key in _KEYS}

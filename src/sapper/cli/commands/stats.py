"""`sapper stats`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from sapper.cli.commands.options import JsonOption
from sapper.cli.output import notice, print_json
from sapper.errors import InvalidArgument

if TYPE_CHECKING:
    from sapper.store.statistics import LevelStatistics

_TREND_WINS = 30
_SERIES = ("recent_seconds", "win_rates")


def run(
    as_json: JsonOption = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print a CSV row for each level and mode.")
    ] = False,
) -> None:
    """Show your games, win rates, streaks and times."""
    from sapper.store.store import Store

    if as_json and as_csv:
        raise InvalidArgument("choose one of --json and --csv")
    with Store() as store:
        entries = store.statistics()
        for warning in store.take_warnings():
            notice(warning)
    if as_json:
        games, wins = sum(it.games for it in entries), sum(it.wins for it in entries)
        print_json({"games": games, "wins": wins, "levels": [vars(it) for it in entries]})
    elif as_csv:
        _print_csv(entries)
    else:
        _print_report(entries)


def _print_csv(entries: "list[LevelStatistics]") -> None:
    import csv
    from dataclasses import fields

    from sapper.store.statistics import LevelStatistics

    names = [field.name for field in fields(LevelStatistics) if field.name not in _SERIES]
    writer = csv.DictWriter(sys.stdout, names, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(vars, entries))


def _print_report(entries: "list[LevelStatistics]") -> None:
    from sapper.tui import figures
    from sapper.tui.charset import is_ascii_only, to_ascii

    if not entries:
        print("No game has been finished yet. `sapper` starts one.")
        return
    lines = figures.table(entries)
    if marked := sum(entry.marked for entry in entries):
        lines += ["", f"Games with help or a known board, which set no record: {marked}."]
    for entry in entries:
        trends = []
        if len(times := entry.recent_seconds[-_TREND_WINS:]) > 1:
            span = " to ".join(map(figures.seconds_text, (min(times), max(times))))
            trends.append(f"  times     {figures.bars(times, max(times))[0]}  {span}")
        if len(rates := entry.win_rates) > 1:
            span = f"{min(rates):.0%} to {max(rates):.0%}"
            trends.append(f"  win rate  {figures.bars(rates, 1.0)[0]}  {span}")
        if trends:
            lines += ["", f"{entry.level.capitalize()}, {entry.mode}, oldest first:", *trends]
    report = "\n".join(lines)
    print(to_ascii(report) if is_ascii_only() else report)

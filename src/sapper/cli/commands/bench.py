"""`sapper bench`: many games, and how often a player wins them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from sapper.bench.match import Match
from sapper.bench.results import BenchResult, Estimate, Score, estimates_of
from sapper.bench.runner import RunningMatch
from sapper.bench.workers import cluster_workers, core_count, local_workers
from sapper.cli.commands.options import (
    FirstClickOption,
    JobsOption,
    JsonOption,
    LevelArgument,
    SeedOption,
    parse_cell,
)
from sapper.cli.commands.player_options import PlayerOption, StartOption, users_code
from sapper.cli.output import INTERRUPTED, notice, print_blocks, print_json, progress_bar
from sapper.errors import InvalidArgument
from sapper.present.blocks import Block, Figures, Section, Text
from sapper.present.elements import Figure
from sapper.rules.dealing import FirstClick
from sapper.rules.printable import printable


def run(
    level: LevelArgument = "expert",
    player: PlayerOption = "strong",
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games.")] = 1000,
    seed: SeedOption = None,
    first_click: FirstClickOption = FirstClick.SAFE,
    start: StartOption = None,
    against: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Compare with this one on the same boards.")
    ] = None,
    estimate: Annotated[
        bool,
        typer.Option("--estimate", help="Play on past mines too, for a lower-variance estimate."),
    ] = False,
    jobs: JobsOption = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save progress here, and go on from it.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    if scheduler is not None and jobs is not None:
        raise InvalidArgument("--jobs is for this machine and --scheduler for a cluster: give one")
    first_cell = None if start is None else parse_cell(start)
    with users_code():
        match = Match.checked(level, player, against, first_click, first_cell, seed)
    bench = RunningMatch(
        replace(match, estimate=estimate), games, checkpoint, adopt_seed=seed is None
    )
    if bench.played:
        notice(f"{checkpoint} holds {bench.played:,} of the {games:,} games")
    if bench.played < games:
        if scheduler is None:
            place = local_workers(min(jobs or core_count(), games))
        else:
            place = cluster_workers(scheduler)
        bar = progress_bar("games", games, bench.played)
        with suppress(KeyboardInterrupt), place as workers, bar as advance:
            if workers.size() == 0:
                notice("the cluster has no worker yet: waiting for one")
            bench.play(workers, lambda: advance(bench.played, f"{bench.result().win_rate:.2%} won"))

    result = bench.result()
    estimates = estimates_of(bench.totals) if estimate else {}
    if as_json:
        extra = {"estimate": {name: asdict(it) for name, it in estimates.items()}}
        print_json(asdict(result) | (extra if estimate else {}))
    else:
        print_blocks(list(_report(result, estimates, games)))
    if not result.complete:
        raise typer.Exit(INTERRUPTED)


def _report(result: BenchResult, estimates: dict[str, Estimate], games: int) -> Iterator[Block]:
    start = f" at {result.start[0]},{result.start[1]}" if result.start else ""
    yield Text(f"{result.level}, first click {result.first_click}{start}, seed {result.seed}")
    if not result.complete:
        yield Text(f"Interrupted after {result.games:,} of {games:,} games.", "note")
    for score, key in ((result, "win_rate"), (result.against, "against")):
        if score and score.games:
            figures = Figures(list(_figures(score, estimates.get(key))), explained=True)
            yield Section(printable(score.player), [figures])
    if result.games and result.against and result.difference_interval:
        first, second = printable(result.player), printable(result.against.player)
        lead = Estimate(result.difference or 0, result.difference_interval)
        yield Text(f"{first} less {second}: {_points(lead)}")
        if estimates:
            lead = estimates["difference"]
            yield Text(f"By the estimate: {_points(lead)}", "note")
        low, high = lead.interval
        if low > 0 or high < 0:
            yield Text(f"{first if low > 0 else second} wins more often.", "headline")
        else:
            yield Text("These games do not tell the two apart.", "headline")


def _points(lead: Estimate) -> str:
    value, low, high = (100 * it for it in (lead.value, *lead.interval))
    return f"{value:+.2f} points (95% interval {low:+.2f} to {high:+.2f})"


def _figures(score: Score, estimate: Estimate | None) -> Iterator[Figure]:
    interval = "(95% interval {:.2%} to {:.2%})".format
    yield Figure("wins", f"{score.wins:,} of {score.games:,}")
    yield Figure("win rate", f"{score.win_rate:.2%}", interval(*score.interval))
    if estimate:
        note = f"{interval(*estimate.interval)}, played on past mines"
        yield Figure("estimate", f"{estimate.value:.2%}", note)
    yield Figure("guesses", f"{score.guesses_per_game:.2f}", "a game")
    rate = score.games_per_cpu_second
    note = f"games per CPU-second ({score.cpu_seconds:,.2f} s of CPU)"
    yield Figure("speed", f"{rate:,.0f}" if rate >= 100 else f"{rate:.3g}", note)
    yield Figure("signature", score.signature)

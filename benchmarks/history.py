"""The CPU time of history, statistics, export and import on 100,000 games, and of a move."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

import sapper
from benchmarks.common import duration, print_table, seconds
from sapper.play.controller import Controller
from sapper.present.history import PAGE_GAMES, history_report
from sapper.rules.level import STANDARD_LEVELS, Level
from sapper.store.history import Selection, count_games
from sapper.store.latest import MOST_GAMES
from sapper.store.rows import to_row
from sapper.store.schema import ORDERS
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.store.summaries import summarize_some

GAMES = 100_000
MODELS = 40
FILTERS = ({}, {"level": "expert"}, {"level": "beginner", "mode": "classic", "status": "won"})


def fill_store(folder: Path, count: int, levels: list[Level], slips: float = 0) -> None:
    """The bot plays a game on each of the levels, and the rest are copies with other times.

    `slips` is the share of its moves that go to any hidden cell instead.
    """
    chance, models, now = random.Random(1), [], [0.0]
    with Store(folder) as store:
        for level in levels:
            settings = Settings(level, first_click="opening", seed=chance.getrandbits(32))
            controller = Controller(store, settings, lambda: now[0])
            while not controller.is_over:
                now[0] += chance.lognormvariate(-1, 0.7)
                position = controller.game.position
                if chance.random() < slips:
                    controller.open(chance.choice(sorted(position.hidden)))
                else:
                    controller.open(sapper.best_move(position, "fast").cell)
            models.append(to_row(store.game(controller.game_id)))
        copies = (
            (model := chance.choice(models))
            | {"id": f"{chance.getrandbits(96):024x}", "played_at": 1.6e9 + 600 * number}
            | {"marks": "", "seconds": model["seconds"] * chance.uniform(1, 2)}
            for number in range(count - len(models))
        )
        names = ", ".join(models[0])
        sql = f"INSERT INTO games ({names}) VALUES (:{names.replace(', ', ', :')})"
        store.database.run(lambda it: it.executemany(sql, copies), writing=True)


def page_times(folder: Path) -> Iterator[float]:
    """The first, a middle and the last page of each list, each on a newly opened store."""
    for order, chosen in product(ORDERS, FILTERS):
        page, selection = 1, Selection().narrowed(**chosen, order=order)
        for part in (0.5, 1, None):
            began = time.process_time()
            with Store(folder) as store:
                history_report(store, selection, page)
                yield time.process_time() - began
                page = int(count_games(store, selection) / PAGE_GAMES * (part or 0))


def verdict_time(folder: Path) -> float:
    """To review the games of a page that has never been shown."""
    with Store(folder) as store:
        pending, began = history_report(store, Selection(), 9).pending, time.process_time()
        while pending:
            pending = pending[summarize_some(store, pending) :]
        return time.process_time() - began


def command(home: Path, *arguments: object) -> tuple[str, str]:
    """Its CPU time, start-up included, and its peak memory."""
    line = [sys.executable, "-m", "sapper", *map(str, arguments)]
    process = subprocess.Popen(
        line, stdout=subprocess.DEVNULL, env=os.environ | {"SAPPER_HOME": str(home)}
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return duration(usage.ru_utime + usage.ru_stime), f"{kilobytes / 1024:.0f} MB"


def move_times(folder: Path) -> list[float]:
    with Store(folder) as store:
        controller = Controller(store, Settings("100x100/2000", seed=1))
        controller.open((50, 50))
        mines = controller.game.layout.mines * 2
        return [
            seconds(lambda it=it: controller.play("flag", it), time.process_time) for it in mines
        ]


def rows(folder: Path, count: int) -> Iterator[tuple[str, str, str]]:
    home, file = folder / "home", folder / "export.jsonl"
    moves = move_times(folder / "moves")
    yield "a move on 100x100, saved: the first 1,000 of 4,000", duration(median(moves[:1000])), ""
    yield "the last 1,000", duration(median(moves[-1000:])), ""
    for name, slips in (("with no slips", 0), ("with a slip in 40 moves", 1 / 40)):
        fill_store(player := folder / name, MOST_GAMES, [STANDARD_LEVELS["expert"]] * 100, slips)
        first = command(player, "history", "--costs")
        yield (
            f"`sapper history --costs`, {MOST_GAMES:,} Expert games {name}: the first time",
            *first,
        )
        yield "later", *command(player, "history", "--costs")
    fill_store(home, count, [*STANDARD_LEVELS.values()] * (MODELS // len(STANDARD_LEVELS)))
    pages = list(page_times(home))
    yield f"a page of history among {count:,} games: the median", duration(median(pages)), ""
    yield f"the slowest of {len(pages)}", duration(max(pages)), ""
    yield "the verdicts of a page, the first time", duration(verdict_time(home)), ""
    yield "`sapper stats`", *command(home, "stats")
    exporting = command(home, "export", file)
    yield f"`sapper export`, {file.stat().st_size / 1e6:.0f} MB", *exporting
    yield "`sapper import` of that", *command(folder / "other", "import", file)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games = int(sys.argv[1]) if sys.argv[1:] else GAMES
        print_table(["what", "time", "peak memory"], rows(Path(scratch), games))

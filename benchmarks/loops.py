"""Whole games, a move at a time, on ever larger boards: `python -m benchmarks.loops [OLD]`.

OLD is the `src` folder of another version, compiled, to time beside this one.
"""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sapper
from benchmarks.common import duration, print_table

SEED = 3
CASES = {
    "`sapper auto --json`": ("auto", ["50x50/375", "100x100/1500", "200x200/6000"]),
    "`best_move` in a loop": ("best_move", ["50x50/375", "100x100/1500", "200x200/6000"]),
    "`hint` in a loop": ("hints", ["50x50/375", "100x100/1500"]),
    "the running bot, saving": ("running_bot", ["50x50/375", "100x100/1500"]),
}


def auto(level: str) -> int:
    from sapper.cli.app import app

    arguments = ["auto", level, "--seed", str(SEED), "--first-click", "opening", "--json"]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        app(arguments, standalone_mode=False)
    return len(json.loads(printed.getvalue())["moves"])


def follow(level: str, adviser) -> int:
    game = sapper.Game(level, SEED, "opening")
    while game.status in ("ready", "playing"):
        game.reveal(adviser(game.position, first_click="opening").cell)
    return len(game.moves)


def best_move(level: str) -> int:
    return follow(level, sapper.best_move)


def hints(level: str) -> int:
    return follow(level, sapper.hint)


def running_bot(level: str) -> int:
    from sapper.play import controller

    with tempfile.TemporaryDirectory() as folder:
        settings = controller.Settings(level, first_click="opening", seed=SEED)
        player = controller.Controller(controller.Store(Path(folder)), settings)
        steps = 0
        while player.bot_step():
            steps += 1
    return steps


def measure(name: str, level: str) -> str:
    play = globals()[name]
    play("beginner")  # the imports
    began = time.process_time()
    moves = play(level)
    span = time.process_time() - began
    return f"{duration(span / moves)} x {moves:,} = {duration(span)}"


def apart(source: Path, name: str, level: str) -> str:
    code = f"from benchmarks.loops import measure; print(measure({name!r}, {level!r}))"
    environment = os.environ | {"PYTHONPATH": str(source)}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip()


if __name__ == "__main__":
    sources = [Path(sapper.__file__).parents[1], *map(Path, sys.argv[1:2])]
    print_table(
        ["CPU time a move x moves", "level", *["now", "before"][: len(sources)]],
        (
            [title, level, *(apart(source, name, level) for source in sources)]
            for title, (name, levels) in CASES.items()
            for level in levels
        ),
    )

"""Plays trials, and fits the bot's network to all that the folder holds."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from sapper.bot.styles import WEIGHTS
from training.fitting import fit
from training.lessons import Lesson, lessons_from
from training.trials import batch_of_trials, level_of


def lessons_of_batch(folder: Path, weights: Path | None, number: int) -> list[Lesson]:
    return lessons_from(batch_of_trials(folder, number, weights), *level_of(number))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the trials, which outlast any features")
    parser.add_argument("--batches", type=int, default=0, help="of 1,000 games, to add to it")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--afresh", action="store_true", help="play without the present weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    numbers = sorted(int(path.stem) for path in options.folder.glob("*.pickle"))
    first_new = max(numbers, default=-1) + 1
    numbers += range(first_new, first_new + options.batches)
    if not numbers:
        parser.error("the folder holds no trials: give --batches")
    read = partial(lessons_of_batch, options.folder, None if options.afresh else WEIGHTS)
    with ProcessPoolExecutor() as pool:
        lessons = [lesson for batch in pool.map(read, numbers) for lesson in batch]
    print(f"Fitting to {sum(it.trial[-1] + 1 for it in lessons):,} positions.", flush=True)
    layers = [
        [[float(f"{weight:.5g}") for weight in row] for row in layer]
        for layer in fit(lessons, options.epochs)
    ]
    options.output.write_text(json.dumps({"layers": layers}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()

"""Plays trials, and fits the bot's network to all that the folder holds."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bot_weights.examples import Minibatch, minibatches_from
from bot_weights.fitting import fit
from bot_weights.trials import batch_of_trials, level_of
from sapper.bot.styles import WEIGHTS


def minibatches_of_batch(folder: Path, weights: Path | None, number: int) -> list[Minibatch]:
    return minibatches_from(batch_of_trials(folder, number, weights), *level_of(number))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot_weights", description=__doc__)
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
    read = partial(minibatches_of_batch, options.folder, None if options.afresh else WEIGHTS)
    with ProcessPoolExecutor() as pool:
        minibatches = [minibatch for batch in pool.map(read, numbers) for minibatch in batch]
    print(f"Fitting to {sum(it.trial[-1] + 1 for it in minibatches):,} positions.", flush=True)
    layers = [
        [[float(f"{weight:.5g}") for weight in row] for row in layer]
        for layer in fit(minibatches, options.epochs)
    ]
    options.output.write_text(json.dumps({"layers": layers}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()

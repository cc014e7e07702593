"""Train the picture reader's network: `python -m vision_weights`. It needs PyTorch."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from sapper.vision import network
from vision_weights import fitting, scenes

parser = argparse.ArgumentParser(prog="python -m vision_weights", description=__doc__)
parser.add_argument("--skins", type=int, default=14_000, help="how many skins to draw")
parser.add_argument("--steps", type=int, default=15_000, help="how many batches to learn from")
parser.add_argument("--output", default=Path(network.__file__).with_name(network.WEIGHTS_FILE))
options = parser.parse_args()

torch.set_num_threads(1)
torch.manual_seed(0)
drawn = zip(*map(scenes.examples, range(options.skins)), strict=True)
tiles, labels = map(np.concatenate, drawn)
print(f"{len(tiles):,} tiles drawn in {time.process_time():.0f} s", flush=True)
model = fitting.new_network()
fitting.fit(model, tiles, labels, options.steps)
fitting.export(model, options.output)
print(f"{options.output} written after {time.process_time():.0f} s")

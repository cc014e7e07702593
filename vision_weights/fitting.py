"""The network in PyTorch, its training, and its export for NumPy."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sapper.vision.network import CONVOLUTIONS, GLYPHS, normalized
from vision_weights.scenes import UNKNOWN

BATCH = 128
DENSE = 112


def new_network():
    layers, before = [], 3
    for size, stride, channels in CONVOLUTIONS:
        convolution = nn.Conv2d(before, channels, size, stride, padding=1, bias=False)
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    layers += [nn.Flatten(), nn.Linear(before * 9, DENSE), nn.ReLU()]
    layers.append(nn.Linear(DENSE, len(GLYPHS) + 2))
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def fit(network, tiles, labels, steps, rate=4e-3):
    rng = np.random.default_rng(0)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, steps, pct_start=0.1)
    recent = []
    for step in range(1, steps + 1):
        chosen = rng.integers(len(tiles), size=BATCH)
        batch = normalized(tiles[chosen].astype(np.float32))
        # Some tiles are recoloured or inverted, so that a colour is never more than a hint.
        batch[:16] = batch[:16, :, :, rng.permutation(3)]
        batch[8:24] *= -1
        outputs = network(torch.from_numpy(batch).permute(0, 3, 1, 2))
        losses = _losses(outputs, torch.from_numpy(labels[chosen]).long())
        optimizer.zero_grad()
        (losses @ torch.tensor([1, 1, 0.2])).backward()
        optimizer.step()
        schedule.step()
        recent.append(losses.detach().numpy())
        if step % 1000 == 0:
            print(f"step {step}: losses {np.mean(recent[-1000:], axis=0).round(3)}", flush=True)


def _losses(outputs, labels):
    losses = [functional.cross_entropy(outputs[:, :-2], labels[:, 0], ignore_index=UNKNOWN)]
    for column in (-2, -1):
        known = labels[:, column] != UNKNOWN
        truth = labels[known, column].float()
        losses.append(functional.binary_cross_entropy_with_logits(outputs[known, column], truth))
    return torch.stack(losses)


def export(network, path):
    """Fold each batch norm into its convolution, and put channels last, as NumPy reads them."""
    network.eval()
    layers = []
    for at in range(0, 3 * len(CONVOLUTIONS), 3):
        fused = nn.utils.fuse_conv_bn_eval(network[at], network[at + 1])
        layers.append((fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias))
    dense, last = network[-3], network[-1]
    layers.append((dense.weight.view(DENSE, -1, 9).permute(2, 1, 0).flatten(0, 1), dense.bias))
    layers.append((last.weight.T, last.bias))
    np.savez(path, *(torch.vstack(layer).detach().half().numpy() for layer in layers))

"""Fits the network to minibatches, by Adam with weight decay."""

from itertools import pairwise

import numpy as np

from bot_weights.examples import Minibatch
from sapper.bot.kernel.network import WIDTHS

LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.2
WARM_UP_STEPS = 200


def fit(minibatches: list[Minibatch], epochs: int, seed: int = 0) -> list[np.ndarray]:
    """The layers, as the kernel takes them: a row for each input, and a last row of biases."""
    lots = np.random.default_rng(seed)
    sample = np.concatenate([minibatches[i].features for i in lots.choice(len(minibatches), 100)])
    mean = sample.mean(axis=0, dtype=float).astype(np.float32)
    scale = 1 / (sample.std(axis=0, dtype=float) + 0.01).astype(np.float32)
    layers = [
        lots.normal(0, (0.5 / height) ** 0.5, (height + 1, width)).astype(np.float32)
        for height, width in pairwise(WIDTHS)
    ]
    momenta, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    order = np.concatenate([lots.permutation(len(minibatches)) for _ in range(epochs)])
    for step, index in enumerate(order, 1):
        minibatch = minibatches[index]
        gradients = _gradients(
            layers, (minibatch.features.astype(np.float32) - mean) * scale, minibatch
        )
        rate = LEARNING_RATE * min(step / WARM_UP_STEPS, 1 - step / (len(order) + 1))
        for layer, momentum, square, slope in zip(layers, momenta, squares, gradients, strict=True):
            momentum += 0.1 * (slope - momentum)
            square += 0.01 * (slope * slope - square)
            layer -= rate * (momentum / (np.sqrt(square) + 1e-9) + WEIGHT_DECAY * layer)

    # The kernel does not standardise its inputs, so the first layer takes that in.
    layers[0][:-1] *= scale[:, None]
    layers[0][-1] -= mean @ layers[0][:-1]
    return layers


def _gradients(
    layers: list[np.ndarray], features: np.ndarray, minibatch: Minibatch
) -> list[np.ndarray]:
    inputs = [features]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    values = 1 / (1 + np.exp(-(inputs[-1] @ layers[-1][:-1] + layers[-1][-1])[:, 0]))
    slopes = (minibatch.gradient(values) * values * (1 - values) / len(values))[:, None]
    slopes = slopes.astype(np.float32)
    gradients = []
    for layer, given in zip(reversed(layers), reversed(inputs), strict=True):
        gradients.append(np.vstack([given.T @ slopes, slopes.sum(axis=0)]))
        if given is not features:
            slopes = slopes @ layer[:-1].T * (given > 0)
    return gradients[::-1]

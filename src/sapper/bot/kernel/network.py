"""The learned value of a position: a small neural network from features to a chance of winning."""

from typing import Any

import cython
import numpy as np
from cython import p_float
from cython.cimports.libc.math import exp
from cython.cimports.sapper.bot.kernel.records import FIRST_LAYER, MAX_FEATURES, SECOND_LAYER

from sapper.bot.kernel.features import FEATURE_COUNT

WIDTHS = (FEATURE_COUNT, FIRST_LAYER, SECOND_LAYER, 1)


class Network:
    def __init__(self, layers: list[Any]) -> None:
        """Each layer is a matrix with a row for each input, and a last row of biases."""
        shapes = [(WIDTHS[index] + 1, WIDTHS[index + 1]) for index in range(3)]
        if [layer.shape for layer in layers] != shapes or FEATURE_COUNT >= MAX_FEATURES:
            raise ValueError("the weights do not fit the network")
        self.feature_count = FEATURE_COUNT
        self.weights = np.concatenate(layers, axis=None, dtype=np.float32)

    def win_chance(self, features: p_float) -> cython.double:
        first = cython.declare(cython.float[FIRST_LAYER])
        second = cython.declare(cython.float[SECOND_LAYER])
        logit = cython.declare(cython.float[1])
        weights = cython.address(self.weights[0])
        weights = _apply(weights, features, self.feature_count, first, FIRST_LAYER)
        _rectify(first, FIRST_LAYER)
        weights = _apply(weights, first, FIRST_LAYER, second, SECOND_LAYER)
        _rectify(second, SECOND_LAYER)
        _apply(weights, second, SECOND_LAYER, logit, 1)
        return 1 / (1 + exp(-logit[0]))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _apply(
    weights: p_float, inputs: p_float, height: cython.int, outputs: p_float, width: cython.int
) -> p_float:
    """Apply one layer, and return the weights of the next."""
    # About half the inputs are zero. Listing the others first is faster than a test on each.
    rows = cython.declare(cython.int[MAX_FEATURES])
    count: cython.int = 0
    for row in range(height):
        rows[count] = row
        count += inputs[row] != 0
    for column in range(width):
        outputs[column] = weights[height * width + column]
    for index in range(count):
        factor, line = inputs[rows[index]], weights + rows[index] * width
        for column in range(width):
            outputs[column] += factor * line[column]
    return weights + (height + 1) * width


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _rectify(values: p_float, count: cython.int) -> cython.void:
    for index in range(count):
        values[index] = max(values[index], 0)

"""The one source of randomness: SplitMix64 (Steele, Lea and Flood, 2014).

Its whole state is one 64-bit word, which starts as the seed. Seeds are shared between players,
so its output must never change.
"""

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t

GOLDEN_STEP = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
FIRST_MIXER = cython.declare(uint64_t, 0xBF58476D1CE4E5B9)
SECOND_MIXER = cython.declare(uint64_t, 0x94D049BB133111EB)


def mix(bits: uint64_t) -> uint64_t:
    """Scramble a word, one to one. It serves as a hash too."""
    bits = (bits ^ (bits >> 30)) * FIRST_MIXER
    bits = (bits ^ (bits >> 27)) * SECOND_MIXER
    return bits ^ (bits >> 31)


def next_bits(state: cython.pointer[uint64_t]) -> uint64_t:
    state[0] += GOLDEN_STEP
    return mix(state[0])


def next_below(state: cython.pointer[uint64_t], bound: uint32_t) -> uint32_t:
    """A uniform integer under `bound`, by Lemire's multiplication with rejection."""
    while True:
        product: uint64_t = (next_bits(state) >> 32) * bound
        low = cython.cast(uint32_t, product)
        if low >= bound or low >= cython.cast(uint32_t, -bound) % bound:
            return cython.cast(uint32_t, product >> 32)


def next_fraction(state: cython.pointer[uint64_t]) -> cython.double:
    """A uniform number from 0 up to, but not including, 1."""
    return (next_bits(state) >> 11) / 9007199254740992.0


def child_seed(seed: uint64_t, index: uint64_t) -> uint64_t:
    """The seed of item `index` in a run. Runs with nearby seeds share no items."""
    return mix(mix(seed) + (index + 1) * GOLDEN_STEP)


@cython.cclass
class Rng:
    """The generator, for Python code."""

    state: uint64_t

    def __init__(self, seed: int) -> None:
        self.state = seed

    def bits(self) -> int:
        return int(next_bits(cython.address(self.state)))

    def below(self, bound: int) -> int:
        return int(next_below(cython.address(self.state), bound))

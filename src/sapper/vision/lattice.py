"""Proposes lattices: evenly spaced lines that a board's cells might lie between."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from sapper.vision.edges import Edges, smoothed
from sapper.vision.rectangles import best_rectangle
from sapper.vision.tiles import Floats

LEAST_PITCH = 10.5
_MOST_PITCH = 400
_PITCHES_PER_AXIS = 6
_PROPOSALS = 7


class Ruler(NamedTuple):
    """Lines along one axis: line number n lies at `origin + n * pitch` pixels."""

    origin: float
    pitch: float

    def lines(self, first: int, last: int) -> Floats:
        return self.origin + self.pitch * np.arange(first, last + 1)

    def nearest(self, place: float) -> int:
        return round((place - self.origin) / self.pitch)


class Proposal(NamedTuple):
    """Each member is a pair: for y, and for x."""

    rulers: tuple[Ruler, Ruler]
    """Their lines run either between the cells or through their middles."""
    spans: tuple[tuple[float, float], ...]
    """Roughly where the picture repeats at these pitches, in pixels."""
    centre: tuple[float, ...]
    """Where it does so most."""


def propose(edges: tuple[Edges, Edges]) -> Iterator[Proposal]:
    for pitches in _pitch_pairs(edges):
        repeats = [_repeats(edges[axis], pitches[axis], pitches[1 - axis]) for axis in (0, 1)]
        rows, cols = np.minimum(repeats[0].T.shape, repeats[1].shape)
        # Text and stripes repeat one way. A board repeats both ways.
        both = np.sqrt(repeats[0].T[:rows, :cols] * repeats[1][:rows, :cols])
        if not both.any():
            continue
        box = best_rectangle(both - 0.25 * both.max())
        spans = tuple((s.start * p, (s.stop + 0.5) * p) for s, p in zip(box, pitches, strict=True))
        density = smoothed(smoothed(both, 2, 5).T, 2, 5).T[box]
        peak = np.unravel_index(density.argmax(), density.shape)
        centre = tuple(spans[axis][0] + (int(peak[axis]) + 1) * pitches[axis] for axis in (0, 1))
        down, across = (
            fit_ruler(edges[axis].profile(*spans[1 - axis]), spans[axis], pitches[axis])
            for axis in (0, 1)
        )
        yield Proposal((down, across), spans, centre)


def fit_ruler(profile: Floats, span: tuple[float, float], pitch: float) -> Ruler:
    """Refine a pitch, and put a line where the repeated pattern is most nearly symmetric."""
    start = max(int(span[0]), 0)
    part = profile[start : max(int(span[1]), start + 1)]
    length = 1 << (32 * len(part)).bit_length()
    spectrum = np.fft.rfft(part - part.mean(), length)
    pitches = pitch * np.linspace(0.975, 1.025, 201)
    orders = np.arange(1, min(int(pitch / 2.1), 12) + 1)
    harmonics = spectrum[np.rint(length * orders / pitches[:, None]).astype(int)]
    best = int((np.abs(harmonics) ** 2).sum(axis=1).argmax())
    phases = np.linspace(0, 0.5, 50, endpoint=False)
    turns = np.exp(4j * np.pi * orders * phases[:, None])
    symmetry = (turns @ (harmonics[best] ** 2 / orders)).real
    return Ruler(float(start + phases[symmetry.argmax()] * pitches[best]), float(pitches[best]))


def _pitch_pairs(edges: tuple[Edges, Edges]) -> list[tuple[float, float]]:
    """The likeliest heights and widths of a cell."""
    longest = min(max(axis.strength.shape[1] for axis in edges) / 2.5, _MOST_PITCH)
    pitches = np.exp(np.arange(np.log(LEAST_PITCH), np.log(longest), 0.003))
    scores = [_pitch_scores(axis, pitches) for axis in edges]
    pairs = set(product(*map(_peaks, scores)))
    pairs |= {(at, at) for score in (*scores, scores[0] * scores[1]) for at in _peaks(score)}

    def worth(pair: tuple[int, ...]) -> float:
        squareness = np.exp(-2.5 * abs(np.log(pitches[pair[0]] / pitches[pair[1]])))
        return float((scores[0][pair[0]] + 0.02) * (scores[1][pair[1]] + 0.02) * squareness)

    chosen: list[tuple[int, int]] = []
    for y, x in sorted(pairs, key=worth, reverse=True):
        is_new = all(max(abs(y - other[0]), abs(x - other[1])) > 8 for other in chosen)
        if is_new and 0.55 < pitches[y] / pitches[x] < 1.8:
            chosen.append((y, x))
    return [(float(pitches[y]), float(pitches[x])) for y, x in chosen[:_PROPOSALS]]


def _pitch_scores(edges: Edges, pitches: Floats) -> Floats:
    """From 0 to 1: how well the edges match themselves when shifted by a few times each pitch."""
    length = edges.strength.shape[1]
    size = 1 << (2 * length - 1).bit_length()
    spectra = np.fft.rfft(edges.strength, size)
    match = np.fft.irfft((spectra.real**2 + spectra.imag**2).sum(axis=0))[:length]

    def comb(pitches: Floats) -> Floats:
        shifts = pitches[:, None] * np.arange(1, 5)
        mean: Floats = np.interp(shifts, np.arange(length), match, right=0).mean(axis=1).clip(0)
        return mean

    # A multiple of the true pitch matches as well, but then so does a part of it.
    score = (comb(pitches) - 0.7 * np.max([comb(pitches / n) for n in (2, 3, 5)], axis=0)).clip(0)
    scaled: Floats = score / (score.max() + 1e-9)
    return scaled


def _peaks(score: Floats) -> list[int]:
    padded = np.pad(score, 1)
    peaks = np.flatnonzero((score > padded[:-2]) & (score >= padded[2:]))
    return [int(at) for at in peaks[np.argsort(-score[peaks])][:_PITCHES_PER_AXIS]]


def _repeats(edges: Edges, pitch: float, other_pitch: float) -> Floats:
    """For blocks the size of a cell: how well their edges match those one cell further on."""
    here = edges.strength
    whole, part = int(pitch), pitch % 1
    padded = np.pad(here, ((0, 0), (0, whole + 1)))
    match = here * (padded[:, whole:-1] * (1 - part) + padded[:, whole + 1 :] * part)
    match = np.add.reduceat(match, np.arange(0, match.shape[1], pitch).astype(int), axis=1)
    match = np.add.reduceat(match, np.arange(0, len(match), other_pitch / edges.band).astype(int))
    repeats: Floats = np.sqrt(smoothed(smoothed(match, 2, 3).T, 2, 3).T.clip(0))
    return repeats

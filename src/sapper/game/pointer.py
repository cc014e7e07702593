"""Where the pointer went during a game, and its packing for the database."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.rules.level import Level

# A row of (milliseconds on the game's clock, x, y, buttons) for each sample.
Track: TypeAlias = NDArray[np.int64]

SCALE = 16  # x and y count these parts of a cell's side
LEFT, RIGHT, MIDDLE = 1, 2, 4  # as in a browser's `MouseEvent.buttons`
MAX_PACKED_BYTES = 20_000
_MAX_SAMPLES = 2**20
_INTERVAL = 20  # in milliseconds
_VERSION = b"\1"


class PointerSample(NamedTuple):
    """The pointer from this time until the next sample. (0.5, 0.5) is the first cell's middle.

    `buttons` is the sum of those that are held: 1 left, 2 right, 4 middle.
    """

    seconds: float
    row: float
    col: float
    buttons: int


def samples_of(track: Track) -> tuple[PointerSample, ...]:
    return tuple(
        PointerSample(time / 1000, y / SCALE, x / SCALE, buttons)
        for time, x, y, buttons in track.tolist()
    )


def track_of(samples: Iterable[tuple[float, float, float, int]], level: Level) -> Track:
    """From samples as a front end records them. Places are kept to one cell off the board."""
    seconds, rows, cols, buttons = numbers = np.array(list(samples), float).reshape(-1, 4).T
    if not (np.abs(numbers) < 1e9).all():
        raise InvalidArgument(_("a sample of the pointer has a number that is out of range"))
    times = np.maximum.accumulate((seconds * 1000).round().clip(0))
    x, y = cols.clip(-1, level.cols + 1) * SCALE, rows.clip(-1, level.rows + 1) * SCALE
    track = np.floor(np.column_stack([times, x, y, buttons % 8])).astype(np.int64)
    return _thinned(track, _INTERVAL)


def pack(track: Track) -> bytes:
    """A long game keeps fewer samples, to fit MAX_PACKED_BYTES, but every press and release.

    Version 1 is the byte 1 and a zlib stream of the steps from each sample to the next, as
    zigzag-coded 64-bit numbers: the lowest bytes of the times, then their next bytes, and so on,
    and then the same for x, y and the buttons. Bytes that are alike compress best side by side.
    """
    interval = _INTERVAL
    while True:
        steps = np.diff(track, axis=0, prepend=0)
        planes = (steps << 1 ^ steps >> 63).astype("<i8", order="C").view(np.uint8).T
        packed = _VERSION + zlib.compress(planes.tobytes())
        if len(packed) <= MAX_PACKED_BYTES or interval > track[-1, 0]:
            return packed
        interval += interval // 2
        track = _thinned(track, interval)


def stored_track(packed: bytes | None) -> Track | None:
    """The inverse of `pack`. None if the bytes are damaged, since a game is whole without them."""
    if not packed or packed[:1] != _VERSION:
        return None
    stream = zlib.decompressobj()
    try:
        planes = stream.decompress(packed[1:], 32 * _MAX_SAMPLES)
    except zlib.error:
        return None
    if not stream.eof or len(planes) % 32:
        return None
    coded = np.frombuffer(planes, np.uint8).reshape(32, -1).T.copy().view("<i8")
    track: Track = (coded >> 1 ^ -(coded & 1)).cumsum(axis=0)
    return track


def extended(packed: bytes | None, more: Track) -> bytes:
    """A packed track, with those of these samples that come after it."""
    if (track := stored_track(packed)) is not None and len(track):
        more = np.concatenate([track, more[more[:, 0] >= track[-1, 0]]])
    return pack(more)


def _thinned(track: Track, interval: int) -> Track:
    """The last sample in each interval, and each at which the buttons change."""
    is_last = np.diff(track[:, 0] // interval, append=-1) != 0
    return track.compress(is_last | (np.diff(track[:, 3], prepend=0) != 0), axis=0)

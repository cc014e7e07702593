"""Moves as bytes. This is part of the stored format."""

import struct
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sapper.errors import InvalidArgument
from sapper.game.moves import MAX_SECONDS, Move, MoveKind
from sapper.rules.level import Level

# A move is its kind's place in _KINDS, row, column and seconds.
_MOVE = struct.Struct("<BIId")
_FIELDS = np.dtype([("kind", "u1"), ("row", "<u4"), ("col", "<u4"), ("seconds", "<f8")])
_KINDS = (MoveKind.REVEAL, MoveKind.FLAG, MoveKind.CHORD)

MOVE_BYTES = _MOVE.size


def pack(moves: Sequence[Move]) -> bytes:
    if isinstance(moves, PackedMoves):
        return moves.data
    return b"".join(_MOVE.pack(_KINDS.index(it.kind), *it.cell, it.seconds) for it in moves)


class PackedMoves(Sequence[Move]):
    """Checked at once, but unpacked only when read: an export or a merge never reads them."""

    def __init__(self, data: bytes, level: Level, in_time_order: bool = True) -> None:
        """Raises InvalidArgument unless these are moves on a board of this level."""
        if len(data) % MOVE_BYTES:
            raise InvalidArgument("its moves are cut short")
        self.data = data
        if not data:
            return
        moves = np.frombuffer(data, _FIELDS)
        times = moves["seconds"]
        is_right = (moves["kind"] < len(_KINDS)) & (times >= 0) & (times <= MAX_SECONDS)
        is_right &= (moves["row"] < level.rows) & (moves["col"] < level.cols)
        if not is_right.all() or (in_time_order and (times[1:] < times[:-1]).any()):
            raise InvalidArgument("its moves make no sense")

    @property
    def has_reveals(self) -> bool:
        return any(_KINDS[kind] is not MoveKind.FLAG for kind in self.data[::MOVE_BYTES])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedMoves) and self.data == other.data

    def __hash__(self) -> int:
        return hash(self.data)

    def __len__(self) -> int:
        return len(self.data) // MOVE_BYTES

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __iter__(self) -> Iterator[Move]:
        for kind, row, col, seconds in _MOVE.iter_unpack(self.data):
            yield Move(_KINDS[kind], (row, col), seconds)

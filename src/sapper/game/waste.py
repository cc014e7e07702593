"""Which clicks of a game did not help to clear the board, and how."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from sapper.game.moves import Move, MoveKind
from sapper.game.replay import Replay, details_of, field_at_start
from sapper.rules import grid
from sapper.rules.grid import Cell
from sapper.rules.layout import Layout


class Waste(StrEnum):
    IDLE_REVEAL = "idle-reveal"  # of a cell that was open or flagged, or off the board
    IDLE_FLAG = "idle-flag"  # on an open cell, or off the board
    IDLE_CHORD = "idle-chord"  # with the wrong number of flags around it, or nothing to open
    UNDONE = "undone"  # a move that was taken back
    REMOVED_FLAG = "removed-flag"  # putting on a flag that no chord used, or taking any flag off
    UNUSED_FLAG = "unused-flag"  # it stayed, and no chord used it
    OPENING_EDGE = "opening-edge"  # it opened only what an opening uncovers, and led to no chord


class WastedClick(NamedTuple):
    """`moves_before` counts the moves of the replay that were made before the click."""

    how: Waste
    click: Move
    moves_before: int


_IDLE = dict(zip(MoveKind, (Waste.IDLE_REVEAL, Waste.IDLE_FLAG, Waste.IDLE_CHORD), strict=True))


def wasted_clicks(replay: Replay) -> list[WastedClick]:
    """The wasted clicks whose cell and time are known, in the order of play."""
    times = [move.seconds for move in replay.moves]
    wasted = [
        WastedClick(_IDLE[click.kind], click, bisect_right(times, click.seconds))
        for click in details_of(replay).idle_clicks
    ]
    wasted += [WastedClick(how, replay.moves[index], index) for index, how in _wasted_moves(replay)]
    return sorted(wasted, key=lambda it: (it.moves_before, it.click.seconds))


def waste_counts(replay: Replay) -> Counter[Waste]:
    """Every wasted click, those included of which a replay has kept only the count."""
    counts = Counter(click.how for click in wasted_clicks(replay))
    placed = Counter(click.kind for click in (*replay.moves, *details_of(replay).idle_clicks))
    undos = replay.undos
    for kind, attempts in zip(MoveKind, replay.clicks, strict=True):
        unplaced = max(attempts - placed[kind], 0)
        undone = min(unplaced, undos)
        undos -= undone
        counts[Waste.UNDONE] += undone
        counts[_IDLE[kind]] += unplaced - undone
    return +counts


def _wasted_moves(replay: Replay) -> Iterator[tuple[int, Waste]]:
    """A move is in doubt until a chord makes use of its flag, or of a cell that it opened."""
    field, layout = field_at_start(replay), replay.layout
    flags: dict[Cell, int] = {}  # the move that put each there
    edges: dict[Cell, int] = {}  # the move that opened each, and cleared no 3BV
    in_doubt: dict[int, Waste] = {}
    for index, move in enumerate(replay.moves):
        targets = field.targets(move.kind, move.cell)
        if not targets:
            yield index, _IDLE[move.kind]
            continue
        field.apply_to(move.kind, targets)
        if move.kind is MoveKind.FLAG:
            if (put := flags.pop(move.cell, None)) is None:
                flags[move.cell], in_doubt[index] = index, Waste.UNUSED_FLAG
            else:
                in_doubt[index] = Waste.REMOVED_FLAG
                if put in in_doubt:
                    in_doubt[put] = Waste.REMOVED_FLAG
            continue
        if move.kind is MoveKind.CHORD:
            around = grid.neighbors(move.cell, layout.rows, layout.cols)
            for used in (edges.get(move.cell), *map(flags.get, around)):
                if used is not None:
                    in_doubt.pop(used, None)
        if all(_is_edge(layout, cell) for cell in targets) and not field.is_over:
            edges |= dict.fromkeys(targets, index)
            in_doubt[index] = Waste.OPENING_EDGE
    yield from in_doubt.items()


def _is_edge(layout: Layout, cell: Cell) -> bool:
    """Whether the cell is a clue that borders an opening."""
    counts = layout.counts
    around = grid.neighbors(cell, layout.rows, layout.cols)
    return counts.item(cell) > 0 and any(counts.item(near) == 0 for near in around)

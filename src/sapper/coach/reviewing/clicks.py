"""Which clicks of a game were lost, as a chess engine's evaluation shows which moves were.

The shortest route knows the mines, and the player did not. So a lost click counts as *savable*
only if moves that were proved at the time would have opened the same cells and lost fewer.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from sapper.efficiency.routes import Route, RouteFinder, fewest_clicks
from sapper.game.field import Field
from sapper.game.moves import Move, MoveKind
from sapper.game.replay import Replay, field_at_start
from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.solver.analysis import analyze

# For a figure that is shown in passing, and left out if the board is too tangled.
QUICK_TIMEOUT = 0.5

_TIMEOUT = 6.0
_ANALYSIS_TIMEOUT = 0.2
_MOST_CELLS = 10_000
_MOST_IN_A_STRETCH = 12


@dataclass(frozen=True)
class Loss:
    """The flags from `replay.moves[index]` on and the move after them lost `clicks`.

    The `better` moves would have saved the `savable` ones; with none savable, they take hindsight.
    """

    index: int
    clicks: int
    savable: int
    better: tuple[Move, ...]


@dataclass(frozen=True)
class ClickLine:
    """`totals[i]` is the fewest moves in which the game could still end after its first `i`.

    A fatal move has no entry. The line stops early, and is not `exact`, if the time ran out.
    """

    totals: tuple[int, ...]
    losses: tuple[Loss, ...]
    exact: bool


def idle_click_count(replay: Replay) -> int:
    """The clicks that changed nothing or were undone. Each is lost, and was savable."""
    return max(sum(replay.clicks) - len(replay.moves), 0)


def fewest_at_start(replay: Replay) -> int | None:
    """The first total of the line alone. None if it takes too long."""
    route = fewest_clicks(replay.layout, field_at_start(replay).position, QUICK_TIMEOUT)
    return len(route.moves) if route.exact else None


def click_line(
    replay: Replay, timeout: float = _TIMEOUT, first_timeout: float = _TIMEOUT
) -> ClickLine:
    """It is empty for a large board, and if its first total takes over `first_timeout`."""
    if replay.layout.rows * replay.layout.cols > _MOST_CELLS:
        return ClickLine((), (), False)
    finder, began = RouteFinder(replay.layout), time.monotonic()
    field, before = field_at_start(replay), field_at_start(replay)
    route, deadline = finder.find(field.view, began + first_timeout), began + timeout
    if not route.exact:
        return ClickLine((), (), False)
    totals = [len(route.moves)]
    losses: list[Loss] = []
    for start, stretch in _stretches(replay):
        shortest = route
        for move in stretch:
            opened = [] if move.kind is MoveKind.FLAG else field.targets(move.kind, move.cell)
            field.apply(move.kind, move.cell)
            route = finder.find(field.view, deadline, at_least=len(route.moves) - 1)
            if field.exploded or not route.exact or time.monotonic() > deadline:
                return ClickLine(tuple(totals), tuple(losses), bool(field.exploded))
            totals.append(len(totals) + len(route.moves))
        if lost := totals[-1] - totals[start]:
            savable, better = _best_proved_way(before, opened, finder, deadline, shortest, lost)
            losses.append(Loss(start, lost, savable, better or _part_of(shortest, before, opened)))
        for move in stretch:
            before.apply(move.kind, move.cell)
    return ClickLine(tuple(totals), tuple(losses), True)


def _stretches(replay: Replay) -> Iterator[tuple[int, Sequence[Move]]]:
    """Each reveal or chord with the flags before it, and the index of the first of them."""
    start = 0
    for end, move in enumerate(replay.moves, 1):
        if move.kind is not MoveKind.FLAG or end - start == _MOST_IN_A_STRETCH:
            yield start, replay.moves[start:end]
            start = end
    if start < len(replay.moves):
        yield start, replay.moves[start:]


@contextmanager
def _trying(field: Field, moves: Sequence[Move]) -> Iterator[int]:
    """Play the moves for a while. It gives the number of them that changed something."""
    played = sum(field.apply(move.kind, move.cell) for move in moves)
    yield played
    for _ in range(played):
        field.undo()


def _best_proved_way(
    field: Field,
    cells: Sequence[Cell],
    finder: RouteFinder,
    deadline: float,
    shortest: Route,
    lost: int,
) -> tuple[int, tuple[Move, ...]]:
    """How many of the `lost` clicks proved moves would have saved, and those moves."""
    best: tuple[int, tuple[Move, ...]] = 0, ()
    for moves in _proved_ways(field, cells):
        with _trying(field, moves) as played:
            rest = finder.clicks_nearby(field.view, deadline)
        saved = lost - (played + rest - len(shortest.moves))
        best = max(best, (saved, moves), key=lambda it: it[0])
        if saved == lost:
            break
    return best


def _proved_ways(field: Field, cells: Sequence[Cell]) -> Iterator[tuple[Move, ...]]:
    """The ways to open these cells by proved moves: one by one, or by a chord and then the rest."""
    if not field.open_count:
        return
    position = field.position
    chances = analyze(position, timeout=_ANALYSIS_TIMEOUT).probabilities
    if any(chances[cell] or field.shown(cell) == FLAG for cell in cells):
        return
    clues = {it for cell in cells for it in position.neighbors(cell) if field.shown(it) < HIDDEN}
    for clue in sorted(clues):
        around = position.neighbors(clue)
        mines = {it for it in around if chances[it] == 1}
        if len(mines) == field.shown(clue) and around & position.flags <= mines:
            flags = [Move(MoveKind.FLAG, it) for it in sorted(mines - position.flags)]
            rest = [Move(MoveKind.REVEAL, it) for it in cells if it not in around]
            yield (*flags, Move(MoveKind.CHORD, clue), *rest)
    yield tuple(Move(MoveKind.REVEAL, cell) for cell in cells)


def _part_of(route: Route, field: Field, cells: Sequence[Cell]) -> tuple[Move, ...]:
    """The moves by which a route opens these cells, with the flags that its chords there need."""
    position, hidden, found = field.position, set(cells), []
    with ExitStack() as played:
        for move in route.moves:
            if not hidden:
                break
            played.enter_context(_trying(field, [move]))
            if opened := {cell for cell in hidden if field.shown(cell) < HIDDEN}:
                hidden -= opened
                if move.kind is MoveKind.CHORD:
                    around = sorted(position.neighbors(move.cell) - position.flags)
                    found += [Move(MoveKind.FLAG, it) for it in around if field.shown(it) == FLAG]
                found.append(move)
    return tuple(dict.fromkeys(found))

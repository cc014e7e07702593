"""Lends out engines. Building one takes longer than analysing an expert position with it."""

from sapper.rules.checks import check_size
from sapper.rules.position import Position
from sapper.solver.kernel.engine import Engine

MAX_SOLVER_CELLS = 1_000_000

# Codes in a view, as in `kernel/records.pxd`.
ASSUMED_SAFE = 12
ASSUMED_MINE = 13

_MAX_IDLE_BYTES = 8_000_000
_MAX_IDLE_SHAPES = 4
# Taking from a dict and putting back are atomic, so threads never share an engine.
_idle: dict[tuple[int, ...], Engine] = {}


def check_solvable(position: Position) -> None:
    """Refuse a position that is too large, or has no mine count."""
    check_size(position.rows, position.cols, MAX_SOLVER_CELLS, "the solver")
    _ = position.level


def borrow_engine(position: Position) -> Engine:
    engine = _idle.pop(position._view.shape, None)
    if engine is None or position._mine_count is None:
        check_solvable(position)
    return engine or Engine(position.rows, position.cols)


def return_engine(position: Position, engine: Engine) -> None:
    if engine.footprint() <= _MAX_IDLE_BYTES:
        if len(_idle) >= _MAX_IDLE_SHAPES:
            _idle.clear()
        _idle[position._view.shape] = engine

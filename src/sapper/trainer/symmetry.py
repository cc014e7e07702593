"""The same position, turned or mirrored."""

from sapper.rules.position import Position, position_from_view, view_grid


def symmetry_count(position: Position) -> int:
    """A quarter turn is left out where it would change the board's shape on the screen."""
    return 8 if position.rows == position.cols else 4


def turned(position: Position, symmetry: int) -> Position:
    """The three bits of `symmetry` flip left to right, top to bottom, and rows to columns."""
    view = view_grid(position)
    view = view[:, ::-1] if symmetry & 1 else view
    view = view[::-1] if symmetry & 2 else view
    view = view.T if symmetry & 4 else view
    return position_from_view(view.copy(order="C"), position.mine_count)

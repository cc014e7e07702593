"""`.mgb`, the boards of Minegauler: a JSON object, in which a mine is `[x, y]`."""

from dataclasses import dataclass
from typing import Any

from sapper.errors import ParseError, damaged, reading
from sapper.formats.contents import other_rules
from sapper.i18n import _
from sapper.rules.layout import Layout
from sapper.typed import validated

# With several mines allowed in a cell, the same clues prove less.
_USUAL_RULES = {"type": "regular", "reach": 8, "per_cell": 1}


@dataclass
class _Board:
    x_size: int
    y_size: int
    mine_coords: list[Any]
    mines: int | None = None


def read(record: dict[str, Any]) -> Layout:
    for key, usual in _USUAL_RULES.items():
        if record.get(key, usual) != usual:
            raise other_rules("Minegauler", key, record[key])
    with reading("Minegauler"):
        board = validated(record, _Board, "$", ignore_extra=True)
        mines = [pair[::-1] if isinstance(pair, list) else pair for pair in board.mine_coords]
        layout = Layout.from_mines(mines, board.y_size, board.x_size)
    if layout.mine_count < len(mines):
        raise ParseError(
            _("this Minegauler board has several mines in a cell: sapper plays with one")
        )
    if board.mines not in (None, len(mines)):
        raise damaged("Minegauler", f'"mines" is {board.mines}, but "mine_coords" has {len(mines)}')
    return layout

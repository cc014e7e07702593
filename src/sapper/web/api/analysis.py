"""The analysis board."""

from typing import Annotated

from sapper.errors import InvalidArgument
from sapper.rules.position import Position
from sapper.store.settings import MAX_SCREEN_SIDE
from sapper.web.analysis_view import analysis_view, diagram_of
from sapper.web.api.checking import FileName, MaxLength

_SIDE = MaxLength(MAX_SCREEN_SIDE)


def of_diagram(board: Annotated[list[Annotated[str, _SIDE]], _SIDE], mine_count: int) -> object:
    if set("".join(board)) - set("012345678.F"):
        raise InvalidArgument("a cell of the board is 0 to 8, a full stop or F")
    return analysis_view(Position.parse("\n".join(board), mine_count))


def read_diagram(data: bytes, name: FileName = "") -> object:
    return diagram_of(data, name)

"""The analysis board."""

from typing import Annotated

from sapper.errors import InvalidArgument
from sapper.formats import detection
from sapper.formats.files import extension_of, naming
from sapper.present.analysis import analysis_view, usual_level
from sapper.rules.level import Level
from sapper.rules.position import Position, position_picture
from sapper.store.settings import MAX_SCREEN_SIDE, check_fits_screen
from sapper.web.api.checking import FileName, MaxLength

_SIDE = MaxLength(MAX_SCREEN_SIDE)


def of_diagram(board: Annotated[list[Annotated[str, _SIDE]], _SIDE], mine_count: int) -> object:
    if set("".join(board)) - set("012345678.F"):
        raise InvalidArgument("a cell of the board is 0 to 8, a full stop or F")
    return analysis_view(Position.parse("\n".join(board), mine_count))


def read_diagram(data: bytes, name: FileName = "") -> object:
    """The position in a file or pasted text, ready to be edited."""
    with naming(name):
        boards = detection.read(data, extension_of(name))
        position = boards.read(0).as_position()
        check_fits_screen(Level(position.rows, position.cols, 0))
    mine_count = position.mine_count
    notice = f"This is the first of {boards.size} boards." if boards.size > 1 else ""
    if mine_count is None and (level := usual_level(position)):
        mine_count = level.mine_count
        notice = f"No mine count was given, so it is {mine_count}, as on {level.name}."
    elif mine_count is None:
        notice = "The position does not give its mine count: please set it."
    board = position_picture(position).splitlines()
    return {"board": board, "mine_count": mine_count, "notice": notice}

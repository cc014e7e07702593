"""The analysis board."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

import numpy as np

from sapper.errors import InvalidArgument
from sapper.formats import detection
from sapper.formats.files import extension_of, naming
from sapper.i18n import _
from sapper.present.analysis.findings import Findings
from sapper.present.analysis.heat_map import heat_map_svg
from sapper.present.analysis.screen import AnalysisView, analysis_view, wrong_count_view
from sapper.present.hint import AdviceView, why_view
from sapper.rules.doubts import Doubts
from sapper.rules.grid import Cell
from sapper.rules.level import Level
from sapper.rules.position import Position, position_picture, with_doubts, with_usual_mine_count
from sapper.rules.prose import sentence
from sapper.store.settings import MAX_SCREEN_SIDE, check_fits_screen
from sapper.typed import MaxLength
from sapper.vision import reading
from sapper.vision.limits import check_picture_size
from sapper.web.api.validation import FileName, Rows, Word

_Cells: TypeAlias = Annotated[list[Cell], MaxLength(MAX_SCREEN_SIDE**2)]
_Words: TypeAlias = Annotated[list[Word], MaxLength(5)]


@dataclass(frozen=True)
class Draft:
    """A position as it is being edited.

    In `board`, `?` is an unknown cell. `guessed` has the guessed walls, and perhaps "mine count".
    """

    board: Rows
    mine_count: int | None = None
    cut: _Words = field(default_factory=list)
    guessed: _Words = field(default_factory=list)
    doubtful: _Cells = field(default_factory=list)

    @classmethod
    def of(cls, position: Position) -> "Draft":
        check_fits_screen(Level(position.rows, position.cols, 0))
        doubts = position.doubts
        board = [list(line) for line in position_picture(position).splitlines()]
        for row, col in doubts.unknown:
            board[row][col] = "?"
        guessed = [it for it in doubts.assumptions if isinstance(it, str)]
        lines = list(map("".join, board))
        return cls(lines, position.mine_count, list(position.cut), guessed, sorted(doubts.cells))

    def position(self, with_count: bool = True) -> Position:
        if set("".join(self.board)) - set("012345678.F?"):
            raise InvalidArgument("a cell of the board is 0 to 8, a full stop, F or ?")
        position = Position.parse("\n".join(self.board)).as_piece(self.cut)
        if with_count and self.mine_count is not None:
            position = position.with_mine_count(self.mine_count)
        unknown = (
            (row, col)
            for row, line in enumerate(self.board)
            for col, symbol in enumerate(line)
            if symbol == "?"
        )
        return with_doubts(position, Doubts.of([*self.guessed, *self.doubtful], unknown))


@dataclass(frozen=True)
class Tiles:
    """Where the cells lie in a picture. Cells that look alike have the same number in `groups`.

    The lines of a tilted photograph come with the matrix that maps them to it, row by row.
    """

    ys: Sequence[float]
    xs: Sequence[float]
    perspective: Sequence[float] | None
    groups: Sequence[Sequence[int]]


@dataclass(frozen=True)
class OpenedPosition:
    """`code` is the board's, if the file says where its mines are."""

    draft: Draft
    notices: list[str]
    tiles: Tiles | None = None
    code: str = ""


def findings(draft: Draft) -> AnalysisView:
    draft.position(with_count=False)  # any fault but the count's is a refusal
    try:
        position = draft.position()
    except InvalidArgument as error:
        return wrong_count_view(str(error))
    return analysis_view(position)


def why(draft: Draft, cell: Cell) -> AdviceView:
    found = Findings(draft.position())
    answer = found.why(cell, use_flags=True)
    return why_view(found.explainer_for(cell).analysis.position, answer)


def as_text(draft: Draft) -> str:
    return str(draft.position())


def as_svg(draft: Draft) -> str:
    return heat_map_svg(Findings(draft.position()))


def read_file(data: bytes, name: FileName = "") -> OpenedPosition:
    """The position in a file, pasted text or a link."""
    with naming(name):
        boards = detection.read(data, extension_of(name))
        contents = boards.read(0)
        position = contents.as_position()
        # A link shows just what its sender saw.
        is_link = contents.format == "link"
        draft = Draft.of(position if is_link else with_usual_mine_count(position)[0])
    notices = [str(sentence(contents.notice))] if contents.notice else []
    if boards.size > 1:
        notices.insert(0, _("This is the first of {count} boards.", count=boards.size))
    return OpenedPosition(draft, notices, code=contents.layout.code if contents.layout else "")


def read_picture(
    data: bytes,
    width: int,
    height: int,
    grid: tuple[float, float, float, float, int, int] | None = None,
) -> OpenedPosition:
    """The browser has decoded the picture: `data` is its RGB pixels, deflated."""
    check_picture_size(width, height)
    size = 3 * width * height
    try:
        pixels = np.frombuffer(zlib.decompressobj().decompress(data, size + 1), np.uint8)
        pixels = pixels.reshape(height, width, 3)
    except (zlib.error, ValueError):
        raise InvalidArgument(f"those are not the pixels of a {width}x{height} picture") from None
    found = reading.read_picture(pixels, grid and reading.HandGrid(*grid))
    notices = [str(sentence(it)) for topic, it in found.remarks.items() if topic != "mines"]
    return OpenedPosition(
        Draft.of(found.position),
        notices,
        Tiles(found.ys, found.xs, found.perspective, found.groups),
    )

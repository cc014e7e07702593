"""How `sapper show` prints each kind of thing, for people and as JSON."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sapper.cli.output import console, print_blocks
from sapper.cli.rendering.board import numbered_board
from sapper.efficiency.routes import fewest_clicks
from sapper.errors import InvalidArgument
from sapper.formats import native
from sapper.formats.contents import Contents
from sapper.formats.links import calculator_link
from sapper.game.field import Field
from sapper.game.modes import mode_label
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, details_of, field_at_start, mode_name
from sapper.i18n import _, ngettext
from sapper.present.blocks import Block, Figures, Text
from sapper.present.elements import Figure
from sapper.present.formatting import duration, rate
from sapper.rules.checks import check_cell
from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.rules.layout import Layout, uncovered_picture
from sapper.rules.matrix import update_board
from sapper.rules.position import Position, position_picture, shown_grid
from sapper.rules.printable import printable
from sapper.rules.words import cell_name
from sapper.store.settings import fits_screen

# Larger boards fit no screen: they get bare rows, which cost a thousandth as much.
MAX_NUMBERED_CELLS = 40_000
MAX_CODE_CELLS = 10_000


def record_of(contents: Contents, field: Field | None) -> dict[str, Any]:
    layout = contents.layout
    board = layout or contents.as_position()
    record: dict[str, Any] = {
        "format": contents.format,
        "rows": board.rows,
        "cols": board.cols,
        "mine_count": board.mine_count,
    }
    if layout:
        record |= native.layout_fields(layout)
        record |= {"bbbv": layout.bbbv, "openings": layout.openings, "code": layout.code}
        if layout.rows * layout.cols <= MAX_CODE_CELLS:
            record |= {"zini": layout.zini, "fewest_clicks": _fewest_clicks(layout)}
            record["link"] = calculator_link(layout)
    if contents.letters is not None:
        record["mine_count"] = int(np.isin(contents.letters, [b"M", b"X"]).sum())
        record["board"] = [list(row) for row in _rows(contents.letters)]
    elif field:
        record |= {"status": field.status, "position": str(field.position)}
    elif contents.replay:
        record |= _replay_record(contents.replay)
    elif contents.position:
        record["position"] = str(contents.position)
    if picture := contents.picture:
        record |= {
            "cut": picture.position.cut,
            "doubtful": picture.doubtful,
            "shown_mines": picture.shown_mines,
        }
    return record


def print_contents(contents: Contents, field: Field | None) -> None:
    layout = contents.layout
    if contents.letters is not None:
        _print_letters(contents.letters)
        return
    blocks: list[Block] = []
    if field:
        _print_board(field.picture())
        blocks.append(Text(_progress(field)))
    elif replay := contents.replay:
        _print_board(uncovered_picture(replay.layout) if replay.won else str(replay))
        blocks += Text(_result(replay)), _replay_figures(replay)
    elif layout:
        _print_board(uncovered_picture(layout))
    elif picture := contents.picture:
        marks = {(r, c): (f"{picture.symbols[r][c]}?", "reverse") for r, c in picture.doubtful}
        console().print(numbered_board("\n".join(picture.symbols), marks))
    elif position := contents.position:
        _print_board(position_picture(position))
    blocks.append(_layout_figures(layout) if layout else _position_figures(contents.as_position()))
    print_blocks(blocks)
    if layout and layout.rows * layout.cols <= MAX_CODE_CELLS:
        # Not blocks, which a terminal would break into lines that cannot be copied.
        print(_("Board code: {code}", code=layout.code))
        print(_("For calculators: {link}", link=calculator_link(layout)))


def clicked(contents: Contents, clicks: Sequence[Cell]) -> Field | None:
    """The game that the clicks make, if any. A matrix of letters is changed in place instead."""
    if contents.letters is not None:
        for cell in clicks:
            update_board(contents.letters, cell)
        return None
    if not clicks:
        return None
    if (layout := contents.layout) is None:
        raise InvalidArgument(
            _("--click needs to know where the mines are, and this is a position")
        )
    field = field_at_start(Replay(layout, (), 0.0))
    if position := contents.position:
        for kind, cells in ((MoveKind.FLAG, position.flags), (MoveKind.REVEAL, position.clues)):
            for cell in cells:
                field.apply(kind, cell)
    for cell in clicks:
        field.apply(MoveKind.REVEAL, check_cell(cell, layout.rows, layout.cols, "--click"))
    return field


def _replay_record(replay: Replay) -> dict[str, Any]:
    return {
        "player": replay.player,
        "seconds": replay.seconds,
        "mode": mode_name(replay),
        "hinted": details_of(replay).hinted,
        "won": replay.won,
        "status": replay.status,
        "bbbv_solved": replay.bbbv_solved,
        "clicks": replay.clicks._asdict(),
    }


def _print_board(picture: str) -> None:
    if len(picture) > MAX_NUMBERED_CELLS:
        print(picture)
    else:
        console().print(numbered_board(picture))


def _print_letters(letters: NDArray[np.bytes_]) -> None:
    """Into a pipe or a file, the matrix goes in a form that `show` reads again."""
    if sys.stdout.isatty():
        _print_board("\n".join(_rows(letters)))
    else:
        sys.stdout.writelines(" ".join(row) + "\n" for row in _rows(letters))


def _rows(letters: NDArray[np.bytes_]) -> list[str]:
    return [row.tobytes().decode() for row in letters]


def _figures(named: dict[str, object]) -> Figures:
    return Figures([Figure(name, str(it)) for name, it in named.items() if it not in (None, "")])


def _fewest_clicks(layout: Layout) -> int | None:
    """Of the whole board, as its 3BV is. None if there is no quick proof."""
    if not fits_screen(layout.level):
        return None
    route = fewest_clicks(layout.with_start(None))
    return len(route.moves) if route.exact else None


def _layout_figures(layout: Layout) -> Figures:
    return _figures(
        {
            _("Layout"): f"{layout.cols}x{layout.rows}",
            _("Mines"): layout.mine_count,
            _("3BV"): layout.bbbv,
            _("Fewest clicks"): _fewest_clicks(layout),
            _("Openings"): layout.openings,
            _("cell|Start"): layout.start and cell_name(layout.start),
        }
    )


def _position_figures(position: Position) -> Figures:
    return _figures(
        {
            _("Position"): f"{position.cols}x{position.rows}",
            _("Mines"): _("not given") if position.mine_count is None else position.mine_count,
            _("Open cells"): np.count_nonzero(shown_grid(position) < HIDDEN),
            _("Flags"): np.count_nonzero(shown_grid(position) == FLAG),
        }
    )


def _replay_figures(replay: Replay) -> Figures:
    speed = replay.bbbv_per_second
    return _figures(
        {
            _("Player"): printable(replay.player),
            _("Mode"): mode_label(mode_name(replay)),
            _("Help"): _("hints") if details_of(replay).hinted else None,
            _("3BV solved"): None if replay.won else replay.bbbv_solved,
            _("3BV/s"): None if speed is None else rate(speed),
            _("Clicks"): sum(replay.clicks),
        }
    )


def _progress(field: Field) -> str:
    if field.exploded:
        return _("Lost: {cell} is a mine", cell=cell_name(field.exploded[0]))
    level = field.level
    if left := level.rows * level.cols - level.mine_count - field.open_count:
        return ngettext("{count} safe cell left", "{count} safe cells left", left)
    return _("Won: every safe cell is open")


def _result(replay: Replay) -> str:
    time = duration(replay.seconds)
    if replay.won:
        return _("The game was won in {time}.", time=time)
    if replay.status is Status.LOST:
        return _("The game was lost after {time}.", time=time)
    return _("The game stopped after {time}.", time=time)

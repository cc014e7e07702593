"""How `sapper show` prints each kind of thing, for people and as JSON."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sapper.cli.output import console
from sapper.cli.rendering.board import numbered_board
from sapper.errors import InvalidArgument
from sapper.formats import native
from sapper.formats.contents import Contents
from sapper.game.field import Field
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, field_at_start
from sapper.present.formatting import duration, rate
from sapper.rules.checks import check_cell
from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.rules.layout import Layout, uncovered_picture
from sapper.rules.matrix import update_board
from sapper.rules.position import Position, position_picture, shown_grid
from sapper.rules.printable import printable
from sapper.rules.words import amount

# Larger boards fit no screen: they get bare rows, which cost a thousandth as much.
MAX_NUMBERED_CELLS = 40_000
MAX_CODE_CELLS = 10_000


@dataclass(frozen=True)
class ShownFile:
    """A file's contents after the clicks. `field` is the game that they made."""

    contents: Contents
    field: Field | None = None

    def record(self) -> dict[str, Any]:
        contents, layout = self.contents, self.contents.layout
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
        if contents.letters is not None:
            record["mine_count"] = int(np.isin(contents.letters, [b"M", b"X"]).sum())
            record["board"] = [list(row) for row in _rows(contents.letters)]
        elif self.field:
            record |= {"status": self.field.status, "position": str(self.field.position)}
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

    def print(self) -> None:
        contents, layout = self.contents, self.contents.layout
        if contents.letters is not None:
            _print_letters(contents.letters)
            return
        if self.field:
            _print_board(self.field.picture())
            print(_progress(self.field))
        elif contents.replay:
            replay = contents.replay
            _print_board(uncovered_picture(replay.layout) if replay.won else str(replay))
            print(_result(replay))
        elif layout:
            _print_board(uncovered_picture(layout))
        elif picture := contents.picture:
            marks = {(r, c): (f"{picture.symbols[r][c]}?", "reverse") for r, c in picture.doubtful}
            console().print(numbered_board("\n".join(picture.symbols), marks))
            print(_position_summary(picture.position))
        elif position := contents.position:
            _print_board(position_picture(position))
            print(_position_summary(position))
        if layout:
            print(_layout_summary(layout))


def view_of(contents: Contents, clicks: Sequence[Cell]) -> ShownFile:
    if contents.letters is not None:
        for cell in clicks:
            update_board(contents.letters, cell)
        return ShownFile(contents)
    if not clicks:
        return ShownFile(contents)
    if (layout := contents.layout) is None:
        raise InvalidArgument("--click needs to know where the mines are, and this is a position")
    field = field_at_start(Replay(layout, (), 0.0))
    if position := contents.position:
        for kind, cells in ((MoveKind.FLAG, position.flags), (MoveKind.REVEAL, position.clues)):
            for cell in cells:
                field.apply(kind, cell)
    for cell in clicks:
        field.apply(MoveKind.REVEAL, check_cell(cell, layout.rows, layout.cols, "click"))
    return ShownFile(contents, field)


def _replay_record(replay: Replay) -> dict[str, Any]:
    return {
        "player": replay.player,
        "seconds": replay.seconds,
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


def _layout_summary(layout: Layout) -> str:
    facts = [amount(layout.mine_count, "mine"), f"3BV {layout.bbbv}"]
    facts.append(amount(layout.openings, "opening"))
    if layout.start:
        facts.append(f"start at {layout.start[0]},{layout.start[1]}")
    summary = f"Layout {layout.cols}x{layout.rows}: {', '.join(facts)}"
    is_short = layout.rows * layout.cols <= MAX_CODE_CELLS
    return f"{summary}\nBoard code: {layout.code}" if is_short else summary


def _position_summary(position: Position) -> str:
    mine_count = position.mine_count
    mines = "mine count not given" if mine_count is None else amount(mine_count, "mine")
    clues = amount(int(np.count_nonzero(shown_grid(position) < HIDDEN)), "open cell")
    flags = amount(int(np.count_nonzero(shown_grid(position) == FLAG)), "flag")
    return f"Position {position.cols}x{position.rows}: {mines}, {clues}, {flags}"


def _progress(field: Field) -> str:
    if field.exploded:
        return "Lost: {},{} is a mine".format(*field.exploded[0])
    level = field.level
    left = level.rows * level.cols - level.mine_count - field.open_count
    return f"{amount(left, 'safe cell')} left" if left else "Won: every safe cell is open"


def _result(replay: Replay) -> str:
    ending = {Status.WON: "won in", Status.LOST: "lost after"}.get(replay.status, "stopped after")
    facts = [f"{ending} {duration(replay.seconds)}"]
    if not replay.won:
        facts.append(f"{replay.bbbv_solved} 3BV solved")
    if replay.bbbv_per_second is not None:
        facts.append(f"{rate(replay.bbbv_per_second)} 3BV/s")
    facts.append(amount(sum(replay.clicks), "click"))
    player = f" of {printable(replay.player)}" if replay.player else ""
    return f"Replay{player}: {', '.join(facts)}"

"""Prints a review: its blocks, and the boards between them."""

from collections.abc import Iterable

from sapper.cli.output import console, print_blocks
from sapper.cli.rendering.board import STYLES, numbered_board, window
from sapper.play.reviewed import ReviewedGame
from sapper.present.blocks import Block
from sapper.present.review.report import MOST_BOARDS, Diagram, clicks_report, report
from sapper.rules.position import SYMBOLS, shown_grid
from sapper.rules.text import write_board

# Of a larger board, the part around the move is shown.
_MOST_ROWS, _MOST_COLS = 30, 30
_BETTER = "bold reverse green"
_PIN_SIGNS = {"chord": "C", "flag": "f"}


def print_review(game: ReviewedGame, *, is_whole: bool = True) -> None:
    _print(report(game, is_whole))


def print_clicks(game: ReviewedGame) -> None:
    _print(clicks_report(game.ending.replay, MOST_BOARDS))


def _print(parts: Iterable[Block | Diagram]) -> None:
    blocks: list[Block] = []
    for part in parts:
        if isinstance(part, Diagram):
            print_blocks(blocks)
            blocks.clear()
            _print_board(part)
        else:
            blocks.append(part)
    print_blocks(blocks)


def _print_board(diagram: Diagram) -> None:
    position, (row, col), targets, remark = diagram
    marks, pins = remark.marks, remark.pins
    clues = {it: position[it] for it in marks.get("clues", ())}
    signs = {it: (clue, f"{STYLES.get(clue, '')} reverse") for it, clue in clues.items()}
    signs |= dict.fromkeys(marks.get("safe", []) + marks.get("guess", []), ("+", _BETTER))
    signs |= {it.cell: (_PIN_SIGNS[it.kind], _BETTER) for it in pins if it.kind in _PIN_SIGNS}
    signs |= dict.fromkeys(targets, ("?", "bold reverse yellow"))
    signs |= dict.fromkeys(marks.get("clash", ()), ("!", "bold reverse red"))
    rows, cols = window(row, position.rows, _MOST_ROWS), window(col, position.cols, _MOST_COLS)
    picture = write_board(shown_grid(position)[rows, cols], SYMBOLS)
    console().print("", numbered_board(picture, signs, (rows.start, cols.start)), "", sep="\n")

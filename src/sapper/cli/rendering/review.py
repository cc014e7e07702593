"""A review in print: the verdict, the figures, the key moments with their boards, the pauses."""

from rich.console import Console
from rich.text import Text

from sapper.cli.output import console, wrapped
from sapper.cli.rendering.board import STYLES, numbered_board
from sapper.coach.reviewing.results import Review, ReviewedMove, Verdict
from sapper.coach.slides import retell, worth_reading
from sapper.game.field import Field
from sapper.game.replay import field_at_start
from sapper.present.review.summary import summary_view
from sapper.rules import grid
from sapper.rules.grid import Cell
from sapper.rules.position import SYMBOLS
from sapper.rules.printable import printable
from sapper.rules.text import write_board
from sapper.rules.words import cell_name

MOST_BOARDS = 5
MOST_LISTED = 30
# Of a larger board, the part around the move is shown.
MOST_ROWS, MOST_COLS = 30, 30
_LEGEND = "On the boards: ? the move, + a better cell, ! a wrong flag."


def print_review(review: Review) -> None:
    out = console()
    out.print(Text(wrapped(review.headline), "bold"))
    out.print()
    _print_figures(out, review)
    _print_key_moments(out, review)
    if review.pauses:
        out.print(Text("\nLongest pauses", "bold"))
    for pause in review.pauses:
        began = review.replay.moves[pause.index].seconds - pause.seconds
        out.print(wrapped(f"{pause.seconds:.1f} s from {began:.1f} s: {pause.text}", indent=2))


def _print_figures(out: Console, review: Review) -> None:
    summary = summary_view(review)
    out.print(Text.assemble((f"{'Game':<12}", "dim"), printable(summary.title)))
    for figure in summary.figures:
        out.print(Text.assemble((f"{figure.name:<12}", "dim"), figure.value))
    for note in summary.notes:
        out.print(wrapped(note))


def _print_key_moments(out: Console, review: Review) -> None:
    moments = review.key_moments
    if not moments:
        return
    ranked = sorted(moments, key=lambda it: (not it.fatal, not it.verdict.is_mistake, it.safety))
    listed = {move.index: move for move in ranked[:MOST_LISTED]}
    drawn = {move.index for move in ranked[:MOST_BOARDS] if move.verdict is not Verdict.FIRST}
    out.print(Text("\nKey moments", "bold"))
    if drawn:
        out.print(Text(_LEGEND, "dim"))
    field = field_at_start(review.replay)
    for index, move in enumerate(review.replay.moves[: max(listed) + 1]):
        if index in listed:
            _print_moment(out, listed[index], field if index in drawn else None)
        field.apply(move.kind, move.cell)
    if len(moments) > len(listed):
        out.print(f"\nThere are {len(moments) - len(listed):,} more: --json lists every move.")


def _print_moment(out: Console, move: ReviewedMove, field: Field | None) -> None:
    title = f"\nAt {move.seconds:.1f} s, {move.kind} {cell_name(move.cell)}: "
    out.print(Text.assemble(title, (move.verdict, "red" if move.verdict.is_mistake else "green")))
    out.print(wrapped(move.text, indent=2))
    if field:
        for text in retell(move.steps):
            out.print(wrapped(f"- {text}", indent=2, hang=2))
        out.print()
        _print_board(out, move, field)


def _print_board(out: Console, move: ReviewedMove, field: Field) -> None:
    marks: dict[Cell, tuple[str, str]] = {}
    for clue in (clue for step in worth_reading(move.steps) for clue in step.clues):
        symbol = SYMBOLS[field.shown(clue)]
        marks[clue] = symbol, f"{STYLES[symbol]} reverse"
    marks |= dict.fromkeys(field.targets(move.kind, move.cell), ("?", "bold reverse yellow"))
    if move.better:
        marks[move.better] = "+", "bold reverse green"
    if move.wrong_flag:
        marks[move.wrong_flag] = "!", "bold reverse red"
    rows = _window(move.cell[0], field.level.rows, MOST_ROWS)
    cols = _window(move.cell[1], field.level.cols, MOST_COLS)
    picture = write_board(grid.inside(field.view)[rows, cols], SYMBOLS)
    out.print(numbered_board(picture, marks, origin=(rows.start, cols.start)))


def _window(centre: int, size: int, most: int) -> slice:
    first = max(0, min(centre - most // 2, size - most))
    return slice(first, first + most)

"""A review in print: the verdict, the figures, the key moments with their boards, the pauses."""

import textwrap

from rich.console import Console
from rich.text import Text

from sapper.cli.board_view import STYLES, numbered_board
from sapper.cli.output import console
from sapper.coach.review_results import Review, ReviewedMove, Verdict
from sapper.coach.review_wording import plural, share
from sapper.coach.telling import retell, worth_reading
from sapper.game.field import Field
from sapper.rules.grid import Cell, Grid
from sapper.rules.position import SYMBOLS
from sapper.rules.printable import printable
from sapper.rules.text import write_board
from sapper.solver.reasoning.phrases import cell_name

MOST_BOARDS = 5
MOST_LISTED = 30
# Of a larger board, the part around the move is shown.
MOST_ROWS, MOST_COLS = 30, 30
_LEGEND = "On the boards: ? the move, + a better cell, ! a wrong flag."


def print_review(review: Review) -> None:
    out = console()
    _say(out, review.headline, style="bold")
    out.print()
    _print_figures(out, review)
    _print_key_moments(out, review)
    if review.pauses:
        out.print(Text("\nLongest pauses", "bold"))
    for pause in review.pauses:
        began = review.replay.moves[pause.index].seconds - pause.seconds
        _say(out, f"{pause.seconds:.1f} s from {began:.1f} s: {pause.text}", indent=2)


def _print_figures(out: Console, review: Review) -> None:
    replay = review.replay
    rough = "" if review.exact else " (an estimate)"
    game = [replay.layout.level.name, f"{replay.seconds:.2f} s", printable(replay.player)]
    game.append(plural(replay.undos, "undo") if replay.undos else "")
    counts = (f"{count:,} {verdict}" for verdict, count in review.counts.items() if count)
    speed = review.bbbv_per_second
    figures = {
        "Game": ", ".join(filter(None, game)),
        "Moves": ", ".join(counts) or "none",
        "Accuracy": share(review.accuracy) + rough,
        "Luck": f"{share(review.luck)}, the chance of passing the guesses you survived{rough}",
        "3BV": f"{replay.bbbv_solved} of {replay.layout.bbbv} solved",
        "3BV/s": "-" if speed is None else f"{speed:.2f}",
        "Efficiency": "-" if review.efficiency is None else f"{review.efficiency:.0%}",
    }
    if review.luck == 1:
        figures["Luck"] = "none needed" if review.outcome == "won" else "no guess survived"
    for name, value in figures.items():
        out.print(Text.assemble((f"{name:<12}", "dim"), value))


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
    field = review.replay._beginning()
    for index, move in enumerate(review.replay.moves[: max(listed) + 1]):
        if index in listed:
            _print_moment(out, listed[index], field if index in drawn else None)
        field.apply(move.kind, move.cell)
    if len(moments) > len(listed):
        out.print(f"\nThere are {len(moments) - len(listed):,} more: --json lists every move.")


def _print_moment(out: Console, move: ReviewedMove, field: Field | None) -> None:
    title = f"\nAt {move.seconds:.1f} s, {move.kind} {cell_name(move.cell)}: "
    out.print(Text.assemble(title, (move.verdict, "red" if move.verdict.is_mistake else "green")))
    _say(out, move.text, indent=2)
    if field:
        for text in retell(move.steps):
            _say(out, f"- {text}", indent=2, hang=2)
        out.print()
        _print_board(out, move, field)


def _print_board(out: Console, move: ReviewedMove, field: Field) -> None:
    cells = field._cells
    marks: dict[Cell, tuple[str, str]] = {}
    for clue in (clue for step in worth_reading(move.steps) for clue in step.clues):
        symbol = SYMBOLS[int(cells[clue])]
        marks[clue] = symbol, f"{STYLES[symbol]} reverse"
    marks |= dict.fromkeys(field.targets(move.kind, move.cell), ("?", "bold reverse yellow"))
    if move.better:
        marks[move.better] = "+", "bold reverse green"
    if move.wrong_flag:
        marks[move.wrong_flag] = "!", "bold reverse red"
    _print_window(out, cells, move.cell, marks)


def _print_window(
    out: Console, cells: Grid, centre: Cell, marks: dict[Cell, tuple[str, str]]
) -> None:
    rows = _window(centre[0], len(cells), MOST_ROWS)
    cols = _window(centre[1], cells.shape[1], MOST_COLS)
    picture = write_board(cells[rows.start : rows.stop, cols.start : cols.stop], SYMBOLS)
    width = len(str(cols[-1]))
    shifted = {
        (row - rows.start, col - cols.start): (text.rjust(width), style)
        for (row, col), (text, style) in marks.items()
    }
    # The window was numbered from 0, so its labels are replaced by the true ones.
    _, *lines = numbered_board(picture, shifted).split()
    margin, old_margin = len(str(rows[-1])), len(str(len(rows) - 1))
    out.print(Text(" " * (margin + 1) + "".join(f" {col:>{width}}" for col in cols), "dim"))
    for row, line in zip(rows, lines, strict=True):
        out.print(Text.assemble((f"{row:>{margin}}", "dim"), line[old_margin:]))


def _window(centre: int, size: int, most: int) -> range:
    first = max(0, min(centre - most // 2, size - most))
    return range(first, min(first + most, size))


def _say(out: Console, text: str, indent: int = 0, hang: int = 0, style: str = "") -> None:
    """Wrapped for a terminal, and one line for a pipe."""
    width = max(min(out.width, 100), 20) if out.is_terminal else len(text) + indent
    lines = textwrap.wrap(
        text, width, initial_indent=" " * indent, subsequent_indent=" " * (indent + hang)
    )
    out.print(Text("\n".join(lines), style))

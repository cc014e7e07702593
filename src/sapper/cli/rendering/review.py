"""A review in print: the verdict, the figures, the key moments with their boards, the pauses."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from sapper.cli.output import console, wrapped
from sapper.cli.rendering.board import STYLES, numbered_board, window
from sapper.game.field import Field
from sapper.game.moves import Move
from sapper.game.replay import field_at_start
from sapper.play.reviewed import ReviewedGame
from sapper.present.elements import Figure, Marks
from sapper.present.review.clicks import waste_summary
from sapper.present.review.summary import summary_view
from sapper.present.review.verdicts import Verdicts
from sapper.rules import grid
from sapper.rules.grid import Cell
from sapper.rules.position import SYMBOLS
from sapper.rules.text import write_board

MOST_BOARDS = 5
MOST_LISTED = 30
# Of a larger board, the part around the move is shown.
MOST_ROWS, MOST_COLS = 30, 30
_LEGEND = "On the boards: ? the move, + a better cell, ! a wrong flag."


def print_review(game: ReviewedGame, *, with_all_figures: bool = True) -> None:
    out, summary, review = console(), summary_view(game), game.ending.review()
    out.print(Text(wrapped(summary.verdict.headline), "bold"))
    out.print(wrapped(". ".join([summary.title, *summary.facts]) + "."))
    out.print()
    print_figures([*summary.figures, *summary.scores])
    verdicts = Verdicts(review)
    out.print(wrapped(" ".join(verdicts.closing())))
    _print_key_moments(out, game, verdicts)
    if review.pauses:
        out.print(Text("\nLongest pauses", "bold"))
    for pause in review.pauses:
        began = review.replay.moves[pause.index].seconds - pause.seconds
        out.print(wrapped(f"{pause.seconds:.1f} s from {began:.1f} s: {pause.text}", indent=2))
    if with_all_figures:
        out.print(Text("\nMore figures", "bold"))
        print_figures(summary.more_figures)
        print_waste(waste_summary(review.replay))


def print_figures(figures: Sequence[Figure]) -> None:
    names, values = max(len(it.name) for it in figures), max(len(it.value) for it in figures)
    for it in figures:
        value = f"  {it.value:>{values}}  "
        console().print(Text.assemble(it.name.ljust(names), (value, "bold"), (it.meaning, "dim")))


def print_waste(lines: Sequence[str]) -> None:
    print("", wrapped(lines[0]), *(wrapped(line, indent=2) for line in lines[1:]), sep="\n")


def _print_key_moments(out: Console, game: ReviewedGame, verdicts: Verdicts) -> None:
    shown = {moment.index for moment in verdicts.moments if moment.is_plotted}
    moments = [move for move in game.ending.review().key_moments if move.index in shown]
    if not moments:
        return
    ranked = sorted(moments, key=lambda it: (not it.fatal, not it.verdict.is_mistake, it.safety))
    listed = {move.index for move in ranked[:MOST_LISTED]}
    drawn = {move.index for move in ranked[:MOST_BOARDS] if move.verdict != "first"}
    out.print(Text("\nKey moments", "bold"))
    if drawn:
        out.print(Text(_LEGEND, "dim"))
    field = field_at_start(verdicts.replay)
    for index, move in enumerate(verdicts.replay.moves[: max(listed) + 1]):
        if index in listed:
            _print_moment(out, verdicts, index, field, index in drawn)
        field.apply(move.kind, move.cell)
    if len(moments) > len(listed):
        out.print(f"\nThere are {len(moments) - len(listed):,} more: --json lists every move.")


def _print_moment(
    out: Console, verdicts: Verdicts, index: int, field: Field, is_drawn: bool
) -> None:
    comment, move = verdicts.comment(index, field.position), verdicts.replay.moves[index]
    remark, badge = comment.answer or comment.remark, comment.badge
    assert badge is not None
    verdict = badge.text.lower(), "green" if badge.tone == "plain" else "red"
    out.print(Text.assemble(f"\nAt {move.seconds:.1f} s, {comment.heading.lower()}: ", verdict))
    out.print(wrapped(" ".join(remark.texts), indent=2))
    if is_drawn:
        for text in dict.fromkeys(slide.text for slide in remark.slides):
            out.print(wrapped(f"- {text}", indent=2, hang=2))
        out.print()
        print_move(move, field, remark.marks)


def print_move(move: Move, field: Field, marks: Marks) -> None:
    """The board before a move, with `?` on the cells that it is aimed at."""
    signs: dict[Cell, tuple[str, str]] = {}
    for clue in marks.get("clues", ()):
        symbol = SYMBOLS[field.shown(clue)]
        signs[clue] = symbol, f"{STYLES[symbol]} reverse"
    signs |= dict.fromkeys(
        marks.get("safe", []) + marks.get("guess", []), ("+", "bold reverse green")
    )
    signs |= dict.fromkeys(field.targets(move.kind, move.cell), ("?", "bold reverse yellow"))
    signs |= dict.fromkeys(marks.get("clash", ()), ("!", "bold reverse red"))
    rows = window(move.cell[0], field.level.rows, MOST_ROWS)
    cols = window(move.cell[1], field.level.cols, MOST_COLS)
    picture = write_board(grid.inside(field.view)[rows, cols], SYMBOLS)
    console().print(numbered_board(picture, signs, origin=(rows.start, cols.start)))

"""Slides for an argument from the board's mine count."""

from collections.abc import Iterator

from sapper.i18n import _, ngettext
from sapper.rules.prose import nsay
from sapper.solver.reasoning.board import Board, Facts
from sapper.solver.reasoning.covers import Tally
from sapper.solver.slides import Slide
from sapper.solver.wording.builder import SlideBuilder, apart


def count_slides(board: Board, known: Facts, tally: Tally) -> Iterator[Slide]:
    family, of_mines, outside = tally
    stock, no_clues = list(_stock(board, known, of_mines)), SlideBuilder(board, known, ())
    if not family:
        yield no_clues.slide([*stock, no_clues.so(outside, not of_mines)], tally.facts, counts=True)
        return
    builder = SlideBuilder(board, known, family)
    if known:
        yield no_clues.slide(stock, counts=True)
        yield from builder.subtraction()
    builder.outline_all()
    sentences = [*([] if known else stock), builder.asks(family, of_mines)]
    if shared := tally.shared:
        excess = sum(it.quota(of_mines) for it in family) - board.left(known, of_mines)
        sentences += [
            _("That is {count} too many, so they must share.", count=excess),
            nsay(
                "They have only the cell {cells} in common.",
                "They have only the cells {cells} in common.",
                len(shared),
                cells=builder.stripe(shared),
            ),
            builder.so(shared, of_mines),
        ]
        yield builder.slide(sentences, dict.fromkeys(shared, of_mines))
        sentences = []
    else:
        sentences.append(apart(family))
    if outside:
        used_up = _("That uses up every mine.") if of_mines else _("That uses up every safe cell.")
        yield builder.slide([*sentences, used_up, builder.so(outside, not of_mines)], tally.facts)


def _stock(board: Board, known: Facts, of_mines: bool) -> Iterator[str]:
    """How many mines are left to be found, or how many safe cells."""
    total, left = board.mine_count, board.left(known, of_mines=True)
    yield ngettext("The board has {count} mine.", "The board has {count} mines.", total)
    if left == 0 < total:
        yield ngettext("That mine is found.", "They are all found.", total)
    elif left < total:
        yield ngettext(
            "With {found} found, {count} is left.",
            "With {found} found, {count} are left.",
            left,
            found=total - left,
        )
    if not of_mines:
        hidden = board.hidden_count - len(known)
        yield ngettext(
            "Only {count} hidden cell is left.", "Only {count} hidden cells are left.", hidden
        )
        if safe := hidden - left:
            yield ngettext(
                "So just {count} of them is safe.", "So just {count} of them are safe.", safe
            )

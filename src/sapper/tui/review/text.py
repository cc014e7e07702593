"""The words and the timeline of a review, styled for a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from sapper.present.blocks import Block
from sapper.present.review.topic import Comment, KeyMoment, Remark
from sapper.terminal.blocks import Drawing
from sapper.terminal.skin import Palette
from sapper.tui.board.text import headed

_UNWRAPPED = 1000


def paragraphs_of(blocks: Sequence[Block], console: Console, palette: Palette) -> list[Text]:
    """One for each line of the blocks. The panel wraps and spaces them."""
    lines = Drawing(blocks, console, _UNWRAPPED, palette).lines
    return [Text.assemble(*((it.text, it.style or "") for it in line)) for line in lines]


def comment_text(comment: Comment, remark: Remark, palette: Palette) -> list[Text | str]:
    """The first paragraph can stand alone."""
    title, color = comment.heading, palette.accent
    if badge := comment.badge:
        title, color = badge.text, palette.bad if badge.tone in ("warn", "bad") else palette.good
    first, *rest = remark.texts or [""]
    return [headed(title, color, first), *rest]


def timeline(
    moments: Sequence[KeyMoment], index: int, total: int, width: int, palette: Palette
) -> Text:
    """The game from left to right: ? a good guess, ! a fault, and the place shown."""

    def slot(move_index: int) -> int:
        return move_index * (width - 1) // max(total, 1)

    slots = [("─", palette.faint)] * width
    for moment in sorted(moments, key=lambda it: it.badge.tone != "plain"):
        if moment.is_plotted:
            is_fault = moment.badge.tone != "plain"
            slots[slot(moment.index)] = ("!", palette.bad) if is_fault else ("?", palette.good)
    sign, color = slots[slot(index)]
    slots[slot(index)] = (sign.replace("─", " "), f"bold reverse {color}")
    return Text.assemble(*slots)

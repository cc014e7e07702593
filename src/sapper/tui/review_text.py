"""The words and the timeline of a review, styled for a terminal."""

from collections.abc import Sequence

from rich.text import Text

from sapper.present.review.comments import Comment, Moment
from sapper.present.review.summary import SummaryView
from sapper.tui.game_text import figure_list, headed
from sapper.tui.skin import Palette, Skin


def summary_text(summary: SummaryView, skin: Skin, is_narrow: bool) -> list[Text | str]:
    figures = figure_list(summary.figures, skin, is_narrow)
    return [Text(summary.verdict.headline, "bold"), figures, *summary.notes]


def comment_text(comment: Comment, palette: Palette) -> list[Text | str]:
    """The first paragraph can stand alone."""
    if (badge := comment.badge) is None:
        first, rest = headed(comment.heading, palette.accent), comment.texts
    else:
        color = palette.bad if badge.tone in ("warn", "bad") else palette.good
        first, rest = headed(badge.text, color, comment.texts[0]), comment.texts[1:]
    return [first, *rest, " ".join(step.text for step in comment.steps)]


def timeline(
    moments: Sequence[Moment], index: int, total: int, width: int, palette: Palette
) -> Text:
    """The game from left to right: ? a good guess, ! a mistake, and the place shown."""

    def slot(move_index: int) -> int:
        return move_index * (width - 1) // max(total, 1)

    slots = [("─", palette.faint)] * width
    for moment in moments:
        if moment.badge.tone != "plain":
            slots[slot(moment.index)] = ("!", palette.bad)
        elif not moment.is_pause and slots[slot(moment.index)][0] != "!":
            slots[slot(moment.index)] = ("?", palette.good)
    sign, color = slots[slot(index)]
    slots[slot(index)] = (sign.replace("─", " "), f"bold reverse {color}")
    return Text.assemble(*slots)

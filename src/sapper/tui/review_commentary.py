"""The words and marks of a review: on the whole game, and on one move."""

from collections.abc import Sequence

from rich.text import Text

from sapper.coach.reviewing import Review, ReviewedMove, Verdict
from sapper.coach.reviewing.results import Pause
from sapper.coach.telling import retell, share
from sapper.play.wording import pause_told
from sapper.rules.grid import Cell
from sapper.rules.words import amount
from sapper.solver.steps import Step
from sapper.tui.commentary import headed
from sapper.tui.look import Palette
from sapper.tui.scene import Highlight, Overlay, highlights


def summary(review: Review) -> list[Text | str]:
    figures = [] if review.accuracy is None else [f"Accuracy {share(review.accuracy)}."]
    if review.luck < 1:
        figures.append(
            f"Luck {share(review.luck)}: the chance of passing the guesses you survived."
        )
    if review.bbbv_per_second is not None:
        figures.append(f"3BV/s {review.bbbv_per_second:.2f}.")
    if review.efficiency is not None:
        figures.append(f"Efficiency {review.efficiency:.0%}.")
    counts = ", ".join(
        f"{count} proved" if verdict is Verdict.PROVED else amount(count, verdict.replace("-", " "))
        for verdict, count in review.counts.items()
        if count and verdict is not Verdict.FIRST
    )
    estimate = "" if review.exact else "Some of these verdicts rest on estimates."
    return [
        Text(review.headline, "bold"),
        " ".join(figures),
        counts and f"Moves: {counts}.",
        estimate,
    ]


def verdict(move: ReviewedMove, palette: Palette) -> Text:
    color = palette.bad if move.verdict.is_mistake else palette.good
    return headed(move.verdict.replace("-", " ").capitalize(), color, move.text)


def reasons(move: ReviewedMove | None, pause: Pause | None) -> list[str]:
    """Why the verdict holds; or failing that, what could be proved in the pause before the move."""
    steps = " ".join(retell(_steps(move, pause)))
    paused = pause_told(pause.seconds, pause.text) if pause else ""
    return [steps, paused] if move and move.steps else [paused, steps]


def marks(move: ReviewedMove | None, pause: Pause | None) -> dict[Cell, Overlay]:
    steps = _steps(move, pause)
    found = highlights(
        (cell for step in steps for cell in step.clues),
        (cell for step in steps for cell in step.safe),
        (cell for step in steps for cell in step.mines),
    )
    if move and move.better:
        is_guess = move.verdict is Verdict.RISKY_GUESS
        found[move.better] = Highlight.GUESS if is_guess else Highlight.SAFE
    if move and move.wrong_flag:
        found[move.wrong_flag] = Highlight.WRONG_FLAG
    return found


def timeline(
    moments: Sequence[ReviewedMove], index: int, total: int, width: int, palette: Palette
) -> Text:
    """The game from left to right: ? a good guess, ! a mistake, and the place shown."""

    def slot(move_index: int) -> int:
        return move_index * (width - 1) // max(total, 1)

    slots = [("─", palette.faint)] * width
    for move in sorted(moments, key=lambda it: it.verdict.is_mistake):
        is_mistake = move.verdict.is_mistake
        slots[slot(move.index)] = ("!", palette.bad) if is_mistake else ("?", palette.good)
    sign, color = slots[slot(index)]
    slots[slot(index)] = (sign.replace("─", " "), f"bold reverse {color}")
    return Text.assemble(*slots)


def _steps(move: ReviewedMove | None, pause: Pause | None) -> Sequence[Step]:
    if move and move.steps:
        return move.steps
    return pause.steps if pause else ()

"""What there is to say when a game is over."""

from collections.abc import Collection
from dataclasses import dataclass

from sapper.game.modes import Mode
from sapper.play.ending import Ending
from sapper.present.elements import Figure
from sapper.present.figures import main_figures
from sapper.present.formatting import duration
from sapper.store.saved import Advantage


@dataclass(frozen=True)
class ResultView:
    """`standing` compares a win with the record, and is empty after a loss."""

    won: bool
    title: str
    figures: list[Figure]
    standing: str
    is_best: bool
    code: str


def result_view(ending: Ending) -> ResultView:
    won = ending.replay.won
    return ResultView(
        won=won,
        title="Cleared!" if won else "You lost",
        figures=main_figures(ending.replay),
        standing=_standing(ending) if won else "",
        is_best=ending.is_personal_best,
        code=ending.code,
    )


def command_to_repeat(ending: Ending) -> str:
    mode = ending.replay.mode
    return f"sapper play --board {ending.code}" + f" --mode {mode}" * (mode is not Mode.CLASSIC)


def advantages_text(advantages: Collection[str]) -> str:
    return ", ".join(it.replace("-", " ") for it in Advantage if it in advantages)


def no_record(advantages: Collection[str]) -> str:
    """Empty for a game that can set one."""
    return f"This game sets no record ({advantages_text(advantages)})." if advantages else ""


def _standing(ending: Ending) -> str:
    if ending.advantages:
        return no_record(ending.advantages)
    if not ending.replay.seconds:
        return "A board that one click clears sets no record."
    if ending.previous_best is None:
        return "A personal best: your first record here."
    if ending.is_personal_best:
        return f"A personal best! The old one was {duration(ending.previous_best)}."
    return f"Your best is {duration(ending.previous_best)}."

"""Hands a tab's answers to its trainer."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.present.blocks import Block, Section
from sapper.present.training.devices import Device
from sapper.present.training.exercise import ExerciseView, exercise_view
from sapper.present.training.menu import menu_blocks
from sapper.present.training.offers import before_the_last_move
from sapper.present.training.progress import progress_blocks
from sapper.present.training.series import end_blocks
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.trainer.controller import AnswerKind
from sapper.typed import MaxLength
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import Word


@dataclass(frozen=True)
class TrainingMenu:
    blocks: list[Block]
    notices: list[str]


@dataclass(frozen=True)
class TrainingTurn:
    """The `exercise` with this `id`, or else the `end` of the series."""

    id: str
    exercise: ExerciseView | None
    end: list[Block]
    bookmark: str
    notices: list[str]


def menu(tab: Tab) -> TrainingMenu:
    tab.trainer.stop()
    progress = Section(_("Progress"), progress_blocks(tab.trainer.student.progress))
    return TrainingMenu([*menu_blocks(tab.trainer), progress], tab.store.take_warnings())


def take_turn(
    tab: Tab,
    series: Annotated[str, MaxLength(11_000)],
    do: Literal["enter", "refresh", "advance", AnswerKind],
    exercise: Word = "",
    cell: Cell = (0, 0),
    bookmark: Annotated[str, MaxLength(500_000)] = "",
    device: Device = "mouse",
) -> TrainingTurn:
    """`series` is what `Trainer.start` takes, `loss/ID`, or `find/` and lines of position text
    joined by `-`.

    Entering a series that is under way goes on with it, from the last turn's `bookmark` if this
    process is new. An answer to any but the present `exercise` is dropped, so it is safe to send
    one twice.
    """
    trainer = tab.trainer
    if not trainer.series or series != tab.series_name or (do == "enter" and not trainer.exercise):
        trainer.start(_named(tab, series), bookmark=bookmark)
        tab.series_name = series
    trainer.student.catch_up()
    if do == "enter" or do == "refresh" or exercise != trainer.exercise_id:
        trainer.check_clock()
    elif do == "advance":
        trainer.advance()
    else:
        trainer.answer(do, cell)
    assert trainer.series
    return TrainingTurn(
        trainer.exercise_id,
        exercise_view(trainer.series, trainer.exercise, device) if trainer.exercise else None,
        [] if trainer.exercise else end_blocks(trainer.series),
        trainer.bookmark,
        tab.store.take_warnings(),
    )


def _named(tab: Tab, series: str) -> str | Position:
    kind, _slash, what = series.partition("/")
    if kind == "find":
        return Position.parse(what.replace("-", "\n"))
    if kind == "loss":
        game = tab.store.game(what)
        if not (game and game.status == "lost" and game.replay):
            raise InvalidArgument(_("there is no such lost game"))
        return before_the_last_move(game.replay)
    return series

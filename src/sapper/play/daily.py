"""Playing the board of the day."""

import datetime

from sapper.game.modes import Mode
from sapper.generator.daily_board import daily
from sapper.play.controller import Controller
from sapper.rules.level import Level
from sapper.store.dailies import add_daily, daily_with_board
from sapper.store.saved import SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store


def daily_game(
    store: Store, level: Level | str, day: datetime.date | None = None
) -> Settings | SavedGame:
    """The attempt's unfinished game, or else the board afresh. The day is the local one."""
    day = day or datetime.date.today()
    board = daily(day, level)
    add_daily(store, day, board)
    attempt = daily_with_board(store, board)
    saved = store.game(attempt.game_id) if attempt and attempt.game_id else None
    if saved and saved.can_resume and attempt and attempt.status == "playing":
        return saved
    return Settings(mode=Mode.NO_GUESS, board=board)


def start_daily(
    controller: Controller, level: Level | str, day: datetime.date | None = None
) -> None:
    controller.switch_to(daily_game(controller.store, level, day))

"""The daily boards in a menu, and what is said of one in play."""

import datetime
from dataclasses import dataclass

from sapper.play.controller import Controller
from sapper.present.formatting import duration
from sapper.present.result import advantages_text
from sapper.rules.level import STANDARD_LEVELS
from sapper.rules.words import amount
from sapper.store.dailies import Daily, dailies_on, daily_with_board, streak
from sapper.store.saved import Advantage
from sapper.store.store import Store

_STATES = {
    "unplayed": "Not played",
    "playing": "Unfinished",
    "lost": "Lost",
    "given-up": "Given up",
}


@dataclass(frozen=True)
class DailyMenuView:
    """`states` says how today's first attempt stands, by level."""

    note: str
    states: dict[str, str]


@dataclass(frozen=True)
class DailyView:
    """`share` tells of the first attempt and nothing of the board. It is empty until that ends."""

    title: str
    note: str
    share: str


def daily_menu_view(store: Store, today: datetime.date | None = None) -> DailyMenuView:
    today = today or datetime.date.today()
    played = dailies_on(store, today)
    dailies = (played.get(level, Daily(today, level)) for level in STANDARD_LEVELS)
    states = {it.level: _STATES.get(it.status) or f"Won, {duration(it.seconds)}" for it in dailies}
    note = (
        f"The same no-guess board for everyone. Your first attempt counts. {_streak(store, today)}"
    )
    return DailyMenuView(note.strip(), states)


def daily_view(controller: Controller) -> DailyView | None:
    """None unless the game is on a daily board."""
    store, board = controller.store, controller.settings.board
    if board is None or (daily := daily_with_board(store, board)) is None:
        return None
    title = f"Daily {daily.level.capitalize()}"
    if daily.status in ("unplayed", "playing"):
        help_used = advantages_text(controller.advantages - {Advantage.KNOWN_BOARD})
        cost = f" With {help_used}, it adds nothing to a streak." if help_used else ""
        return DailyView(title, f"Your first attempt counts.{cost}", "")
    run = _streak(store, daily.day) if daily.status == "won" and not daily.help else ""
    share = f"sapper daily {daily.day}, {daily.level.capitalize()}: {_outcome(daily)}. {run}"
    is_first = daily.game_id == controller.game_id
    return DailyView(title, "" if is_first else "Only your first attempt counts.", share.strip())


def _outcome(daily: Daily) -> str:
    help_used = f" (with {advantages_text(daily.help)})" if daily.help else ""
    if daily.status == "won":
        return f"cleared in {duration(daily.seconds)}{help_used}"
    if daily.status == "lost":
        return f"lost, {min(daily.cleared, 0.99):.0%} of the way{help_used}"
    return "given up"


def _streak(store: Store, today: datetime.date) -> str:
    days = streak(store, today)
    return f"Streak: {amount(days, 'day')}." if days else ""

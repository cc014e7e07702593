"""The list of games."""

from dataclasses import dataclass
from datetime import datetime

from sapper.present.elements import Badge
from sapper.present.formatting import NOTHING, date_and_time, duration, rate, ratio, short_date
from sapper.present.result import advantages_text
from sapper.rules.printable import printable
from sapper.rules.words import amount
from sapper.store.history import Entry, Selection, count_games, list_games
from sapper.store.saved import Advantage, short_id
from sapper.store.settings import title_of
from sapper.store.store import Store

ORDER_NAMES = {
    "date": "Newest",
    "time": "Shortest time",
    "3bv": "Lowest 3BV",
    "speed": "Highest 3BV/s",
    "efficiency": "Highest efficiency",
}
FIGURE_NAMES = ("Time", "3BV", "3BV/s", "Efficiency")

_RESULTS = {"won": Badge("Won", "good"), "lost": Badge("Lost", "bad")}
_LOSSES = {"mistake": "mistake", "bad-luck": "bad luck"}


@dataclass(frozen=True)
class GameLine:
    """`figures` go with FIGURE_NAMES, and `note` names another player and any help."""

    id: str
    short_id: str
    date: str
    short_date: str
    title: str
    result: Badge
    verdict: str
    figures: list[str]
    note: str
    can_resume: bool
    delete_question: str


@dataclass(frozen=True)
class HistoryView:
    """One page, counted from 1. `pending` has the games whose verdicts are yet to be worked out."""

    lines: list[GameLine]
    page: int
    pages: int
    caption: str
    pending: list[str]
    total: int


def history_view(store: Store, selection: Selection, page: int, size: int) -> HistoryView:
    """A page past the end gives the last."""
    total = count_games(store, selection)
    pages = max(-(-total // size), 1)
    page = min(max(page, 1), pages)
    first = (page - 1) * size
    entries = list_games(store, selection, size, first)
    if pages > 1:
        caption = f"{first + 1:,} to {min(first + size, total):,} of {amount(total, 'game')}"
    elif total:
        caption = amount(total, "game")
    elif selection == Selection(order=selection.order):
        caption = "No game has been played yet. Each one will be kept here"
    else:
        caption = "No game matches"
    lines = list(map(game_line, entries))
    return HistoryView(lines, page, pages, caption, pending_in(entries), total)


def pending_in(entries: list[Entry]) -> list[str]:
    return [entry.id for entry in entries if not (entry.is_summarized or entry.can_resume)]


def game_line(entry: Entry) -> GameLine:
    bbbv = NOTHING if entry.bbbv is None else str(entry.bbbv)
    if entry.status != "won" and entry.bbbv_solved is not None:
        bbbv = f"{entry.bbbv_solved}/{bbbv}"
    who = f"by {printable(entry.player)}" if entry.player.strip() else "imported" * entry.imported
    title = title_of(entry.level.name, entry.mode, entry.grade)
    helps = set(entry.advantages)
    if entry.is_daily:
        title = f"Daily {entry.level.name.capitalize()}"
        helps.discard(Advantage.KNOWN_BOARD)  # every daily board is one
    when = datetime.fromtimestamp(entry.played_at)
    return GameLine(
        id=entry.id,
        short_id=short_id(entry.id),
        date=date_and_time(when),
        short_date=short_date(when),
        title=title,
        result=_RESULTS.get(entry.status, Badge("Unfinished")),
        verdict=_verdict(entry),
        figures=[
            duration(entry.seconds),
            bbbv,
            rate(entry.bbbv_per_second),
            ratio(entry.efficiency),
        ],
        note=", ".join(filter(None, (who, advantages_text(helps)))),
        can_resume=entry.can_resume,
        delete_question=delete_question(title, entry.status, entry.seconds),
    )


def delete_question(title: str, status: str, seconds: float) -> str:
    result = status if status in _RESULTS else "unfinished"
    return (
        f"Delete this game ({title}, {result}, {duration(seconds)})? "
        "It goes from the statistics too, and cannot be brought back."
    )


def _verdict(entry: Entry) -> str:
    if entry.mistakes is None:
        return ""
    if entry.outcome in _LOSSES:
        return _LOSSES[entry.outcome]
    return amount(entry.mistakes, "mistake") if entry.mistakes else "flawless"

"""The latest finished games of one player, from which costs and trends are worked out."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from sapper.coach.summary import ThemeCost
from sapper.store.history import Selection
from sapper.store.schema import CLICKS
from sapper.store.store import Store
from sapper.store.summaries import SUMMARY_OF_GAME

MOST_GAMES = 1000

# The games that show how one plays. An undone loss is among them, and what followed it is not.
_OWN_PLAY = "marks NOT LIKE '%bot%' AND marks NOT LIKE '%undo%' AND marks NOT LIKE '%practice%'"
# The games of a win rate, as in the statistics.
_RESULT = "(counted OR imported)"


@dataclass
class Played:
    """It counts for the win rate if it `is_result`, and for speed and costs if it `is_own_play`.

    The fields after `is_summarized` are those of its `Summary`.
    """

    id: str
    level: str
    mode: str
    won: bool
    had_help: bool
    seconds: float
    bbbv: int
    bbbv_solved: int
    clicks: int
    is_result: bool
    is_own_play: bool
    is_summarized: bool
    outcome: str | None
    won_without_mistakes: bool | None
    missed: str
    lost_clicks: int | None
    costs_json: str

    @cached_property
    def costs(self) -> dict[str, ThemeCost]:
        try:
            found = json.loads(self.costs_json)
            return {theme: ThemeCost(*map(float, it)) for theme, it in found.items()}
        except (ValueError, TypeError, AttributeError):
            return {}  # a damaged summary must not hide the rest


def latest_games(store: Store, selection: Selection, most: int = MOST_GAMES) -> list[Played]:
    """Newest first. Players are never mixed: without a name, the games are one's own."""
    condition, values = replace(selection, status=None, mine=selection.player is None).where()
    sql = f"""
        SELECT id, level, mode, status = 'won', marks <> '', seconds, bbbv,
            coalesce(bbbv_solved, 0), {CLICKS}, {_RESULT}, {_OWN_PLAY},
            version IS NOT NULL, outcome, won_without_mistakes, CAST(missed AS TEXT), lost_clicks,
            costs
        FROM games INDEXED BY games_by_date LEFT JOIN summaries ON {SUMMARY_OF_GAME}
        WHERE {condition} AND status IN ('won', 'lost') AND ({_RESULT} OR {_OWN_PLAY})
        ORDER BY played_at DESC LIMIT ?
    """
    return [Played(*row) for row in store.rows(sql, *values, most)]


def on_latest_level(store: Store, selection: Selection) -> Selection | None:
    """Narrowed to the level and mode of its last finished game. None if it has no such game."""
    for game in latest_games(store, selection, 1):
        with suppress(ValueError):  # the history names a damaged game
            return selection.narrowed(level=game.level, mode=game.mode)
    return None

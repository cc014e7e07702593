"""The statistics."""

from sapper.present.statistics import game_line, level_view
from sapper.web.api.tabs import Tab

RECENT_GAMES = 20


def summary(tab: Tab) -> object:
    return {
        "levels": [level_view(entry) for entry in tab.store.statistics()],
        "recent": [game_line(game) for game in tab.store.recent_games(RECENT_GAMES)],
    }

"""The statistics."""

from sapper.web.api.tabs import Tab

RECENT_GAMES = 20


def summary(tab: Tab) -> object:
    return {"levels": tab.store.statistics(), "recent": tab.store.recent_games(RECENT_GAMES)}

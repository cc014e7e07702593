"""Today's daily boards, for the menu."""

from sapper.present.daily import DailyMenuView, daily_menu_view
from sapper.web.api.tabs import Tab


def menu(tab: Tab) -> DailyMenuView:
    return daily_menu_view(tab.store)

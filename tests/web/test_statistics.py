"""The statistics, in Chromium."""

from itertools import count

from playwright.sync_api import expect

from sapper.play.controller import Controller
from sapper.present.game import final_board
from sapper.store.store import Store
from tests.play.boards import CROWDED, win


def test_statistics_are_plotted_and_lead_to_reviews(visit):
    with Store() as store:
        controller = Controller(store, CROWDED, clock=count().__next__)
        for _ in range(10):
            controller.new_board()
            controller.open((0, 0))
            win(controller)
        (entry,) = store.statistics()
    tab = visit("#stats")
    expect(tab.page.locator("#stats-screen dl")).to_contain_text("Games10")
    expect(tab.page.get_by_role("img", name="Win rate in each run of 5 games")).to_be_visible()
    record = tab.page.get_by_role("row", name="No flags").get_by_role("link").first
    expect(record).to_have_attribute("href", f"#review={entry.records[0].id}")
    tab.page.get_by_role("group", name="Times of the last 10 wins").get_by_role("link").last.click()
    tab.shows("/".join(final_board(controller.ending.replay)))

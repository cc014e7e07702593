"""The games in the browser's storage: two tabs, and storage that is full or refused."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from sapper import Layout
from sapper.store.history import Selection, list_games
from sapper.store.store import Store
from sapper.store.trainer_log import TrainerLog
from tests.static_site.harness import SUB_PATH, copy_from_browser, write_storage
from tests.static_site.test_start import HOLD_WORKERS
from tests.web.pages import LINK, OPENED, eventually

ONE_FLAG = OPENED.replace(".", "F", 1)
RELEASED = Path(__file__).with_name("released")
REFUSE_TO_PERSIST = "(navigator.storage ?? {}).persist = async () => !(self.wasAsked = true);"
ONE_CLICK = f"#board={Layout.parse('S*.').code}"


def stored(tab, home, query):
    copy_from_browser(tab.page, home)
    with closing(sqlite3.connect(home / "sapper.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return connection.execute(query).fetchone()[0]


def test_two_tabs_share_a_game_and_lose_none_of_each_others(open_tab, sapper_home):
    first = open_tab(LINK).shows(OPENED)
    first.cell(0, 3).click(button="right")
    first.shows(ONE_FLAG)
    second = open_tab().shows(ONE_FLAG)
    second.cell(1, 3).click()
    first.shows("001F../0022../001.../00112./00001.")

    for _ in range(5):
        for tab in (first, second):
            tab.page.evaluate("(link) => { location.hash = link; }", ONE_CLICK)
        for tab in (first.shows("1.."), second.shows("1..")):
            tab.cell(0, 2).click()
        for tab in (first, second):
            tab.shows("1F1")
    assert stored(first, sapper_home, "SELECT count(*) FROM games WHERE status = 'won'") == 10


def test_the_storage_of_an_earlier_release_opens(context, server, open_tab, sapper_home):
    """The file is never to be made again. It has a win, a loss, a drill and a game in progress."""
    storage = json.loads(gzip.decompress((RELEASED / "storage-1.json.gz").read_bytes()))
    write_storage(context.new_page(), server.url, storage)
    tab = open_tab()
    eventually(lambda: tab.picture()[:33], "01.....1001...../01F....1001.....")
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    tab.cell(1, 3).click(button="right")
    expect(tab.cell(1, 3)).to_have_attribute("data-symbol", "F")

    copy_from_browser(tab.page, sapper_home)
    with Store() as store:
        games = [(it.status, it.advantages) for it in list_games(store, Selection())]
        assert games == [("playing", []), ("lost", []), ("won", [])]
        assert len(store.unfinished_game().moves) == 3
        assert [it.subject for it in TrainerLog(store).attempts()] == ["1-2"]


def test_full_storage_is_told_and_caught_up_with(context, server, open_tab, sapper_home):
    browser = context.new_cdp_session(context.new_page())
    origin = {"origin": server.url.removesuffix(SUB_PATH)}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    tab = open_tab(LINK).shows(OPENED)
    tab.cell(0, 3).click(button="right")
    expect(tab.shows(ONE_FLAG).page.locator("#storage")).to_contain_text("storage is full")

    browser.send("Storage.overrideQuotaForOrigin", origin)
    expect(tab.page.locator("#storage")).to_be_empty()
    assert stored(tab, sapper_home, "SELECT flags FROM games") == 1

    # If the player clears the site's data under an open tab, its next save is whole.
    browser.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
    tab.cell(2, 3).click(button="right")
    tab.shows("001F../002.../001F../00112./00001.")
    expect(tab.page.locator("#storage")).to_be_empty()
    assert stored(tab, sapper_home, "SELECT flags FROM games") == 2


def test_what_full_storage_refused_is_merged_with_another_tabs_saves(
    context, server, open_tab, sapper_home
):
    browser = context.new_cdp_session(context.new_page())
    origin = {"origin": server.url.removesuffix(SUB_PATH)}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    first = open_tab(ONE_CLICK).shows("1..")
    first.cell(0, 2).click()
    first.shows("1F1").page.evaluate("(link) => { location.hash = link; }", LINK)
    first.shows(OPENED).cell(0, 3).click(button="right")
    expect(first.shows(ONE_FLAG).page.locator("#storage")).to_contain_text("storage is full")

    # The first tab's worker is held, so that the second is the first to find room.
    first.page.evaluate(f"() => {HOLD_WORKERS}")
    browser.send("Storage.overrideQuotaForOrigin", origin)
    second = open_tab(ONE_CLICK).shows("1..")
    second.cell(0, 1).click()
    second.shows("1X.")
    assert stored(second, sapper_home, "SELECT count(*) FROM games WHERE status = 'won'") == 0
    first.page.evaluate("releaseWorkers()")
    expect(first.page.locator("#storage")).to_be_empty()
    first.cell(1, 3).click()
    first.shows("001F../0022../001.../00112./00001.")

    copy_from_browser(second.page, sapper_home)
    with Store() as store:
        games = {it.status: store.game(it.id) for it in list_games(store, Selection())}
    move_counts = {status: len(game.moves) for status, game in games.items()}
    assert move_counts == {"won": 1, "lost": 1, "playing": 2}
    assert stored(second, sapper_home, "SELECT count(*) FROM games") == 3


def test_storage_that_cannot_be_opened_is_told_and_the_game_goes_on(open_tab):
    of_a_later_release = "name => new Promise(done => indexedDB.open(name, 99).onsuccess = done)"
    open_tab("licenses.txt", wait=False).page.evaluate(of_a_later_release, f"sapper {SUB_PATH}")
    tab = open_tab(LINK).shows(OPENED)
    tab.cell(0, 3).click(button="right")
    expect(tab.shows(ONE_FLAG).page.locator("#storage")).to_contain_text("does not let sapper save")


def test_lasting_storage_is_asked_for_and_the_advice_covers_no_verdict(context, open_tab):
    context.add_init_script(REFUSE_TO_PERSIST)
    tab = open_tab(LINK).shows(OPENED)
    assert not tab.page.evaluate("self.wasAsked")
    tab.cell(2, 3).click()
    eventually(lambda: tab.page.evaluate("self.wasAsked"), True)
    assert tab.page.locator("#toasts").inner_text() == ""
    tab.page.keyboard.press("n")
    expect(tab.page.locator("#toasts")).to_contain_text("Install the app")


def test_after_an_import_an_iphone_is_told_to_export_before_it_installs(context, open_tab):
    context.add_init_script(REFUSE_TO_PERSIST + "navigator.standalone = false;")
    tab = open_tab("#history")
    export = Path(__file__).parents[1] / "store/released/export-1.jsonl"
    tab.drop(export.name, export.read_bytes())
    expect(tab.page.locator("#toasts")).to_contain_text("Export them in History first")

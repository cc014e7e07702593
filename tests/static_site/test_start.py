"""The seconds before Python has loaded, and the workers after it."""

import json
from datetime import date
from graphlib import TopologicalSorter

import pytest
from playwright.sync_api import expect

from sapper import Layout, Move, MoveKind, Replay, grade
from sapper.formats import race
from sapper.i18n import LANGUAGES, _, language
from sapper.present.race import card_lines
from sapper.store.history import Selection, list_games
from sapper.store.store import Store
from static_site import tools
from static_site.page import ENTRY
from tests.formats.test_race import RELEASED
from tests.static_site.harness import copy_from_browser, wait_for_python
from tests.web.pages import LINK, OPENED, Tab, eventually
from tests.web.test_stand_in import IMPOSSIBLE

BEGINNER = "/".join(["." * 9] * 9)
ONE_FLAG = OPENED.replace(".", "F", 1)
HOLD_WORKERS = """{
    const released = new Promise((release) => self.releaseWorkers = release);
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (it) { released.then(() => post.call(this, it)); };
}"""
HAS_DECK = "Object.keys(localStorage).some((it) => it.endsWith(' deck'))"


def start_python(tab):
    tab.page.evaluate("releaseWorkers()")
    wait_for_python(tab.page)
    return tab


def test_a_first_visit_is_played_before_python_and_outlasts_its_tab(context, open_tab, sapper_home):
    context.add_init_script(HOLD_WORKERS)
    tab = open_tab(wait=False).shows(BEGINNER)
    tab.cell(7, 2).click()
    expect(tab.cell(7, 2)).to_have_attribute("data-symbol", "0")
    expect(tab.page.get_by_role("timer")).to_have_text("0:01")
    flagged = min(tab.cells("[data-symbol='.']"))
    tab.cell(*flagged).click(button="right")
    expect(tab.cell(*flagged)).to_have_attribute("data-symbol", "F")
    expect(tab.page.locator("#loading")).to_be_hidden()
    picture = tab.picture()
    tab.page.close()

    tab = open_tab(wait=False).shows(picture)
    tab.page.keyboard.press("u")  # which only Python can do
    expect(tab.page.locator("#loading")).to_be_visible()
    start_python(tab).shows(picture.replace("F", "."))
    copy_from_browser(tab.page, sapper_home)
    with Store() as store:
        game = store.unfinished_game()
    assert (game.settings.mode, game.undos, game.advantages) == ("no-guess", 1, {"undo"})
    assert game.seconds > 1
    assert grade(game.layout, (7, 2))


def test_a_later_visit_deals_by_the_saved_options(context, open_tab):
    tab = open_tab()
    tab.page.keyboard.press("m")
    tab.page.get_by_role("dialog").get_by_role("radio", name="Intermediate").first.check()
    tab.button("Start").click()
    tab.shows("/".join(["." * 16] * 16))
    eventually(lambda: tab.page.evaluate(HAS_DECK), True)
    tab.page.close()

    context.add_init_script(HOLD_WORKERS)
    tab = open_tab(wait=False).shows("/".join(["." * 16] * 16))
    tab.cell(15, 14).click()
    expect(tab.cell(15, 14)).to_have_attribute("data-symbol", "0")


def test_a_loss_in_a_tab_that_never_had_python_counts_in_the_other(context, open_tab, sapper_home):
    first = open_tab(LINK)
    first.cell(0, 3).click(button="right")
    first.shows(ONE_FLAG).page.wait_for_timeout(200)

    context.add_init_script(HOLD_WORKERS)
    second = open_tab(wait=False).shows(ONE_FLAG)
    second.cell(2, 3).click()
    expect(second.cell(2, 3)).to_have_attribute("data-symbol", "X")
    second.page.close()
    expect(first.cell(2, 3)).to_have_attribute("data-symbol", "X")
    copy_from_browser(first.page, sapper_home)
    with Store() as store:
        assert [it.status for it in list_games(store, Selection())] == ["lost"]


def test_a_failed_download_is_told_and_tried_again(server, open_tab):
    server.allows = lambda path: "python/first" not in path
    tab = open_tab(LINK, wait=False).shows(OPENED)
    tab.cell(0, 3).click(button="right")
    tab.shows(ONE_FLAG).button("Hint").click()
    expect(tab.page.locator("#connection")).to_contain_text("could not be loaded")
    server.allows = lambda path: True
    wait_for_python(tab.page)
    tab.shows(ONE_FLAG)


def test_a_busy_solver_holds_up_no_click_and_a_dead_worker_loses_nothing(open_tab):
    tab = open_tab(LINK).shows(OPENED)
    tab.button("Hint").click()
    expect(tab.page.locator("#advice")).to_contain_text("1 of 3")
    games, solver = tab.page.workers
    solver.evaluate("self.onmessage = () => { for (;;); }; null")
    tab.button("Hint").click()
    tab.cell(0, 3).click(button="right")
    tab.shows(ONE_FLAG)

    games.evaluate("setTimeout(() => self.close()); null")
    eventually(lambda: tab.page.wait_for_timeout(10) or games in tab.page.workers, False)
    tab.cell(1, 3).click()
    tab.shows("001F../0022../001.../00112./00001.")


def test_a_browser_without_webassembly_is_told_so(context, open_tab):
    context.add_init_script("delete self.WebAssembly")
    page = open_tab(wait=False).page
    expect(page.locator("#unsupported")).to_contain_text("it lacks WebAssembly")
    expect(page.get_by_role("grid")).to_be_hidden()


def test_a_race_begins_before_python_and_goes_on_after(context, open_tab, sapper_home):
    context.add_init_script(HOLD_WORKERS)
    tab = open_tab(f"#race={RELEASED}", wait=False)
    for line in card_lines(race.read(RELEASED)):
        expect(tab.page.locator("#race-card")).to_contain_text(line)
    tab.button("Start the race").click()
    tab.shows(OPENED).cell(0, 3).click(button="right")
    rival = tab.page.get_by_role("progressbar", name="Zoë")
    expect(rival).to_have_attribute("aria-valuenow", "100")
    start_python(tab).shows(ONE_FLAG).cell(2, 3).click()
    expect(tab.page.locator("#result-title")).to_have_text("You lost the race")
    copy_from_browser(tab.page, sapper_home)
    with Store() as store:
        (entry,) = list_games(store, Selection())
        assert [move.kind for move in store.game(entry.id).moves] == ["reveal", "flag", "reveal"]
    assert entry.seconds > 4.5


def test_a_race_whose_moves_prove_impossible_is_kept_as_a_plain_game(context, open_tab):
    context.add_init_script(HOLD_WORKERS)
    tab = open_tab(f"#race={IMPOSSIBLE}", wait=False)
    tab.button("Start the race").click()
    tab.shows(OPENED).cell(0, 3).click(button="right")
    start_python(tab.shows(ONE_FLAG))
    expect(tab.page.locator("#toasts")).to_contain_text("do not play out on its board. Your game")
    expect(tab.page.get_by_role("progressbar", name="Zoë")).to_be_hidden()
    tab.shows(ONE_FLAG)


@pytest.mark.parametrize("name", LANGUAGES)
def test_the_race_card_says_before_python_what_python_says(browser, server, name):
    lost = Replay(Layout.parse("S*.."), [Move(MoveKind.REVEAL, (0, 1), 234.5)], 234.5)
    code = race.write(lost, had_help=True, day=date(2027, 3, 4))
    with browser.new_context(locale=name.replace("_", "-")) as context, language(name):
        context.add_init_script(HOLD_WORKERS)
        page = context.new_page()
        page.goto(f"{server.url}#race={code}")
        for line in card_lines(race.read(code)):
            expect(page.locator("#race-card")).to_contain_text(line)


def test_the_scripts_import_in_no_circle(folder):
    """Beside a top-level await, a circle works as modules, and in the bundle waits for ever."""
    options = ("--bundle", "--format=esm", "--outfile=out.js", "--metafile=meta.json")
    tools.run(tools.BUNDLER, ENTRY, *options, cwd=folder)
    imports = {
        name: [it["path"] for it in module["imports"] if it["kind"] == "import-statement"]
        for name, module in json.loads((folder / "meta.json").read_text())["inputs"].items()
    }
    assert ENTRY in TopologicalSorter(imports).static_order()


def test_only_the_language_in_use_is_fetched_and_it_is_there_before_python(browser, server):
    with browser.new_context(locale="es-MX") as context:
        fetched = []
        context.on("request", lambda sent: fetched.append(sent.url))
        context.add_init_script(HOLD_WORKERS)
        tab = Tab(context.new_page())
        tab.page.goto(server.url)
        with language("es"):
            level, drills = _("Beginner"), _("Drills by theme")
        expect(tab.shows(BEGINNER).page.locator("#choose")).to_contain_text(level)
        expect(tab.page.locator("html")).to_have_attribute("lang", "es")
        start_python(tab).page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        context.set_offline(True)
        tab.page.goto("about:blank")
        tab.page.goto(f"{server.url}#train")
        expect(start_python(tab).page.get_by_text(drills)).to_be_visible()
        expect(tab.page.locator("html")).to_have_attribute("lang", "es")
        assert {url.partition("/locale/")[2][:2] for url in fetched} == {"", "es"}

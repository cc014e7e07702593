"""A game and its coach, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import sapper
from sapper.store.store import Store
from sapper.web.guards import Access
from tests.web.harness import WebCommand
from tests.web.pages import LINK, OPENED, eventually

BEGINNER = "/".join(["." * 9] * 9)
ONE_FLAG = OPENED.replace(".", "F", 1)


def stored_layout():
    with Store() as store:
        return store.unfinished_game().layout


def test_the_token_leaves_the_address(visit, serve):
    tab = visit(at=serve(Access(token="sesame")) + "?token=sesame").shows(BEGINNER)
    assert "sesame" not in tab.page.url


@pytest.mark.transport
def test_a_first_win_sets_a_record_and_leads_to_the_next_level(visit):
    tab = visit().shows(BEGINNER)
    tab.cell(4, 4).click()
    eventually(lambda: tab.picture() != BEGINNER, True)
    hidden = tab.cells("[data-symbol='.']")
    (left, top), size = tab.center(0, 0), tab.cell(0, 0).bounding_box()["width"]
    for row, col in hidden and hidden - set(stored_layout().mines):
        tab.page.mouse.click(left + col * size, top + row * size)
    expect(tab.page.get_by_text("Your first record")).to_have_count(2)  # shown, and announced
    assert tab.picture().count("F") == 10

    tab.button("Next level").click()
    tab.shows("/".join(["." * 16] * 16))
    tab.link("Progress").click()
    expect(tab.page.locator("#stats-screen")).to_contain_text("Games1Wins1Win rate100%")


def test_the_menu_starts_any_game_and_explains_a_refusal(visit):
    tab = visit().shows(BEGINNER)
    tab.button("Beginner No guessing").click()
    menu = tab.page.get_by_role("dialog")
    menu.get_by_text("More options").click()
    for choice in ("Custom", "No guessing", "Medium"):
        menu.get_by_role("radio", name=choice).check()
    menu.get_by_label("Width").fill("12")
    menu.get_by_role("spinbutton", name="Mines").fill("500")
    tab.button("Start").click()
    expect(menu.get_by_role("alert")).to_contain_text("holds at most 107")
    menu.get_by_role("spinbutton", name="Mines").fill("18")
    tab.button("Start").click()
    expect(tab.button("12x9/18 No guessing, Medium")).to_be_visible()
    tab.cell(4, 4).click()
    expect(tab.cell(4, 4)).to_have_accessible_name("empty, row 4, column 4")
    assert sapper.grade(stored_layout(), (4, 4)) == "medium"


@pytest.mark.transport
def test_a_loss_shows_the_mines_the_verdict_and_a_link(visit, url):
    tab = visit(LINK).shows(OPENED)
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.cell(1, 3).click(button="right")
    tab.cell(0, 3).click()
    tab.shows("001X../002W../001*../00112./00001*")
    expect(tab.page.locator("#verdict")).to_contain_text("had to be a mine")
    tab.button("Figures and more").click()
    tab.button("Copy link").click()
    eventually(lambda: tab.page.evaluate("navigator.clipboard.readText()"), url + LINK)

    tab.button("Undo").click()
    tab.shows("001.../002F../001.../00112./00001.")
    tab.button("Restart this board").click()
    tab.shows(OPENED)


@pytest.mark.transport
def test_a_pause_hides_the_board_and_outlasts_a_reload(visit):
    tab = visit(LINK).shows(OPENED)
    tab.cell(0, 3).click(button="right")
    tab.button("Pause").click()
    tab.shows(re.sub(r"\d", ".", OPENED))
    tab.page.reload()
    expect(tab.button("Hint")).to_be_disabled()
    tab.button("Resume").click()
    tab.shows(ONE_FLAG)
    tab.cell(2, 3).click(button="right")
    expect(tab.cell(2, 3)).to_have_accessible_name("flag, row 2, column 3")


def test_undo_brings_back_a_game_that_was_left_by_a_slip(visit):
    tab = visit(LINK).shows(OPENED)
    tab.cell(0, 3).click(button="right")
    tab.shows(ONE_FLAG).page.keyboard.press("r")
    tab.shows(OPENED).button("Undo").click()
    tab.shows(ONE_FLAG)


def test_every_standard_level_shows_whole_on_a_small_laptop(visit):
    tab = visit()
    tab.page.set_viewport_size({"width": 1280, "height": 600})
    for rows, cols in ((24, 24), (16, 30)):
        layout = sapper.Layout.from_mines([(0, 0)], rows, cols)
        tab.page.goto(f"{tab.page.url.partition('#')[0]}#board={layout.code}")
        expect(tab.grid.get_by_role("row")).to_have_count(rows)
        expect(tab.cell(rows - 1, cols - 1)).to_be_in_viewport(ratio=1)


def test_the_clock_stops_while_the_player_is_on_another_screen(visit, turn):
    tab = visit(LINK).shows(OPENED)
    tab.cell(1, 3).click()
    expect(tab.page.get_by_role("timer")).not_to_have_text("0:00")
    name = tab.page.evaluate("sessionStorage['sapper.1.tab']")
    for screen, is_ticking in (("Progress", False), ("Play", True)):
        tab.link(screen).click()
        eventually(lambda: turn(tab=name)["game"]["ticking"], is_ticking)


def test_the_page_says_when_the_server_is_killed_and_recovers(visit, sapper_home):
    with WebCommand(sapper_home) as server:
        tab = visit(LINK, at=server.url).shows(OPENED)
        tab.cell(0, 3).click(button="right")
        tab.shows(ONE_FLAG)
    trouble = tab.page.locator("#connection")
    expect(trouble).to_contain_text("not answering")
    tab.cell(2, 3).click()  # a mine, which must not go off later
    with tab.page.expect_event("requestfailed", lambda sent: sent.url.endswith("/hint")):
        tab.button("Hint").click()
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    assert tab.page.get_by_text("not answering").count() == 1
    with WebCommand(sapper_home, server.port):
        expect(trouble).to_be_empty()
        tab.cell(1, 3).click()
        tab.shows("001F../0022../001.../00112./00001.")


def test_odds_follow_the_game_and_end_with_it(visit):
    board = sapper.Layout.parse("S.*.\n....")
    tab = visit(f"#board={board.code}").shows("01../01..")
    tab.button("Odds").click()
    expect(tab.cell(0, 2)).to_have_accessible_name("hidden, 50% chance of a mine, row 0, column 2")
    assert tab.cells("[data-heat=safe]") == {(0, 3), (1, 3)}
    tab.cell(1, 2).click()
    eventually(lambda: tab.cells("[data-heat=mine]"), {(0, 2)})
    tab.button("New board").click()
    expect(tab.button("Odds")).to_have_attribute("aria-pressed", "false")
    assert tab.cells("[data-heat]") == set()


@pytest.mark.transport
def test_the_bot_gives_its_reasons_and_plays_to_the_end(visit):
    tab = visit(LINK).shows(OPENED)
    tab.button("Step").click()
    expect(tab.page.locator("#advice")).to_have_text(re.compile(r"Bot.*safe"))
    assert tab.picture() != OPENED
    tab.button("Bot").click()
    expect(tab.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(tab.page.locator("#standing")).to_contain_text("The bot played")


def test_a_large_flood_is_drawn_also_where_it_is_out_of_view(visit):
    board = sapper.Layout.from_mines([(59, 59)], 60, 60)
    tab = visit(f"#board={board.code}").shows("/".join(["." * 60] * 60))
    tab.cell(0, 0).click()
    tab.shows("/".join(["0" * 60] * 58 + ["0" * 58 + "11", "0" * 58 + "1F"]))
    expect(tab.cell(59, 59)).to_have_attribute("aria-label", "flag, row 59, column 59")

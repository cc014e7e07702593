"""The review in Chromium, and beside the other two front ends."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

import sapper
from sapper.formats.native import replay_to_json
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.present.review.summary import summary_view
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.formats import builders
from tests.play.boards import Stopwatch
from tests.tui.player import playing
from tests.web.pages import BOARD, LINK, OPENED, eventually

ONE_FLAG = OPENED.replace(".", "F", 1)
BEFORE_BLUNDER = "001F../0022../001.../00112./00001."


def lose_a_game(store):
    watch = Stopwatch()
    controller = Controller(store, Settings(board=BOARD), watch)
    for kind, cell in (("flag", (0, 3)), ("reveal", (1, 3)), ("chord", (0, 0)), ("reveal", (2, 3))):
        controller.play(kind, cell)
        watch.wait(1.237)


async def figures_in_the_terminal():
    async with playing(size=(100, 40)) as player:
        player.type("v")
        await player.sees("Blunder")
        player.type("x")
        await player.sees("Throughput")
        return player.text


def test_the_three_front_ends_show_the_same_figures(visit, cli):
    with Store() as store:
        lose_a_game(store)
        summary = summary_view(ReviewedGame.of_saved(store, store.last_game()))
    printed = cli("review").stdout
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        terminal = pool.submit(asyncio.run, figures_in_the_terminal()).result()
    page = visit("#review").page
    page.locator("#review-figures").get_by_text("All figures").click()
    shown = page.locator("#review-figures").inner_text()

    figures = [*summary.all_figures.blocks[0].figures, *summary.verdict.scores]
    assert (figures[0].name, figures[0].value, len(figures)) == ("Time", "2.47 s", 15)
    for text in (printed, terminal, shown):
        words = " ".join(text.split())
        assert [it for it in figures if f"{it.name} {it.value} " not in words] == []


def test_a_dropped_replay_and_the_place_in_it_are_kept(visit):
    with Store() as store:
        Controller(store, Settings(sapper.Level(1, 2, 1))).open((0, 0))  # another game to review
    moves = [("flag", (0, 3), 0), ("reveal", (1, 3), 30), ("reveal", (2, 3), 90)]
    replay = sapper.Replay(BOARD, [sapper.Move(*move) for move in moves], 90)
    tab = visit("#analysis")
    page = tab.page
    tab.grid.wait_for()
    position = tab.picture()
    tab.drop("game.json", replay_to_json(replay).encode())
    tab.shows(BEFORE_BLUNDER)
    assert tab.cells("[data-mark]") == {(2, 3)}
    tab.button("Show why").click()
    expect(page.locator("#move-panel .caption")).to_be_visible()

    tab.button("Play in real time").click()
    eventually(lambda: 30 < float(page.locator("#review-clock").inner_text()) < 90, True)
    tab.cell(4, 0).click()
    page.keyboard.press("ArrowLeft")
    tab.shows(ONE_FLAG)
    page.reload()
    tab.shows(ONE_FLAG)
    tab.link("Analyse").click()
    tab.shows(position)
    page.go_back()
    page.get_by_role("link", name="Analyse here").click()
    expect(tab.link("Analyse")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(page.locator("#review-place")).to_have_text("Move 2 of 3")


def test_a_win_on_a_phone_with_its_pointer_and_its_clicks(visit):
    tab = visit(phone=True)
    page = tab.page
    tab.grid.wait_for()
    path = [event for time in range(10, 400, 10) for event in builders.at("mv", time, 1, time % 4)]
    events = builders.winning_events()
    tab.drop("game.avf", builders.avf(builders.LAYOUT, [*events[:2], *path, *events[2:]]))
    expect(page.locator("#summary")).to_contain_text(re.compile(r"(?<!You) won"))
    expect(page.locator("#move")).to_be_in_viewport(ratio=1)
    expect(page.locator("#move")).to_contain_text("Moves that had to be safe: 3.")
    page.get_by_role("slider").fill("0.5")
    expect(page.locator(".pointer")).to_be_visible()

    tab.button("Time").click()
    expect(page.locator("#move")).to_contain_text("A routine click took")
    tab.button("Clicks").click()
    expect(page.locator("#move")).to_contain_text("could have been saved")


def test_on_a_phone_expert_is_turned_and_the_move_is_in_view_with_its_comment(visit):
    game = sapper.Game("expert", seed=1, first_click="opening")
    game.reveal((3, 3))
    game.reveal(mine := max(game.layout.mines, key=lambda cell: cell[1]))
    tab = visit(phone=True)
    tab.grid.wait_for()
    tab.drop("game.json", replay_to_json(game.replay).encode())
    expect(tab.page.locator("#move")).to_be_in_viewport(ratio=1)
    expect(tab.cell(*mine)).to_be_in_viewport(ratio=1)
    first, next_in_row = (tab.cell(0, col).bounding_box() for col in (0, 1))
    assert (first["x"], first["width"] >= 20) == (next_in_row["x"], True)


def test_a_double_click_on_try_again_starts_one_game(visit):
    with Store() as store:
        lose_a_game(store)
    tab = visit("#review")
    tab.button("Try again from here").evaluate("button => { button.click(); button.click(); }")
    expect(tab.link("Play")).to_have_attribute("aria-current", "page")
    with Store() as store:
        assert store.read(lambda it: it.execute("SELECT count(*) FROM games").fetchone())[0] == 2


def test_the_pointer_is_kept_with_the_game(visit):
    tab = visit(LINK).shows(OPENED)
    mouse = tab.page.mouse
    mouse.click(*tab.center(1, 3))
    eventually(lambda: tab.picture() != OPENED, True)
    for cell in ((4, 0), (0, 0)):
        tab.page.wait_for_timeout(50)
        mouse.move(*tab.center(*cell))
    tab.page.wait_for_timeout(50)
    with tab.page.expect_response("**/api/pointer"):
        mouse.click(*tab.center(2, 3))
    replay = sapper.load("last")
    cells = [(int(sample.row), int(sample.col)) for sample in replay.pointer]
    assert list(dict.fromkeys(cells)) == [(1, 3), (4, 0), (0, 0), (2, 3)]
    assert 1 in {sample.buttons for sample in replay.pointer}
    tab.link("Review").click()
    expect(tab.page.locator("#running-figures")).to_contain_text("Path")

import datetime
import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import sapper
from sapper.store.preferences import save_preferences
from sapper.store.store import Store
from sapper.trainer.lessons import LESSONS
from sapper.trainer.stretches import Stretch
from tests.trainer.answers import WALL, right_cell, wrong_cells
from tests.web.test_accessibility import VIOLATIONS, WIDTH

SETTLE_MS = 200


def position_on(tab):
    expect(tab.page.locator("#train-verdict")).to_contain_text("Open a cell")
    tab.page.wait_for_timeout(SETTLE_MS)
    text = tab.picture().replace("/", "\n")
    mines_left = int(tab.page.locator(".exercise .meter span").nth(1).inner_text())
    return sapper.Position.parse(text, mines_left + text.count("F"))


@pytest.mark.transport
def test_drills_with_one_thumb(visit):
    tab = visit(phone=True, color_scheme="dark", reduced_motion="reduce")
    page, verdict = tab.page, tab.page.locator("#train-verdict")
    page.locator("a[href='#train=lesson/single']").first.tap()
    expect(page.locator(".exercise")).to_contain_text("Tap a cell to open it.")
    tab.link("Train").tap()
    page.locator("a[href='#train=1-2']").tap()

    first = position_on(tab)
    tab.cell(*right_cell(first)).tap()
    expect(page.locator(".tally")).to_contain_text("In a row 1")
    second = position_on(tab)
    assert second != first
    one, another = wrong_cells(second)[:2]
    tab.cell(*one).tap()
    expect(verdict).to_contain_text("Try again")
    assert tab.cells("[data-mark]") == {one}
    page.reload()
    expect(verdict).to_contain_text("Try again")
    assert tab.cells("[data-mark]") == {one}
    page.wait_for_timeout(SETTLE_MS)
    tab.cell(*another).tap()
    expect(page.locator(".exercise .caption")).to_be_in_viewport(ratio=1)
    expect(tab.button("Next")).to_be_in_viewport(ratio=1)

    page.evaluate(Axe().axe_script)
    assert (page.evaluate(VIOLATIONS), page.evaluate(WIDTH)) == ([], 390)
    # The second click must not give the next drill up, which would lower the share below.
    tab.button("Next").dblclick(delay=100)
    expect(tab.button("Show me")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("a[href='#train=1-2']")).to_contain_text("of 2 right and quick")
    assert (page.evaluate(VIOLATIONS), page.evaluate(WIDTH)) == ([], 390)


def test_a_game_leads_to_the_trainer_and_back(visit):
    tab = visit(f"#board={WALL.code}").shows("00000/11211/...../.....")
    page = tab.page
    for stage in (1, 2, 3):
        page.keyboard.press("i")
        expect(page.locator("#advice")).to_contain_text(f"{stage} of 3")
    page.get_by_role("link", name="Learn the 1-2-1").click()
    expect(page.locator(".exercise")).to_contain_text("5. The 1-2-1")
    page.go_back()
    expect(page.locator("#play-screen")).to_be_visible()
    tab.cell(3, 0).click()

    for _ in range(2):  # on the result, and then in the review
        page.get_by_role("link", name="Find the safe move").click()
        assert str(position_on(tab)) == "5x4/3\n00000\n11211\n.....\n....."
        page.keyboard.press("Space")
        expect(page.locator("#train-verdict")).to_contain_text("It takes a 1-2-1")
        page.keyboard.press("Enter")
        expect(page.locator("#train-screen")).to_be_hidden()
        tab.link("Review").click()

    tab.link("Play").click()
    page.click("#choose")
    page.locator(".dailies button").first.click()
    expect(page.locator("#game-title")).to_contain_text("Daily Beginner")
    day = datetime.date.fromisoformat(page.evaluate("new Date().toLocaleDateString('sv')"))
    tab.cell(*sapper.daily(day, "beginner").mines[0]).click()
    expect(page.locator("#result").get_by_role("button", name="Share")).to_be_visible()


@pytest.mark.transport
def test_the_page_keeps_its_drill_over_a_reload(visit):
    tab = visit("#train=1-2")
    expect(tab.button("Show me")).to_be_visible()
    board = tab.picture()
    tab.page.reload()
    tab.shows(board)


def test_an_answer_counts_once_and_a_reload_keeps_the_drill(client):
    def send(do, **fields):
        message = {"tab": "tab", "series": "single", "do": do, **fields}
        response = client.post("/api/train", json=message)
        return response.json() if response.is_success else response.text

    first = send("enter")
    assert send("enter") == first
    given_up = send("give-up", exercise=first["id"])
    assert given_up["exercise"]["slides"]
    second = send("advance", exercise=first["id"])
    assert send("give-up", exercise=first["id"]) == second
    assert second["exercise"]["series"]["results"] == [False]
    for series, reason in (("loss/0", "no such lost game"), ("find/1x-..", "unknown character")):
        assert reason in send("enter", series=series)


def test_two_tabs_show_one_rating(client):
    def send(tab, do, **fields):
        message = {"tab": tab, "series": "single", "do": do, **fields}
        return client.post("/api/train", json=message).json()

    def rating(turn):
        return int(turn["exercise"]["series"]["figures"][1]["value"].split()[0])

    one, other = send("one", "enter"), send("other", "enter")
    lowered = rating(send("one", "give-up", exercise=one["id"]))
    assert rating(send("other", "refresh")) == lowered < rating(other)
    assert rating(send("other", "give-up", exercise=other["id"])) == rating(send("one", "refresh"))


def test_the_longest_lesson_fits_the_smallest_phone(visit):
    lesson = max(LESSONS, key=lambda it: len(it.text + it.boards[0].tip))
    for name in (lesson.id, "single"):
        page = visit(f"#train=lesson/{name}", phone=True).page
        page.set_viewport_size({"width": 320, "height": 568})
        for part in (".task", "#train-board .grid", ".answers"):
            expect(page.locator(f".exercise {part}")).to_be_in_viewport(ratio=1)


@pytest.mark.transport
def test_a_stretch_is_played_on_the_smallest_phone(visit):
    tab = visit("#train=stretch/1-2", phone=True)
    page = tab.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.reload()
    for part in (".square", ".task", ".answers"):
        expect(page.locator(f".exercise {part}")).to_be_in_viewport(ratio=1)
    place = json.loads(page.evaluate("sessionStorage['sapper.1.training']").partition(" ")[2])[
        "place"
    ]
    twin = Stretch(sapper.Theme.ONE_TWO, place["variant"], 1)
    page.wait_for_timeout(SETTLE_MS)
    while not twin.is_over:
        cell = min(twin.goal & twin.analysis.safe)
        twin.open(cell)
        tab.cell(*cell).tap()
        expect(page.locator(".tally")).to_have_text(f"Cells to open {twin.cells_left}")
    expect(page.locator("#train-verdict")).to_contain_text("and par is")


def test_gestures_follow_the_settings(visit):
    with Store() as store:
        save_preferences(store, tap="flag", auto_flag=True)
    tab = visit(phone=True)
    expect(tab.page.locator("#flag-switch")).to_have_attribute("aria-pressed", "true")
    tab.page.locator("a[href='#train=lesson/single']").first.tap()
    expect(tab.page.locator(".task")).to_contain_text("Hold a cell to open it.")
    tab.page.wait_for_timeout(SETTLE_MS)
    tab.cell(0, 4).tap()
    expect(tab.cell(0, 4)).to_have_attribute("data-symbol", "F")

    tab.page.goto(tab.page.url.replace("single", "searching"))
    expect(tab.page.locator(".task")).to_contain_text("corner 1")
    tab.page.wait_for_timeout(SETTLE_MS)
    tab.cell(2, 4).tap()
    expect(tab.cell(3, 3)).to_have_attribute("data-symbol", "F")


@pytest.mark.transport
def test_the_page_keeps_its_lesson_and_its_run_over_a_reload(visit):
    tab = visit("#train=lesson/single").shows("0001./0001F/0001.")
    tally = tab.page.locator(".tally")
    tab.page.wait_for_timeout(SETTLE_MS)
    for cell in ((0, 4), (2, 4)):
        tab.cell(*cell).click()
    expect(tally).to_have_text("Board 2/4")
    tab.page.reload()
    expect(tally).to_have_text("Board 2/4")

    tab.page.evaluate("location.hash = 'train=run'")
    tab.cell(*right_cell(first := position_on(tab))).click()
    expect(tally).to_have_text("Solved 1")
    second = position_on(tab)
    tab.page.reload()
    expect(tally).to_have_text("Solved 1")
    assert position_on(tab) == second != first

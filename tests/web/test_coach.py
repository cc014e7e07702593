"""Hints and answers, in Chromium."""

import math

import pytest
from playwright.sync_api import expect

from sapper import Layout
from tests.web.pages import LINK, OPENED, eventually

WALL = Layout.parse("S..\n...\n*.*\n...")


@pytest.mark.transport
def test_a_hint_goes_one_step_at_a_time_with_only_that_step_on_the_board(visit):
    tab = visit(f"#board={WALL.code}").shows("000/121/.../...")
    advice = tab.page.locator("#advice")
    for stage, clues in enumerate([set(), {(1, 1), (1, 2)}, {(1, 0), (1, 1), (1, 2)}], 1):
        tab.button("Hint").click()
        expect(advice).to_contain_text(f"Hint {stage} of 3")
        assert tab.cells("[data-note~=clue]") == clues
    expect(advice.locator(".caption")).to_contain_text("B allows only 1 mine in the shared cells")
    expect(advice.locator(".spoken")).to_contain_text("But the 2 at (1,1) needs 2.")
    expect(tab.page.locator(".drawing .letter")).to_have_text(["A", "B"])
    assert tab.cells("[data-note~=striped]") == {(2, 1), (2, 2)}
    assert (tab.cells("[data-note~=mine]"), tab.cells("[data-note~=safe]")) == ({(2, 0)}, set())
    advice.locator("[data-naming=striped]").hover()
    assert tab.cells(".named") == {(2, 1), (2, 2)}

    tab.cell(2, 0).click(button="right")
    tab.shows("000/121/F../...")
    tab.button("Next step").click()
    assert tab.cells("[data-note~=striped]") == set()
    expect(tab.cell(2, 1)).to_have_accessible_name("hidden, proved safe, row 2, column 1")
    tab.page.keyboard.press(",")
    expect(advice).to_contain_text("1/2")

    tab.cell(2, 1).click()
    eventually(lambda: tab.cells("[data-note]"), set())
    expect(tab.page.locator(".drawing")).to_have_count(0)
    expect(tab.page.locator("#marked")).to_contain_text("You used a hint")


def test_while_asking_why_a_tap_is_never_a_move(visit):
    board = Layout.parse("S.*.\n....")
    tab = visit(f"#board={board.code}", phone=True).shows("01../01..")
    tab.page.tap("#more")
    tab.button("Why?").tap()
    tab.cell(0, 2).tap()
    expect(tab.page.locator(".caption")).to_contain_text("p cannot be known")
    assert tab.cells("[data-note~=supposed-mine]") == tab.cells(".played") == {(0, 2)}
    tab.button("Next step").tap()
    assert tab.cells("[data-note~=supposed-mine]") == {(1, 2)}
    tab.cell(0, 3).tap()
    expect(tab.page.locator(".caption")).to_contain_text("The board has 1 mine.")
    tab.shows("01../01..").button("Why?").tap()
    tab.cell(0, 3).tap()
    tab.shows("01.1/01..")


def test_a_slow_hint_says_that_it_is_coming(visit):
    tab, held = visit(f"#board={WALL.code}").shows("000/121/.../..."), []
    advice = tab.page.locator("#advice")
    tab.page.route("**/api/hint", lambda route: held.append(route))
    tab.button("Hint").click()
    expect(advice).to_have_text("Thinking…")
    held[0].continue_()
    expect(advice).to_contain_text("Hint 1 of 3")
    expect(advice).not_to_contain_text("Thinking…")


def hold_answers(tab, name):
    """The server answers at once, and the page hears of it when the test calls a release."""
    releases = []

    def hold(route):
        response = route.fetch()
        releases.append(lambda: route.fulfill(response=response))

    def count():
        tab.page.wait_for_timeout(1)  # lets Playwright call `hold`
        return len(releases)

    tab.page.route(f"**/api/{name}", hold)
    return releases, count


def test_a_hint_that_comes_after_a_move_is_dropped(visit):
    tab = visit(f"#board={WALL.code}").shows("000/121/.../...")
    releases, count = hold_answers(tab, "hint")
    tab.button("Hint").click()
    eventually(count, 1)
    tab.cell(2, 1).click()
    tab.shows("000/121/.2./...").button("Hint").click()
    releases[0]()
    eventually(count, 2)
    expect(tab.page.locator("#advice .walkthrough")).to_have_count(0)
    releases[1]()
    expect(tab.page.locator("#advice")).to_contain_text("Hint 1 of 3")


def test_quick_presses_of_hint_add_up(visit):
    tab = visit(f"#board={WALL.code}").shows("000/121/.../...")
    releases, count = hold_answers(tab, "hint")
    tab.button("Hint").click()
    eventually(count, 1)
    tab.button("Hint").click(click_count=2)
    releases[0]()
    eventually(count, 2)
    releases[1]()
    expect(tab.page.locator("#advice")).to_contain_text("Hint 3 of 3")


def test_late_odds_are_dropped_and_quick_moves_ask_once_more(visit):
    tab = visit(LINK).shows(OPENED)
    releases, count = hold_answers(tab, "odds")
    tab.button("Odds").click()
    eventually(count, 1)
    tab.cell(1, 3).click()
    tab.cell(0, 3).click(button="right")
    tab.shows("001F../0022../001.../00112./00001.")
    releases[0]()
    eventually(count, 2)
    assert tab.cells("[data-heat]") == set()
    releases[1]()
    eventually(lambda: tab.cells("[data-heat=mine]") >= {(0, 3), (2, 3)}, True)
    assert count() == 2


def test_hiding_the_coach_takes_its_odds_and_its_hint_off_the_board(visit):
    tab = visit(LINK).shows(OPENED)
    tab.button("Odds").click()
    tab.button("Hint").click()
    expect(tab.page.locator("#advice")).to_contain_text("Hint 1 of 3")
    expect(tab.cell(0, 3)).to_have_attribute("data-heat", "mine")
    tab.button("Settings").click()
    tab.page.get_by_role("switch", name="Hide the coach").click()
    tab.button("Done").click()
    tab.shows(OPENED).cell(1, 3).click()
    expect(tab.cell(1, 3)).to_have_text("2")
    expect(tab.page.locator("[data-heat], .legend, .drawing")).to_have_count(0)
    tab.button("Settings").click()
    tab.page.get_by_role("switch", name="Hide the coach").click()
    expect(tab.button("Odds")).to_have_attribute("aria-pressed", "false")


FILL_IN_OKLAB = """cell => {
    cell.style.color = "oklab(from var(--fill) l a b)";
    return getComputedStyle(cell).color.match(/-?[\\d.]+/g).map(Number);
}"""


@pytest.mark.parametrize("skin", ["light", "dark"])
def test_no_chance_has_nearly_the_colour_of_a_proved_mine(visit, skin):
    tab = visit(LINK, color_scheme=skin).shows(OPENED)
    tab.button("Odds").click()
    mine = tab.grid.locator("[data-heat=mine]").first.evaluate(FILL_IN_OKLAB)
    unknown = tab.grid.locator("[data-heat=open]").first
    for percent in range(5, 100, 5):
        unknown.evaluate("(cell, it) => cell.style.setProperty('--chance', it)", percent / 100)
        assert math.dist(unknown.evaluate(FILL_IN_OKLAB), mine) > 0.12, percent

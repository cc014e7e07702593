"""The analysis board in Chromium: typing, pieces, links and screenshots."""

import io

import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from sapper import ParseError
from sapper.formats import detection
from sapper.rules.link import position_at
from sapper.rules.position import position_picture
from tests.web.pages import eventually

SHOWN = [
    "001......",
    "001......",
    "0012.....",
    "0001.....",
    "1101.....",
    "F1012....",
    "11001....",
    "00001....",
    "00001....",
]
PITCH, MARGIN = 32, 24


def screenshot(rows=SHOWN):
    """A plain skin of our own, in a frame."""
    size = [2 * MARGIN + PITCH * count for count in (len(rows[0]), len(rows))]
    picture = Image.new("RGB", size, "#30343c")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(22)
    for row, line in enumerate(rows):
        for col, symbol in enumerate(line):
            x, y = MARGIN + PITCH * col, MARGIN + PITCH * row
            fill = "#5a8fd0" if symbol in ".F" else "#f0f0f0"
            pen.rectangle((x + 1, y + 1, x + PITCH - 2, y + PITCH - 2), fill)
            if symbol == "F":
                pen.polygon([(x + 12, y + 6), (x + 25, y + 12), (x + 12, y + 18)], "#d01010")
                pen.line((x + 11, y + 6, x + 11, y + 26), "black", 2)
            elif symbol in "12":
                ink = "#1030c0" if symbol == "1" else "#107020"
                pen.text((x + 16, y + 16), symbol, ink, font, "mm", stroke_width=1)
    return as_png(picture)


def as_png(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def tab(visit):
    tab = visit("#analysis")
    expect(tab.page.locator("#answer")).to_contain_text("is safe")
    return tab


def field(tab, name):
    return tab.page.get_by_role("spinbutton", name=name)


def test_the_analysis_follows_every_edit(tab):
    page, answer = tab.page, tab.page.locator("#answer")
    tab.paste("4x2/1\n01..\n01..")
    tab.shows("01../01..")
    expect(answer).to_have_text("(0,3) is safe")
    assert tab.cells("[data-heat=safe]") == {(0, 3), (1, 3)}
    expect(page.locator("#findings")).to_contain_text("2 layouts fit")
    expect(page.locator("#findings")).to_contain_text("edges are taken as walls")
    tab.button("Show why").click()
    expect(page.locator("#analysis-screen .walkthrough")).to_contain_text("mine count")
    assert not tab.cells("[data-heat]")
    page.keyboard.press("Escape")

    field(tab, "Mines").fill("2")
    expect(tab.cell(0, 3)).to_have_text("50")
    expect(answer).to_contain_text("No safe move")
    tab.cell(0, 3).dblclick()
    expect(page.locator("#analysis-screen .walkthrough")).to_contain_text("cannot be known")

    for bad_count in ("-1", "9"):
        field(tab, "Mines").fill(bad_count)
        expect(answer).to_have_text("Check the mine count")
        assert not tab.cells("[data-heat]")
    field(tab, "Mines").fill("")
    expect(page.locator("#findings")).to_contain_text("assume that 20%")
    expect(tab.cell(0, 3)).to_have_text("20")


def test_a_click_chooses_and_typing_moves_on(tab):
    keys = tab.page.keyboard
    tab.paste("3x3/1\n...\n...\n...")
    tab.shows(".../.../...")
    tab.cell(0, 0).click()
    tab.shows(".../.../...")
    keys.type("01.\n1\n.f")
    tab.shows("01./1../.F.")
    keys.press("Backspace")
    tab.shows("01./1../...")
    keys.press("Control+z")
    tab.shows("01./1../.F.")
    keys.press("Control+Shift+z")
    tab.button("2").click()
    tab.button("3").click()
    tab.shows("01./1../.23")

    tab.page.mouse.move(*tab.center(0, 0))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.center(0, 2), steps=4)
    tab.page.mouse.up()
    tab.shows("000/1../.23")
    tab.button("Undo").click()
    for width, picture in (("2", "01/1./.2"), ("4", "01../1.../.23.")):
        field(tab, "Width").fill(width)
        keys.press("Enter")
        tab.shows(picture)
    tab.page.reload()
    tab.shows("01../1.../.23.")

    tab.button("As text").click()
    text = tab.page.get_by_role("textbox")
    expect(text).to_have_value("4x3/1\n01..\n1...\n.23.")
    text.fill("11\n1z")
    tab.button("Analyse").click()
    expect(tab.page.locator("#text-dialog .problem")).to_contain_text("column 2")


def test_a_position_that_fits_only_as_a_piece_offers_the_switch(tab):
    answer = tab.page.locator("#answer")
    tab.paste("3x2/2\n02.\n01.")
    expect(answer).to_have_text("Contradiction")
    assert tab.cells("[data-mark=clash]") == {(0, 1), (1, 1)}
    tab.button("Take it as a piece").click()
    expect(answer).to_contain_text("No safe move")
    top = tab.button("The board goes on past the top")
    expect(top).to_have_attribute("aria-pressed", "true")
    top.click()
    expect(answer).to_have_text("Contradiction")


def test_a_linked_position_leaves_ones_own_alone(tab):
    tab.paste("3x1/1\n1..")
    tab.shows("1..")
    tab.page.evaluate("location.hash = '#analysis=1.01h-01h.1.r'")
    tab.shows("01./01.")
    tab.cell(0, 2).click(button="right")
    expect(tab.page).to_have_url(tab.page.url.split("#")[0] + "#analysis=1.01f-01h.1.r")
    tab.page.reload()
    tab.shows("01F/01.")
    tab.page.get_by_role("link", name="My own position").click()
    tab.shows("1..")
    tab.page.evaluate("location.hash = '#analysis=1.01h-0'")
    expect(tab.page.locator("#toasts")).to_contain_text("link to a position is cut short")
    tab.shows("1..")


@pytest.mark.transport
def test_a_link_opens_as_it_was_sent(visit):
    tab = visit("#analysis=2.01h-0q1u.9.t.bm").shows("01./01?")
    assert tab.cells(".doubtful") == {(1, 1)}
    expect(field(tab, "Mines?")).to_have_value("9")
    expect(tab.button("The board goes on past the top")).to_have_attribute("aria-pressed", "true")
    tab.page.evaluate("(hash) => location.hash = hash", "#analysis=1." + "-".join(["h" * 9] * 9))
    tab.shows("/".join(["." * 9] * 9))
    expect(field(tab, "Mines")).to_have_value("")
    field(tab, "Mines").fill("99")
    expect(tab.page.locator("#answer")).to_have_text("Check the mine count")
    tab.page.reload()
    expect(field(tab, "Mines")).to_have_value("99")


def test_no_answer_outlives_its_position(tab):
    page = tab.page
    tab.button("Show why").click()
    expect(page.locator(".walkthrough")).to_be_visible()
    held = []
    page.route("**/api/analysis", lambda route: held.append(route))
    tab.paste("121\n...\n...")
    tab.shows("121/.../...")
    assert not tab.cells("[data-heat], [data-mark], [data-note]")
    expect(page.locator("#answer")).to_have_text("Counting layouts…")
    expect(tab.button("Show why")).to_be_hidden()
    page.unroute("**/api/analysis")
    expect(page.locator("#answer")).to_have_text("(1,1) is safe")
    assert tab.cells("[data-heat=mine]") == {(1, 0), (1, 2)}


def test_a_guess_survives_text_a_link_and_a_correction_until_it_is_confirmed(tab):
    page, answer = tab.page, tab.page.locator("#answer")
    text = "5x2/2\n11..1\n.....\nguessed: left wall, (0,4), mine count\nunknown: (1,4)"
    tab.paste(text)
    expect(answer).to_have_text("(0,2) is safe if the board ends on the left.")
    assert (tab.cells(".likely-safe"), tab.cells("[data-heat=safe]")) == ({(0, 2), (1, 2)}, set())
    tab.button("As text").click()
    expect(page.get_by_role("textbox")).to_have_value(text)
    tab.button("Analyse").click()

    page.evaluate("() => { navigator.clipboard.writeText = (link) => location.assign(link) }")
    tab.button("Copy link").click()
    expect(page.get_by_role("link", name="My own position")).to_be_visible()
    assert str(position_at(page.url)) == text
    page.reload()
    tab.cell(0, 4).click()
    page.keyboard.type("1")
    eventually(lambda: position_at(page.url).doubts.assumptions, ("left", "mine count"))

    tab.button("The answer as a picture").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save").click()
    assert Image.open(download.value.path()).format == "PNG"
    tab.button("Close").click()
    tab.button("Yes, the board ends on the left").click()
    expect(answer).to_have_text("(0,2) is safe")
    tab.button("Clear").click()
    expect(field(tab, "Mines")).to_have_value("")


def test_a_doubtful_cell_gets_no_chance_and_the_others_keep_theirs(tab):
    tab.paste("....\n0.1.\nguessed: (0,0)")
    tab.shows("..../0.1.")
    expect(tab.cell(1, 3)).to_have_text("33")
    assert tab.cells("[data-heat=safe]") == {(0, 1), (1, 1)}
    assert tab.cells("[data-heat=open]") == {(0, 2), (0, 3), (1, 3)}


def test_text_and_files_can_be_dropped_below_a_short_screen(tab, tmp_path):
    (path := tmp_path / "position.txt").write_text("1..")
    tab.page.set_viewport_size({"width": 1200, "height": 1600})
    browser = tab.page.context.new_cdp_session(tab.page)
    text = {"items": [{"mimeType": "text/plain", "data": "01.\n01."}]}
    for data, picture in (({"items": [], "files": [str(path)]}, "1.."), (text, "01./01.")):
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": 600, "y": 1500, "data": data | {"dragOperationsMask": 1}}
            browser.send("Input.dispatchDragEvent", event)
        tab.shows(picture)


@pytest.mark.transport
def test_a_screenshot_is_read_and_corrected(visit):
    tab = visit(phone=True)
    tab.grid.wait_for()
    tab.drop("screenshot", screenshot())
    tab.shows("/".join(SHOWN))
    expect(tab.page.locator("#answer")).to_contain_text("is safe")
    expect(tab.page.locator("#answer")).to_be_in_viewport()
    expect(field(tab, "Mines")).to_have_value("10")
    expect(tab.page.locator(".backdrop")).to_be_visible()

    tab.cell(2, 3).tap()
    tab.button("3").tap()
    tab.button("Correct 1 cell like it too").tap()
    tab.shows("/".join(SHOWN).replace("2", "3"))
    tab.page.reload()
    expect(tab.page.locator(".backdrop")).to_be_visible()
    eventually(lambda: tab.cells(".corrected"), {(2, 3), (5, 4)})

    tab.button("Adjust the grid").tap()
    tab.page.get_by_role("spinbutton", name="Rows").fill("8")
    corner = tab.button("Bottom right corner")
    for key in ("Shift+ArrowUp",) * 3 + ("ArrowUp",) * 2:
        corner.press(key)
    tab.button("Read it").tap()
    tab.shows("/".join(SHOWN[:8]))


def test_a_picture_that_cannot_be_read_says_why(tab):
    tab.drop("broken.png", screenshot()[:-500])
    expect(tab.page.locator("#toasts")).to_contain_text("damaged or cut short")
    tab.drop("huge.png", as_png(Image.new("1", (8000, 5001))))
    expect(tab.page.locator("#toasts")).to_contain_text("at most 40 million pixels")
    tab.drop("blank.png", as_png(Image.new("RGB", (300, 200), "white")))
    expect(tab.page.locator("#grid-dialog .problem")).to_contain_text(
        "No Minesweeper board was found"
    )


@pytest.mark.parametrize(
    ("format", "lost", "is_read"),
    [("PNG", 4, True), ("PNG", 12, False), ("GIF", 1, True), ("GIF", 2, False), ("WEBP", 0, True)],
)
def test_the_page_and_the_library_agree_on_an_odd_file(tab, format, lost, is_read):
    """It lacks its last bytes, or is a WebP that asks to be turned."""
    turn = Image.Exif()
    turn[0x0112] = 6 if format == "WEBP" else 1
    Image.open(io.BytesIO(screenshot())).save(file := io.BytesIO(), format, exif=turn)
    tab.drop("picture", data := file.getvalue()[: file.tell() - lost])
    if is_read:
        tab.shows("/".join(SHOWN))
        assert position_picture(detection.read(data, "").read(0).position).split() == SHOWN
    else:
        expect(tab.page.locator("#toasts")).to_contain_text("damaged or cut short")
        with pytest.raises(ParseError, match="damaged or cut short"):
            detection.read(data, "")

"""The history, in Chromium."""

import gzip
import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import sapper
from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.web.pages import BOARD, OPENED


def play(store, kind, cell):
    controller = Controller(store, Settings(board=BOARD))
    controller.play(kind, cell)
    return controller.game_id


@pytest.mark.transport
def test_games_are_filtered_reviewed_saved_deleted_brought_back_and_resumed(visit):
    with Store() as store:
        play(store, "flag", (0, 3))
        for _ in range(21):
            play(store, "reveal", (0, 3))
    tab = visit("#history")
    page, rows = tab.page, tab.page.locator("#history-screen tbody tr")
    page.get_by_role("combobox", name="Result").select_option("lost")
    expect(page.get_by_text("1 to 20 of 21 games")).to_be_visible()
    page.get_by_role("link", name="Next").click()
    expect(rows).to_have_count(1)
    rows.get_by_text("mistake").click()
    expect(page.locator("#summary")).to_contain_text("it had to be a mine")
    page.go_back()
    expect(page.get_by_text("21 to 21 of 21 games")).to_be_visible()

    with page.expect_download() as export:
        tab.button("Export").click()
    rows.get_by_role("button", name="More").click()
    with page.expect_download() as saved:
        tab.button("Save as .rawvf").click()
    assert sapper.load(saved.value.path()).layout == BOARD
    rows.get_by_role("button", name="More").click()
    page.once("dialog", lambda question: question.accept())
    tab.button("Delete").click()
    expect(page.get_by_text("20 games.")).to_be_visible()

    files = {"all.gz": export.value.path().read_bytes(), "<b>junk": b"\0"}
    with page.expect_file_chooser() as chooser:
        tab.button("Import").click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )
    expect(page.get_by_text("1 game added. 21 were here already. 1 skipped.")).to_be_visible()
    expect(page.get_by_text("<b>junk")).to_be_visible()
    page.get_by_role("combobox", name="Result").select_option("unfinished")
    rows.get_by_role("button", name="Resume").click()
    tab.shows(OPENED.replace(".", "F", 1))


def test_an_export_is_not_compressed_twice(client):
    with Store() as store:
        for _ in range(100):
            play(store, "flag", (0, 3))
    response = client.post("/api/export", json={})
    assert len(response.content) > 1400
    assert "content-encoding" not in response.headers


def test_an_export_may_come_in_parts_but_not_with_one_missing(client):
    with Store() as store:
        unfinished = play(store, "flag", (0, 3))
    data = gzip.decompress(client.post("/api/export", json={}).content)

    def send(start, end):
        about = {"name": "a", "size": len(data), "date": 0, "first": True, "offset": start}
        return client.post(
            "/api/import", content=f"{json.dumps(about)}\n".encode() + data[start:end]
        )

    assert send(0, 100).json() is None
    assert "did not arrive whole" in send(200, None).text
    assert send(100, None).json()["told"] == "0 games added. 1 was here already."
    refusal = client.post("/api/save-game", json={"game": unfinished, "extension": ".txt"})
    assert refusal.text == "there is no such finished game"


def test_a_chosen_or_dropped_folder_is_imported_and_can_be_claimed(visit, tmp_path):
    for name, inner in (("Ada", "chosen/inner"), ("<b>Bo", "dropped/inner")):
        (tmp_path / inner).mkdir(parents=True)
        (tmp_path / inner / ".hidden").write_text("junk")
        save_replay(tmp_path / inner / "game.json", name, (0, 3) if name == "Ada" else (2, 3))
    tab = visit("#history")
    page = tab.page
    with page.expect_file_chooser() as chooser:
        tab.button("Import a folder").click()
    chooser.value.set_files(tmp_path / "chosen")
    expect(page.get_by_text("1 game added.", exact=True)).to_be_visible()
    tab.button("I am Ada").click()
    expect(page.get_by_text("imported as yours")).to_be_visible()

    tab.link("Progress").click()
    expect(page.get_by_role("link", name="Practise")).to_have_count(1)
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "dropped")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
    expect(tab.button("I am <b>Bo")).to_be_visible()
    expect(page.get_by_text("1 game added.", exact=True)).to_be_visible()


def save_replay(path, player, mine):
    game = sapper.Game(BOARD)
    game.reveal(mine)
    sapper.save(replace(game.replay, player=player), path)


def test_the_list_catches_up_when_the_server_returns(visit):
    page = visit("#history").page
    expect(page.get_by_text("No game has been played yet")).to_be_visible()
    page.route("**/api/history", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#history-screen [role=alert]")).to_be_visible()
    with Store() as store:
        play(store, "reveal", (0, 3))
    page.unroute("**/api/history")
    expect(page.locator("#history-screen tbody")).to_contain_text("Lost mistake")

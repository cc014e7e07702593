"""The server, spoken to as the page speaks to it."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

import sapper
from sapper.formats.native import replay_to_json
from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.web import job_queue
from sapper.web.api import analysis, tabs
from tests.play.boards import COIN
from tests.web.pages import BOARD, OPENED

ON_BOARD = {"do": "board", "code": BOARD.code}


def click(kind, row, col):
    return {"do": kind, "cell": [row, col]}


def picture(answer):
    return "/".join(answer["game"]["board"])


@pytest.mark.parametrize("mode", ["classic", "no-guess", "fair"])
def test_nothing_gives_the_layout_away_before_the_end(client, turn, mode):
    start = {"do": "start", "options": {"level": "expert", "mode": mode, "first_click": "opening"}}
    answer = turn(start, click("open", 8, 8))
    game_id = answer["game"]["id"]
    with Store() as store:
        saved = store.game(game_id)
    told = [
        json.dumps(answer),
        client.post("/api/review", json={"tab": "tab"}).text,
        client.post("/api/review", json={"tab": "tab", "saved": game_id}).text,
        client.post("/api/verdict", json={"tab": "tab"}).text,
        client.post("/api/statistics", json={}).text,
    ]
    assert told[1:4] == ["null", "there is no such finished game", "null"]
    assert not any(secret in text for text in told for secret in ("sap1-", "*", str(saved.seed)))

    ended = turn(click("open", *saved.layout.mines[0]))
    if mode != "fair":  # where the mine may have been moved out of the way
        assert sapper.Layout.parse(ended["game"]["result"]["code"]).mines == saved.layout.mines


def test_a_pause_keeps_the_board_from_the_page(turn):
    paused = turn(ON_BOARD, {"do": "pause"}, click("open", 1, 3))
    assert set(picture(paused)) == {".", "/"}
    assert picture(turn({"do": "unpause"})) == OPENED


def test_a_turn_sent_twice_takes_place_once(turn):
    stamp = turn(ON_BOARD)["game"]["stamp"]
    first, second = (turn(click("flag", 0, 3), stamp=stamp) for _ in range(2))
    assert picture(first) == picture(second) == OPENED.replace(".", "F", 1)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (click("open", 5, 0), "off the board"),
        ({"do": "start", "options": {"level": "101x5/5"}}, "at most 100x100"),
        ({"do": "start", "options": {"level": "4x4/16"}}, "at most 15"),
        ({"do": "start", "options": {"mode": "kind"}}, "unknown mode"),
        ({"do": "board", "code": BOARD.code[:-2]}, "damaged"),
        ({"do": "board", "code": sapper.Layout.from_mines([], 1, 101).code}, "at most 100x100"),
        ({"do": "try", "replay": "{", "index": 0}, "JSON"),
        ({"do": "resume"}, "no unfinished game"),
    ],
)
def test_a_refused_action_changes_nothing_and_stops_nothing(turn, action, reason):
    answer = turn(ON_BOARD, action, click("flag", 0, 3))
    assert reason in answer["refusals"][0]
    assert picture(answer) == OPENED.replace(".", "F", 1)


def test_a_game_goes_on_between_the_terminal_and_the_browser(turn):
    with Store() as store:
        terminal = Controller(store, Settings(board=BOARD))
        terminal.play("flag", (0, 3))
        assert picture(turn(click("flag", 2, 3))).count("F") == 2
        assert terminal.catch_up()
        terminal.open((1, 3))
        assert turn()["game"]["board"] == str(terminal.game).splitlines()


def test_a_saved_game_too_large_for_the_page_is_left_alone(turn):
    with Store() as store:
        Controller(store, Settings(sapper.Level(2, 200, 5))).play("flag", (0, 0))
    assert turn()["game"]["title"] == "Beginner"


def test_a_tab_that_was_forgotten_gets_its_game_from_the_store(turn, monkeypatch):
    monkeypatch.setattr(tabs, "MAX_TABS", 2)
    turn(click("flag", 0, 0))
    game_id = turn(ON_BOARD)["game"]["id"]
    for other in "ab":
        turn({"do": "new"}, click("flag", 1, 1), tab=other)
    answer = turn(tab_game=game_id)
    assert not answer["game"]["can_undo"], "the tab stayed in memory"
    assert picture(answer) == OPENED


def test_slow_analyses_are_bounded_and_stall_neither_play_nor_hints(client, turn, monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr(analysis, "analysis_view", lambda *_: finish.wait(60))
    count = job_queue.RUNNING + job_queue.MAX_WAITING + 1
    message = {"draft": {"board": ["1."], "mine_count": 1}}
    with ThreadPoolExecutor(count) as pool:
        asked = [pool.submit(client.post, "/api/analysis", json=message) for _ in range(count)]
        try:
            assert next(as_completed(asked)).result().status_code == 503
            assert picture(turn(ON_BOARD)) == OPENED
            hint = client.post("/api/hint", json={"tab": "tab"}).json()
            assert hint["title"] == "Hint 1 of 3"
            assert sum(answer.done() for answer in asked) == 1
        finally:
            finish.set()


def test_rounding_never_passes_for_a_proof(client):
    board = ["." * 100] * 100
    for mine_count in (1, 9999):
        draft = {"board": board, "mine_count": mine_count}
        found = client.post("/api/analysis", json={"draft": draft}).json()
        assert all(0 < percent < 100 for row in found["odds"]["percents"] for percent in row)


@pytest.mark.parametrize(
    ("text", "mine_count", "guessed"),
    [
        ("3x1/1\r\n1?.\r\n", 1, []),
        ("1..", None, []),
        (".........\n" * 9, 10, ["mine count"]),
        (("." * 16 + "\n") * 30, 99, ["mine count"]),
    ],
)
def test_a_position_says_where_its_mine_count_came_from(client, text, mine_count, guessed):
    found = client.post("/api/analysis-file", content=b"{}\n" + text.encode("utf-16")).json()
    assert found["draft"]["mine_count"] == mine_count
    assert found["draft"]["guessed"] == guessed
    assert len(found["draft"]["board"]) == {10: 9, 99: 30}.get(mine_count, 1)


def test_the_frames_of_a_review_are_the_positions_of_the_replay(client):
    game = sapper.Game("intermediate", seed=4, first_click="opening")
    game.reveal((8, 8))
    while game.status == "playing":
        game.flag(min(set(game.layout.mines) - game.position.flags, default=(8, 8)))
        game.reveal(min(game.position.hidden - set(game.layout.mines)))
    sent = client.post("/api/review", json={"replay": replay_to_json(game.replay)})
    verdicts, *_ = sent.json()["review"]["topics"]
    review = sent.json()["review"]["playback"]
    cells = list("".join(review["first_board"]))
    for move, position in zip(review["frames"], game.replay.positions(), strict=False):
        assert "".join(cells) == "".join(str(position).splitlines()[1:])
        for index, symbol in move["changes"]:
            cells[index] = symbol
    assert len(review["frames"]) == len(game.moves)
    assert verdicts["curve"]["shares"][-1] == 1
    has_verdict = [bool(comment["badge"]) for comment in verdicts["comments"][:-1]]
    assert has_verdict == [move.kind != "flag" for move in game.moves]


@pytest.mark.parametrize(("mode", "status"), [("classic", "lost"), ("fair", "won")])
def test_the_fair_mode_spares_a_forced_guess(turn, mode, status):
    start = {"do": "board", "code": COIN.code, "mode": mode}
    assert turn(start, click("open", 0, 0), click("open", 0, 2))["game"]["status"] == status


def test_a_job_in_another_process_answers_as_on_a_thread(client, monkeypatch):
    game = sapper.Game(BOARD)
    game.reveal((2, 3))
    files = ("{}\n" + replay_to_json(game.replay), "{}\n{")

    def answers():
        replies = (client.post("/api/review-file", content=file) for file in files)
        return [(it.status_code, it.headers["Content-Type"], it.text) for it in replies]

    on_a_thread = answers()
    monkeypatch.setattr(job_queue, "LARGE_BYTES", 0)
    assert answers() == on_a_thread
    assert [status for status, _type, _text in on_a_thread] == [200, 422]

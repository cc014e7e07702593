"""The static site's transport, as far as it is Python: only bytes pass between its workers."""

import gzip
import json
import shutil
from itertools import count
from types import SimpleNamespace

from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.web.api import jobs
from sapper.web.worker import GameWorker, do_job
from tests.web.pages import BOARD


def send(worker, name, ticket=0, data=b"", **message):
    return worker.receive(name, json.dumps(message).encode() + b"\n" + data, ticket)


def on_the_board():
    worker = GameWorker()
    send(worker, "play", actions=[{"do": "board", "code": BOARD.code}])
    return worker


def test_jobs_come_back_to_their_own_messages_in_any_order():
    worker = on_the_board()
    hint, odds = send(worker, "hint", 1), send(worker, "odds", 2)
    assert (hint.kind, hint.queue) == ("job", "coach")
    assert b"percents" in worker.resume(do_job(odds.content).content, 2).content
    assert b"percents" not in worker.resume(do_job(hint.content).content, 1).content


def test_a_job_that_needs_no_game_answers_by_itself():
    job = send(GameWorker(), "analysis-file", data=b"3x1/1\n1..")
    assert json.loads(do_job(job.content).content)["draft"]["board"] == ["1.."]


def test_either_worker_refuses_in_words():
    worker = GameWorker()
    assert send(worker, "nothing")[:2] == ("refused", b"there is no message 'nothing'")
    refusal = do_job(send(worker, "review-file", data=b"\0\1").content)
    assert refusal.kind == "refused"
    assert refusal.content


def test_an_overtaken_database_adds_its_news_and_brings_back_nothing_deleted(sapper_home, tmp_path):
    def play(store, kind, cell):
        controller = Controller(store, Settings(board=BOARD))
        controller.play(kind, cell)
        return controller.game_id

    with Store() as store:
        kept, played_on, left = (play(store, "flag", (row, 3)) for row in range(3))
        lost = play(store, "reveal", (0, 3))
    shutil.copytree(sapper_home, tmp_path / "tab")
    with Store(tmp_path / "tab") as tab, Store() as store:
        Controller(tab, tab.game(played_on)).play("flag", (0, 3))
        new, other = play(tab, "flag", (0, 4)), play(store, "flag", (0, 5))
        assert all(map(store.delete, (left, lost)))
    GameWorker().merge(str(tmp_path / "tab/sapper.db"))
    with Store() as store:
        move_counts = dict(store.rows("SELECT id, move_count FROM games"))
    assert move_counts == {kept: 1, played_on: 2, new: 1, other: 1}


def test_a_move_is_answered_between_the_steps_of_an_export(monkeypatch):
    monkeypatch.setattr(jobs, "time", SimpleNamespace(monotonic=count(step=0.015).__next__))
    worker = on_the_board()
    reply, moves = send(worker, "export", 1), 0
    while reply.kind == "unfinished":
        assert b'"refusals":[]' in send(worker, "play", actions=[{"do": "flag", "cell": [0, 3]}])[1]
        reply, moves = worker.resume(reply.content, 1), moves + 1
    assert moves > 1
    assert b'"games"' in gzip.decompress(reply.content)

"""The stand-in, under Node, beside the Python game on the same random turns."""

import json
import random
import shutil
from pathlib import Path

import pytest

import sapper
from sapper.game.game import state_of
from sapper.play.controller import Controller
from sapper.store.store import Store
from sapper.typed import validated
from sapper.web.api.dispatch import encode
from sapper.web.api.play import PlayAction, take_turn
from sapper.web.api.tabs import Tab
from sapper.web.stand_in import Record, take_in
from static_site import tools
from tests.static_site.harness import built_archives

COMPARED = "title rules board stamp status paused ticking mines_left clicks can_undo"
GESTURES = ["open"] * 3 + ["flag"] * 2 + ["chord", "auto-flag"]


@pytest.fixture
def stand_in(folder):
    """From visits, each a list of turns, to what the stand-in answers and records at each turn."""
    (folder / "package.json").write_text('{"type": "module"}')
    driver = shutil.copy(Path(__file__).with_name("stand-in-driver.js"), folder)
    opening = built_archives()[1]["en"]
    return lambda visits: json.loads(
        tools.run("node", driver, input=json.dumps({"opening": opening, "visits": visits}))
    )


def random_visit(seed):
    """On a given board the clicks are mostly sound, so that games get far and some are won."""
    chance = random.Random(seed)
    level = chance.choice(["beginner", "expert", "4x3/2", "7x5/6", "12x1/2", "5x5/12"])
    rows, cols, mines, actions = 9, 9, (), []
    if seed % 4:
        game = sapper.Game(level, seed)
        game.reveal((0, 1))
        board = game.layout.with_start((0, 1) if seed % 3 and game.status == "playing" else None)
        rows, cols, mines = board.rows, board.cols, board.mines
        actions = [{"do": "board", "code": board.code, "mode": "classic"}]
    for count in range(80):
        cell, gesture = (chance.randrange(rows), chance.randrange(cols)), chance.choice(GESTURES)
        if mines and gesture in ("open", "flag") and chance.random() < 0.93:
            gesture = "flag" if cell in mines else "open"
        actions.append({"do": gesture, "cell": cell})
        if count % 20 == 19 and chance.random() < 0.5:
            actions += [{"do": "pause"}, {"do": "flag", "cell": cell}, {"do": "unpause"}]
    turns = []
    for action in actions:
        turns.append({"actions": [action], "away": False})
        if chance.random() < 0.1:
            turns.append({"actions": [], "away": True})
    return [turn | {"at": count / 4} for count, turn in enumerate(turns)]


def check_visit(turns, answers, folder):
    now, last = [0.0], answers[-1]["record"]
    with Store(folder / "python") as store, Store(folder / "stand-in") as other:
        tab = Tab(store, "none")
        tab.controller = controller = Controller(store, clock=lambda: now[0])
        for count, (turn, answer) in enumerate(zip(turns, answers, strict=True)):
            now[0] = turn["at"]
            if not (controller.game.layout or last["opening"]) and answer["record"]["mines"]:
                state_of(controller.game).field.layout = sapper.Layout.from_mines(
                    last["mines"], 9, 9
                )
            actions = validated(json.loads(json.dumps(turn["actions"])), list[PlayAction])
            wanted = json.loads(encode(take_turn(tab, actions, away=turn["away"]))[0])["game"]
            found = answer["game"]
            for name in COMPARED.split():
                assert found[name] == wanted[name], (name, turn)
            assert found["seconds"] == pytest.approx(wanted["seconds"])
            if count % 25 == 24:  # as another tab's Python would
                take_in(other, validated(answer["record"], Record))

        for _ in range(2):
            taken = other.game(take_in(other, validated(last, Record)))
        controller.save_clock()
        played = store.game(controller.game_id)
        for name in ("moves", "clicks", "status", "advantages", "settings"):
            assert getattr(taken, name) == getattr(played, name), name
        assert taken.seconds == pytest.approx(played.seconds)
        assert (taken.id, taken.layout.mines) == (last["id"], played.layout.mines)
    return taken.status


def test_it_shows_and_records_what_the_python_game_does(stand_in, tmp_path):
    visits = [random_visit(seed) for seed in range(24)]
    endings = {
        check_visit(turns, answers, tmp_path / f"{seed}")
        for seed, (turns, answers) in enumerate(zip(visits, stand_in(visits), strict=True))
    }
    assert endings == {"playing", "won", "lost"}


def test_a_first_tap_anywhere_opens_a_board_of_its_own_that_needs_no_guess(stand_in):
    cells = [(row, col) for row in range(9) for col in range(9)] * 3
    visits = [[{"at": 0, "actions": [{"do": "open", "cell": cell}]}] for cell in cells]
    layouts = set()
    for (row, col), (answer,) in zip(cells, stand_in(visits), strict=True):
        layouts.add(layout := sapper.Layout.from_mines(answer["record"]["mines"], 9, 9))
        assert answer["game"]["board"][row][col] == "0"
        assert sapper.grade(layout, (row, col))
    assert len(layouts) == len(cells)


def test_what_only_python_can_judge_is_left_to_it(stand_in):
    code = sapper.Layout.parse("S*.").code
    fair = {"do": "board", "code": code, "mode": "fair"}
    hard = [
        [fair, {"do": "open", "cell": [0, 1]}],
        [{"do": "open", "cell": [9, 0]}],
        [fair | {"mode": "kind"}],
        [fair | {"code": sapper.Layout.from_mines([], 1, 101).code}],
        *([fair | {"code": code[:cut]}] for cut in range(len(code))),
        [fair | {"code": code[:6] + "A" + code[7:]}],
    ]
    answers = stand_in([[{"at": 0, "actions": actions}] for actions in hard])
    assert [answer["game"] for (answer,) in answers] == [None] * len(hard)

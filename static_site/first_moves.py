"""The build runs this in Pyodide, to learn what a first visit imports and what it opens with."""

import json
import sys
from dataclasses import replace
from datetime import date
from importlib import import_module
from itertools import product
from typing import Any

from sapper.formats import race
from sapper.game.modes import Mode
from sapper.game.moves import Status
from sapper.game.replay import Replay
from sapper.i18n import LANGUAGES, language, number
from sapper.play.rival import Rival
from sapper.present.race import card_lines, rival_name
from sapper.rules.layout import Layout
from sapper.rules.level import STANDARD_LEVELS
from sapper.store.settings import level_label
from sapper.web.worker import GameWorker, Reply, do_job

BOARDS_FOR_A_CELL = 20


def answer_of(reply: Reply) -> Any:
    assert reply.kind == "application/json", reply
    return json.loads(reply.content)


def send(name: str, **message: object) -> Reply:
    return worker.receive(name, json.dumps(message).encode())


def card_templates() -> dict[str, str]:
    """The card of a sample race, with a named place instead of each of the sample's values."""
    board, day = Layout.parse("S*."), date(2027, 1, 1)
    sample = race.read(race.write(Replay(board, (), 5), "{name}", had_help=True, day=day))
    templates = {"nameless": rival_name(Rival("friend", 5, replace(sample, name="")))}
    for status in (Status.WON, Status.LOST, Status.PLAYING):
        headline, daily, helped = card_lines(replace(sample, status=status))
        headline = headline.replace(level_label(board.level.name), "{level}")
        templates[status] = headline.replace(number(sample.seconds, 2), "{seconds}")
    return templates | {"daily": daily.replace(str(day), "{day}"), "helped": helped}


def main(needed: list[str]) -> None:
    openings: dict[str, dict[str, Any]] = {}
    for name in LANGUAGES:
        with language(name):
            first_reply = send("play")
            levels = {str(level): [it, level_label(it)] for it, level in STANDARD_LEVELS.items()}
            card = card_templates()
        turn, secrets = answer_of(first_reply), json.loads(first_reply.secrets)
        turn["game"]["id"] = ""  # it is random, and names no stored game
        openings[name] = {"turn": turn, "levels": levels, "card": card}
    send("play", actions=[{"do": "flag", "cell": [0, 0]}, {"do": "open", "cell": [4, 4]}])
    answer_of(send("play", tab="another", actions=[{"do": "pause"}]))
    code = Layout.parse("S*.").code
    for name, mode in product(LANGUAGES, Mode):
        with language(name):
            reply = send("play", actions=[{"do": "board", "code": code, "mode": mode}])
        openings[name].setdefault("given", {})[mode] = answer_of(reply)["game"]
    answer_of(send("play", actions=[{"do": "open", "cell": [0, 2]}]))
    first = list(sys.modules)

    halves = (range((len(it) + 1) // 2) for it in (secrets["rows"], secrets["rows"][0]))
    codes = {}
    for row, col in product(*halves):
        job = send("deal", options=turn["options"], cells=[[row, col]] * BOARDS_FOR_A_CELL)
        codes[f"{row},{col}"] = answer_of(do_job(job.content))
    openings["en"] |= {"secrets": secrets, "deck": {"options": turn["options"], "codes": codes}}

    for name in needed:  # a module that cannot be imported fails the build, and not a player
        import_module(name)
    print(json.dumps([openings, first, list(sys.modules)]))


worker = GameWorker()

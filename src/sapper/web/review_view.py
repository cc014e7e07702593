"""What the review screen is told about a game: every frame of it, and the verdicts."""

import numpy as np

from sapper.coach.reviewing import Review
from sapper.formats.native import replay_to_json
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay
from sapper.play.ending import final_picture
from sapper.play.wording import pause_told
from sapper.rules.position import SYMBOLS
from sapper.web.analysis_view import Json, steps_view


def verdict_view(judged: Review) -> Json:
    return {"outcome": judged.outcome, "headline": judged.headline}


def review_view(judged: Review) -> Json:
    replay = judged.replay
    moves = _frames(replay)
    for move in judged.moves:
        moves[move.index]["judgement"] = {
            "verdict": move.verdict,
            "text": move.text,
            "safety": move.safety,
            "exact": move.exact,
            "fatal": move.fatal,
            "better": move.better,
            "wrong_flag": move.wrong_flag,
            "steps": steps_view(move.steps),
        }
    for pause in judged.pauses:
        moves[pause.index]["pause"] = {
            "seconds": pause.seconds,
            "text": pause_told(pause.seconds, pause.text),
            "steps": steps_view(pause.steps),
        }
    return {
        "outcome": judged.outcome,
        "headline": judged.headline,
        "exact": judged.exact,
        "accuracy": judged.accuracy,
        "luck": judged.luck,
        "bbbv_per_second": judged.bbbv_per_second,
        "efficiency": judged.efficiency,
        "level": replay.layout.level.name,
        "mine_count": replay.layout.mine_count,
        "bbbv": replay.layout.bbbv,
        "player": replay.player,
        "seconds": replay.seconds,
        "first_board": replay._beginning().picture().splitlines(),
        "last_board": final_picture(replay),
        "moves": moves,
        "key_moments": [move.index for move in judged.key_moments],
        "replay": replay_to_json(replay),
    }


def _frames(replay: Replay) -> list[Json]:
    """Each move with the cells that it changed, and the 3BV solved after it."""
    field = replay._beginning()
    solved = field.bbbv_solved
    frames = []
    for move in replay.moves:
        before = field.position._cells
        if field.apply(move.kind, move.cell) and move.kind is not MoveKind.FLAG:
            solved = field.bbbv_solved
        after = field.position._cells
        changed = np.flatnonzero(before != after).tolist()
        frames.append(
            {
                "kind": move.kind,
                "cell": move.cell,
                "seconds": move.seconds,
                "solved": solved,
                "changes": [(index, SYMBOLS[after.flat[index]]) for index in changed],
            }
        )
    return frames

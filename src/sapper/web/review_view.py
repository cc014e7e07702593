"""What the review screen is told about a game: every frame of it, and the verdicts."""

import numpy as np

from sapper.coach.reviewing import Review, review
from sapper.errors import InvalidArgument
from sapper.formats.files import load_bytes
from sapper.formats.native import replay_to_json
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay
from sapper.play.ending import Ending, final_picture
from sapper.play.wording import pause_told
from sapper.rules.layout import Layout
from sapper.rules.position import SYMBOLS, Position
from sapper.store.settings import check_fits_screen
from sapper.store.store import Store
from sapper.web.analysis_view import steps_view
from sapper.web.messages import Json

MAX_REVIEWED_MOVES = 50_000


def verdict_view(ending: Ending) -> Json:
    judged = ending.review()
    return {"outcome": judged.outcome, "headline": judged.headline}


def review_of_last_game(ending: Ending | None, store: Store) -> Json | None:
    """The tab's own game if it is over, or else the last one that was finished anywhere."""
    if ending:
        return {"review": _review_view(ending.review())}
    replay = store.last_replay()
    return _reviewed(replay) if replay else None


def review_of_saved_game(game_id: str, store: Store) -> Json:
    saved = store.game(game_id)
    # The review of a game in progress would give its mines away.
    if not (saved and saved.replay and saved.status in (Status.WON, Status.LOST)):
        raise InvalidArgument("there is no such finished game")
    return _reviewed(saved.replay)


def review_of_file(data: bytes, name: str) -> Json:
    """A file without moves is passed on: a layout to be played, a position to be analysed."""
    thing = load_bytes(data, name)
    if isinstance(thing, Position):
        return {"is_position": True}
    if isinstance(thing, Layout):
        check_fits_screen(thing.level)
        return {"code": thing.code}
    return _reviewed(thing)


def _reviewed(replay: Replay) -> Json:
    check_fits_screen(replay.layout.level)
    if len(replay.moves) > MAX_REVIEWED_MOVES:
        raise InvalidArgument(
            f"the game has {len(replay.moves):,} moves, and the browser reviews at most "
            f"{MAX_REVIEWED_MOVES:,}: use `sapper review`"
        )
    return {"review": _review_view(review(replay))}


def _review_view(judged: Review) -> Json:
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

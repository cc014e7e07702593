"""Finds the game to review."""

from functools import partial

from sapper.errors import InvalidArgument
from sapper.formats.files import load_bytes
from sapper.formats.native import replay_to_json
from sapper.game.moves import Status
from sapper.play.ending import Ending
from sapper.present.review.playback import playback_view
from sapper.present.review.summary import verdict_view
from sapper.rules.layout import Layout
from sapper.rules.position import Position
from sapper.store.settings import check_fits_screen
from sapper.web.api.checking import FileName, Word
from sapper.web.api.jobs import Job
from sapper.web.api.tabs import Tab

MAX_REVIEWED_MOVES = 50_000


def verdict(tab: Tab) -> Job | None:
    if (ending := tab.controller.ending) is None:
        return None
    return Job("review", ending.review, lambda it: verdict_view(ending.keep_review(it)))


def of_game(tab: Tab, saved: Word | None = None) -> Job | None:
    """A saved game; or else the tab's own if it is over, or the last one finished anywhere."""
    if saved:
        game = tab.store.game(saved)
        # The review of a game in progress would give its mines away.
        if not (game and game.replay and game.status in (Status.WON, Status.LOST)):
            raise InvalidArgument("there is no such finished game")
        return Job("review", partial(_reviewed, Ending(game.replay)))
    ending = tab.controller.ending
    if ending is None and (replay := tab.store.last_replay()):
        ending = Ending(replay)
    return Job("review", partial(_reviewed, ending)) if ending else None


def of_file(data: bytes, name: FileName = "") -> object:
    """A file without moves is passed on: a layout to be played, a position to be analysed."""
    thing = load_bytes(data, name)
    if isinstance(thing, Position):
        return {"is_position": True}
    if isinstance(thing, Layout):
        check_fits_screen(thing.level)
        return {"code": thing.code}
    return _reviewed(Ending(thing))


def _reviewed(ending: Ending) -> object:
    replay = ending.replay
    check_fits_screen(replay.layout.level)
    if len(replay.moves) > MAX_REVIEWED_MOVES:
        raise InvalidArgument(
            f"the game has {len(replay.moves):,} moves, and the browser reviews at most "
            f"{MAX_REVIEWED_MOVES:,}: use `sapper review`"
        )
    return {"review": playback_view(ending.review()), "replay": replay_to_json(replay)}

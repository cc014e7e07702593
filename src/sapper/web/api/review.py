"""Finds the game to review."""

import zlib
from dataclasses import dataclass
from functools import lru_cache, partial

from sapper.errors import InvalidArgument
from sapper.formats.files import load_bytes
from sapper.formats.native import replay_from_json, replay_to_json
from sapper.game.replay import Replay
from sapper.i18n import _
from sapper.play.ending import Ending
from sapper.play.reviewed import ReviewedGame, best_replay
from sapper.present.review.clicks import Clicks
from sapper.present.review.playback import ReviewView, TopicView, review_view, topic_view
from sapper.present.review.summary import VerdictView, verdict_view
from sapper.rules.layout import Layout
from sapper.store.settings import Settings, check_fits_screen
from sapper.web.api.jobs import Job
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import FileName, Word

MAX_REVIEWED_MOVES = 50_000


@dataclass(frozen=True)
class Reviewed:
    """`replay` is the game as a file, and `stamp` a short name for it."""

    review: ReviewView
    replay: str
    stamp: str


@dataclass(frozen=True)
class FileContents:
    """A `replay` to review, or the `code` of a layout to play. With neither, it is a position."""

    replay: str = ""
    code: str = ""


def verdict(tab: Tab) -> Job[VerdictView] | None:
    ending = tab.controller.ending
    return Job("review", partial(_verdict, ending)) if ending else None


def of_game(tab: Tab, saved: Word | None = None, replay: str = "") -> Job[Reviewed] | None:
    """A replay or a saved game; or else the tab's own if it is over, or the last one finished."""
    if replay:
        return _reviewing_text(tab, replay)
    if not saved:
        last = ReviewedGame.last(tab.controller)
        return _reviewing(last) if last else None
    game = tab.store.game(saved)
    # The review of a game in progress would give its mines away.
    if game is None or game.can_resume:
        raise InvalidArgument(_("there is no such finished game"))
    return _reviewing(ReviewedGame.of_saved(tab.store, game))


def clicks(replay: str) -> TopicView:
    return topic_view(Clicks(_parsed(replay)))


def identify(data: bytes, name: FileName = "") -> FileContents:
    thing = load_bytes(data, name)
    if isinstance(thing, Layout):
        check_fits_screen(thing.level)
        return FileContents(code=thing.code)
    return FileContents(replay_to_json(_checked(thing)) if isinstance(thing, Replay) else "")


def _verdict(ending: Ending) -> VerdictView:
    return verdict_view(ReviewedGame(ending, None, is_own=True).review)


def _checked(replay: Replay) -> Replay:
    check_fits_screen(replay.layout.level)
    if len(replay.moves) > MAX_REVIEWED_MOVES:
        raise InvalidArgument(
            _(
                "the page reviews at most {most} moves, and this game has {count}: "
                "use `sapper review`",
                most=MAX_REVIEWED_MOVES,
                count=len(replay.moves),
            )
        )
    return replay


def _reviewing(game: ReviewedGame) -> Job[Reviewed]:
    _checked(game.ending.replay)
    return Job("review", partial(_reviewed, game))


def _reviewing_text(tab: Tab, text: str) -> Job[Reviewed]:
    """Only the text passes between the two jobs: taking in a long replay would hold up play."""

    def review(rules: Settings) -> Job[Reviewed]:
        return Job("review", partial(_reviewed_text, text, best_replay(tab.store, rules)))

    return Job("review", partial(_rules_of, text), review)


@lru_cache(maxsize=1)
def _parsed(text: str) -> Replay:
    return _checked(replay_from_json(text))


def _rules_of(text: str) -> Settings:
    return Settings(_parsed(text).layout.level, _parsed(text).mode)


def _reviewed_text(text: str, best: Replay | None) -> Reviewed:
    return _reviewed(ReviewedGame.of_file(_parsed(text), best), text)


def _reviewed(game: ReviewedGame, text: str = "") -> Reviewed:
    replay = game.ending.replay
    stamp = zlib.crc32(f"{replay.layout.code} {len(replay.moves)} {replay.seconds}".encode())
    return Reviewed(review_view(game), text or replay_to_json(replay), str(stamp))

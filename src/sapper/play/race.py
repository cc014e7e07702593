"""Racing a friend's game, and making a challenge of one's own."""

import datetime

from sapper.errors import InvalidArgument, ParseError
from sapper.formats import race
from sapper.formats.race import Challenge
from sapper.game.game import state_of
from sapper.game.modes import Mode
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, details_of
from sapper.generator.daily_board import daily
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.rival import rival_of
from sapper.rules.layout import Layout
from sapper.store import games
from sapper.store.dailies import add_daily, daily_with_board
from sapper.store.games import RACE
from sapper.store.saved import SavedGame
from sapper.store.schema import LISTED
from sapper.store.settings import Settings
from sapper.store.store import Store


def checked_challenge(text: str) -> Challenge:
    """Raises a SapperError unless all of the link holds up."""
    challenge = race.read(text)
    board = challenge.replay.layout
    if challenge.day and daily(challenge.day, board.level) != board:
        raise ParseError(_("The board in this race link is not the daily board that it claims."))
    return challenge


def start_race(controller: Controller, challenge: Challenge, waits: bool = False) -> None:
    """Go on with the unfinished game on its board, if there is one.

    If the friend's clock ran from the opening of the start, so does the player's. With `waits`,
    the game is always a new one, and the caller is to `open_start`.
    """
    store, board = controller.store, challenge.board
    # A link must not let a player make up a missed day of their streak.
    if challenge.day and challenge.day >= datetime.date.today():
        add_daily(store, challenge.day, board)
    unfinished = (it for it in _games_on(store, board) if it.can_resume and it.settings.board)
    saved = None if waits else next(unfinished, None)
    controller.switch_to(saved or Settings(mode=challenge.mode, board=board))
    controller.attach(RACE, f"friend {challenge.code}".encode())
    if challenge.is_timed_from_start and not (saved or waits):
        open_start(controller)


def controller_for(store: Store, first: Settings | SavedGame | Challenge) -> Controller:
    if not isinstance(first, Challenge):
        return Controller(store, first)
    start_race(controller := Controller(store), first)
    return controller


def open_start(controller: Controller) -> None:
    """Make the opening of a given board's start the first move, which sets the clock going."""
    board = controller.settings.board
    if board and board.start:
        state_of(controller.game).field.undo()
        controller.play(MoveKind.REVEAL, board.start)


def start_rematch(controller: Controller, challenge: Challenge | None = None) -> None:
    """A new no-guess board, to play first and then send. The friend's last win sets the pace."""
    rival = rival_of(controller.attachments)
    if (challenge := challenge or (rival.challenge if rival else None)) is None:
        raise InvalidArgument(_("This game is not a race against a friend."))
    controller.start(Settings(challenge.board.level, Mode.NO_GUESS))
    if challenge.status == "won":
        controller.attach(RACE, f"rematch {challenge.code}".encode())


def played_before(store: Store, board: Layout) -> SavedGame | None:
    """The player's own last finished game on these mines; of a daily board, the one that counts."""
    attempt = daily_with_board(store, board)
    finished = [game for game in _games_on(store, board) if game.is_over]
    counted = (game for game in finished if attempt and game.id == attempt.game_id)
    return next(counted, next(iter(finished), None))


def code_for(store: Store, replay: Replay, name: str, had_help: bool = False) -> str:
    attempt = daily_with_board(store, replay.layout)
    had_help = had_help or bool(replay.undos) or details_of(replay).hinted
    return race.write(replay, name, had_help, attempt.day if attempt else None)


def _games_on(store: Store, board: Layout) -> list[SavedGame]:
    """The newest first. A game that was dealt is stored without its start."""
    clause = f"layout IN (?, ?) AND NOT imported AND {LISTED} ORDER BY played_at DESC LIMIT 100"
    codes = board.code, board.with_start(None).code
    return store.read(lambda connection: games.find_all(connection, clause, *codes)) or []

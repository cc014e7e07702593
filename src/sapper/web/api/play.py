"""Hands a tab's actions to its controller."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from sapper.errors import InvalidArgument, SapperError
from sapper.formats.native import replay_from_json
from sapper.game.modes import as_mode
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.daily import start_daily
from sapper.play.race import checked_challenge, start_race, start_rematch
from sapper.present.blocks import Block, Choice
from sapper.present.daily import daily_invitation
from sapper.present.game import GameView, game_view, stamp_of
from sapper.present.hint import AdviceView, bot_view
from sapper.present.menu import chosen_settings, game_menu, settings_screen
from sapper.rules.grid import Cell
from sapper.store.options import entries_of
from sapper.store.preferences import Preferences, read_preferences, save_preferences
from sapper.store.settings import Settings, check_fits_screen
from sapper.typed import MaxLength
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import Word

MAX_ACTIONS = 256
_MOST_DRIFT = 1.0  # seconds; less is the time that a message takes
_LONGEST_GAME = 1e9
_MOVES = ("open", "flag", "chord", "auto-flag", "undo", "bot", "next")
Entries: TypeAlias = Annotated[dict[Word, str | bool], MaxLength(100)]


@dataclass
class Click:
    do: Literal["open", "flag", "chord", "auto-flag"]
    cell: tuple[int, int]


@dataclass
class Command:
    do: Literal["new", "next", "retry", "undo", "bot", "pause", "unpause"]


@dataclass
class Resume:
    """Without an id, the last game played but for the present one."""

    do: Literal["resume"]
    id: Word | None = None


@dataclass
class Start:
    """`options` are the values of the menu's form."""

    do: Literal["start"]
    options: Entries


@dataclass
class StartOnBoard:
    do: Literal["board"]
    code: Annotated[str, MaxLength(10_000)]
    mode: Word = "classic"


@dataclass
class StartDaily:
    do: Literal["daily"]
    level: Word


@dataclass
class StartRace:
    """A rematch without a `link` is against the present game's rival. See `start_race`."""

    do: Literal["race", "rematch"]
    link: str = ""
    waits: bool = False


@dataclass
class TryFrom:
    do: Literal["try"]
    replay: str
    index: int


@dataclass
class Prefer:
    do: Literal["prefer"]
    values: Entries


PlayAction: TypeAlias = (
    Command | Click | Resume | Start | StartOnBoard | StartDaily | StartRace | TryFrom | Prefer
)


@dataclass(frozen=True)
class BotMove:
    cell: Cell
    view: AdviceView


@dataclass(frozen=True)
class Turn:
    """`options` are the present game's. What is None is as it was: the two forms come only with a
    page's first turn, and nothing is looked up in the store while clicks are waiting for it.
    """

    game: GameView
    options: dict[str, str | bool]
    refusals: list[str]
    notices: list[str]
    bot: BotMove | None
    menu: list[Block] | None
    settings: list[Block] | None
    preferences: Preferences | None
    today: Choice | None


def take_turn(
    tab: Tab,
    actions: Annotated[Sequence[PlayAction], MaxLength(MAX_ACTIONS)] = (),
    stamp: Word | None = None,
    away: bool | None = None,
    game: Word | None = None,
    seconds: float | None = None,
) -> Turn:
    """Do the actions in order. One that is refused does not stop those after it.

    `stamp` names the board that the player saw, and moves aimed at one that has since changed are
    dropped. That also makes it safe for the page to send a turn again when the answer was lost.
    `away` says that the board is out of sight. `seconds` is the page's clock for its `game`, which
    stands still while the page is cut off.
    """
    controller = tab.controller
    drift = 0.0 if seconds is None else abs(seconds - controller.game.seconds)
    if seconds is not None and game in (None, controller.game_id) and drift > _MOST_DRIFT:
        controller.correct_clock(min(seconds, _LONGEST_GAME))
    if away is False or (away and actions):  # what was done before leaving still takes place
        controller.set_away(False)
    controller.catch_up()
    is_stale = stamp not in (None, stamp_of(controller))
    refusals: list[str] = []
    bot_move = None
    for action in actions:
        if is_stale and action.do in _MOVES:
            refusals = [_("This game went on meanwhile: here is how it stands.")]
            continue
        try:
            bot_move = _act(controller, action) or bot_move
        except SapperError as error:
            refusals.append(str(error))
    if away:
        controller.set_away(True)
    if not actions:
        controller.save_clock()
    only_clicks = bool(actions) and all(isinstance(action, Click) for action in actions)
    is_quick = only_clicks and stamp is not None and not controller.is_over
    return Turn(
        game=game_view(controller),
        options=entries_of(controller.settings),
        refusals=refusals,
        notices=[str(notice) for notice in controller.take_notices()],
        bot=bot_move,
        menu=game_menu(controller.settings) if stamp is None else None,
        settings=settings_screen(Preferences()) if stamp is None else None,
        preferences=None if is_quick else read_preferences(tab.store),
        today=None if is_quick else daily_invitation(tab.store, controller.settings.level),
    )


def _act(controller: Controller, action: PlayAction) -> BotMove | None:
    match action:
        case Click(do="open"):
            controller.open(action.cell)
        case Click(do="auto-flag"):
            for mine in (mines := controller.obvious_mines(action.cell)):
                controller.play("flag", mine)
            if not mines:
                controller.play("chord", action.cell)
        case Prefer():
            save_preferences(controller.store, **action.values)
        case Click():
            controller.play(action.do, action.cell)
        case Start():
            controller.start(chosen_settings(action.options))
        case StartOnBoard():
            from sapper.formats.links import layout_in  # the readers would delay the first move

            board = layout_in(action.code)
            check_fits_screen(board.level)
            controller.start(Settings(mode=as_mode(action.mode), board=board))
        case StartDaily():
            start_daily(controller, action.level)
        case StartRace(do="race"):
            start_race(controller, checked_challenge(action.link), action.waits)
        case StartRace():
            start_rematch(controller, checked_challenge(action.link) if action.link else None)
        case TryFrom():
            replay = replay_from_json(action.replay)
            check_fits_screen(replay.layout.level)
            controller.try_from(replay, action.index)
        case Command(do="bot"):
            before = controller.game.position
            if step := controller.bot_step():
                return BotMove(step.cell, bot_view(before, step))
        case Resume():
            _resume(controller, action.id)
        case Command():
            {
                "new": controller.new_board,
                "next": controller.next_level,
                "retry": controller.retry,
                "undo": controller.undo,
                "pause": controller.pause,
                "unpause": controller.unpause,
            }[action.do]()
    return None


def _resume(controller: Controller, game_id: str | None) -> None:
    store = controller.store
    saved = store.game(game_id) if game_id else store.unfinished_game(but=controller.game_id)
    if saved is None or not saved.can_resume:
        if game_id:
            raise InvalidArgument(_("There is no such unfinished game."))
        if controller.is_in_progress:
            raise InvalidArgument(_("There is no other unfinished game."))
        raise InvalidArgument(_("There is no unfinished game."))
    check_fits_screen(saved.settings.level)
    controller.switch_to(saved)

"""Hands a tab's actions to its controller."""

from sapper.errors import InvalidArgument, SapperError
from sapper.formats.native import replay_from_json
from sapper.game.modes import as_mode
from sapper.generator.grading import as_grade
from sapper.play.controller import Controller
from sapper.rules import code
from sapper.rules.dealing import as_first_click
from sapper.rules.layout import Layout
from sapper.rules.level import STANDARD_LEVELS, Level
from sapper.store.settings import Settings, check_fits_screen
from sapper.web.game_view import game_view, stamp_of
from sapper.web.messages import Action, Click, Command, Json, Start, StartOnBoard, TryFrom, Turn

_MOVES = ("open", "flag", "chord", "undo", "bot", "next")


def take_turn(controller: Controller, turn: Turn) -> Json:
    """An action that is refused does not stop those after it.

    Moves aimed at a board that has since changed are dropped. That also makes it safe for the
    page to send a turn again when the answer was lost.
    """
    controller.catch_up()
    is_stale = turn.stamp not in (None, stamp_of(controller))
    answer: Json = {"refusals": []}
    for action in turn.actions:
        if is_stale and action.do in _MOVES:
            answer["refusals"] = ["this game went on meanwhile: here is how it stands"]
            continue
        try:
            answer |= _act(controller, action)
        except SapperError as error:
            answer["refusals"].append(str(error))
    if not turn.actions:
        controller.save_clock()
    if turn.stamp is None:
        answer["levels"] = {name: str(level) for name, level in STANDARD_LEVELS.items()}
    return answer | {"notices": controller.take_notices(), "game": game_view(controller)}


def _act(controller: Controller, action: Action) -> Json:
    """Do one thing, and return what it adds to the answer."""
    match action:
        case Click(do="open"):
            controller.open(action.cell)
        case Click():
            controller.play(action.do, action.cell)
        case Start():
            controller.start(_settings(action))
        case StartOnBoard():
            check_fits_screen(code.decode(action.code)[0])
            controller.start(Settings(mode=as_mode(action.mode), board=Layout.parse(action.code)))
        case TryFrom():
            replay = replay_from_json(action.replay)
            check_fits_screen(replay.layout.level)
            controller.try_from(replay, action.index)
        case Command(do="bot"):
            if step := controller.bot_step():
                return {"bot": {"cell": step.cell, "reason": step.reason, "clues": step.clues}}
        case Command(do="resume"):
            _resume(controller)
        case Command():
            {
                "new": controller.new_board,
                "next": controller.next_level,
                "retry": controller.retry,
                "undo": controller.undo,
                "pause": controller.pause,
                "unpause": controller.unpause,
            }[action.do]()
    return {}


def _settings(start: Start) -> Settings:
    level = Level.parse(start.level)
    check_fits_screen(level)
    return Settings(
        level, as_mode(start.mode), as_grade(start.grade), as_first_click(start.first_click)
    )


def _resume(controller: Controller) -> None:
    saved = controller.store.unfinished_game()
    if saved is None:
        raise InvalidArgument("there is no unfinished game")
    check_fits_screen(saved.settings.level)
    if saved.id != controller.game_id:
        controller.resume(saved)

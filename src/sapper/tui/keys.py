"""The keys of the game, and the footer for each of its states."""

from textual.binding import Binding, BindingType

from sapper.game.moves import Status
from sapper.play.controller import Controller
from sapper.tui.bars import Key

_FAR = 1000
_LEAP = 5

GAME_BINDINGS: list[BindingType] = [
    Binding("up,k,w", "step(-1, 0)"),
    Binding("down,j,s", "step(1, 0)"),
    Binding("left,h,a", "step(0, -1)"),
    Binding("right,l,d", "step(0, 1)"),
    Binding("shift+up,K,W", f"step(-{_LEAP}, 0)"),
    Binding("shift+down,J,S", f"step({_LEAP}, 0)"),
    Binding("shift+left,H,A", f"step(0, -{_LEAP})"),
    Binding("shift+right,L,D", f"step(0, {_LEAP})"),
    Binding("home", f"step(0, -{_FAR})"),
    Binding("end", f"step(0, {_FAR})"),
    Binding("pageup", f"step(-{_FAR}, 0)"),
    Binding("pagedown", f"step({_FAR}, 0)"),
    Binding("space", "open"),
    Binding("enter", "enter"),
    Binding("f,F", "flag"),
    Binding("u", "undo"),
    Binding("p", "pause"),
    Binding("i", "hint"),
    Binding("o", "odds"),
    Binding("b", "bot_step"),
    Binding("B", "bot_run"),
    Binding("escape", "clear"),
    Binding("n", "new_board"),
    Binding("r", "retry"),
    Binding("v", "review"),
    Binding("c", "copy_code"),
    Binding("m", "menu"),
    Binding("t", "statistics"),
    Binding("question_mark,f1", "help"),
    Binding("q", "app.quit"),
]

_WAYS_OUT = (Key("m", "menu", "menu"), Key("?", "help", "help"), Key("q", "quit", "app.quit"))
_PLAYING = (
    Key("←↓↑→", "move"),
    Key("space", "reveal", "open"),
    Key("f", "flag", "flag"),
    Key("i", "hint", "hint"),
    Key("o", "odds", "odds"),
    Key("b", "bot step", "bot_step"),
    Key("B", "bot run", "bot_run"),
    Key("u", "undo", "undo"),
    Key("p", "pause", "pause"),
    Key("n", "new board", "new_board"),
    Key("t", "statistics", "statistics"),
)
_LOST = (
    Key("n", "new board", "new_board"),
    Key("r", "same board", "retry"),
    Key("v", "last position", "review"),
    Key("u", "undo", "undo"),
)
_WON = (
    Key("n", "new", "new_board"),
    Key("v", "review", "review"),
    Key("c", "copy code", "copy_code"),
)


def footer_keys(controller: Controller, is_bot_running: bool) -> tuple[Key, ...]:
    if controller.paused:
        return (Key("p", "go on", "pause"), Key("t", "statistics", "statistics"), *_WAYS_OUT)
    if controller.game.status is Status.LOST:
        return (*_LOST, *_WAYS_OUT)
    if controller.game.status is Status.WON:
        if controller.settings.next_level:
            return (Key("enter", "next level", "enter"), *_WON, *_WAYS_OUT)
        return (*_WON, Key("t", "statistics", "statistics"), *_WAYS_OUT)
    stop = Key("B", "stop bot", "bot_run")
    keys = (stop if is_bot_running and key.name == stop.name else key for key in _PLAYING)
    return (*keys, *_WAYS_OUT)

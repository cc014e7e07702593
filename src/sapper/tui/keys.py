"""The keys of the game, with what the help says of each. Other screens share some of them."""

from textual.binding import Binding

from sapper.i18n import N_

_FAR = 1000
_LEAP = 5


def bind(keys: str, action: str, meaning: str = "", name: str = "") -> Binding:
    """With priority, an action runs before the next key is looked at, however fast they come.

    The help lists a binding that has a `meaning`, under `name` if that is not just its keys.
    """
    return Binding(keys, action, meaning, key_display=name or keys, priority=True)


CURSOR_BINDINGS = [
    bind("up,k,w", "step(-1, 0)"),
    bind("down,j,s", "step(1, 0)"),
    bind("left,h,a", "step(0, -1)"),
    bind("right,l,d", "step(0, 1)"),
    bind("shift+up,K,W", f"step(-{_LEAP}, 0)"),
    bind("shift+down,J,S", f"step({_LEAP}, 0)"),
    bind("shift+left,H,A", f"step(0, -{_LEAP})"),
    bind("shift+right,L,D", f"step(0, {_LEAP})"),
    bind("home", f"step(0, -{_FAR})"),
    bind("end", f"step(0, {_FAR})"),
    bind("pageup", f"step(-{_FAR}, 0)"),
    bind("pagedown", f"step({_FAR}, 0)"),
]
GAME_BINDINGS = [
    *CURSOR_BINDINGS,
    bind("space", "open"),
    bind("enter", "enter"),
    bind("f,F", "flag", N_("flag, or take a flag off (right click, Ctrl+click)"), "f"),
    bind("i", "hint", N_("a hint: whether a move is safe, where, and then why")),
    bind("y", "why", N_("why the cell is safe, is a mine, or cannot be known")),
    bind("o", "odds", N_("show or hide the odds")),
    bind("b", "bot_step", N_("let the bot make a move, or run"), "b, B"),
    bind("B", "bot_run"),
    bind("u", "undo", N_("undo; pause; clear the hint and the odds"), "u, p, Esc"),
    bind("p", "pause"),
    bind("escape", "clear"),
    bind("n", "new_board", N_("a new board; the same board again"), "n, r"),
    bind("r", "retry"),
    bind("m", "visit('menu')", N_("menu: choose a game, the daily board or the theme")),
    bind("v", "visit('review')", N_("review the last game")),
    bind("T", "visit('history')", N_("history: every game")),
    bind("t", "visit('progress')", N_("progress: what costs you most, records and trends")),
    bind("x", "visit('figures')", N_("all figures, at the end")),
    bind("R", "visit('race')", N_("compare a race, or challenge a friend")),
    bind("e", "train", N_("train: lessons, drills and your mistakes")),
    bind("c", "copy_code", N_("copy the board code, at the end")),
    bind("question_mark,f1", "help"),
    bind("q", "app.quit", N_("quit; the game is saved")),
]

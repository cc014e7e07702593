"""The prompt game's sentences. They say all that the picture shows, for those who listen."""

from itertools import groupby

from sapper.cli.prompt.input import not_understood, parse_command
from sapper.game.game import Game
from sapper.game.modes import Mode
from sapper.game.moves import MoveKind, first_reveal
from sapper.i18n import N_, _, ngettext
from sapper.play.ending import Ending
from sapper.present.formatting import share
from sapper.present.game import wrong_flags
from sapper.present.result import command_to_repeat, result_view
from sapper.rules.checks import check_cell
from sapper.rules.grid import Cell, neighbors
from sapper.rules.level import Level
from sapper.rules.prose import capitalized, comma_list, sentence
from sapper.store.settings import Settings

MAX_DRAWN_CELLS = 40_000
MAX_CODE_LENGTH = 4000  # more than any board of 100x100 needs
_MAX_LISTED = 20
_NAMES = {".": N_("hidden"), "F": N_("noun|flag"), "*": N_("mine"), "X": N_("exploded mine")}


def game_help() -> str:
    commands = {
        "c 3 4": _("chord: if that number has all its flags, open the rest around it"),
        "undo": _("take back a move"),
        "hint": _("a hint: whether a move is safe, where, and then why"),
        "think": _("think longer about a guess that is hinted or reviewed"),
        "why 3 4": _("why the cell is safe, is a mine, or cannot be known"),
        "odds": _("the chance of a mine in each hidden cell"),
        "bot": _("let the bot make one move"),
        "quiet": _("stop drawing the board after each move, or start again"),
        "pause": _("stop the clock"),
        "new": _("a new board; new expert, new 30x16/99 or new daily for another level"),
        "same": _("this board again, from its start"),
        "review": _("after the end: was it you, or was it luck?"),
        "figures": _("after the end: every figure, and the clicks that were wasted"),
        "clicks": _("after the end: where clicks were lost, and what would have saved them"),
        "challenge": _("after the end: a link in which a friend races this game"),
        "rematch": _("after a race: a new no-guess board"),
        "find": _("after a loss: look for the safe move that you missed"),
        "quit": _("quit; the game is saved"),
    }
    rules = _(
        "Open every cell that holds no mine. A number counts the mines in the eight cells "
        "around it. Open a mine and you lose. Flags are your own notes: you need none to win."
    )
    cost = _("Hints, odds, the bot and undo are free, but such a game sets no record.")
    return f"{rules}\n{_help(commands)}\n{cost}"


def training_help() -> str:
    return _help(
        {
            "guess": _("say that nothing is safe; then open your best guess"),
            "show": _("give up, and see the answer"),
            "menu": _("choose something else to train on"),
            "quit": _("leave; every answer is saved"),
        }
    )


def _help(commands: dict[str, str]) -> str:
    """The commands of every prompt that has a board, and then these."""
    common = {
        "3 4": _("open the cell in row 3, column 4"),
        "f 3 4": _("put a flag on it, or take the flag off"),
        "look 3 4": _("say what is in a cell and around it"),
        "row 3": _("read a row out"),
        "board": _("draw the board"),
    }
    lines = (f"  {command:<10}{meaning}" for command, meaning in (common | commands).items())
    key = _("A dot is a hidden cell and F is a flag. Rows and columns count from 0.")
    return "\n".join([key, *lines])


def is_drawable(level: Level) -> bool:
    return level.rows * level.cols <= MAX_DRAWN_CELLS


def place(cell: Cell) -> str:
    return _("row {row}, column {col}", row=str(cell[0]), col=str(cell[1]))


def size_of(level: Level) -> str:
    return ngettext(
        "{size}, {count} mine, density {density}",
        "{size}, {count} mines, density {density}",
        level.mine_count,
        size=f"{level.cols}x{level.rows}",
        density=share(level.density),
    )


def what_changed(game: Game, kind: MoveKind, cell: Cell, opened: int) -> str:
    shown, where = game.position[cell], place(cell)
    if kind is MoveKind.FLAG:
        done = N_("Flag put on {cell}.") if shown == "F" else N_("Flag taken off {cell}.")
        return _(done, cell=where)
    if game.exploded:
        return _("There is a mine at {cell}.", cell=place(game.exploded[0]))
    if kind is MoveKind.CHORD:
        return ngettext("The chord opened {count} cell.", "The chord opened {count} cells.", opened)
    if opened <= 1:
        return capitalized(_("{cell} shows {number}.", cell=where, number=shown))
    flood = ngettext(
        "{cell} shows {number}, which opened {count} cell.",
        "{cell} shows {number}, which opened {count} cells.",
        opened,
        cell=where,
        number=shown,
    )
    return capitalized(flood)


def why_idle(game: Game, kind: MoveKind, cell: Cell) -> str:
    position, shown = game.position, game.position[cell]
    places = {"cell": place(cell), "number": shown, "command": f"f {cell[0]} {cell[1]}"}
    flags = sum(position[near] == "F" for near in position.neighbors(cell))
    if kind is not MoveKind.CHORD and shown == "F":
        why = _("{cell} has a flag; {command} takes it off.", **places)
    elif kind is not MoveKind.CHORD:
        why = _("{cell} is open already, and shows {number}.", **places)
    elif not shown.isdigit():
        why = _("{cell} is hidden; a chord needs a number.", **places)
    elif flags == int(shown):
        why = _("{cell} has nothing left to open.", **places)
    else:
        why = ngettext(
            "{cell} shows {number} but has {count} flag around it.",
            "{cell} shows {number} but has {count} flags around it.",
            flags,
            **places,
        )
    return capitalized(why)


def read_out(lines: list[str], line: str) -> str:
    """The answer to `look` or `row`, which every prompt has. Any other line is refused."""
    match parse_command(line):
        case "look", (row, col):
            return _surroundings(lines, (row, col))
        case "row", (row,):
            return _row_read_out(lines, row)
    raise not_understood(line)


def _surroundings(lines: list[str], cell: Cell) -> str:
    rows, cols = len(lines), len(lines[0])
    row, col = check_cell(cell, rows, cols)
    around = (f"{r} {c}: {_name(lines[r][c])}" for r, c in neighbors((row, col), rows, cols))
    places = {"content": _name(lines[row][col]), "around": "; ".join(around) or _("none")}
    return capitalized(_("{cell}: {content}. Around it, {around}.", cell=place(cell), **places))


def _row_read_out(lines: list[str], row: int) -> str:
    check_cell((row, 0), len(lines), len(lines[0]))
    parts = []
    for symbol, run in groupby(enumerate(lines[row]), key=lambda it: it[1]):
        first, *others = (str(col) for col, _symbol in run)
        span = _("column {col}", col=first)
        if others:
            span = _("columns {first} to {last}", first=first, last=others[-1])
        parts.append(f"{span}: {_name(symbol)}")
    return _("Row {row}, {contents}.", row=str(row), contents="; ".join(parts))


def result(game: Game, ending: Ending) -> list[str]:
    view = result_view(ending)
    lines: list[str] = [sentence(view.title)]
    if game.exploded:
        lines.append(_("On the board, * is a mine and X the one that went off."))
    if wrong := wrong_flags(game):
        listed = list(map(place, wrong[:_MAX_LISTED]))
        if more := len(wrong) - len(listed):
            listed.append(ngettext("{count} more", "{count} more", more))
        lines.append(_("A wrong flag is drawn as ! at {cells}.", cells="; ".join(listed)))
    lines.append(sentence(comma_list(f"{it.name} {it.value}" for it in view.figures)))
    return [*lines, view.standing] if view.standing else lines


def how_to_repeat(game: Game, settings: Settings, ending: Ending) -> list[str]:
    ways = []
    if len(ending.code) <= MAX_CODE_LENGTH:
        ways.append(command_to_repeat(ending))
    start = first_reveal(ending.replay.moves)
    # A fair game redraws its layout as it goes, so there the seed does not tell the board.
    if start and settings.board is None and settings.mode is not Mode.FAIR:
        options = [f"sapper play {settings.level.name} --seed {game.seed}"]
        if settings.mode is Mode.NO_GUESS:
            options.append("--mode no-guess" + f" --grade {settings.grade}" * bool(settings.grade))
        elif settings.first_click != Settings.first_click:
            options.append(f"--first-click {settings.first_click}")
        first = f"{start[0]} {start[1]}"
        ways.append(_("{command} (first move {move})", command=" ".join(options), move=first))
    leads = N_("Play this board again: {command}"), N_("Or: {command}")
    return [_(lead, command=way) for lead, way in zip(leads, ways, strict=False)]


def _name(symbol: str) -> str:
    return _(_NAMES[symbol]) if symbol in _NAMES else symbol

"""The game at a prompt: whole lines of plain words, so that it suits pipes and screen readers."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from sapper.cli.output import console, wrapped
from sapper.cli.prompt import sentences as words
from sapper.cli.prompt.input import Quit, ask, exchange, parse_command, prepare_input
from sapper.cli.prompt.timekeeping import keeping_time
from sapper.cli.rendering.board import numbered_board
from sapper.errors import InvalidArgument
from sapper.formats.race import Challenge
from sapper.game.game import state_of
from sapper.game.moves import MoveKind
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.daily import daily_game
from sapper.play.ending import Ending
from sapper.play.race import controller_for, start_rematch
from sapper.play.rival import rival_of
from sapper.present.daily import daily_view
from sapper.present.formatting import duration, ratio
from sapper.present.game import HOW_TO_RESUME, board_of, wrong_flags
from sapper.present.hint import next_hint_view, why_in_game
from sapper.present.race import introduction, lanes
from sapper.present.training import offers
from sapper.rules.checks import quoted
from sapper.rules.grid import Cell
from sapper.rules.level import STANDARD_LEVELS, Level
from sapper.store.saved import SavedGame
from sapper.store.settings import Settings, level_label
from sapper.store.store import Store

_MOVES = {"": MoveKind.REVEAL} | {name: kind for kind in MoveKind for name in (kind, kind[0])}
_REPORTS = ("odds", "review", "figures", "clicks", "find", "challenge")
_AFTER_THE_END = "new|same|review|figures|clicks|find|challenge|rematch|undo|u|help|board|look|row"


def play_at_prompt(
    store: Store, first: Settings | SavedGame | Challenge, ask_level: bool, offer: SavedGame | None
) -> None:
    prepare_input()
    with suppress(Quit):
        if ask_level and isinstance(first, Settings):
            first = _choose_level(store, first, offer)
        controller = controller_for(store, first)
        try:
            _PromptGame(controller).run()
        finally:
            controller.save_clock()
            if controller.is_in_progress:
                print(_(HOW_TO_RESUME))


def _choose_level(
    store: Store, settings: Settings, offer: SavedGame | None
) -> Settings | SavedGame:
    names = [*STANDARD_LEVELS, "custom"]
    print(_("Choose a level."))
    for number, (name, level) in enumerate(STANDARD_LEVELS.items(), 1):
        print(f"  {number}. {level_label(name)}: {words.size_of(level)}")
    print(f"  {len(names)}.", _("Custom: your own size and mines"))
    print("  d.", _("Today's daily board; d expert for another level than Intermediate"))
    if lesson := offers.first_lesson_offer(store):
        print(lesson, _("For the lesson, run: {command}", command="sapper train --lessons"))
    if offer:
        places = {"game": offer.settings.title, "time": duration(offer.seconds, 0)}
        print("  r.", _("Resume your game: {game}, at {time}", **places))
    prompt, shortcuts = _("Level: "), {str(number): it for number, it in enumerate(names, 1)}
    while True:
        answer = ask(prompt).lower().rstrip(".")
        answer = shortcuts.get(answer, answer)
        if not answer:
            continue
        if offer and "resume".startswith(answer):
            return offer
        if answer in ("help", "?"):
            print(_("Type a number from the list, or quit. In a game, help lists the moves."))
        elif "custom".startswith(answer):
            prompt, shortcuts = _("Width, height and mines, such as 30x16/99: "), {}
        else:
            with exchange():
                return _game_named(answer, store, settings)


def _game_named(name: str, store: Store, settings: Settings) -> Settings | SavedGame:
    """The daily board, or a game on a level: the start of its name, or its size and mines."""
    if daily := re.fullmatch(r"d(?:aily)?(?: (.+))?", name):
        return daily_game(store, daily[1] or "intermediate")
    name = next((it for it in STANDARD_LEVELS if it.startswith(name)), name)
    level = Level.parse(re.sub(r"^(\d+)[ ,x]+(\d+)[ ,]+(\d+)$", r"\1x\2/\3", name))
    return replace(settings, level=level)


class _PromptGame:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._console = console()
        self._is_quiet = False
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: print(words.game_help()),
            "undo": self._undo,
            "hint": self._hint,
            "bot": self._bot,
            "board": self._draw,
            "quiet": self._toggle_quiet,
            "pause": self._pause,
            "new": lambda: self._begin(controller.new_board),
            "same": lambda: self._begin(controller.retry),
            "rematch": lambda: self._begin(lambda: start_rematch(controller)),
        }

    def run(self) -> None:
        """Play until Quit is raised."""
        controller = self._controller
        self._introduce()
        while True:
            with exchange(controller.take_notices()):
                if controller.ending:
                    self._after_the_end(controller.ending)
                    continue
                controller.unpause()  # a game that is resumed here has been drawn
                with keeping_time(controller):
                    line = ask(_("Move: "))
                if controller.catch_up():
                    print(_("This game has gone on in another window."), _("Nothing changed."))
                    self._show()
                elif line:
                    self._obey(line)

    def _obey(self, line: str) -> None:
        controller = self._controller
        if new := re.fullmatch(r"new[ ,:]+(\w.*?)\.?", line.lower()):
            self._change_level(new[1])
            return
        match parse_command(line):
            case word, (row, col) if word in _MOVES:
                self._move(_MOVES[word], (row, col))
            case "why", (row, col):
                if answer := why_in_game(controller, (row, col)):
                    print(wrapped(answer.text))
            case "why", _:
                usage = _("why asks about one cell: type its row and column, as why 3 4")
                raise InvalidArgument(usage)
            case "think", ():
                if controller.hint_stage == 0:  # so that the game is marked as helped
                    self._hint()
                self._report("think")
            case word, () if word in _REPORTS:
                self._report(word)
            case word, () if word in self._commands:
                self._commands[word]()
            case _:
                print(words.read_out(str(controller.game).splitlines(), line))

    def _after_the_end(self, ending: Ending) -> None:
        controller = self._controller
        if not ending.replay.won:
            question = _(
                "Try again on a new board? Type yes, no, same (this board), review or undo: "
            )
        elif level := controller.settings.next_level:
            question = _(
                "Go on to {level}? Type yes, no, new (this level), same (this board) or review: ",
                level=level_label(level.name),
            )
        else:
            question = _("Play again on a new board? Type yes, no, same (this board) or review: ")
        answer = ask(question).lower().rstrip(".!")
        if answer in ("n", "no"):
            raise Quit
        if answer in ("y", "yes", "next"):
            self._begin(controller.next_level if ending.replay.won else controller.new_board)
        elif re.match(rf"({_AFTER_THE_END})\b", answer):
            self._obey(answer)
        elif answer:
            raise InvalidArgument(
                _("the game is over, and {text} is not a choice", text=quoted(answer))
            )

    def _change_level(self, name: str) -> None:
        controller = self._controller
        chosen = _game_named(name, controller.store, controller.settings.following())
        if isinstance(chosen, Settings):
            # A 3BV range suits only its own level.
            self._begin(lambda: controller.start(replace(chosen, bbbv=None)))
        elif chosen.id == controller.game_id:
            self._show()
        else:
            self._begin(lambda: controller.resume(chosen))

    def _begin(self, start: Callable[[], None]) -> None:
        start()
        print()
        self._introduce()

    def _introduce(self) -> None:
        settings = self._controller.settings
        daily = daily_view(self._controller)
        name, note = (daily.title, f" {daily.note}") if daily else (settings.title, "")
        print(f"{name}: {words.size_of(settings.level)}.{note}")
        if card := introduction(self._controller):
            print(wrapped(card))
        print(_("Type a row and a column to open (3 4), f 3 4 to flag, or help."))
        self._show()

    def _move(self, kind: MoveKind, cell: Cell) -> None:
        game = self._controller.game
        open_before = state_of(game).field.open_count
        if self._controller.play(kind, cell):
            opened = state_of(game).field.open_count - open_before
            print(words.what_changed(game, kind, cell, opened))
            self._show()
        else:
            print(words.why_idle(game, kind, cell))

    def _undo(self) -> None:
        moves = self._controller.game.moves
        if not self._controller.undo():
            print(_("A win cannot be undone.") if moves else _("There is nothing to undo."))
            return
        title = self._controller.settings.title
        if moves:
            print(_("Took back the move at {cell}.", cell=words.place(moves[-1].cell)))
        else:
            print(_("Back in the game that you left: {game}.", game=title))
        self._show()

    def _hint(self) -> None:
        if hint := next_hint_view(self._controller):
            more = _("Type hint again for more.") if hint.has_more else ""
            if any(slide.question for slide in hint.slides):
                more = _("Type think to compare the leading guesses.")
            print(wrapped(f"{hint.title}: {hint.text} {more}".strip()))
            if pattern := next((slide.pattern for slide in hint.slides if slide.pattern), None):
                command = f"sapper train {pattern} --lessons"
                print(_("For the lesson, run: {command}", command=command))

    def _report(self, name: str) -> None:
        getattr(import_module("sapper.cli.prompt.reports"), name)(self._controller)

    def _bot(self) -> None:
        if step := self._controller.bot_step():
            where = words.place(step.cell)
            print(wrapped(_("The bot plays {cell}. {reason}", cell=where, reason=step.reason)))
            self._show()

    def _toggle_quiet(self) -> None:
        self._is_quiet = not self._is_quiet
        if self._is_quiet:
            print(_("The board is drawn when you type board."))
        else:
            print(_("The board is drawn at each move."))

    def _pause(self) -> None:
        self._controller.pause()
        self._console.clear()
        ask(_("Paused. Press Enter to go on: "))
        self._controller.unpause()
        self._show()

    def _show(self) -> None:
        """The board, and then the state of play or the result."""
        controller, game = self._controller, self._controller.game
        if not self._is_quiet:
            self._draw()
        if (ending := controller.ending) is None:
            clock = [_("Time {time}.", time=duration(game.seconds, 0))] * (game.seconds >= 1)
            print(_("Mines left: {count}.", count=game.mines_left), *clock)
            if rival := rival_of(controller.attachments):
                print(*(f"{it.label}: {ratio(it.part)}." for it in lanes(game, rival)))
            return
        print(*words.result(game, ending), sep="\n", flush=True)
        self._report("outcome")
        for line in words.how_to_repeat(game, controller.settings, ending):
            print(line)

    def _draw(self) -> None:
        game = self._controller.game
        if not words.is_drawable(game.level):
            print(_("The board is too large to draw: row 3 and look 3 4 read parts of it."))
            return
        picture = "\n".join(board_of(self._controller)) if game.status == "won" else str(game)
        board = numbered_board(picture, dict.fromkeys(wrong_flags(game), ("!", "bold reverse")))
        if self._console.color_system:
            self._console.print(board)
        else:
            print(board.plain)

"""Draws the game: its board, its two bars, and the words beside the board."""

from rich.text import Text

from sapper.game.moves import Status
from sapper.i18n import _
from sapper.play.adviser import BotStep
from sapper.play.controller import Controller
from sapper.play.rival import rival_of
from sapper.present.formatting import clock_face, duration
from sapper.present.game import game_view
from sapper.present.race import introduction, lanes
from sapper.present.result import ResultView, advantages_text
from sapper.present.review.summary import VerdictView
from sapper.rules.grid import Cell
from sapper.tui.bars import Keys
from sapper.tui.board.overlays import Chance, highlights
from sapper.tui.board.screen import BoardScreen
from sapper.tui.board.text import bars, figure_list, headed, odds_at

_LONGEST_CODE_SHOWN = 150


class GameDisplay(BoardScreen):
    """It draws `_view` and not the game, which a slow move may be changing on another thread."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._view = game_view(controller)
        self._record: float | None = None
        self._verdict: VerdictView | None = None
        self._odds: dict[Cell, Chance] = {}
        self._legend = ""
        self._bot_step: BotStep | None = None
        self._is_unsaved = self._is_thinking = self._is_bot_running = self._has_more_hints = False

    def on_mount(self) -> None:
        self.set_interval(0.1, self._show_status)

    def action_step(self, down: int, across: int) -> None:
        super().action_step(down, across)
        self._show_status()
        if self._odds:
            self._show_message()

    def redraw(self) -> None:
        self.shows_odds = bool(self._odds)
        odds = {} if self._is_thinking else self._odds  # they may be those of an earlier position
        clues = highlights({"clues": [*self._bot_step.clues]}) if self._bot_step else {}
        self.show_board(self._view.board, {**odds, **clues})
        self.key_bar.keys = self.walkthrough.keys() | self._keys()
        self._show_status()
        self._show_message()

    def _keys(self) -> Keys:
        moves = {"space": _("open"), "f": _("flag"), "i": _("hint"), "y": _("why")}
        records = {"t": _("progress"), "T": _("history")}
        ways_out = {"m": _("menu"), "?": _("help"), "q": _("quit")}
        new, undo, review = {"n": _("new")}, {"u": _("undo")}, {"v": _("review"), "x": _("figures")}
        if slide := self.walkthrough.slide:  # one line, which leaves another to the slide
            return ({"e": _("lesson")} if slide.pattern else {}) | moves | {"esc": _("close")}
        if self._view.paused:
            return {"p": _("go on")} | records | ways_out
        if self._view.status is Status.LOST:
            return new | {"r": _("same board")} | review | undo | ways_out
        if self._view.status is Status.WON:
            won = new | review | {"c": _("copy code"), "R": _("race")}
            if self._view.next_level:
                return {"enter": _("next level")} | won | ways_out
            return won | {"t": _("progress")} | ways_out
        bot = {"b": _("bot step"), "B": _("stop bot") if self._is_bot_running else _("bot run")}
        playing = {"←↓↑→": _("move")} | moves | {"o": _("odds")} | bot | undo | {"p": _("pause")}
        return playing | new | records | {"e": _("train")} | ways_out

    def _show_status(self) -> None:
        view, faint = self._view, self.skin.palette.faint
        row, col = self.board.cursor
        name = view.daily.title if view.daily else self._controller.settings.title
        title = Text.assemble((name, "bold"), (f"  ({row},{col})", faint))
        if self._is_unsaved:
            title.append("  " + _("not saved"), self.skin.palette.bad)
        if view.advantages and not view.daily:
            kinds = advantages_text(view.advantages)
            title.append("  " + _("no record: {kinds}", kinds=kinds), faint)
        figures = Text.assemble(
            (f"{_('Mines')} " if self.size.width >= 24 else "", faint),
            (str(view.mines_left), "bold"),
            (f"  {_('Time')} " if self.size.width >= 24 else "  ", faint),
            (clock_face(self._controller.game.seconds), "bold"),
        )
        self.status_bar.parts = title, figures

    def _show_message(self) -> None:
        self.say([self._race_text(), *self._paragraphs()])

    def _race_text(self) -> Text | str:
        controller, race = self._controller, self._view.race
        if race and race.outcome:
            return headed(race.outcome, self.skin.palette.accent, _("Press R to compare."))
        if self.walkthrough.slide or not (rival := rival_of(controller.attachments)):
            return ""
        card = introduction(controller) if self._view.paused else ""
        return card or bars(lanes(controller.game, rival), self.skin)

    def _paragraphs(self) -> list[Text | str]:
        view, accent, faint = self._view, self.skin.palette.accent, self.skin.palette.faint
        if view.paused:
            how = _("The board is hidden and the clock has stopped. Press p to go on.")
            return [headed(_("Paused"), accent, how)]
        if view.result:
            return [*self._offers(), *self._result(view.result)]
        if self._is_thinking:
            return [Text(_("Thinking…"), faint)]
        if self.walkthrough.slide:
            return [Text(_("Press i for more."), faint)] if self._has_more_hints else []
        if self._bot_step:
            return [headed(_("Bot"), accent, self._bot_step.reason)]
        if self._odds:
            board = self.board
            return [odds_at(board.cursor, self._odds, self._legend, self.skin, board.zoom)]
        if view.daily:
            return [Text(view.daily.note, faint)]
        if view.status is Status.READY:
            tip = _("Open any cell to begin. A number counts the mines in the 8 cells around it.")
        elif self.has_class("-beside"):
            tip = _("Stuck? Press i for a hint, or o for the odds.")
        else:
            return []
        record = _("Your record is {time}.", time=duration(self._record)) if self._record else ""
        lesson = view.lesson_offer and _("{offer} Press e.", offer=view.lesson_offer)
        return [Text(tip, faint), Text(record, faint), Text(lesson, accent)]

    def _offers(self) -> list[Text]:
        offers, palette = [], self.skin.palette
        if daily := self._view.daily:
            note = f" {_('Press c to copy this.')} {daily.note}".rstrip()
            offers.append(Text(daily.share, f"bold {palette.accent}") + Text(note, palette.faint))
        if self._verdict and self._verdict.had_safe_move:
            offers.append(Text(_("Can you find the safe move? Press e."), palette.accent))
        return offers

    def _result(self, result: ResultView) -> list[Text | str]:
        palette, is_narrow = self.skin.palette, self.has_class("-beside")
        title = headed(result.title, palette.good if result.won else palette.bad)
        figures = figure_list(result.figures, self.skin, is_narrow)
        standing = Text(result.standing, f"bold {palette.accent}" if result.is_best else "")
        verdict = Text(_("Looking over the game…"))
        if self._verdict:
            verdict = Text(f"{self._verdict.headline} {self._verdict.time_cost}".strip())
        gap = "\n" if is_narrow else " "
        code = Text.assemble((_("Board code"), palette.faint), gap, result.code)
        if len(result.code) > _LONGEST_CODE_SHOWN:
            code = Text(_("The board code is printed when you quit."), palette.faint)
        if is_narrow:
            return [title, verdict, figures, standing, code]
        return [title + "  " + figures, Text(" ").join(filter(None, [standing, verdict])), code]

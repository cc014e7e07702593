"""History and Progress, from which saved games are reviewed, resumed and deleted."""

from collections.abc import Sequence
from functools import partial

from sapper.errors import InvalidArgument
from sapper.i18n import N_, _
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.present.blocks import Action, Field, Row
from sapper.present.filters import Report, page_in, query_of, selection_in
from sapper.present.history import history_report
from sapper.present.progress import progress_report
from sapper.rules.prose import sentence
from sapper.store.history import count_games
from sapper.store.players import claim
from sapper.store.settings import check_fits_screen
from sapper.store.summaries import summarize_some
from sapper.tui.background import in_background
from sapper.tui.bars import Keys
from sapper.tui.blocks_screen import BlocksScreen
from sapper.tui.keys import bind
from sapper.tui.review.screen import ReviewScreen
from sapper.tui.skinned_app import GameChange
from sapper.tui.train.menu import TrainMenu

_LINES_BESIDE_THE_GAMES = 13  # the frame, the filters, the headings, the buttons and the keys


class _ReportScreen(BlocksScreen[GameChange]):
    """Shows the `report` for a `query`, again and again while its games are being reviewed."""

    HEADING: str
    WIDTH = 120
    BINDINGS = [
        bind("l", "cycle('level')"),
        bind("m", "cycle('mode')"),
        bind("p", "cycle('player')"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(_(self.HEADING))
        self.controller, self.store, self.query_text = controller, controller.store, ""

    def report(self) -> Report:
        raise NotImplementedError

    def load(self, query: str | None = None) -> None:
        async def review_games() -> None:
            # Not the report's list again: in a read-only database it would never get shorter.
            left = pending
            while left:
                left = left[await in_background(partial(summarize_some, self.store, left)) :]
                self._read()

        self.query_text = self.query_text if query is None else query
        pending = self._read()
        self.run_worker(review_games, exclusive=True)  # type: ignore[arg-type]

    def change(self, name: str, value: str | bool) -> None:
        self.load(query_of(selection_in(self.query_text), **{name: value}))

    def act(self, action: Action) -> None:
        address = action.argument if action.do == "go" else f"{action.do}={action.argument}"
        place, _equals, argument = address.partition("=")
        match place:
            case "review" | "resume":
                self._open_game(argument)
            case "delete":
                self.controller.delete(argument)
                self.load()
                self.remark(_("The game is deleted."))
            case "claim" | "disown":
                claim(self.store, [argument], is_me=place == "claim")
                self.load()
            case "train":
                menu = TrainMenu(self.controller, argument)
                self.app.push_screen(menu, self._pass_on)
            case "play":
                self.action_close()
            case _:
                self.load(argument)

    def _read(self) -> Sequence[str]:
        report = self.report()
        self.show(report.blocks)
        if warnings := self.store.take_warnings():
            self.remark(" ".join(map(sentence, warnings)))
        return report.pending

    def _open_game(self, game_id: str) -> None:
        """Resume it, or else review it and come back here."""
        if (saved := self.store.game(game_id)) is None:
            raise InvalidArgument(_("that game is damaged, or has been deleted"))
        check_fits_screen(saved.settings.level)
        if not saved.can_resume:
            review = ReviewScreen(ReviewedGame.of_saved(self.store, saved))
            self.app.push_screen(review, self._pass_on)
        elif saved.id == self.controller.game_id:
            self.action_close()
        else:
            self.action_close(lambda controller: controller.resume(saved))

    def _pass_on(self, change: GameChange | None) -> None:
        if change:
            self.call_later(self.action_close, change)


class ProgressScreen(_ReportScreen):
    HEADING = N_("Progress")
    BINDINGS = [bind("t", "close")]

    def on_mount(self) -> None:
        self.load()

    def report(self) -> Report:
        return progress_report(self.store, selection_in(self.query_text))


class HistoryScreen(_ReportScreen):
    HEADING = N_("History")
    BINDINGS = [
        bind("w", "cycle('whose')"),
        bind("r", "cycle('status')"),
        bind("s", "cycle('sort')"),
        bind("pageup", "turn(-1)"),
        bind("pagedown", "turn(1)"),
        bind("x,delete", "delete"),
        bind("T", "close"),
    ]

    def on_mount(self) -> None:
        self.load()
        self.select(sum(isinstance(it.target, Field) for it in self.stops) % len(self.stops))

    def report(self) -> Report:
        query = self.query_text
        return history_report(self.store, selection_in(query), page_in(query), self._page_size)

    def footer(self) -> Keys:
        return {
            "↓↑": _("choose"),
            "←→": _("page") if isinstance(self.target, Row) else _("change"),
            "enter": self.enter_label(),
            "x": _("delete"),
            "l m r w p s": _("filter"),
            "esc": _("back"),
        }

    def action_sideways(self, step: int) -> None:
        if isinstance(self.target, Row):
            self.action_turn(step)
        else:
            super().action_sideways(step)

    def action_turn(self, step: int) -> None:
        selection, page = selection_in(self.query_text), page_in(self.query_text) + step
        if 0 <= (page - 1) * self._page_size < count_games(self.store, selection):
            self.load(query_of(selection, page=page))

    def action_delete(self) -> None:
        if isinstance(self.target, Row):
            self.take(next(it for it in self.target.actions if it.do == "delete"))

    @property
    def _page_size(self) -> int:
        return max(self.app.size.height - _LINES_BESIDE_THE_GAMES, 3)

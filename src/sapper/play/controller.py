"""What a front end calls to play: it chooses games, and makes and undoes moves."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from sapper.efficiency.boards import efficient_board
from sapper.errors import InvalidArgument
from sapper.game.game import Game, restore, state_of
from sapper.game.moves import MoveKind, Status, count_by_kind, first_reveal
from sapper.game.replay import Replay
from sapper.i18n import _
from sapper.play.adviser import BotStep
from sapper.play.bbbv_range import seed_for_bbbv
from sapper.play.coached_game import CoachedGame
from sapper.play.ending import board_to_repeat
from sapper.play.left_game import LeftGame
from sapper.play.recorder import Recorder
from sapper.play.rival import pace_setter
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.store.games import KNOWN, RACE
from sapper.store.preferences import last_settings, remember_settings
from sapper.store.saved import Advantage, SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store


class Controller(CoachedGame):
    """One player's run of games. Use it from one thread at a time.

    Read `game`, but move through the controller. A method that raises a SapperError has changed
    nothing. `next_hint`, `odds` and `bot_step` call the solver, unless `adviser` has been asked
    the same on another thread first. Outside the classic mode, a reveal may take seconds too.
    """

    def __init__(
        self,
        store: Store,
        settings: Settings | SavedGame | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Begin with these settings or this saved game, or else with the settings chosen last."""
        super().__init__(store, last_settings(store), clock)
        self._left: LeftGame | None = None
        if settings:
            self.switch_to(settings)

    # Choosing a game. One that is left unfinished stays in the store.

    def switch_to(self, game: Settings | SavedGame) -> None:
        """Start a new game, or resume a saved one unless it is the present one."""
        if isinstance(game, Settings):
            self.start(game)
        elif game.id != self.game_id:
            self.resume(game)

    def start(self, settings: Settings) -> None:
        settings.check_can_be_dealt()
        rival = pace_setter(self.store, settings)
        if settings.efficiency and settings.board is None:
            board = efficient_board(settings.level, settings.efficiency, settings.seed)
            settings = replace(settings, board=board)
        game = settings.new_game(self._clock)
        self._leave_for(settings, game)
        if rival:
            self.attach(RACE, rival)
        if settings.board is not None or settings.seed is not None:
            self.advantages |= {Advantage.KNOWN_BOARD}
        if settings.bbbv or settings.efficiency:
            self.advantages |= {Advantage.PRACTICE}
        if settings.board is None:
            remember_settings(self.store, settings)
        elif not self.is_over:
            self._save()  # or a restart before the first move would bring another board

    def new_board(self) -> None:
        self.start(self.settings.following())

    def next_level(self) -> None:
        """Move up a level, or stay if there is none above."""
        self.start(self.settings.following(self.settings.next_level))

    def retry(self) -> None:
        """The same board again, from its start."""
        replay = self.game.replay
        self.start(
            replace(self.settings, board=board_to_repeat(replay)) if replay else self.settings
        )

    def try_from(self, replay: Replay, index: int) -> None:
        """Practise from the position before `replay.moves[index]`, with the clock as it stood."""
        if not 0 <= index < len(replay.moves):
            raise InvalidArgument(
                _(
                    "the game has no move {move}: it has {count}",
                    move=index,
                    count=len(replay.moves),
                )
            )
        moves, layout = replay.moves[:index], replay.layout
        first = first_reveal(moves)
        is_protected = replay.first_click is not FirstClick.ANY and first not in layout.mines
        if is_protected and not layout.start:
            layout = layout.with_start(first)  # or its review would take that move for a risk
        is_own = replay.layout == self.game.layout
        settings = replace(self.settings if is_own else Settings(mode=replay.mode), board=layout)
        game = settings.new_game(self._clock)
        restore(game, layout, moves, moves[-1].seconds if moves else 0.0, 0, count_by_kind(moves))
        if game.status in (Status.WON, Status.LOST):
            raise InvalidArgument(_("the game was over before move {move}", move=index))
        self._leave_for(settings, game, [Advantage.PRACTICE])
        self._save()

    def resume(self, saved: SavedGame) -> None:
        """Take up a game from the store. Its clock runs on at once, unless it was paused.

        The boards that follow it are random ones, even if it came from a seed.
        """
        if saved.origin:
            raise InvalidArgument(_("an imported game can be reviewed, but not resumed"))
        self._leave()
        self._take_up(self.store.game(saved.id) or saved, replace(saved.settings, seed=None))
        if saved.settings.board and not saved.moves:
            self.store.mark_known(saved.settings.board)

    def delete(self, game_id: str) -> None:
        """Take a game out of the store. If it is the present one, a new board takes its place."""
        if game_id == self.game_id:
            self.new_board()
        if not self.store.delete(game_id):
            raise InvalidArgument(_("the game cannot be deleted while games are not being saved"))
        if self._left and self._left.id == game_id:
            self._left = None

    # Playing. Each move returns whether it changed anything; none does during a pause.

    def play(self, kind: MoveKind | str, cell: Cell) -> bool:
        if self.paused:
            return False
        self._learn_of_others()
        if self.settings.bbbv and self.game.layout is None and kind == MoveKind.REVEAL:
            self.game.seed = seed_for_bbbv(self.game, cell, self.settings.bbbv)
        if not self.game.play(kind, cell):
            return False
        adviser, hint_stage = self._adviser, self.hint_stage
        self._pass_on_notice()
        self._changed()
        if adviser and hint_stage and self.game.moves[-1].kind is MoveKind.FLAG:
            # A player who follows a hint sets its flags, and should not have to begin it again.
            self._adviser = adviser.with_other_flags(self.game.position)
            self.hint_stage = hint_stage
        return True

    def open(self, cell: Cell) -> bool:
        """What a click does: reveal a hidden cell, or chord on a clue."""
        is_clue = self.game.position[cell].isdigit()
        return self.play(MoveKind.CHORD if is_clue else MoveKind.REVEAL, cell)

    def undo(self) -> bool:
        """Take back a move, even a fatal one, or the leaving of a game. A win stands."""
        if not self.can_undo:
            return False
        if self._left:
            return self._go_back(self._left)
        self._learn_of_others()
        was_lost, seconds = self.game.status is Status.LOST, self.game.seconds
        self.game.undo()
        if was_lost:
            self._set_seconds(seconds)  # the time since the loss was not playing time
            # The loss keeps its replay, and counts until this game is finished in its place.
            rival = self.attachments.get(RACE)
            self._recorder = Recorder(
                self.store, self.game, self.settings, self._recorder.original_id
            )
            if rival:
                self.attach(RACE, rival)
        self.advantages |= {Advantage.UNDO}
        self._changed()
        return True

    @property
    def can_undo(self) -> bool:
        moves, board = state_of(self.game).moves, self.settings.board
        # Practice can hold the move that opened a given board's start, which must stay open.
        is_start = (
            moves and board and (moves[-1].kind, moves[-1].cell) == (MoveKind.REVEAL, board.start)
        )
        has_move = bool(moves) and not is_start and self.game.status is not Status.WON
        return not self.paused and (has_move or self.has_left_a_game)

    @property
    def has_left_a_game(self) -> bool:
        """True until the first move of a game that took the place of an unfinished one."""
        return self._left is not None

    def bot_step(self) -> BotStep | None:
        """Let the bot make its next move."""
        if self.paused or self.is_over:
            return None
        step = self.adviser.bot_step()
        self._note(Advantage.BOT)
        for kind, cell in step.moves:
            if not self.game.position[cell].isdigit():  # an earlier move may have flooded it
                self.play(kind, cell)
        return step

    def save_clock(self) -> None:
        super().save_clock()
        if self._left:
            # A retry with no move yet shows nothing new, so it does not make the board known.
            help_taken = self.advantages - {Advantage.KNOWN_BOARD, Advantage.PRACTICE}
            self._left.share(self.store, self.settings.board, self._clock(), help_taken)

    def _take_up(self, saved: SavedGame, settings: Settings) -> None:
        super()._take_up(saved, settings)
        self._left = None

    def _leave(self) -> None:
        """Before another game begins. Undo leads back to the last one that had been played in."""
        self.save_clock()
        if self._recorder.revision and not self._has_moves:
            self.store.drop_unplayed(self.game_id)
        if self.is_over:
            self._left = None
        elif self._has_moves and self._left is None:
            game = self.game
            self._left = LeftGame(
                self.game_id, self.settings, game.layout, game.seconds, self._clock()
            )

    def _leave_for(
        self, settings: Settings, game: Game, advantages: Iterable[Advantage] = ()
    ) -> None:
        self._leave()
        self._begin(settings, game, advantages)

    def _go_back(self, left: LeftGame) -> bool:
        self._leave()
        self._left = None
        if saved := self.store.game(left.id):
            self._take_up(saved, left.settings)
        return saved is not None

    def _changed(self) -> None:
        if self._left:
            self._left.share(self.store, self.settings.board, self._clock(), KNOWN)
        self._left = None
        self._forget_position()
        self._save()

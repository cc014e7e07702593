"""Everything between a front end and a game: clock, pause, help, progression and saving."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from sapper.errors import InvalidArgument
from sapper.game.game import Game, restore, state_of
from sapper.game.moves import MoveKind, Status, count_by_kind
from sapper.game.replay import Replay
from sapper.play.adviser import Adviser, BotStep
from sapper.play.bbbv_range import seed_for_bbbv
from sapper.play.clock import PausableClock
from sapper.play.ending import Ending, board_to_repeat
from sapper.play.left_game import LeftGame
from sapper.play.recorder import Recorder
from sapper.rules.grid import Cell
from sapper.store.games import SharedState
from sapper.store.preferences import last_settings, remember_settings
from sapper.store.saved import Advantage, SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store

if TYPE_CHECKING:
    from sapper.coach.hints import Stage
    from sapper.coach.questions import CellAnswer
    from sapper.solver.analysis import Analysis

HINT_STAGES = 3


class Controller:
    """One player's run of games. Use it from one thread at a time.

    Read `game`, but move through the controller. A method that raises a SapperError has changed
    nothing. `next_hint`, `odds` and `bot_step` call the solver, unless `adviser` has been asked
    the same on another thread first. Outside the classic mode, a reveal may take seconds too.
    """

    settings: Settings
    game: Game
    advantages: frozenset[Advantage]
    hint_stage: int
    _recorder: Recorder
    _adviser: Adviser | None
    _ending: Ending | None

    def __init__(
        self,
        store: Store,
        settings: Settings | SavedGame | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Begin with these settings or this saved game, or else with the settings chosen last."""
        self.store = store
        self._clock = PausableClock(clock)
        self._notices: list[str] = []
        self._left: LeftGame | None = None
        self._is_paused = self._is_away = False
        last = last_settings(store)
        self._begin(last, last.new_game(self._clock))
        if isinstance(settings, SavedGame):
            self.resume(settings)
        elif settings:
            self.start(settings)

    @property
    def game_id(self) -> str:
        return self._recorder.id

    # Choosing a game. One that is left unfinished stays in the store.

    def start(self, settings: Settings) -> None:
        settings.check_can_be_dealt()
        game = settings.new_game(self._clock)
        self._leave_for(settings, game)
        if settings.board is not None or settings.seed is not None:
            self.advantages |= {Advantage.KNOWN_BOARD}
        if settings.bbbv:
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
            raise InvalidArgument(f"the game has no move {index}: it has {len(replay.moves)}")
        moves, layout = replay.moves[:index], replay.layout
        if any(move.kind is MoveKind.REVEAL and move.cell == layout.start for move in moves):
            layout = layout.with_start(None)
        is_own = replay.layout == self.game.layout
        settings = replace(self.settings if is_own else Settings(mode=replay.mode), board=layout)
        game = settings.new_game(self._clock)
        restore(game, layout, moves, moves[-1].seconds if moves else 0.0, 0, count_by_kind(moves))
        if game.status in (Status.WON, Status.LOST):
            raise InvalidArgument(f"the game was over before move {index}")
        self._leave_for(settings, game, [Advantage.PRACTICE])
        self._save()

    def resume(self, saved: SavedGame) -> None:
        """Take up a game from the store. Its clock runs on at once, unless it was paused.

        The boards that follow it are random ones, even if it came from a seed.
        """
        if saved.origin:
            raise InvalidArgument("an imported game can be reviewed, but not resumed")
        self._leave()
        self._take_up(self.store.game(saved.id) or saved, replace(saved.settings, seed=None))
        if saved.settings.board and not saved.moves:
            self.store.mark_known(saved.settings.board)

    def delete(self, game_id: str) -> None:
        """Take a game out of the store. If it is the present one, a new board takes its place."""
        if game_id == self.game_id:
            self.new_board()
        if not self.store.delete(game_id):
            raise InvalidArgument("the game cannot be deleted while games are not being saved")
        if self._left and self._left.id == game_id:
            self._left = None

    def catch_up(self) -> bool:
        """Take over what another copy has done in this game. False if it has made no move."""
        stored = self._learn_of_others()
        if stored is None or stored.revision == self._recorder.revision:
            return False
        if (saved := self.store.game(self.game_id)) is None:
            return False
        saved = saved.seen(self.game.seconds, self.advantages)
        self._take_up(replace(saved, paused=self._is_paused), self.settings)
        return True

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
            self._adviser, self.hint_stage = (
                adviser.with_other_flags(self.game.position),
                hint_stage,
            )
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
            self._recorder = Recorder(self.store, self.game, self.settings, self.game_id)
        self.advantages |= {Advantage.UNDO}
        self._changed()
        return True

    @property
    def can_undo(self) -> bool:
        has_move = self._has_moves and self.game.status is not Status.WON
        return not self.paused and (has_move or self.has_left_a_game)

    @property
    def has_left_a_game(self) -> bool:
        """True until the first move of a game that took the place of an unfinished one."""
        return self._left is not None

    @property
    def is_over(self) -> bool:
        return self.game.status in (Status.WON, Status.LOST)

    @property
    def is_in_progress(self) -> bool:
        """Begun, unfinished and in the store, so that it can be resumed."""
        return self.is_saved and self._has_moves and not self.is_over

    @property
    def is_saved(self) -> bool:
        return bool(self._recorder.revision) and not self.store.is_unsaved(self.game_id)

    @property
    def mines_left(self) -> int:
        """As a screen shows it, where a win flags every mine."""
        return 0 if self.game.status is Status.WON else self.game.mines_left

    @property
    def ending(self) -> Ending | None:
        """None until the game is over."""
        if self._ending is None and self.is_over and (replay := self.game.replay):
            best = self.store.best_seconds(self.settings, other_than=self.game_id)
            self._ending = Ending(replay, self.advantages, best)
        return self._ending

    def take_notices(self) -> list[str]:
        """What the player has yet to be told: about the disk, another copy or the fair mode."""
        taken, self._notices = self._notices, []
        return self.store.take_warnings() + taken

    # The clock

    @property
    def paused(self) -> bool:
        """A front end hides the board while this is true."""
        return self._is_paused or (self._is_away and self._is_timed)

    @property
    def is_ticking(self) -> bool:
        return self._is_timed and not self.paused

    def pause(self) -> None:
        """The player's own pause. It is saved, and lasts until `unpause`."""
        if not self.is_over:
            self._is_paused = True
            self._run_clock()
            self.save_clock()

    def unpause(self) -> None:
        if self._is_paused:
            self._is_paused = False
            self._run_clock()
            self.save_clock()
            if self._recorder.revision:
                self.store.note(self.game_id, paused=False)

    def set_away(self, is_away: bool) -> None:
        """The clock also stops while the front end shows something else. That is not saved."""
        if is_away != self._is_away:
            self._is_away = is_away
            self._run_clock()
            self.save_clock()

    def save_clock(self) -> None:
        """Moves save themselves. Call this every second or so, and before leaving."""
        if self._recorder.revision and not self.is_over:
            self._learn_of_others()
            paused = True if self._is_paused else None
            self.store.note(self.game_id, self.game.seconds, self.advantages, paused)
        if self._left:
            self._left.keep_time(self.store, self.settings.board, self._clock())
        self.store.retry()

    def correct_clock(self, seconds: float) -> None:
        """Take the word of a front end that was cut off, and has hidden the board meanwhile.

        Time that is in the store already stands.
        """
        stored = self.store.shared_state(self.game_id)
        self._set_seconds(max(seconds, stored.seconds if stored else 0.0))

    # Help. Each kind is an advantage, and is None during a pause or after the end.

    @property
    def adviser(self) -> Adviser:
        """The same object until the position changes."""
        if self._adviser is None:
            game = self.game
            last_move = game.moves[-1].cell if game.moves else None
            self._adviser = Adviser(game.position, game.first_click, game.mode, last_move)
        return self._adviser

    def next_hint(self) -> "Stage | None":
        """The next stage of the hint, and then the last again. `hint_stage` counts them."""
        if self.paused or self.is_over:
            return None
        stages = self.adviser.hint().stages
        self.hint_stage = min(self.hint_stage + 1, HINT_STAGES)
        self._note(Advantage.HINTS)
        return stages[self.hint_stage - 1]

    def why(self, cell: Cell) -> "CellAnswer | None":
        if self.paused or self.is_over:
            return None
        answer = self.adviser.why(cell)
        if answer.verdict != "open":
            self._note(Advantage.HINTS)
        return answer

    def odds(self) -> "Analysis | None":
        if self.paused or self.is_over:
            return None
        analysis = self.adviser.odds()
        self._note(Advantage.ODDS)
        return analysis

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

    @property
    def _has_moves(self) -> bool:
        return bool(state_of(self.game).moves)

    @property
    def _is_timed(self) -> bool:
        return state_of(self.game).started_at is not None and not self.is_over

    def _run_clock(self) -> None:
        self._clock.set_stopped(self._is_paused or self._is_away)

    def _set_seconds(self, seconds: float) -> None:
        if self._is_timed:
            self._clock.advance(seconds - self.game.seconds)

    def _learn_of_others(self) -> SharedState | None:
        """Count the time for which other copies have shown this game, and the help they gave."""
        if not self._recorder.revision or self.is_over:
            return None
        if stored := self.store.shared_state(self.game_id):
            self.advantages |= stored.advantages
            self._set_seconds(max(stored.seconds, self.game.seconds))
        return stored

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
        left = self._left
        self._begin(settings, game, advantages)
        self._left = left

    def _go_back(self, left: LeftGame) -> bool:
        self._leave()
        self._left = None
        if saved := self.store.game(left.id):
            self._take_up(saved, left.settings)
        return saved is not None

    def _begin(
        self,
        settings: Settings,
        game: Game,
        advantages: Iterable[Advantage] = (),
        is_paused: bool = False,
    ) -> None:
        self.settings = settings
        self.game = game
        self.advantages = frozenset(advantages)
        self._recorder = Recorder(self.store, game, settings)
        self._left = None
        self._is_paused = is_paused
        self._run_clock()
        self._forget_position()
        self._pass_on_notice()

    def _take_up(self, saved: SavedGame, settings: Settings) -> None:
        self._clock.set_stopped(True)
        is_paused = saved.paused and not saved.is_over
        self._begin(settings, saved.restore(self._clock), saved.advantages, is_paused)
        self._recorder.take_over(saved)

    def _pass_on_notice(self) -> None:
        if self.game.notice:
            self._notices.append(self.game.notice)

    def _forget_position(self) -> None:
        self.hint_stage = 0
        self._adviser = None
        self._ending = None

    def _changed(self) -> None:
        self._left = None
        self._forget_position()
        self._save()

    def _note(self, advantage: Advantage) -> None:
        if advantage not in self.advantages:
            self.advantages |= {advantage}
            self.save_clock()

    def _save(self) -> None:
        if not self._recorder.save(self.advantages, self._is_paused):
            self.advantages |= {Advantage.KNOWN_BOARD}
            self._notices.append("this game went on in another window, so from here it is a copy")
            self._recorder.save(self.advantages, self._is_paused)

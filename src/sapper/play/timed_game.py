"""One game on the clock, kept in the store and in step with other processes that show it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from sapper.game.game import Game, state_of
from sapper.game.moves import Status
from sapper.i18n import _
from sapper.play.clock import PausableClock
from sapper.play.ending import Ending
from sapper.play.recorder import Recorder
from sapper.store.games import SharedState
from sapper.store.saved import Advantage, SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store


class TimedGame:
    """The part of `Controller` that keeps time and saves."""

    settings: Settings
    game: Game
    advantages: frozenset[Advantage]
    _recorder: Recorder
    _ending: Ending | None

    def __init__(self, store: Store, settings: Settings, clock: Callable[[], float]) -> None:
        self.store = store
        self._clock = PausableClock(clock)
        self._notices: list[str] = []
        self.is_paused_by_player = self._is_away = False
        self._begin(settings, settings.new_game(self._clock))

    @property
    def game_id(self) -> str:
        return self._recorder.id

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
        is_stale = self._ending is None or (self.is_saved and not self._ending.is_saved)
        if is_stale and self.is_over and (replay := self.game.replay):
            # Another process may have recorded help as late as the last move.
            stored = self.store.shared_state(self.game_id)
            self.advantages |= stored.advantages if stored else set()
            auto_flag = Advantage.AUTO_FLAG in self.advantages
            best = self.store.best_seconds(self.settings, self.game_id, auto_flag)
            self._ending = Ending(replay, self.advantages, best, bool(stored) and self.is_saved)
        return self._ending

    @property
    def attachments(self) -> Mapping[str, bytes]:
        return self._recorder.attachments

    def attach(self, name: str, data: bytes) -> None:
        """Keep data with this game, before or after its end. See `SavedGame.attachments`."""
        self._recorder.attach(name, data)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told: about the disk, another process or the fair mode."""
        taken, self._notices = self._notices, []
        return self.store.take_warnings() + taken

    def catch_up(self) -> bool:
        """Take over what another process has done in this game. False if it has made no move."""
        stored = self._learn_of_others()
        if stored is None or stored.revision == self._recorder.revision:
            return False
        if (saved := self.store.game(self.game_id)) is None:
            return False
        if not saved.is_over:
            saved = saved.seen(self.game.seconds, self.advantages)
        self._take_up(replace(saved, paused=self.is_paused_by_player), self.settings)
        return True

    # The clock

    @property
    def paused(self) -> bool:
        """A front end hides the board while this is true."""
        return self.is_paused_by_player or (self._is_away and self._is_timed)

    @property
    def is_ticking(self) -> bool:
        return self._is_timed and not self.paused

    def pause(self) -> None:
        """The player's own pause. It is saved, and lasts until `unpause`."""
        if not self.is_over:
            self.is_paused_by_player = True
            self._run_clock()
            self.save_clock()

    def unpause(self) -> None:
        if self.is_paused_by_player:
            self.is_paused_by_player = False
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
            paused = True if self.is_paused_by_player else None
            self.store.note(self.game_id, self.game.seconds, self.advantages, paused)
        self.store.retry()

    def correct_clock(self, seconds: float) -> None:
        """Set the time to that of a front end that was offline, and hid the board meanwhile.

        The clock is never put back behind the time in the store.
        """
        stored = self.store.shared_state(self.game_id)
        self._set_seconds(max(seconds, stored.seconds if stored else 0.0))

    @property
    def _has_moves(self) -> bool:
        return bool(state_of(self.game).moves)

    @property
    def _is_timed(self) -> bool:
        return state_of(self.game).started_at is not None and not self.is_over

    def _run_clock(self) -> None:
        self._clock.set_stopped(self.is_paused_by_player or self._is_away)

    def _set_seconds(self, seconds: float) -> None:
        if self._is_timed:
            self._clock.advance(seconds - self.game.seconds)

    def _learn_of_others(self) -> SharedState | None:
        """Count the time for which other processes have shown this game, and the help they gave."""
        if not self._recorder.revision or self.is_over:
            return None
        if stored := self.store.shared_state(self.game_id):
            self.advantages |= stored.advantages
            self._set_seconds(max(stored.seconds, self.game.seconds))
        else:  # deleted or damaged: nothing shows that its mines were not seen
            self.advantages |= {Advantage.KNOWN_BOARD}
        return stored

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
        self.is_paused_by_player = is_paused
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

    def _save(self) -> None:
        if not self._recorder.save(self.advantages, self.is_paused_by_player):
            self.advantages |= {Advantage.KNOWN_BOARD}
            self._notices.append(
                _("this game went on in another window, so from here it is a copy")
            )
            self._recorder.save(self.advantages, self.is_paused_by_player)
        if self.settings.board:  # a daily board brings the time and help of the attempt so far
            self._learn_of_others()

    def _forget_position(self) -> None:
        self._ending = None

"""Everything between a front end and a game: clock, pause, help, progression and saving."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from sapper.errors import InvalidArgument
from sapper.game.game import Game, restore
from sapper.game.moves import Clicks, MoveKind, Status
from sapper.game.replay import Replay
from sapper.play.adviser import Adviser, BotStep
from sapper.play.clock import PausableClock
from sapper.play.ending import Ending, board_to_repeat
from sapper.rules.grid import Cell
from sapper.store.saved import Advantage, SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Saving, Store

if TYPE_CHECKING:
    from sapper.coach.hints import Stage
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
    game_id: str
    advantages: frozenset[Advantage]
    hint_stage: int
    is_saved: bool
    _revision: int
    _continues: str | None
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
        self._left_id: str | None = None
        self._detach()
        if isinstance(settings, SavedGame):
            self.resume(settings)
        elif settings:
            self.start(settings)
        else:
            settings = store.last_settings()
            self._begin(settings, settings.new_game(self._clock))

    # Choosing a game. One that is left unfinished stays in the store.

    def start(self, settings: Settings) -> None:
        game = settings.new_game(self._clock)
        is_known = settings.board is not None or settings.seed is not None
        left_id = self.game_id if self.is_in_progress else self._left_id
        self._begin(settings, game, [Advantage.KNOWN_BOARD] if is_known else [])
        self._left_id = left_id
        if settings.board is None:
            self.store.remember_settings(settings)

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
        """Play on from the position before `replay.moves[index]`, with the clock as it stood."""
        if not 0 <= index < len(replay.moves):
            raise InvalidArgument(f"the game has no move {index}: it has {len(replay.moves)}")
        moves, layout = replay.moves[:index], replay.layout
        if any(move.kind is MoveKind.REVEAL and move.cell == layout.start for move in moves):
            layout = layout.with_start(None)
        is_own = replay.layout == self.game.layout
        settings = replace(self.settings if is_own else Settings(mode=replay.mode), board=layout)
        game = settings.new_game(self._clock)
        clicks = Clicks(*(sum(move.kind is kind for move in moves) for kind in MoveKind))
        restore(game, layout, moves, moves[-1].seconds if moves else 0.0, 0, clicks)
        if game.status in (Status.WON, Status.LOST):
            raise InvalidArgument(f"the game was over before move {index}")
        self._begin(settings, game, [Advantage.KNOWN_BOARD])
        self._save()

    def resume(self, saved: SavedGame) -> None:
        """Take up a game from the store. Its clock runs on at once."""
        self._begin(saved.settings, saved.restore(self._clock), saved.advantages)
        self.game_id, self._revision, self._continues = saved.id, saved.revision, saved.continues
        self.is_saved = True

    def catch_up(self) -> bool:
        """Take over the moves that another copy has made in this game. False if it made none."""
        saved = self.store.game(self.game_id, self._revision) if self._revision else None
        if saved:
            self.resume(saved)
        return saved is not None

    # Playing. Each move returns whether it changed anything; none does during a pause.

    def play(self, kind: MoveKind | str, cell: Cell) -> bool:
        if self.paused or not self.game.play(kind, cell):
            return False
        self._pass_on_notice()
        self._changed()
        return True

    def open(self, cell: Cell) -> bool:
        """What a click does: reveal a hidden cell, or chord on a clue."""
        is_clue = self.game.position[cell].isdigit()
        return self.play(MoveKind.CHORD if is_clue else MoveKind.REVEAL, cell)

    def undo(self) -> bool:
        """Take back a move, even a fatal one, or the leaving of a game. A win stands."""
        if not self.can_undo:
            return False
        if self._left_id:
            left, self._left_id = self.store.game(self._left_id), None
            if left:
                self.resume(left)
            return left is not None
        was_lost = self.game.status is Status.LOST
        self.game.undo()
        if was_lost:
            # The loss keeps its replay, and counts until this game is finished in its place.
            self._continues = self.game_id
            self._detach()
        self.advantages |= {Advantage.UNDO}
        self._changed()
        return True

    @property
    def can_undo(self) -> bool:
        has_move = bool(self.game.moves) and self.game.status is not Status.WON
        return not self.paused and (has_move or self.has_left_a_game)

    @property
    def has_left_a_game(self) -> bool:
        """True on a fresh board that took the place of an unfinished game, perhaps by a slip."""
        return self._left_id is not None

    @property
    def is_over(self) -> bool:
        return self.game.status in (Status.WON, Status.LOST)

    @property
    def is_in_progress(self) -> bool:
        """Begun, unfinished and in the store, so that it can be resumed."""
        return self.is_saved and bool(self.game.moves) and not self.is_over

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
        return self._clock.paused

    def pause(self) -> None:
        if not self.is_over:
            self._clock.pause()
            self.save_clock()

    def unpause(self) -> None:
        self._clock.unpause()

    def save_clock(self) -> None:
        """Moves save themselves. Call this every second or so, and before leaving."""
        if self._revision and not self.is_over:
            self.store.save_clock(self.game_id, self._revision, self.game.seconds)

    # Help. Each kind is an advantage, and is None during a pause or after the end.

    @property
    def adviser(self) -> Adviser:
        """The same object until the position changes."""
        if self._adviser is None:
            self._adviser = Adviser(self.game.position, self.game.first_click, self.game.mode)
        return self._adviser

    def next_hint(self) -> "Stage | None":
        """The next stage of the hint, and then the last again. `hint_stage` counts them."""
        if self.paused or self.is_over:
            return None
        stages = self.adviser.hint().stages
        self.hint_stage = min(self.hint_stage + 1, HINT_STAGES)
        self._note(Advantage.HINTS)
        return stages[self.hint_stage - 1]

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

    def _begin(self, settings: Settings, game: Game, advantages: Iterable[Advantage] = ()) -> None:
        self.save_clock()
        self._clock.unpause()
        self.settings = settings
        self.game = game
        self.advantages = frozenset(advantages)
        self._continues = self._left_id = None
        self._detach()
        self._forget_position()
        self._pass_on_notice()

    def _pass_on_notice(self) -> None:
        if self.game.notice:
            self._notices.append(self.game.notice)

    def _detach(self) -> None:
        """Save from now on as a game of its own."""
        self.game_id = os.urandom(12).hex()
        self._revision = 0
        self.is_saved = False

    def _forget_position(self) -> None:
        self.hint_stage = 0
        self._adviser = None
        self._ending = None

    def _changed(self) -> None:
        self._give_up_left_game()
        self._forget_position()
        self._save()

    def _give_up_left_game(self) -> None:
        """Undo no longer leads back to it. If this game is on its mines, they become known."""
        board, left_id, self._left_id = self.settings.board, self._left_id, None
        left = self.store.game(left_id) if board and left_id else None
        if board and left and left.layout and left.layout.mines == board.mines:
            self.store.save(replace(left, advantages=left.advantages | {Advantage.KNOWN_BOARD}))

    def _note(self, advantage: Advantage) -> None:
        if advantage not in self.advantages:
            self.advantages |= {advantage}
            self._save()

    def _save(self) -> None:
        if not (self._revision or self._continues or self.game.moves):
            return
        saving = self.store.save(self._snapshot())
        if saving is Saving.OVERTAKEN:
            self._detach()
            self.advantages |= {Advantage.KNOWN_BOARD}
            self._notices.append("this game went on in another window, so from here it is a copy")
            saving = self.store.save(self._snapshot())
        self.is_saved = saving is Saving.DONE
        if self.is_saved:
            self._revision += 1

    def _snapshot(self) -> SavedGame:
        return SavedGame.of(
            self.game, self.game_id, self._revision, self._continues, self.settings, self.advantages
        )

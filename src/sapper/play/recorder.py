"""Keeps one game in the store as it is played."""

import time

from sapper.game.game import Game, state_of
from sapper.store.games import KNOWN, StoredPart
from sapper.store.rows import options_attachment
from sapper.store.saved import Advantage, SavedGame, new_id
from sapper.store.settings import Settings
from sapper.store.store import Saving, Store


class Recorder:
    """It knows how much of the game the store has, so a save costs the same however long it is.

    Call `save` after every change of the moves.
    """

    def __init__(
        self, store: Store, game: Game, settings: Settings, continues: str | None = None
    ) -> None:
        self.id = new_id()
        self._store = store
        self._game = game
        self._settings = settings
        self._continues = continues
        self._version_of: str | None = None
        self.attachments = options_attachment(settings)
        self._base = StoredPart()

    @property
    def revision(self) -> int:
        """0 until the first save."""
        return self._base.revision

    @property
    def original_id(self) -> str:
        return self._version_of or self.id

    def attach(self, name: str, data: bytes) -> None:
        self.attachments[name] = data
        if self.revision:
            self._store.attach(self.id, name, data)

    def take_over(self, saved: SavedGame) -> None:
        """The game has been restored from this."""
        self.id, self._continues = saved.id, saved.continues
        self._version_of, self.attachments = saved.version_of, dict(saved.attachments)
        state = state_of(self._game)
        # Moves that did not all replay are no base to build on.
        kept = len(state.moves) if len(state.moves) == len(saved.moves) else 0
        self._base = StoredPart(saved.revision, kept, len(state.idle_clicks))

    def save(self, advantages: frozenset[Advantage], paused: bool) -> bool:
        """False if another process has gone on with the game: the next save begins a new one."""
        game, state = self._game, state_of(self._game)
        saved = SavedGame(
            id=self.id,
            played_at=time.time(),
            settings=self._settings,
            seed=game.seed,
            layout=game.layout,
            moves=state.moves,
            idle_clicks=state.idle_clicks,
            status=game.status,
            seconds=game.seconds,
            undos=state.undos,
            clicks=state.clicks,
            bbbv_solved=state.field.bbbv_solved if state.field.is_over else None,
            advantages=advantages,
            paused=paused,
            continues=self._continues,
            version_of=self._version_of,
            attachments=dict(self.attachments),
        )
        base = self._base._replace(moves=min(self._base.moves, len(state.moves)))
        if self._store.save(saved, base) is Saving.OVERTAKEN:
            # The new game shows the mines of the one that it parts from.
            self._store.note(self.id, advantages=advantages | KNOWN)
            self.id, self._version_of, self._base = new_id(), None, StoredPart()
            return False
        self._base = StoredPart(saved.revision, len(state.moves), len(state.idle_clicks))
        return True

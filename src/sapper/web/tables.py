"""The games in memory: one table for each browser tab."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from sapper.play.controller import Controller
from sapper.store.settings import fits_screen
from sapper.store.store import Store
from sapper.web.messages import FromTab

MAX_TABLES = 32

Result = TypeVar("Result")


class Table:
    """A controller, and the queue in which requests wait for it."""

    def __init__(self, store: Store, game_id: str | None) -> None:
        self._store = store
        self._game_id = game_id
        self._controller: Controller | None = None
        self._lock = asyncio.Lock()

    async def run(self, work: Callable[[Controller], Result]) -> Result:
        """On a thread, since the disk or a no-guess deal must not hold up other tabs."""
        async with self._lock:
            return await run_in_threadpool(lambda: work(self._seat()))

    def _seat(self) -> Controller:
        if self._controller is None:
            store = self._store
            self._controller = Controller(store)
            saved = store.game(self._game_id) if self._game_id else store.interrupted_game()
            if saved and fits_screen(saved.settings.level):
                self._controller.resume(saved)
        return self._controller


class Tables:
    """Forgets the table that was used longest ago. Its game is in the store, and comes back."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: OrderedDict[str, Table] = OrderedDict()

    def of(self, sender: FromTab) -> Table:
        table = self._tables.pop(sender.tab, None) or Table(self._store, sender.game)
        self._tables[sender.tab] = table
        if len(self._tables) > MAX_TABLES:
            self._tables.popitem(last=False)
        return table

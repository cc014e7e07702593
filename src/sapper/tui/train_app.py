"""The application of `sapper train`, which ends when the trainer's menu is left."""

from sapper.play.controller import Controller
from sapper.store.store import Store
from sapper.tui.app import SapperApp
from sapper.tui.train_menu import TrainMenu


class TrainApp(SapperApp):
    def __init__(self, store: Store, first: str | None, seed: int | None) -> None:
        controller = Controller(store)
        super().__init__(controller)
        self._menu_arguments = controller, self.skin, first, seed

    def on_ready(self) -> None:
        self.push_screen(TrainMenu(*self._menu_arguments), lambda _: self.exit())

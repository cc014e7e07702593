"""Keeps the pointer's path with its game. The page sends it a piece at a time."""

from typing import Annotated

from sapper.game.pointer import extended, track_of
from sapper.store.saved import POINTER
from sapper.typed import MaxLength
from sapper.web.api.tabs import Tab
from sapper.web.api.validation import Word


def record(
    tab: Tab,
    game: Word,
    samples: Annotated[list[tuple[float, float, float, int]], MaxLength(2000)],
) -> None:
    controller = tab.controller
    if game == controller.game_id:
        track = track_of(samples, controller.game.level)
        controller.attach(POINTER, extended(controller.attachments.get(POINTER), track))
    elif (saved := tab.store.game(game)) and not saved.origin:
        track = track_of(samples, saved.settings.level)
        tab.store.attach(game, POINTER, extended(saved.attachments.get(POINTER), track))

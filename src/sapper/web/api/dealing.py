"""Deals layouts ahead of time, for the static site's stand-in."""

import time
from contextlib import suppress
from typing import Annotated

from sapper.errors import SapperError
from sapper.present.menu import chosen_settings
from sapper.typed import MaxLength
from sapper.web.api.play import Entries

_MOST_SECONDS = 1.0  # a hint may be waiting behind this


def deal(options: Entries, cells: Annotated[list[tuple[int, int]], MaxLength(1000)]) -> list[str]:
    """The code of a new game's layout for each first cell, as far as the time allows."""
    settings, codes = chosen_settings(options), []
    deadline = time.monotonic() + _MOST_SECONDS
    with suppress(SapperError):  # no board is found: the player hears that at the first move
        for cell in cells:
            game = settings.new_game(time.monotonic)
            game.reveal(cell)
            assert game.layout
            codes.append(game.layout.code)
            if time.monotonic() > deadline:
                break
    return codes

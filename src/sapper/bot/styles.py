"""The players, and the settings that make them differ."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

import numpy as np

from sapper.bot.kernel.network import Network
from sapper.bot.kernel.picker import MovePicker
from sapper.bot.late_guesses import SCORE_ERROR, LateGuesses

WEIGHTS = Path(__file__).with_name("weights.json")


class Player(StrEnum):
    FAST = "fast"
    STRONG = "strong"
    DEEP = "deep"


@dataclass(frozen=True)
class Style:
    # Guess only among the safest cells, and pay no heed to 50/50s.
    safest_only: bool = False
    # The most cells to score (up to 64), and the least merit, as a share of the leader's.
    max_candidates: int = 12
    merit_bar: float = 0.9
    # Merit is safety, raised by these shares of a cell's promise and of the 50/50 risk it removes.
    promise_weight: float = 0.12
    relief_weight: float = 0.9
    # Scoring stops once a candidate could not lead with its other outcomes this much above par.
    hope: float = 1.25
    # The most layouts to search exactly, and the work after which the search gives up.
    endgame_layouts: int = 1000
    endgame_work: int = 1_000_000
    # The best few candidates within this share of the best score are scored a move deeper.
    close_margin: float = 0.0
    # The file of the learned value. Without it, a position is worth its next move's safety.
    weights: Path | None = None
    # With the learned value and at most this many undecided cells, close rivals are played out.
    late_cells: int = 0

    def picker(self, rows: int, cols: int) -> MovePicker:
        picker = MovePicker(
            rows, cols, asdict(self), _network(self.weights) if self.weights else None
        )
        if self.late_cells:
            wide = replace(self, max_candidates=32, merit_bar=0.7, hope=2, close_margin=SCORE_ERROR)
            late_guesses = LateGuesses(partial(_LATE_FINISHER.picker, rows, cols))
            picker.play_out_late_guesses(asdict(wide), late_guesses.best)
        return picker


# A better one would gain no more from a playout, and have time for fewer.
_LATE_FINISHER = Style(max_candidates=1, endgame_layouts=20)

STYLES = {
    Player.FAST: Style(safest_only=True, max_candidates=4, endgame_layouts=0),
    Player.STRONG: Style(
        max_candidates=20,
        merit_bar=0.87,
        endgame_layouts=4000,
        close_margin=0.01,
        weights=WEIGHTS,
        late_cells=64,
    ),
}
STYLES[Player.DEEP] = STYLES[Player.STRONG]  # and then it compares the guesses


@cache
def _network(path: Path) -> Network:
    return Network([np.array(layer) for layer in json.loads(path.read_text())["layers"]])

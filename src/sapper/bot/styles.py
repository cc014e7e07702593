"""The players, and the settings that make them differ."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np

from sapper.bot.kernel.network import Network
from sapper.bot.kernel.picker import MovePicker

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

    def picker(self, rows: int, cols: int) -> MovePicker:
        return MovePicker(
            rows, cols, asdict(self), _network(self.weights) if self.weights else None
        )


STYLES = {
    Player.FAST: Style(safest_only=True, max_candidates=4, endgame_layouts=0),
    Player.STRONG: Style(
        max_candidates=20, merit_bar=0.87, endgame_layouts=4000, close_margin=0.01, weights=WEIGHTS
    ),
}
STYLES[Player.DEEP] = STYLES[Player.STRONG]  # and then it compares the guesses


@cache
def _network(path: Path) -> Network:
    return Network([np.array(layer) for layer in json.loads(path.read_text())["layers"]])

"""Layouts that are won from their start by proof alone."""

import math
import time
from collections.abc import Sequence
from itertools import count

import numpy as np

from sapper.errors import NoBoardFound
from sapper.generator.grading import GRADES, Grade, as_grade
from sapper.generator.kernel.proof_player import ProofPlayer
from sapper.generator.kernel.search import Search
from sapper.i18n import N_, _
from sapper.rules import grid
from sapper.rules.checks import check_cell, check_seed, check_size, check_timeout
from sapper.rules.dealing import FirstClick, check_room, room_beside_opening
from sapper.rules.kernel.rng import child_seed
from sapper.rules.layout import Layout, layout_from_truth
from sapper.rules.level import Level, as_level
from sapper.rules.words import cell_name
from sapper.solver.engines import MAX_SOLVER_CELLS

DEFAULT_TIMEOUT = 10.0

# Boards are drawn afresh until this many cells have been dealt, and after that repaired. Past a
# density of a quarter, drawing finds a board in good time only if the board is small.
CELLS_TO_DRAW = 10_000_000
CELLS_TO_DRAW_IF_DENSE = 100_000

# Among so few layouts, this many draws for each miss a given one less than once in 10^13 times.
FEW_LAYOUTS = 3000
DRAWS_FOR_EACH = 30

WORK_FOR_A_COUNT = 2_000_000  # some milliseconds; a position that needs more counts as a guess


def generate(
    level: Level | str,
    start: Sequence[int],
    seed: int | None = None,
    grade: Grade | str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Layout:
    """A layout with an opening at `start` that is won from there without a guess.

    The same arguments give the same layout, however loaded the machine. Raises NoBoardFound if
    none of that grade turns up within `timeout` seconds.
    """
    return BoardSeries(level, start, seed, grade, timeout).board(0)[0]


class BoardSeries:
    """Numbered boards. Each depends on its number alone, so any process can make it.

    It takes the arguments of `generate`, and a range of 3BV. The time-out is for each board.
    """

    def __init__(
        self,
        level: Level | str,
        start: Sequence[int],
        seed: int | None,
        grade: Grade | str | None,
        timeout: float,
        bbbv: range | None = None,
    ) -> None:
        self.level = level = as_level(level)
        check_size(level.rows, level.cols, MAX_SOLVER_CELLS, N_("the generator"))
        self._start = check_cell(start, level.rows, level.cols, "start")
        check_room(level, self._start, FirstClick.OPENING)
        self.seed, self._grade = check_seed(seed), as_grade(grade)
        self._timeout, self._bbbv = check_timeout(timeout), bbbv

    def board(self, index: int) -> tuple[Layout, Grade]:
        """A board and its grade. The first is that of `generate`, if its 3BV is in range."""
        deadline = time.monotonic() + self._timeout
        seed = child_seed(self.seed, index) if index else self.seed
        # A second level of seeds, apart from the first, for the boards tried after a miss.
        retries = (child_seed(child_seed(seed, 0), attempt) for attempt in count())
        missed: set[int] = set()
        while found := self._search(seed, deadline):
            if self._bbbv is None or found[0].bbbv in self._bbbv:
                return found
            missed.add(found[0].bbbv)
            if time.monotonic() > deadline:
                break
            seed = next(retries)
        raise NoBoardFound(self._out_of_time(missed))

    def _search(self, seed: int, deadline: float) -> tuple[Layout, Grade] | None:
        """A board and its grade, or None at the deadline. Raises NoBoardFound if there is none."""
        level, start = self.level, self._start
        truth = np.zeros((level.rows + 2, level.cols + 2), np.uint8)
        spot = grid.spot_of(start, level.cols)
        player = ProofPlayer(truth, level.mine_count, spot, WORK_FOR_A_COUNT, deadline)
        search = Search(player, GRADES.index(self._grade), seed)
        if layout_count := _count_if_few(room_beside_opening(level, start), level.mine_count):
            number = search.draw(DRAWS_FOR_EACH * layout_count)
            if not number and time.monotonic() <= deadline:
                raise NoBoardFound(self._none_exists())
        else:
            cells = level.rows * level.cols
            budget = CELLS_TO_DRAW_IF_DENSE if 4 * level.mine_count > cells else CELLS_TO_DRAW
            number = search.draw(budget // cells) or search.repair()
        found = GRADES[number]
        return (layout_from_truth(truth, start), found) if found else None

    def _none_exists(self) -> str:
        if self._grade:
            problem = N_(
                "of the few boards of {level} that open at {cell}, none has that grade: "
                "try another start, grade or level"
            )
        else:
            problem = N_(
                "of the few boards of {level} that open at {cell}, none is free of guesses: "
                "try another start or level"
            )
        return _(problem, level=self.level, cell=cell_name(self._start))

    def _out_of_time(self, missed: set[int]) -> str:
        """`missed` holds the 3BV of each board that was found."""
        level, grade, seconds = self.level, self._grade, f"{self._timeout:g}"
        if missed:
            problem = N_(
                "found no board of {level} in that range of 3BV within {seconds} s: "
                "those found had from {least} to {most}, so widen the range"
            )
            return _(problem, level=level, seconds=seconds, least=min(missed), most=max(missed))
        if grade in (Grade.MEDIUM, Grade.HARD) and level.density < 0.1:
            problem = N_(
                "found no board of {level} with that grade within {seconds} s: "
                "try more mines, another grade, another start or a longer time-out"
            )
        elif grade:
            problem = N_(
                "found no board of {level} with that grade within {seconds} s: "
                "try fewer mines, another grade, another start or a longer time-out"
            )
        else:
            problem = N_(
                "found no board of {level} that is free of guesses within {seconds} s: "
                "try fewer mines, another start or a longer time-out"
            )
        return _(problem, level=level, seconds=seconds)


def _count_if_few(room: int, mine_count: int) -> int | None:
    # The first test spares `comb` a number of a million digits.
    if min(mine_count, room - mine_count) > 6 or math.comb(room, mine_count) > FEW_LAYOUTS:
        return None
    return math.comb(room, mine_count)

"""One diagram in the making, and the words that point at its marks."""

from collections.abc import Collection, Iterable

from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, Prose, listing, say
from sapper.solver.diagrams import CLUE_LETTERS, Diagram, LetteredClue, Outline
from sapper.solver.reasoning.board import Board, Demand, Facts, cells_that_are
from sapper.solver.reasoning.covers import Family
from sapper.solver.wording.shared import be, content, sentences

MOST_LISTED = 4


class DiagramBuilder:
    """Its clues are lettered in the order given, if there are letters enough.

    If any cells are `supposed`, then so is whatever the diagram goes on to show.
    """

    def __init__(
        self, board: Board, known: Facts, demands: Iterable[Demand], supposed: Facts | None = None
    ) -> None:
        self.board = board
        self.subtracts = True
        self._known, self._supposed = known, supposed or {}
        self._demands = tuple(demands)
        self.has_letters = len(self._demands) <= len(CLUE_LETTERS)
        self._letters = dict(zip(self._demands, CLUE_LETTERS * self.has_letters, strict=False))
        self._outlines: dict[Demand, Outline] = {}
        self._striped: tuple[Cell, ...] = ()

    def outline(self, family: Family, style: Outline) -> None:
        self._outlines |= dict.fromkeys(family, style)

    def outline_all(self) -> None:
        """Outline every clue, unlike one that it overlaps."""
        for demand in self._demands:
            meets = (style for it, style in self._outlines.items() if it.cells & demand.cells)
            self._outlines[demand] = "dashed" if "solid" in meets else "solid"

    def stripe(self, cells: Collection[Cell]) -> Prose:
        """Stripe these cells, and name them."""
        self._striped = tuple(sorted(cells))
        return say("the {}", Mention(f"striped {cell_or_cells(cells)}", self._striped, "striped"))

    def names(self, family: Family) -> Prose:
        if not self.has_letters:
            clues = tuple(demand.clue for demand in family)
            return Prose(Mention(f"{len(family):,} marked numbers", clues, "solid"))
        names = [
            Mention(self._letters[it], (it.clue,), self._outlines.get(it, "solid")) for it in family
        ]
        if len(family) > MOST_LISTED and family == self._demands:
            return say("{} to {}", names[0], names[-1])
        return listing(names)

    def verdict(self, cells: Collection[Cell], is_mine: bool) -> Prose:
        """`are safe`, `would be a mine` and so on."""
        words = content(len(cells), is_mine)
        if self._supposed:
            return Prose(f"would be {words}")
        what = Mention(words, tuple(sorted(cells)), "mine" if is_mine else "safe")
        return say("{} {}", be(len(cells)), what)

    def diagram(
        self, clauses: Iterable[str], facts: Facts | None = None, counts: bool = False
    ) -> Diagram:
        """It draws the known cells around its clues or, if it `counts` the mines, all of them."""
        around = (cell for it in self._demands for cell in self.board.hidden_around(it.clue))
        known = self._known
        if not counts:
            known = {cell: known[cell] for cell in around if cell in known}
        proved, supposed = facts or {}, self._supposed
        if supposed:
            proved, supposed = {}, supposed | proved
        return Diagram(
            sentences(clauses),
            tuple(map(self._lettered, self._demands)),
            striped=self._striped,
            safe=cells_that_are(False, proved),
            mines=cells_that_are(True, proved),
            known_safe=cells_that_are(False, known),
            known_mines=cells_that_are(True, known),
            supposed_safe=cells_that_are(False, supposed),
            supposed_mines=cells_that_are(True, supposed),
        )

    def _lettered(self, demand: Demand) -> LetteredClue:
        number, outline = self.board.number(demand.clue), self._outlines.get(demand)
        return LetteredClue(
            demand.clue,
            self._letters.get(demand, ""),
            number,
            demand.need if self.subtracts else number,
            tuple(sorted(demand.cells)) if outline else (),
            outline or "solid",
        )


def cell_or_cells(cells: Collection[Cell]) -> str:
    return "cell" if len(cells) == 1 else "cells"

"""The pieces of English that explanations are made of."""

from collections.abc import Collection, Iterable

from sapper.rules.grid import Cell
from sapper.rules.words import cell_name, listing
from sapper.solver.reasoning.board import Board, Demand

MOST_NAMED = 8  # longer lists of cells are counted, not read out


def cell_names(cells: Collection[Cell], conjunction: str = "and") -> str:
    ordered = sorted(cells)
    if len(ordered) > MOST_NAMED:
        return f"{', '.join(map(cell_name, ordered[:3]))} and {len(ordered) - 3:,} other cells"
    return listing(map(cell_name, ordered), conjunction)


def clue_names(board: Board, demands: Iterable[Demand], conjunction: str = "and") -> str:
    names = (f"the {board.number(demand.clue)} at {cell_name(demand.clue)}" for demand in demands)
    return listing(names, conjunction)


def kind(is_mine: bool) -> str:
    return "mine" if is_mine else "safe cell"


def require(demands: Collection[Demand], of_mines: bool) -> str:
    """The verb for what some clues ask: they need mines, but must touch safe cells."""
    return "must touch" if not of_mines else "need" if len(demands) > 1 else "needs"


def state(count: int, is_mine: bool) -> str:
    """`is safe`, `are mines` and so on."""
    if count == 1:
        return "is a mine" if is_mine else "is safe"
    return "are mines" if is_mine else "are safe"


def verdict(cells: Collection[Cell], is_mine: bool) -> str:
    return f"{cell_names(cells)} {state(len(cells), is_mine)}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."

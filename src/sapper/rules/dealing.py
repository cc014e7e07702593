"""The first-click rules, and the layout that a seed stands for."""

from enum import StrEnum

from sapper.errors import InvalidArgument
from sapper.rules.checks import check_choice
from sapper.rules.grid import Cell, neighbors
from sapper.rules.kernel import arrays
from sapper.rules.layout import Layout, layout_from_truth
from sapper.rules.level import Level
from sapper.rules.words import cell_name


class FirstClick(StrEnum):
    """What the first reveal is promised: never a mine, always a zero, or nothing."""

    SAFE = "safe"
    OPENING = "opening"
    ANY = "any"


# No mine lies fewer steps than this from the first cell.
CLEARANCE = {FirstClick.ANY: 0, FirstClick.SAFE: 1, FirstClick.OPENING: 2}


def as_first_click(rule: FirstClick | str) -> FirstClick:
    return check_choice(FirstClick, rule, "first-click rule")


def check_room(level: Level, first: Cell, rule: FirstClick) -> None:
    """Refuse a first cell around which the mines cannot make way."""
    if rule is not FirstClick.OPENING:
        return
    if level.mine_count > (room := room_beside_opening(level, first)):
        fits_in_corner = level.mine_count <= room_beside_opening(level, (0, 0))
        remedy = "start in a corner" if fits_in_corner else "use the first-click rule 'safe'"
        raise InvalidArgument(
            f"an opening at {cell_name(first)} leaves room for {room} mines, "
            f"but there are {level.mine_count}: {remedy}, or use fewer mines"
        )


def deal(level: Level, first: Cell, rule: FirstClick, seed: int) -> Layout:
    """A layout drawn uniformly from those that respect the rule."""
    check_room(level, first, rule)
    index = first[0] * level.cols + first[1]
    return layout_from_truth(
        arrays.deal(level.rows, level.cols, level.mine_count, index, CLEARANCE[rule], seed)
    )


def room_beside_opening(level: Level, first: Cell) -> int:
    return level.rows * level.cols - 1 - len(list(neighbors(first, level.rows, level.cols)))

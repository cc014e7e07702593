"""Words for the proofs that hold only if a guess about the input is right."""

from collections.abc import Collection, Iterator

from sapper.i18n import N_, _
from sapper.rules.doubts import Assumption, Doubts
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import Prose, cell_list, listing, nsay, say
from sapper.solver.assumptions import Condition

_EDGES = {
    "top": N_("at the top"),
    "bottom": N_("at the bottom"),
    "left": N_("on the left"),
    "right": N_("on the right"),
}
_READINGS = {
    "0": N_("{cell} is empty"),
    "8": N_("{cell} is an 8"),
    ".": N_("{cell} is hidden"),
    "F": N_("{cell} is hidden"),
}


def conditional_sentence(position: Position, cells: Collection[Cell], needed: Condition) -> Prose:
    condition, named = condition_words(position, needed.assumptions), cell_list(cells)
    if needed.is_mine:
        return nsay(
            "{cells} is a mine if {condition}.",
            "{cells} are mines if {condition}.",
            len(cells),
            cells=named,
            condition=condition,
        )
    return nsay(
        "{cells} is safe if {condition}.",
        "{cells} are safe if {condition}.",
        len(cells),
        cells=named,
        condition=condition,
    )


def condition_words(position: Position, assumptions: Collection[Assumption]) -> Prose:
    """Such as `the board ends on the left and (4,2) is a 3`."""
    return listing(_clauses(position, Doubts.of(assumptions)))


def _clauses(position: Position, doubts: Doubts) -> Iterator[str]:
    if doubts.walls == ALL_EDGES:
        yield _("this is the whole board")
    elif doubts.walls:
        yield say("the board ends {edges}", edges=listing(_(_EDGES[it]) for it in doubts.walls))
    if len(doubts.cells) > 2:
        yield say("{cells} are read right", cells=cell_list(sorted(doubts.cells)))
    else:
        for cell in sorted(doubts.cells):
            reading = _READINGS.get(position[cell], N_("{cell} is a {number}"))
            yield say(reading, cell=cell, number=position[cell])
    if doubts.mine_count:
        yield nsay(
            "the board has {count} mine", "the board has {count} mines", position.mine_count or 0
        )

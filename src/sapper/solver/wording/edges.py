"""Sentences on the edges of a piece, for the first slide that uses each."""

from sapper.i18n import N_, _
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.prose import joined, nsay
from sapper.solver.pieces import is_inside, past_the_edge, walls_beside
from sapper.solver.slides import Slide, pointer

_WALLS = {
    "top": N_("The board ends at the top."),
    "bottom": N_("The board ends at the bottom."),
    "left": N_("The board ends on the left."),
    "right": N_("The board ends on the right."),
}


def with_edges(slide: Slide, position: Position, told: set[Cell | str]) -> Slide:
    """The slide with sentences on the edges that it uses, less those `told` already."""
    clues = [clue.cell for clue in slide.clues]
    drawn = (*slide.supposed_safe, *slide.supposed_mines)
    beyond = past_the_edge(position, clues) | {it for it in drawn if not is_inside(position, it)}
    walls = {edge for clue in clues for edge in walls_beside(position, clue)}
    sentences = [_(_WALLS[edge]) for edge in ALL_EDGES if edge in walls - told]
    if new := [cell for cell in beyond if cell not in told]:
        sentences.append(
            nsay(
                "The board goes on past the edge, with the cell {cells}.",
                "The board goes on past the edge, with the cells {cells}.",
                len(new),
                cells=pointer(new, "beyond"),
            )
        )
    told.update(beyond, walls)
    return slide._replace(caption=joined([*sentences, slide.caption]))

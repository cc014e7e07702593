"""What it means for an analysis that some cells may be misread."""

from collections.abc import Collection, Sequence

from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import position_from_view, view_grid
from sapper.rules.prose import listing
from sapper.rules.words import amount, cell_name
from sapper.solver.analysis import Analysis, analyze

_MOST_NAMED = 12


def proofs_in_doubt(
    analysis: Analysis, doubtful: Collection[Cell], timeout: float = 2.0
) -> frozenset[Cell]:
    """The proved cells that are no longer proved once nothing is known of the doubtful ones."""
    if not doubtful:
        return frozenset()
    position = analysis.position
    view = view_grid(position).copy()
    for cell in doubtful:
        grid.inside(view)[cell] = HIDDEN
    wary = analyze(position_from_view(view, position.mine_count, position.cut), timeout=timeout)
    certain = (wary.safe | wary.mines).difference(doubtful)
    return (analysis.safe | analysis.mines) - certain


def doubt_notice(doubtful: Collection[Cell]) -> str:
    verb = "is" if len(doubtful) == 1 else "are"
    return f"{amount(len(doubtful), 'cell')} {verb} doubtful: {_named(sorted(doubtful))}"


def proof_notice(proved: Collection[Cell]) -> str:
    subject = "proof of {} rests" if len(proved) == 1 else "proofs of {} rest"
    return f"the {subject.format(_named(sorted(proved)))} on a doubtful cell"


def _named(cells: Sequence[Cell]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_NAMED]]
    if len(cells) > _MOST_NAMED:
        names.append(f"{len(cells) - _MOST_NAMED} more")
    return listing(names)

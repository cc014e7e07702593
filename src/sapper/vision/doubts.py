"""What it means for an analysis that some cells may be misread."""

from collections.abc import Collection

from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import position_from_view, view_grid
from sapper.rules.prose import Prose, listing, say
from sapper.rules.words import amount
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


def doubt_notice(doubtful: Collection[Cell]) -> Prose:
    verb = "is" if len(doubtful) == 1 else "are"
    return say("{} {} doubtful: {}", amount(len(doubtful), "cell"), verb, _named(doubtful))


def proof_notice(proved: Collection[Cell]) -> Prose:
    subject = "proof of {} rests" if len(proved) == 1 else "proofs of {} rest"
    return say(f"the {subject} on a doubtful cell", _named(proved))


def _named(cells: Collection[Cell]) -> Prose:
    rest = [f"{len(cells) - _MOST_NAMED} more"] if len(cells) > _MOST_NAMED else []
    return listing([*sorted(cells)[:_MOST_NAMED], *rest])

"""How an argument is put to a player: `with_coordinates` as text, `with_letters` as diagrams."""

from sapper.rules.prose import joined
from sapper.solver.reasoning.arguments import Argument
from sapper.solver.reasoning.board import Board, Deduction, Facts, cells_that_are
from sapper.solver.reasoning.covers import Cover
from sapper.solver.reasoning.patterns import pattern_name, pattern_of
from sapper.solver.steps import Step, Technique
from sapper.solver.wording import with_coordinates, with_letters


def step_of(
    board: Board, known: Facts, deduction: Deduction, arguments: list[Argument], facts: Facts
) -> Step:
    """The step that proves `facts` to a player who has already settled the `known` cells."""
    run = pattern_of(board, arguments[0], known) if isinstance(arguments[0], Cover) else ()
    return Step(
        _technique(deduction),
        deduction.clues,
        cells_that_are(False, facts),
        cells_that_are(True, facts),
        joined(with_coordinates.text(board, known, it, run) for it in arguments),
        pattern_name(run) or None,
        tuple(one for it in arguments for one in with_letters.diagrams(board, known, it, run)),
    )


def _technique(deduction: Deduction) -> Technique:
    if deduction.counts:
        return Technique.COUNT
    return {1: Technique.SINGLE, 2: Technique.PAIR}.get(len(deduction.clues), Technique.GROUP)

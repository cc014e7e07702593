"""Puts each kind of argument into slides: `covers`, `counts` and `suppositions`."""

from collections.abc import Iterator

from sapper.i18n import N_, _
from sapper.rules.grid import Cell
from sapper.solver.pieces import is_inside
from sapper.solver.reasoning.arguments import Argument
from sapper.solver.reasoning.board import Board, Deduction, Facts, cells_that_are
from sapper.solver.reasoning.covers import Cover, Family, Tally
from sapper.solver.reasoning.patterns import pattern_of
from sapper.solver.reasoning.suppositions import Supposition
from sapper.solver.slides import Slide
from sapper.solver.steps import Step, Technique, text_of
from sapper.solver.wording.builder import SlideBuilder
from sapper.solver.wording.counts import count_slides
from sapper.solver.wording.covers import cover_slides
from sapper.solver.wording.edges import with_edges
from sapper.solver.wording.suppositions import supposition_slides

_TITLES = {
    Technique.SINGLE: N_("One number"),
    Technique.PAIR: N_("Two numbers"),
    Technique.GROUP: N_("Several numbers"),
    Technique.COUNT: N_("The mine count"),
}


def step_of(
    board: Board,
    known: Facts,
    deduction: Deduction,
    arguments: list[Argument],
    facts: Facts,
    told: set[Cell | str],
) -> Step:
    """The step that proves `facts` to a player who has already settled the `known` cells.

    `told` has the walls, and the cells past the edges, that earlier steps have pointed out.
    """
    run = pattern_of(board, arguments[0], known) if isinstance(arguments[0], Cover) else ()
    technique, pattern = _technique(deduction), "-".join(str(it.need) for it in run) or None
    slides = [
        slide._replace(title=slide.title or _(_TITLES[technique]))
        for argument in arguments
        for slide in _slides(board, known, argument, run)
    ]
    if pattern:  # which may appear only once known mines are subtracted
        title = _("{pattern} pattern", pattern=pattern)
        slides = [slide._replace(title=title) if slide.striped else slide for slide in slides]
        first = next(index for index, slide in enumerate(slides) if slide.striped)
        slides[first] = slides[first]._replace(pattern=pattern)
    position = board.position
    if position.cut:
        slides = [with_edges(slide, position, told) for slide in slides]
    if position.cut or position.doubts:
        # A step may use a cell that is unknown or past the edge, but offers none to open or flag.
        offered = (it for it in facts if is_inside(position, it))
        facts = {it: facts[it] for it in offered if it not in position.doubts.unknown}
    safe, mines = cells_that_are(False, facts), cells_that_are(True, facts)
    return Step(technique, deduction.clues, safe, mines, text_of(slides), pattern, tuple(slides))


def _slides(board: Board, known: Facts, argument: Argument, run: Family) -> Iterator[Slide]:
    if isinstance(argument, Tally):
        return count_slides(board, known, argument)
    if isinstance(argument, Supposition):
        return supposition_slides(board, known, argument)
    clues = run or sorted(argument.low + argument.high)
    return cover_slides(SlideBuilder(board, known, clues), argument)


def _technique(deduction: Deduction) -> Technique:
    if deduction.counts:
        return Technique.COUNT
    return {1: Technique.SINGLE, 2: Technique.PAIR}.get(len(deduction.clues), Technique.GROUP)

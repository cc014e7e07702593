"""Why is this cell safe, why is it a mine, or why can it not be known?"""

from typing import Literal, NamedTuple

from sapper.coach.pointers import hidden_near
from sapper.coach.slides import retell, slides_of
from sapper.errors import Undecided
from sapper.i18n import _
from sapper.rules.checks import check_cell
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, shown_grid
from sapper.rules.prose import joined, nsay, say
from sapper.rules.words import percent
from sapper.solver.analysis import Analysis
from sapper.solver.explanation import Explainer
from sapper.solver.pieces import past_the_edge
from sapper.solver.slides import Slide, pointer, spelled_out
from sapper.solver.steps import Step
from sapper.solver.witnesses import Witnesses, clues_beside, witnesses_for


class CellAnswer(NamedTuple):
    """`headline` gives the verdict, and `reasons` and `slides` the grounds: as text, or to show.

    The verdict is "tangled" if the solver could not tell. A proved cell has `steps`, and an
    undecided one `witnesses`, unless the time ran out.
    """

    cell: Cell
    verdict: Literal["open", "unread", "safe", "mine", "undecided", "tangled"]
    chance: float
    headline: str
    reasons: tuple[str, ...]
    slides: tuple[Slide, ...]
    steps: tuple[Step, ...] = ()
    witnesses: Witnesses | None = None


def why(position: Position, cell: Cell, timeout: float = 2.0) -> CellAnswer:
    """Flags on cells that are proved to be mines need no steps.

    Raises Contradiction if no layout fits the position.
    """
    cell = check_cell(cell, position.rows, position.cols)
    return answer_about(Explainer(position, timeout), cell, use_flags=True)


def first_answer(position: Position, cell: Cell) -> CellAnswer:
    """Before a first move that the rules keep safe, wherever it is made."""
    cell = check_cell(cell, position.rows, position.cols)
    text = say("{cell} is safe: the first cell that you open is never a mine.", cell=cell)
    return CellAnswer(cell, "safe", 0.0, text, (), (Slide(text),))


def answer_about(explainer: Explainer, cell: Cell, *, use_flags: bool) -> CellAnswer:
    analysis, position = explainer.analysis, explainer.analysis.position
    chance = float(analysis.probabilities[cell])
    if cell in position.doubts.unknown:
        headline = say("{cell} could not be read for certain: it may be open already.", cell=cell)
        return CellAnswer(cell, "unread", chance, headline, (), (Slide(headline),))
    if shown_grid(position)[cell] < HIDDEN:
        slide = Slide(_("That cell is already open. Ask about a hidden one."))
        return CellAnswer(
            cell, "open", chance, say("{cell} is already open.", cell=cell), (), (slide,)
        )
    right_flags = [flag for flag in position.flags if analysis.probabilities[flag] == 1]
    try:
        if not (steps := explainer.one_of([cell], right_flags if use_flags else ())):
            return _undecided(analysis, cell, witnesses_for(position, cell, explainer.deadline))
    except Undecided:
        return _without_grounds(analysis, cell)
    is_mine = cell in steps[-1].mines
    grounds = _proved(cell, is_mine), tuple(retell(steps)), slides_of(steps), tuple(steps)
    return CellAnswer(cell, "mine" if is_mine else "safe", float(is_mine), *grounds)


def _proved(cell: Cell, is_mine: bool) -> str:
    return say("{cell} is a mine.", cell=cell) if is_mine else say("{cell} is safe.", cell=cell)


def _unknown(cell: Cell, chance: float) -> str:
    return say(
        "{cell} cannot be known: the chance of a mine is {chance}.",
        cell=cell,
        chance=percent(chance),
    )


def _without_grounds(analysis: Analysis, cell: Cell) -> CellAnswer:
    chance = float(analysis.probabilities[cell])
    reason = _("The time ran out before the reason could be put into steps.")
    answer = CellAnswer(cell, "undecided", chance, _unknown(cell, chance), (reason,), ())
    if chance in (0, 1):
        answer = answer._replace(
            verdict="mine" if chance else "safe", headline=_proved(cell, chance == 1)
        )
    elif not analysis.exact:
        headline = say("The board is too tangled to tell whether {cell} can be known.", cell=cell)
        reason = _("By estimate, the chance of a mine is {chance}.", chance=percent(chance))
        answer = answer._replace(verdict="tangled", headline=headline, reasons=(reason,))
    return answer._replace(slides=(Slide(joined([answer.headline, *answer.reasons])),))


def _undecided(analysis: Analysis, cell: Cell, witnesses: Witnesses) -> CellAnswer:
    position, chance = analysis.position, float(analysis.probabilities[cell])
    changed = witnesses.with_mine ^ witnesses.without
    # Every cell that the clues beside a change touch, so that the player can check those clues.
    clues = [clue for it in changed for clue in clues_beside(position, it)]
    near = hidden_near(position, clues)
    proved_mines = tuple(it for it in near if analysis.probabilities[it] == 1)
    drawn = changed.union(near, past_the_edge(position, clues)).difference(proved_mines)

    def way(mines: frozenset[Cell], title: str, caption: str) -> Slide:
        return Slide(
            caption,
            title,
            striped=tuple(sorted(changed)),
            known_mines=proved_mines,
            supposed_safe=tuple(sorted(drawn - mines)),
            supposed_mines=tuple(sorted(drawn & mines)),
        )

    headline, reasons = _unknown(cell, chance), _two_ways(cell, witnesses)
    slides = (
        way(witnesses.with_mine, _("It could be a mine"), joined([headline, reasons[0]])),
        way(witnesses.without, _("It could be safe"), reasons[1]),
    )
    texts = tuple(spelled_out(Slide(reason)) for reason in reasons)
    return CellAnswer(cell, "undecided", chance, headline, texts, slides, (), witnesses)


def _two_ways(cell: Cell, witnesses: Witnesses) -> tuple[str, str]:
    """Each of the two layouts, by the mines that the other lacks."""
    first, second = witnesses.with_mine - witnesses.without, witnesses.without - witnesses.with_mine
    one = nsay(
        "Every number fits with a mine in the cell {cells}.",
        "Every number fits with mines in the cells {cells}.",
        len(first),
        cells=pointer(first, "mine"),
    )
    other = nsay(
        "They also fit with {cell} safe, and a mine in the cell {cells} instead.",
        "They also fit with {cell} safe, and mines in the cells {cells} instead.",
        len(second),
        cell=cell,
        cells=pointer(second, "mine"),
    )
    return one, other if second else say("They also fit with {cell} safe.", cell=cell)

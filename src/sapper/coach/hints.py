"""Hints in three stages: whether a safe move exists, where to look, the move and why."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sapper.bot.players import COACH, best_move
from sapper.coach.guesses import best_guess, guess_text
from sapper.coach.telling import hardest_step, retell, worth_reading
from sapper.errors import Undecided
from sapper.rules.dealing import FirstClick, as_first_click
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position
from sapper.rules.words import cell_name, listing
from sapper.solver.analysis import Analysis
from sapper.solver.explanation import Explainer
from sapper.solver.reasoning.phrases import MOST_NAMED
from sapper.solver.steps import Step, Technique

_WHAT_IT_TAKES = {
    Technique.SINGLE: "One number at a time is enough to find it.",
    Technique.PAIR: "It takes two numbers read together.",
    Technique.GROUP: "It takes several numbers read together.",
    Technique.COUNT: "It takes the mine count.",
}
_PROMISES = {
    FirstClick.SAFE: "Any cell is safe: the first reveal is never a mine.",
    FirstClick.OPENING: "Any cell is safe: the first reveal always opens an area.",
}


@dataclass(frozen=True, slots=True)
class Stage:
    """What to say, and what to mark: clues to read, proved cells, and an `area` to look at."""

    text: str
    clues: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    area: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """Advice on one position.

    `cell` is the cell to reveal and `safety` its chance of being safe, 1.0 only when that is
    certain; both are None if there is nothing to advise. `steps` prove it, less those that the
    player's correct flags already show. `wrong_flag` is a flag on a cell proved safe, and is then
    the same as `cell`. `exact` is False if the solver ran out of time.
    """

    stages: tuple[Stage, Stage, Stage]
    steps: tuple[Step, ...]
    cell: Cell | None
    safety: float | None
    wrong_flag: Cell | None = None
    exact: bool = True


def hint(position: Position, first_click: FirstClick | str = "safe", timeout: float = 2.0) -> Hint:
    """Advise a player, from the position alone. If the time runs out, the hint says so.

    Raises Contradiction if no layout fits the position.
    """
    rule = as_first_click(first_click)
    explainer = Explainer(position, timeout)
    analysis = explainer.analysis
    hidden_count = np.count_nonzero(position._cells >= HIDDEN)
    if hidden_count == position.mine_count:
        done = Stage("Every safe cell is open: the board is cleared.")
        return Hint((done, done, done), (), None, None)
    if hidden_count == position.rows * position.cols and rule in _PROMISES:
        return _first_move(position, rule)

    # Only a proof makes a chance 0 or 1. A flag that is not proved is no more than an opinion.
    flags = position.flags
    right_flags = [flag for flag in flags if analysis.probabilities[flag] == 1]
    wrong_flags = [flag for flag in flags if analysis.probabilities[flag] == 0]
    try:
        if wrong_flags:
            steps = explainer.one_of(wrong_flags, right_flags)
        else:
            steps = explainer.any_safe_cell(right_flags)
    except Undecided:
        if analysis.safe:
            return _unexplained(position, min(wrong_flags or analysis.safe))
        steps = []
    return _proof(position, steps) if steps else _guess(analysis, rule)


def _proof(position: Position, steps: list[Step]) -> Hint:
    last, told = steps[-1], worth_reading(steps)
    wrong_flag = min(position.flags.intersection(last.safe), default=None)
    cell = wrong_flag or last.safe[0]
    hardest = hardest_step(steps)
    if wrong_flag:
        opening = "One of your flags is wrong: there is a safe cell under it."
        action = f"Take the flag off {cell_name(cell)} and reveal it."
    else:
        opening = f"There is a safe move. {_WHAT_IT_TAKES[hardest.technique]}"
        action = f"Reveal {cell_name(cell)}."
    focus = last if hardest.technique is Technique.SINGLE else hardest
    stages = (
        Stage(opening),
        Stage(
            _where_to_look(position, focus, leans=focus is not steps[0]),
            focus.clues,
            area=_hidden_near(position, focus.clues),
        ),
        Stage(
            " ".join([*retell(steps), action]),
            tuple(sorted({clue for step in told for clue in step.clues})),
            tuple(sorted(safe for step in steps for safe in step.safe)),
            tuple(sorted(mine for step in steps for mine in step.mines)),
        ),
    )
    return Hint(stages, tuple(steps), cell, 1.0, wrong_flag)


def _where_to_look(position: Position, step: Step, leans: bool) -> str:
    if not step.clues:
        return "Count the mines that you can place, and compare that with the mine count."
    names = [f"the {position[clue]} at {cell_name(clue)}" for clue in step.clues]
    if len(names) > MOST_NAMED:
        names[3:] = [f"{len(names) - 3} other numbers"]
    if step.technique is Technique.COUNT:
        return f"Work out how many mines are left, and compare that with {listing(names)}."
    if step.technique is Technique.SINGLE:
        question = "Which of its neighbours must be mines?" if leans else "What does it still need?"
        return f"Look at {names[0]}. {question}"
    first = ", after placing the mines that you can beside them" if leans else ""
    return f"Look at the cells shared by {listing(names)}{first}."


def _first_move(position: Position, rule: FirstClick) -> Hint:
    move = best_move(position, COACH, rule)
    stages = (
        Stage(_PROMISES[rule]),
        _point_near(position, move.cell, "Try"),
        Stage(
            f"Start at {cell_name(move.cell)}. {move.reason}{_flag_note(position, move.cell)}",
            safe=(move.cell,),
        ),
    )
    return Hint(stages, (), move.cell, 1.0)


def _guess(analysis: Analysis, rule: FirstClick) -> Hint:
    position, move = analysis.position, best_guess(analysis, rule)
    opening = "No cell can be proved safe: you have to guess."
    if not analysis.exact:
        opening = "The position is so tangled that the solver could not tell if any cell is safe."
    stages = (
        Stage(opening),
        _point_near(position, move.cell, "The best guess is in"),
        Stage(guess_text(move) + _flag_note(position, move.cell), area=(move.cell,)),
    )
    return Hint(stages, (), move.cell, move.safety, exact=move.exact)


def _unexplained(position: Position, cell: Cell) -> Hint:
    """A cell that is proved safe, when the time has run out on the steps."""
    is_flagged = position[cell] == "F"
    news = "One of your flags is wrong" if is_flagged else "There is a safe move"
    advice = f"{cell_name(cell)} is safe in every layout that fits the numbers."
    stages = (
        Stage(f"{news}, but the time ran out before the reason could be put into steps."),
        _point_near(position, cell, "Look at"),
        Stage(advice + _flag_note(position, cell), safe=(cell,)),
    )
    return Hint(stages, (), cell, 1.0, cell if is_flagged else None, exact=False)


def _flag_note(position: Position, cell: Cell) -> str:
    return " Take your flag off it first." if position[cell] == "F" else ""


def _point_near(position: Position, cell: Cell, opening: str) -> Stage:
    """Name the ninth of the board in which a cell lies, and mark the cells around it."""
    band = ("top", "middle", "bottom")[(6 * cell[0] + 3) // (2 * position.rows)]
    side = ("left", "middle", "right")[(6 * cell[1] + 3) // (2 * position.cols)]
    region = band if band == side else f"{band} {side}"
    return Stage(f"{opening} the {region} of the board.", area=_hidden_near(position, [cell]))


def _hidden_near(position: Position, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    area = {near for cell in cells for near in position.neighbors(cell) | {cell}}
    return tuple(sorted(near for near in area if position._cells[near] >= HIDDEN))

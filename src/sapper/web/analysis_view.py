"""What the analysis board is told about a position."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sapper.coach.guesses import best_guess, guess_text
from sapper.coach.telling import retell, worth_reading
from sapper.errors import Contradiction, Undecided
from sapper.formats import detection
from sapper.formats.files import extension_of, naming
from sapper.rules.dealing import FirstClick
from sapper.rules.level import STANDARD_LEVELS, Level
from sapper.rules.position import Position
from sapper.rules.words import cell_name
from sapper.solver.analysis import Analysis, analyze
from sapper.solver.explanation import explain
from sapper.solver.steps import Step
from sapper.store.settings import check_fits_screen

Json = dict[str, Any]

_LEAST_CHANCE = 0.0001


def analysis_view(position: Position) -> Json:
    try:
        analysis = analyze(position)
    except Contradiction as error:
        return {"contradiction": {"text": str(error), "clues": error.clues}}
    view: Json = {
        "odds": odds_view(analysis),
        "safe": len(analysis.safe),
        "mines": len(analysis.mines),
        "wrong_flags": sorted(analysis.wrong_flags),
        "log10_layouts": analysis.log10_layouts if analysis.exact else None,
    }
    if analysis.safe:
        return view | _proof(analysis)
    if len(position.hidden) == position.mine_count:
        return view | {"steps": [], "guess": None, "advice": "Every hidden cell is a mine."}
    guess = best_guess(analysis, FirstClick.ANY)
    return view | {"steps": [], "guess": guess.cell, "advice": guess_text(guess)}


def _proof(analysis: Analysis) -> Json:
    try:
        steps = explain(analysis.position)
    except Undecided:
        steps = []
    cell = steps[-1].safe[0] if steps else min(analysis.safe)
    excuse = "" if steps else " The time ran out before the proof could be put into steps."
    advice = f"Best move: {cell_name(cell)}, proved safe.{excuse}"
    return {"steps": steps_view(steps), "guess": None, "advice": advice}


def odds_view(analysis: Analysis) -> Json:
    """Chances in reading order. 0 and 1 stand for proofs, so no rounding may reach them."""
    chances = np.clip(analysis.probabilities.round(4), _LEAST_CHANCE, 1 - _LEAST_CHANCE)
    for cells, chance in ((analysis.safe, 0), (analysis.mines, 1)):
        for cell in cells:
            chances[cell] = chance
    return {"chances": chances.ravel().tolist(), "exact": analysis.exact}


def steps_view(steps: Sequence[Step]) -> list[Json]:
    """The steps as they are retold. A sentence that sums several up marks the cells of all."""
    told = worth_reading(steps)
    summed_up = steps[: len(steps) - len(told)]
    groups = [*([summed_up] if summed_up else []), *([step] for step in told)]
    return [
        {
            "text": text,
            "marks": {
                kind: [cell for step in group for cell in getattr(step, kind)]
                for kind in ("clues", "safe", "mines")
            },
        }
        for text, group in zip(retell(steps), groups, strict=True)
    ]


def diagram_of(data: bytes, name: str) -> Json:
    """The position in a file or pasted text, ready to be edited."""
    with naming(name):
        shelf = detection.read(data, extension_of(name))
        position = shelf.read(0).as_position()
        check_fits_screen(Level(position.rows, position.cols, 0))
    mine_count = position.mine_count
    notice = f"This is the first of {shelf.size} boards." if shelf.size > 1 else ""
    if mine_count is None:
        notice = "The position does not give its mine count: please set it."
        for level in STANDARD_LEVELS.values():
            if (level.rows, level.cols) == (position.rows, position.cols):
                mine_count = level.mine_count
                notice = f"No mine count was given, so it is {mine_count}, as on {level.name}."
    board = str(position).splitlines()[-position.rows :]
    return {"board": board, "mine_count": mine_count, "notice": notice}

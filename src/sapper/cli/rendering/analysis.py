"""What `sapper analyze` has to say, in words or as JSON."""

from collections.abc import Collection, Iterator

from sapper.cli.output import console, wrapped
from sapper.cli.rendering.heat_map import heat_map
from sapper.coach.guesses import best_guess, guess_text
from sapper.coach.telling import retell
from sapper.errors import Undecided
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.words import cell_name
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step, step_record

_MOST_LISTED = 100


class Report:
    """`steps` is None if the time ran out; `guess` is None unless a guess is called for."""

    def __init__(self, position: Position, timeout: float) -> None:
        explainer = Explainer(position, timeout)
        self.position, self.analysis = position, explainer.analysis
        try:
            self.steps: list[Step] | None = explainer.any_safe_cell()
        except Undecided:
            self.steps = None
        # A step may prove a cell that an estimate had left open.
        self.has_safe_move = bool(self.steps or self.analysis.safe)
        self.is_cleared = len(position.hidden) == position.mine_count
        needs_guess = not (self.has_safe_move or self.is_cleared)
        self.guess = best_guess(self.analysis, FirstClick.ANY) if needs_guess else None

    def record(self) -> dict[str, object]:
        analysis, guess = self.analysis, self.guess
        about_guess = ("cell", "safety", "reason", "win_chance", "exact")
        return {
            "rows": self.position.rows,
            "cols": self.position.cols,
            "mine_count": self.position.mine_count,
            "probabilities": analysis.probabilities.tolist(),
            "safe": sorted(analysis.safe),
            "mines": sorted(analysis.mines),
            "wrong_flags": sorted(analysis.wrong_flags),
            "exact": analysis.exact,
            "log10_layouts": analysis.log10_layouts,
            "steps": self.steps and [step_record(step) for step in self.steps],
            "best_guess": guess and {name: getattr(guess, name) for name in about_guess},
        }

    def print(self) -> None:
        console().print(heat_map(self.position, self.analysis))
        print()
        for line in self._lines():
            print(wrapped(line, hang=3))

    def _lines(self) -> Iterator[str]:
        analysis = self.analysis
        yield f"Proved safe: {_listed(analysis.safe)}"
        yield f"Proved mines: {_listed(analysis.mines)}"
        if analysis.wrong_flags:
            yield f"Wrong flags: {_listed(analysis.wrong_flags)}"
        if not analysis.exact:
            yield "There may be more proofs than these."
        yield ""
        if self.steps:
            yield f"Why {cell_name(self.steps[-1].safe[0])} is safe:"
            yield from (f"{number}. {text}" for number, text in enumerate(retell(self.steps), 1))
        elif self.is_cleared:
            yield "Every safe cell is open: the board is cleared."
        elif self.guess is None:
            yield "The time ran out before a reason could be put into steps: raise --timeout."
        else:
            if self.steps is None:
                yield "The solver could not tell whether any cell is safe."
            yield guess_text(self.guess)


def _listed(cells: Collection[Cell]) -> str:
    names = " ".join(map(cell_name, sorted(cells)[:_MOST_LISTED])) or "none"
    more = len(cells) - _MOST_LISTED
    return f"{names} and {more:,} more (--json lists all)" if more > 0 else names
